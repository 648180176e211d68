package play

import (
	"context"
	"errors"
	"slices"

	"mastermind/game"
	"mastermind/game/riddle"
	"mastermind/game/solver"
)

const (
	// riddlePar is what an easy riddle scores.
	riddlePar = 100
	// riddleNudges is how many nudges use up a riddle's points.
	riddleNudges = 4
)

// riddleState is what a stored game of the kind [Riddle] has beside its secret and its one guess.
type riddleState struct {
	Level  riddle.Level `json:"level,omitempty"`
	Clues  []game.Code  `json:"clues,omitempty"`
	Nudges int          `json:"nudges,omitempty"`
	// Borrowed says that someone shared it, so it counts nowhere.
	Borrowed bool `json:"borrowed,omitempty"`
}

// Clues are all that a player is shown of a riddle.
type Clues struct {
	Level riddle.Level
	Turns []game.Turn
}

// Riddle opens a new riddle as the actor's current game. While they have one
// open, it returns that one instead. An empty level is the easiest.
func (s *Service) Riddle(ctx context.Context, actor Actor, level riddle.Level) (Board, error) {
	if level == "" {
		level = riddle.Easy
	}
	return s.openRiddle(ctx, actor, level, false, func() (riddle.Riddle, error) { return riddle.Make(ctx, level, s.random()) })
}

// TryRiddle is [Service.Riddle] for clues that someone has shared. It fails with
// [ErrGone] unless exactly one code fits them.
func (s *Service) TryRiddle(ctx context.Context, actor Actor, clues Clues) (Board, error) {
	return s.openRiddle(ctx, actor, clues.Level, true, func() (made riddle.Riddle, err error) {
		rules := clues.Level.Rules()
		for _, turn := range clues.Turns {
			if !rules.AllowsGuess(turn.Guess) {
				return made, ErrGone
			}
			made.Guesses = append(made.Guesses, turn.Guess)
		}
		count, codes, err := solver.Fitting(ctx, rules, clues.Turns, 1)
		if errors.Is(err, solver.ErrNoFit) || err == nil && count != 1 {
			return made, ErrGone
		} else if err != nil {
			return made, err
		}
		made.Secret = codes[0]
		return made, nil
	})
}

func (s *Service) openRiddle(ctx context.Context, actor Actor, level riddle.Level, borrowed bool, draw func() (riddle.Riddle, error)) (Board, error) {
	if !level.Valid() {
		return Board{}, ErrUnknownMode
	}
	made, err := solve(ctx, s.solvers, actor.User, inPlay, draw)
	if err != nil {
		return Board{}, err
	}
	return change(ctx, s, actor, func(t *scope) (Board, error) {
		if i := slices.IndexFunc(t.player.Open, func(open OpenGame) bool { return open.Kind == Riddle }); i >= 0 {
			board, err := t.resume(t.player.Open[i].ID)
			board.AlreadyOpen = true
			return board, err
		}
		return t.begin(Game{
			Game:   game.Game{Mode: game.Custom, Size: level.Rules(), Secret: made.Secret},
			Origin: Origin{Kind: Riddle},
			Riddle: riddleState{Level: level, Clues: made.Guesses, Borrowed: borrowed},
		})
	})
}

// clues returns the zero Clues for a game that is no riddle.
func (g Game) clues() Clues {
	if g.Kind != Riddle {
		return Clues{}
	}
	return Clues{Level: g.Riddle.Level, Turns: game.Game{Secret: g.Secret, Guesses: g.Riddle.Clues}.Turns()}
}

// score is [game.Game.Points] for a game of any kind.
func (g Game) score() int {
	if g.Kind != Riddle || g.Outcome() == game.Lost {
		return g.Points()
	}
	return g.Riddle.Level.Points() * max(0, riddleNudges-g.Riddle.Nudges) / riddleNudges
}

func riddleBoard(g Game) Category {
	if g.Riddle.Borrowed {
		return ""
	}
	return RiddleCategory
}
