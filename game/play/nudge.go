package play

import (
	"context"

	"mastermind/game"
	"mastermind/game/deduce"
)

// Nudge is a little reasoning, with the board that it is for. If the board is
// Outdated, there is none and nothing was charged.
type Nudge struct {
	// Chain has the steps that the latest turn made possible. In a riddle it has
	// every step that was given so far, the newest last.
	Chain deduce.Chain
	Board Board
	Cost  int // 0 if it had been paid for, or if nothing new follows
}

// Nudge shows what follows from the turns of a solo game, and charges for that
// once a turn. In a riddle it gives the next step. There, step may number the one
// that is asked for, so that a double click pays once.
func (s *Service) Nudge(ctx context.Context, actor Actor, target Target, step int) (Nudge, error) {
	board, err := s.Board(ctx, actor, Target{Game: target.Game})
	switch {
	case err != nil || board.Outdated:
		return Nudge{Board: board}, err
	case !board.Allows.Nudges:
		return Nudge{}, ErrNoNudges
	case board.Kind == Riddle:
		return s.nextStep(ctx, actor, board, step)
	case target.Turn != 0 && target.Turn != len(board.Turns)+1:
		board.Outdated = true
		return Nudge{Board: board}, nil
	}
	chain, err := solve(ctx, s.solvers, actor.User, inPlay, func() (deduce.Chain, error) {
		return deduce.Nudge(ctx, board.Rules, board.Turns)
	})
	if err != nil {
		return Nudge{}, err
	}
	if len(chain.Steps) == 0 || board.NudgePaid {
		return Nudge{Chain: chain, Board: board}, nil
	}
	return s.payForNudge(ctx, actor, board, chain, func(g *Game) { g.Game = g.TakeNudge() })
}

// nextStep gives a riddle's steps so far, and one more unless the step that is wanted is among them.
func (s *Service) nextStep(ctx context.Context, actor Actor, board Board, wanted int) (Nudge, error) {
	chain, err := s.explain(ctx, actor, board, inPlay)
	if err != nil {
		return Nudge{}, err
	}
	given := board.Nudges
	if wanted == 0 || wanted > given {
		given++
	}
	if chain.Steps = chain.Steps[:min(given, len(chain.Steps))]; len(chain.Steps) > 0 {
		chain.Slots = chain.Steps[len(chain.Steps)-1].Slots
	}
	return s.payForNudge(ctx, actor, board, chain, func(g *Game) { g.Riddle.Nudges = max(g.Riddle.Nudges, len(chain.Steps)) })
}

func (s *Service) payForNudge(ctx context.Context, actor Actor, board Board, chain deduce.Chain, charge func(*Game)) (Nudge, error) {
	return change(ctx, s, actor, func(t *scope) (nudge Nudge, err error) {
		nudge.Board, err = t.aim(Target{Game: board.ID, Turn: len(board.Turns) + 1}, func(g Game) (Board, error) {
			before := g.score()
			charge(&g)
			nudge.Chain, nudge.Cost = chain, before-g.score()
			return t.save(g)
		})
		return nudge, err
	})
}

// explain returns the chain that solves a riddle.
func (s *Service) explain(ctx context.Context, actor Actor, board Board, urgency urgency) (deduce.Chain, error) {
	return solve(ctx, s.solvers, actor.User, urgency, func() (deduce.Chain, error) {
		return deduce.Explain(ctx, board.Rules, board.Clues.Turns)
	})
}

// nudgeCost is what the next nudge would take off the points.
func (g Game) nudgeCost() int {
	if g.Kind != Riddle {
		return game.NudgeCost
	}
	return min(g.score(), g.Riddle.Level.Points()/riddleNudges)
}
