package bot

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"mastermind/bot/internal/text"
	"mastermind/game/play"
)

func (r *request) leaderboard(ctx context.Context) (Reply, error) {
	board, err := r.service.Leaderboard(ctx, r.Actor, play.LeaderboardQuery{
		Category: play.Category(r.option("mode")),
		Period:   play.Period(r.option("period")),
		Order:    play.Order(r.option("by")),
	})
	if errors.Is(err, play.ErrServersOnly) {
		reply, err := r.stats(ctx)
		reply.Content = r.text.Say("leaderboard.in-dm", nil)
		return reply, err
	} else if err != nil {
		return Reply{}, err
	}
	return Reply{Message: leaderboardView(r.publicText(board.Language), board, r.person())}, nil
}

// turnLeaderboard turns the page for whoever asked for the leaderboard. Anyone
// else gets a private copy, with their own rank.
func (r *request) turnLeaderboard(ctx context.Context) (Reply, error) {
	board, err := r.service.Leaderboard(ctx, r.Actor, r.id.query)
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
	standings := p.Say("leaderboard.empty", nil)
	if len(board.Rows) > 0 {
		standings = ""
	}
	for _, row := range board.Rows {
		standings = lines(standings, numberLabel(row.Rank)+" "+bold(nameOf(p, row.Player))+" · "+standingWords(p, board.Order, row.Standing))
	}
	own := p.Say("leaderboard.unranked", text.Args{"Name": nameOf(p, caller)})
	if board.Own != nil {
		own = p.Say("leaderboard.own", text.Args{
			"Name": nameOf(p, caller), "Rank": strconv.Itoa(board.Own.Rank), "Players": strconv.Itoa(board.Players),
			"Standing": standingWords(p, board.Order, board.Own.Standing),
		})
	}
	rule := p.Say("leaderboard.rule."+string(board.Order), text.Args{
		"Par": strconv.Itoa(board.Category.Par()), "Games": strconv.Itoa(play.ProvisionalGames),
	})
	return Message{
		Title:  p.Say("leaderboard.title", text.Args{"Mode": choiceName(p, board.Category), "Period": p.Say("period."+string(board.Period), nil)}),
		Body:   paragraphs(standings, own),
		Footer: lines(rule, pageNumber(p, board.Page, board.Pages)),
		Rows:   rows(pageButtons(p, customID{action: actionLeaderboard, owner: caller.User, query: board.LeaderboardQuery}, board.Pages)),
	}
}

func standingWords(p *text.Printer, order play.Order, standing play.Standing) string {
	var score string
	switch order {
	case play.ByStreak:
		return p.Count("unit.days", standing.Streak.On(standing.Day), nil)
	case play.ByWins:
		score = p.Count("unit.wins", standing.Wins, nil)
	case play.ByPoints:
		score = p.Count("unit.points", standing.Points, nil)
	default:
		score = fmt.Sprintf("%.1f", standing.Average())
	}
	words := score + " · " + p.Count("unit.games", standing.Games, nil)
	if standing.Provisional() {
		words += " · " + p.Say("leaderboard.provisional", nil)
	}
	return words
}

func pageNumber(p *text.Printer, page, pages int) string {
	if pages < 2 {
		return ""
	}
	return p.Say("page", text.Args{"Page": strconv.Itoa(page + 1), "Pages": strconv.Itoa(pages)})
}
