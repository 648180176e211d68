package play

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// deleteBatch is how many attempts or standings one transaction deletes.
const deleteBatch = 500

// Tend closes the puzzles whose time is up, records their unfinished attempts as
// lost, and deletes old results and receipts. Recaps become due, for
// [Service.DuePosts]. Any number of replicas may call it at once.
func (s *Service) Tend(ctx context.Context) error { return s.CloseDue(ctx, nil) }

// CloseDue is [Service.Tend] for a caller that posts recaps itself. It hands each
// one to post after recording it, so that none is posted twice, or tried again.
func (s *Service) CloseDue(ctx context.Context, post func(Recap)) error {
	failures := []error{s.storeLooks(ctx)}
	// Each round gives every due puzzle one batch, so a large one holds up no other.
	unfinished := map[PuzzleKey]bool{}
	for again := true; again; {
		again = false
		keys, err := s.store.DuePuzzles(ctx, s.now())
		if err != nil {
			return err
		}
		for _, key := range keys {
			more, seen := unfinished[key]
			var err error
			if !seen {
				more, err = s.needsTending(ctx, key)
			}
			if more && err == nil {
				more, err = s.tend(ctx, key, post)
			}
			if ctx.Err() != nil {
				return ctx.Err()
			}
			if err != nil && !errors.Is(err, ErrNewer) && !errors.Is(err, ErrGone) {
				failures = append(failures, fmt.Errorf("puzzle %s of place %s: %w", key.Puzzle, key.Place, err))
			}
			unfinished[key] = more && err == nil
			again = again || unfinished[key]
		}
	}
	return errors.Join(append(failures, s.store.DeleteReceipts(ctx, s.now()))...)
}

// needsTending only reads, because most due puzzles wait for nothing but a post.
func (s *Service) needsTending(ctx context.Context, key PuzzleKey) (needed bool, err error) {
	err = s.transact(ctx, s.store.View, key.Place, func(t *scope) error {
		puzzle, err := t.puzzle(key.Puzzle)
		needed = puzzle.Closed && (!puzzle.Settled || !t.now.Before(puzzle.expires()))
		return err
	})
	return needed, err
}

// tend does one batch of a puzzle's work, and reports whether there is more.
func (s *Service) tend(ctx context.Context, key PuzzleKey, post func(Recap)) (more bool, err error) {
	var recap *Recap
	err = s.transact(ctx, s.store.Update, key.Place, func(t *scope) error {
		more, recap = false, nil
		puzzle, err := t.puzzle(key.Puzzle)
		switch {
		case err != nil || !puzzle.Closed:
			return err
		case !puzzle.Settled:
			if more, err = t.settle(puzzle, settleBatch); more || err != nil {
				return err
			}
			puzzle.Settled, more = true, !t.now.Before(puzzle.expires())
			if puzzle.Kind == Daily && !more {
				recap, err = t.recap(key.Place, puzzle)
			}
			if recap != nil && post == nil {
				puzzle.owe(RecapPost, t.now)
			}
			t.putPuzzle(puzzle)
		case !t.now.Before(puzzle.expires()):
			t.vacate(puzzle.Coop.Channel, puzzle.ID)
			more, err = t.trimPuzzle(puzzle.ID)
		}
		return err
	})
	if err == nil && recap != nil && post != nil {
		post(*recap)
	}
	return more, err
}

// nextDue is when scheduled work must next look at the puzzle.
func (p Puzzle) nextDue() time.Time {
	due := p.Closes
	if p.Settled {
		due = p.expires()
	}
	for _, errand := range p.Errands {
		if errand.NotBefore.Before(due) {
			due = errand.NotBefore
		}
	}
	return due
}

func (t *scope) putPuzzle(puzzle Puzzle) {
	puzzle.Due = puzzle.nextDue()
	t.tx.PutPuzzle(puzzle)
}
