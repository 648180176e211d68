package bot

import (
	"cmp"
	"slices"
	"strconv"

	"mastermind/bot/internal/text"
	"mastermind/game"
	"mastermind/game/play"
	"mastermind/game/solver"
)

const (
	// coopTurnsPerPage holds a whole game of every mode but letters.
	coopTurnsPerPage = 12
	// coopNameWidth is the room for a name, in a phone's points, beside a turn's figures in small print.
	coopNameWidth = 110
)

// coopView shows a co-op game's latest turns. report is empty unless the game is
// over. id says whether the message is the public board, and what draft its text box holds.
func coopView(p *text.Printer, board play.Board, report solver.Report, id customID) Message {
	id.puzzle = board.Puzzle
	earlier := max(0, len(board.Turns)-coopTurnsPerPage)
	history := coopRows(p, board, report, earlier, len(board.Turns))
	var status string
	var buttons []Button
	if board.Outcome == game.Open {
		if status = openStatus(p, board); len(board.Turns) == 0 {
			history = lines(p.Say("coop.intro", text.Args{"Name": bold(nameOf(p, board.Player))}), ruleWords(p, board.Rules))
		}
		if len(board.Turns) < 2 {
			status = lines(status, small(legend(p, board.Rules)))
		}
		guess := id.doing(actionCoopGuess)
		guess.turn, id.draft = len(board.Turns)+1, ""
		buttons = []Button{guess.button(p.Say("button.guess", nil), Primary), id.doing(actionCoopAsk).button(p.Say("button.stop-coop", nil), Plain)}
	} else {
		status = paragraphs(lines(idleWords(p, board), finalStatus(p, board)), bestMove(p, board, report))
		again := customID{action: actionCoop, setup: setup{mode: board.Mode, rule: board.Rules.Rule}}
		review := customID{action: actionReview, puzzle: board.Puzzle}
		buttons = []Button{again.button(p.Say("button.play-again", nil), Primary), review.button(p.Say("button.review", nil), Plain)}
	}
	if earlier > 0 {
		buttons = append(buttons, id.doing(actionCoopPage).button(p.Say("button.all-turns", nil), Plain))
	}
	return Message{Board: true, Content: lines(coopNews(p, board), heading(coopTitle(p, board)), paragraphs(history, status)), Rows: rows(buttons)}
}

func coopPageView(p *text.Printer, board play.Board, page int) Message {
	pages := max(1, divideUp(len(board.Turns), coopTurnsPerPage))
	page = min(page, pages-1)
	history := coopRows(p, board, solver.Report{}, page*coopTurnsPerPage, min(len(board.Turns), (page+1)*coopTurnsPerPage))
	return Message{
		Private: true,
		Content: lines(heading(coopTitle(p, board)), history, small(pageNumber(p, page, pages))),
		Rows:    rows(pageButtons(p, customID{action: actionCoopPage, puzzle: board.Puzzle, page: page}, pages)),
	}
}

func coopTitle(p *text.Printer, board play.Board) string {
	return p.Say("title.coop", text.Args{"Mode": variantName(p, board)})
}

// coopNews says what happened on the way to the board.
func coopNews(p *text.Printer, board play.Board) string {
	switch previous := board.Team.Previous; {
	case previous != nil:
		return lines(p.Say("coop.previous", nil), sayCode(p, "board.code-was", previous.Rules, previous.Secret))
	case board.Outdated && board.Outcome == game.Open:
		return p.Say("coop.moved-on", nil)
	case board.Outdated:
		return p.Say("coop.over", nil)
	case board.Repeated > 0:
		return p.Say("coop.repeated", text.Args{"Turn": strconv.Itoa(board.Repeated)})
	default:
		return ""
	}
}

func idleWords(p *text.Printer, board play.Board) string {
	if !board.Team.Idle {
		return ""
	}
	return p.Say("coop.idle", nil)
}

// coopRows draws the turns with indexes from first up to end. A row fills a phone's width, so its player goes below it.
func coopRows(p *text.Printer, board play.Board, report solver.Report, first, end int) (history string) {
	for i := first; i < end; i++ {
		credit := "↳ " + shortName(p, board.Team.Players[i], coopNameWidth)
		if i < len(report.Turns) {
			credit = dotted(credit, leftWords(p, report.Turns[i]), skillWords(p, report.Turns[i].Skill))
		}
		history = lines(history, turnRow(p, board.Rules, i+1, board.Turns[i]), small(credit))
	}
	return history
}

// bestMove names the most skilful turn, and of equals the one that left the smallest share of the codes.
func bestMove(p *text.Printer, board play.Board, report solver.Report) string {
	if len(report.Turns) == 0 {
		return ""
	}
	candidates := report.Turns
	if len(candidates) > 1 && candidates[1].Before > 1 { // an opening takes no reasoning
		candidates = candidates[1:]
	}
	best := slices.MaxFunc(candidates, func(a, b solver.TurnReview) int {
		// Playing the last code that is left takes no skill.
		return cmp.Or(min(a.Before, 2)-min(b.Before, 2), a.Skill-b.Skill, a.Before*b.After-b.Before*a.After)
	})
	i := slices.Index(report.Turns, best)
	return lines(
		"⭐ "+p.Say("coop.best-move", text.Args{"Turn": strconv.Itoa(i + 1), "Name": bold(nameOf(p, board.Team.Players[i]))}),
		small(p.Count("coop.solver", len(report.SolverTurns), nil)),
	)
}
