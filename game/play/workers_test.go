package play

import (
	"context"
	"errors"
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
		for range maxWaitingForSolver {
			go func() {
				if _, err := solve(ctx, pool, job); errors.Is(err, context.Canceled) {
					cancelled.Add(1)
				}
			}()
		}
		synctest.Wait()
		if _, err := solve(ctx, pool, job); !errors.Is(err, ErrBusy) {
			t.Errorf("with a full queue: %v", err)
		}
		cancel()
		synctest.Wait()
		close(release)
		if started.Load() != 2 || cancelled.Load() != maxWaitingForSolver-2 {
			t.Errorf("%d started and %d were cancelled", started.Load(), cancelled.Load())
		}
	})
}
