package play

import (
	"cmp"
	"context"
	"slices"
	"time"

	"mastermind/game"
)

// Results are what anyone may see of a puzzle.
type Results struct {
	Origin
	Mode              game.Mode
	Creator, Opponent Person
	Invited           bool
	Closes            time.Time
	Closed            bool
	Secret            game.Code // once closed
	NextDaily         time.Time
	Language          Language

	Entries        []Entry // the best [PageSize]: solves by length, then open attempts, then losses
	Own            *Entry
	Tried, Solvers int
	Winner         *Person // of a closed duel; nil for a draw
}

// Entry is a line of a puzzle's table.
type Entry struct {
	Rank    int // shared by equal solves; 0 for the rest
	Player  Person
	Outcome game.Outcome
	Guesses int
	Turns   []game.Turn // in a closed duel
}

// Results returns a puzzle's table as it stands.
func (s *Service) Results(ctx context.Context, actor Actor, id PuzzleID) (Results, error) {
	return look(ctx, s, actor, func(t *scope) (Results, error) {
		puzzle, err := t.puzzle(id)
		if err != nil {
			return Results{}, err
		}
		return t.results(puzzle)
	})
}

// compareAttempts puts the better attempt first, and is 0 for a draw.
func compareAttempts(a, b Attempt) int {
	if a.Outcome == game.Won && b.Outcome == game.Won {
		return len(a.Guesses) - len(b.Guesses)
	}
	return cmp.Or(trueFirst(a.Outcome == game.Won, b.Outcome == game.Won), trueFirst(a.Outcome == game.Open, b.Outcome == game.Open))
}

func (t *scope) results(puzzle Puzzle) (results Results, err error) {
	if puzzle.Invited && puzzle.Closed {
		return results, ErrDuelLapsed
	}
	results = Results{
		Origin: puzzle.origin(), Mode: puzzle.Mode, Invited: puzzle.Invited,
		Closes: puzzle.Closes, Closed: puzzle.Closed, Language: t.place.Settings.Language,
	}
	if puzzle.Closed {
		results.Secret = puzzle.Secret
	}
	if puzzle.Kind == Daily {
		_, results.NextDaily = t.place.Calendar.at(t.now, t.place.Settings.location())
	}
	if results.Creator, err = t.person(puzzle.Creator); err != nil {
		return results, err
	}
	if results.Opponent, err = t.person(puzzle.Opponent); err != nil {
		return results, err
	}
	err = t.fillEntries(&results, puzzle)
	return results, err
}

func (t *scope) fillEntries(results *Results, puzzle Puzzle) error {
	attempts, err := t.tx.Attempts(puzzle.ID)
	if err != nil {
		return err
	}
	slices.SortStableFunc(attempts, func(a, b Attempt) int { return cmp.Or(compareAttempts(a, b), a.Ended.Compare(b.Ended)) })
	results.Tried = len(attempts)
	decided := puzzle.Kind == Duel && puzzle.Closed

	rank := 0
	for i, attempt := range attempts {
		entry := Entry{Outcome: attempt.Outcome, Guesses: len(attempt.Guesses)}
		if attempt.Outcome == game.Won {
			if i == 0 || compareAttempts(attempts[i-1], attempt) != 0 {
				rank = i + 1
			}
			entry.Rank = rank
			results.Solvers++
		}
		own := attempt.User == t.player.User
		if i >= PageSize && !own {
			continue
		}
		if entry.Player, err = t.person(attempt.User); err != nil {
			return err
		}
		if decided {
			entry.Turns = game.Game{Secret: puzzle.Secret, Guesses: attempt.Guesses}.Turns()
		}
		if i < PageSize {
			results.Entries = append(results.Entries, entry)
		}
		if own {
			results.Own = &entry
		}
	}
	if decided && len(attempts) == 2 && compareAttempts(attempts[0], attempts[1]) < 0 {
		results.Winner = &results.Entries[0].Player
	}
	return nil
}
