package play

import (
	"context"
	"errors"
	"slices"
)

// RemovePlayer takes a player off the place's leaderboards until their next
// game. History and stats stay. The caller checks that the actor is an admin.
func (s *Service) RemovePlayer(ctx context.Context, actor Actor, user UserID) (Person, error) {
	return change(ctx, s, actor, func(t *scope) (Person, error) {
		player := &t.player
		if user != actor.User {
			other, err := t.settledPlayer(user)
			if err != nil {
				return Person{}, err
			}
			player = &other
		}
		standings, err := t.tx.Standings(user)
		if err != nil {
			return Person{}, err
		}
		if !slices.ContainsFunc(standings, func(s Standing) bool { return !t.isPast(s.Table) }) {
			return Person{}, ErrNotRanked
		}
		player.RemovedAfter, player.Removed = player.Recorded, later(player.Removed, t.now)
		for _, standing := range standings {
			player.Removed = later(player.Removed, standing.Reached)
		}
		t.tx.PutPlayer(*player)
		t.tx.DeleteStandings(user)
		return Person{User: user, Name: player.Name}, nil
	})
}

// ResetLeaderboard empties one category's leaderboards. History and stats stay.
// The caller checks that the actor is an admin.
func (s *Service) ResetLeaderboard(ctx context.Context, actor Actor, category Category) error {
	if !category.Valid() {
		return ErrUnknownMode
	}
	_, err := change(ctx, s, actor, func(t *scope) (season int, err error) {
		// If yesterday's daily is overdue, it closes now, so that its losses fall in the old season.
		if _, err := t.puzzle(dailyID(t.today() - 1)); err != nil && !errors.Is(err, ErrGone) && !errors.Is(err, ErrNewer) {
			return 0, err
		}
		season = t.place.Seasons[category] + 1
		t.place.Seasons = withEntry(t.place.Seasons, category, season)
		t.place.Resets = withEntry(t.place.Resets, category, t.now)
		t.tx.PutPlace(t.place)
		if t.hasIndexes() {
			return season, nil
		}
		// A store from before seasons may not keep them, so it loses the tables at once.
		tables, err := t.tx.Tables()
		for _, table := range tables {
			if table.Category == category {
				t.tx.DeleteTable(table)
			}
		}
		return season, err
	})
	return err
}

// counts reports whether a finished game came after every reset and removal that concerns it.
// A game of data format 1 has no number, so for that the times decide.
func (g Game) counts(category Category, place Place, player Player) bool {
	switch {
	case g.Season != place.Seasons[category]:
		return false
	case g.Number > 0:
		return g.Number > player.RemovedAfter
	default:
		return g.Ended.After(player.Removed) && g.Ended.After(place.Resets[category])
	}
}

// withEntry sets a key in a map that may be nil.
func withEntry[K comparable, V any](m map[K]V, key K, value V) map[K]V {
	if m == nil {
		m = map[K]V{}
	}
	m[key] = value
	return m
}
