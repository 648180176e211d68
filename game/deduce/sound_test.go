package deduce_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"mastermind/game"
	"mastermind/game/deduce"
)

func holds(code game.Code, facts ...deduce.Fact) bool {
	for _, fact := range facts {
		for _, slot := range fact.Slots {
			if strings.Contains(fact.Symbols, string(code[slot-1])) != (fact.Claim == deduce.Is) {
				return false
			}
		}
		for _, symbol := range fact.Symbols {
			count := strings.Count(string(code), string(symbol))
			if count < fact.Count && fact.Claim != deduce.AtMost || count > fact.Count && fact.Claim != deduce.AtLeast && fact.Slots == nil {
				return false
			}
		}
	}
	return true
}

// common returns the symbols that a and b share, and those of a that are left over.
func common[A, B ~string](a A, b B) (shared, rest string) {
	pool := string(b)
	for _, symbol := range strings.Split(string(a), "") {
		if strings.Contains(pool, symbol) {
			shared, pool = shared+symbol, strings.Replace(pool, symbol, "", 1)
		} else {
			rest += symbol
		}
	}
	return shared, rest
}

func within[A, B ~string](part A, whole B) bool {
	_, rest := common(part, whole)
	return rest == ""
}

func measure(by deduce.Measure, feedback game.Feedback) int {
	return [...]int{deduce.Hits: feedback.Hits, deduce.Right: feedback.Hits + feedback.PseudoHits, deduce.PseudoHits: feedback.PseudoHits}[by]
}

// counted returns the symbols of guess that count towards a measure, and the slots of code that could be the reason.
func counted(by deduce.Measure, code, guess game.Code) (symbols string, slots []int) {
	var hits string
	for slot := range len(code) {
		hit := code[slot] == guess[slot]
		if hit {
			hits += string(code[slot])
		}
		if by == deduce.Hits && hit || by != deduce.Hits && strings.Contains(string(guess), string(code[slot])) && (by == deduce.Right || !hit) {
			slots = append(slots, slot+1)
		}
	}
	right, _ := common(guess, code)
	_, pseudoHits := common(right, hits)
	return [...]string{deduce.Hits: hits, deduce.Right: right, deduce.PseudoHits: pseudoHits}[by], slots
}

func subset(part, whole []int) bool {
	return !slices.ContainsFunc(part, func(n int) bool { return !slices.Contains(whole, n) })
}

// premises reports whether all that a part takes for granted is true of code.
// It does not assume that code fits the turns that the part cites.
func premises(part deduce.Part, turns []game.Turn, code game.Code) bool {
	if !holds(code, part.Given...) {
		return false
	}
	var inSlots string
	for _, slot := range part.Slots {
		inSlots += string(code[slot-1])
	}
	var first, second game.Code
	if len(turns) > 0 {
		first = turns[0].Guess
	}
	if len(turns) > 1 {
		second = turns[1].Guess
	}
	symbols, slots := counted(part.Measure, code, cmp.Or(first, code))
	shared, onlyFirst := common(first, second)
	_, outside := common(code, onlyFirst+string(second))
	inBoth, _ := common(shared, code)

	switch part.Kind {
	case deduce.Found, deduce.TooMany:
		return within(part.Symbols, symbols) && subset(part.Slots, slots)
	case deduce.TooFew:
		return len(symbols) <= part.Count && (part.Symbols == "" || within(symbols, part.Symbols)) && (part.Slots == nil || subset(slots, part.Slots))
	case deduce.Filled:
		if part.Measure == deduce.Hits {
			_, more := counted(deduce.Hits, code, second)
			return subset(append(slots, more...), part.Slots) && !slices.ContainsFunc(slots, func(n int) bool { return slices.Contains(more, n) })
		}
		return within(part.Symbols, outside) && within(inBoth, part.Shared)
	case deduce.Crowded:
		return within(part.Symbols, outside)
	case deduce.Unfilled, deduce.Starved:
		return within(outside, part.Symbols) && within(part.Shared, inBoth)
	case deduce.LastSymbol, deduce.OnlyPlaces, deduce.OnlySymbols:
		return within(inSlots, part.Symbols) && len(inSlots) == len(part.Symbols)
	case deduce.NoPlace:
		return !strings.ContainsAny(string(code), part.Symbols)
	case deduce.EmptySlot, deduce.NoRoom:
		return false
	default:
		return true
	}
}

