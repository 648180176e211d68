package play

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"strings"
	"time"

	"mastermind/game"
)

const (
	// MaxOpenPuzzles is how many puzzles a player can have open in a place.
	MaxOpenPuzzles = 10
	// puzzleLifetime is how long an invitation, an accepted duel or a challenge stays open.
	puzzleLifetime = 24 * time.Hour
	// resultsLifetime is how long a closed puzzle's results are kept.
	resultsLifetime = 30 * 24 * time.Hour
)

// PuzzleID names a puzzle within its place.
type PuzzleID string

// Kind is a puzzle's rule on who may try it.
type Kind string

// The kinds of puzzle.
const (
	Daily     Kind = "daily"     // anyone in the place
	Duel      Kind = "duel"      // its creator and opponent
	Challenge Kind = "challenge" // anyone but its creator
)

// Puzzle is one secret that several players try once each, until it closes.
type Puzzle struct {
	ID       PuzzleID  `json:"id"`
	Kind     Kind      `json:"kind"`
	Day      int       `json:"day,omitempty"`
	Mode     game.Mode `json:"mode"`
	Secret   game.Code `json:"secret"`
	Creator  UserID    `json:"creator,omitempty"`
	Opponent UserID    `json:"opponent,omitempty"`
	Invited  bool      `json:"invited,omitempty"` // a duel that waits to be accepted
	Rematch  PuzzleID  `json:"rematch,omitempty"`

	Closes time.Time `json:"closes"`
	Closed bool      `json:"closed,omitempty"`
	Due    time.Time `json:"due"` // when scheduled work must next close, recap or prune it

	Forgotten int      `json:"forgotten,omitempty"` // how many of its players were
	BarKey    string   `json:"bar_key,omitempty"`
	Barred    []string `json:"barred,omitempty"` // keyed hashes of forgotten players, until it closes

	// Season is the season of the daily's leaderboard when the puzzle closed.
	Season int `json:"season,omitempty"`
	// Settled says that the puzzle is closed and its unfinished attempts are recorded as lost.
	Settled bool `json:"settled,omitempty"`
	// Errands are the posts that the bot still owes for the puzzle.
	Errands []errand `json:"errands,omitempty"`
}

// errand is a post that is due.
type errand struct {
	Since time.Time `json:"since"`
}

// Valid reports whether the rules allow the puzzle to be as it is.
func (p Puzzle) Valid() bool {
	return p.Mode.Valid() && p.Mode.Rules().AllowsSecret(p.Secret) && slices.Contains([]Kind{Daily, Duel, Challenge}, p.Kind)
}

func (p *Puzzle) closeAt(closes time.Time) { p.Closes, p.Due = closes, closes }

func (p Puzzle) origin() Origin { return Origin{Puzzle: p.ID, Kind: p.Kind, Day: p.Day} }

func (p Puzzle) game() Game {
	return Game{Game: game.Game{Mode: p.Mode, Secret: p.Secret}, Origin: p.origin()}
}

func (p Player) openPuzzles() (n int) {
	for _, open := range p.Open {
		if open.Puzzle != "" {
			n++
		}
	}
	return n
}

func randomPuzzleID() PuzzleID { return PuzzleID(strings.ToLower(rand.Text()[:12])) }

// Attempt is a player's line in a puzzle's table.
type Attempt struct {
	Puzzle  PuzzleID     `json:"puzzle"`
	User    UserID       `json:"user"`
	Game    GameID       `json:"game,omitempty"`
	Outcome game.Outcome `json:"outcome"`
	Guesses []game.Code  `json:"guesses,omitempty"` // once it is over
	Ended   time.Time    `json:"ended,omitzero"`
}

func attemptOf(g Game) Attempt {
	return Attempt{Puzzle: g.Puzzle, User: g.User, Game: g.ID, Outcome: g.Outcome(), Guesses: g.Guesses, Ended: g.Ended}
}

// Visit is what a player finds on opening a puzzle.
type Visit struct {
	Board    *Board   // their attempt; nil if the puzzle closed without one
	Results  *Results // set once they have nothing left to play, and on accepting a duel
	Accepted bool     // this visit accepted a duel
}

// Enter opens the actor's attempt at a duel or challenge as their current game.
// Entering a duel that waits accepts it.
func (s *Service) Enter(ctx context.Context, actor Actor, id PuzzleID) (Visit, error) {
	return change(ctx, s, actor, func(t *scope) (Visit, error) {
		puzzle, err := t.puzzle(id)
		if err != nil {
			return Visit{}, err
		}
		if puzzle.Invited {
			return t.accept(puzzle)
		}
		return t.enter(puzzle)
	})
}

// overdueError interrupts a transaction that met an open puzzle past its closing time.
type overdueError struct {
	puzzle PuzzleID
}

func (e *overdueError) Error() string { return "puzzle " + string(e.puzzle) + " is overdue" }

func (t *scope) puzzle(id PuzzleID) (Puzzle, error) {
	puzzle, err := t.tx.Puzzle(id)
	switch {
	case errors.Is(err, ErrNotFound):
		return puzzle, ErrGone
	case err == nil && t.overdue(puzzle):
		return puzzle, &overdueError{puzzle: id}
	default:
		return puzzle, err
	}
}

func (t *scope) overdue(puzzle Puzzle) bool { return !puzzle.Closed && !t.now.Before(puzzle.Closes) }

func (t *scope) enter(puzzle Puzzle) (Visit, error) {
	attempt, err := t.tx.Attempt(puzzle.ID, t.player.User)
	switch {
	case errors.Is(err, ErrNotFound) && !puzzle.Closed:
		board, err := t.beginAttempt(puzzle)
		return Visit{Board: &board}, err
	case err != nil && !errors.Is(err, ErrNotFound):
		return Visit{}, err
	case attempt.Outcome == game.Open:
		board, err := t.resume(attempt.Game)
		return Visit{Board: &board}, err
	}

	results, err := t.results(puzzle)
	if err != nil {
		return Visit{}, err
	}
	g, err := t.game(attempt.Game)
	if errors.Is(err, ErrGone) {
		return Visit{Results: &results}, nil
	} else if err != nil {
		return Visit{}, err
	}
	board, err := t.board(g)
	return Visit{Board: &board, Results: &results}, err
}

func (t *scope) beginAttempt(puzzle Puzzle) (Board, error) {
	user := t.player.User
	switch {
	case puzzle.bars(user):
		return Board{}, ErrNoSecondAttempt
	case puzzle.Kind == Challenge && user == puzzle.Creator:
		return Board{}, ErrOwnChallenge
	case puzzle.Kind == Duel && user != puzzle.Creator && user != puzzle.Opponent:
		return Board{}, ErrDuelTaken
	case t.player.openPuzzles() >= MaxOpenPuzzles:
		return Board{}, ErrTooManyPuzzles
	}
	board, err := t.begin(puzzle.game())
	t.tx.PutAttempt(Attempt{Puzzle: puzzle.ID, User: user, Game: board.ID, Outcome: game.Open})
	return board, err
}
