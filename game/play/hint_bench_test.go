package play_test

import (
	"context"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"mastermind/game"
	"mastermind/game/play"
	"mastermind/storage"
)

// BenchmarkHintBesideReviews has one player ask for the review of a game of letters
// four times a second, and measures the worst wait for a hint in another server.
func BenchmarkHintBesideReviews(b *testing.B) {
	ctx := b.Context()
	store := must(storage.Open(ctx, filepath.Join(b.TempDir(), "bench.db"), storage.Options{}))
	defer store.Close()
	service := play.New(store, play.Options{Secret: secretOf, SolverWorkers: 1})
	elsewhere := play.Actor{Place: "elsewhere", User: "hinted"}
	must(service.Start(ctx, elsewhere, game.Classic, false))
	must(service.Guess(ctx, elsewhere, play.Target{}, "RROP"))
	must(service.Start(ctx, ann, game.Letters, false))
	for _, guess := range []string{"QWERT", "ASDFG", "ZXCVB", "POIUY", "BACKS", "ABCDE"} {
		must(service.Guess(ctx, ann, play.Target{}, guess))
	}
	start := time.Now()
	must(service.Review(ctx, ann, 0))
	review := time.Since(start)

	pressing, stop := context.WithCancel(ctx)
	var presses sync.WaitGroup
	presses.Go(func() {
		for ticks := time.Tick(time.Second / 4); pressing.Err() == nil; <-ticks {
			presses.Go(func() { _, _ = service.Review(pressing, ann, 0) }) // most are refused as busy
		}
	})
	var worst time.Duration
	for b.Loop() {
		time.Sleep(review / 7)
		start := time.Now()
		must(service.Hint(ctx, elsewhere, play.Target{}))
		worst = max(worst, time.Since(start))
	}
	stop()
	presses.Wait()
	b.ReportMetric(float64(worst.Milliseconds()), "worst-hint-ms")
	b.ReportMetric(float64(review.Milliseconds()), "review-ms")
	b.ReportMetric(worst.Seconds()/review.Seconds(), "worst-hint/review")
}
