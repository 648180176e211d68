package bot

import (
	"context"
	"strconv"

	"mastermind/bot/internal/text"
	"mastermind/game/play"
)

func (r *request) daily(ctx context.Context) (Reply, error) {
	return r.visit(r.service.Daily(ctx, r.Actor))
}

func dailyButton(p *text.Printer) Button {
	return customID{action: actionDaily}.button(p.Say("button.daily", nil), Primary)
}

// RecapView is the post that sums up a closed daily. It is plain text, so that
// the bot needs no permission to embed links.
func RecapView(recap play.Recap) Message {
	p, results := text.For(string(recap.Results.Language)), recap.Results
	best := ""
	if results.Solvers > 0 {
		first := results.Entries[0]
		best = p.Count("recap.best", first.Guesses, text.Args{"Name": bold(nameOf(p, first.Player))})
	}
	return Message{
		Content: paragraphs(
			lines(bold(p.Say("recap.title", text.Args{"Day": strconv.Itoa(results.Day), "Mode": string(results.Mode)})), closingWords(p, results)),
			puzzleTable(p, results),
			lines(best, p.Count("recap.streak", recap.Streak, nil)),
		),
		Rows: rows([]Button{dailyButton(p)}),
	}
}
