package storage

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"mastermind/game/play"
	"mastermind/storage/postgrestest"
)

func TestBlocksRankAsTheDataFileDoes(t *testing.T) {
	file, database := open(t, newFile(t)), open(t, postgrestest.New(t).Database(t)).(*postgresStore)
	database.blockSize = 2
	random := rand.New(rand.NewPCG(5, 6))
	tables := []play.Table{rgbyTable, {Category: "rgby", Span: "2026-01"}, {Category: play.DailyCategory, Span: "day-7"}}
	blocks := func() (n int) {
		must(t, database.pool.QueryRow(t.Context(), `SELECT count(*) FROM rank_blocks`).Scan(&n))
		return n
	}

	for step := range 600 {
		table, user := tables[random.IntN(len(tables))], play.UserID(fmt.Sprint(random.IntN(40)))
		s := play.Standing{Table: table, User: user, Games: 3 + random.IntN(4), Wins: random.IntN(3)}
		s.Points, s.Reached = 370*s.Wins, noon.Add(time.Duration(random.IntN(2))*time.Microsecond)
		if table.Category == play.DailyCategory {
			s.Day, s.Streak = 7, play.Streak{Solved: 7, Length: random.IntN(4)}
		}
		query := play.RankingQuery{
			Table: tables[random.IntN(len(tables))], Order: play.Orders()[random.IntN(4)],
			Offset: random.IntN(35), Limit: 5, User: play.UserID(fmt.Sprint(random.IntN(40))),
		}
		for _, store := range []Store{file, database} {
			update(t, store, "10", func(tx play.Tx) {
				switch {
				case step == 300:
					tx.DeleteTable(table)
				case step%17 == 0:
					tx.DeletePlayer(user)
				default:
					tx.PutStanding(s)
				}
			})
		}
		var want play.Ranking
		must(t, file.View(t.Context(), "10", func(tx play.Tx) (err error) {
			want, err = tx.Ranking(query)
			return err
		}))
		view(t, database, "10", func(tx play.Tx) { is(t, want)(tx.Ranking(query)) })
		if step%2 == 0 { // the other cuts race with the next write
			database.awaitCut()
		}
	}
	database.awaitCut()
	must(t, database.Check(t.Context()))
	if n := blocks(); n < 30 {
		t.Errorf("only %d blocks were cut", n)
	}

	_, err := database.pool.Exec(t.Context(), `DELETE FROM standings WHERE games = 3`)
	must(t, err)
	if database.Check(t.Context()) == nil {
		t.Error("standings that were deleted by hand went unnoticed")
	}
	update(t, database, "10", play.Tx.DeletePlace)
	if n := blocks(); n > 0 {
		t.Errorf("%d blocks outlived their place", n)
	}
}

func TestAReaderDoesNotWaitForTheCut(t *testing.T) {
	database := open(t, postgrestest.New(t).Database(t)).(*postgresStore)
	database.blockSize = 1
	update(t, database, "10", func(tx play.Tx) {
		for i := range 5 {
			tx.PutStanding(play.Standing{Table: rgbyTable, User: play.UserID(fmt.Sprint(i)), Games: 10, Points: i, Reached: noon})
		}
	})
	read := func() (overgrown bool) {
		view(t, database, "10", func(tx play.Tx) {
			query := play.RankingQuery{Table: rgbyTable, Order: play.ByPoints, Limit: 1, User: "1"}
			is(t, play.Ranking{Users: []play.UserID{"4"}, Total: 5, Rank: 4})(tx.Ranking(query))
			overgrown = tx.(*postgresTx).toCut != nil
		})
		return overgrown
	}

	update(t, database, "10", func(tx play.Tx) {
		_, err := tx.Tables() // takes the place's lock, which a cut needs
		must(t, err)
		if first, second := read(), read(); !first || !second {
			t.Error("it was cut while a writer held the place")
		}
	})
	if database.awaitCut(); read() {
		t.Error("it was never cut")
	}
}

func TestImportCutsLargeLeaderboards(t *testing.T) {
	const players = blockSlack*defaultBlockSize + 1
	file, url := open(t, newFile(t)), postgrestest.New(t).Database(t)
	update(t, file, "10", func(tx play.Tx) {
		tx.PutPlace(play.Place{LastUsed: noon})
		for i := range players {
			user := play.UserID(fmt.Sprint(i))
			tx.PutPlayer(play.Player{User: user})
			tx.PutStanding(play.Standing{Table: rgbyTable, User: user, Games: 10, Points: i, Reached: noon})
		}
	})
	var exported bytes.Buffer
	_, err := Export(t.Context(), file, &exported)
	must(t, err)
	_, err = Import(t.Context(), url, &exported)
	must(t, err)

	view(t, open(t, url), "10", func(tx play.Tx) {
		query := play.RankingQuery{Table: rgbyTable, Order: play.ByPoints, Offset: 999, Limit: 2, User: "0"}
		is(t, play.Ranking{Users: []play.UserID{"2001", "2000"}, Total: players, Rank: players})(tx.Ranking(query))
		if tx.(*postgresTx).toCut != nil {
			t.Error("the first reader was left to cut it")
		}
	})
}
