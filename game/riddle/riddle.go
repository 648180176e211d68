// Package riddle makes riddles: a few clues that exactly one code fits. No clue
// is spare, and [deduce.Explain] solves each riddle without a last resort, so
// there is no luck in it. The package does no I/O.
package riddle

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"mastermind/game"
	"mastermind/game/deduce"
)

// Level says how hard a riddle is.
type Level string

// The levels.
const (
	Easy   Level = "easy"   // one clue at a time is enough
	Medium Level = "medium" // two clues must be taken together at least once
	Hard   Level = "hard"   // two clues must be taken together at least twice
)

type level struct {
	*space
	points   int
	pairs    int // how often two clues must be taken together; 0 means never
	maxClues int
	maxSteps int
}

var levels = map[Level]level{
	Easy:   {space: newSpace(game.Rules{Symbols: game.Digits.Rules().Symbols, Slots: 3, Distinct: true}), points: 100, maxClues: 5, maxSteps: 8},
	Medium: {space: newSpace(game.Classic.Rules()), points: 200, pairs: 1, maxClues: 5, maxSteps: 12},
	Hard:   {space: newSpace(game.Super.Rules()), points: 300, pairs: 2, maxClues: 5, maxSteps: 20},
}

const minClues = 3

// Levels lists every level, easiest first.
func Levels() []Level { return []Level{Easy, Medium, Hard} }

// Valid reports whether l is one of [Levels].
func (l Level) Valid() bool { return slices.Contains(Levels(), l) }

// Rules returns the rules of a riddle of l, which allow one guess. They are the zero Rules if l is not valid.
func (l Level) Rules() game.Rules {
	if !l.Valid() {
		return game.Rules{}
	}
	return levels[l].rules
}

// Points returns what a right answer scores without nudges.
func (l Level) Points() int { return levels[l].points }

// Riddle is a secret and the guesses whose answers give it away.
type Riddle struct {
	Level   Level       `json:"level"`
	Secret  game.Code   `json:"secret"`
	Guesses []game.Code `json:"guesses"`
}

// Clues returns the guesses with their answers.
func (r Riddle) Clues() []game.Turn {
	return game.Game{Secret: r.Secret, Guesses: r.Guesses}.Turns()
}

// Make draws a riddle. It gives the same riddle for the same random numbers, so
// a source that a player could predict gives the secret away.
func Make(ctx context.Context, l Level, random *rand.Rand) (Riddle, error) {
	if !l.Valid() {
		return Riddle{}, fmt.Errorf("there is no riddle level %q", l)
	}
	level := levels[l]
	for ctx.Err() == nil {
		riddle := Riddle{Level: l, Secret: level.randomCode(random)}
		var clues []codeSet
		riddle.Guesses, clues = level.drawClues(riddle.Secret, random)
		if len(clues) < minClues || len(clues) > level.maxClues || !level.needsPairs(clues, level.pairs) {
			continue
		}
		chain, err := deduce.Explain(ctx, level.rules, riddle.Clues())
		if err != nil {
			return Riddle{}, err
		}
		if level.accepts(chain) {
			return riddle, nil
		}
	}
	return Riddle{}, ctx.Err()
}

// accepts reports whether a chain finds the secret, in words, and in steps that suit the level.
func (l level) accepts(chain deduce.Chain) bool {
	unsolved := slices.ContainsFunc(chain.Slots, func(symbols string) bool { return len(symbols) > 1 })
	return !unsolved && len(chain.Steps) <= l.maxSteps && !slices.ContainsFunc(chain.Steps, func(step deduce.Step) bool {
		return step.LastResort() || l.pairs == 0 && len(step.Turns) > 1
	})
}

// drawClues adds random guesses until only the secret fits, and then drops each
// that is spare. It returns the guesses, and the codes that fit each of them.
func (s *space) drawClues(secret game.Code, random *rand.Rand) (guesses []game.Code, clues []codeSet) {
	for left := s.fitting(nil); !left.single(); {
		if guess := s.randomCode(random); guess != secret {
			clue := s.clue(guess, game.Score(secret, guess))
			guesses, clues = append(guesses, guess), append(clues, clue)
			left.keep(clue)
		}
	}
	for i := range slices.Backward(clues) {
		if others := slices.Delete(slices.Clone(clues), i, i+1); s.fitting(others).single() {
			guesses, clues = slices.Delete(guesses, i, i+1), others
		}
	}
	return guesses, clues
}

// randomCode draws a code that could be a secret.
func (s *space) randomCode(random *rand.Rand) game.Code {
	for {
		if code := s.code(random.IntN(s.size)); s.rules.AllowsSecret(code) {
			return code
		}
	}
}
