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
	streak := t.place.Streak.On(max(puzzle.Day+1, t.today()))
	if ahead := t.place.Streak.Solved - puzzle.Day; ahead > 0 { // today's is solved already
		streak = max(0, streak-ahead)
	}
	return &Recap{Place: place, Channel: settings.RecapChannel, Results: results, Streak: streak}, err
}
