package play

import (
	"errors"

	"mastermind/game"
)

// closeOverdue closes a puzzle if its time is up and nobody has done so yet.
func (t *scope) closeOverdue(id PuzzleID) error {
	puzzle, err := t.tx.Puzzle(id)
	if errors.Is(err, ErrNotFound) || err == nil && !t.overdue(puzzle) {
		return nil
	} else if err != nil {
		return err
	}
	return t.close(&puzzle)
}

// close ends a puzzle as of its closing time. Unfinished attempts are lost.
func (t *scope) close(puzzle *Puzzle) error {
	puzzle.Closed, puzzle.BarKey, puzzle.Barred = true, "", nil
	if puzzle.Kind != Daily { // a daily stays due, for its recap
		puzzle.Due = puzzle.Closes.Add(resultsLifetime)
	}
	if puzzle.Invited {
		// It lapses unrecorded: only enough stays for its button to say so.
		puzzle.Creator, puzzle.Opponent = "", ""
		t.tx.PutPuzzle(*puzzle)
		return nil
	}
	t.tx.PutPuzzle(*puzzle)

	attempts, err := t.tx.Attempts(puzzle.ID)
	if err != nil {
		return err
	}
	for _, attempt := range attempts {
		if attempt.Outcome == game.Open {
			if err := t.forfeit(*puzzle, attempt); err != nil {
				return err
			}
		}
	}
	if puzzle.Kind == Duel {
		return t.recordDuel(*puzzle)
	}
	return nil
}

func (t *scope) forfeit(puzzle Puzzle, attempt Attempt) error {
	player, playerErr := t.tx.Player(attempt.User)
	g, gameErr := t.tx.Game(attempt.User, attempt.Game)
	err := errors.Join(playerErr, gameErr)
	if err == nil {
		g.Game = g.GiveUp()
		err = t.finish(&player, g, puzzle.Closes)
	}
	if isDamaged(err) || errors.Is(err, ErrNotFound) {
		// The puzzle closes for the others all the same; Repair ends this player's game.
		attempt.Outcome, attempt.Ended = game.Lost, puzzle.Closes
		t.tx.PutAttempt(attempt)
		return nil
	}
	return err
}
