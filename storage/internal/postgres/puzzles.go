package postgres

import (
	"errors"
	"slices"

	"github.com/jackc/pgx/v5"

	"mastermind/game"
	"mastermind/game/play"
	"mastermind/storage/internal/backend"
)

const atPuzzle = `place = $1 AND puzzle = $2`

func (tx *placeTx) Puzzles() ([]play.Puzzle, error) {
	return puzzlesTable.list(tx, `place = $1 ORDER BY id`)
}

func (tx *placeTx) Puzzle(id play.PuzzleID) (play.Puzzle, error) {
	return puzzlesTable.get(tx, play.RecordKey{Puzzle: id})
}

func (tx *placeTx) PuzzlesOf(user play.UserID) ([]play.Puzzle, []play.Attempt, error) {
	var puzzleRows, attemptRows []storedRow
	puzzlesTable.queueSelect(tx, &puzzleRows, `place = $1 AND id = ANY(ARRAY(
		SELECT puzzle FROM attempts WHERE `+ofUser+`
		UNION ALL SELECT id FROM puzzles WHERE place = $1 AND creator = $2
		UNION ALL SELECT id FROM puzzles WHERE place = $1 AND opponent = $2)) ORDER BY id`, user)
	attemptsTable.queueSelect(tx, &attemptRows, ofUser+` ORDER BY puzzle`, user)
	if err := tx.flush(); err != nil {
		return nil, nil, err
	}
	puzzles, puzzlesErr := puzzlesTable.decodeAll(tx.place, puzzleRows)
	attemptRows = slices.DeleteFunc(attemptRows, func(row storedRow) bool {
		return !slices.ContainsFunc(puzzles, func(p play.Puzzle) bool { return p.ID == row.key.Puzzle })
	})
	attempts, attemptsErr := attemptsTable.decodeAll(tx.place, attemptRows)
	return puzzles, attempts, errors.Join(puzzlesErr, attemptsErr)
}

func (tx *placeTx) PutPuzzle(puzzle play.Puzzle) {
	puzzlesTable.put(tx, play.RecordKey{Puzzle: puzzle.ID}, puzzle)
}

func (tx *placeTx) DeletePuzzle(id play.PuzzleID) {
	puzzlesTable.drop(tx, play.RecordKey{Puzzle: id})
	tx.delete("attempts", atPuzzle, id)
}

func (tx *placeTx) Attempts(id play.PuzzleID) ([]play.Attempt, error) {
	return attemptsTable.list(tx, atPuzzle+` ORDER BY user_id`, id)
}

func (tx *placeTx) Attempt(id play.PuzzleID, user play.UserID) (play.Attempt, error) {
	return attemptsTable.get(tx, play.RecordKey{Puzzle: id, User: user})
}

func (tx *placeTx) PutAttempt(attempt play.Attempt) {
	attemptsTable.put(tx, play.RecordKey{Puzzle: attempt.Puzzle, User: attempt.User}, attempt)
}

func (tx *placeTx) RankedAttempts(id play.PuzzleID, outcome game.Outcome, offset, limit int) ([]play.Attempt, error) {
	return attemptsTable.list(tx, atPuzzle+` AND outcome = $3 ORDER BY wins_in, ended NULLS FIRST, user_id OFFSET $4 LIMIT $5`, id, outcome, offset, limit)
}

func (tx *placeTx) CountAttempts(id play.PuzzleID) (play.AttemptCounts, error) {
	counts, err := query(tx.pipeline, pgx.RowToStructByPos[backend.Count],
		`SELECT outcome, wins_in, attempts FROM attempt_counts WHERE `+atPuzzle, tx.place, id)
	return backend.SumUp(counts), err
}

func (tx *placeTx) TrimAttempts(id play.PuzzleID, limit int) (more bool, err error) {
	tx.delete("attempts", `ctid = ANY(ARRAY(SELECT ctid FROM attempts WHERE `+atPuzzle+` ORDER BY user_id LIMIT $3))`, id, limit)
	left, err := query(tx.pipeline, pgx.RowTo[bool], `SELECT true FROM attempt_counts WHERE `+atPuzzle+` LIMIT 1`, tx.place, id)
	return len(left) > 0, err
}
