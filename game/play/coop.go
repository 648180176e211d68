package play

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"mastermind/game"
)

// coopPause is how long a player waits for a second turn in a row, once others have joined in.
const coopPause = time.Minute

// coopState is what a puzzle of the kind [Coop] has beside its secret. The whole
// channel plays one game on it, so no player has a [Game] record of it.
type coopState struct {
	Channel ChannelID  `json:"channel,omitempty"`
	Rule    game.Rule  `json:"rule,omitempty"`
	Left    int        `json:"left,omitempty"`
	Moves   []coopMove `json:"moves,omitempty"`
	Stopped bool       `json:"stopped,omitempty"` // its starter or an admin ended it
}

type coopMove struct {
	User  UserID    `json:"user"`
	Guess game.Code `json:"guess"`
	At    time.Time `json:"at"`
}

// Team is what a co-op game adds to a [Board], whose Player is then its starter.
type Team struct {
	Players []Person // who played each turn
	Idle    bool     // it ended because nobody played for a day
	Unseen  bool     // it ended so, and this is the first board to show that
	// Previous is the channel's last game, if it ended by itself and nobody has seen that yet.
	Previous *Board
}

// TooSoonError refuses a player's second turn in a row in a co-op game.
type TooSoonError struct {
	Until time.Time
}

func (*TooSoonError) Error() string { return "it is someone else's turn" }

// CoopTarget says which co-op game a request is for.
type CoopTarget struct {
	Puzzle PuzzleID // empty for the game of the actor's channel
	Turn   int      // the turn about to be played, counted from 1; 0 for any
}

// StartCoop starts a co-op game in the actor's channel, or returns the one that is open there.
func (s *Service) StartCoop(ctx context.Context, actor Actor, mode game.Mode, rule game.Rule) (Board, error) {
	id, secret := randomPuzzleID(), s.secrets()
	return change(ctx, s, actor, func(t *scope) (Board, error) {
		var previous *Board
		if current, err := t.coop(actor, CoopTarget{}); err == nil {
			board, err := t.teamBoard(current)
			if board.AlreadyOpen = !current.Closed; board.AlreadyOpen || err != nil {
				return board, err
			}
			previous = &board
		} else if !errors.Is(err, ErrGone) {
			return Board{}, err
		}
		g, err := t.newGame(Choices{Mode: mode, Rule: rule}, secret)
		if err != nil {
			return Board{}, err
		}
		puzzle := Puzzle{
			ID: id, Kind: Coop, Mode: g.Mode, Secret: g.Secret, Creator: actor.User, Closes: t.now.Add(puzzleLifetime),
			Coop: coopState{Channel: actor.Channel, Rule: rule, Left: g.Left},
		}
		t.putPuzzle(puzzle)
		t.tx.PutPlayer(t.player)
		t.place.Coops = withEntry(t.place.Coops, actor.Channel, id)
		t.tx.PutPlace(t.place)
		board, err := t.teamBoard(puzzle)
		board.Team.Previous = previous
		return board, err
	})
}

// CoopBoard shows a co-op game as it stands.
func (s *Service) CoopBoard(ctx context.Context, actor Actor, target CoopTarget) (Board, error) {
	board, err := look(ctx, s, actor, func(t *scope) (Board, error) {
		puzzle, err := t.coop(actor, target)
		if err != nil {
			return Board{}, err
		}
		board, err := t.teamBoard(puzzle)
		board.Outdated = target.missed(puzzle)
		return board, err
	})
	if err != nil || !board.Team.Unseen {
		return board, err
	}
	// Only one request may bring the channel that news, so it is claimed with a write.
	return change(ctx, s, actor, func(t *scope) (Board, error) {
		return t.aimAtCoop(actor, CoopTarget{Puzzle: board.Puzzle}, t.teamBoard)
	})
}

// CoopGuess plays text as the team's next turn. If the game has moved on from
// the target's turn, or is over, the board comes back Outdated and unchanged.
func (s *Service) CoopGuess(ctx context.Context, actor Actor, target CoopTarget, text string) (Board, error) {
	return move(ctx, s, actor, func(t *scope) (Board, error) {
		return t.aimAtCoop(actor, target, func(puzzle Puzzle) (Board, error) { return t.coopGuess(puzzle, text) })
	})
}

// StopCoop ends a co-op game as a loss. Only its starter may, or an admin, which the caller checks.
func (s *Service) StopCoop(ctx context.Context, actor Actor, id PuzzleID, admin bool) (Board, error) {
	return change(ctx, s, actor, func(t *scope) (Board, error) {
		return t.aimAtCoop(actor, CoopTarget{Puzzle: id}, func(puzzle Puzzle) (Board, error) {
			if !admin && actor.User != puzzle.Creator {
				return Board{}, ErrNotTheStarter
			}
			puzzle.Coop.Stopped = true
			return t.endCoop(puzzle)
		})
	})
}

// ReviewCoop reviews a co-op game that is over.
func (s *Service) ReviewCoop(ctx context.Context, actor Actor, id PuzzleID) (Review, error) {
	board, err := s.CoopBoard(ctx, actor, CoopTarget{Puzzle: id})
	if err != nil {
		return Review{}, err
	}
	board.Outdated = false
	return s.review(ctx, actor, board)
}

