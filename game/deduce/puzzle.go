package deduce

import (
	"context"
	"fmt"
	"strings"

	"mastermind/game"
)

// puzzle is the rules and the turns, in the form that reasoning needs.
type puzzle struct {
	game.Rules
	ctx   context.Context
	clues []clue
	work  int // what is left of the allowance for searching
}

// clue is a turn. Both arrays are indexed by Hits and Right.
type clue struct {
	guess [2]grid
	count [2]int
}

func (c *clue) pseudoHits() int { return c.count[Right] - c.count[Hits] }

func newPuzzle(ctx context.Context, rules game.Rules, turns []game.Turn) (*puzzle, error) {
	switch symbols := len(rules.Symbols); {
	case rules.Slots < 1 || rules.Slots > maxSlots || symbols < 1 || symbols > maxSymbols:
		return nil, fmt.Errorf("deductions take 1 to %d slots of 1 to %d symbols, not %d of %d", maxSlots, maxSymbols, rules.Slots, symbols)
	case rules.Distinct && symbols < rules.Slots:
		return nil, fmt.Errorf("%d slots without repeats need more than %d symbols", rules.Slots, symbols)
	case len(turns) > maxTurns:
		return nil, fmt.Errorf("deductions take at most %d turns, not %d", maxTurns, len(turns))
	}
	p := &puzzle{Rules: rules, ctx: ctx}
	for i, turn := range turns {
		if !rules.AllowsGuess(turn.Guess) {
			return nil, fmt.Errorf("turn %d: %w", i+1, game.ErrIllegalGuess)
		}
		hits := turn.Feedback.Hits
		p.clues = append(p.clues, clue{guess: p.encode(turn.Guess), count: [2]int{hits, hits + turn.Feedback.PseudoHits}})
	}
	return p, ctx.Err()
}

// encode returns a code's cells and copies.
func (p *puzzle) encode(code game.Code) [2]grid {
	var cells grid
	for slot := range p.Slots {
		cells[slot] = only(strings.IndexByte(p.Symbols, code[slot]))
	}
	return [2]grid{cells, cells.stacked()}
}

func (p *puzzle) allTurns() set { return below(len(p.clues)) }

// spend counts work, and reports whether a search may go on. Counting, unlike a
// clock, gives the same chain on every machine.
func (p *puzzle) spend(work int) bool {
	const checkEvery = 1 << 14
	if (p.work-work)/checkEvery != p.work/checkEvery && p.ctx.Err() != nil {
		p.work = 0
	}
	p.work -= work
	return p.work > 0
}

// broken returns the turns that would have had another answer if code were the secret.
func (p *puzzle) broken(code *[2]grid) (turns set) {
	for i := range p.clues {
		c := &p.clues[i]
		if c.guess[Hits].overlap(&code[Hits]) != c.count[Hits] || c.guess[Right].overlap(&code[Right]) != c.count[Right] {
			turns |= only(i)
		}
	}
	return turns
}
