package play

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"mastermind/game"
)

// Repair gets a player past a [*DamagedError]. It deletes what can't be read and
// rebuilds the rest from the games that remain. On sound data it changes nothing.
func (s *Service) Repair(ctx context.Context, actor Actor) error {
	// The search reads much of the place, so it is done before the writer is taken.
	var found findings
	err := s.store.View(ctx, actor.Place, func(tx Tx) (err error) {
		found, err = examine(indexed(tx), actor.User)
		return err
	})
	if err != nil {
		return err
	}
	return s.mend(ctx, actor, found)
}

// findings are what a search for one player's damage turned up.
type findings struct {
	damaged []RecordKey
	rivals  map[UserID]Duels // from the other side's records, if the player's stats are damaged
}

func examine(tx IndexedTx, user UserID) (found findings, err error) {
	if found.damaged, err = findDamage(tx, user); err != nil {
		return found, err
	}
	if _, err := tx.Stats(user); isDamaged(err) {
		found.rivals, err = mirrorRivals(tx, user)
		return found, err
	}
	return found, nil
}

func (s *Service) mend(ctx context.Context, actor Actor, found findings) error {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	now := s.now()
	return s.store.Update(ctx, actor.Place, func(tx Tx) (err error) {
		t := &scope{tx: indexed(tx), now: now}
		var affected []UserID
		if t.hasIndexes() {
			affected = dropDamage(t.tx, actor.User, found.damaged)
		} else if affected, err = tx.DeleteDamaged(actor.User); err != nil {
			return err
		}
		if err := t.rebuild(actor, len(affected) > 0, found.rivals); err != nil {
			return err
		}
		for _, other := range affected {
			if other == actor.User || other.deleted() {
				continue
			}
			// Damage of the other player's own waits for their own repair.
			if err := t.rebuild(Actor{User: other}, true, nil); err != nil && !isDamaged(err) {
				return err
			}
		}
		return nil
	})
}

// RepairAll is [Service.Repair] for every player of each place that [Service.Verify] faults.
func (s *Service) RepairAll(ctx context.Context) error {
	places, err := s.store.Places(ctx)
	for i := 0; i < len(places) && err == nil; i++ {
		err = s.repairPlace(ctx, places[i])
	}
	return err
}

func (s *Service) repairPlace(ctx context.Context, place PlaceID) error {
	var users []UserID
	var search bool
	err := s.store.View(ctx, place, func(tx Tx) (err error) {
		t := &scope{tx: indexed(tx), now: s.now()}
		if fault := t.verify(); fault != nil {
			keys, _ := damagedKeys(fault)
			// A recount that differs names no record, and needs no search for one.
			search = !t.hasIndexes() || slices.ContainsFunc(keys, func(key RecordKey) bool { return key.Kind != "" })
			users, err = tx.Players()
		}
		return err
	})
	for i := 0; i < len(users) && err == nil; i++ {
		if actor := (Actor{Place: place, User: users[i]}); search {
			err = s.Repair(ctx, actor)
		} else {
			err = s.mend(ctx, actor, findings{})
		}
	}
	return err
}

// rebuild works a player's records out anew, if they lost one or a recount differs.
func (t *scope) rebuild(actor Actor, lostRecord bool, rivals map[UserID]Duels) (err error) {
	if err := t.loadPlace(); err != nil {
		return err
	}
	if t.player, err = t.tx.Player(actor.User); err != nil {
		return err
	}
	if lostRecord || t.verifyPlayer(actor.User, t.liveTables()) != nil {
		t.player.Name = cmp.Or(t.player.Name, actor.Name)
		if err := errors.Join(t.rebuildPlace(actor), t.rebuildPlayer(rivals)); err != nil {
			return err
		}
	}
	for channel, id := range t.place.Coops {
		if _, err := t.tx.Puzzle(id); errors.Is(err, ErrNotFound) {
			t.vacate(channel, id)
		}
	}
	return t.endOrphans()
}

// rebuildPlace carries on the day's number and the seasons, if the place's record was lost.
func (t *scope) rebuildPlace(actor Actor) error {
	if !t.place.LastUsed.IsZero() {
		return nil
	}
	puzzles, err := t.tx.Puzzles()
	for _, puzzle := range puzzles {
		if puzzle.Day > t.place.Calendar.Day {
			t.place.Calendar = Calendar{Day: puzzle.Day, NotBefore: puzzle.Closes.Add(-grace)}
		}
	}
	tables, tablesErr := t.tx.Tables()
	for _, table := range tables {
		_, mark, _ := strings.Cut(table.Span, seasonMark)
		if season, _ := strconv.Atoi(mark); season > t.place.Seasons[table.Category] {
			t.place.Seasons = withEntry(t.place.Seasons, table.Category, season)
		}
	}
	t.markUsed(actor)
	return errors.Join(err, tablesErr)
}

