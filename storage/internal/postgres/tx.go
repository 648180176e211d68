package postgres

import (
	"time"

	"github.com/jackc/pgx/v5"

	"mastermind/game/play"
	"mastermind/storage/internal/backend"
)

// placeTx is a transaction as one place sees it. Nobody else can change what it
// sees, so it remembers the rows that it has read or written, to save round trips.
type placeTx struct {
	*pipeline
	place  play.PlaceID
	schema int

	known     map[play.RecordKey][]byte // nil for a row that is known to be missing
	preloaded map[play.UserID]bool
}

var _ play.IndexedTx = (*placeTx)(nil)

func (s *Store) at(p *pipeline, place play.PlaceID) *placeTx {
	return &placeTx{pipeline: p, place: place, schema: s.schema, known: map[play.RecordKey][]byte{}, preloaded: map[play.UserID]bool{}}
}

func (tx *placeTx) remember(rows ...storedRow) {
	for _, row := range rows {
		tx.known[row.key] = row.json
	}
}

func (tx *placeTx) knows(key play.RecordKey) bool {
	_, known := tx.known[key]
	complete := key.Kind == play.PlayerRecord || key.Kind == play.StatsRecord || key.Kind == play.StandingRecord
	return known || complete && tx.preloaded[key.User]
}

// Preload fetches the players' records in one round trip. If that fails, the next query says so.
func (tx *placeTx) Preload(users []play.UserID) {
	if len(users) == 0 {
		return
	}
	const theirs = `place = $1 AND user_id = ANY($2)`
	var rows []storedRow
	playersTable.queueSelect(tx, &rows, theirs, users)
	statsTable.queueSelect(tx, &rows, theirs, users)
	standingsTable.queueSelect(tx, &rows, theirs, users)
	gamesTable.queueSelect(tx, &rows, theirs+` AND ended IS NULL`, users)
	if tx.flush() == nil {
		tx.remember(rows...)
		for _, user := range users {
			tx.preloaded[user] = true
		}
	}
}

// delete deletes the rows that meet a condition, in which $1 is the place.
func (tx *placeTx) delete(table, condition string, args ...any) {
	clear(tx.known)
	clear(tx.preloaded)
	tx.queue(`DELETE FROM `+table+` WHERE `+condition, append([]any{tx.place}, args...)...)
}

const ofUser = `place = $1 AND user_id = $2`

func (tx *placeTx) Place() (play.Place, error) {
	return backend.OrBlank(play.Place{})(placesTable.get(tx, play.RecordKey{}))
}

func (tx *placeTx) PutPlace(place play.Place) { placesTable.put(tx, play.RecordKey{}, place) }

func (tx *placeTx) DeletePlace() {
	for _, table := range placeTables {
		tx.delete(table, `place = $1`)
	}
}

func (tx *placeTx) Players() ([]play.UserID, error) {
	return query(tx.pipeline, pgx.RowTo[play.UserID], `SELECT user_id FROM players WHERE place = $1 ORDER BY user_id`, tx.place)
}

func (tx *placeTx) Player(user play.UserID) (play.Player, error) {
	return backend.OrBlank(play.Player{User: user})(playersTable.get(tx, play.RecordKey{User: user}))
}

func (tx *placeTx) PutPlayer(player play.Player) {
	playersTable.put(tx, play.RecordKey{User: player.User}, player)
}

func (tx *placeTx) DeletePlayer(user play.UserID) {
	for _, table := range playerTables {
		tx.delete(table, ofUser, user)
	}
}

func (tx *placeTx) Games(user play.UserID) ([]play.Game, error) {
	return gamesTable.list(tx, ofUser+` ORDER BY id`, user)
}

func (tx *placeTx) Game(user play.UserID, id play.GameID) (play.Game, error) {
	return gamesTable.get(tx, play.RecordKey{User: user, Game: id})
}

func (tx *placeTx) PutGame(g play.Game) {
	gamesTable.put(tx, play.RecordKey{User: g.User, Game: g.ID}, g)
}

func (tx *placeTx) Stats(user play.UserID) (play.Stats, error) {
	return backend.OrBlank(play.Stats{User: user})(statsTable.get(tx, play.RecordKey{User: user}))
}

func (tx *placeTx) PutStats(stats play.Stats) {
	statsTable.put(tx, play.RecordKey{User: stats.User}, stats)
}

// HasReceipt gives the first column a name of its own, since the schemas differ in that.
func (tx *placeTx) HasReceipt(request play.RequestID) (bool, error) {
	found, err := query(tx.pipeline, pgx.RowTo[bool], `SELECT true FROM receipts r (id) WHERE id = $1`, request)
	return len(found) > 0, err
}

func (tx *placeTx) PutReceipt(request play.RequestID, expires time.Time) {
	tx.queue(`INSERT INTO receipts VALUES ($1, $2)`, request, expires)
}

func (tx *placeTx) DeleteDamaged(user play.UserID) ([]play.UserID, error) {
	return play.DeleteDamaged(tx, user)
}

func (tx *placeTx) Drop(key play.RecordKey) {
	switch key.Kind {
	case play.PlaceRecord:
		placesTable.drop(tx, key)
	case play.PlayerRecord:
		playersTable.drop(tx, key)
	case play.GameRecord:
		gamesTable.drop(tx, key)
	case play.StatsRecord:
		statsTable.drop(tx, key)
	case play.StandingRecord:
		standingsTable.drop(tx, key)
	case play.PuzzleRecord:
		puzzlesTable.drop(tx, key)
	case play.AttemptRecord:
		attemptsTable.drop(tx, key)
	}
}
