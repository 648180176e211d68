package bot

import (
	"cmp"
	"context"
	"errors"

	"mastermind/bot/internal/text"
	"mastermind/game"
	"mastermind/game/play"
)

// challenge asks for the code in a text box: others can see a command's options.
func (r *request) challenge(ctx context.Context) (Reply, error) {
	id := r.own(actionCodeSet)
	if id.mode = cmp.Or(r.id.mode, game.Mode(r.option("mode"))); id.mode == "" {
		settings, err := r.service.Settings(ctx, r.Actor)
		if err != nil {
			return Reply{}, err
		}
		id.mode = settings.DefaultMode
	}
	if !id.mode.Valid() {
		return Reply{}, play.ErrUnknownMode
	}
	return r.codeForm(id, r.text.Say("form.challenge", text.Args{"Mode": choiceName(r.text, id.mode)}), id.mode.Rules()), nil
}

func (r *request) setChallenge(ctx context.Context) (Reply, error) {
	actor := r.Actor
	actor.Form = r.id.nonce // each submission is a new request, but one form sets one challenge
	results, err := r.service.Challenge(ctx, actor, r.id.mode, r.Text)
	if bad, ok := errors.AsType[*play.CodeError](err); ok {
		again := r.own(actionSetCode)
		again.mode = bad.Mode
		return r.notice(codeProblem(r.text, bad), again.button(r.text.Say("button.set-code", nil), Primary)), nil
	} else if err != nil {
		return Reply{}, err
	}
	message := r.publicResults(results)
	message.Posted = r.follow(results.Puzzle)
	return Reply{Message: message}, nil
}