func (t *scope) coop(actor Actor, target CoopTarget) (Puzzle, error) {
	puzzle, err := t.puzzle(cmp.Or(target.Puzzle, t.place.Coops[actor.Channel]))
	if err == nil && puzzle.Kind != Coop {
		return Puzzle{}, ErrGone
	}
	return puzzle, err
}

func (target CoopTarget) missed(puzzle Puzzle) bool {
	return puzzle.Closed || target.Turn != 0 && target.Turn != len(puzzle.Coop.Moves)+1
}

// aimAtCoop calls act with the open game that target names. If that game has
// moved on, it returns the board that is true now instead.
func (t *scope) aimAtCoop(actor Actor, target CoopTarget, act func(Puzzle) (Board, error)) (Board, error) {
	puzzle, err := t.coop(actor, target)
	if err != nil {
		return Board{}, err
	}
	if !target.missed(puzzle) {
		return act(puzzle)
	}
	board, err := t.teamBoard(puzzle)
	if board.Outdated = true; puzzle.Closed {
		t.vacate(puzzle.Coop.Channel, puzzle.ID) // this reply shows how it ended
	}
	return board, err
}

func (t *scope) coopGuess(puzzle Puzzle, text string) (Board, error) {
	user := t.player.User
	if err := kinds[Coop].admits(puzzle, user); err != nil {
		return Board{}, err
	}
	g := puzzle.game()
	code, err := g.Rules().ParseGuess(text)
	if err != nil {
		return Board{}, g.codeError(err)
	}
	if i := slices.Index(g.Guesses, code); i >= 0 {
		board, err := t.teamBoard(puzzle)
		board.Repeated = i + 1
		return board, err
	}
	// A pause that lasts much longer than it should was stamped by a wrong clock.
	if until := puzzle.Coop.pauseOf(user); t.now.Before(until) && until.Sub(t.now) < 2*coopPause {
		return Board{}, &TooSoonError{Until: until}
	}
	if g.Game, err = t.play(g, code); err != nil {
		return Board{}, err
	}

	puzzle.Secret, puzzle.Coop.Left = g.Secret, g.Left
	puzzle.Coop.Moves = append(puzzle.Coop.Moves, coopMove{User: user, Guess: code, At: t.now})
	// This attempt is in no table. It lets mydata and forget find the game from the player.
	t.tx.PutAttempt(Attempt{Puzzle: puzzle.ID, User: user, Outcome: game.Lost, Ended: t.now})
	t.tx.PutPlayer(t.player)
	if g.Outcome() != game.Open {
		return t.endCoop(puzzle)
	}
	puzzle.Closes = t.now.Add(puzzleLifetime)
	t.putPuzzle(puzzle)
	return t.teamBoard(puzzle)
}

// pauseOf says until when a player must let others play. It is zero if they need not.
func (c coopState) pauseOf(user UserID) time.Time {
	alone := !slices.ContainsFunc(c.Moves, func(move coopMove) bool { return move.User != user })
	if alone || c.Moves[len(c.Moves)-1].User != user {
		return time.Time{}
	}
	return c.Moves[len(c.Moves)-1].At.Add(coopPause)
}

// endCoop closes a game whose end the reply will show, so that its post needs no edit.
func (t *scope) endCoop(puzzle Puzzle) (Board, error) {
	// An edit that is on its way would show the game as open again, so then the post stays followed.
	if puzzle.Closes = t.now; puzzle.errand(EditPost) == nil {
		puzzle.Post = livePost{}
	}
	if err := t.close(&puzzle); err != nil {
		return Board{}, err
	}
	t.vacate(puzzle.Coop.Channel, puzzle.ID)
	return t.teamBoard(puzzle)
}

// vacate frees a channel for the next co-op game, if the puzzle is the one that holds it.
func (t *scope) vacate(channel ChannelID, id PuzzleID) {
	if t.place.Coops[channel] == id {
		if delete(t.place.Coops, channel); len(t.place.Coops) == 0 {
			t.place.Coops = nil
		}
		t.tx.PutPlace(t.place)
	}
}

func (t *scope) teamBoard(puzzle Puzzle) (board Board, err error) {
	g := puzzle.game()
	if puzzle.Closed {
		g.Game = g.GiveUp()
	}
	board = Board{
		Mode: g.Mode, Rules: g.Rules(), Allows: g.allowed(), Origin: g.Origin, Public: true, Language: t.place.Settings.Language,
		Turns: g.Turns(), Outcome: g.Outcome(), Left: g.Left,
		Team: &Team{Idle: g.GaveUp && !puzzle.Coop.Stopped},
	}
	if puzzle.Closed {
		board.Secret, board.Team.Unseen = puzzle.Secret, t.place.Coops[puzzle.Coop.Channel] == puzzle.ID
	}
	users := []UserID{puzzle.Creator}
	for _, move := range puzzle.Coop.Moves {
		users = append(users, move.User)
	}
	t.tx.Preload(users)
	people := make([]Person, len(users))
	for i, user := range users {
		if people[i], err = t.person(user); err != nil {
			return board, err
		}
	}
	board.Player, board.Team.Players = people[0], people[1:]
	return board, nil
}
