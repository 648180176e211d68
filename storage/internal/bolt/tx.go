package bolt

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"mastermind/game/play"
	"mastermind/storage/internal/backend"
)

// placeTx is a transaction as one place sees it.
type placeTx struct {
	*fileTx
	id    play.PlaceID
	place key
}

var _ play.IndexedTx = (*placeTx)(nil)

func (f *fileTx) at(place play.PlaceID) *placeTx {
	return &placeTx{fileTx: f, id: place, place: with(nil, place)}
}

func (tx *placeTx) Place() (play.Place, error) {
	return backend.OrBlank(play.Place{})(getRecord[play.Place](tx.fileTx, placesBucket, tx.place))
}

func (tx *placeTx) PutPlace(place play.Place) { putRecord(tx.fileTx, placesBucket, tx.place, place) }

func (tx *placeTx) DeletePlace() {
	for _, user := range nextParts[play.UserID](tx.fileTx, playersBucket, tx.place) {
		tx.delete(visitsBucket, tx.visitKey(user))
	}
	for _, id := range nextParts[play.PuzzleID](tx.fileTx, puzzlesBucket, tx.place) {
		tx.unindexPuzzle(id)
	}
	for _, b := range []bucket{
		placesBucket, playersBucket, openBucket, historyBucket, statsBucket, standingsBucket, ranksBucket,
		puzzlesBucket, attemptsBucket, entriesBucket, resultsBucket, countsBucket,
	} {
		tx.deleteAll(b, tx.place)
	}
}

func (tx *placeTx) visitKey(user play.UserID) key { return with(with(nil, user), tx.id) }

func (tx *placeTx) Players() ([]play.UserID, error) {
	return nextParts[play.UserID](tx.fileTx, playersBucket, tx.place), nil
}

func (tx *placeTx) Player(user play.UserID) (play.Player, error) {
	return backend.OrBlank(play.Player{User: user})(getRecord[play.Player](tx.fileTx, playersBucket, with(tx.place, user)))
}

func (tx *placeTx) PutPlayer(player play.Player) {
	k := with(tx.place, player.User)
	if !tx.has(playersBucket, k) {
		tx.put(visitsBucket, tx.visitKey(player.User), nil)
	}
	putRecord(tx.fileTx, playersBucket, k, player)
}

func (tx *placeTx) DeletePlayer(user play.UserID) {
	tx.DeleteStandings(user)
	tx.delete(visitsBucket, tx.visitKey(user))
	for _, b := range []bucket{playersBucket, openBucket, historyBucket, statsBucket} {
		tx.deleteAll(b, with(tx.place, user))
	}
	for _, id := range nextParts[play.PuzzleID](tx.fileTx, entriesBucket, with(tx.place, user)) {
		tx.deleteAttempt(id, user)
	}
}

// Preload has nothing to gain, since the file is mapped into memory.
func (tx *placeTx) Preload([]play.UserID) {}

func (tx *placeTx) gameKey(user play.UserID, id play.GameID) key {
	return with(tx.place, user).withNumber(uint64(id))
}

func (tx *placeTx) Games(user play.UserID) ([]play.Game, error) {
	history, historyErr := listRecords[play.Game](tx.fileTx, historyBucket, with(tx.place, user))
	open, openErr := listRecords[play.Game](tx.fileTx, openBucket, with(tx.place, user))
	games := slices.Concat(history, open)
	slices.SortFunc(games, func(a, b play.Game) int { return cmp.Compare(a.ID, b.ID) })
	return games, errors.Join(historyErr, openErr)
}

func (tx *placeTx) Game(user play.UserID, id play.GameID) (play.Game, error) {
	k := tx.gameKey(user, id)
	g, err := getRecord[play.Game](tx.fileTx, openBucket, k)
	if errors.Is(err, play.ErrNotFound) {
		return getRecord[play.Game](tx.fileTx, historyBucket, k)
	}
	return g, err
}

func (tx *placeTx) PutGame(g play.Game) {
	k, b := tx.gameKey(g.User, g.ID), openBucket
	if !g.Ended.IsZero() {
		tx.delete(openBucket, k)
		b = historyBucket
	}
	putRecord(tx.fileTx, b, k, g)
}

func (tx *placeTx) Stats(user play.UserID) (play.Stats, error) {
	return backend.OrBlank(play.Stats{User: user})(getRecord[play.Stats](tx.fileTx, statsBucket, with(tx.place, user)))
}

func (tx *placeTx) PutStats(stats play.Stats) {
	putRecord(tx.fileTx, statsBucket, with(tx.place, stats.User), stats)
}

func (tx *placeTx) HasReceipt(request play.RequestID) (bool, error) {
	return tx.has(receiptsBucket, with(nil, request)), nil
}

func (tx *placeTx) PutReceipt(request play.RequestID, expires time.Time) {
	tx.bucket(receiptsBucket).FillPercent = 0.95 // Keys mostly rise, so pages need little spare room.
	tx.put(receiptsBucket, with(nil, request), key(nil).withTime(expires))
}

func (tx *placeTx) DeleteDamaged(user play.UserID) ([]play.UserID, error) {
	return play.DeleteDamaged(tx, user)
}

func (tx *placeTx) Drop(record play.RecordKey) {
	switch record.Kind {
	case play.PlaceRecord:
		tx.delete(placesBucket, tx.place)
	case play.PlayerRecord:
		tx.delete(visitsBucket, tx.visitKey(record.User))
		tx.delete(playersBucket, with(tx.place, record.User))
	case play.GameRecord:
		tx.delete(openBucket, tx.gameKey(record.User, record.Game))
		tx.delete(historyBucket, tx.gameKey(record.User, record.Game))
	case play.StatsRecord:
		tx.delete(statsBucket, with(tx.place, record.User))
	case play.StandingRecord:
		tx.deleteStanding(record.Table, record.User)
	case play.PuzzleRecord:
		tx.unindexPuzzle(record.Puzzle)
		tx.delete(puzzlesBucket, with(tx.place, record.Puzzle))
	case play.AttemptRecord:
		tx.deleteAttempt(record.Puzzle, record.User)
	}
}
