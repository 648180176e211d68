package play

import (
	"context"
	"time"
)

// Store keeps the records. Places share nothing, so a transaction covers one place.
type Store interface {
	// View runs read on one consistent snapshot of a place. read must not write.
	View(ctx context.Context, place PlaceID, read func(Tx) error) error

	// Update runs change as if it were the place's only writer, and returns nil
	// only once all that it wrote is on disk. If change fails, nothing is kept.
	// change may run more than once, so it must touch nothing but the Tx.
	Update(ctx context.Context, place PlaceID, change func(Tx) error) error

	// Places lists every place that has a record, in order.
	Places(ctx context.Context) ([]PlaceID, error)
	// PlacesOf lists the places where user has a [Player] record, in order.
	PlacesOf(ctx context.Context, user UserID) ([]PlaceID, error)
	// DuePuzzles lists the puzzles whose Due is not after now, earliest first.
	DuePuzzles(ctx context.Context, now time.Time) ([]PuzzleKey, error)
	// DeleteReceipts deletes receipts that expired before now. It may leave some for a later call.
	DeleteReceipts(ctx context.Context, now time.Time) error
}

// Tx reads and writes the records of one place, and sees its own writes.
//
// A write reports no error: if it fails, [Store.Update] does. Reading a game,
// puzzle or attempt that is not there gives [ErrNotFound]; any other missing
// record reads as blank, with its key filled in. A record that can't be read
// gives a [*DamagedError], but one that is only [Game.Newer] is returned as it is.
// Lists are ordered by key. See [IndexedTx] for what a large place needs.
type Tx interface {
	Place() (Place, error)
	PutPlace(Place)
	// DeletePlace deletes the place and all that is in it.
	DeletePlace()

	Players() ([]UserID, error)
	Player(UserID) (Player, error)
	PutPlayer(Player)
	// DeletePlayer deletes a player with their games, stats, standings and attempts.
	DeletePlayer(UserID)

	Games(UserID) ([]Game, error)
	Game(UserID, GameID) (Game, error)
	PutGame(Game)

	Stats(UserID) (Stats, error)
	PutStats(Stats)

	Standings(UserID) ([]Standing, error)
	Standing(Table, UserID) (Standing, error)
	PutStanding(Standing)
	DeleteStandings(UserID)
	// Ranking orders a table by [Standing.Score], highest first, then by more
	// games, earlier Reached and lower user ID.
	Ranking(RankingQuery) (Ranking, error)
	// Tables lists the tables that hold a standing.
	Tables() ([]Table, error)
	DeleteTable(Table)

	Puzzles() ([]Puzzle, error)
	Puzzle(PuzzleID) (Puzzle, error)
	PutPuzzle(Puzzle)
	// DeletePuzzle deletes a puzzle with its attempts.
	DeletePuzzle(PuzzleID)

	Attempts(PuzzleID) ([]Attempt, error)
	Attempt(PuzzleID, UserID) (Attempt, error)
	PutAttempt(Attempt)

	// HasReceipt reports whether a request was carried out, in any place.
	HasReceipt(RequestID) (bool, error)
	PutReceipt(request RequestID, expires time.Time)

	// DeleteDamaged deletes those records of the user, and of the place as a
	// whole, that can't be read. It returns whose records need rebuilding: none,
	// or this user's and those of anyone who lost an attempt.
	DeleteDamaged(UserID) ([]UserID, error)
}

// PuzzleKey finds a puzzle among all places.
type PuzzleKey struct {
	Place  PlaceID
	Puzzle PuzzleID
}

// RankingQuery asks for a slice of a table, and for one player's rank in it.
type RankingQuery struct {
	Table         Table
	Order         Order
	Offset, Limit int
	User          UserID
}

// Ranking answers a [RankingQuery].
type Ranking struct {
	Users []UserID
	Total int
	Rank  int // counted from 1; 0 if the user is not listed
}
