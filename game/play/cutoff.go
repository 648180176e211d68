package play

import (
	"context"
	"math"
	"time"
)

// A cut-off is never earlier than the last game that it takes off a leaderboard,
// even if another replica's clock is ahead. So the standings always equal a
// recount of the games after it.

// RemovePlayer takes a player off the place's leaderboards until their next
// game. History and stats stay. The caller checks that the actor is an admin.
func (s *Service) RemovePlayer(ctx context.Context, actor Actor, user UserID) (Person, error) {
	return change(ctx, s, actor, func(t *scope) (Person, error) {
		standings, err := t.tx.Standings(user)
		if err != nil {
			return Person{}, err
		}
		if len(standings) == 0 {
			return Person{}, ErrNotRanked
		}
		player := &t.player
		if user != actor.User {
			other, err := t.tx.Player(user)
			if err != nil {
				return Person{}, err
			}
			player = &other
		}
		player.Removed = later(player.Removed, t.now)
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
	_, err := change(ctx, s, actor, func(t *scope) (cutoff time.Time, err error) {
		overall := tableAt(category, AllTime, t.now)
		ranking, err := t.tx.Ranking(RankingQuery{Table: overall, Order: ByWins, Limit: math.MaxInt32})
		if err != nil {
			return cutoff, err
		}
		cutoff = later(t.place.Resets[category], t.now)
		for _, user := range ranking.Users {
			standing, err := t.tx.Standing(overall, user)
			if err != nil && !isDamaged(err) {
				return cutoff, err
			}
			cutoff = later(cutoff, standing.Reached)
		}
		if t.place.Resets == nil {
			t.place.Resets = map[Category]time.Time{}
		}
		t.place.Resets[category] = cutoff
		t.tx.PutPlace(t.place)
		return cutoff, t.deleteTables(func(table Table) bool { return table.Category == category })
	})
	return err
}

func (t *scope) deleteTables(doomed func(Table) bool) error {
	tables, err := t.tx.Tables()
	for _, table := range tables {
		if doomed(table) {
			t.tx.DeleteTable(table)
		}
	}
	return err
}
