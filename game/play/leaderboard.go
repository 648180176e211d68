package play

import (
	"cmp"
	"context"
)

// PageSize is the number of rows on a page of a leaderboard or a puzzle's table.
const PageSize = 10

// LeaderboardQuery picks a page of a leaderboard. Zero fields take their defaults.
type LeaderboardQuery struct {
	Category Category
	Period   Period
	Order    Order
	Page     int // counted from 0
}

// Leaderboard is one page of standings.
type Leaderboard struct {
	LeaderboardQuery // as answered: defaults filled in, the page within range
	Pages, Players   int
	Rows             []Row
	Own              *Row // nil if the actor is not listed
	Language         Language
}

// Row is a ranked standing.
type Row struct {
	Rank     int
	Player   Person
	Standing Standing
}

// Leaderboard returns a page with the actor's own rank, or [ErrServersOnly].
func (s *Service) Leaderboard(ctx context.Context, actor Actor, query LeaderboardQuery) (Leaderboard, error) {
	if actor.DM {
		return Leaderboard{}, ErrServersOnly
	}
	return look(ctx, s, actor, func(t *scope) (Leaderboard, error) {
		board := Leaderboard{Language: t.place.Settings.Language, LeaderboardQuery: LeaderboardQuery{
			Category: cmp.Or(query.Category, Category(t.place.Settings.withDefaults().DefaultMode)),
			Period:   cmp.Or(query.Period, AllTime),
			Order:    cmp.Or(query.Order, ByAverage),
			Page:     max(0, query.Page),
		}}
		if !board.Category.Valid() {
			return board, ErrUnknownMode
		}
		table := t.place.table(board.Category, spanAt(board.Period, t.now))
		if board.Order == ByStreak {
			board.Category, board.Period, table = DailyCategory, AllTime, t.place.streakTable(t.today())
		}
		err := t.fillPage(&board, table)
		return board, err
	})
}

// BusiestCategory returns the category in which the most players of the actor's
// place are ranked. A tie goes to the place's default mode.
func (s *Service) BusiestCategory(ctx context.Context, actor Actor) (Category, error) {
	return look(ctx, s, actor, func(t *scope) (busiest Category, err error) {
		usual, most := Category(t.place.Settings.withDefaults().DefaultMode), -1
		for _, category := range Categories() {
			ranking, err := t.tx.Ranking(RankingQuery{Table: t.place.table(category, string(AllTime)), Order: ByWins, Limit: 1})
			if err != nil {
				return "", err
			}
			if ranking.Total > most || ranking.Total == most && category == usual {
				busiest, most = category, ranking.Total
			}
		}
		return busiest, nil
	})
}

func pagesFor(rows int) int { return max(1, (rows+PageSize-1)/PageSize) }

func (t *scope) fillPage(board *Leaderboard, table Table) error {
	offset := board.Page * PageSize
	ranking, err := t.tx.Ranking(RankingQuery{Table: table, Order: board.Order, Offset: offset, Limit: PageSize, User: t.player.User})
	if err != nil {
		return err
	}
	board.Players, board.Pages = ranking.Total, pagesFor(ranking.Total)
	if board.Page >= board.Pages {
		board.Page = board.Pages - 1
		return t.fillPage(board, table)
	}
	t.tx.Preload(ranking.Users)
	for i, user := range ranking.Users {
		row, err := t.row(table, user, offset+i+1)
		if isDamaged(err) {
			continue // one player's damage must not hide everyone else
		} else if err != nil {
			return err
		}
		board.Rows = append(board.Rows, row)
	}
	if ranking.Rank > 0 {
		own, err := t.row(table, t.player.User, ranking.Rank)
		board.Own = &own
		return err
	}
	return nil
}

func (t *scope) row(table Table, user UserID, rank int) (row Row, err error) {
	row.Rank = rank
	if row.Standing, err = t.tx.Standing(table, user); err != nil {
		return row, err
	}
	row.Player, err = t.person(user)
	return row, err
}
