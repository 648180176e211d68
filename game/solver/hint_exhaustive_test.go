//go:build exhaustive

package solver

import (
	"testing"

	"mastermind/game"
)

func TestHintTotalsOfTheLargeModes(t *testing.T) {
	t.Parallel()
	wants := map[game.Mode]struct{ total, worst int }{game.Digits: {26258, 7}, game.Super: {178408, 8}}
	if !useAVX2 {
		wants = map[game.Mode]struct{ total, worst int }{game.Digits: {26270, 7}, game.Super: {178951, 7}}
	}
	for mode, want := range wants {
		t.Run(string(mode), func(t *testing.T) {
			t.Parallel()
			total, worst := hintTotals(t, start(t, mode.Rules()))
			t.Logf("total %d, worst game %d", total, worst)
			if total > want.total || worst > want.worst {
				t.Errorf("want at most %d and %d", want.total, want.worst)
			}
		})
	}
}

func TestLettersMeanOverSeededGames(t *testing.T) {
	t.Parallel()
	const games = 1000
	rules, random := game.Letters.Rules(), seeded()
	hints := map[string]game.Code{} // the games share their first positions
	total, worst := 0, 0
	for range games {
		secret := randomSecret(rules, random)
		var turns []game.Turn
		for guess := game.Code(""); guess != secret; turns = append(turns, played(secret, guess)...) {
			if guess = hints[bookKey(turns)]; guess == "" {
				guess = suggest(t, rules, turns).Guess
				hints[bookKey(turns)] = guess
			}
		}
		total, worst = total+len(turns), max(worst, len(turns))
	}
	t.Logf("mean %.3f, worst game %d", float64(total)/games, worst)
	if total > 9.45*games || worst > 14 {
		t.Error("want at most 9.45 and 14")
	}
}

func TestHintsAreOptimalFromManyPositions(t *testing.T) {
	t.Parallel()
	checkAgainstBruteForce(t, game.RGBY.Rules(), 300, 256)
	checkAgainstBruteForce(t, game.Classic.Rules(), 200, 50)
	checkAgainstBruteForce(t, under(game.Hard, game.Classic.Rules()), 200, 100)
}

func TestEveryClassicHintIsProven(t *testing.T) {
	t.Parallel()
	rules, random := game.Classic.Rules(), seeded()
	for i := range 3000 {
		turns := poorTurns(rules, randomSecret(rules, random), 1+i%8, 1+random.IntN(4), random)
		if hint := suggest(t, rules, turns); hint.Reason == Narrows {
			t.Errorf("after %v: %+v", turns, hint)
		}
	}
}

// The totals are the published optima.
func TestOptimalTotalsOfLargerSizes(t *testing.T) {
	t.Parallel()
	optimal := Plan{Method: MethodOptimal}
	checkTotals(t, []strategyTotal{
		{sizedRules(5, 5, false), optimal, 13496, 0},
		{sizedRules(4, 7, false), optimal, 11228, 0},
		{sizedRules(4, 8, false), optimal, 20471, 0},
		{game.Digits.Rules(), optimal, 26274, 0},
	})
}

func TestHintsWinWithTurnsToSpareAtEverySize(t *testing.T) {
	t.Parallel()
	for _, rules := range everySize() {
		checkHintsWin(t, rules, 4)
	}
	for _, rules := range tableSizes {
		checkHintsWin(t, rules, 1)
	}
}

func TestHintsWinEveryGameOfTheSmallSizesWithTurnsToSpare(t *testing.T) {
	t.Parallel()
	for _, size := range everySize() {
		if shapeOf(size).count(false) > 4096 {
			continue
		}
		for _, rules := range []game.Rules{size, under(game.Hard, size)} {
			total, worst := hintTotals(t, start(t, rules))
			t.Logf("%s: total %d, worst game %d of %d", nameOf(rules), total, worst, rules.MaxGuesses)
			if worst > rules.MaxGuesses-spareTurns {
				t.Errorf("%s leaves fewer than %d turns to spare", nameOf(rules), spareTurns)
			}
		}
	}
}

func TestSuperStrategyTotals(t *testing.T) {
	t.Parallel()
	checkTotals(t, []strategyTotal{
		{game.Super.Rules(), Plan{Method: MethodKnuth}, 183966, 0},
		{game.Super.Rules(), Plan{Method: MethodKnuth, Opening: "RRYYG"}, 183775, 0},
		{game.Super.Rules(), Plan{Method: MethodMostParts}, 181834, 0},
		{game.Super.Rules(), Plan{Method: MethodExpectedSize}, 180300, 50},
		{game.Super.Rules(), Plan{Method: MethodEntropy}, 179750, 180},
	})
}
