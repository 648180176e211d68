package bot

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"mastermind/bot/internal/chart"
	"mastermind/bot/internal/explain"
	"mastermind/bot/internal/text"
	"mastermind/game"
	"mastermind/game/play"
	"mastermind/game/solver"
)

// A page of a review has at most so many turns and characters, beside its title and small print.
const (
	reviewTurnsPerPage = 3
	reviewRoom         = 1500
)

func (r *request) review(ctx context.Context) (Reply, error) {
	if r.id.puzzle != "" {
		return r.showReview(r.service.ReviewCoop(ctx, r.Actor, r.id.puzzle))
	}
	return r.showReview(r.service.Review(ctx, r.Actor, r.id.game))
}

func (r *request) showReview(review play.Review, err error) (Reply, error) {
	if err != nil {
		return Reply{}, err
	}
	reply := Reply{Replace: r.id.action == actionReviewPage}
	if review.Board.Kind == play.Riddle {
		reply.Message = walkThroughView(r.text, review, r.id.page)
		return reply, nil
	}
	id := r.own(actionReviewPage)
	id.game, id.puzzle, id.page = review.Board.ID, r.id.puzzle, r.id.page
	reply.Message = reviewView(r.text, review, id)
	reply.File, err = reviewChart(r.text, review.Report)
	return reply, err
}

func reviewChart(p *text.Printer, report solver.Report) (*File, error) {
	player := []int{report.Start}
	for _, turn := range report.Turns {
		player = append(player, turn.After)
	}
	picture, err := chart.CodesLeft(player, append([]int{report.Start}, report.SolverLeft...), chart.Labels{
		Across: p.Say("chart.turn", nil), Up: p.Say("chart.codes-left", nil), Player: p.Say("chart.you", nil), Solver: p.Say("chart.solver", nil),
	})
	return &File{Name: "review.png", Description: p.Say("review.chart", nil), Data: picture}, err
}

// reviewView shows the page that id names. The first has the lesson of the game, and the rest have its turns.
func reviewView(p *text.Printer, review play.Review, id customID) Message {
	board, report := review.Board, review.Report
	turns := make([]string, len(report.Turns))
	for i := range turns {
		turns[i] = turnReview(p, review, i)
	}
	solverLine := p.Count("review.solver", len(report.SolverTurns), nil)
	if board.Rules.Rule == game.Evil {
		solverLine = p.Count("review.solver-evil", len(report.SolverTurns), nil)
	}
	solverLine = lines(solverLine, turnRows(p, board.Rules, 1, report.SolverTurns))
	overview := []string{lesson(p, review), reviewSummary(p, review), solverLine}
	pages := append([][]string{overview}, paginate(turns, reviewTurnsPerPage, reviewRoom)...)
	id.page = min(id.page, len(pages)-1)

	terms := ""
	if id.page == 0 {
		if terms = p.Say("review.skill-means", nil); hasLuck(board.Rules) {
			terms = lines(terms, p.Say("review.luck-means", nil))
		}
	}
	title := heading(p.Say("review.title", text.Args{"Mode": variantName(p, board)}))
	footer := small(lines(terms, p.Say("review.chart", nil), pageNumber(p, id.page, len(pages))))
	return Message{Private: true, Content: lines(title, paragraphs(paragraphs(pages[id.page]...), footer)), Rows: rows(pageButtons(p, id, len(pages)))}
}

// hasLuck is false for an evil game, in which every answer is the worst one.
func hasLuck(rules game.Rules) bool { return rules.Rule != game.Evil }

// ownTurns returns the indexes of the turns that had no hint.
func ownTurns(review play.Review) (own []int) {
	for i := range review.Report.Turns {
		if !slices.Contains(review.Board.Hinted, i+1) {
			own = append(own, i)
		}
	}
	return own
}

// lesson names the one turn that cost the most.
func lesson(p *text.Printer, review play.Review) string {
	turns := review.Report.Turns
	var flawed []int
	for i, turn := range turns {
		if turn.Edge != solver.NoEdge {
			flawed = append(flawed, i)
		}
	}
	switch {
	case len(flawed) == 0 && len(ownTurns(review)) == 0:
		return ""
	case len(flawed) == 0:
		return p.Say("review.flawless", nil)
	}
	worst := slices.MinFunc(flawed, func(a, b int) int { return turns[a].Skill - turns[b].Skill })
	return lines(
		bold(p.Say("review.costliest", text.Args{"Turn": strconv.Itoa(worst + 1)})),
		turnRow(p, review.Board.Rules, worst+1, turns[worst].Turn),
		conflictWords(p, review.Board, worst),
		verdict(p, review.Board.Rules, turns[worst]),
	)
}

