package play

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"mastermind/game"
)

// doubleClick is the time in which a second Share is taken for a slip.
const doubleClick = 5 * time.Second

// Target says which of the actor's games a request is for. The zero value is
// the current game, on whatever turn.
type Target struct {
	Game GameID
	Turn int // the turn about to be played, counted from 1; 0 for any
}

// Board shows a game without changing it.
func (s *Service) Board(ctx context.Context, actor Actor, target Target) (Board, error) {
	return look(ctx, s, actor, func(t *scope) (Board, error) { return t.aim(target, t.board) })
}

// Resume makes an open game the current one.
func (s *Service) Resume(ctx context.Context, actor Actor, id GameID) (Board, error) {
	return change(ctx, s, actor, func(t *scope) (Board, error) {
		return t.aim(Target{Game: id}, func(g Game) (Board, error) { return t.resume(g.ID) })
	})
}

// Guess plays text, read as [game.Rules.ParseGuess] does, as the next turn.
func (s *Service) Guess(ctx context.Context, actor Actor, target Target, text string) (Board, error) {
	return move(ctx, s, actor, func(t *scope) (Board, error) {
		if target.Game == 0 && t.player.Current == 0 {
			return t.guessAfterEnd(text)
		}
		return t.aim(target, func(g Game) (Board, error) { return t.guess(g, text) })
	})
}

// GuessOrStart is [Service.Guess] on the current game, which it first starts if
// the player has none open and the channel has no co-op game.
func (s *Service) GuessOrStart(ctx context.Context, actor Actor, text string) (Board, error) {
	secret := s.secrets()
	return move(ctx, s, actor, func(t *scope) (Board, error) {
		if t.player.Current == 0 && t.noGame().Coop != "" {
			return t.guessAfterEnd(text)
		}
		if len(t.player.Open) == 0 {
			g, err := t.newGame(Choices{}, secret)
			if err != nil {
				return Board{}, err
			}
			if _, err := t.begin(g); err != nil {
				return Board{}, err
			}
		}
		return t.aim(Target{}, func(g Game) (Board, error) { return t.guess(g, text) })
	})
}

// GiveUp ends a game as a loss. A puzzle has no second try, so unless confirmed
// its board comes back Unconfirmed and still open.
func (s *Service) GiveUp(ctx context.Context, actor Actor, target Target, confirmed bool) (Board, error) {
	return change(ctx, s, actor, func(t *scope) (Board, error) {
		return t.aim(target, func(g Game) (Board, error) {
			if kinds[g.Kind].confirm && !confirmed {
				board, err := t.board(g)
				board.Unconfirmed = true
				return board, err
			}
			g.Game = g.GiveUp()
			return t.save(g)
		})
	})
}

// Share returns a finished game for posting, once for a double click.
func (s *Service) Share(ctx context.Context, actor Actor, id GameID) (Board, error) {
	return change(ctx, s, actor, func(t *scope) (Board, error) {
		g, err := t.game(id)
		switch {
		case err != nil:
			return Board{}, err
		case g.Outcome() == game.Open:
			return Board{}, ErrGone
		case t.now.Sub(g.Shared).Abs() < doubleClick:
			return Board{}, ErrAlreadyShared
		}
		g.Shared = t.now
		t.tx.PutGame(g)
		return t.board(g)
	})
}

func (t *scope) game(id GameID) (Game, error) {
	g, err := t.tx.Game(t.player.User, id)
	if errors.Is(err, ErrNotFound) {
		return g, ErrGone
	}
	if err == nil && g.Newer() {
		return Game{}, ErrNewer
	}
	return g, err
}

// aim calls act with the open game that target names. If that game has moved
// on, it returns the board that is true now instead.
func (t *scope) aim(target Target, act func(Game) (Board, error)) (Board, error) {
	id := cmp.Or(target.Game, t.player.Current)
	if id == 0 {
		return Board{}, t.noGame()
	}
	g, err := t.game(id)
	if err != nil {
		return Board{}, err
	}
	open := g.Outcome() == game.Open
	if open && (target.Turn == 0 || target.Turn == len(g.Guesses)+1) {
		return act(g)
	}
	if !open && t.player.Current != 0 {
		if g, err = t.game(t.player.Current); err != nil {
			return Board{}, err
		}
	}
	board, err := t.board(g)
	board.Outdated = true
	return board, err
}

