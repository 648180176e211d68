package solver

import (
	"math/rand/v2"
	"slices"
	"testing"

	"mastermind/game"
)

func start(t testing.TB, rules game.Rules) position {
	t.Helper()
	p, err := startPosition(rules)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// followers returns the position after each possible answer but the win.
func followers(t testing.TB, p position, guess game.Code) (positions []position) {
	t.Helper()
	sizes := p.split(p.encode(guess))
	for a, size := range sizes[:p.win()] {
		if size == 0 {
			continue
		}
		next, err := p.play(game.Turn{Guess: guess, Feedback: feedbackOf(answer(a))})
		if err != nil {
			t.Fatal(err)
		}
		positions = append(positions, next)
	}
	return positions
}

func suggest(t testing.TB, rules game.Rules, turns []game.Turn) Hint {
	t.Helper()
	hint, err := Suggest(t.Context(), rules, turns)
	if err != nil {
		t.Fatalf("after %v: %v", turns, err)
	}
	return hint
}

func review(t testing.TB, rules game.Rules, secret game.Code, turns []game.Turn) Report {
	t.Helper()
	report, err := Review(t.Context(), rules, turns, func(guess game.Code) game.Feedback { return game.Score(secret, guess) })
	if err != nil {
		t.Fatalf("%v: %v", turns, err)
	}
	return report
}

func played(secret game.Code, guesses ...game.Code) []game.Turn {
	return game.Game{Secret: secret, Guesses: guesses}.Turns()
}

// allCodes and fitsTurns use nothing of the solver, so that they can check it.
func allCodes(rules game.Rules) []game.Code {
	codes := []game.Code{""}
	for range rules.Slots {
		var longer []game.Code
		for _, prefix := range codes {
			for _, symbol := range rules.Symbols {
				longer = append(longer, prefix+game.Code(symbol))
			}
		}
		codes = longer
	}
	return codes
}

func fitsTurns(rules game.Rules, secret game.Code, turns []game.Turn) bool {
	return rules.AllowsSecret(secret) &&
		!slices.ContainsFunc(turns, func(turn game.Turn) bool { return game.Score(secret, turn.Guess) != turn.Feedback })
}

func fittingCodes(rules game.Rules, turns []game.Turn) []game.Code {
	return slices.DeleteFunc(allCodes(rules), func(c game.Code) bool { return !fitsTurns(rules, c, turns) })
}

func randomSecret(rules game.Rules, random *rand.Rand) game.Code {
	for s := shapeOf(rules); ; {
		if secret := s.decode(randomCodes(s, 1, random)[0]); rules.AllowsSecret(secret) {
			return secret
		}
	}
}

// poorTurns plays n guesses that don't win, from only the first few symbols.
func poorTurns(rules game.Rules, secret game.Code, n, symbols int, random *rand.Rand) (turns []game.Turn) {
	s := shape{symbols: rules.Symbols[:min(symbols, len(rules.Symbols))], slots: rules.Slots}
	for len(turns) < n {
		if guess := s.decode(randomCodes(s, 1, random)[0]); guess != secret {
			turns = append(turns, played(secret, guess)...)
		}
	}
	return turns
}

// hintedTurns follows hints until they win.
func hintedTurns(t testing.TB, rules game.Rules, secret game.Code) (turns []game.Turn) {
	t.Helper()
	for len(turns) == 0 || turns[len(turns)-1].Guess != secret {
		turns = append(turns, played(secret, suggest(t, rules, turns).Guess)...)
	}
	return turns
}

// hintTotals follows hints for every secret of a position.
func hintTotals(t testing.TB, p position) (total, worst int) {
	t.Helper()
	hint := suggest(t, p.rules, p.turns)
	total, worst = p.fitting.size(), len(p.turns)+1
	for _, next := range followers(t, p, hint.Guess) {
		nextTotal, nextWorst := hintTotals(t, next)
		total, worst = total+nextTotal, max(worst, nextWorst)
	}
	return total, worst
}
