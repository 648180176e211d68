package bot

import (
	"context"
	"errors"
	"strings"

	"mastermind/game"
	"mastermind/game/play"
)

func (r *request) board(ctx context.Context) (Reply, error) {
	return r.show(r.service.Board(ctx, r.Actor, play.Target{}))
}

func (r *request) resume(ctx context.Context) (Reply, error) {
	return r.show(r.service.Resume(ctx, r.Actor, r.id.game))
}

func (r *request) guess(ctx context.Context) (Reply, error) {
	typed := r.option("code")
	if r.Bare {
		return r.show(r.service.GuessOrStart(ctx, r.Actor, typed))
	}
	board, err := r.service.Guess(ctx, r.Actor, play.Target{}, typed)
	if _, noGame := errors.AsType[*play.NoGameError](err); noGame {
		// With no game in play, "/guess 1A2B" can only be an answer to the bot's own guess.
		if _, isAnswer := parseFeedback(typed); isAnswer {
			if crack, err := r.service.Crack(ctx, r.Actor); err == nil && crack.Guess != "" {
				return r.answerInWords(ctx, crack, typed)
			}
		}
	}
	return r.show(board, err)
}

// parked lists the player's other games, when a board has no room for them all.
func (r *request) parked(ctx context.Context) (Reply, error) {
	board, err := r.service.Board(ctx, r.Actor, play.Target{Game: r.id.game})
	if err != nil || board.Outdated && board.ID != r.id.game || len(board.Others) == 0 {
		return r.show(board, err)
	}
	return r.notice(r.text.Say("parked", nil), resumeButtons(r.text, r.Actor.User, board.Others)...), nil
}

func (r *request) showDraft(ctx context.Context) (Reply, error) {
	board, err := r.service.Board(ctx, r.Actor, r.id.target())
	if err != nil || board.Outdated {
		return r.update(board, err)
	}
	rules := board.Rules
	draft := r.id.draft[:min(len(r.id.draft), rules.Slots)]
	if strings.Trim(string(draft), rules.Symbols) != "" {
		return Reply{}, errUnknownButton
	}
	return replacing(r.boardReply(board, draft)), nil
}

func (r *request) submit(ctx context.Context) (Reply, error) {
	return r.update(r.service.Guess(ctx, r.Actor, r.id.target(), string(r.id.draft)))
}

func (r *request) askForGuess(ctx context.Context) (Reply, error) {
	board, err := r.service.Board(ctx, r.Actor, r.id.target())
	if err != nil || board.Outdated {
		return r.update(board, err)
	}
	id := r.id.doing(actionTyped)
	id.turn, id.draft = 0, "" // like /guess, typed text counts on whatever turn it arrives
	return r.guessForm(id, board, r.id.draft), nil
}

// guessForm holds the draft or else the last guess, since the next is often that with a peg or two changed.
func (r *request) guessForm(id customID, board play.Board, draft game.Code) Reply {
	reply := r.codeForm(id, r.text.Say("form.guess", nil), board.Rules)
	if reply.Form.Value = string(draft); draft == "" && len(board.Turns) > 0 {
		reply.Form.Value = string(board.Turns[len(board.Turns)-1].Guess)
	}
	return reply
}

func (r *request) typedGuess(ctx context.Context) (Reply, error) {
	return r.update(r.service.Guess(ctx, r.Actor, r.id.target(), r.Text))
}

func (r *request) giveUp(ctx context.Context) (Reply, error) {
	board, err := r.service.GiveUp(ctx, r.Actor, r.id.target(), r.Kind == Click)
	if err == nil && board.Unconfirmed {
		id := r.own(actionGiveUp)
		id.game = board.ID
		return r.confirm(r.text.Say("confirm.give-up", nil), id, r.text.Say("button.give-up", nil)), nil
	}
	return r.update(board, err)
}

func (r *request) share(ctx context.Context) (Reply, error) {
	board, err := r.service.Share(ctx, r.Actor, r.id.game)
	if err != nil {
		return Reply{}, err
	}
	return Reply{Message: shareView(r.publicText(board.Language), board)}, nil
}

func (r *request) boardReply(board play.Board, draft game.Code) Reply {
	p := r.text
	if board.Public {
		p = r.publicText(board.Language)
	}
	reply := Reply{Message: boardView(p, board, pending{draft: draft, next: r.askedSetup()})}
	reply.Game = GameKey{Place: r.Actor.Place, Player: r.Actor.User, Game: board.ID}
	if board.DuelResults != nil {
		reply.FollowUp = new(r.duelEnding(*board.DuelResults))
	}
	return reply
}

// show answers with a board in a new message.
func (r *request) show(board play.Board, err error) (Reply, error) {
	if err != nil {
		return Reply{}, err
	}
	return r.boardReply(board, ""), nil
}

// update answers with a board in place of the one that was clicked. Another
// game's board gets a new message, since it may be more private.
func (r *request) update(board play.Board, err error) (Reply, error) {
	reply, err := r.show(board, err)
	reply.Replace = board.ID == r.id.game
	return reply, err
}

func (r *request) noGame(none *play.NoGameError) Reply {
	p, news := r.text, ""
	if none.PuzzleClosed {
		news = p.Say("no-game.puzzle-closed", nil)
	}
	if none.Coop != "" {
		news = lines(news, p.Say("no-game.coop", nil))
	}
	if len(none.Parked) > 0 {
		return r.notice(lines(news, p.Say("no-game.parked", nil)), resumeButtons(p, r.Actor.User, none.Parked)...)
	}
	return r.notice(lines(news, p.Say("no-game", nil)), r.own(actionStart).button(p.Say("button.start", nil), Primary))
}

// confirm asks before something that can't be undone.
func (r *request) confirm(question string, yes customID, label string) Reply {
	return r.notice(question, yes.button(label, Danger), r.own(actionCancel).button(r.text.Say("button.cancel", nil), Plain))
}

func (r *request) cancel(context.Context) (Reply, error) {
	return replacing(r.notice(r.text.Say("cancelled", nil))), nil
}
