package play

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
)

func TestSolverWorkIsBoundedAndObeysItsContext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, release := newWorkers(2), make(chan struct{})
		ctx, cancel := context.WithCancel(t.Context())
		var started, cancelled atomic.Int32
		job := func() (int32, error) {
			defer func() { <-release }()
			return started.Add(1), nil
		}
		for i := range maxWaitingForSolver {
			go func() {
				if _, err := solve(ctx, pool, UserID(fmt.Sprint(i)), inPlay, job); errors.Is(err, context.Canceled) {
					cancelled.Add(1)
				}
			}()
		}
		synctest.Wait()
		if _, err := solve(ctx, pool, "late", inPlay, job); !errors.Is(err, ErrBusy) {
			t.Errorf("with a full queue: %v", err)
		}
		cancel()
		synctest.Wait()
		close(release)
		if started.Load() != 2 || cancelled.Load() != maxWaitingForSolver-2 {
			t.Errorf("%d started and %d were cancelled", started.Load(), cancelled.Load())
		}
		if synctest.Wait(); pool.idle != 2 || len(pool.players) != 0 {
			t.Errorf("afterwards %d workers are idle, and %d players are remembered", pool.idle, len(pool.players))
		}
	})
}

func TestPlayersTakeTurnsAndHintsGoBeforeReviews(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, release := newWorkers(1), make(chan struct{})
		var order []UserID
		var busy atomic.Int32
		ask := func(user UserID, urgency urgency) {
			go func() {
				_, err := solve(t.Context(), pool, user, urgency, func() (struct{}, error) {
					order = append(order, user)
					return <-release, nil
				})
				if errors.Is(err, ErrBusy) {
					busy.Add(1)
				}
			}()
			synctest.Wait()
		}
		for range maxJobsOfOnePlayer + 3 {
			ask("eager", afterPlay)
		}
		ask("reviewer", afterPlay)
		ask("hinted", inPlay)
		close(release)
		synctest.Wait()
		if want := []UserID{"eager", "hinted", "reviewer", "eager", "eager", "eager"}; !slices.Equal(order, want) || busy.Load() != 3 {
			t.Errorf("jobs ran in the order %v, and %d were refused", order, busy.Load())
		}
	})
}
