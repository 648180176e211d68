package play

import (
	"cmp"
	"errors"
	"slices"

	"mastermind/game"
)

// IndexedTx is a [Tx] with the indexes that keep every write small, however many
// players the place has. A [Store] need not offer it. Without it every result is
// the same, but some writes read or delete a large part of the place at once.
type IndexedTx interface {
	Tx

	// CountAttempts returns the counts that the store keeps as attempts are put
	// and deleted. It reads no attempt.
	CountAttempts(PuzzleID) (AttemptCounts, error)
	// RankedAttempts returns a slice of the attempts that have an outcome. Wins
	// are ordered by fewer guesses first. Ties, and the other outcomes, go by
	// earlier Ended and then by lower user ID.
	RankedAttempts(id PuzzleID, outcome game.Outcome, offset, limit int) ([]Attempt, error)
	// PuzzlesOf lists, by ID, the puzzles that have user as their Creator or
	// Opponent or have an attempt of theirs, and those attempts.
	PuzzlesOf(user UserID) ([]Puzzle, []Attempt, error)

	// Preload says that the players' own records are about to be read: Player,
	// Stats, Standing and their open games. A store may fetch them all at once.
	Preload([]UserID)

	// TrimTable deletes up to limit standings of a table, and reports whether any may be left.
	TrimTable(table Table, limit int) (more bool, err error)
	// TrimAttempts deletes up to limit attempts at a puzzle, and reports whether any may be left.
	TrimAttempts(id PuzzleID, limit int) (more bool, err error)
	// Drop deletes one record, readable or not, with its index entries. Dropping
	// a puzzle leaves its attempts, and dropping a player leaves their other records.
	//
	// An IndexedTx sets [DamagedError.Key]. When some records of a list are
	// damaged, it returns the others, with all those errors joined.
	Drop(RecordKey)
}

// AttemptCounts say how the attempts at a puzzle stand.
type AttemptCounts struct {
	WinsIn     []int // WinsIn[i] counts the wins in i+1 guesses; the last is never 0
	Open, Lost int
}

func (c AttemptCounts) wins() int  { return Tally{WinsIn: c.WinsIn}.Wins() }
func (c AttemptCounts) total() int { return c.wins() + c.Open + c.Lost }

// RecordKind says which type a stored record has.
type RecordKind string

// The kinds of record.
const (
	PlaceRecord    RecordKind = "place"
	PlayerRecord   RecordKind = "player"
	GameRecord     RecordKind = "game"
	StatsRecord    RecordKind = "stats"
	StandingRecord RecordKind = "standing"
	PuzzleRecord   RecordKind = "puzzle"
	AttemptRecord  RecordKind = "attempt"
)

// RecordKey names one record of a place. Only the fields that its kind needs are set.
type RecordKey struct {
	Kind   RecordKind
	User   UserID
	Game   GameID
	Table  Table
	Puzzle PuzzleID
}

// indexed returns tx with the methods of an [IndexedTx], its own if it has them.
func indexed(tx Tx) IndexedTx {
	if own, ok := tx.(IndexedTx); ok {
		return own
	}
	return scanningTx{tx}
}

// scanningTx does the work of the indexes by reading and deleting whole lists.
type scanningTx struct{ Tx }

func (tx scanningTx) CountAttempts(id PuzzleID) (counts AttemptCounts, err error) {
	attempts, err := tx.Attempts(id)
	for _, attempt := range attempts {
		switch attempt.Outcome {
		case game.Won:
			counts.WinsIn = withWin(counts.WinsIn, len(attempt.Guesses))
		case game.Open:
			counts.Open++
		case game.Lost:
			counts.Lost++
		}
	}
	return counts, err
}

func (tx scanningTx) RankedAttempts(id PuzzleID, outcome game.Outcome, offset, limit int) ([]Attempt, error) {
	attempts, err := tx.Attempts(id)
	attempts = slices.DeleteFunc(attempts, func(attempt Attempt) bool { return attempt.Outcome != outcome })
	slices.SortStableFunc(attempts, func(a, b Attempt) int { return cmp.Or(compareAttempts(a, b), a.Ended.Compare(b.Ended)) })
	return attempts[min(offset, len(attempts)):min(offset+limit, len(attempts))], err
}

func (tx scanningTx) PuzzlesOf(user UserID) (puzzles []Puzzle, attempts []Attempt, err error) {
	all, err := tx.Puzzles()
	for _, puzzle := range all {
		attempt, err := tx.Attempt(puzzle.ID, user)
		if err == nil {
			attempts = append(attempts, attempt)
		} else if !errors.Is(err, ErrNotFound) {
			return nil, nil, err
		}
		if err == nil || puzzle.Creator == user || puzzle.Opponent == user {
			puzzles = append(puzzles, puzzle)
		}
	}
	return puzzles, attempts, err
}

func (scanningTx) Preload([]UserID) {}

func (tx scanningTx) TrimTable(table Table, _ int) (bool, error) {
	tx.DeleteTable(table)
	return false, nil
}

// TrimAttempts leaves the attempts to [Tx.DeletePuzzle], which always follows it.
func (scanningTx) TrimAttempts(PuzzleID, int) (bool, error) { return false, nil }

// Drop is never reached: such a store names no keys, and [Tx.DeleteDamaged] does its dropping.
func (scanningTx) Drop(RecordKey) {}
