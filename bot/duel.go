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
		message.Content = lines(r.text.Say("duel.rematch-exists", nil), message.Content)
		return Reply{Message: message}, nil
	}
	message := r.publicResults(invitation.Results)
	message.Posted = r.follow(invitation.Puzzle)
	if opponent := invitation.Opponent.User; opponent != "" {
		ping := r.publicText(invitation.Language).Say("duel.ping", text.Args{"Mention": mention(opponent)})
		message.Content, message.Ping = lines(ping, message.Content), opponent
	}
	return Reply{Message: message}, nil
}

// duelEnding follows the move that decides a duel. A post that the bot keeps true
// tells the channel, and without one this message does.
func (r *request) duelEnding(results play.Results) Message {
	if results.Live {
		return r.privateResults(results)
	}
	message := r.publicResults(results)
	if results.Waiter != "" {
		message.Content, message.Ping = lines(decidedWords(r.publicText(results.Language), results), message.Content), results.Waiter
	}
	return message
}

// duelTurnsPerPage is how many turns of each side a page of a decided duel shows.
const duelTurnsPerPage = 15

func duelPages(results play.Results) int {
	pages := 1
	for _, entry := range results.Entries {
		pages = max(pages, divideUp(len(entry.Turns), duelTurnsPerPage))
	}
	return pages
}

func duelView(p *text.Printer, results play.Results, page int) (body string, buttons []Button) {
	id := customID{puzzle: results.Puzzle}
	args := text.Args{
		"Creator": bold(nameOf(p, results.Creator)), "Opponent": bold(nameOf(p, results.Opponent)), "Time": timestamp(results.Closes),
	}
	if results.Invited {
		invitation := p.Say("duel.invitation", args)
		if results.Opponent.User == "" {
			invitation = p.Say("duel.open-invitation", args)
		}
		return lines(invitation, small(p.Say("duel.rules", args))), []Button{id.doing(actionEnter).button(p.Say("button.accept", nil), Primary)}
	}

	var sides []string
	for _, entry := range results.Entries {
		turns := turnRows(p, results.Mode.Rules(), page*duelTurnsPerPage+1, pageOf(entry.Turns, page, duelTurnsPerPage))
		sides = append(sides, lines(entryWords(p, entry), turns))
	}
	if !results.Closed {
		return paragraphs(p.Say("duel.under-way", args), lines(lines(sides...), closingWords(p, results))),
			[]Button{id.doing(actionEnter).button(p.Say("button.play", nil), Primary)}
	}
	return paragraphs(lines(duelVerdict(p, results), closingWords(p, results)), paragraphs(sides...)),
		[]Button{id.doing(actionRematch).button(p.Say("button.rematch", nil), Primary)}
}

func duelVerdict(p *text.Printer, results play.Results) string {
	if results.Winner == nil {
		return "🤝 " + p.Say("duel.draw", nil)
	}
	return "🏆 " + p.Say("duel.winner", text.Args{"Name": bold(nameOf(p, *results.Winner))})
}
