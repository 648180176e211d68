package play

import (
	"errors"
	"time"

	"mastermind/game"
)

var (
	// ErrNotFound is what a [Tx] says of a missing game, puzzle or attempt.
	ErrNotFound = errors.New("no such record")
	// ErrReplayed means that the request was already carried out.
	ErrReplayed = errors.New("the request was already carried out")
)

// Refusal is a reason to turn a request down that needs no further facts.
type Refusal string

// The refusals.
const (
	ErrBusy            Refusal = "busy"
	ErrUnknownMode     Refusal = "unknown-mode"
	ErrUnknownZone     Refusal = "unknown-zone"
	ErrServersOnly     Refusal = "servers-only"
	ErrGone            Refusal = "gone"
	ErrAlreadyShared   Refusal = "already-shared"
	ErrNoHints         Refusal = "no-hints"
	ErrNoNudges        Refusal = "no-nudges"
	ErrNothingToReview Refusal = "nothing-to-review"
	ErrTooManyPuzzles  Refusal = "too-many-puzzles"
	ErrNoSecondAttempt Refusal = "no-second-attempt"
	ErrOwnChallenge    Refusal = "own-challenge"
	ErrOwnDuel         Refusal = "own-duel"
	ErrNotInDuel       Refusal = "not-in-duel"
	ErrDuelTaken       Refusal = "duel-taken"
	ErrDuelLapsed      Refusal = "duel-lapsed"
	ErrNotTheStarter   Refusal = "not-the-starter"
	ErrNotRanked       Refusal = "not-ranked"
	ErrNewer           Refusal = "newer"
	ErrFormUsed        Refusal = "form-used"
)

func (r Refusal) Error() string { return "refused: " + string(r) }

// NoGameError means that the player has no current game.
type NoGameError struct {
	Parked       []OpenGame // the games that could be resumed
	PuzzleClosed bool       // their last game was a puzzle, which has closed unsolved
	Coop         PuzzleID   // the co-op game of the channel, which the request may be meant for
}

func (e *NoGameError) Error() string { return "no current game" }

// CodeError refuses text that is no code of the game, or a guess that the hard rule forbids.
type CodeError struct {
	Mode  game.Mode
	Rules game.Rules
	Cause error // from [game.Rules.ParseGuess] or [game.Rules.ParseSecret], or a [*HardRefusal]
}

func (e *CodeError) Error() string { return e.Cause.Error() }
func (e *CodeError) Unwrap() error { return e.Cause }

// HardRefusal is a [*game.HardError] with the turns so far, from which its reason can be told.
type HardRefusal struct {
	*game.HardError
	Turns []game.Turn
}

func (e *HardRefusal) Unwrap() error { return e.HardError }

// SealedError refuses what would give away the code of a puzzle that is still open.
type SealedError struct {
	Until time.Time
}

func (e *SealedError) Error() string { return "the puzzle is still open" }

// CrackBlockedError refuses to crack a code while the player has a game of that mode open.
type CrackBlockedError struct {
	Mode      game.Mode
	Elsewhere bool // it is a puzzle in another server or DM
}

func (e *CrackBlockedError) Error() string { return "a game of " + string(e.Mode) + " is open" }

// DamagedError means that a stored record can't be read. [Service.Repair] is the way on.
type DamagedError struct {
	Record string    // its kind and key, in words
	Key    RecordKey // set by an [IndexedTx]
}

func (e *DamagedError) Error() string { return "damaged record: " + e.Record }

func isDamaged(err error) bool {
	_, ok := errors.AsType[*DamagedError](err)
	return ok
}
