// Package play holds the use cases of the bot, each one transaction on a
// [Store]. A result holds a secret only once the player may see it.
package play

import (
	"context"
	"errors"
	"runtime"
	"time"

	"mastermind/game"
)

const (
	// storeTimeout bounds the wait for a store that does not answer.
	storeTimeout = 10 * time.Second
	// receiptLifetime outlasts the time in which Discord can deliver an interaction again.
	receiptLifetime = 15 * time.Minute
	// usePrecision is how stale [Place.LastUsed] may be, which spares a write on most moves.
	usePrecision = time.Hour
)

// Options tune a [Service]. The zero value suits a real bot.
type Options struct {
	Now           func() time.Time           // default: time.Now
	Secret        func(game.Rules) game.Code // default: [game.Rules.RandomSecret]
	SolverWorkers int                        // default: all processors but one
}

// Service carries out the use cases. It is safe for concurrent use, and several
// may share a store.
type Service struct {
	store   Store
	clock   func() time.Time
	secret  func(game.Rules) game.Code
	solvers *workers
}

// New returns a Service on store.
func New(store Store, options Options) *Service {
	if options.Now == nil {
		options.Now = time.Now
	}
	if options.Secret == nil {
		options.Secret = game.Rules.RandomSecret
	}
	if options.SolverWorkers <= 0 {
		options.SolverWorkers = max(1, runtime.GOMAXPROCS(0)-1)
	}
	return &Service{store: store, clock: options.Now, secret: options.Secret, solvers: newWorkers(options.SolverWorkers)}
}

// Actor is who asks, and where.
type Actor struct {
	Place   PlaceID
	DM      bool
	User    UserID
	Name    string
	Request RequestID // optional; a second change with the same ID fails with [ErrReplayed]
	Form    RequestID // optional; a second change from the same form fails with [ErrFormUsed]
}

// now has the precision that every store keeps.
func (s *Service) now() time.Time { return s.clock().UTC().Truncate(time.Microsecond) }

// secrets draws a secret for each mode at most once, so that a transaction that
// runs again gets the same one.
func (s *Service) secrets() func(game.Mode) game.Code {
	var drawnFor game.Mode
	var secret game.Code
	return func(mode game.Mode) game.Code {
		if mode != drawnFor {
			drawnFor, secret = mode, s.secret(mode.Rules())
		}
		return secret
	}
}

// scope is one run of a transaction, with the records that nearly all of them need.
type scope struct {
	tx     Tx
	now    time.Time
	place  Place
	player Player // the actor; blank in scheduled work
}

type transaction func(context.Context, PlaceID, func(Tx) error) error

// transact runs fn in a transaction. Whenever fn meets a puzzle that should have
// closed, it closes that first and starts over, so that no result depends on
// when the scheduled work last ran.
func (s *Service) transact(ctx context.Context, in transaction, place PlaceID, fn func(*scope) error) error {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	now := s.now()
	run := func(in transaction, fn func(*scope) error) error {
		return in(ctx, place, func(tx Tx) (err error) {
			t := &scope{tx: tx, now: now}
			if t.place, err = tx.Place(); err != nil {
				return err
			}
			return fn(t)
		})
	}
	for {
		err := run(in, fn)
		overdue, ok := errors.AsType[*overdueError](err)
		if !ok {
			return err
		}
		if err := run(s.store.Update, func(t *scope) error { return t.closeOverdue(overdue.puzzle) }); err != nil {
			return err
		}
	}
}

// change runs a use case that writes, once for each request.
func change[T any](ctx context.Context, s *Service, actor Actor, fn func(*scope) (T, error)) (result T, err error) {
	err = s.transact(ctx, s.store.Update, actor.Place, func(t *scope) error {
		if actor.Request != "" {
			if done, err := t.tx.HasReceipt(actor.Request); err != nil {
				return err
			} else if done {
				return ErrReplayed
			}
		}
		if err := t.loadPlayer(actor.User); err != nil {
			return err
		}
		renamed := t.player.Name != actor.Name
		t.player.Name = actor.Name
		if result, err = fn(t); err != nil {
			return err
		}
		if renamed {
			t.tx.PutPlayer(t.player)
		}
		if t.useIsStale() {
			t.markUsed(actor)
		}
		if actor.Request != "" {
			t.tx.PutReceipt(actor.Request, t.now.Add(receiptLifetime))
		}
		return nil
	})
	return result, err
}

// look runs a use case that only reads.
func look[T any](ctx context.Context, s *Service, actor Actor, fn func(*scope) (T, error)) (result T, err error) {
	var unmarked bool
	err = s.transact(ctx, s.store.View, actor.Place, func(t *scope) error {
		unmarked = !t.place.LastUsed.IsZero() && t.useIsStale()
		if err := t.loadPlayer(actor.User); err != nil {
			return err
		}
		t.player.Name = actor.Name
		result, err = fn(t)
		return err
	})
	if unmarked {
		// Looking is use too, but must go on when the disk is full.
		_ = s.transact(ctx, s.store.Update, actor.Place, func(t *scope) error {
			t.markUsed(actor)
			return nil
		})
	}
	return result, err
}

func (t *scope) useIsStale() bool { return t.now.Sub(t.place.LastUsed) >= usePrecision }

func (t *scope) markUsed(actor Actor) {
	t.place.DM, t.place.LastUsed = actor.DM, t.now
	t.tx.PutPlace(t.place)
}

func (t *scope) loadPlayer(user UserID) (err error) {
	if t.player, err = t.tx.Player(user); err != nil {
		return err
	}
	for _, open := range t.player.Open {
		if open.Puzzle == "" {
			continue
		}
		if puzzle, err := t.puzzle(open.Puzzle); errors.Is(err, ErrGone) || puzzle.Closed {
			return &DamagedError{Record: "an open attempt at " + string(open.Puzzle) + ", which is over"}
		} else if err != nil {
			return err
		}
	}
	return nil
}
