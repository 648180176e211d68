package play

import (
	"context"
	"errors"
	"fmt"
)

func dailyID(day int) PuzzleID { return PuzzleID(fmt.Sprint("daily-", day)) }

// Daily opens the actor's attempt at today's code, which its first player draws.
func (s *Service) Daily(ctx context.Context, actor Actor) (Visit, error) {
	secret := s.secrets()
	return change(ctx, s, actor, func(t *scope) (Visit, error) {
		if t.place.Calendar.Day == 0 {
			t.place.Calendar = Calendar{Day: 1, NotBefore: nextMidnight(t.now, t.place.Settings.location())}
			t.tx.PutPlace(t.place)
		}
		day, ends := t.place.Calendar.at(t.now, t.place.Settings.location())
		puzzle, err := t.puzzle(dailyID(day))
		if errors.Is(err, ErrGone) {
			mode := t.place.Settings.withDefaults().DailyMode
			puzzle = Puzzle{ID: dailyID(day), Kind: Daily, Day: day, Mode: mode, Secret: secret(mode)}
			puzzle.closeAt(ends.Add(grace))
			t.tx.PutPuzzle(puzzle)
		} else if err != nil {
			return Visit{}, err
		}
		return t.enter(puzzle)
	})
}

// moveZone changes the time zone, and with it the end of today.
func (t *scope) moveZone(zone Zone) error {
	old := t.place.Settings.location()
	t.place.Settings.Zone = zone
	if t.place.Calendar.Day == 0 {
		return nil
	}
	t.place.Calendar = t.place.Calendar.leaving(old, t.now)
	day, ends := t.place.Calendar.at(t.now, t.place.Settings.location())
	puzzle, err := t.puzzle(dailyID(day))
	if errors.Is(err, ErrGone) {
		return nil
	} else if err != nil {
		return err
	}
	puzzle.closeAt(ends.Add(grace))
	t.tx.PutPuzzle(puzzle)
	return nil
}
