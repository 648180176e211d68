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

const reviewTurnsPerPage = 6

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
	message := reviewView(r.text, review, r.id.query.Page)
	message.File = &File{Name: "review.png", Description: r.text.Say("review.chart", nil), Data: picture}
	return Reply{Message: message, Replace: r.id.action == actionReviewPage}, nil
}

func reviewView(p *text.Printer, review play.Review, page int) Message {
	board, turns := review.Board, review.Report.Turns
	pages := max(1, (len(turns)+reviewTurnsPerPage-1)/reviewTurnsPerPage)
	page = min(page, pages-1)

	sections := []string{reviewSummary(p, review)}
	for i := page * reviewTurnsPerPage; i < min(len(turns), (page+1)*reviewTurnsPerPage); i++ {
		sections = append(sections, turnReview(p, board.Rules, i+1, turns[i]))
	}
	sections = append(sections, p.Say("review.chart", nil))
	terms := "review.terms"
	if board.Rules.Rule == game.Evil {
		terms = "review.skill-means"
	}
	id := customID{action: actionReviewPage, owner: board.Player.User, game: board.ID, query: play.LeaderboardQuery{Page: page}}
	return Message{
		Private: true,
		Title:   p.Say("review.title", text.Args{"Mode": string(board.Mode)}),
		Body:    paragraphs(sections...),
		Footer:  lines(p.Say(terms, nil), pageNumber(p, page, pages)),
		Rows:    rows(pageButtons(p, id, pages)),
	}
}

func reviewSummary(p *text.Printer, review play.Review) string {
	report := review.Report
	summary := lines(
		p.Say("board.code-was", text.Args{"Code": string(review.Board.Secret)}),
		p.Count("review.solver", len(report.SolverLeft), nil),
	)
	if n := len(report.Turns); n > 0 && review.Board.Rules.Rule != game.Evil {
		var skill, luck int
		for _, turn := range report.Turns {
			skill, luck = skill+turn.Skill, luck+turn.Luck
		}
		summary = lines(summary, p.Say("review.means", text.Args{"Skill": strconv.Itoa((skill + n/2) / n), "Luck": strconv.Itoa((luck + n/2) / n)}))
	}
	if report.Estimated {
		summary = lines(summary, p.Say("review.estimate", nil))
	}
	return summary
}

func turnReview(p *text.Printer, rules game.Rules, number int, turn solver.TurnReview) string {
	id := "review.figures"
	if rules.Rule == game.Evil {
		id = "review.evil-figures"
	}
	figures := p.Say(id, text.Args{
		"Before": p.Number(turn.Before), "After": p.Number(turn.After), "Skill": strconv.Itoa(turn.Skill), "Luck": strconv.Itoa(turn.Luck),
	})
	best := text.Args{"Code": string(turn.Best)}
	var conflict, verdict string
	if turn.Conflict != nil {
		conflict = conflictWords(p, rules, *turn.Conflict)
	}
	switch {
	case turn.Best != turn.Turn.Guess:
		verdict = p.Say("review.best", best)
	case turn.Conflict != nil:
		verdict = p.Say("review.still-best", best)
	default:
		verdict = p.Say("review.was-best", best)
	}
	return lines(turnRow(rules, number, turn.Turn), figures, conflict, verdict)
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
