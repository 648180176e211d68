package bot

import (
	"context"
	"errors"

	"mastermind/game"
	"mastermind/game/play"
	"mastermind/game/solver"
)

// coop starts the channel's co-op game, or brings its board to the bottom.
func (r *request) coop(ctx context.Context) (Reply, error) {
	asked := r.askedSetup()
	board, err := r.service.StartCoop(ctx, r.Actor, asked.mode, asked.rule)
	if err != nil {
		return Reply{}, err
	}
	message := r.publicCoop(ctx, board)
	if board.AlreadyOpen && (asked.mode != "" || asked.rule != "") {
		message.Content = lines(r.publicText(board.Language).Say("coop.already-open", nil), message.Content)
	}
	return Reply{Message: message}, nil
}

func (id customID) coopTarget() play.CoopTarget {
	return play.CoopTarget{Puzzle: id.puzzle, Turn: id.turn}
}

// askForCoopGuess opens a text box for the turn that the board shows. If the
// game has moved on since, the player is shown that first.
func (r *request) askForCoopGuess(ctx context.Context) (Reply, error) {
	board, err := r.service.CoopBoard(ctx, r.Actor, r.id.coopTarget())
	switch {
	case err != nil:
		return Reply{}, err
	case board.Outdated:
		return r.coopAside(ctx, board, r.id.draft), nil
	}
	id := r.id.doing(actionCoopTyped)
	id.draft = ""
	return r.guessForm(id, board, r.id.draft), nil
}

func (r *request) typedCoopGuess(ctx context.Context) (Reply, error) {
	return r.coopGuess(ctx, r.id.coopTarget(), r.Text)
}

func (r *request) coopGuess(ctx context.Context, target play.CoopTarget, typed string) (Reply, error) {
	if r.ForcedPrivate {
		return Reply{}, errForcedPrivate
	}
	board, err := r.service.CoopGuess(ctx, r.Actor, target, typed)
	switch {
	case err != nil:
		return Reply{}, err
	case board.Outdated:
		unplayed, _ := board.Rules.ParseGuess(typed) // the next text box holds it, if it is a code
		return r.coopAside(ctx, board, unplayed), nil
	case board.Repeated > 0:
		return r.privateCoop(board, ""), nil
	default:
		return Reply{Message: r.publicCoop(ctx, board), Replace: r.id.onPost}, nil
	}
}

// coopAside shows the board to the player alone, unless it has an end that the channel has yet to see.
func (r *request) coopAside(ctx context.Context, board play.Board, unplayed game.Code) Reply {
	if board.Team.Unseen {
		return Reply{Message: r.publicCoop(ctx, board), Replace: r.id.onPost}
	}
	return r.privateCoop(board, unplayed)
}

// coopPage shows a private copy of the board: its latest turns, or a page of earlier ones.
func (r *request) coopPage(ctx context.Context) (Reply, error) {
	board, err := r.service.CoopBoard(ctx, r.Actor, play.CoopTarget{Puzzle: r.id.puzzle})
	if err != nil {
		return Reply{}, err
	}
	if board.Outdated = false; board.Team.Unseen || r.id.action != actionCoopPage {
		return r.coopAside(ctx, board, ""), nil
	}
	return Reply{Message: coopPageView(r.text, board, r.id.page), Replace: !r.id.onPost}, nil
}

func (r *request) askToStopCoop(ctx context.Context) (Reply, error) {
	board, err := r.service.CoopBoard(ctx, r.Actor, play.CoopTarget{Puzzle: r.id.puzzle})
	switch {
	case err != nil:
		return Reply{}, err
	case board.Outdated:
		return r.coopAside(ctx, board, ""), nil
	case !r.CanManage && board.Player.User != r.Actor.User:
		return Reply{}, play.ErrNotTheStarter
	}
	yes := r.own(actionCoopStop)
	yes.puzzle = board.Puzzle
	return r.confirm(r.text.Say("confirm.stop-coop", nil), yes, r.text.Say("button.stop-coop", nil)), nil
}

func (r *request) stopCoop(ctx context.Context) (Reply, error) {
	board, err := r.service.StopCoop(ctx, r.Actor, r.id.puzzle, r.CanManage)
	switch {
	case err != nil:
		return Reply{}, err
	case board.Outdated:
		return r.coopAside(ctx, board, ""), nil
	}
	reply := replacing(r.notice(r.text.Say("posted", nil)))
	reply.FollowUp = new(r.publicCoop(ctx, board))
	return reply, nil
}

// orCoop sends a command that finds no game of the player's own to the channel's co-op game, if it has one.
func orCoop(own, coop handler) handler {
	return func(r *request, ctx context.Context) (Reply, error) {
		reply, err := own(r, ctx)
		if none, ok := errors.AsType[*play.NoGameError](err); ok && none.Coop != "" && (len(none.Parked) == 0 || r.Command == "guess") {
			r.id.puzzle = none.Coop
			return coop(r, ctx)
		}
		return reply, err
	}
}

// guessInCoop names no turn, so the guess counts whatever has happened meanwhile.
func (r *request) guessInCoop(ctx context.Context) (Reply, error) {
	return r.coopGuess(ctx, r.id.coopTarget(), r.option("code"))
}

// publicCoop is the channel's board. Once the game is over, it is the team's review too.
func (r *request) publicCoop(ctx context.Context, board play.Board) Message {
	var review play.Review
	board.Outdated = false
	if board.Outcome != game.Open {
		// The move is stored, so the board goes out even if the solver is too busy. Its button asks again.
		review, _ = r.service.ReviewCoop(ctx, r.Actor, board.Puzzle)
	}
	message := coopView(r.publicText(board.Language), board, review.Report, customID{onPost: true})
	message.Game = GameKey{Place: r.Actor.Place, Puzzle: board.Puzzle}
	if board.Outcome == game.Open {
		message.Posted = r.follow(board.Puzzle)
	}
	return message
}

// privateCoop is a copy of the board for one player, whose next text box holds draft.
func (r *request) privateCoop(board play.Board, draft game.Code) Reply {
	message := coopView(r.text, board, solver.Report{}, customID{draft: draft})
	message.Private = true
	return Reply{Message: message, Replace: r.Kind != SlashCommand && !r.id.onPost}
}
