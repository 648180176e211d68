package solver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"mastermind/game"
)

// ErrNoFit says that the turns contradict each other.
var ErrNoFit = errors.New("no code fits the turns")

const (
	maxListedCodes  = 1 << 15 // up to here, hints consider every guess
	maxAnagramCodes = 1 << 23
)

// position is a game as the player sees it.
type position struct {
	shape
	rules   game.Rules
	turns   []game.Turn
	fitting fitting
	guesses func() *table // every guess; nil if there are too many to list
}

func startPosition(rules game.Rules) (position, error) {
	p := position{shape: shapeOf(rules), rules: rules}
	if err := p.check(); err != nil {
		return p, err
	}
	switch s := p.shape; {
	case s.count(false) <= maxListedCodes:
		p.fitting = listed{newTable(s, s.list(s.distinct))}
		p.guesses = sync.OnceValue(func() *table { return newTable(s, s.list(false)) })
	case s.distinct && s.slots <= maxAnagramSlots && s.count(true) <= maxAnagramCodes:
		p.fitting = allAnagrams(s)
	case s.count(false) <= game.MaxCodes:
		p.fitting = listed{newTable(s, s.list(s.distinct))}
	default:
		return p, fmt.Errorf("%d slots of %d symbols are too many codes for hints", s.slots, len(s.symbols))
	}
	return p, nil
}

// positionAfter returns the position that turns lead to.
func positionAfter(ctx context.Context, rules game.Rules, turns []game.Turn) (position, error) {
	p, err := startPosition(rules)
	for i := 0; i < len(turns) && err == nil; i++ {
		p, err = p.play(turns[i])
	}
	return p, cmp.Or(err, ctx.Err())
}

// check refuses a shape that has no codes, or whose codes can't be held.
func (s shape) check() error {
	switch {
	case s.slots < 1 || s.slots > maxSlots:
		return fmt.Errorf("a code has 1 to %d slots, not %d", maxSlots, s.slots)
	case len(s.symbols) < 1 || len(s.symbols) > maxSymbols:
		return fmt.Errorf("there are 1 to %d symbols, not %d", maxSymbols, len(s.symbols))
	case s.distinct && len(s.symbols) < s.slots:
		return fmt.Errorf("%d slots without repeats need at least %d symbols, not %d", s.slots, s.slots, len(s.symbols))
	}
	for i := range len(s.symbols) {
		if strings.IndexByte(s.symbols, s.symbols[i]) != i {
			return fmt.Errorf("the symbol %q is listed twice", s.symbols[i])
		}
	}
	return nil
}

// play returns the position after one more turn.
func (p position) play(turn game.Turn) (position, error) {
	if !p.rules.AllowsGuess(turn.Guess) {
		return p, fmt.Errorf("turn %d: %w", len(p.turns)+1, game.ErrIllegalGuess)
	}
	hits, pseudoHits := turn.Feedback.Hits, turn.Feedback.PseudoHits
	if hits < 0 || pseudoHits < 0 || pseudoHits > p.slots-hits {
		return p, ErrNoFit
	}
	p.fitting = p.fitting.keep(p.encode(turn.Guess), answerOf(hits, hits+pseudoHits))
	p.turns = append(slices.Clip(p.turns), turn)
	if p.fitting.size() == 0 {
		return p, ErrNoFit
	}
	return p, nil
}

// turnsLeft includes the turn about to be played, even one past the limit.
func (p position) turnsLeft() int { return max(1, p.rules.MaxGuesses-len(p.turns)) }

func (p position) split(guess code) (sizes parts) {
	p.fitting.split(guess, &sizes)
	return sizes
}

// present returns the symbols that some fitting code has.
func (p position) present() (present symbolSet) {
	for _, symbols := range p.fitting.symbolsBySlot() {
		present |= symbols
	}
	return present
}

func (p position) symmetry() *symmetry {
	absent := p.allSymbols() &^ p.present()
	y := fullSymmetry(p.shape, true, absent)
	for _, turn := range p.turns {
		y = y.after(p.encode(turn.Guess), absent)
	}
	return y
}