// arithmetic reports whether the numbers in a part add up.
func arithmetic(rules game.Rules, part deduce.Part, turns []game.Turn) bool {
	answer, named := 0, len(part.Slots)+len(part.Symbols)
	for _, turn := range turns {
		answer += measure(part.Measure, turn.Feedback)
	}
	switch part.Kind {
	case deduce.Found:
		return named == answer
	case deduce.TooMany:
		return named == part.Count && part.Count > answer
	case deduce.TooFew:
		return named == part.Count && part.Count < answer
	case deduce.Crowded:
		return max(0, rules.Slots-named) == part.Count && part.Count < answer
	case deduce.Starved:
		return rules.Slots-named == part.Count && part.Count > answer
	case deduce.Filled, deduce.Unfilled:
		if part.Measure == deduce.Hits {
			return named == answer
		}
		return answer-len(part.Shared)+named == rules.Slots
	default:
		return true
	}
}

// audit checks a chain as a reader would. The reader starts with every code, and
// strikes codes out only on the word of a fact that has been stated.
func audit(rules game.Rules, turns []game.Turn, codes []game.Code, chain deduce.Chain) error {
	for i, step := range chain.Steps {
		if n := len(step.Turns); n < 1 || n > 2 {
			return fmt.Errorf("step %d cites %v", i+1, step.Turns)
		}
		before, now := codes, codes
		for _, part := range step.Parts {
			fail := func(why string) error { return fmt.Errorf("step %d: %+v: %s", i+1, part, why) }
			cited := pick(turns, part.Turns)
			stated := func(code game.Code) bool { return holds(code, part.Facts...) }
			if !subset(part.Turns, step.Turns) {
				return fail("its turns are not the step's")
			}
			if !arithmetic(rules, part, cited) {
				return fail("its numbers are wrong")
			}
			if part.Kind == deduce.Therefore {
				if len(now) > 0 {
					return fail("there was no clash")
				}
				supposed := step.Parts[0].Facts
				if now = filter(before, stated); len(now)+len(filter(before, func(c game.Code) bool { return holds(c, supposed...) })) != len(before) {
					return fail("it is not the opposite of the supposition")
				}
				cited, part.Facts = pick(turns, step.Turns), nil
				if len(fitting(now, cited...)) != len(fitting(before, cited...)) {
					return fail("it does not follow from the step's turns")
				}
				continue
			}
			for _, code := range now {
				if !premises(part, cited, code) {
					return fail("its premises have not been shown, as for " + string(code))
				}
			}
			fits := fitting(now, cited...)
			if part.Kind > deduce.Suppose {
				now = fits
			} else if now = filter(now, stated); part.Kind != deduce.Suppose && len(filter(fits, stated)) != len(fits) {
				return fail("it does not follow")
			}
		}
		codes = now
		for _, code := range codes {
			for slot := range len(code) {
				if !strings.Contains(step.Slots[slot], string(code[slot])) {
					return fmt.Errorf("step %d: nothing that was said rules out %s, but the slots are %q", i+1, code, step.Slots)
				}
			}
		}
		if cellsOf(codes) != len(strings.Join(step.Slots, "")) {
			return fmt.Errorf("step %d: the slots %q keep a symbol that was ruled out", i+1, step.Slots)
		}
	}
	return nil
}

var smallRules = []game.Rules{
	game.RGBY.Rules(), game.Classic.Rules(), game.Digits.Rules(),
	{Symbols: "01", Slots: 2}, {Symbols: "01", Slots: 8}, {Symbols: "012", Slots: 6}, {Symbols: "0123456789", Slots: 2},
	{Symbols: "01234", Slots: 5}, {Symbols: "0123456789", Slots: 3}, {Symbols: "0123456789", Slots: 3, Distinct: true},
	{Symbols: "01", Slots: 2, Distinct: true}, {Symbols: "01234", Slots: 5, Distinct: true}, {Symbols: "0123456", Slots: 6, Distinct: true},
	{Symbols: game.Letters.Rules().Symbols, Slots: 2, Distinct: true},
}

func TestEverySentenceFollows(t *testing.T) {
	kinds := map[deduce.Kind]int{}
	for i, rules := range smallRules {
		codes, random := allCodes(rules), rand.New(rand.NewPCG(2, uint64(i)))
		for round := range min(auditedGames, auditedGames*500/len(codes)) {
			_, turns := casualGame(random, rules, 1+random.IntN(7))
			if round%2 == 0 {
				turns = carefulGame(random, codes)
			}
			chain, err := deduce.Explain(t.Context(), rules, turns)
			if err == nil {
				err = audit(rules, turns, codes, chain)
			}
			if err != nil {
				t.Fatalf("%+v %v: %v", rules, turns, err)
			}
			for _, step := range chain.Steps {
				for _, part := range step.Parts {
					kinds[part.Kind]++
				}
			}
		}
	}
	t.Log(kinds)
	for kind := range deduce.Therefore + 1 {
		if kinds[kind] == 0 {
			t.Errorf("no part of kind %d was checked", kind)
		}
	}
}
