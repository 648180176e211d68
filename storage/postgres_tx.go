package storage

import (
	"errors"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"mastermind/game/play"
)

// postgresTx is a transaction as one place sees it.
type postgresTx struct {
	*pipeline
	place     play.PlaceID
	blockSize int
	toCut     *play.RankingQuery // a leaderboard that was found to have outgrown its blocks
}

func (tx *postgresTx) Place() (play.Place, error) { return orBlank(play.Place{})(placesTable.get(tx)) }
func (tx *postgresTx) PutPlace(place play.Place)  { placesTable.put(tx, place) }

var playerTables = []string{"players", "games", "streaks", "tallies", "rivalries", "attempts"}

func (tx *postgresTx) DeletePlace() {
	for _, name := range append([]string{"places", "puzzles", "standings", "rank_blocks"}, playerTables...) {
		tx.queue(`DELETE FROM `+name+` WHERE place = $1`, tx.place)
	}
}

func (tx *postgresTx) Players() ([]play.UserID, error) {
	return query(tx.pipeline, pgx.RowTo[play.UserID], `SELECT user_id FROM players WHERE place = $1 ORDER BY user_id`, tx.place)
}

func (tx *postgresTx) Player(user play.UserID) (play.Player, error) {
	return orBlank(play.Player{User: user})(playersTable.get(tx, user))
}

func (tx *postgresTx) PutPlayer(player play.Player) { playersTable.put(tx, player) }

func (tx *postgresTx) DeletePlayer(user play.UserID) {
	tx.DeleteStandings(user)
	tx.deleteOf(user, playerTables...)
}

func (tx *postgresTx) deleteOf(user play.UserID, tables ...string) {
	for _, name := range tables {
		tx.queue(`DELETE FROM `+name+` WHERE place = $1 AND user_id = $2`, tx.place, user)
	}
}

func (tx *postgresTx) Games(user play.UserID) ([]play.Game, error) { return gamesTable.list(tx, user) }
func (tx *postgresTx) PutGame(g play.Game)                         { gamesTable.put(tx, g) }

func (tx *postgresTx) Game(user play.UserID, id play.GameID) (play.Game, error) {
	return gamesTable.get(tx, user, id)
}

func (tx *postgresTx) Stats(user play.UserID) (play.Stats, error) {
	stats, statsErr := orBlank(play.Stats{User: user})(streaksTable.get(tx, user))
	tallies, talliesErr := talliesTable.list(tx, user)
	rivalries, rivalriesErr := rivalriesTable.list(tx, user)
	if len(tallies) > 0 {
		stats.Tallies = map[play.Category]play.Tally{}
	}
	for _, row := range tallies {
		stats.Tallies[row.category] = row.Tally
	}
	if len(rivalries) > 0 {
		stats.Rivals = map[play.UserID]play.Duels{}
	}
	for _, row := range rivalries {
		stats.Rivals[row.rival] = row.Duels
	}
	return stats, errors.Join(statsErr, talliesErr, rivalriesErr)
}

func (tx *postgresTx) PutStats(stats play.Stats) {
	streaksTable.put(tx, stats)
	tx.deleteOf(stats.User, "tallies", "rivalries")
	for category, tally := range stats.Tallies {
		talliesTable.put(tx, tallyRow{stats.User, category, tally})
	}
	for rival, duels := range stats.Rivals {
		rivalriesTable.put(tx, rivalryRow{stats.User, rival, duels})
	}
}

func (tx *postgresTx) Puzzles() ([]play.Puzzle, error)              { return puzzlesTable.list(tx) }
func (tx *postgresTx) Puzzle(id play.PuzzleID) (play.Puzzle, error) { return puzzlesTable.get(tx, id) }
func (tx *postgresTx) PutPuzzle(puzzle play.Puzzle)                 { puzzlesTable.put(tx, puzzle) }

func (tx *postgresTx) DeletePuzzle(id play.PuzzleID) {
	tx.queue(`DELETE FROM puzzles WHERE place = $1 AND id = $2`, tx.place, id)
	tx.queue(`DELETE FROM attempts WHERE place = $1 AND puzzle = $2`, tx.place, id)
}

func (tx *postgresTx) Attempts(id play.PuzzleID) ([]play.Attempt, error) {
	return attemptsTable.list(tx, id)
}

func (tx *postgresTx) Attempt(id play.PuzzleID, user play.UserID) (play.Attempt, error) {
	return attemptsTable.get(tx, id, user)
}

func (tx *postgresTx) PutAttempt(attempt play.Attempt) { attemptsTable.put(tx, attempt) }

func (tx *postgresTx) HasReceipt(request play.RequestID) (bool, error) {
	found, err := query(tx.pipeline, pgx.RowTo[bool], `SELECT true FROM receipts WHERE request = $1`, request)
	return len(found) > 0, err
}

func (tx *postgresTx) PutReceipt(request play.RequestID, expires time.Time) {
	tx.queue(`INSERT INTO receipts VALUES ($1, $2)`, request, expires)
}

// DeleteDamaged finds rows that were edited to break the rules. The database guards against the rest.
func (tx *postgresTx) DeleteDamaged(user play.UserID) (affected []play.UserID, err error) {
	games, gamesErr := gamesTable.rows(tx, user)
	puzzles, puzzlesErr := puzzlesTable.rows(tx)
	standings, standingsErr := standingsTable.rows(tx, user)
	for _, g := range games {
		if !g.Valid() {
			affected = []play.UserID{user}
			tx.queue(`DELETE FROM games WHERE place = $1 AND user_id = $2 AND id = $3`, tx.place, user, g.ID)
		}
	}
	for _, puzzle := range puzzles {
		if !puzzle.Valid() {
			affected = []play.UserID{user}
			tx.DeletePuzzle(puzzle.ID)
		}
	}
	if slices.ContainsFunc(standings, func(s play.Standing) bool { return !s.Valid() }) {
		affected = []play.UserID{user}
		tx.DeleteStandings(user)
	}
	return affected, errors.Join(gamesErr, puzzlesErr, standingsErr)
}
