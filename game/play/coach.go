package play

import (
	"cmp"
	"context"

	"mastermind/game"
	"mastermind/game/deduce"
	"mastermind/game/solver"
)

// Advice is a hint with the board that it is for. If the board is Outdated,
// there is no hint and nothing was charged.
type Advice struct {
	Hint    solver.Hint
	Board   Board
	Charged bool // false when the turn's hint had been paid for
}

// Hint suggests a guess in a solo game, and charges for it once a turn.
func (s *Service) Hint(ctx context.Context, actor Actor, target Target) (Advice, error) {
	board, err := s.Board(ctx, actor, target)
	if err != nil || board.Outdated {
		return Advice{Board: board}, err
	}
	if !board.Allows.Hints {
		return Advice{}, ErrNoHints
	}
	hint, err := s.suggest(ctx, actor.User, board.Rules, board.Turns)
	if err != nil {
		return Advice{}, err
	}
	return change(ctx, s, actor, func(t *scope) (advice Advice, err error) {
		advice.Board, err = t.aim(Target{Game: board.ID, Turn: len(board.Turns) + 1}, func(g Game) (Board, error) {
			paid := len(g.Hinted)
			g.Game = g.TakeHint()
			advice.Hint, advice.Charged = hint, len(g.Hinted) > paid
			return t.save(g)
		})
		return advice, err
	})
}

func (s *Service) suggest(ctx context.Context, user UserID, rules game.Rules, turns []game.Turn) (solver.Hint, error) {
	return solve(ctx, s.solvers, user, inPlay, func() (solver.Hint, error) { return solver.Suggest(ctx, rules, turns) })
}

// Review is the solver's report on a finished game.
type Review struct {
	Board  Board
	Report solver.Report
	Chain  deduce.Chain // of a riddle, in place of the report
}

// Review reviews one of the actor's finished games: the latest if id is 0.
func (s *Service) Review(ctx context.Context, actor Actor, id GameID) (Review, error) {
	board, err := look(ctx, s, actor, func(t *scope) (Board, error) {
		if cmp.Or(id, t.player.Finished) == 0 {
			return Board{}, ErrNothingToReview
		}
		g, err := t.game(cmp.Or(id, t.player.Finished))
		if err != nil {
			return Board{}, err
		}
		return t.board(g)
	})
	if err != nil {
		return Review{}, err
	}
	return s.review(ctx, actor, board)
}

func (s *Service) review(ctx context.Context, actor Actor, board Board) (Review, error) {
	switch {
	case board.Outcome == game.Open:
		return Review{}, ErrNothingToReview
	case board.Secret == "":
		return Review{}, &SealedError{Until: board.Closes}
	case board.Kind == Riddle:
		chain, err := s.explain(ctx, actor, board, afterPlay)
		return Review{Board: board, Chain: chain}, err
	}
	answer := func(guess game.Code) game.Feedback { return game.Score(board.Secret, guess) }
	report, err := solve(ctx, s.solvers, actor.User, afterPlay, func() (solver.Report, error) {
		return solver.Review(ctx, board.Rules, board.Turns, answer)
	})
	return Review{Board: board, Report: report}, err
}
