package play

import "context"

// maxWaitingForSolver bounds the requests that run or wait for the solver.
const maxWaitingForSolver = 100

// workers let a few solver jobs run at once, so that they never crowd out moves.
type workers struct {
	running, admitted chan struct{}
}

func newWorkers(n int) *workers {
	return &workers{running: make(chan struct{}, n), admitted: make(chan struct{}, max(n, maxWaitingForSolver))}
}

// solve runs job when a worker is free. It fails with [ErrBusy] if too many wait.
func solve[T any](ctx context.Context, w *workers, job func() (T, error)) (result T, err error) {
	select {
	case w.admitted <- struct{}{}:
		defer func() { <-w.admitted }()
	default:
		return result, ErrBusy
	}
	select {
	case w.running <- struct{}{}:
		defer func() { <-w.running }()
		return job()
	case <-ctx.Done():
		return result, ctx.Err()
	}
}
