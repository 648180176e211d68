package bot

import (
	"context"

	"mastermind/bot/internal/text"
	"mastermind/game"
	"mastermind/game/play"
)

func (r *request) duel(ctx context.Context) (Reply, error) {
	opponent := r.Options["opponent"]
	if opponent.Bot {
		return Reply{}, errBotOpponent
	}
	person := play.Person{User: play.UserID(opponent.Text), Name: opponent.Name}
	return r.invite(r.service.Invite(ctx, r.Actor, person, game.Mode(r.option("mode"))))
}

func (r *request) rematch(ctx context.Context) (Reply, error) {
	return r.invite(r.service.Rematch(ctx, r.Actor, r.id.puzzle))
}

func (r *request) invite(invitation play.Invitation, err error) (Reply, error) {
	if err != nil {
		return Reply{}, err
	}
	if invitation.Existing {
		message := r.privateResults(invitation.Results)
		message.Content = r.text.Say("duel.rematch-exists", nil)
		return Reply{Message: message}, nil
	}
	p := r.publicText(invitation.Language)
	message := resultsView(p, invitation.Results)
	if opponent := invitation.Opponent.User; opponent != "" {
		message.Content, message.Ping = p.Say("duel.ping", text.Args{"Mention": "<@" + string(opponent) + ">"}), opponent
	}
	return Reply{Message: message}, nil
}

func duelView(p *text.Printer, results play.Results) (body string, buttons []Button) {
	id := customID{puzzle: results.Puzzle}
	args := text.Args{
		"Creator": bold(nameOf(p, results.Creator)), "Opponent": bold(nameOf(p, results.Opponent)), "Time": timestamp(results.Closes),
	}
	refresh := id.doing(actionResults).button(p.Say("button.results", nil), Plain)
	if results.Invited {
		invitation := p.Say("duel.invitation", args)
		if results.Opponent.User == "" {
			invitation = p.Say("duel.open-invitation", args)
		}
		return lines(invitation, p.Say("duel.rules", args)), []Button{id.doing(actionEnter).button(p.Say("button.accept", nil), Primary), refresh}
	}

	var sides []string
	for _, entry := range results.Entries {
		sides = append(sides, lines(entryWords(p, entry), turnRows(results.Mode.Rules(), entry.Turns)))
	}
	if !results.Closed {
		return paragraphs(p.Say("duel.under-way", args), lines(sides...), closingWords(p, results)),
			[]Button{id.doing(actionEnter).button(p.Say("button.play", nil), Primary), refresh}
	}
	verdict := p.Say("duel.draw", nil)
	if results.Winner != nil {
		verdict = p.Say("duel.winner", text.Args{"Name": bold(nameOf(p, *results.Winner))})
	}
	return paragraphs(lines(verdict, closingWords(p, results)), paragraphs(sides...)),
		[]Button{id.doing(actionRematch).button(p.Say("button.rematch", nil), Primary), refresh}
}
