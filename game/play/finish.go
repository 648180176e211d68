package play

import "mastermind/game"

// finish records a game that has just ended, however it ended.
func (t *scope) finish(player *Player, g Game) error {
	category, _ := g.category()
	g.Ended, g.Season = t.now, t.place.Seasons[category]
	return t.record(player, g)
}

// record writes all that a finished game changes: history, stats, standings and
// the puzzle's table. It writes nothing if it fails.
func (t *scope) record(player *Player, g Game) error {
	g.Number = player.Recorded + 1
	if _, ranked := g.category(); ranked || g.isEvilWin() {
		stats, err := t.tx.Stats(g.User)
		if err != nil {
			return err
		}
		read := func(table Table) (Standing, error) { return t.tx.Standing(table, g.User) }
		standings, err := credit(t.place, *player, g, read)
		if err != nil {
			return err
		}
		stats.add(g)
		t.tx.PutStats(stats)
		for _, standing := range standings {
			t.tx.PutStanding(standing)
		}
	}
	if g.Puzzle != "" {
		t.tx.PutAttempt(attemptOf(g))
	}
	if g.Kind == Daily && g.Outcome() == game.Won {
		t.place.Streak = t.place.Streak.after(g.Day, true)
		t.tx.PutPlace(t.place)
	}

	player.Open, player.Finished, player.Recorded = without(player.Open, g.ID), g.ID, g.Number
	if player.Current == g.ID {
		player.Current = 0 // a parked game resumes only when asked
	}
	t.tx.PutPlayer(*player)
	t.tx.PutGame(g)
	return nil
}
