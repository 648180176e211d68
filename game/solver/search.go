package solver

import (
	"context"
	"errors"
	"math"
	"slices"
)

// The cost of a set of codes is the total of guesses that finds each, plus
// lossCost for each that the turn limit leaves unfound.
const (
	lossCost  = 1 << 20 // more than any total, so fewer losses always come first
	infinite  = math.MaxInt64 / 4
	unlimited = math.MaxInt32 // turns, or guesses to try
)

// Sets up to this size are split by nearly any good guess into parts whose
// cost is plain, so their guesses aren't worth sorting.
const smallSet = 12

var errBudgetSpent = errors.New("the work budget is spent")

// floor returns the least that n codes can cost, if they are already divided
// into so many sets and no guess splits a set into more than so many branches.
// It is exact for one set of up to two codes, and with up to one turn left.
func floor(n, sets, branches, turnsLeft int) (cost int64) {
	for ; n > 0; n, sets, turnsLeft = n-sets, sets*branches, turnsLeft-1 {
		if turnsLeft == 0 {
			return cost + int64(n)*lossCost
		}
		cost += int64(n)
	}
	return cost
}

// search finds the cheapest play for sets of a matrix's rows, by branch and
// bound. A method that takes a limit returns the true cost if that is below
// the limit, and otherwise some cost from the limit up to the true one.
type search struct {
	ctx      context.Context
	matrix   *matrix
	shape    shape
	branches int  // the most parts that a guess can have, beside the win
	hard     bool // each guess must be in the set that it is played for
	memo     memo
	frames   []*frame
	subset   table // scratch for rating guesses

	width  int   // guesses tried for each set; unless unlimited, costs are those of good play, not the best
	budget int64 // work left, in rough nanoseconds of the AVX2 kernels
	err    error // once set, results mean nothing
}

// frame is the memory for one depth of the search.
type frame struct {
	symmetry   symmetry
	lineup     lineup
	candidates []candidate
	members    []member
	branches   []branch
}

type candidate struct {
	rated
	floor int64
}

// branch is a part that has yet to be solved.
type branch struct {
	bound
	answer answer
	set    []member
}

// newSearch starts at depth 0 from a set with the symmetry y.
func newSearch(ctx context.Context, m *matrix, y *symmetry, memoEntries int) *search {
	s := &search{
		ctx: ctx, matrix: m, shape: m.guesses.shape, memo: newMemo(memoEntries),
		branches: m.guesses.answers() - 2, // the last slot can't be the only pseudo-hit
		subset:   table{shape: m.guesses.shape},
		width:    unlimited, budget: infinite,
	}
	s.frame(0).symmetry = *y
	return s
}

// restart forgets the costs found at another width, and that a budget ran out.
func (s *search) restart(width int, budget int64) {
	clear(s.memo)
	s.width, s.budget, s.err = width, budget, s.ctx.Err()
}

func (s *search) frame(depth int) *frame {
	for len(s.frames) <= depth {
		s.frames = append(s.frames, new(frame))
	}
	return s.frames[depth]
}

// lineUp ranks every guess for set, and looks at the context.
func (s *search) lineUp(l *lineup, set []member) {
	l.onlyFitting = s.hard
	l.load(s.matrix, set)
	s.spend((len(set) + 4) * (len(l.ranks) / blockSize) * s.shape.answers() / 5)
	if s.err == nil {
		s.err = s.ctx.Err()
	}
}

func (s *search) spend(work int) {
	if s.budget -= int64(work); s.budget < 0 && s.err == nil {
		s.err = errBudgetSpent
	}
}

// guessFloor is the least that n codes can cost after a guess of this variety.
func guessFloor(n, variety int, fits bool, branches, turnsLeft int) int64 {
	if fits {
		return int64(n) + floor(n-1, variety-1, branches, turnsLeft-1)
	}
	return int64(n) + floor(n, variety, branches, turnsLeft-1)
}

// bound returns what can be told of a set's cost without trying any guess.
func (s *search) bound(set []member, turnsLeft, depth int) bound {
	n := len(set)
	if n <= 2 || turnsLeft <= 1 {
		return bound{floor(n, 1, 1, turnsLeft), true}
	}
	key := memoKey(set, turnsLeft)
	s.spend(2*n + 20)
	b, known := s.memo.get(key)
	if !known {
		b = s.freshBound(set, turnsLeft, depth)
		s.memo.put(key, b)
	}
	return b
}

func (s *search) freshBound(set []member, turnsLeft, depth int) bound {
	n := len(set)
	if n <= s.branches {
		s.spend(2 * n * n)
		// Only a fitting guess that tells all apart costs 2n-1. One that leaves a pair costs 2n.
		switch variety := s.matrix.fittingVariety(set); {
		case variety == n:
			return bound{int64(2*n - 1), true}
		case variety == n-1 && turnsLeft > 2:
			return bound{int64(2 * n), true}
		}
	}
	l := &s.frame(depth).lineup
	s.lineUp(l, set)
	branches := min(l.variety, s.branches)
	cost := guessFloor(n, l.variety, false, branches, turnsLeft)
	if l.fits {
		cost = min(cost, guessFloor(n, l.variety, true, branches, turnsLeft))
	}
	return bound{cost, turnsLeft == 2 || l.variety >= n-1}
}

