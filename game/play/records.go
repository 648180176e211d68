package play

import (
	"slices"
	"time"

	"mastermind/game"
)

// The JSON names of records are part of the data file's and the export's format.

type (
	// PlaceID names a server or a DM channel.
	PlaceID string
	// UserID names a person.
	UserID string
	// GameID names one of a player's games in a place. Later games have higher IDs.
	GameID int64
	// RequestID names one command or click, so that it is carried out once.
	// Later requests should sort after earlier ones.
	RequestID string
)

// Place is what is known of a server or DM channel as a whole.
type Place struct {
	DM       bool                   `json:"dm,omitempty"`
	Settings Settings               `json:"settings,omitzero"`
	Calendar Calendar               `json:"calendar,omitzero"`
	Streak   Streak                 `json:"streak,omitzero"`
	Resets   map[Category]time.Time `json:"resets,omitempty"` // when each category was last reset
	LastUsed time.Time              `json:"last_used,omitzero"`
	Unlisted time.Time              `json:"unlisted,omitzero"` // since when it is off the bot's list of servers

	// Seasons counts the resets of each category. Every season has tables of its own.
	Seasons map[Category]int `json:"seasons,omitempty"`
	// Swept is when the tables of past periods were last deleted.
	Swept time.Time `json:"swept,omitzero"`
	// Coops has each channel's co-op game, until the channel has seen it end.
	Coops map[ChannelID]PuzzleID `json:"coops,omitempty"`
}

// Player is a person in one place.
type Player struct {
	User     UserID     `json:"user"`
	Name     string     `json:"name"`
	Open     []OpenGame `json:"open,omitempty"`
	Current  GameID     `json:"current,omitempty"`  // the open game that a typed guess goes to
	Finished GameID     `json:"finished,omitempty"` // the game that ended last
	Newest   GameID     `json:"newest,omitempty"`   // the highest ID given out
	Removed  time.Time  `json:"removed,omitzero"`   // when an admin last removed them
	Crack    Crack      `json:"crack,omitzero"`

	// Recorded is the [Game.Number] of the game that ended last.
	Recorded int `json:"recorded,omitempty"`
	// RemovedAfter is the number of the last game that an admin took off the leaderboards.
	RemovedAfter int `json:"removed_after,omitempty"`
}

// OpenGame points to an unfinished game.
type OpenGame struct {
	ID   GameID    `json:"id"`
	Mode game.Mode `json:"mode"`
	Origin
}

// Origin says which puzzle a game is an attempt at. It is zero for a solo game, and has only its Kind for a riddle.
type Origin struct {
	Puzzle PuzzleID `json:"puzzle,omitempty"`
	Kind   Kind     `json:"kind,omitempty"`
	Day    int      `json:"day,omitempty"` // the number of a daily
}

// Game is a stored game, open or finished.
type Game struct {
	User UserID `json:"user"`
	ID   GameID `json:"id"`
	game.Game
	Origin
	Riddle riddleState `json:"riddle,omitzero"`
	Public bool        `json:"public,omitempty"`
	Ended  time.Time   `json:"ended,omitzero"`
	Shared time.Time   `json:"shared,omitzero"`

	// Number puts a player's finished games in order without trusting the clock.
	// It is 0 in a game that ended under data format 1.
	Number int `json:"number,omitempty"`
	// Season is the season of its leaderboard in which the game ended.
	Season int `json:"season,omitempty"`
}

// Valid reports whether the rules allow the game to be as it is.
func (g Game) Valid() bool { return g.playable() && g.Ended.IsZero() == (g.Outcome() == game.Open) }

// playable reports whether the game has rules, and its codes keep to them.
func (g Game) playable() bool {
	rules := g.Rules()
	illegal := func(guess game.Code) bool { return !rules.AllowsGuess(guess) }
	switch {
	case g.Newer() || rules.Slots == 0:
		return false
	case (g.Mode == game.Custom) != (g.Size != game.Rules{}) || (g.Kind == Riddle) != g.Riddle.Level.Valid():
		return false
	default:
		return rules.AllowsSecret(g.Secret) && len(g.Guesses) <= rules.MaxGuesses &&
			!slices.ContainsFunc(g.Guesses, illegal) && !slices.ContainsFunc(g.Riddle.Clues, illegal)
	}
}

func (p Player) hasOpen(id GameID) bool {
	return slices.ContainsFunc(p.Open, func(open OpenGame) bool { return open.ID == id })
}

// nextID gives out an ID from the clock, so that old buttons match no new game
// even after the player was forgotten.
func (p *Player) nextID(now time.Time) GameID {
	p.Newest = max(p.Newest+1, GameID(now.UnixMilli()))
	return p.Newest
}
