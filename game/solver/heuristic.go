package solver

import (
	"math"
	"slices"
	"sync"
)

// heuristic rates a guess by the sizes of its parts. Lower is better, and for
// a given number of parts, no split beats the most even one.
type heuristic func(sizes []int32) int64

var heuristics = map[Method]heuristic{
	MethodKnuth: func(sizes []int32) int64 { return int64(slices.Max(sizes)) },
	MethodMostParts: func(sizes []int32) (rating int64) {
		for _, size := range sizes {
			rating -= int64(min(size, 1))
		}
		return rating
	},
	MethodExpectedSize: func(sizes []int32) (rating int64) {
		for _, size := range sizes {
			rating += int64(size) * int64(size)
		}
		return rating
	},
	MethodEntropy: func(sizes []int32) (rating int64) {
		small := smallUncertainties()
		for _, size := range sizes {
			if int(size) < len(small) {
				rating += small[size]
			} else {
				rating += uncertainty(size)
			}
		}
		return rating
	},
}

// uncertainty is n·log n in fixed point, so that a sum doesn't depend on its order.
func uncertainty(n int32) int64 {
	return int64(n) * int64(math.Round(math.Log2(float64(max(n, 1)))*(1<<32)))
}

var smallUncertainties = tabulate(uncertainty)

// tabulate returns the first values of f, worked out on first use.
func tabulate(f func(int32) int64) func() []int64 {
	return sync.OnceValue(func() []int64 {
		values := make([]int64, 1<<13)
		for n := range values {
			values[n] = f(int32(n))
		}
		return values
	})
}
