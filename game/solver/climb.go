package solver

import (
	"context"
	"math/rand/v2"
)

const (
	sampleSize  = 4096
	climbBudget = 20 << 20 // scores, with a fixed charge for each guess
	guessCharge = 512
)

// climber looks for a good guess where there are too many to try them all. It
// changes a guess a little at a time for as long as that splits a sample better.
type climber struct {
	sample    *table
	estimator estimator
	symbols   []uint8 // those worth trying
	work      int
}

func climb(ctx context.Context, p position) (code, error) {
	random := rand.New(rand.NewPCG(uint64(p.fitting.size()), uint64(len(p.turns))))
	c := climber{
		sample:    newTable(p.shape, p.fitting.sample(sampleSize, random)),
		estimator: newEstimator(p.shape, p.turnsLeft()),
	}
	present := p.symbolsIn(c.sample.codes...)
	if absent := p.allSymbols() &^ present; absent != 0 {
		present |= only(absent.lowest())
	}
	for ; present != 0; present = present.rest() {
		c.symbols = append(c.symbols, present.lowest())
	}

	// A guess that fits may win at once, so a small set is tried in full.
	starts := c.sample.codes
	best, bestRating := starts[0], c.rate(starts[0])
	if len(starts) <= guessCharge {
		for _, guess := range starts {
			if rating := c.rate(guess); rating < bestRating {
				best, bestRating = guess, rating
			}
		}
	}
	perfect := int64(len(starts)-1) * oneGuess
	for start := best; c.work < climbBudget && bestRating > perfect; start = starts[random.IntN(len(starts))] {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		if guess, rating := c.ascend(start); rating < bestRating {
			best, bestRating = guess, rating
		}
	}
	return best, nil
}

func (c *climber) rate(guess code) int64 {
	var sizes parts
	c.sample.split(guess, &sizes)
	c.work += len(c.sample.codes) + guessCharge
	return c.estimator.rate(&sizes)
}

// ascend returns a guess that no new symbol in one slot and no swap of two slots improves.
func (c *climber) ascend(guess code) (code, int64) {
	rating := c.rate(guess)
	for improved := true; improved; {
		improved = false
		try := func(next code) {
			if nextRating := c.rate(next); nextRating < rating {
				guess, rating, improved = next, nextRating, true
			}
		}
		for slot := range c.sample.slots {
			for _, symbol := range c.symbols {
				try(guess.with(slot, symbol))
			}
			for other := range slot {
				try(guess.with(slot, guess.at(other)).with(other, guess.at(slot)))
			}
		}
	}
	return guess, rating
}
