package solver

import (
	"strings"

	"mastermind/game"
)

// Conflict says why a guess could not have been the code.
type Conflict struct {
	Turn    int  // the earliest turn after which it was ruled out, counted from 1
	Symbol  byte // 0 if no one symbol is to blame: as the code, the guess would have given Turn another answer
	Slot    int  // where Symbol was ruled out, counted from 1; 0 if everywhere
	Repeats bool // instead, the guess repeats Symbol and no secret does; Turn is 0
}

// findConflict returns nil if guess fits the turns of p. For each of those
// turns, possible holds the symbols that each slot could still have after it.
func (p position) findConflict(guess game.Code, possible [][maxSlots]symbolSet) *Conflict {
	for slot := range p.slots {
		if p.distinct && strings.IndexByte(string(guess), guess[slot]) != slot {
			return &Conflict{Symbol: guess[slot], Repeats: true}
		}
	}
	symbols := p.encode(guess)
	for i, bySlot := range possible {
		var anywhere symbolSet
		for _, set := range bySlot {
			anywhere |= set
		}
		for slot := range p.slots {
			if !anywhere.has(symbols.at(slot)) {
				return &Conflict{Turn: i + 1, Symbol: guess[slot]}
			}
		}
		for slot := range p.slots {
			if !bySlot[slot].has(symbols.at(slot)) {
				return &Conflict{Turn: i + 1, Symbol: guess[slot], Slot: slot + 1}
			}
		}
	}
	for i, turn := range p.turns {
		if game.Score(guess, turn.Guess) != turn.Feedback {
			return &Conflict{Turn: i + 1}
		}
	}
	return nil
}
