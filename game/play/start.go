package play

import (
	"context"
	"slices"

	"mastermind/game"
)

// Choices are what a player picks for a new game.
type Choices struct {
	Mode   game.Mode  // empty for the place's default, or [game.Custom]
	Size   game.Rules // of a custom game, from [game.CustomRules]
	Rule   game.Rule
	Public bool
}

// Start is [Service.StartWith] for a plain game of a mode.
func (s *Service) Start(ctx context.Context, actor Actor, mode game.Mode, public bool) (Board, error) {
	return s.StartWith(ctx, actor, Choices{Mode: mode, Public: public})
}

// StartWith starts a solo game, or returns the one that is open. An open game
// that has no guess yet gives way to one with other choices, and is not recorded.
func (s *Service) StartWith(ctx context.Context, actor Actor, choices Choices) (Board, error) {
	secret := s.secrets()
	return change(ctx, s, actor, func(t *scope) (Board, error) {
		wanted, err := t.newGame(choices, secret)
		if err != nil {
			return Board{}, err
		}
		i := slices.IndexFunc(t.player.Open, func(open OpenGame) bool { return open.Kind == solo })
		if i < 0 {
			return t.begin(wanted)
		}
		open, err := t.game(t.player.Open[i].ID)
		if err != nil {
			return Board{}, err
		}
		replace := len(open.Guesses) == 0 && open.choices() != wanted.choices()
		if replace {
			wanted.User, wanted.ID = open.User, open.ID
			t.player.Open[i] = wanted.pointer()
			t.tx.PutPlayer(t.player)
			t.tx.PutGame(wanted)
		}
		board, err := t.resume(open.ID)
		board.Replaced, board.AlreadyOpen, board.Resumed = replace, !replace, board.Resumed && !replace
		return board, err
	})
}

// newGame draws a game for the choices, and stores nothing.
func (t *scope) newGame(choices Choices, secret func(game.Rules) game.Code) (g Game, err error) {
	g.Mode, g.Rule, g.Public = choices.Mode, choices.Rule, choices.Public
	if g.Mode == game.Custom {
		size := choices.Size
		g.Size, err = game.CustomRules(size.Slots, len(size.Symbols), !size.Distinct)
	} else {
		g.Mode, err = t.modeOrDefault(g.Mode)
	}
	if err != nil {
		return g, err
	}
	if !g.Rule.Valid() {
		return g, ErrUnknownMode
	}
	if g.Secret = secret(g.Rules()); g.Rule == game.Evil {
		g.Left = g.Rules().Secrets()
	}
	return g, nil
}

func (g Game) choices() Choices {
	return Choices{Mode: g.Mode, Size: g.Size, Rule: g.Rule, Public: g.Public}
}

func (g Game) pointer() OpenGame { return OpenGame{ID: g.ID, Mode: g.Mode, Origin: g.Origin} }

// open stores g as a new game of player's, whom the caller stores.
func (t *scope) open(player *Player, g Game) Game {
	g.User, g.ID = player.User, player.nextID(t.now)
	player.Open = append(player.Open, g.pointer())
	t.tx.PutGame(g)
	return g
}

// begin opens g as the actor's current game.
func (t *scope) begin(g Game) (Board, error) {
	g = t.open(&t.player, g)
	previous := t.makeCurrent(g.ID)
	board, err := t.board(g)
	board.Parked = previous != 0
	return board, err
}
