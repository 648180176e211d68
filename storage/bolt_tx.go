package storage

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"time"

	"mastermind/game"
	"mastermind/game/play"
)

// boltTx is a transaction as one place sees it.
type boltTx struct {
	*boltFile
	id    play.PlaceID
	place key
}

func (f *boltFile) at(place play.PlaceID) *boltTx {
	return &boltTx{boltFile: f, id: place, place: with(nil, place)}
}

func (tx *boltTx) Place() (play.Place, error) {
	return orBlank(play.Place{})(getRecord[play.Place](tx.boltFile, placesBucket, tx.place))
}

func (tx *boltTx) PutPlace(place play.Place) { putRecord(tx.boltFile, placesBucket, tx.place, place) }

func (tx *boltTx) DeletePlace() {
	for _, user := range nextParts[play.UserID](tx.boltFile, playersBucket, tx.place) {
		tx.delete(visitsBucket, tx.visitKey(user))
	}
	for _, id := range nextParts[play.PuzzleID](tx.boltFile, puzzlesBucket, tx.place) {
		tx.deleteDue(id)
	}
	for _, b := range []bucket{
		placesBucket, playersBucket, openBucket, historyBucket, statsBucket,
		standingsBucket, ranksBucket, puzzlesBucket, attemptsBucket,
	} {
		tx.deleteAll(b, tx.place)
	}
}

func (tx *boltTx) visitKey(user play.UserID) key { return with(with(nil, user), tx.id) }

func (tx *boltTx) Players() ([]play.UserID, error) {
	return nextParts[play.UserID](tx.boltFile, playersBucket, tx.place), nil
}

func (tx *boltTx) Player(user play.UserID) (play.Player, error) {
	return orBlank(play.Player{User: user})(getRecord[play.Player](tx.boltFile, playersBucket, with(tx.place, user)))
}

func (tx *boltTx) PutPlayer(player play.Player) {
	k := with(tx.place, player.User)
	if tx.bucket(playersBucket).Get(k) == nil {
		tx.put(visitsBucket, tx.visitKey(player.User), nil)
	}
	putRecord(tx.boltFile, playersBucket, k, player)
}

func (tx *boltTx) DeletePlayer(user play.UserID) {
	tx.DeleteStandings(user)
	tx.delete(visitsBucket, tx.visitKey(user))
	for _, b := range []bucket{playersBucket, openBucket, historyBucket, statsBucket} {
		tx.deleteAll(b, with(tx.place, user))
	}
	suffix := with(key{0}, user)
	tx.deleteWhere(attemptsBucket, tx.place, func(k key, _ []byte) bool { return bytes.HasSuffix(k, suffix) })
}

func (tx *boltTx) gameKey(user play.UserID, id play.GameID) key {
	return with(tx.place, user).withNumber(uint64(id))
}

func (tx *boltTx) Games(user play.UserID) ([]play.Game, error) {
	history, historyErr := listRecords[play.Game](tx.boltFile, historyBucket, with(tx.place, user))
	open, openErr := listRecords[play.Game](tx.boltFile, openBucket, with(tx.place, user))
	games := slices.Concat(history, open)
	slices.SortFunc(games, func(a, b play.Game) int { return cmp.Compare(a.ID, b.ID) })
	return games, errors.Join(historyErr, openErr)
}

func (tx *boltTx) Game(user play.UserID, id play.GameID) (play.Game, error) {
	k := tx.gameKey(user, id)
	g, err := getRecord[play.Game](tx.boltFile, openBucket, k)
	if errors.Is(err, play.ErrNotFound) {
		return getRecord[play.Game](tx.boltFile, historyBucket, k)
	}
	return g, err
}

func (tx *boltTx) PutGame(g play.Game) {
	k, b := tx.gameKey(g.User, g.ID), openBucket
	if g.Outcome() != game.Open {
		tx.delete(openBucket, k)
		b = historyBucket
	}
	putRecord(tx.boltFile, b, k, g)
}

func (tx *boltTx) Stats(user play.UserID) (play.Stats, error) {
	return orBlank(play.Stats{User: user})(getRecord[play.Stats](tx.boltFile, statsBucket, with(tx.place, user)))
}

