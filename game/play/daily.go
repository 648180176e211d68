package play

import (
	"context"
	"errors"
	"fmt"

	"mastermind/game"
)

func dailyID(day int) PuzzleID { return PuzzleID(fmt.Sprint("daily-", day)) }

// Daily opens the actor's attempt at today's code, which its first player draws.
func (s *Service) Daily(ctx context.Context, actor Actor) (Visit, error) {
	if visit, err := s.revisit(ctx, actor, func(t *scope) PuzzleID { return dailyID(t.today()) }); err != nil || visit.Results != nil {
		return visit, err
	}
	secret := s.secrets()
	return change(ctx, s, actor, func(t *scope) (Visit, error) {
		puzzle, err := t.todaysDaily(secret)
		if err != nil {
			return Visit{}, err
		}
		t.announce(&puzzle, actor)
		return t.enter(puzzle)
	})
}

// todaysDaily returns today's puzzle, open, and draws it if there is none yet.
func (t *scope) todaysDaily(secret func(game.Rules) game.Code) (Puzzle, error) {
	if t.place.Calendar.Day == 0 {
		t.place.Calendar = Calendar{Day: 1, NotBefore: nextMidnight(t.now, t.place.Settings.location())}
		t.tx.PutPlace(t.place)
	}
	day, ends := t.place.Calendar.at(t.now, t.place.Settings.location())
	puzzle, err := t.puzzle(dailyID(day))
	switch {
	case errors.Is(err, ErrGone):
		mode := t.place.Settings.withDefaults().DailyMode
		if !mode.Valid() {
			return puzzle, ErrNewer
		}
		puzzle = Puzzle{ID: dailyID(day), Kind: Daily, Day: day, Mode: mode, Secret: secret(mode.Rules())}
	case err != nil:
		return puzzle, err
	case puzzle.Closed && !puzzle.Settled:
		// Its code has been shown, so the games that were open must be lost before it opens again.
		return puzzle, catchUp(func(t *scope) error { return t.settleEarly(puzzle.ID) })
	case puzzle.Closed:
		// A clock that was ahead closed it early and showed its code, so it opens again with another.
		puzzle.Closed, puzzle.Settled, puzzle.Errands, puzzle.Secret = false, false, nil, secret(puzzle.Mode.Rules())
	case puzzle.Closes.Equal(ends.Add(grace)):
		return puzzle, nil
	}
	puzzle.Closes = ends.Add(grace)
	puzzle.outdate(t.now)
	t.putPuzzle(puzzle)
	return puzzle, nil
}

// settleEarly settles one batch of a daily that a wrong clock closed.
func (t *scope) settleEarly(id PuzzleID) error {
	puzzle, err := t.storedPuzzle(id)
	if err != nil || !puzzle.Closed {
		return err
	}
	more, err := t.settle(puzzle, settleBatch)
	puzzle.Settled = !more
	t.putPuzzle(puzzle)
	return err
}

// refuseSecondDaily catches a player whose attempt at a day is gone, as it is once a
// clock that was a month ahead has had the day's results deleted.
func (t *scope) refuseSecondDaily(day int) error {
	stats, err := t.tx.Stats(t.player.User)
	if streak := stats.Streak.runAt(day); streak.Solved == day || streak.Failed == day {
		return ErrNoSecondAttempt
	}
	return err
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
	if errors.Is(err, ErrGone) || errors.Is(err, ErrNewer) {
		return nil
	} else if err != nil {
		return err
	}
	puzzle.Closes = ends.Add(grace)
	puzzle.outdate(t.now)
	t.putPuzzle(puzzle)
	return nil
}