func reviewSummary(p *text.Printer, review play.Review) string {
	report, rules := review.Report, review.Board.Rules
	var figures []string
	if own := ownTurns(review); len(own) > 0 {
		figures = append(figures, skillWords(p, meanOf(own, func(i int) int { return report.Turns[i].Skill })))
	}
	if len(report.Turns) > 0 {
		figures = append(figures, luckWords(p, rules, meanOf(report.Turns, func(turn solver.TurnReview) int { return turn.Luck })))
	}
	summary := sayCode(p, "board.code-was", rules, review.Board.Secret)
	if means := dotted(figures...); means != "" {
		summary = lines(summary, p.Say("review.means", text.Args{"Figures": means}))
	}
	if report.Estimated {
		summary = lines(summary, small(p.Say("review.estimate", nil)))
	}
	return summary
}

// meanOf rounds to the nearest whole number. There must be at least one item.
func meanOf[T any](items []T, value func(T) int) int {
	sum := len(items) / 2
	for _, item := range items {
		sum += value(item)
	}
	return sum / len(items)
}

func skillWords(p *text.Printer, skill int) string {
	return p.Say("review.skill", text.Args{"Skill": strconv.Itoa(skill)})
}

func luckWords(p *text.Printer, rules game.Rules, luck int) string {
	if !hasLuck(rules) {
		return ""
	}
	return p.Say("review.luck", text.Args{"Luck": strconv.Itoa(luck)})
}

func leftWords(p *text.Printer, turn solver.TurnReview) string {
	return p.Say("review.left", text.Args{"Before": p.Number(turn.Before), "After": p.Number(turn.After)})
}

// turnReview judges the turn with index i.
func turnReview(p *text.Printer, review play.Review, i int) string {
	board, turn := review.Board, review.Report.Turns[i]
	rules, skill := board.Rules, skillWords(p, turn.Skill)
	if hinted := slices.Contains(board.Hinted, i+1); hinted && turn.Edge == solver.NoEdge {
		skill = p.Say("review.hinted", nil)
	} else if hinted {
		skill = p.Say("review.hint-ignored", nil)
	}
	var left string
	if codes := review.Report.CodesLeft[i]; len(codes) > 0 && turn.Turn.Guess != board.Secret {
		left = p.Say("review.codes-left", nil)
		for _, code := range codes {
			left = lines(left, spaced(pegs(rules, code), monospace(string(code))))
		}
	}
	return lines(
		turnRow(p, rules, i+1, turn.Turn),
		small(dotted(leftWords(p, turn), skill, luckWords(p, rules, turn.Luck))),
		conflictWords(p, board, i), verdict(p, rules, turn), small(left),
	)
}

// conflictWords say why the guess with index i could not have been the code. They are empty if it could.
func conflictWords(p *text.Printer, board play.Board, i int) string {
	why := whyNot(explain.ForGame(p, board.Rules, board.Turns), board.Rules, board.Turns[:i], board.Turns[i].Guess)
	if why == "" {
		return ""
	}
	return p.Say("review.conflict", text.Args{"Why": why})
}

// verdict names the best guess, and says what made it better than the one that was played.
func verdict(p *text.Printer, rules game.Rules, turn solver.TurnReview) string {
	var why string
	switch {
	case turn.Edge == solver.NoEdge && turn.Conflict != nil:
		return p.Say("review.still-best", nil)
	case turn.Edge == solver.NoEdge:
		return p.Say("review.was-best", nil)
	case turn.Before == 1:
		why = p.Say("review.edge.only-code", nil)
	case turn.Edge == solver.SmallerWorstCase:
		why = p.Count("review.edge.worst-case", turn.BestWorstCase, text.Args{"Yours": p.Number(turn.WorstCase)})
	case turn.Edge == solver.FewerOnAverage:
		why = p.Say("review.edge.average", text.Args{"Best": fmt.Sprintf("%.1f", turn.BestMeanLeft), "Yours": fmt.Sprintf("%.1f", turn.MeanLeft)})
	case turn.Edge == solver.CouldWin:
		why = p.Say("review.edge.could-win", nil)
	default:
		why = p.Say("review.edge.later", nil)
	}
	return lines(withPegs(p.Say("review.best", text.Args{"Code": string(turn.Best)}), rules, turn.Best), why)
}
