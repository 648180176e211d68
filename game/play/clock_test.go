package play_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"mastermind/game"
	"mastermind/game/play"
)

const day = 24 * time.Hour

// ahead runs fn, and the scheduled work, while the clock is wrong, and then corrects it.
func (w *world) ahead(by time.Duration, fn func()) {
	w.wait(by)
	ok(errors.Join(w.Tend(w.ctx), w.Prune(w.ctx, play.Retention{})))
	fn()
	w.wait(-by)
	ok(w.Prune(w.ctx, play.Retention{}))
}

func TestACutOffMadeAYearAheadLetsLaterGamesCount(t *testing.T) {
	withAndWithoutIndexes(t, "2026-12-25 12:00", func(t *testing.T, w *world) {
		w.playSolo(ann, 2)
		w.playSolo(bob, 2)
		w.ahead(365*day, func() {
			must(w.RemovePlayer(w.ctx, cat, bob.User))
			ok(w.ResetLeaderboard(w.ctx, cat, "rgby"))
		})
		equal(t, "at first", w.ranked(play.LeaderboardQuery{}), nil)
		w.playSolo(ann, 3)
		w.playSolo(bob, 2)
		equal(t, "after new wins", w.ranked(play.LeaderboardQuery{Period: play.Week}), users(bob, ann))
	})
}

func TestADailyPlayedAheadLeavesStreaksAlone(t *testing.T) {
	for _, days := range []int{2, 3, 30, 400} {
		t.Run(fmt.Sprint(days, " days"), func(t *testing.T) {
			w := newWorld(t, "2026-12-25 12:00")
			for range 3 {
				w.solveDaily(ann)
				w.solveDaily(bob)
				w.wait(day)
			}
			w.ahead(time.Duration(days)*day, func() {
				w.solveDaily(ann)
				must(w.Daily(w.ctx, bob))
				must(w.GiveUp(w.ctx, bob, play.Target{}, true))
			})
			for today := 4; today <= 8; today++ {
				if today != 4+days { // that one is played already
					equal(t, "day", w.solveDaily(ann).Day, today)
				}
				profile, want := must(w.Profile(w.ctx, ann, ann.User)), today
				if today == 3+days { // it joins the day that was played ahead
					ok(w.Verify(w.ctx))
					w.wait(day)
					continue
				}
				equal(t, "her streak and the server's", []int{profile.Streak, profile.PlaceStreak}, []int{want, want})
				own := must(w.Leaderboard(w.ctx, ann, play.LeaderboardQuery{Order: play.ByStreak})).Own
				equal(t, "her streak on the leaderboard", own.Standing.Streak.On(today), want)
				ok(w.Verify(w.ctx))
				w.wait(day)
			}
		})
	}
}

func TestTablesPrunedAheadComeBack(t *testing.T) {
	w := newWorld(t, "2026-12-23 12:00")
	w.playSolo(ann, 2)
	w.ahead(60*day, func() { w.playSolo(bob, 2) })
	equal(t, "this week", w.ranked(play.LeaderboardQuery{Period: play.Week}), users(ann))
	w.wait(60 * day)
	equal(t, "that week, when it comes", w.ranked(play.LeaderboardQuery{Period: play.Week}), users(bob))
}

func TestADailyClosedAheadOpensAgain(t *testing.T) {
	w := newWorld(t, "2026-12-25 12:00")
	w.solveDaily(ann)
	w.ahead(5*day, func() {})
	equal(t, "a latecomer's game", w.solveDaily(bob).Outcome, game.Won)
	equal(t, "solvers", must(w.Daily(w.ctx, ann)).Results.Solvers, 2)
}

func TestACalendarSetAheadStillTurnsEveryDay(t *testing.T) {
	for name, set := range map[string]func(*world){
		"by the first daily": func(w *world) { w.ahead(30*day, func() { w.solveDaily(bob) }) },
		"by a change of zone": func(w *world) {
			w.solveDaily(bob)
			w.ahead(20*day, func() { w.setZone("Europe/London") })
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, "2026-12-25 12:00")
			set(w)
			for today := 1; today <= 3; today++ {
				board := w.solveDaily(ann)
				equal(t, "day", board.Day, today)
				equal(t, "it closes", board.Closes, at("2026-12-25 01:00").AddDate(0, 0, today))
				w.wait(day)
			}
		})
	}
}

func TestAPuzzleOrAShareMadeAheadBlocksNothingForLong(t *testing.T) {
	w := newWorld(t, "2026-12-25 12:00")
	var duel play.PuzzleID
	var solved play.Board
	w.ahead(365*day, func() {
		must(w.Start(w.ctx, ann, game.RGBY, false))
		solved = w.solve(ann, 2)
		must(w.Share(w.ctx, ann, solved.ID))
		duel = w.beginDuel()
	})
	ok(errorOf(w.Share(w.ctx, ann, solved.ID)))
	w.wait(day)
	equal(t, "the duel is over a day later", must(w.Results(w.ctx, cat, duel)).Closed, true)
}

func TestADailyThatOpensAgainCannotBeWonWithTheCodeThatWasShown(t *testing.T) {
	withAndWithoutIndexes(t, "2026-12-25 12:00", func(t *testing.T, w *world) {
		id := must(w.Daily(w.ctx, ann)).Board.Puzzle
		w.wait(5 * day)
		equal(t, "the code is shown", must(w.Results(w.ctx, bob, id)).Secret, "RYGB")
		w.wait(-5 * day)
		must(w.Daily(w.ctx, cat))
		equal(t, "ann's game", must(w.Daily(w.ctx, ann)).Board.Outcome, game.Lost)
	})
}

func TestADayWhoseResultsWerePrunedAheadCountsOnce(t *testing.T) {
	w := newWorld(t, "2026-12-25 12:00")
	w.solveDaily(ann)
	w.ahead(60*day, func() {})
	refused(t, errorOf(w.Daily(w.ctx, ann)), play.ErrNoSecondAttempt)
	equal(t, "a newcomer's day", w.solveDaily(bob).Day, 1)
}

func TestAnEditStampedAheadDoesNotFreezeItsPost(t *testing.T) {
	w := newWorld(t, "2026-12-25 12:00")
	w.solveDaily(inChannel(ann))
	w.deliver()
	w.ahead(5*day, func() {})
	w.solveDaily(bob)
	w.wait(5 * time.Second)
	equal(t, "solvers", w.expectPosts("after the correction", "edit games new")[0].Results.Solvers, 2)
}

func TestRequestsThatCommitOutOfOrderSkipNoWait(t *testing.T) {
	w := newWorld(t, "2026-12-25 12:00")
	must(w.StartCoop(w.ctx, inChannel(ann), "", ""))
	must(w.coopGuess(ann, "RRRR"))
	must(w.coopGuess(bob, "GGGG"))
	must(w.Daily(w.ctx, inChannel(ann)))
	w.deliver()
	w.wait(-time.Millisecond)
	_, tooSoon := errors.AsType[*play.TooSoonError](errorOf(w.coopGuess(bob, "BBBB")))
	equal(t, "a second turn running is refused", tooSoon, true)
	w.solveDaily(cat)
	w.wait(time.Second)
	w.expectPosts("a second after the announcement")
}
