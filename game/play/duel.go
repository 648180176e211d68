package play

import (
	"context"
	"errors"

	"mastermind/game"
)

// Invitation is a duel that waits to be accepted.
type Invitation struct {
	Results
	Existing bool // a rematch had been asked for already, and this is that one
}

// Invite invites opponent to a duel, or anyone if opponent is zero.
func (s *Service) Invite(ctx context.Context, actor Actor, opponent Person, mode game.Mode) (Invitation, error) {
	if opponent.User == actor.User {
		return Invitation{}, ErrOwnDuel
	}
	id, secret := randomPuzzleID(), s.secrets()
	return change(ctx, s, actor, func(t *scope) (Invitation, error) {
		mode, err := t.modeOrDefault(mode)
		if err != nil {
			return Invitation{}, err
		}
		if opponent.User != "" {
			// With a record here, the opponent can be named, and found if they ask to be forgotten.
			player, err := t.tx.Player(opponent.User)
			if err == nil && player.Name != opponent.Name {
				player.Name = opponent.Name
				t.tx.PutPlayer(player)
			} else if err != nil && !isDamaged(err) {
				return Invitation{}, err
			}
		}
		return t.invite(Puzzle{ID: id, Mode: mode, Secret: secret(mode.Rules()), Opponent: opponent.User})
	})
}

// Rematch invites the other player of a closed duel to a new one. While that
// invitation stands, asking again returns it.
func (s *Service) Rematch(ctx context.Context, actor Actor, previous PuzzleID) (Invitation, error) {
	id, secret := randomPuzzleID(), s.secrets()
	return change(ctx, s, actor, func(t *scope) (Invitation, error) {
		old, err := t.puzzle(previous)
		if err != nil {
			return Invitation{}, err
		}
		opponent := old.Opponent
		if actor.User == opponent {
			opponent = old.Creator
		} else if actor.User != old.Creator {
			return Invitation{}, ErrNotInDuel
		}
		if old.Kind != Duel || !old.Closed || opponent.deleted() {
			return Invitation{}, ErrGone
		}
		if existing, err := t.puzzle(old.Rematch); err == nil && !existing.Closed {
			results, err := t.results(existing)
			return Invitation{Results: results, Existing: true}, err
		} else if err != nil && !errors.Is(err, ErrGone) {
			return Invitation{}, err
		}
		old.Rematch = id
		t.putPuzzle(old)
		return t.invite(Puzzle{ID: id, Mode: old.Mode, Secret: secret(old.Mode.Rules()), Opponent: opponent})
	})
}

func (t *scope) invite(puzzle Puzzle) (Invitation, error) {
	puzzle.Kind, puzzle.Creator, puzzle.Invited = Duel, t.player.User, true
	puzzle.Closes = t.now.Add(puzzleLifetime)
	t.putPuzzle(puzzle)
	results, err := t.results(puzzle)
	return Invitation{Results: results}, err
}

func (t *scope) accept(puzzle Puzzle) (Visit, error) {
	user := t.player.User
	switch {
	case puzzle.Closed:
		return Visit{}, ErrDuelLapsed
	case user == puzzle.Creator:
		return Visit{}, ErrOwnDuel
	case puzzle.Opponent != "" && user != puzzle.Opponent:
		return Visit{}, ErrNotInDuel
	}
	puzzle.Opponent, puzzle.Invited = user, false
	puzzle.Closes = t.now.Add(puzzleLifetime)
	puzzle.ping(AcceptedPost, t.now)
	t.putPuzzle(puzzle)
	board, err := t.beginAttempt(puzzle)
	if err != nil {
		return Visit{}, err
	}
	if err := t.parkForCreator(puzzle); err != nil {
		return Visit{}, err
	}
	results, err := t.results(puzzle)
	return Visit{Board: &board, Results: &results, Accepted: true}, err
}

// parkForCreator puts the duel among its creator's open games, since they may
// not hear that it was accepted. Failing that, the invitation's button opens it.
func (t *scope) parkForCreator(puzzle Puzzle) error {
	creator, err := t.tx.Player(puzzle.Creator)
	if isDamaged(err) || creator.openPuzzles() >= MaxOpenPuzzles {
		return nil
	} else if err != nil {
		return err
	}
	t.tx.PutAttempt(attemptOf(t.open(&creator, puzzle.game())))
	t.tx.PutPlayer(creator)
	return nil
}

// closeDuelIfPlayed closes a duel that both players have finished, and returns
// its results. Otherwise it returns nil.
func (t *scope) closeDuelIfPlayed(id PuzzleID) (*Results, error) {
	puzzle, err := t.puzzle(id)
	if err != nil || puzzle.Closed {
		return nil, err
	}
	attempts, err := t.tx.Attempts(id)
	if err != nil || len(attempts) < 2 || attempts[0].Outcome == game.Open || attempts[1].Outcome == game.Open {
		return nil, err
	}
	puzzle.Closes = t.now
	if err := t.close(&puzzle); err != nil {
		return nil, err
	}
	results, err := t.results(puzzle)
	return &results, err
}

// recordDuel adds a closed duel to both head-to-head records. A player who
// never began it lost it.
func (t *scope) recordDuel(puzzle Puzzle) error {
	var attempts [2]Attempt
	for i, user := range []UserID{puzzle.Creator, puzzle.Opponent} {
		attempt, err := t.tx.Attempt(puzzle.ID, user)
		if errors.Is(err, ErrNotFound) || isDamaged(err) {
			attempt = Attempt{Puzzle: puzzle.ID, User: user, Outcome: game.Lost, Ended: puzzle.Closes}
			t.tx.PutAttempt(attempt)
		} else if err != nil {
			return err
		}
		attempts[i] = attempt
	}
	for i, own := range attempts {
		if own.User.deleted() {
			continue
		}
		stats, err := t.tx.Stats(own.User)
		if isDamaged(err) {
			continue // Repair rebuilds it from the rival's side
		} else if err != nil {
			return err
		}
		other, result := attempts[1-i], Duels{Draws: 1}
		if order := compareAttempts(own, other); order < 0 {
			result = Duels{Wins: 1}
		} else if order > 0 {
			result = Duels{Losses: 1}
		}
		stats.addDuels(other.User, result)
		t.tx.PutStats(stats)
	}
	return nil
}
