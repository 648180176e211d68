package riddle

import "slices"

// notes are what a player who keeps perfect notes has worked out: which symbols
// each slot can be, and how many times each symbol can occur.
type notes struct {
	allowed codeSet   // the codes that the notes allow
	open    []codeSet // the statements that the notes do not settle
}

// read returns the notes after all has been drawn from some clues taken together.
func (n notes) read(clues ...codeSet) notes {
	fitting := slices.Clone(n.allowed)
	for _, clue := range clues {
		fitting.keep(clue)
	}
	var used []int // most words of fitting are empty, and need no look
	for i, word := range fitting {
		if word != 0 {
			used = append(used, i)
		}
	}
	next := notes{allowed: slices.Clone(n.allowed)}
	for _, statement := range n.open {
		switch {
		case !slices.ContainsFunc(used, func(i int) bool { return fitting[i]&statement[i] != 0 }):
			next.allowed.drop(statement)
		case !slices.ContainsFunc(used, func(i int) bool { return fitting[i]&^statement[i] != 0 }):
			next.allowed.keep(statement)
		default:
			next.open = append(next.open, statement)
		}
	}
	return next
}

// readEach reads one clue at a time, until none adds anything.
func (n notes) readEach(clues []codeSet) notes {
	for before := -1; before != len(n.open); {
		before = len(n.open)
		for _, clue := range clues {
			n = n.read(clue)
		}
	}
	return n
}

// needsPairs reports whether even a perfect player must take two clues together at least so many times.
func (s *space) needsPairs(clues []codeSet, times int) bool {
	sets := s.sets()
	start := notes{allowed: sets.secrets, open: slices.Concat(sets.cells, sets.copies)}
	return times == 0 || !start.solvedWith(clues, times-1)
}

// solvedWith reports whether taking two clues together at most so many times can find the secret.
func (n notes) solvedWith(clues []codeSet, pairs int) bool {
	if n = n.readEach(clues); len(n.open) == 0 || pairs == 0 {
		return len(n.open) == 0
	}
	for i, later := range clues {
		for _, earlier := range clues[:i] {
			if next := n.read(earlier, later); len(next.open) < len(n.open) && next.solvedWith(clues, pairs-1) {
				return true
			}
		}
	}
	return false
}
