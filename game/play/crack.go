package play

import (
	"context"
	"errors"
	"slices"

	"mastermind/game"
	"mastermind/game/solver"
)

// Crack is a game with the roles reversed: the bot guesses the player's code.
type Crack struct {
	// Version changes with every step, so that a button acts only on the state that it was made for.
	Version GameID      `json:"version"`
	Mode    game.Mode   `json:"mode"`
	Turns   []game.Turn `json:"turns,omitempty"`
	Guess   game.Code   `json:"guess,omitempty"` // awaits its answer; empty once solved or stuck
}

// Solved reports whether the player said that the last guess was the code.
func (c Crack) Solved() bool {
	return len(c.Turns) > 0 && c.Turns[len(c.Turns)-1].Feedback.Hits == c.Mode.Rules().Slots
}

// Mistake is an answer that the player's code does not bear out.
type Mistake struct {
	Turn         int // counted from 1
	Guess        game.Code
	Given, Right game.Feedback
}

// Mistakes returns the wrong answers, given the player's code.
func (c Crack) Mistakes(code game.Code) (mistakes []Mistake) {
	for i, turn := range c.Turns {
		if right := game.Score(code, turn.Guess); right != turn.Feedback {
			mistakes = append(mistakes, Mistake{Turn: i + 1, Guess: turn.Guess, Given: turn.Feedback, Right: right})
		}
	}
	return mistakes
}

// Crack returns the actor's crack as it stands, or [ErrGone].
func (s *Service) Crack(ctx context.Context, actor Actor) (Crack, error) {
	crack, err := look(ctx, s, actor, func(t *scope) (Crack, error) {
		if t.player.Crack.Version == 0 {
			return Crack{}, ErrGone
		}
		return t.player.Crack, t.allowCrack(t.player.Crack.Mode)
	})
	if err != nil {
		return crack, err
	}
	return crack, s.allowCrackElsewhere(ctx, actor, crack.Mode)
}

// StartCrack starts a crack. Unless afresh, it resumes an unsolved one instead
// if that is of the same mode or mode is empty.
func (s *Service) StartCrack(ctx context.Context, actor Actor, mode game.Mode, afresh bool) (Crack, error) {
	crack, err := look(ctx, s, actor, func(t *scope) (crack Crack, err error) {
		crack = t.player.Crack
		if afresh || crack.Version == 0 || crack.Solved() || mode != "" && mode != crack.Mode {
			crack = Crack{Version: crack.Version}
			if crack.Mode, err = t.modeOrDefault(mode); err != nil {
				return crack, err
			}
		}
		return crack, t.allowCrack(crack.Mode)
	})
	if err == nil {
		err = s.allowCrackElsewhere(ctx, actor, crack.Mode)
	}
	if err != nil || crack.Guess != "" || len(crack.Turns) > 0 {
		return crack, err
	}
	return s.guessNext(ctx, actor, crack)
}

// AnswerCrack answers the bot's guess. If version is outdated it changes nothing.
func (s *Service) AnswerCrack(ctx context.Context, actor Actor, version GameID, feedback game.Feedback) (Crack, error) {
	crack, err := s.Crack(ctx, actor)
	possible := feedback.Hits >= 0 && feedback.PseudoHits >= 0 && feedback.Hits+feedback.PseudoHits <= len(crack.Guess)
	if err != nil || crack.Version != version || crack.Guess == "" || !possible {
		return crack, err
	}
	crack.Turns, crack.Guess = append(crack.Turns, game.Turn{Guess: crack.Guess, Feedback: feedback}), ""
	if crack.Solved() {
		return s.saveCrack(ctx, actor, crack)
	}
	return s.guessNext(ctx, actor, crack)
}

// UndoCrack takes back the last answer. If version is outdated it changes nothing.
func (s *Service) UndoCrack(ctx context.Context, actor Actor, version GameID) (Crack, error) {
	crack, err := s.Crack(ctx, actor)
	if err != nil || crack.Version != version || len(crack.Turns) == 0 {
		return crack, err
	}
	last := len(crack.Turns) - 1
	crack.Turns, crack.Guess = crack.Turns[:last], crack.Turns[last].Guess
	return s.saveCrack(ctx, actor, crack)
}

func (s *Service) guessNext(ctx context.Context, actor Actor, crack Crack) (Crack, error) {
	hint, err := s.suggest(ctx, actor.User, crack.Mode.Rules(), crack.Turns)
	if err != nil && !errors.Is(err, solver.ErrNoFit) {
		return Crack{}, err
	}
	crack.Guess = hint.Guess
	return s.saveCrack(ctx, actor, crack)
}

// saveCrack stores next as the successor of its Version, unless that has one already.
func (s *Service) saveCrack(ctx context.Context, actor Actor, next Crack) (Crack, error) {
	return change(ctx, s, actor, func(t *scope) (Crack, error) {
		if err := t.allowCrack(next.Mode); err != nil {
			return Crack{}, err
		}
		if t.player.Crack.Version == next.Version {
			t.player.Crack = next
			t.player.Crack.Version = t.player.nextID(t.now)
			t.tx.PutPlayer(t.player)
		}
		if t.player.Crack.Version == 0 {
			return Crack{}, ErrGone
		}
		return t.player.Crack, nil
	})
}

// allowCrack keeps the crack from serving as a free solver for an open game.
func (t *scope) allowCrack(mode game.Mode) error {
	if !mode.Valid() {
		return ErrNewer
	}
	if slices.ContainsFunc(t.player.Open, func(open OpenGame) bool { return open.Mode == mode }) {
		return &CrackBlockedError{Mode: mode}
	}
	return nil
}

// allowCrackElsewhere keeps it from solving a puzzle that the player has open in another place.
func (s *Service) allowCrackElsewhere(ctx context.Context, actor Actor, mode game.Mode) error {
	places, err := s.store.PlacesOf(ctx, actor.User)
	if err != nil {
		return err
	}
	for _, place := range places {
		if place == actor.Place {
			continue
		}
		err := s.transact(ctx, s.store.View, place, func(t *scope) error {
			player, err := t.settledPlayer(actor.User)
			if err == nil && slices.ContainsFunc(player.Open, func(open OpenGame) bool { return open.Mode == mode && open.Kind.hasPuzzle() }) {
				return &CrackBlockedError{Mode: mode, Elsewhere: true}
			}
			return err
		})
		if err != nil && !isDamaged(err) { // damage there can be repaired only there
			return err
		}
	}
	return nil
}