func (t *scope) resume(id GameID) (Board, error) {
	g, err := t.game(id)
	if err != nil {
		return Board{}, err
	}
	previous := t.makeCurrent(id)
	board, err := t.board(g)
	board.Resumed, board.Parked = previous != id, previous != id && previous != 0
	return board, err
}

func (t *scope) makeCurrent(id GameID) (previous GameID) {
	if previous = t.player.Current; previous != id {
		t.player.Current = id
		t.tx.PutPlayer(t.player)
	}
	return previous
}

func (t *scope) guess(g Game, text string) (Board, error) {
	parse := g.Rules().ParseGuess
	if g.Kind == Riddle { // the one answer is not spent on what could never be the code
		parse = g.Rules().ParseSecret
	}
	code, err := parse(text)
	if err != nil {
		return Board{}, g.codeError(err)
	}
	g.Game, err = t.play(g, code)
	if repeat, ok := errors.AsType[*game.RepeatError](err); ok {
		board, err := t.board(g)
		board.Repeated = repeat.Turn
		return board, err
	} else if err != nil {
		return Board{}, err
	}
	previous := t.makeCurrent(g.ID)
	board, err := t.save(g)
	if previous != g.ID && board.Outcome == game.Open {
		board.Resumed, board.Parked = true, previous != 0
	}
	return board, err
}

func (g Game) codeError(cause error) *CodeError {
	return &CodeError{Mode: g.Mode, Rules: g.Rules(), Cause: cause}
}

// noGame names the channel's co-op game only to a player with no puzzle parked. Their
// guess may be meant for that puzzle, and the co-op board would show it to everyone.
func (t *scope) noGame() *NoGameError {
	none := &NoGameError{Parked: t.player.Open}
	if t.player.openPuzzles() == 0 {
		none.Coop = t.place.Coops[t.channel]
	}
	return none
}

// guessAfterEnd shows a game again to a player who resends the guess that ended
// it, since the first reply may have been lost.
func (t *scope) guessAfterEnd(text string) (Board, error) {
	none := t.noGame()
	ids := []GameID{t.player.Finished}
	if none.Coop != "" {
		// A co-op board is public, so the guess must not be the code of a puzzle that others are still playing.
		puzzles, attempts, err := t.tx.PuzzlesOf(t.player.User)
		if err != nil {
			return Board{}, err
		}
		for _, attempt := range attempts {
			if slices.ContainsFunc(puzzles, func(p Puzzle) bool { return p.ID == attempt.Puzzle && !p.Closed }) {
				ids = append(ids, attempt.Game)
			}
		}
	}
	for _, id := range ids {
		g, err := t.game(id)
		if errors.Is(err, ErrGone) || errors.Is(err, ErrNewer) || err == nil && g.Outcome() == game.Open {
			continue
		} else if err != nil {
			return Board{}, err
		}
		board, err := t.board(g)
		if err != nil {
			return Board{}, err
		}
		if code, _ := g.Rules().ParseGuess(text); !g.GaveUp && code == g.Guesses[len(g.Guesses)-1] {
			board.Repeated = len(g.Guesses)
			return board, nil
		}
		if id == t.player.Finished {
			none.PuzzleClosed = g.Kind.hasPuzzle() && g.GaveUp && board.Closes.IsZero()
		}
	}
	return Board{}, none
}

// save stores the actor's game after a move.
func (t *scope) save(g Game) (Board, error) {
	if g.Outcome() == game.Open {
		t.tx.PutGame(g)
		return t.board(g)
	}
	if err := t.finish(&t.player, g); err != nil {
		return Board{}, err
	}
	if g.Kind.hasPuzzle() {
		if err := t.outdatePost(g.Puzzle); err != nil {
			return Board{}, err
		}
	}
	var duel *Results
	if g.Kind == Duel {
		var err error
		if duel, err = t.closeDuelIfPlayed(g.Puzzle); err != nil {
			return Board{}, err
		}
	}
	board, err := t.board(g)
	board.DuelResults = duel
	return board, err
}
