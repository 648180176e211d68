package solver

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
)

const (
	sampleSize   = 4096
	climbBudget  = 20 << 20 // scores, with a fixed charge for each guess
	guessCharge  = 512
	maxPooledSet = 1024
	poolSize     = 4096
	poolBudget   = 8 * millisecond
)

// climber looks for a good guess where there are too many to try them all. It
// changes a guess a little at a time for as long as that splits a sample better.
type climber struct {
	sample    *table
	estimator estimator
	symbols   []uint8 // those worth trying
	work      int
	tried     []pick
}

func climb(ctx context.Context, p position) (advice, error) {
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
			return advice{}, err
		}
		if guess, rating := c.ascend(start); rating < bestRating {
			best, bestRating = guess, rating
		}
	}
	if p.fitting.size() > maxPooledSet || bestRating <= perfect || p.turnsLeft() <= 2 {
		return advice{guess: best, reason: Narrows}, nil
	}
	return c.playOut(ctx, p.turnsLeft())
}

// playOut searches ahead, for a sample that is the whole set, with a pool of
// the guesses met while climbing in place of every guess.
func (c *climber) playOut(ctx context.Context, turnsLeft int) (advice, error) {
	pool := slices.Clone(c.sample.codes)
	for i := 0; i < len(c.tried); i += 1 + len(c.tried)/poolSize {
		pool = append(pool, c.tried[i].guess)
	}
	cutoff := slices.MinFunc(c.tried, func(a, b pick) int { return cmp.Compare(a.rating, b.rating) }).rating * 103 / 100
	for _, tried := range c.tried {
		if tried.rating <= cutoff && len(pool) < 2*poolSize {
			pool = append(pool, tried.guess)
		}
	}
	slices.Sort(pool)
	guesses, none := newTable(c.sample.shape, slices.Compact(pool)), new(symmetry)
	list, err := shortlist(ctx, guesses, c.sample, none, c.estimator, rootWidth*maxWidth)
	if err != nil {
		return advice{}, err
	}
	s := newSearch(ctx, newMatrix(guesses, c.sample.codes), none, memoEntries/4)
	s.budget = poolBudget
	_, column := s.widen(firstMembers(len(c.sample.codes)), list, turnsLeft)
	return advice{guess: guesses.codes[column], reason: Narrows, lookedAhead: true}, ctx.Err()
}

func (c *climber) rate(guess code) int64 {
	var sizes parts
	c.sample.split(guess, &sizes)
	c.work += len(c.sample.codes) + guessCharge
	rating := c.estimator.rate(&sizes)
	c.tried = append(c.tried, pick{rating: rating, guess: guess})
	return rating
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
