package play

import (
	"errors"
	"slices"
	"time"

	"mastermind/game"
)

// practiceGames is how many finished games make a player [Board.Practised].
const practiceGames = 3

// Board is what a player may see of one of their games.
type Board struct {
	ID     GameID
	Player Person
	Mode   game.Mode
	Rules  game.Rules
	Allows Allowed
	Origin
	Public    bool
	Language  Language // of the place's public posts
	Practised bool     // the player has finished a few games here, and knows the marks

	Clues       Clues // of a riddle
	Turns       []game.Turn
	Outcome     game.Outcome
	Left        int // the codes that still fit, in an evil game
	Points      int // scored, or at stake
	DailyPoints int // of a solved daily, on the daily leaderboard's scale
	Streak      int // of a solved daily: the days in a row that it made
	Hints       int
	HintPaid    bool  // this turn's hint is free
	Hinted      []int // the turns that had a hint, counted from 1
	Nudges      int
	NudgePaid   bool      // this turn's nudge is free
	NudgeCost   int       // of the next nudge that is not
	Secret      game.Code // empty until it may be shown
	Closes      time.Time // of a puzzle that is still open

	Team   *Team      // of a co-op game
	Others []OpenGame // the player's other open games

	// What happened on the way to this board.
	Parked      bool     // it became the current game in place of another
	Resumed     bool     // it became the current game again
	AlreadyOpen bool     // starting found it open
	Replaced    bool     // it took the place of a solo game that had no guess
	Outdated    bool     // the request was for an earlier state, and changed nothing
	Repeated    int      // the guess was that of this turn, and changed nothing
	Unconfirmed bool     // giving up needs a yes first
	DuelResults *Results // the move ended a duel
}

// Person is someone as others see them. Both fields are empty for a deleted player.
type Person struct {
	User UserID
	Name string
}

func (t *scope) board(g Game) (Board, error) {
	board := Board{
		ID:        g.ID,
		Player:    Person{User: t.player.User, Name: t.player.Name},
		Mode:      g.Mode,
		Rules:     g.Rules(),
		Allows:    g.allowed(),
		Origin:    g.Origin,
		Public:    g.Public,
		Language:  t.place.Settings.Language,
		Practised: t.player.Recorded >= practiceGames,
		Turns:     g.Turns(),
		Outcome:   g.Outcome(),
		Left:      g.Left,
		Points:    g.score(),
		Hints:     len(g.Hinted),
		HintPaid:  slices.Contains(g.Hinted, len(g.Guesses)+1),
		Clues:     g.clues(),
		Hinted:    g.Hinted,
		Nudges:    len(g.Nudged) + g.Riddle.Nudges,
		NudgePaid: slices.Contains(g.Nudged, len(g.Guesses)+1),
		NudgeCost: g.nudgeCost(),
		Others:    without(t.player.Open, g.ID),
	}
	var err error
	if board.Closes, err = t.sealedUntil(g); err != nil {
		return Board{}, err
	}
	if board.Outcome == game.Won || board.Outcome == game.Lost && board.Closes.IsZero() {
		board.Secret = g.Secret
	}
	if g.Kind != Daily || board.Outcome != game.Won {
		return board, nil
	}
	stats, err := t.tx.Stats(g.User)
	board.DailyPoints, board.Streak = rankedPoints(g), stats.Streak.upTo(g.Day)
	return board, err
}

// sealedUntil returns the closing time of g's puzzle, or zero if none is open.
func (t *scope) sealedUntil(g Game) (time.Time, error) {
	if g.Puzzle == "" {
		return time.Time{}, nil
	}
	puzzle, err := t.puzzle(g.Puzzle)
	if errors.Is(err, ErrGone) || err == nil && puzzle.Closed {
		return time.Time{}, nil
	}
	return puzzle.Closes, err
}

func without(games []OpenGame, id GameID) []OpenGame {
	return slices.DeleteFunc(slices.Clone(games), func(open OpenGame) bool { return open.ID == id })
}

// person looks up a stored name. Someone whose record is damaged has none.
func (t *scope) person(user UserID) (Person, error) {
	if user == "" || user.deleted() {
		return Person{}, nil
	}
	if user == t.player.User {
		return Person{User: user, Name: t.player.Name}, nil
	}
	player, err := t.tx.Player(user)
	if isDamaged(err) {
		err = nil
	}
	return Person{User: user, Name: player.Name}, err
}
