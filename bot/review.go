package bot

import (
	"context"
	"strconv"

	"mastermind/bot/internal/chart"
	"mastermind/bot/internal/text"
	"mastermind/game"
	"mastermind/game/play"
	"mastermind/game/solver"
)

const reviewTurnsPerPage = 5

func (r *request) review(ctx context.Context) (Reply, error) {
	review, err := r.service.Review(ctx, r.Actor, r.id.game)
	if err != nil {
		return Reply{}, err
	}
	report := review.Report
	player := []int{report.Start}
	for _, turn := range report.Turns {
		player = append(player, turn.After)
	}
	picture, err := chart.CodesLeft(player, append([]int{report.Start}, report.SolverLeft...))
	if err != nil {
		return Reply{}, err
	}
	message := reviewView(r.text, review, r.id.page)
	message.File = &File{Name: "review.png", Description: r.text.Say("review.chart", nil), Data: picture}
	return Reply{Message: message, Replace: r.id.action == actionReviewPage}, nil
}

func reviewView(p *text.Printer, review play.Review, page int) Message {
	board, turns := review.Board, review.Report.Turns
	pages := max(1, divideUp(len(turns), reviewTurnsPerPage))
	page = min(page, pages-1)

	sections := []string{lines(heading(p.Say("review.title", text.Args{"Mode": variantName(p, board)})), reviewSummary(p, review))}
	for i, turn := range pageOf(turns, page, reviewTurnsPerPage) {
		sections = append(sections, turnReview(p, board.Rules, page*reviewTurnsPerPage+i+1, turn))
	}
	terms := p.Say("review.skill-means", nil)
	if hasLuck(board.Rules) {
		terms = lines(terms, p.Say("review.luck-means", nil))
	}
	sections = append(sections, small(lines(terms, p.Say("review.chart", nil), pageNumber(p, page, pages))))
	id := customID{action: actionReviewPage, owner: board.Player.User, game: board.ID, page: page}
	return Message{Private: true, Content: paragraphs(sections...), Rows: rows(pageButtons(p, id, pages))}
}

// hasLuck is false for an evil game, in which every answer is the worst one.
func hasLuck(rules game.Rules) bool { return rules.Rule != game.Evil }

func reviewSummary(p *text.Printer, review play.Review) string {
	report, rules := review.Report, review.Board.Rules
	summary := lines(sayCode(p, "board.code-was", rules, review.Board.Secret), p.Count("review.solver", len(report.SolverLeft), nil))
	if n := len(report.Turns); n > 0 {
		var skill, luck int
		for _, turn := range report.Turns {
			skill, luck = skill+turn.Skill, luck+turn.Luck
		}
		summary = lines(summary, p.Say("review.means", text.Args{"Figures": skillAndLuck(p, rules, (skill+n/2)/n, (luck+n/2)/n)}))
	}
	if report.Estimated {
		summary = lines(summary, small(p.Say("review.estimate", nil)))
	}
	return summary
}

func skillAndLuck(p *text.Printer, rules game.Rules, skill, luck int) string {
	words := p.Say("review.skill", text.Args{"Skill": strconv.Itoa(skill)})
	if !hasLuck(rules) {
		return words
	}
	return dotted(words, p.Say("review.luck", text.Args{"Luck": strconv.Itoa(luck)}))
}

func turnReview(p *text.Printer, rules game.Rules, number int, turn solver.TurnReview) string {
	left := p.Say("review.left", text.Args{"Before": p.Number(turn.Before), "After": p.Number(turn.After)})
	var conflict, verdict string
	if turn.Conflict != nil {
		conflict = conflictWords(p, rules, *turn.Conflict)
	}
	switch {
	case turn.Best != turn.Turn.Guess:
		verdict = withPegs(p.Say("review.best", text.Args{"Code": string(turn.Best)}), rules, turn.Best)
	case turn.Conflict != nil:
		verdict = p.Say("review.still-best", nil)
	default:
		verdict = p.Say("review.was-best", nil)
	}
	return lines(turnRow(p, rules, number, turn.Turn), small(dotted(left, skillAndLuck(p, rules, turn.Skill, turn.Luck))), conflict, verdict)
}

func conflictWords(p *text.Printer, rules game.Rules, conflict solver.Conflict) string {
	args := text.Args{"Turn": strconv.Itoa(conflict.Turn), "Slot": strconv.Itoa(conflict.Slot)}
	if conflict.Symbol == 0 {
		return p.Say("review.conflict.answer", args)
	}
	args["Symbol"] = symbolName(p, rules, conflict.Symbol)
	switch {
	case conflict.Repeats:
		return p.Say("review.conflict.repeats", args)
	case conflict.Slot == 0:
		return p.Say("review.conflict.symbol", args)
	default:
		return p.Say("review.conflict.slot", args)
	}
}
