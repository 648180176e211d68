package solver

import (
	"cmp"
	"context"
	"math"
	"slices"
)

// Estimates are whole numbers, so that equal splits compare equal.
const oneGuess = 1 << 10

// guessesFor estimates the total of guesses that finds each of n codes. It is
// exact up to two codes; from there the mean grows with the logarithm of n.
func guessesFor(n int32) int64 {
	if n <= 2 {
		return max(0, 2*int64(n)-1) * oneGuess
	}
	const slope, knee = 0.45, 14
	size := float64(n)
	return int64(oneGuess * (2*size - 1 + size*slope*math.Log1p((size-2)/knee)))
}

var smallEstimates = tabulate(guessesFor)

// estimator rates a guess by the sizes of its parts alone. Lower is better.
type estimator struct {
	win       answer
	turnsLeft int
	small     []int64
}

func newEstimator(s shape, turnsLeft int) estimator {
	return estimator{win: s.win(), turnsLeft: turnsLeft, small: smallEstimates()}
}

// rate estimates the total of guesses after this one. In the last two turns it
// counts the games that will be lost instead, which the sizes tell exactly.
func (e estimator) rate(sizes *parts) (rating int64) {
	for _, size := range sizes[:e.win] {
		switch {
		case e.turnsLeft <= 2:
			rating += max(0, int64(size)-int64(e.turnsLeft-1))*lossCost + int64(size)
		case int(size) < len(e.small):
			rating += e.small[size]
		default:
			rating += guessesFor(size)
		}
	}
	return rating
}

// rated is a guess, by its place in the table of guesses, and its estimate.
type rated struct {
	column int
	rating int64
}

func byRating(a, b rated) int {
	if a.rating != b.rating {
		return cmp.Compare(a.rating, b.rating)
	}
	return a.column - b.column
}

// shortlist rates one guess from each class of equivalent ones, and returns
// the n best, best first. It leaves out guesses that split nothing.
func shortlist(ctx context.Context, guesses, codes *table, y *symmetry, e estimator, n int) ([]rated, error) {
	var list []rated
	var sizes parts
	cutoff := int64(math.MaxInt64)
	for column, guess := range guesses.codes {
		if column%1024 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if !y.isLowest(guess) {
			continue
		}
		codes.split(guess, &sizes)
		rating := e.rate(&sizes)
		if rating >= cutoff || slices.Contains(sizes[:e.win], int32(len(codes.codes))) {
			continue
		}
		if list = append(list, rated{column, rating}); len(list) == 2*n {
			slices.SortFunc(list, byRating)
			list, cutoff = list[:n], list[n-1].rating
		}
	}
	slices.SortFunc(list, byRating)
	return list[:min(n, len(list))], nil
}
