package riddle

import "slices"

// notes are what a player who keeps perfect notes has worked out: which symbols
// each slot can be, and how many times each symbol can occur.
type notes struct {
	allowed []word    // the codes that the notes allow
	open    []codeSet // the statements that the notes do not settle
}

// word is a word of a codeSet that is not empty. Notes soon allow so few codes that most words are.
type word struct {
	index int
	codes uint64
}

// within returns the codes of words that are in a set, or those that are not.
func within(words []word, set codeSet, wanted bool) []word {
	kept := make([]word, 0, len(words))
	for _, w := range words {
		if wanted {
			w.codes &= set[w.index]
		} else {
			w.codes &^= set[w.index]
		}
		if w.codes != 0 {
			kept = append(kept, w)
		}
	}
	return kept
}

// read returns the notes after all has been drawn from some clues taken together.
func (n notes) read(clues ...codeSet) notes {
	fitting := n.allowed
	for _, clue := range clues {
		fitting = within(fitting, clue, true)
	}
	next := notes{allowed: n.allowed, open: make([]codeSet, 0, len(n.open))}
	for _, statement := range n.open {
		var trueOf, falseOf uint64
		for i := 0; i < len(fitting) && (trueOf == 0 || falseOf == 0); i++ {
			trueOf |= fitting[i].codes & statement[fitting[i].index]
			falseOf |= fitting[i].codes &^ statement[fitting[i].index]
		}
		if trueOf != 0 && falseOf != 0 {
			next.open = append(next.open, statement)
		} else {
			next.allowed = within(next.allowed, statement, trueOf != 0)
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

// needsPairs reports whether a perfect player must take two clues together
// exactly so many times. Clues that need more give chains that are long, and
// slow to find.
func (s *space) needsPairs(clues []codeSet, times int) bool {
	sets := s.sets()
	start := notes{open: slices.Concat(sets.cells, sets.copies)}
	for index, codes := range sets.secrets {
		start.allowed = append(start.allowed, word{index, codes})
	}
	if start = start.readEach(clues); len(start.open) == 0 {
		return times == 0
	}
	stuck := []notes{start}
	for taken := 1; taken <= times; taken++ {
		var further []notes
		for _, n := range stuck {
			for i, later := range clues {
				for _, earlier := range clues[:i] {
					next := n.read(earlier, later)
					if len(next.open) == len(n.open) {
						continue
					}
					if next = next.readEach(clues); len(next.open) == 0 {
						return taken == times
					}
					further = append(further, next)
				}
			}
		}
		stuck = further
	}
	return false
}
