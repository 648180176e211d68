package bot

import (
	"context"

	"mastermind/bot/internal/text"
	"mastermind/game"
	"mastermind/game/play"
)

func (r *request) crack(ctx context.Context) (Reply, error) {
	return r.crackReply(r.service.StartCrack(ctx, r.Actor, game.Mode(r.option("mode")), false))
}

func (r *request) crackAgain(ctx context.Context) (Reply, error) {
	crack, err := r.service.Crack(ctx, r.Actor)
	if err != nil || crack.Version != r.id.crackVersion {
		return r.crackReply(crack, err)
	}
	return r.crackReply(r.service.StartCrack(ctx, r.Actor, crack.Mode, true))
}

func (r *request) showCrack(ctx context.Context) (Reply, error) {
	return r.crackReply(r.service.Crack(ctx, r.Actor))
}

func (r *request) answerCrack(ctx context.Context) (Reply, error) {
	return r.crackReply(r.service.AnswerCrack(ctx, r.Actor, r.id.crackVersion, r.id.feedback))
}

func (r *request) undoCrack(ctx context.Context) (Reply, error) {
	return r.crackReply(r.service.UndoCrack(ctx, r.Actor, r.id.crackVersion))
}

func (r *request) askForCrackedCode(ctx context.Context) (Reply, error) {
	crack, err := r.service.Crack(ctx, r.Actor)
	if err != nil || crack.Version != r.id.crackVersion {
		return r.crackReply(crack, err)
	}
	return r.codeForm(r.id.doing(actionCrackTold), r.text.Say("form.your-code", nil), crack.Mode.Rules()), nil
}

func (r *request) askForAnswer(ctx context.Context) (Reply, error) {
	crack, err := r.service.Crack(ctx, r.Actor)
	if err != nil || crack.Version != r.id.crackVersion {
		return r.crackReply(crack, err)
	}
	id := r.id.doing(actionCrackTold)
	id.nonce = r.Actor.Request
	return Reply{Form: &Form{
		ID: id.String(), Title: r.text.Say("form.answer", text.Args{"Code": string(crack.Guess)}),
		Label: r.text.Say("form.answer-label", nil), Placeholder: r.text.Say("form.answer-example", nil),
	}}, nil
}

// typedInCrack takes text as the answer to the bot's guess. When no code fits
// the answers, it takes text as the player's code, and finds the wrong ones.
func (r *request) typedInCrack(ctx context.Context) (Reply, error) {
	crack, err := r.service.Crack(ctx, r.Actor)
	if err != nil || crack.Version != r.id.crackVersion {
		return r.crackReply(crack, err)
	}
	if crack.Guess != "" {
		return r.answerInWords(ctx, crack, r.Text)
	}
	code, err := crack.Mode.ParseSecret(r.Text)
	if err != nil {
		return Reply{}, &play.CodeError{Mode: crack.Mode, Rules: crack.Mode.Rules(), Cause: err}
	}
	return r.crackScreen(crack, crackInput{code: code}), nil
}

func (r *request) answerInWords(ctx context.Context, crack play.Crack, typed string) (Reply, error) {
	feedback, ok := parseFeedback(typed)
	switch {
	case !ok:
		return Reply{}, errNoAnswer
	case !isPossible(feedback, len(crack.Guess)):
		return Reply{}, errImpossibleAnswer
	default:
		return r.crackReply(r.service.AnswerCrack(ctx, r.Actor, crack.Version, feedback))
	}
}

// crackInput is what the player has said that the crack does not store.
type crackInput struct {
	hits *int      // the first half of an answer
	code game.Code // their code, once no code fits
}

func (r *request) crackReply(crack play.Crack, err error) (Reply, error) {
	if err != nil {
		return Reply{}, err
	}
	var said crackInput
	if r.id.action == actionCrackHits && r.id.crackVersion == crack.Version {
		said.hits = &r.id.feedback.Hits
	}
	return r.crackScreen(crack, said), nil
}

func (r *request) crackScreen(crack play.Crack, said crackInput) Reply {
	reply := Reply{Message: crackView(r.text, r.Actor.User, crack, said), Replace: r.Kind != SlashCommand}
	reply.Game = GameKey{Place: r.Actor.Place, Player: r.Actor.User} // a player has one crack, which has no game ID
	return reply
}
