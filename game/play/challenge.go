package play

import (
	"context"

	"mastermind/game"
)

// Challenge sets a puzzle for everyone else, with the code that text spells.
func (s *Service) Challenge(ctx context.Context, actor Actor, mode game.Mode, text string) (Results, error) {
	id := randomPuzzleID()
	return change(ctx, s, actor, func(t *scope) (Results, error) {
		mode, err := t.modeOrDefault(mode)
		if err != nil {
			return Results{}, err
		}
		secret, err := mode.ParseSecret(text)
		if err != nil {
			return Results{}, &CodeError{Mode: mode, Rules: mode.Rules(), Cause: err}
		}
		puzzle := Puzzle{ID: id, Kind: Challenge, Mode: mode, Secret: secret, Creator: actor.User}
		puzzle.Closes = t.now.Add(puzzleLifetime)
		t.putPuzzle(puzzle)
		return t.results(puzzle)
	})
}
