package bot

import (
	"strconv"

	"mastermind/bot/internal/text"
	"mastermind/game"
	"mastermind/game/play"
)

const (
	// entryNameWidth is the points that a phone has left for a name, beside a rank and a result.
	entryNameWidth = 135
	// minSpread is the fewest solvers whose spread of guesses tells more than the table does.
	minSpread = 4
)

// viewer says who sees a puzzle's results, and which page. The zero viewer is
// the whole channel, which sees the first page.
type viewer struct {
	user play.UserID
	page int
}

// resultsView is a puzzle's face, from its invitation to its final table.
func resultsView(p *text.Printer, results play.Results, to viewer) Message {
	id := customID{puzzle: results.Puzzle}
	paging := customID{action: actionResultsPage, owner: to.user, puzzle: results.Puzzle, page: results.Page}
	pages := results.Pages
	var body string
	var buttons []Button
	switch results.Kind {
	case play.Duel:
		pages = duelPages(results)
		paging.page = min(to.page, pages-1)
		body, buttons = duelView(p, results, paging.page)
	case play.Challenge:
		creator := text.Args{"Name": bold(nameOf(p, results.Creator))}
		intro := p.Say("challenge.intro", creator)
		if results.Closed {
			intro = p.Say("challenge.over", creator)
		}
		body = paragraphs(intro, puzzleTable(p, results, to), closingWords(p, results))
		if !results.Closed {
			buttons = append(buttons, id.doing(actionEnter).button(p.Say("button.try", nil), Primary))
		} else {
			again := customID{action: actionSetCode, setup: setup{mode: results.Mode}}
			buttons = append(buttons, again.button(p.Say("button.rematch", nil), Primary))
		}
	case play.Daily:
		body = paragraphs(puzzleTable(p, results, to), dailyClosingWords(p, results))
	}
	if results.Kind != play.Daily {
		buttons = append(buttons, id.doing(actionResults).button(p.Say("button.results", nil), Plain))
	}
	return Message{
		Private: to.user != "",
		Content: lines(heading(gameTitle(p, results.Mode, results.Origin)), body, small(pageNumber(p, paging.page, pages))),
		Rows:    rows(buttons, pageButtons(p, paging, pages)),
	}
}

// puzzleTable shows how many solved a puzzle, in how many guesses, and a page of who they are.
func puzzleTable(p *text.Printer, results play.Results, to viewer) string {
	if results.Tried == 0 && results.Closed {
		return p.Say("puzzle.never-tried", nil)
	}
	if results.Tried == 0 {
		return p.Say("puzzle.untried", nil)
	}
	var table, own string
	if to.user != "" && results.Own != nil {
		own = lines(small(p.Say("puzzle.own", nil)), entryRow(p, *results.Own))
	}
	for _, entry := range results.Entries {
		table = lines(table, entryRow(p, entry))
		if entry.Player.User == to.user {
			own = ""
		}
	}
	tally := p.Count("puzzle.tally", results.Tried, text.Args{"Solvers": p.Number(results.Solvers)})
	if results.Solvers < minSpread {
		return lines(tally, table, own)
	}
	return paragraphs(lines(tally, small(p.Say("puzzle.spread", nil)), histogram(results.Spread)), lines(table, own))
}

func entryRow(p *text.Printer, entry play.Entry) string {
	rank := monospace("--")
	if entry.Rank > 0 {
		rank = numberLabel(entry.Rank)
	}
	return rank + " " + entryWords(p, entry)
}

func entryWords(p *text.Printer, entry play.Entry) string {
	name := bold(shortName(p, entry.Player, entryNameWidth))
	if entry.Outcome == game.Won {
		return dotted(name, p.Count("unit.guesses", entry.Guesses, nil))
	}
	return dotted(name, p.Say("puzzle.entry."+string(entry.Outcome), nil))
}

func closingWords(p *text.Printer, results play.Results) string {
	if results.Closed {
		return sayCode(p, "board.code-was", results.Mode.Rules(), results.Secret)
	}
	return small(p.Say("puzzle.closes", text.Args{"Time": timestamp(results.Closes)}))
}

// dailyClosingWords give one time only. A daily stays open for an hour after
// the next one begins, and two times would seem to contradict each other.
func dailyClosingWords(p *text.Printer, results play.Results) string {
	next := text.Args{"Time": timestamp(results.NextDaily)}
	switch {
	case results.Closed:
		return lines(closingWords(p, results), small(p.Say("daily.next", next)))
	case results.NextDaily.Before(results.Closes):
		return small(lines(p.Say("daily.next", next), p.Say("daily.grace", nil)))
	default:
		return small(p.Say("daily.ending", text.Args{"Time": timestamp(results.Closes)}))
	}
}

// RecapView is the post that sums up a closed daily.
func RecapView(recap play.Recap) Message {
	p, results := text.For(string(recap.Results.Language)), recap.Results
	best := ""
	if results.Solvers > 0 {
		first := results.Entries[0]
		best = "👑 " + p.Count("recap.best", first.Guesses, text.Args{"Name": bold(nameOf(p, first.Player))})
	}
	buttons := []Button{dailyButton(p, Primary)}
	if results.Pages > 1 {
		buttons = append(buttons, customID{action: actionResultsPage, puzzle: results.Puzzle}.button(p.Say("button.results", nil), Plain))
	}
	title := p.Say("recap.title", text.Args{"Day": strconv.Itoa(results.Day), "Mode": choiceName(p, results.Mode)})
	return Message{
		Content: paragraphs(
			lines(heading(title), closingWords(p, results)),
			puzzleTable(p, results, viewer{}),
			lines(best, small(p.Count("recap.streak", recap.Streak, nil))),
		),
		Rows: rows(buttons),
	}
}
