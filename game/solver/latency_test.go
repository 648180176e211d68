package solver

import (
	"testing"
	"time"

	"mastermind/game"
)

// benchmarkSlowest reports the slowest of b.N seeded games of poor guesses,
// which keep the most codes in play for the longest.
func benchmarkSlowest(b *testing.B, length func(limit, i int) int, work func(b *testing.B, rules game.Rules, secret game.Code, turns []game.Turn)) {
	for _, mode := range game.Modes() {
		b.Run(string(mode), func(b *testing.B) {
			b.ReportAllocs()
			rules, random := mode.Rules(), seeded()
			var slowest time.Duration
			for i := 0; b.Loop(); i++ {
				secret := randomSecret(rules, random)
				turns := poorTurns(rules, secret, length(rules.MaxGuesses, i), 1+random.IntN(8), random)
				began := time.Now()
				work(b, rules, secret, turns)
				slowest = max(slowest, time.Since(began))
			}
			b.ReportMetric(float64(slowest.Milliseconds()), "slowest-ms")
		})
	}
}

func BenchmarkSuggest(b *testing.B) {
	benchmarkSlowest(b, func(limit, i int) int { return i % limit },
		func(b *testing.B, rules game.Rules, _ game.Code, turns []game.Turn) { suggest(b, rules, turns) })
}

func BenchmarkReview(b *testing.B) {
	benchmarkSlowest(b, func(limit, _ int) int { return limit },
		func(b *testing.B, rules game.Rules, secret game.Code, turns []game.Turn) {
			review(b, rules, secret, turns)
		})
}
