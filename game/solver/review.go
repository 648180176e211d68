package solver

import (
	"context"

	"mastermind/game"
)

// TurnReview judges one turn.
type TurnReview struct {
	Turn          game.Turn
	Before, After int       // codes that fit
	Best          game.Code // the hint there, or the player's guess if it was as good

	// Skill is 99 for a guess as good as the best, and 0 for one that tells
	// nothing. Luck is the share of possible secrets that would have left more
	// codes, with ties as a half, from 0 to 99. It is 0 in an evil game.
	Skill, Luck int

	Conflict *Conflict // nil if the guess could have been the code
}

// Report is the review of a game.
type Report struct {
	Turns      []TurnReview
	Estimated  bool  // the best guesses, and so the skill, come from sampling
	Start      int   // codes before the first turn
	SolverLeft []int // codes that fit after each guess when hints alone play; ends with 1, the win
}

// Review judges the turns of a finished game, on one goroutine. Answer scores
// a guess against that game's secret, and is used only for SolverLeft.
//
// Under [game.Hard], guesses are compared only with codes that fit. Under
// [game.Evil], the solver plays against an evil code-maker, and answer may be nil.
func Review(ctx context.Context, rules game.Rules, turns []game.Turn, answer func(game.Code) game.Feedback) (Report, error) {
	start, err := startPosition(rules)
	if err != nil {
		return Report{}, err
	}
	report := Report{Estimated: start.everyGuess == nil, Start: start.fitting.size()}
	var possible [][maxSlots]symbolSet
	p, hints := start, hintCache{}
	for _, turn := range turns {
		next, err := p.play(turn)
		if err != nil {
			return Report{}, err
		}
		hint, err := hints.at(ctx, p)
		if err != nil {
			return Report{}, err
		}
		best, skill, err := p.judge(ctx, hint, p.encode(turn.Guess))
		if err != nil {
			return Report{}, err
		}
		report.Turns = append(report.Turns, TurnReview{
			Turn:     turn,
			Before:   p.fitting.size(),
			After:    next.fitting.size(),
			Best:     p.decode(best),
			Skill:    skill,
			Luck:     p.luck(turn),
			Conflict: p.findConflict(turn.Guess, possible),
		})
		p, possible = next, append(possible, next.fitting.symbolsBySlot())
	}
	if report.SolverLeft, err = hints.follow(ctx, start, answer); err != nil {
		return Report{}, err
	}
	return report, nil
}

// hintCache holds the hints of one review, since the player and the solver
// share at least their first position.
type hintCache map[string]advice

func (c hintCache) at(ctx context.Context, p position) (hint advice, err error) {
	key := bookKey(p.turns)
	hint, ok := c[key]
	if !ok {
		if hint, err = p.advise(ctx); err == nil {
			c[key] = hint
		}
	}
	return hint, err
}

// follow plays hints until one wins, and returns the codes left after each.
func (c hintCache) follow(ctx context.Context, p position, answer func(game.Code) game.Feedback) (left []int, err error) {
	for {
		hint, err := c.at(ctx, p)
		if err != nil {
			return nil, err
		}
		guess := p.decode(hint.guess)
		var feedback game.Feedback
		if p.evil() {
			feedback = feedbackOf(p.evilAnswers(hint.guess)[0])
		} else {
			feedback = answer(guess)
		}
		if p, err = p.play(game.Turn{Guess: guess, Feedback: feedback}); err != nil {
			return nil, err
		}
		if left = append(left, p.fitting.size()); feedback.Hits == p.slots {
			return left, nil
		}
	}
}
