package solver

import (
	"math/bits"
	"strings"

	"mastermind/game"
)

const (
	maxSlots   = 8
	maxSymbols = 64
	maxAnswers = 48 // the 45 answers of maxSlots, rounded up for the kernels
)

// code holds a symbol number in each byte, slot 0 highest, so that codes
// compare in dictionary order.
type code uint64

func shift(slot int) uint { return uint(56-8*slot) & 63 }

func (c code) at(slot int) uint8 { return uint8(c >> shift(slot)) }

func (c code) with(slot int, symbol uint8) code {
	return c&^(0xFF<<shift(slot)) | code(symbol)<<shift(slot)
}

// symbolSet has a bit for each symbol number.
type symbolSet uint64

func only(symbol uint8) symbolSet { return 1 << (symbol % maxSymbols) }

func (s symbolSet) has(symbol uint8) bool { return s&only(symbol) != 0 }
func (s symbolSet) lowest() uint8         { return uint8(bits.TrailingZeros64(uint64(s))) }
func (s symbolSet) rest() symbolSet       { return s & (s - 1) }
func (s symbolSet) size() int             { return bits.OnesCount64(uint64(s)) }

// answer numbers the feedbacks densely, from 0 for no match up to the win.
type answer = uint8

// answerOf returns the answer with so many hits and matches. The matches are
// the hits and the pseudo-hits together.
func answerOf(hits, matches int) answer { return answer(matches*(matches+1)/2 + hits) }

func feedbackOf(a answer) game.Feedback {
	matches := 0
	for answerOf(0, matches+1) <= a {
		matches++
	}
	hits := int(a - answerOf(0, matches))
	return game.Feedback{Hits: hits, PseudoHits: matches - hits}
}

// parts counts, for each answer to a guess, the codes that would give it.
type parts [maxAnswers]int32

// shape is the part of the rules that says which codes there are.
type shape struct {
	symbols  string
	slots    int
	distinct bool // secrets repeat no symbol
}

func shapeOf(rules game.Rules) shape {
	return shape{symbols: rules.Symbols, slots: rules.Slots, distinct: rules.Distinct}
}

func (s shape) win() answer           { return answerOf(s.slots, s.slots) }
func (s shape) answers() int          { return int(s.win()) + 1 }
func (s shape) allSymbols() symbolSet { return 1<<len(s.symbols) - 1 }

// count returns the number of codes with or without repeated symbols.
func (s shape) count(distinct bool) int64 {
	count := int64(1)
	for slot := range s.slots {
		choices := len(s.symbols)
		if distinct {
			choices = max(0, choices-slot)
		}
		count *= int64(choices)
	}
	return count
}

// list returns the codes with or without repeated symbols, in order.
func (s shape) list(distinct bool) []code {
	codes := make([]code, 0, s.count(distinct))
	var fill func(prefix code, slot int, unused symbolSet)
	fill = func(prefix code, slot int, unused symbolSet) {
		for choices := unused; choices != 0; choices = choices.rest() {
			switch next := prefix.with(slot, choices.lowest()); {
			case slot == s.slots-1:
				codes = append(codes, next)
			case distinct:
				fill(next, slot+1, unused&^only(choices.lowest()))
			default:
				fill(next, slot+1, unused)
			}
		}
	}
	fill(0, 0, s.allSymbols())
	return codes
}

func (s shape) symbolsIn(codes ...code) (used symbolSet) {
	for _, c := range codes {
		for slot := range s.slots {
			used |= only(c.at(slot))
		}
	}
	return used
}

// encode packs text, which must be a guess that the rules allow.
func (s shape) encode(text game.Code) (c code) {
	for slot := range s.slots {
		c = c.with(slot, uint8(strings.IndexByte(s.symbols, text[slot])))
	}
	return c
}

func (s shape) decode(c code) game.Code {
	var text [maxSlots]byte
	for slot := range s.slots {
		text[slot] = s.symbols[c.at(slot)]
	}
	return game.Code(text[:s.slots])
}
