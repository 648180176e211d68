package bot

import (
	"context"
	"strconv"

	"mastermind/bot/internal/text"
	"mastermind/game"
	"mastermind/game/play"
)

// needsAudience refuses to post an invitation where no other player could see it.
func needsAudience(handle handler) handler {
	return func(r *request, ctx context.Context) (Reply, error) {
		switch {
		case r.BotDM:
			return Reply{}, errNobodyHere
		case r.ForcedPrivate:
			return Reply{}, errForcedPrivate
		default:
			return handle(r, ctx)
		}
	}
}

func (r *request) enter(ctx context.Context) (Reply, error) {
	return r.visit(r.service.Enter(ctx, r.Actor, r.id.puzzle))
}

func (r *request) visit(visit play.Visit, err error) (Reply, error) {
	switch {
	case err != nil:
		return Reply{}, err
	case visit.Accepted:
		invitation := resultsView(r.publicText(visit.Results.Language), *visit.Results)
		return Reply{Message: invitation, Replace: true, FollowUp: new(boardView(r.text, *visit.Board, pending{}))}, nil
	case visit.Results == nil:
		return r.boardReply(*visit.Board, ""), nil
	case visit.Board == nil || visit.Results.Kind == play.Duel && visit.Results.Closed:
		return Reply{Message: r.privateResults(*visit.Results)}, nil
	}
	reply := r.boardReply(*visit.Board, "")
	reply.Body = paragraphs(reply.Body, r.privateResults(*visit.Results).Body)
	return reply, nil
}

// results refreshes the invitation for everyone. From a player's own board, it answers in private.
func (r *request) results(ctx context.Context) (Reply, error) {
	results, err := r.service.Results(ctx, r.Actor, r.id.puzzle)
	if err != nil {
		return Reply{}, err
	}
	if r.id.owner != "" {
		return Reply{Message: r.privateResults(results)}, nil
	}
	return Reply{Message: resultsView(r.publicText(results.Language), results), Replace: true}, nil
}

func (r *request) privateResults(results play.Results) Message {
	message := resultsView(r.text, results)
	message.Private = true
	if results.Own != nil && results.Tried > len(results.Entries) {
		message.Body = paragraphs(message.Body, lines(r.text.Say("puzzle.own", nil), entryRow(r.text, *results.Own)))
	}
	return message
}

// resultsView is a puzzle's public face, from its invitation to its final table.
func resultsView(p *text.Printer, results play.Results) Message {
	message := Message{Title: gameTitle(p, results.Mode, results.Origin)}
	id := customID{puzzle: results.Puzzle}
	var buttons []Button
	switch results.Kind {
	case play.Duel:
		message.Body, buttons = duelView(p, results)
	case play.Challenge:
		intro := p.Say("challenge.intro", text.Args{"Name": bold(nameOf(p, results.Creator))})
		message.Body = paragraphs(intro, puzzleTable(p, results), closingWords(p, results))
		if !results.Closed {
			buttons = append(buttons, id.doing(actionEnter).button(p.Say("button.try", nil), Primary))
		}
		buttons = append(buttons, id.doing(actionResults).button(p.Say("button.results", nil), Plain))
	case play.Daily:
		next := p.Say("daily.next", text.Args{"Time": timestamp(results.NextDaily)})
		message.Body = paragraphs(puzzleTable(p, results), lines(closingWords(p, results), next))
	}
	message.Rows = rows(buttons)
	return message
}

func puzzleTable(p *text.Printer, results play.Results) string {
	if results.Tried == 0 {
		return p.Say("puzzle.untried", nil)
	}
	table := p.Count("puzzle.tally", results.Tried, text.Args{"Solvers": strconv.Itoa(results.Solvers)})
	for _, entry := range results.Entries {
		table = lines(table, entryRow(p, entry))
	}
	return table
}

func entryRow(p *text.Printer, entry play.Entry) string {
	rank := "`--`"
	if entry.Rank > 0 {
		rank = numberLabel(entry.Rank)
	}
	return rank + " " + entryWords(p, entry)
}

func entryWords(p *text.Printer, entry play.Entry) string {
	name := bold(nameOf(p, entry.Player)) + " · "
	if entry.Outcome == game.Won {
		return name + p.Count("unit.guesses", entry.Guesses, nil)
	}
	return name + p.Say("puzzle.entry."+string(entry.Outcome), nil)
}

func closingWords(p *text.Printer, results play.Results) string {
	if results.Closed {
		return p.Say("board.code-was", text.Args{"Code": string(results.Secret)})
	}
	return p.Say("puzzle.closes", text.Args{"Time": timestamp(results.Closes)})
}
