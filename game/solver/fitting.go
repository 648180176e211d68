package solver

import "math/rand/v2"

// fitting is the set of codes that fit some turns.
type fitting interface {
	size() int
	// split counts the codes by their answer to guess.
	split(guess code, sizes *parts)
	// keep returns the codes that give guess the answer a.
	keep(guess code, a answer) fitting
	// symbolsBySlot returns the symbols that some code has in each slot.
	symbolsBySlot() [maxSlots]symbolSet
	// sample returns every code, or n of them if there are more, spread evenly.
	sample(n int, random *rand.Rand) []code
}

// listed is a set small enough to hold code by code, in order.
type listed struct{ *table }

func (l listed) size() int { return len(l.codes) }

func (l listed) keep(guess code, a answer) fitting {
	return listed{newTable(l.shape, l.partition(guess)[a])}
}

func (l listed) symbolsBySlot() (symbols [maxSlots]symbolSet) {
	for _, c := range l.codes {
		for slot := range l.slots {
			symbols[slot] |= only(c.at(slot))
		}
	}
	return symbols
}

func (l listed) sample(n int, random *rand.Rand) []code {
	var codes []code
	for _, i := range spread(n, len(l.codes), random) {
		codes = append(codes, l.codes[i])
	}
	return codes
}

// spread cuts the numbers below size into n even runs, or size if that is
// fewer, and draws one from each.
func spread(n, size int, random *rand.Rand) []int {
	picks := make([]int, min(n, size))
	start := func(run int) int { return int(int64(run) * int64(size) / int64(len(picks))) }
	for run := range picks {
		picks[run] = start(run) + random.IntN(start(run+1)-start(run))
	}
	return picks
}
