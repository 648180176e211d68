package play

import (
	"cmp"
	"context"
	"errors"
)

// Recap sums up a closed daily for a server's recap channel.
type Recap struct {
	Place   PlaceID
	Channel ChannelID
	Results Results
	Streak  int // the server's
}

// RecapProblem says why recaps stopped.
type RecapProblem string

// The reasons for which recaps stop until an admin chooses a channel again.
const (
	ChannelGone  RecapProblem = "channel-gone"
	NoPermission RecapProblem = "no-permission"
)

// StopRecaps records that a recap could not be posted, unless the channel has changed since.
func (s *Service) StopRecaps(ctx context.Context, recap Recap, problem RecapProblem) error {
	return s.transact(ctx, s.store.Update, recap.Place, func(t *scope) error {
		t.stopRecaps(recap.Channel, problem)
		return nil
	})
}

func (t *scope) stopRecaps(channel ChannelID, problem RecapProblem) {
	if problem != "" && t.place.Settings.RecapChannel == channel {
		t.place.Settings.RecapProblem = problem
		t.tx.PutPlace(t.place)
	}
}

// recap returns nil if the place wants none, or if a later daily is over too.
func (t *scope) recap(place PlaceID, puzzle Puzzle) (*Recap, error) {
	settings := t.place.Settings
	if settings.RecapChannel == "" || settings.RecapProblem != "" {
		return nil, nil
	}
	for day := t.today() - 1; day > puzzle.Day; day-- {
		if _, err := t.tx.Puzzle(dailyID(day)); !errors.Is(err, ErrNotFound) {
			return nil, err
		}
	}
	results, err := t.results(puzzle)
	results.Language = cmp.Or(settings.Language, settings.ServerLanguage)
	return &Recap{Place: place, Channel: settings.RecapChannel, Results: results, Streak: t.streakAt(puzzle)}, err
}

// streakAt is the server's streak as a daily's post shows it. Once the daily has
// closed, later days are no part of it.
func (t *scope) streakAt(daily Puzzle) int {
	if !daily.Closed {
		return t.place.Streak.On(t.today())
	}
	if t.place.Streak.On(t.today()) == 0 {
		return 0
	}
	return t.place.Streak.upTo(daily.Day)
}
