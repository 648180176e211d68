package play

import (
	"context"
	"crypto/rand"
	"errors"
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

// Puzzle is one secret that several players try until it closes: once each or, in a co-op game, together.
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
	Due    time.Time `json:"due"` // when scheduled work must next close, settle or delete it, or post for it

	// Forgotten counts its players who had their data deleted. It numbers their stand-ins.
	Forgotten int `json:"forgotten,omitempty"`
	// Barred holds those players' IDs, hashed with BarKey, so that they get no second
	// attempt. Both are emptied when the puzzle closes.
	BarKey string   `json:"bar_key,omitempty"`
	Barred []string `json:"barred,omitempty"`

	// Season is the season of the daily's leaderboard when the puzzle closed.
	Season int `json:"season,omitempty"`
	// Settled says that the puzzle is closed and its unfinished attempts are recorded as lost.
	Settled bool `json:"settled,omitempty"`
	// Errands are the posts that the bot still owes for the puzzle.
	Errands []errand  `json:"errands,omitempty"`
	Post    livePost  `json:"post,omitzero"`
	Coop    coopState `json:"coop,omitzero"`
}

// Valid reports whether the rules allow the puzzle to be as it is.
func (p Puzzle) Valid() bool {
	return p.Mode.Valid() && p.Kind.hasPuzzle() && p.game().playable()
}

func (p Puzzle) origin() Origin { return Origin{Puzzle: p.ID, Kind: p.Kind, Day: p.Day} }

// game is a new attempt at the puzzle, or a co-op game as it stands.
func (p Puzzle) game() Game {
	g := game.Game{Mode: p.Mode, Secret: p.Secret, Rule: p.Coop.Rule, Left: p.Coop.Left}
	for _, move := range p.Coop.Moves {
		g.Guesses = append(g.Guesses, move.Guess)
	}
	return Game{Game: g, Origin: p.origin()}
}

func (p Player) openPuzzles() (n int) {
	for _, open := range p.Open {
		if open.Kind.hasPuzzle() {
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
	if visit, err := s.revisit(ctx, actor, func(*scope) PuzzleID { return id }); err != nil || visit.Results != nil {
		return visit, err
	}
	return change(ctx, s, actor, func(t *scope) (Visit, error) {
		puzzle, err := t.puzzle(id)
		if err != nil {
			return Visit{}, err
		}
		if puzzle.Kind == Coop {
			return Visit{}, ErrGone
		}
		if puzzle.Invited {
			return t.accept(puzzle)
		}
		return t.enter(puzzle)
	})
}

// revisit shows a puzzle to a player who has finished it, without taking the
// writer. For anyone else it returns the zero Visit.
func (s *Service) revisit(ctx context.Context, actor Actor, which func(*scope) PuzzleID) (Visit, error) {
	return look(ctx, s, actor, func(t *scope) (Visit, error) {
		id := which(t)
		attempt, err := t.tx.Attempt(id, actor.User)
		if errors.Is(err, ErrNotFound) || err == nil && attempt.Outcome == game.Open {
			return Visit{}, nil
		} else if err != nil {
			return Visit{}, err
		}
		puzzle, err := t.puzzle(id)
		if err != nil {
			return Visit{}, err
		}
		return t.afterAttempt(puzzle, attempt)
	})
}

// storedPuzzle returns a puzzle as it is stored, even if it is overdue.
func (t *scope) storedPuzzle(id PuzzleID) (Puzzle, error) {
	puzzle, err := t.tx.Puzzle(id)
	switch {
	case errors.Is(err, ErrNotFound):
		return Puzzle{}, ErrGone
	case err == nil && puzzle.Newer():
		return Puzzle{}, ErrNewer
	}
	return puzzle.normalized(), err
}

// normalized fills in Settled, which data format 1 lacks. A closed puzzle of that
// format is settled if nothing is due for it before its deletion.
func (p Puzzle) normalized() Puzzle {
	p.Settled = p.Settled || p.Closed && !p.Due.Before(p.expires())
	return p
}

// puzzle returns a puzzle as it stands now. It fails with [ErrGone] or [ErrNewer],
// or with a [catchUp] if the puzzle should have closed.
func (t *scope) puzzle(id PuzzleID) (Puzzle, error) {
	puzzle, err := t.storedPuzzle(id)
	switch {
	case err != nil:
		return puzzle, err
	case t.overdue(puzzle):
		return puzzle, catchUp(func(t *scope) error { return t.closeOverdue(id) })
	case t.madeAhead(puzzle):
		return puzzle, catchUp(func(t *scope) error { return t.bringForward(id) })
	default:
		return puzzle, nil
	}
}

// madeAhead reports whether a clock that was ahead would keep the puzzle open for too long.
func (t *scope) madeAhead(puzzle Puzzle) bool {
	return !puzzle.Closed && puzzle.Kind != Daily && puzzle.Closes.Sub(t.now) > 2*puzzleLifetime
}

func (t *scope) bringForward(id PuzzleID) error {
	puzzle, err := t.storedPuzzle(id)
	if err == nil && t.madeAhead(puzzle) {
		puzzle.Closes = t.now.Add(puzzleLifetime)
		t.putPuzzle(puzzle)
	}
	return err
}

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
	return t.afterAttempt(puzzle, attempt)
}

// afterAttempt shows the results, and the player's own board if they have one.
func (t *scope) afterAttempt(puzzle Puzzle, attempt Attempt) (Visit, error) {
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
	if puzzle.bars(user) {
		return Board{}, ErrNoSecondAttempt
	}
	if err := kinds[puzzle.Kind].admits(puzzle, user); err != nil {
		return Board{}, err
	}
	if puzzle.Kind == Daily {
		if err := t.refuseSecondDaily(puzzle.Day); err != nil {
			return Board{}, err
		}
	}
	if t.player.openPuzzles() >= MaxOpenPuzzles {
		return Board{}, ErrTooManyPuzzles
	}
	board, err := t.begin(puzzle.game())
	if err != nil {
		return Board{}, err
	}
	t.tx.PutAttempt(Attempt{Puzzle: puzzle.ID, User: user, Game: board.ID, Outcome: game.Open})
	if puzzle.outdate(t.now) {
		t.putPuzzle(puzzle)
	}
	return board, nil
}
