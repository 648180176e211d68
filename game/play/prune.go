package play

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"
)

const (
	day = 24 * time.Hour
	// playersBatch is how many players of an abandoned server one transaction deletes.
	playersBatch = 20
	// terminalPlace is where games at the keyboard are kept. It is on no list of servers.
	terminalPlace PlaceID = "terminal"
)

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
	if err := s.storeLooks(ctx); err != nil {
		return err
	}
	if first, err := s.claim(ctx, "", RequestID("prune-"+s.now().Format(time.DateOnly)), 2*day); err != nil || !first {
		return err
	}
	listed, err := retention.listed(ctx)
	failures := []error{err}
	places, err := s.store.Places(ctx)
	if err != nil {
		return err
	}
	for _, place := range places {
		var err error
		if listed != nil {
			err = s.deleteIfAbandoned(ctx, place, listed[place], retention.After)
		}
		if err = errors.Join(err, s.sweep(ctx, place)); ctx.Err() != nil {
			return ctx.Err()
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("place %s: %w", place, err))
		}
	}
	return errors.Join(failures...)
}

// listed returns the places to keep however long they go unused, or nil to keep all.
func (r Retention) listed(ctx context.Context) (map[PlaceID]bool, error) {
	if r.After <= 0 {
		return nil, nil
	}
	servers, err := r.Servers(ctx)
	if err != nil {
		return nil, fmt.Errorf("list servers: %w", err)
	}
	listed := map[PlaceID]bool{terminalPlace: true}
	for _, server := range servers {
		listed[server] = true
	}
	return listed, nil
}

// sweep deletes a place's past tables, or the place if it is a deserted DM channel.
func (s *Service) sweep(ctx context.Context, place PlaceID) error {
	var tables []Table
	var dm, sweptAhead bool
	err := s.transact(ctx, s.store.View, place, func(t *scope) (err error) {
		dm, sweptAhead = t.place.DM, t.place.Swept.Sub(t.now) > usePrecision
		tables, err = t.tx.Tables()
		tables = slices.DeleteFunc(tables, func(table Table) bool { return !t.isPast(table) })
		return err
	})
	if err == nil && sweptAhead {
		// A clock that was ahead took today's tables for past ones. History brings them back.
		err = s.repairPlace(ctx, place)
	}
	if err != nil || len(tables) == 0 && !dm && !sweptAhead {
		return err
	}
	err = s.transact(ctx, s.store.Update, place, func(t *scope) error {
		if len(tables) > 0 || sweptAhead {
			t.place.Swept = t.now
			t.tx.PutPlace(t.place)
		}
		return t.deleteIfDeserted()
	})
	for _, table := range tables {
		if err == nil {
			err = s.inBatches(ctx, place, func(t *scope) (bool, error) { return t.tx.TrimTable(table, deleteBatch) })
		}
	}
	return err
}

// deleteIfAbandoned notes whether a server is listed, and deletes it if its time is up.
// The place's own record goes last, so a deletion that was cut short goes on the next day.
func (s *Service) deleteIfAbandoned(ctx context.Context, place PlaceID, listed bool, after time.Duration) error {
	abandoned := func(t *scope) bool {
		return !t.place.DM && !listed && t.now.Sub(later(t.place.Unlisted, t.place.LastUsed.Add(usePrecision))) >= after
	}
	var users []UserID
	var puzzles []Puzzle
	var doomed bool
	err := s.transact(ctx, s.store.View, place, func(t *scope) error {
		if !t.place.DM && (listed != t.place.Unlisted.IsZero() || t.place.Unlisted.Sub(t.now) > usePrecision) {
			return catchUp(func(t *scope) error { return t.noteListing(listed) })
		}
		if doomed = abandoned(t); !doomed {
			return nil
		}
		var usersErr, puzzlesErr error
		users, usersErr = t.tx.Players()
		puzzles, puzzlesErr = t.tx.Puzzles()
		_, err := damagedKeys(errors.Join(usersErr, puzzlesErr)) // damaged records go with the place
		return err
	})

	// step deletes a part of the place, unless someone has come back to it.
	step := func(batch func(*scope) (more bool, err error)) {
		if err == nil && doomed {
			err = s.inBatches(ctx, place, func(t *scope) (bool, error) {
				if doomed = abandoned(t); !doomed {
					return false, nil
				}
				return batch(t)
			})
		}
	}
	for batch := range slices.Chunk(users, playersBatch) {
		step(func(t *scope) (bool, error) {
			for _, user := range batch {
				t.tx.DeletePlayer(user)
			}
			return false, nil
		})
	}
	for _, puzzle := range puzzles {
		step(func(t *scope) (bool, error) { return t.trimPuzzle(puzzle.ID) })
	}
	step(func(t *scope) (bool, error) {
		t.tx.DeletePlace()
		return false, nil
	})
	return err
}

func (t *scope) noteListing(listed bool) error {
	if t.place.Unlisted = t.now; listed {
		t.place.Unlisted = time.Time{}
	}
	t.tx.PutPlace(t.place)
	return nil
}

// trimPuzzle deletes a batch of a puzzle's attempts, and with the last batch the puzzle.
func (t *scope) trimPuzzle(id PuzzleID) (more bool, err error) {
	if more, err = t.tx.TrimAttempts(id, deleteBatch); !more {
		t.tx.DeletePuzzle(id)
	}
	return more, err
}
