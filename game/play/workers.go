package play

import (
	"context"
	"slices"
	"sync"
)

// These bound the jobs that run or wait for the solver: in all, and for one player.
const (
	maxWaitingForSolver = 100
	maxJobsOfOnePlayer  = 4
)

// urgency orders the jobs that wait for a worker.
type urgency int

const (
	inPlay    urgency = iota // a game waits for it, as for a hint
	afterPlay                // a review
	urgencies
)

// workers let a few solver jobs run at once, so that they never crowd out moves.
// A player has one job at a time in the queue, so players take turns.
type workers struct {
	mu       sync.Mutex
	idle     int
	admitted int
	queues   [urgencies][]chan struct{} // closing a channel gives its job a worker
	players  map[UserID]*playerJobs
}

type playerJobs struct {
	count int
	turn  chan struct{} // full while one of them runs or is in the queue
}

func newWorkers(n int) *workers { return &workers{idle: n, players: map[UserID]*playerJobs{}} }

// solve runs a player's job when its turn comes. It fails with [ErrBusy] if too many wait.
func solve[T any](ctx context.Context, w *workers, user UserID, urgency urgency, job func() (T, error)) (result T, err error) {
	own := w.admit(user)
	if own == nil {
		return result, ErrBusy
	}
	defer w.leave(user)
	select {
	case own.turn <- struct{}{}:
		defer func() { <-own.turn }()
	case <-ctx.Done():
		return result, ctx.Err()
	}
	if err := w.acquire(ctx, urgency); err != nil {
		return result, err
	}
	defer w.release()
	return job()
}

func (w *workers) admit(user UserID) *playerJobs {
	w.mu.Lock()
	defer w.mu.Unlock()
	own := w.players[user]
	if w.admitted >= maxWaitingForSolver || own != nil && own.count >= maxJobsOfOnePlayer {
		return nil
	}
	if own == nil {
		own = &playerJobs{turn: make(chan struct{}, 1)}
		w.players[user] = own
	}
	w.admitted++
	own.count++
	return own
}

func (w *workers) leave(user UserID) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.admitted--
	if w.players[user].count--; w.players[user].count == 0 {
		delete(w.players, user)
	}
}

func (w *workers) acquire(ctx context.Context, urgency urgency) error {
	granted := make(chan struct{})
	w.mu.Lock()
	w.queues[urgency] = append(w.queues[urgency], granted)
	w.dispatch()
	w.mu.Unlock()
	select {
	case <-granted:
		return nil
	case <-ctx.Done():
	}

	w.mu.Lock()
	defer w.mu.Unlock()
	if i := slices.Index(w.queues[urgency], granted); i >= 0 {
		w.queues[urgency] = slices.Delete(w.queues[urgency], i, i+1)
	} else { // it got a worker in the same instant
		w.idle++
		w.dispatch()
	}
	return ctx.Err()
}

func (w *workers) release() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.idle++
	w.dispatch()
}

// dispatch gives idle workers to the most urgent jobs. The caller holds the lock.
func (w *workers) dispatch() {
	for urgency := range w.queues {
		for ; w.idle > 0 && len(w.queues[urgency]) > 0; w.idle-- {
			close(w.queues[urgency][0])
			w.queues[urgency] = w.queues[urgency][1:]
		}
	}
}
