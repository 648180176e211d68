package play

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
)

// recount works out a player's stats, less their rivals, and standings from their games.
func recount(place Place, player Player, games []Game) (Stats, map[Table]Standing) {
	stats, standings := Stats{User: player.User}, map[Table]Standing{}
	read := func(table Table) (Standing, error) {
		standing := standings[table]
		standing.Table, standing.User = table, player.User
		return standing, nil
	}
	byEnd := func(a, b Game) int {
		return cmp.Or(cmp.Compare(a.Number, b.Number), a.Ended.Compare(b.Ended), cmp.Compare(a.ID, b.ID))
	}
	for _, g := range slices.SortedFunc(slices.Values(games), byEnd) {
		if g.Ended.IsZero() || g.Newer() {
			continue
		}
		stats.add(g)
		changed, _ := credit(place, player, g, read) // read can't fail
		for _, standing := range changed {
			standings[standing.Table] = standing
		}
	}
	return stats, standings
}

func openGames(games []Game) (open []OpenGame) {
	for _, g := range games {
		if g.Ended.IsZero() {
			open = append(open, g.pointer())
		}
	}
	return open
}

// Verify reads every record, and checks that each player's open games, stats
// and standings equal a recount of their history. It returns all faults, joined.
func (s *Service) Verify(ctx context.Context) error {
	places, err := s.store.Places(ctx)
	if err != nil {
		return err
	}
	var faults []error
	for _, place := range places {
		err := s.store.View(ctx, place, func(tx Tx) error { return (&scope{tx: indexed(tx), now: s.now()}).verify() })
		if err != nil {
			faults = append(faults, fmt.Errorf("place %s: %w", place, err))
		}
	}
	return errors.Join(faults...)
}

func (t *scope) verify() error {
	if err := t.loadPlace(); err != nil {
		return err
	}
	users, usersErr := t.tx.Players()
	puzzles, puzzlesErr := t.tx.Puzzles()
	faults := []error{usersErr, puzzlesErr}
	for _, puzzle := range puzzles {
		_, err := t.tx.Attempts(puzzle.ID)
		faults = append(faults, err)
	}
	live := t.liveTables()
	for _, user := range users {
		if err := t.verifyPlayer(user, live); err != nil {
			faults = append(faults, fmt.Errorf("player %s: %w", user, err))
		}
	}
	return errors.Join(faults...)
}

func (t *scope) verifyPlayer(user UserID, live map[Table]bool) error {
	player, playerErr := t.tx.Player(user)
	games, gamesErr := t.tx.Games(user)
	stats, statsErr := t.tx.Stats(user)
	standings, standingsErr := t.tx.Standings(user)
	if err := errors.Join(playerErr, gamesErr, statsErr, standingsErr); err != nil {
		return err
	}
	if !slices.Equal(player.Open, openGames(games)) {
		return &DamagedError{Record: "the list of open games, which differs from the games"}
	}
	if slices.ContainsFunc(games, Game.Newer) {
		return nil // only the release that wrote them can count them
	}
	wantStats, want := recount(t.place, player, games)
	stats.Streak, wantStats.Streak = stats.Streak.checkable(), wantStats.Streak.checkable()
	if stats.Rivals = nil; !reflect.DeepEqual(stats, wantStats) {
		return &DamagedError{Record: "the stats, which differ from a recount"}
	}
	got := map[Table]Standing{}
	for _, standing := range standings {
		got[standing.Table] = standing
	}
	for table := range live {
		stored, counted := got[table], want[table]
		if stored.Streak, counted.Streak = stored.Streak.checkable(), counted.Streak.checkable(); stored != counted {
			return &DamagedError{Record: fmt.Sprintf("the standing in %s %s, which differs from a recount", table.Category, table.Span)}
		}
	}
	return nil
}

// checkable leaves out the prior run, which data format 1 did not keep.
func (s Streak) checkable() Streak { return s.withPrior(0, 0) }
