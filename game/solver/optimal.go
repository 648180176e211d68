package solver

import (
	"context"
	"runtime"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// optimalTree tries the openings in turn, and solves the parts of each on all
// cores. Parts share no code, so each has a search of its own.
type optimalTree struct {
	ctx      context.Context
	root     *search
	searches [maxAnswers]*search
	meter    *meter
}

func buildOptimal(ctx context.Context, codes *table, y *symmetry, guesses []code, m *meter) (*Node, error) {
	e := newEstimator(codes.shape, unlimited)
	var openings []rated
	for _, guess := range guesses {
		var sizes parts
		codes.split(guess, &sizes)
		openings = append(openings, rated{codes.column(guess), e.rate(&sizes)})
	}
	slices.SortFunc(openings, byRating)
	m.total = len(openings) * len(codes.codes)
	t := &optimalTree{ctx: ctx, root: newSearch(ctx, newMatrix(codes, codes.codes), y, 1), meter: m}

	var best *Node
	limit := int64(infinite)
	for _, opening := range openings {
		node, cost, err := t.open(opening.column, limit)
		if err != nil {
			return nil, err
		}
		if cost < limit {
			best, limit = node, cost
		}
	}
	return best, nil
}

// open returns the best strategy that starts with the guess in column, and its
// cost, unless that would reach the limit.
func (t *optimalTree) open(column int, limit int64) (*Node, int64, error) {
	m := t.root.matrix
	least, branches := t.root.divide(firstMembers(len(m.codes)), column, unlimited, 0)
	t.meter.add(1) // the code that wins at once

	if limit < infinite {
		// Small parts are cheap to solve, and leave a tighter limit for the large ones.
		slices.Reverse(branches)
	}
	var cost atomic.Int64 // rises from the floor as parts are solved
	cost.Store(least)
	err := t.eachBranch(branches, column, func(s *search, b branch) {
		partLimit := limit - (cost.Load() - b.cost)
		cost.Add(s.solve(b.set, unlimited, partLimit, 1) - b.cost)
		t.meter.add(len(b.set))
	})
	if err != nil || cost.Load() >= limit {
		return nil, limit, err
	}

	var subtrees [maxAnswers]*Node
	err = t.eachBranch(branches, column, func(s *search, b branch) { subtrees[b.answer] = s.tree(b.set, 1) })
	return newNode(m.guesses, column, true, &subtrees), cost.Load(), err
}

// eachBranch calls work with a search that is prepared for the branch at depth 1.
func (t *optimalTree) eachBranch(branches []branch, column int, work func(*search, branch)) error {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, b := range branches {
		group.Go(func() error {
			if t.searches[b.answer] == nil {
				m := t.root.matrix
				t.searches[b.answer] = newSearch(t.ctx, m, &t.root.frame(0).symmetry, 12*len(m.codes))
			}
			s := t.searches[b.answer]
			s.descend(b.set, column, 0)
			work(s, b)
			return t.ctx.Err()
		})
	}
	return group.Wait()
}

// tree returns the best strategy for a set. The frame at depth must already hold
// the symmetry of that set.
func (s *search) tree(set []member, depth int) *Node {
	m := s.matrix
	column := m.columns[set[0]]
	if len(set) > 2 {
		cost := s.solve(set, unlimited, infinite, depth)
		_, column = s.best(set, unlimited, cost, cost+1, depth)
	}
	if s.err != nil {
		return nil
	}
	var subtrees [maxAnswers]*Node
	_, branches := s.divide(set, column, unlimited, depth)
	for _, b := range branches {
		s.descend(b.set, column, depth)
		subtrees[b.answer] = s.tree(b.set, depth+1)
	}
	fits := slices.ContainsFunc(set, func(row member) bool { return m.columns[row] == column })
	return newNode(m.guesses, column, fits, &subtrees)
}

func newNode(guesses *table, column int, fits bool, subtrees *[maxAnswers]*Node) *Node {
	node := &Node{Guess: guesses.decode(guesses.codes[column]), Fits: fits}
	for a, subtree := range subtrees {
		if subtree != nil {
			node.Next = append(node.Next, Branch{feedbackOf(answer(a)), subtree})
		}
	}
	return node
}
