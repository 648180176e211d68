package bot

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"mastermind/bot/internal/text"
	"mastermind/game/play"
)

// leaderboardNameWidth is the points that a phone has left for a name, after a rank and a figure.
const leaderboardNameWidth = 170

var periods = []play.Period{play.AllTime, play.Month, play.Week}

func (r *request) leaderboard(ctx context.Context) (Reply, error) {
	query := play.LeaderboardQuery{Category: play.Category(r.option("mode")), Period: play.Period(r.option("period")), Order: play.Order(r.option("by"))}
	if query.Category == "" {
		var err error
		if query.Category, err = r.service.BusiestCategory(ctx, r.Actor); err != nil {
			return Reply{}, err
		}
	}
	board, err := r.service.Leaderboard(ctx, r.Actor, query)
	if errors.Is(err, play.ErrServersOnly) {
		reply, err := r.stats(ctx)
		reply.Content = lines(r.text.Say("leaderboard.in-dm", nil), reply.Content)
		return reply, err
	} else if err != nil {
		return Reply{}, err
	}
	return Reply{Message: leaderboardView(r.publicText(board.Language), board, r.person())}, nil
}

// turnLeaderboard changes the page, mode or period in place for whoever asked
// for the leaderboard. Anyone else gets a private copy, with their own rank.
func (r *request) turnLeaderboard(ctx context.Context) (Reply, error) {
	query := play.LeaderboardQuery{Category: r.id.category, Period: r.id.period, Order: r.id.order, Page: r.id.page}
	board, err := r.service.Leaderboard(ctx, r.Actor, query)
	if err != nil {
		return Reply{}, err
	}
	message := leaderboardView(r.publicText(board.Language), board, r.person())
	own := r.id.owner == r.Actor.User
	message.Private = !own
	return Reply{Message: message, Replace: own}, nil
}

func (r *request) person() play.Person { return play.Person{User: r.Actor.User, Name: r.Actor.Name} }

func leaderboardView(p *text.Printer, board play.Leaderboard, caller play.Person) Message {
	subject := choiceName(p, board.Category)
	if board.Order == play.ByStreak {
		subject = choiceName(p, board.Order)
	}
	content := heading(p.Say("leaderboard.title", text.Args{"Mode": subject}))
	if len(board.Rows) == 0 {
		return Message{Content: lines(content, p.Say("leaderboard.empty", nil)), Rows: leaderboardButtons(p, board, caller)}
	}
	own := p.Say("leaderboard.unranked", text.Args{"Name": bold(nameOf(p, caller))})
	if board.Own != nil {
		own = p.Count("leaderboard.own", board.Own.Standing.Games, text.Args{
			"Name": bold(nameOf(p, caller)), "Rank": p.Number(board.Own.Rank), "Players": p.Number(board.Players),
		})
	}
	meaning := p.Say("leaderboard.meaning."+string(board.Order), text.Args{
		"Par": strconv.Itoa(board.Category.Par()), "Period": p.Say("period."+string(board.Period), nil),
	})
	return Message{
		Content: paragraphs(lines(content, standingRows(p, board, caller)), lines(own, small(meaning), small(pageNumber(p, board.Page, board.Pages)))),
		Rows:    leaderboardButtons(p, board, caller),
	}
}

// standingRows pads ranks and figures to one width, so that the names line up. If
// the caller ranks below the page, their own row ends it.
func standingRows(p *text.Printer, board play.Leaderboard, caller play.Person) (table string) {
	shown := board.Rows
	if board.Own != nil && board.Own.Rank > shown[len(shown)-1].Rank {
		shown = append(slices.Clip(shown), *board.Own)
	}
	rankWidth, figureWidth := 2, 1
	for _, row := range shown {
		rankWidth = max(rankWidth, len(strconv.Itoa(row.Rank)))
		figureWidth = max(figureWidth, len(standingFigure(board.Order, row.Standing)))
	}
	announced := false
	for i, row := range shown {
		if i > 0 && row.Rank > shown[i-1].Rank+1 {
			table = lines(table, small("⋯"))
		}
		// By average, newcomers rank below players whose figure may be lower, which needs a word.
		if board.Order == play.ByAverage && row.Standing.Provisional() && !announced {
			table, announced = lines(table, small(p.Count("leaderboard.provisional", play.ProvisionalGames, nil))), true
		}
		name := shortName(p, row.Player, leaderboardNameWidth)
		if row.Player.User == caller.User {
			name = bold(name)
		}
		table = lines(table, fmt.Sprintf("`%0*d` `%*s` %s", rankWidth, row.Rank, figureWidth, standingFigure(board.Order, row.Standing), name))
	}
	return table
}

func standingFigure(order play.Order, standing play.Standing) string {
	switch order {
	case play.ByStreak:
		return strconv.Itoa(standing.Streak.On(standing.Day))
	case play.ByWins:
		return strconv.Itoa(standing.Wins)
	case play.ByPoints:
		return strconv.Itoa(standing.Points)
	default:
		return fmt.Sprintf("%.1f", standing.Average())
	}
}

// leaderboardButtons have an action for each row, because two buttons of a
// message can't share an ID even when they lead to the same page.
func leaderboardButtons(p *text.Printer, board play.Leaderboard, caller play.Person) [][]Button {
	id := customID{action: actionLeaderboard, owner: caller.User, category: board.Category, period: board.Period, order: board.Order, page: board.Page}
	pages := pageButtons(p, id, board.Pages)
	id.page = 0

	var periodTabs, categoryTabs []Button
	streaks := board.Order == play.ByStreak // streaks have one table, so any tab leads away from them
	if streaks {
		id.order = ""
	} else {
		for _, period := range periods {
			tab := id.doing(actionPeriod)
			tab.period = period
			periodTabs = append(periodTabs, tab.tab(p.Say("period."+string(period), nil), period == board.Period))
		}
	}
	for _, category := range play.Categories() {
		tab := id.doing(actionCategory)
		tab.category = category
		categoryTabs = append(categoryTabs, tab.tab(choiceName(p, category), category == board.Category && !streaks))
	}
	return slices.Concat(rows(pages), rowsOf(4, categoryTabs), rows(periodTabs))
}
