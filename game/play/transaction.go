package play

import (
	"context"
	"errors"
	"time"
)

const (
	// storeTimeout bounds the wait for a store that does not answer.
	storeTimeout = 10 * time.Second
	// receiptLifetime outlasts the time in which Discord can deliver an interaction again.
	receiptLifetime = 15 * time.Minute
)

// scope is one run of a transaction, with the records that nearly all of them need.
type scope struct {
	tx      IndexedTx
	now     time.Time
	place   Place
	player  Player    // the actor; blank in scheduled work
	channel ChannelID // the actor's
	dodge   dodge     // the evil code-maker's latest answer; see [move]
}

func (t *scope) hasIndexes() bool {
	_, scanning := t.tx.(scanningTx)
	return !scanning
}

func (t *scope) loadPlace() (err error) {
	if t.place, err = t.tx.Place(); err == nil && t.place.Calendar.setAhead(t.now) {
		t.place.Calendar = t.place.Calendar.rewound(t.now, t.place.Settings.location())
	}
	return err
}

func (t *scope) loadActor(actor Actor) (err error) {
	t.channel = actor.Channel
	t.player, err = t.settledPlayer(actor.User)
	return err
}

// catchUp is an error that carries one small write, such as closing a puzzle whose
// time is up. A transaction returns it when that write has to happen first.
type catchUp func(*scope) error

func (catchUp) Error() string { return "overdue work comes first" }

// transaction is [Store.View] or [Store.Update].
type transaction func(context.Context, PlaceID, func(Tx) error) error

// transact runs fn in a transaction. Whenever fn returns a [catchUp], it does
// that work and starts over, so that no result depends on when the scheduled
// work last ran.
func (s *Service) transact(ctx context.Context, in transaction, place PlaceID, fn func(*scope) error) error {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	now := s.now()
	run := func(in transaction, fn func(*scope) error) error {
		return in(ctx, place, func(tx Tx) error {
			t := &scope{tx: indexed(tx), now: now}
			if err := t.loadPlace(); err != nil {
				return err
			}
			return fn(t)
		})
	}
	for {
		err := run(in, fn)
		overdue, ok := errors.AsType[catchUp](err)
		if !ok {
			return err
		}
		if err := run(s.store.Update, overdue); err != nil {
			return err
		}
	}
}

// change runs a use case that writes, once for each request and each form.
func change[T any](ctx context.Context, s *Service, actor Actor, fn func(*scope) (T, error)) (result T, err error) {
	form := actor.Form
	if form != "" {
		form += "-form" // a form may be named after the request that opened it
	}
	err = s.transact(ctx, s.store.Update, actor.Place, func(t *scope) (err error) {
		if err := t.refuseIfSeen(actor.Request, ErrReplayed); err != nil {
			return err
		}
		if err := t.refuseIfSeen(form, ErrFormUsed); err != nil {
			return err
		}
		if err := t.loadActor(actor); err != nil {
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
		for _, request := range []RequestID{actor.Request, form} {
			if request != "" {
				t.tx.PutReceipt(request, t.now.Add(receiptLifetime))
			}
		}
		return nil
	})
	return result, err
}

func (t *scope) refuseIfSeen(request RequestID, refusal error) error {
	if request == "" {
		return nil
	}
	seen, err := t.tx.HasReceipt(request)
	if seen {
		return refusal
	}
	return err
}

// look runs a use case that only reads.
func look[T any](ctx context.Context, s *Service, actor Actor, fn func(*scope) (T, error)) (result T, err error) {
	err = s.transact(ctx, s.store.View, actor.Place, func(t *scope) (err error) {
		if !t.place.LastUsed.IsZero() && t.useIsStale() {
			s.looks.note(actor.Place, t.now)
		}
		if err := t.loadActor(actor); err != nil {
			return err
		}
		t.player.Name = actor.Name
		result, err = fn(t)
		return err
	})
	return result, err
}

// inBatches repeats a small write for as long as it reports that there is more to do.
func (s *Service) inBatches(ctx context.Context, place PlaceID, batch func(*scope) (more bool, err error)) (err error) {
	for more := true; more && err == nil; {
		err = s.transact(ctx, s.store.Update, place, func(t *scope) (err error) {
			more, err = batch(t)
			return err
		})
	}
	return err
}

// claim reports whether this is the first time that request is seen.
func (s *Service) claim(ctx context.Context, place PlaceID, request RequestID, lifetime time.Duration) (first bool, err error) {
	if request == "" {
		return true, nil
	}
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	expires := s.now().Add(lifetime)
	err = s.store.Update(ctx, place, func(tx Tx) error {
		seen, err := tx.HasReceipt(request)
		if first = err == nil && !seen; first {
			tx.PutReceipt(request, expires)
		}
		return err
	})
	return first, err
}
