package play

import (
	"context"
	"errors"
	"sync"
	"time"
)

// usePrecision is how stale [Place.LastUsed] may be, which spares a write on most moves.
const usePrecision = time.Hour

// useIsStale is also true of a time in the future, which a wrong clock wrote.
func (t *scope) useIsStale() bool { return t.now.Sub(t.place.LastUsed).Abs() >= usePrecision }

func (t *scope) markUsed(actor Actor) {
	t.place.DM, t.place.LastUsed = actor.DM, t.now
	t.tx.PutPlace(t.place)
}

// looks remembers where players have only looked. Looking keeps a server's data
// from being pruned, but must not wait for the writer, so scheduled work stores it.
type looks struct {
	mu     sync.Mutex
	latest map[PlaceID]time.Time
}

func (l *looks) note(place PlaceID, at time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.latest = withEntry(l.latest, place, at)
}

func (l *looks) take() (latest map[PlaceID]time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	latest, l.latest = l.latest, nil
	return latest
}

func (s *Service) storeLooks(ctx context.Context) (err error) {
	for place, at := range s.looks.take() {
		err = errors.Join(err, s.transact(ctx, s.store.Update, place, func(t *scope) error {
			if !t.place.LastUsed.IsZero() && t.useIsStale() {
				t.place.LastUsed = at
				t.tx.PutPlace(t.place)
			}
			return nil
		}))
	}
	return err
}
