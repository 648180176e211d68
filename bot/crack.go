package bot

import (
	"context"
	"strconv"

	"mastermind/bot/internal/text"
	"mastermind/game"
	"mastermind/game/play"
)

func (r *request) crack(ctx context.Context) (Reply, error) {
	return r.crackReply(r.service.StartCrack(ctx, r.Actor, game.Mode(r.option("mode")), false))
}

func (r *request) crackAgain(ctx context.Context) (Reply, error) {
	crack, err := r.service.Crack(ctx, r.Actor)
	if err != nil || crack.Version != r.id.game {
		return r.crackReply(crack, err)
	}
	return r.crackReply(r.service.StartCrack(ctx, r.Actor, crack.Mode, true))
}

func (r *request) showCrack(ctx context.Context) (Reply, error) {
	return r.crackReply(r.service.Crack(ctx, r.Actor))
}

func (r *request) answerCrack(ctx context.Context) (Reply, error) {
	return r.crackReply(r.service.AnswerCrack(ctx, r.Actor, r.id.game, r.id.feedback))
}

func (r *request) undoCrack(ctx context.Context) (Reply, error) {
	return r.crackReply(r.service.UndoCrack(ctx, r.Actor, r.id.game))
}

func (r *request) askForCrackedCode(ctx context.Context) (Reply, error) {
	crack, err := r.service.Crack(ctx, r.Actor)
	if err != nil || crack.Version != r.id.game {
		return r.crackReply(crack, err)
	}
	return r.codeForm(r.id.doing(actionCrackTold), r.text.Say("form.your-code", nil), crack.Mode.Rules()), nil
}

func (r *request) findMistakes(ctx context.Context) (Reply, error) {
	crack, err := r.service.Crack(ctx, r.Actor)
	if err != nil || crack.Version != r.id.game || crack.Guess != "" {
		return r.crackReply(crack, err)
	}
	code, err := crack.Mode.ParseSecret(r.Text)
	if err != nil {
		return Reply{}, &play.CodeError{Mode: crack.Mode, Rules: crack.Mode.Rules(), Cause: err}
	}
	reply, err := r.crackReply(crack, nil)
	reply.Body = paragraphs(turnRows(crack.Mode.Rules(), crack.Turns), mistakeWords(r.text, crack, code), r.text.Say("crack.mend", nil))
	return reply, err
}

func (r *request) crackReply(crack play.Crack, err error) (Reply, error) {
	if err != nil {
		return Reply{}, err
	}
	var hits *int
	if r.id.action == actionCrackHits && r.id.game == crack.Version {
		hits = &r.id.feedback.Hits
	}
	return Reply{Message: crackView(r.text, r.Actor.User, crack, hits), Replace: r.Kind != SlashCommand}, nil
}

// crackView asks for an answer in two taps: the hits, then, once those are given, the pseudo-hits.
func crackView(p *text.Printer, owner play.UserID, crack play.Crack, hits *int) Message {
	id := customID{owner: owner, game: crack.Version}
	undo := id.doing(actionCrackUndo).button(p.Say("button.undo", nil), Plain)
	undo.Disabled = len(crack.Turns) == 0
	var status string
	var answers []Button
	switch {
	case crack.Solved():
		code := crack.Turns[len(crack.Turns)-1].Guess
		status = lines(bold(p.Count("crack.solved", len(crack.Turns), text.Args{"Code": string(code)})), mistakeWords(p, crack, code))
	case crack.Guess == "":
		status = p.Say("crack.stuck", nil)
		answers = []Button{id.doing(actionCrackTell).button(p.Say("button.tell-code", nil), Primary)}
	default:
		var question string
		question, answers = crackQuestion(p, id, crack.Mode.Rules(), hits)
		guess := p.Say("crack.guess", text.Args{"Turn": strconv.Itoa(len(crack.Turns) + 1), "Code": string(crack.Guess)})
		status = lines(bold(guess), pegs(crack.Mode.Rules(), crack.Guess), question)
		if hits != nil {
			undo = id.doing(actionCrackShow).button(undo.Label, Plain)
		}
	}
	history := turnRows(crack.Mode.Rules(), crack.Turns)
	if history == "" {
		history = lines(p.Say("crack.think", nil), secretRule(p, crack.Mode.Rules()))
	}
	textID := ""
	if !crack.Solved() {
		textID = id.doing(actionCrackTold).String()
	}
	return Message{
		Private: true, Board: true, TextID: textID,
		Title:  p.Say("crack.title", text.Args{"Mode": string(crack.Mode)}),
		Body:   paragraphs(history, status),
		Footer: legend(p, crack.Mode.Rules()),
		Rows:   rows(answers, []Button{undo, id.doing(actionCrackNew).button(p.Say("button.new-code", nil), Plain)}),
	}
}

func crackQuestion(p *text.Printer, id customID, rules game.Rules, hits *int) (question string, answers []Button) {
	slots, wording := rules.Slots, "pegs"
	if isLettered(rules) {
		wording = "letters"
	}
	if hits == nil {
		for id.feedback.Hits = 0; id.feedback.Hits <= slots; id.feedback.Hits++ {
			id.action = actionCrackHits
			if id.feedback.Hits >= slots-1 { // one slot left can hold no pseudo-hit
				id.action = actionCrackAnswer
			}
			answers = append(answers, id.button(strconv.Itoa(id.feedback.Hits), Primary))
		}
		return p.Say("crack.ask-hits."+wording, nil), answers
	}
	id.action, id.feedback.Hits = actionCrackAnswer, *hits
	for ; id.feedback.PseudoHits <= slots-*hits; id.feedback.PseudoHits++ {
		answers = append(answers, id.button(strconv.Itoa(id.feedback.PseudoHits), Primary))
	}
	return p.Count("crack.ask-pseudo-hits."+wording, *hits, nil), answers
}

func mistakeWords(p *text.Printer, crack play.Crack, code game.Code) (words string) {
	for _, mistake := range crack.Mistakes(code) {
		words = lines(words, p.Say("crack.mistake", text.Args{
			"Turn": strconv.Itoa(mistake.Turn), "Guess": string(mistake.Guess),
			"Given": feedbackWords(p, crack.Mode.Rules(), mistake.Given), "Right": feedbackWords(p, crack.Mode.Rules(), mistake.Right),
		}))
	}
	return words
}
