package play

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"mastermind/game"
)

// Repair gets a player past a [*DamagedError]. It deletes what can't be read and
// rebuilds the rest from the games that remain. On sound data it changes nothing.
func (s *Service) Repair(ctx context.Context, actor Actor) error {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	now := s.now()
	return s.store.Update(ctx, actor.Place, func(tx Tx) error { return (&scope{tx: tx, now: now}).repair(actor, false) })
}

// RepairAll is [Service.Repair] for every player of each place that [Service.Verify] faults.
func (s *Service) RepairAll(ctx context.Context) error {
	places, err := s.store.Places(ctx)
	if err != nil {
		return err
	}
	for _, place := range places {
		var users []UserID
		err := s.store.View(ctx, place, func(tx Tx) (err error) {
			if (&scope{tx: tx, now: s.now()}).verify() != nil {
				users, err = tx.Players()
			}
			return err
		})
		for i := 0; i < len(users) && err == nil; i++ {
			err = s.Repair(ctx, Actor{Place: place, User: users[i]})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (t *scope) repair(actor Actor, lostAttempt bool) error {
	affected, err := t.tx.DeleteDamaged(actor.User)
	if err != nil {
		return err
	}
	if t.place, err = t.tx.Place(); err != nil {
		return err
	}
	if t.player, err = t.tx.Player(actor.User); err != nil {
		return err
	}
	if len(affected) > 0 || lostAttempt || t.verifyPlayer(actor.User, t.liveTables()) != nil {
		t.player.Name = cmp.Or(t.player.Name, actor.Name)
		if err := errors.Join(t.rebuildPlace(actor), t.rebuildPlayer()); err != nil {
			return err
		}
	}
	err = t.endOrphans()
	for _, other := range affected {
		if err == nil && other != actor.User && !other.deleted() {
			err = t.repair(Actor{User: other}, true)
		}
	}
	return err
}

// rebuildPlace carries the day's number on from the latest daily, if the place's record was lost.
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
	t.markUsed(actor)
	return err
}

func (t *scope) rebuildPlayer() error {
	user := t.player.User
	games, gamesErr := t.tx.Games(user)
	old, statsErr := t.tx.Stats(user)
	if err := errors.Join(gamesErr, statsErr); err != nil {
		return err
	}

	t.player.Open, t.player.Finished = openGames(games), 0
	if !slices.ContainsFunc(t.player.Open, func(open OpenGame) bool { return open.ID == t.player.Current }) {
		t.player.Current = 0
	}
	var lastEnd time.Time
	for _, g := range games {
		t.player.Newest = max(t.player.Newest, g.ID)
		if g.Ended.After(lastEnd) {
			t.player.Finished, lastEnd = g.ID, g.Ended
		}
	}
	t.tx.PutPlayer(t.player)

	stats, standings := recount(t.place, t.player, games)
	if stats.Rivals = old.Rivals; old.Rivals == nil {
		if err := t.mirrorRivals(&stats); err != nil {
			return err
		}
	}
	t.tx.PutStats(stats)
	t.tx.DeleteStandings(user)
	for _, standing := range standings {
		t.tx.PutStanding(standing)
	}
	return t.rebuildAttempts(games)
}

// mirrorRivals restores head-to-head records from the other side's.
func (t *scope) mirrorRivals(stats *Stats) error {
	users, err := t.tx.Players()
	for _, user := range users {
		other, err := t.tx.Stats(user)
		if err != nil && !isDamaged(err) {
			return err
		}
		if duels, ok := other.Rivals[stats.User]; ok {
			stats.addDuels(user, duels.reversed())
		}
	}
	return err
}

// rebuildAttempts makes the player's attempts agree with their games. An open
// attempt whose game was lost counts as a loss, not as a second try.
func (t *scope) rebuildAttempts(games []Game) error {
	puzzles, err := t.tx.Puzzles()
	for _, puzzle := range puzzles {
		attempt, err := t.tx.Attempt(puzzle.ID, t.player.User)
		if err != nil && !errors.Is(err, ErrNotFound) {
			return err
		}
		if i := slices.IndexFunc(games, func(g Game) bool { return g.Puzzle == puzzle.ID }); i >= 0 {
			t.tx.PutAttempt(attemptOf(games[i]))
		} else if attempt.Outcome == game.Open {
			attempt.Outcome, attempt.Ended = game.Lost, t.now
			t.tx.PutAttempt(attempt)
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
		puzzle, err := t.tx.Puzzle(open.Puzzle)
		if err != nil && !errors.Is(err, ErrNotFound) {
			return err
		}
		if err == nil && !puzzle.Closed {
			continue
		}
		g, err := t.game(open.ID)
		if err != nil {
			return err
		}
		g.Game = g.GiveUp()
		if err := t.finish(&t.player, g, t.now); err != nil {
			return err
		}
		if puzzle.ID == "" {
			t.tx.DeletePuzzle(open.Puzzle) // takes the attempt just written
		}
	}
	return nil
}
