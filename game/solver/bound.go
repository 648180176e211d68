package solver

// floor returns the least that n codes can cost when they are already divided
// into the given number of sets. It supposes the best case: on every turn, one
// code of each set is found, and the rest split into the given number of
// branches. That is exact for one set of up to two codes, and on the last turn.
func floor(n, sets, branches, turnsLeft int) (cost int64) {
	for ; n > 0; n, sets, turnsLeft = n-sets, sets*branches, turnsLeft-1 {
		if turnsLeft == 0 {
			return cost + int64(n)*lossCost
		}
		cost += int64(n)
	}
	return cost
}

// guessFloor returns the least that n codes can cost if the first guess splits
// them into variety parts. If the guess fits, one of those parts is the win.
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

// freshBound works out the bound of a set that is not in the memo.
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
