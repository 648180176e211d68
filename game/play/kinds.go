package play

import "mastermind/game"

// Kind says what sort of game a game is. A solo game has the empty Kind.
type Kind string

// The kinds of game.
const (
	solo      Kind = ""
	Daily     Kind = "daily"
	Duel      Kind = "duel"
	Challenge Kind = "challenge"
	Riddle    Kind = "riddle"
	Coop      Kind = "coop"
)

// Allowed says what a game allows.
type Allowed struct {
	Ranked bool // it counts on a leaderboard
	Hints  bool
	Nudges bool
}

// terms are what sets one kind of game apart from the others.
type terms struct {
	leaderboard func(Game) Category // nil, or an empty result, if the game counts nowhere
	hints       bool
	nudges      bool
	confirm     bool // giving up needs a yes first, because there is no second try
	// admits says whether a user may play a puzzle. It is nil for a kind that has no puzzle.
	admits func(Puzzle, UserID) error
}

// kinds is the one place that says what each kind of game allows.
var kinds = map[Kind]terms{
	solo:      {leaderboard: modeBoard, hints: true, nudges: true},
	Daily:     {leaderboard: dailyBoard, confirm: true, admits: anyone},
	Duel:      {confirm: true, admits: theTwoSeated},
	Challenge: {confirm: true, admits: allButTheCreator},
	Riddle:    {leaderboard: riddleBoard, nudges: true, confirm: true},
	Coop:      {confirm: true, admits: anyone},
}

func modeBoard(g Game) Category {
	if g.Mode == game.Custom || g.Rule == game.Evil {
		return ""
	}
	return Category(g.Mode)
}

func dailyBoard(Game) Category { return DailyCategory }

func anyone(Puzzle, UserID) error { return nil }

func theTwoSeated(puzzle Puzzle, user UserID) error {
	if user != puzzle.Creator && user != puzzle.Opponent {
		return ErrDuelTaken
	}
	return nil
}

func allButTheCreator(puzzle Puzzle, user UserID) error {
	if user == puzzle.Creator {
		return ErrOwnChallenge
	}
	return nil
}

func (k Kind) known() bool {
	_, known := kinds[k]
	return known
}

// hasPuzzle reports whether games of this kind share their secret through a [Puzzle].
func (k Kind) hasPuzzle() bool { return kinds[k].admits != nil }

// category says on which leaderboard a game counts, if on any.
func (g Game) category() (category Category, ranked bool) {
	if leaderboard := kinds[g.Kind].leaderboard; leaderboard != nil {
		category = leaderboard(g)
	}
	return category, category != ""
}

func (g Game) allowed() Allowed {
	_, ranked := g.category()
	return Allowed{Ranked: ranked, Hints: kinds[g.Kind].hints, Nudges: kinds[g.Kind].nudges}
}
