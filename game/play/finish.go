package play

import (
	"time"

	"mastermind/game"
)

// finish records a game that is over, however it ended: history, stats,
// standings and the puzzle's table. It writes nothing if it fails.
func (t *scope) finish(player *Player, g Game, ended time.Time) error {
	g.Ended = ended
	if _, ranked := g.category(); ranked {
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

	player.Open, player.Finished = without(player.Open, g.ID), g.ID
	if player.Current == g.ID {
		player.Current = 0 // a parked game resumes only when asked
	}
	t.tx.PutPlayer(*player)
	t.tx.PutGame(g)
	return nil
}
