package deduce

import (
	"context"
	"math"
	"slices"

	"mastermind/game"
)

// conflictWork is the allowance for proving that no fewer turns clash.
const conflictWork = 20_000_000

// Conflict returns the fewest turns that no code fits, counted from 1, or nil if
// some code fits them all. With dozens of turns of a large game it may settle
// for a set that is not the smallest, but never for one with a turn to spare.
func Conflict(ctx context.Context, rules game.Rules, turns []game.Turn) ([]int, error) {
	p, err := newPuzzle(ctx, rules, turns)
	if err != nil {
		return nil, err
	}
	p.work = math.MaxInt
	c := conflictSearch{puzzle: p, start: p.start(), best: p.allTurns()}
	if _, fits := c.breaks(c.best); fits {
		return nil, ctx.Err()
	}
	for turn := range slices.Backward(turns) {
		if _, fits := c.breaks(c.best &^ only(turn)); !fits {
			c.best &^= only(turn)
		}
	}
	p.work = conflictWork
	for size := 1; size < c.best.size(); size++ {
		c.grow(0, 0, size)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return c.best.numbers(), nil
}

type conflictSearch struct {
	*puzzle
	start     knowledge
	best      set   // the fewest turns that are known to clash
	witnesses []set // for each code found so far, the turns that it breaks
}

// breaks looks for a code that fits some turns, and returns the others that it
// breaks. Of the codes already found, it takes the one that breaks the fewest.
func (c *conflictSearch) breaks(turns set) (broken set, fits bool) {
	c.spend(1 + len(c.witnesses)/32)
	for _, witness := range c.witnesses {
		if witness&turns == 0 && (!fits || witness.size() < broken.size()) {
			broken, fits = witness, true
		}
	}
	if fits {
		return broken, true
	}
	code, fits := c.find(&c.start, turns)
	if !fits {
		return 0, false
	}
	broken = c.broken(&code)
	c.witnesses = append(c.witnesses, broken)
	return broken, true
}

// grow adds turns to chosen until they clash, up to size and without those tried
// already. Any code that fits chosen must break one of the turns to be added.
func (c *conflictSearch) grow(chosen, tried set, size int) bool {
	broken, fits := c.breaks(chosen)
	if c.work <= 0 {
		return false
	}
	if !fits {
		c.best = chosen
		return true
	}
	for turn := range (broken &^ tried).all() {
		if chosen.size() < size && c.grow(chosen|only(turn), tried, size) {
			return true
		}
		tried |= only(turn)
	}
	return false
}
