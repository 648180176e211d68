package play

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// CloseDue closes the puzzles whose time is up and prunes old results and
// receipts. It hands each recap to post after recording it, so that none is
// posted twice. Any number of replicas may call it at once.
func (s *Service) CloseDue(ctx context.Context, post func(Recap)) error {
	keys, err := s.store.DuePuzzles(ctx, s.now())
	if err != nil {
		return err
	}
	var failures []error
	for _, key := range keys {
		var recap *Recap
		err := s.transact(ctx, s.store.Update, key.Place, func(t *scope) (err error) {
			recap, err = t.tend(key)
			return err
		})
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("puzzle %s of place %s: %w", key.Puzzle, key.Place, err))
		} else if recap != nil {
			post(*recap)
		}
	}
	return errors.Join(append(failures, s.store.DeleteReceipts(ctx, s.now()))...)
}

func (t *scope) tend(key PuzzleKey) (recap *Recap, err error) {
	puzzle, err := t.puzzle(key.Puzzle)
	if errors.Is(err, ErrGone) || err == nil && puzzle.Due.After(t.now) {
		return nil, nil // another replica was first
	} else if err != nil {
		return nil, err
	}
	expires := puzzle.Closes.Add(resultsLifetime)
	if !t.now.Before(expires) {
		t.tx.DeletePuzzle(puzzle.ID)
		return nil, nil
	}
	puzzle.Due = expires
	t.tx.PutPuzzle(puzzle)
	return t.recap(key.Place, puzzle)
}

// Retention says when a server's data is deleted.
type Retention struct {
	// Servers lists every server that the bot is in.
	Servers func(context.Context) ([]PlaceID, error)
	// After is how long a server must be both off that list and unused. Zero keeps all.
	After time.Duration
}

// Prune deletes past periods' standings, deserted DM channels and abandoned
// servers. It does so once a day, however often and by whichever replica it is
// called. If the listing fails, no server is deleted that day.
func (s *Service) Prune(ctx context.Context, retention Retention) error {
	const day = 24 * time.Hour
	if first, err := s.claim(ctx, "", RequestID("prune-"+s.now().Format(time.DateOnly)), 2*day); err != nil || !first {
		return err
	}
	var failures []error
	var listed map[PlaceID]bool
	if retention.After > 0 {
		servers, err := retention.Servers(ctx)
		if err != nil {
			failures = append(failures, fmt.Errorf("list servers: %w", err))
		} else {
			listed = make(map[PlaceID]bool, len(servers))
			for _, server := range servers {
				listed[server] = true
			}
		}
	}
	places, err := s.store.Places(ctx)
	if err != nil {
		return err
	}
	for _, place := range places {
		err := s.transact(ctx, s.store.Update, place, func(t *scope) error {
			if listed != nil && !t.place.DM && t.abandoned(listed[place], retention.After) {
				t.tx.DeletePlace()
				return nil
			}
			live := t.liveTables()
			return errors.Join(t.deleteTables(func(table Table) bool { return !live[table] }), t.deleteIfDeserted())
		})
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("place %s: %w", place, err))
		}
	}
	return errors.Join(failures...)
}

// abandoned notes whether the server is listed, and reports whether its time is up.
func (t *scope) abandoned(listed bool, after time.Duration) bool {
	if listed != t.place.Unlisted.IsZero() {
		t.place.Unlisted = t.now
		if listed {
			t.place.Unlisted = time.Time{}
		}
		t.tx.PutPlace(t.place)
	}
	return !listed && t.now.Sub(later(t.place.Unlisted, t.place.LastUsed.Add(usePrecision))) >= after
}

// liveTables returns the tables that can still be shown, with a day's margin either way.
func (t *scope) liveTables() map[Table]bool {
	live := map[Table]bool{}
	today := t.today()
	for offset := -1; offset <= 1; offset++ {
		live[streakTable(today+offset)], live[streakTable(today+offset+1)] = true, true
		for _, category := range Categories() {
			for _, period := range []Period{AllTime, Month, Week} {
				live[tableAt(category, period, t.now.AddDate(0, 0, offset))] = true
			}
		}
	}
	return live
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