func (tx *boltTx) PutStats(stats play.Stats) {
	putRecord(tx.boltFile, statsBucket, with(tx.place, stats.User), stats)
}

func (tx *boltTx) Puzzles() ([]play.Puzzle, error) {
	return listRecords[play.Puzzle](tx.boltFile, puzzlesBucket, tx.place)
}

func (tx *boltTx) Puzzle(id play.PuzzleID) (play.Puzzle, error) {
	return getRecord[play.Puzzle](tx.boltFile, puzzlesBucket, with(tx.place, id))
}

func (tx *boltTx) dueKey(puzzle play.Puzzle) key {
	return with(with(key(nil).withTime(puzzle.Due), tx.id), puzzle.ID)
}

func (tx *boltTx) PutPuzzle(puzzle play.Puzzle) {
	tx.deleteDue(puzzle.ID)
	tx.put(dueBucket, tx.dueKey(puzzle), nil)
	putRecord(tx.boltFile, puzzlesBucket, with(tx.place, puzzle.ID), puzzle)
}

func (tx *boltTx) DeletePuzzle(id play.PuzzleID) {
	tx.deleteDue(id)
	tx.delete(puzzlesBucket, with(tx.place, id))
	tx.deleteAll(attemptsBucket, with(tx.place, id))
}

func (tx *boltTx) deleteDue(id play.PuzzleID) {
	if old, err := tx.Puzzle(id); err == nil {
		tx.delete(dueBucket, tx.dueKey(old))
	} else if !errors.Is(err, play.ErrNotFound) {
		const timeSize = 8
		own := with(tx.place, id)
		tx.deleteWhere(dueBucket, nil, func(k key, _ []byte) bool { return bytes.Equal(k[timeSize:], own) })
	}
}

func (tx *boltTx) Attempts(id play.PuzzleID) ([]play.Attempt, error) {
	return listRecords[play.Attempt](tx.boltFile, attemptsBucket, with(tx.place, id))
}

func (tx *boltTx) Attempt(id play.PuzzleID, user play.UserID) (play.Attempt, error) {
	return getRecord[play.Attempt](tx.boltFile, attemptsBucket, with(with(tx.place, id), user))
}

func (tx *boltTx) PutAttempt(attempt play.Attempt) {
	putRecord(tx.boltFile, attemptsBucket, with(with(tx.place, attempt.Puzzle), attempt.User), attempt)
}

func (tx *boltTx) HasReceipt(request play.RequestID) (bool, error) {
	return tx.bucket(receiptsBucket).Get(with(nil, request)) != nil, nil
}

func (tx *boltTx) PutReceipt(request play.RequestID, expires time.Time) {
	tx.bucket(receiptsBucket).FillPercent = 0.95 // keys only rise, so pages need no room
	tx.put(receiptsBucket, with(nil, request), key(nil).withTime(expires))
}

func (tx *boltTx) DeleteDamaged(user play.UserID) (affected []play.UserID, err error) {
	before, own := tx.changes, with(tx.place, user)
	deleteDamaged[play.Place](tx.boltFile, placesBucket, tx.place)
	deleteDamaged[play.Player](tx.boltFile, playersBucket, own)
	deleteDamaged[play.Game](tx.boltFile, openBucket, own)
	deleteDamaged[play.Game](tx.boltFile, historyBucket, own)
	deleteDamaged[play.Stats](tx.boltFile, statsBucket, own)
	for _, k := range deleteDamaged[play.Attempt](tx.boltFile, attemptsBucket, tx.place) {
		affected = append(affected, play.UserID(k.parts()[2]))
	}
	if _, err := tx.Standings(user); err != nil {
		tx.DeleteStandings(user)
	}
	for _, id := range nextParts[play.PuzzleID](tx.boltFile, puzzlesBucket, tx.place) {
		if _, err := tx.Puzzle(id); err != nil {
			tx.DeletePuzzle(id)
		}
	}
	if tx.changes > before {
		affected = append(affected, user)
	}
	return affected, nil
}
