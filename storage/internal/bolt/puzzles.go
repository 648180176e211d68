package bolt

import (
	"bytes"
	"errors"
	"math"
	"slices"

	"mastermind/game/play"
)

func (tx *placeTx) Puzzles() ([]play.Puzzle, error) {
	return listRecords[play.Puzzle](tx.fileTx, puzzlesBucket, tx.place)
}

func (tx *placeTx) Puzzle(id play.PuzzleID) (play.Puzzle, error) {
	return getRecord[play.Puzzle](tx.fileTx, puzzlesBucket, with(tx.place, id))
}

func (tx *placeTx) PuzzlesOf(user play.UserID) ([]play.Puzzle, []play.Attempt, error) {
	tried := nextParts[play.PuzzleID](tx.fileTx, entriesBucket, with(tx.place, user))
	seated := nextParts[play.PuzzleID](tx.fileTx, seatsBucket, with(tx.place, user))
	ids := slices.Concat(tried, seated)
	slices.Sort(ids)
	var puzzles list[play.Puzzle]
	var attempts list[play.Attempt]
	for _, id := range slices.Compact(ids) {
		puzzle, err := tx.Puzzle(id)
		if puzzles.add(puzzle, err); err == nil {
			attempts.add(tx.Attempt(id, user))
		}
	}
	return puzzles.records, attempts.records, errors.Join(append(puzzles.faults, attempts.faults...)...)
}

func (tx *placeTx) PutPuzzle(puzzle play.Puzzle) {
	tx.unindexPuzzle(puzzle.ID)
	tx.put(dueBucket, tx.dueKey(puzzle), nil)
	for _, seat := range tx.seatKeys(puzzle) {
		tx.put(seatsBucket, seat, nil)
	}
	putRecord(tx.fileTx, puzzlesBucket, with(tx.place, puzzle.ID), puzzle)
}

func (tx *placeTx) DeletePuzzle(id play.PuzzleID) {
	tx.Drop(play.RecordKey{Kind: play.PuzzleRecord, Puzzle: id})
	tx.deleteAttempts(id, math.MaxInt)
}

func (tx *placeTx) dueKey(puzzle play.Puzzle) key {
	return with(with(key(nil).withTime(puzzle.Due), tx.id), puzzle.ID)
}

func (tx *placeTx) userPuzzleKey(user play.UserID, id play.PuzzleID) key {
	return with(with(tx.place, user), id)
}

func (tx *placeTx) seatKeys(puzzle play.Puzzle) (keys []key) {
	for _, user := range slices.Compact([]play.UserID{puzzle.Creator, puzzle.Opponent}) {
		if user != "" {
			keys = append(keys, tx.userPuzzleKey(user, puzzle.ID))
		}
	}
	return keys
}

func (tx *placeTx) unindexPuzzle(id play.PuzzleID) {
	if old, err := tx.Puzzle(id); err == nil {
		tx.delete(dueBucket, tx.dueKey(old))
		tx.deleteKeys(seatsBucket, tx.seatKeys(old))
	} else if !errors.Is(err, play.ErrNotFound) {
		own, suffix := with(tx.place, id), with(key{0}, id)
		tx.deleteWhere(dueBucket, nil, func(k key) bool { return bytes.Equal(k[numberSize:], own) })
		tx.deleteWhere(seatsBucket, tx.place, func(k key) bool { return bytes.HasSuffix(k, suffix) })
	}
}
