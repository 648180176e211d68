package play

import (
	"errors"
	"math"
	"time"

	"mastermind/game"
)

// settleBatch is how many unfinished attempts one transaction records as lost.
const settleBatch = 125

// closeOverdue closes a puzzle if its time is up and nobody has done so yet.
func (t *scope) closeOverdue(id PuzzleID) error {
	puzzle, err := t.storedPuzzle(id)
	if errors.Is(err, ErrGone) || err == nil && !t.overdue(puzzle) {
		return nil
	} else if err != nil {
		return err
	}
	return t.close(&puzzle)
}

// close ends a puzzle as of its closing time. From then on its unfinished
// attempts count as lost. There may be very many, so they are settled later: in
// batches by [Service.Tend], or one at a time as their players come back.
func (t *scope) close(puzzle *Puzzle) error {
	puzzle.Closed, puzzle.BarKey, puzzle.Barred = true, "", nil
	puzzle.Season = t.place.Seasons[DailyCategory]
	if puzzle.outdate(t.now); puzzle.Kind == Duel && !puzzle.Invited {
		puzzle.ping(DecidedPost, t.now)
	}
	if puzzle.Invited {
		// It lapses unrecorded: only enough stays for its button to say so.
		puzzle.Creator, puzzle.Opponent, puzzle.Settled = "", "", true
		t.putPuzzle(*puzzle)
		return nil
	}
	t.putPuzzle(*puzzle)

	// A duel has only two attempts, and a store without indexes gains nothing from batches.
	if puzzle.Kind == Duel || !t.hasIndexes() {
		if _, err := t.settle(*puzzle, math.MaxInt32); err != nil {
			return err
		}
	}
	if puzzle.Kind == Duel {
		return t.recordDuel(*puzzle)
	}
	return nil
}

// settle records up to limit unfinished attempts at a closed puzzle as lost, and
// reports whether more may be left.
func (t *scope) settle(puzzle Puzzle, limit int) (more bool, err error) {
	attempts, err := t.tx.RankedAttempts(puzzle.ID, game.Open, 0, limit)
	if err != nil {
		return false, err
	}
	t.tx.Preload(usersOf(attempts))
	for _, attempt := range attempts {
		err := t.forfeit(puzzle, attempt.User, attempt.Game)
		if isDamaged(err) || errors.Is(err, ErrNewer) {
			// The puzzle closes for the others all the same; Repair ends this player's game.
			attempt.Outcome, attempt.Ended = game.Lost, puzzle.Closes
			t.tx.PutAttempt(attempt)
		} else if err != nil {
			return false, err
		}
	}
	return len(attempts) == limit, nil
}

// forfeit ends a player's game at a closed puzzle as a loss.
func (t *scope) forfeit(puzzle Puzzle, user UserID, id GameID) error {
	player, playerErr := t.tx.Player(user)
	g, gameErr := t.tx.Game(user, id)
	switch err := errors.Join(playerErr, gameErr); {
	case errors.Is(err, ErrNotFound) || err == nil && !g.Ended.IsZero():
		return &DamagedError{Record: "an open attempt at " + string(puzzle.ID) + ", whose game is not open"}
	case err != nil:
		return err
	case g.Newer():
		return ErrNewer
	}
	return t.record(&player, g.lostAtClose(puzzle))
}

// lostAtClose returns g as lost at the moment when its puzzle closed, however much later that is recorded.
func (g Game) lostAtClose(puzzle Puzzle) Game {
	g.Game, g.Ended, g.Season = g.GiveUp(), puzzle.Closes, puzzle.Season
	return g
}

// settledPlayer reads a player whose games at closed puzzles have all been
// recorded, so that their stats are exact whenever [Service.Tend] last ran.
func (t *scope) settledPlayer(user UserID) (Player, error) {
	player, err := t.tx.Player(user)
	if err != nil {
		return player, err
	}
	for _, open := range player.Open {
		if open.Puzzle == "" {
			continue
		}
		switch puzzle, err := t.puzzle(open.Puzzle); {
		case errors.Is(err, ErrNewer):
		case errors.Is(err, ErrGone):
			return player, &DamagedError{Record: "an open attempt at " + string(open.Puzzle) + ", which is gone"}
		case err != nil:
			return player, err
		case puzzle.Closed:
			return player, catchUp(func(t *scope) error { return t.settleOwn(puzzle, user, open) })
		}
	}
	return player, nil
}

// settleOwn forfeits one open game, unless a batch has done so in the meantime.
func (t *scope) settleOwn(puzzle Puzzle, user UserID, open OpenGame) error {
	player, err := t.tx.Player(user)
	if err != nil || !player.hasOpen(open.ID) {
		return err
	}
	return t.forfeit(puzzle, user, open.ID)
}

func (t *scope) overdue(puzzle Puzzle) bool { return !puzzle.Closed && !t.now.Before(puzzle.Closes) }

// expires is when a closed puzzle's results are deleted.
func (p Puzzle) expires() time.Time { return p.Closes.Add(resultsLifetime) }

func usersOf(attempts []Attempt) []UserID {
	users := make([]UserID, len(attempts))
	for i, attempt := range attempts {
		users[i] = attempt.User
	}
	return users
}