// descend prepares the frame below depth for a part of the guess in column.
func (s *search) descend(part []member, column, depth int) {
	absent := s.shape.allSymbols()
	for _, row := range part {
		absent &^= s.matrix.symbols[row]
	}
	s.frame(depth+1).symmetry.follow(&s.frames[depth].symmetry, s.matrix.guesses.codes[column], absent)
}

// solve returns the cost of a set whose frame is prepared.
func (s *search) solve(set []member, turnsLeft int, limit int64, depth int) int64 {
	b := s.bound(set, turnsLeft, depth)
	if b.exact || b.cost >= limit {
		return b.cost
	}
	cost, _ := s.best(set, turnsLeft, b.cost, limit, depth)
	if s.err == nil {
		s.memo.put(memoKey(set, turnsLeft), bound{cost, cost < limit})
	}
	return cost
}

// best is solve for a set of two or more codes that is known to cost at least
// least. If the cost is below the limit, it also returns the first guess to reach it.
func (s *search) best(set []member, turnsLeft int, least, limit int64, depth int) (cost int64, column int) {
	f := s.frame(depth)
	s.lineUp(&f.lineup, set)
	branches := min(f.lineup.variety, s.branches)
	tries := s.width
	if len(set) <= smallSet {
		tries = max(tries, smallSet)
	}
	for s.nextCandidates(f, set, branches, turnsLeft, limit) {
		for _, c := range f.candidates {
			if c.floor >= limit {
				continue
			}
			if cost := s.try(set, c.column, turnsLeft, limit, depth); cost < limit {
				limit, column = cost, c.column
			}
			if tries--; tries == 0 || limit <= least || s.err != nil {
				return limit, column
			}
		}
	}
	return limit, column
}

// nextCandidates takes a batch of guesses that might beat the limit from the
// frame's lineup, the likeliest first, and reports whether there were any.
func (s *search) nextCandidates(f *frame, set []member, branches, turnsLeft int, limit int64) bool {
	n, batch := len(set), 1
	if n > smallSet {
		batch = 8 * n
	}
	f.candidates = f.candidates[:0]
	for l := &f.lineup; len(f.candidates) < batch; {
		column, ok := l.next()
		if !ok {
			break
		}
		s.spend(25)
		least := guessFloor(n, l.variety, l.fits, branches, turnsLeft)
		if least >= limit && !l.fits {
			break // no later guess has a lower floor
		}
		if least < limit && f.symmetry.isLowest(s.matrix.guesses.codes[column]) {
			f.candidates = append(f.candidates, candidate{rated{column: column}, least})
		}
	}
	if len(f.candidates) > 1 {
		s.sortCandidates(f.candidates, set, turnsLeft)
	}
	return len(f.candidates) > 0
}

func (s *search) sortCandidates(candidates []candidate, set []member, turnsLeft int) {
	codes := s.subset.codes[:0]
	for _, row := range set {
		codes = append(codes, s.matrix.codes[row])
	}
	s.subset.load(codes)
	e := newEstimator(s.shape, turnsLeft)
	var sizes parts
	for i := range candidates {
		s.subset.split(s.matrix.guesses.codes[candidates[i].column], &sizes)
		candidates[i].rating = e.rate(&sizes)
	}
	slices.SortFunc(candidates, func(a, b candidate) int { return byRating(a.rated, b.rated) })
	s.spend(len(candidates) * (150 + len(set)/4))
}

// try returns the cost of a set when the guess in column is played first.
func (s *search) try(set []member, column, turnsLeft int, limit int64, depth int) int64 {
	cost, branches := s.divide(set, column, turnsLeft, depth)
	// Cheap bounds on every part refute most guesses before any part is solved.
	for i := 0; i < len(branches) && cost < limit; i++ {
		b := &branches[i]
		cost -= b.cost
		b.bound = s.bound(b.set, turnsLeft-1, depth+1)
		cost += b.cost
	}
	for i := 0; i < len(branches) && cost < limit && s.err == nil; i++ {
		if b := &branches[i]; !b.exact {
			cost -= b.cost
			s.descend(b.set, column, depth)
			cost += s.solve(b.set, turnsLeft-1, limit-cost, depth+1)
		}
	}
	return cost
}

// divide splits a set by the guess in column. It returns the floor of the
// whole and the parts but the win, largest first, in the memory of the frame.
func (s *search) divide(set []member, column, turnsLeft, depth int) (cost int64, branches []branch) {
	f := s.frame(depth)
	f.members = resize(f.members, len(set))
	var sizes, next parts
	s.matrix.split(set, column, &sizes)
	s.spend(4*len(set) + 100)

	cost, branches = int64(len(set)), f.branches[:0]
	start := int32(0)
	for a, size := range sizes[:s.shape.win()] {
		if size == 0 {
			continue
		}
		b := branch{answer: answer(a), set: f.members[start : start+size]}
		b.cost = floor(int(size), 1, s.branches, turnsLeft-1)
		cost += b.cost
		next[a], start = start, start+size

		branches = append(branches, b)
		i := len(branches) - 1
		for ; i > 0 && len(branches[i-1].set) < len(b.set); i-- {
			branches[i] = branches[i-1]
		}
		branches[i] = b
	}
	next[s.shape.win()] = start
	for _, row := range set {
		a := s.matrix.at(row, column)
		f.members[next[a]] = row
		next[a]++
	}
	f.branches = branches
	return cost, branches
}
