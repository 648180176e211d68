package game

import (
	"math/rand/v2"
	"testing"
)

// slowScore pairs slots off one at a time, as a person with pegs would.
func slowScore(secret, guess Code) (feedback Feedback) {
	secretUsed, guessUsed := make([]bool, len(secret)), make([]bool, len(guess))
	for i := range len(secret) {
		if secret[i] == guess[i] {
			feedback.Hits++
			secretUsed[i], guessUsed[i] = true, true
		}
	}
	for i := range len(guess) {
		for j := range len(secret) {
			if !guessUsed[i] && !secretUsed[j] && guess[i] == secret[j] {
				feedback.PseudoHits++
				secretUsed[j], guessUsed[i] = true, true
			}
		}
	}
	return feedback
}

func randomGuess(random *rand.Rand, rules Rules) Code {
	code := make([]byte, rules.Slots)
	for slot := range code {
		code[slot] = rules.Symbols[random.IntN(len(rules.Symbols))]
	}
	return Code(code)
}

func TestScoreAgreesWithOracleOnEveryRGBYPair(t *testing.T) {
	const symbols = "RYGB"
	code := func(n int) Code {
		return Code([]byte{symbols[n&3], symbols[n>>2&3], symbols[n>>4&3], symbols[n>>6&3]})
	}
	for pair := range 1 << 16 {
		secret, guess := code(pair), code(pair>>8)
		if got, want := Score(secret, guess), slowScore(secret, guess); got != want {
			t.Fatalf("Score(%s, %s) = %v, want %v", secret, guess, got, want)
		}
	}
}

func TestScorePropertiesInEveryMode(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, mode := range Modes() {
		rules := mode.Rules()
		for range 5000 {
			a, b := randomGuess(random, rules), randomGuess(random, rules)
			got := Score(a, b)
			if got != slowScore(a, b) || got != Score(b, a) || (got.Hits == rules.Slots) != (a == b) {
				t.Fatalf("Score(%s, %s) = %v; reversed %v, oracle %v", a, b, got, Score(b, a), slowScore(a, b))
			}
		}
	}
}

func TestRandomSecretsAreLegalAndEven(t *testing.T) {
	const perCell = 400
	for _, mode := range Modes() {
		rules := mode.Rules()
		seen := map[[2]int]int{}
		for range perCell * len(rules.Symbols) {
			secret := rules.RandomSecret()
			if !rules.AllowsSecret(secret) {
				t.Fatalf("%s drew %s", mode, secret)
			}
			for slot, symbol := range secret {
				seen[[2]int{slot, int(symbol)}]++
			}
		}
		for slot := range rules.Slots {
			for _, symbol := range rules.Symbols {
				// Seven standard deviations: crypto/rand takes no seed.
				if n := seen[[2]int{slot, int(symbol)}]; n < perCell-140 || n > perCell+140 {
					t.Errorf("%s: %c came %d times in slot %d, want about %d", mode, symbol, n, slot, perCell)
				}
			}
		}
	}
}