func (t *scope) rebuildPlayer(rivals map[UserID]Duels) error {
	user := t.player.User
	games, gamesErr := t.tx.Games(user)
	old, statsErr := t.tx.Stats(user)
	oldStandings, standingsErr := t.tx.Standings(user)
	if err := errors.Join(gamesErr, statsErr, standingsErr); err != nil {
		return err
	}

	t.player.Open, t.player.Finished = openGames(games), 0
	if !t.player.hasOpen(t.player.Current) {
		t.player.Current = 0
	}
	var lastEnd time.Time
	for _, g := range games {
		t.player.Newest, t.player.Recorded = max(t.player.Newest, g.ID), max(t.player.Recorded, g.Number)
		if g.Ended.After(lastEnd) {
			t.player.Finished, lastEnd = g.ID, g.Ended
		}
	}
	t.tx.PutPlayer(t.player)

	stats, standings := recount(t.place, t.player, games)
	if stats.Rivals = old.Rivals; old.Rivals == nil {
		stats.Rivals = rivals
	}
	for category, tally := range old.Tallies {
		if !category.Valid() { // of a newer release
			stats.Tallies = withEntry(stats.Tallies, category, tally)
		}
	}
	for _, standing := range oldStandings {
		if standing.Newer() {
			standings[standing.Table] = standing
		}
	}
	t.tx.PutStats(stats)
	t.tx.DeleteStandings(user)
	for _, standing := range standings {
		if !t.isPast(standing.Table) {
			t.tx.PutStanding(standing)
		}
	}
	return t.rebuildAttempts(games)
}

// mirrorRivals reads a player's head-to-head records from the other side's.
func mirrorRivals(tx Tx, user UserID) (rivals map[UserID]Duels, err error) {
	others, err := tx.Players()
	for _, other := range others {
		stats, err := tx.Stats(other)
		if err != nil && !isDamaged(err) {
			return nil, err
		}
		if duels, ok := stats.Rivals[user]; ok {
			rivals = withEntry(rivals, other, duels.reversed())
		}
	}
	return rivals, err
}

// rebuildAttempts makes the player's attempts agree with their games. An open
// attempt whose game was lost counts as a loss, not as a second try.
func (t *scope) rebuildAttempts(games []Game) error {
	_, attempts, err := t.tx.PuzzlesOf(t.player.User)
	for _, attempt := range attempts {
		if attempt.Outcome == game.Open && !slices.ContainsFunc(games, func(g Game) bool { return g.Puzzle == attempt.Puzzle }) {
			attempt.Outcome, attempt.Ended = game.Lost, t.now
			t.tx.PutAttempt(attempt)
		}
	}
	for _, g := range games {
		expired := !g.Ended.IsZero() && t.now.Sub(g.Ended) > 2*resultsLifetime
		if g.Puzzle == "" || g.Newer() || expired {
			continue
		}
		if _, err := t.tx.Puzzle(g.Puzzle); err == nil {
			t.tx.PutAttempt(attemptOf(g))
		} else if !errors.Is(err, ErrNotFound) {
			return err
		}
	}
	return err
}

// endOrphans ends open games whose puzzle was lost, or closed without them.
func (t *scope) endOrphans() error {
	for _, open := range t.player.Open {
		if open.Puzzle == "" {
			continue
		}
		puzzle, err := t.storedPuzzle(open.Puzzle)
		gone := errors.Is(err, ErrGone)
		if errors.Is(err, ErrNewer) || err == nil && !puzzle.Closed {
			continue
		} else if err != nil && !gone {
			return err
		}
		g, err := t.game(open.ID)
		if errors.Is(err, ErrNewer) {
			continue
		} else if err != nil {
			return err
		}
		if gone {
			g.Game = g.GiveUp()
			err = t.finish(&t.player, g)
			t.tx.DeletePuzzle(open.Puzzle) // finishing wrote an attempt, which must not outlive its puzzle
		} else {
			err = t.record(&t.player, g.lostAtClose(puzzle))
		}
		if err != nil {
			return err
		}
	}
	return nil
}
