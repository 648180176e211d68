package play

import (
	"context"
	"errors"
	"slices"

	"mastermind/game"
	"mastermind/game/solver"
)

// dodge is the evil code-maker's answer to one guess in one position. The solver
// may not run inside a transaction, so a move that lacks its answer fails with
// the question, and runs again once that is answered.
type dodge struct {
	rules game.Rules
	turns []game.Turn
	guess game.Code

	witness game.Code
	left    int
}

func (*dodge) Error() string { return "the evil code-maker has yet to answer" }

// move is [change] for a use case that may play a guess in an evil game.
func move[T any](ctx context.Context, s *Service, actor Actor, fn func(*scope) (T, error)) (T, error) {
	var answered dodge
	for {
		result, err := change(ctx, s, actor, func(t *scope) (T, error) {
			t.dodge = answered
			return fn(t)
		})
		asked, ok := errors.AsType[*dodge](err)
		if !ok {
			return result, err
		}
		answered, err = solve(ctx, s.solvers, actor.User, inPlay, func() (answer dodge, err error) {
			answer = *asked
			answer.witness, answer.left, err = solver.Dodge(ctx, asked.rules, asked.turns, asked.guess, s.random())
			return answer, err
		})
		if err != nil {
			return result, err
		}
	}
}

// play is [game.Game.Guess] under any rule. Its caller must run inside [move].
func (t *scope) play(g Game, guess game.Code) (game.Game, error) {
	played, err := g.Guess(guess)
	if hard, ok := errors.AsType[*game.HardError](err); ok {
		return played, g.codeError(&HardRefusal{HardError: hard, Turns: g.Turns()})
	}
	if err != nil || g.Rule != game.Evil {
		return played, err
	}
	if t.dodge.guess != guess || t.dodge.rules != g.Rules() || !slices.Equal(t.dodge.turns, g.Turns()) {
		return g.Game, &dodge{rules: g.Rules(), turns: g.Turns(), guess: guess}
	}
	g.Secret, g.Left = t.dodge.witness, t.dodge.left
	return g.Guess(guess)
}

// EvilWin is a player's best win against the evil code-maker in one mode.
type EvilWin struct {
	Guesses int `json:"guesses"`
	Hints   int `json:"hints,omitempty"`
	Points  int `json:"points"` // which decide what is best
}

// addEvil keeps a win under the evil rule, if it is the best of its mode.
func (s *Stats) addEvil(g Game) {
	best, won := s.Evil[g.Mode]
	if !won || g.Points() > best.Points {
		s.Evil = withEntry(s.Evil, g.Mode, EvilWin{Guesses: len(g.Guesses), Hints: len(g.Hinted), Points: g.Points()})
	}
}

func (g Game) isEvilWin() bool {
	return g.Rule == game.Evil && g.Mode != game.Custom && g.Outcome() == game.Won
}
