package solver

import (
	"context"
	"math"

	"mastermind/game"
)

const topScore = 99

// TurnReview judges one turn.
type TurnReview struct {
	Turn          game.Turn
	Before, After int       // codes that fit
	Best          game.Code // the hint there, or the player's guess if it was as good

	// Skill is 99 for a guess as good as the best, and 0 for one that tells
	// nothing. Luck is the share of possible secrets that would have left more
	// codes, with ties as a half, from 0 to 99.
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
func Review(ctx context.Context, rules game.Rules, turns []game.Turn, answer func(game.Code) game.Feedback) (Report, error) {
	start, err := startPosition(rules)
	if err != nil {
		return Report{}, err
	}
	report := Report{Estimated: start.guesses == nil, Start: start.fitting.size()}
	var possible [][maxSlots]symbolSet
	p := start
	for _, turn := range turns {
		next, err := p.play(turn)
		if err != nil {
			return Report{}, err
		}
		best, skill, err := p.judge(ctx, p.encode(turn.Guess))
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
	if report.SolverLeft, err = start.followHints(ctx, answer); err != nil {
		return Report{}, err
	}
	return report, nil
}

// judge returns the best guess and the skill of the one played.
func (p position) judge(ctx context.Context, guess code) (best code, skill int, err error) {
	advice, err := p.advise(ctx)
	if err != nil || advice.guess == guess {
		return guess, topScore, err
	}
	e := newEstimator(p.shape, p.turnsLeft())
	hinted, played := p.split(advice.guess), p.split(guess)
	wasted := parts{0: int32(p.fitting.size())}
	bestCost, cost, worstCost := e.rate(&hinted), e.rate(&played), e.rate(&wasted)
	if cost <= bestCost {
		return guess, topScore, nil
	}
	return advice.guess, int(topScore * (worstCost - cost) / (worstCost - bestCost)), nil
}

// luck ranks the answer among those that the guess could have had. A win
// leaves no code to find.
func (p position) luck(turn game.Turn) int {
	sizes := p.split(p.encode(turn.Guess))
	left := sizes
	left[p.win()] = 0
	got := left[answerOf(turn.Feedback.Hits, turn.Feedback.Hits+turn.Feedback.PseudoHits)]
	unluckier := 0.0
	for a, size := range sizes {
		if left[a] > got {
			unluckier += float64(size)
		} else if left[a] == got {
			unluckier += float64(size) / 2
		}
	}
	return int(math.Round(topScore * unluckier / float64(p.fitting.size())))
}

// followHints plays hints until one wins, and returns the codes left after each.
func (p position) followHints(ctx context.Context, answer func(game.Code) game.Feedback) (left []int, err error) {
	for {
		advice, err := p.advise(ctx)
		if err != nil {
			return nil, err
		}
		guess := p.decode(advice.guess)
		feedback := answer(guess)
		if p, err = p.play(game.Turn{Guess: guess, Feedback: feedback}); err != nil {
			return nil, err
		}
		if left = append(left, p.fitting.size()); feedback.Hits == p.slots {
			return left, nil
		}
	}
}
