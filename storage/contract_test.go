package storage

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"slices"
	"sync"
	"testing"
	"time"

	"mastermind/game"
	"mastermind/game/play"
	"mastermind/storage/postgrestest"
)

var contract = map[string]func(*testing.T, Store){
	"records come back as they went in":    recordsRoundTrip,
	"missing records are blank or missing": missingRecords,
	"a failed change keeps nothing":        failedChange,
	"racing writers lose nothing":          racingWriters,
	"a view is one snapshot":               viewIsSnapshot,
	"deletes take all and no more":         deletesCascade,
	"rankings follow the stated order":     rankingOrder,
	"due puzzles follow their times":       duePuzzles,
	"receipts last until they expire":      receipts,
}

func TestContract(t *testing.T) {
	onEachStore(t, func(t *testing.T, location func(testing.TB) string) {
		for name, test := range contract {
			t.Run(name, func(t *testing.T) {
				store := open(t, location(t))
				test(t, store)
				must(t, store.Check(t.Context()))
			})
		}
	})
}

// onEachStore runs test with a source of empty files, then of empty databases.
func onEachStore(t *testing.T, test func(t *testing.T, location func(testing.TB) string)) {
	t.Run("bbolt", func(t *testing.T) { test(t, newFile) })
	t.Run("postgres", func(t *testing.T) { test(t, postgrestest.New(t).Database) })
}

func newFile(tb testing.TB) string { return filepath.Join(tb.TempDir(), "test.db") }

func open(tb testing.TB, location string) Store {
	tb.Helper()
	store, err := Open(tb.Context(), location, Options{})
	must(tb, err)
	tb.Cleanup(func() { must(tb, store.Close()) })
	return store
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// is checks the result of a read: is(t, want)(tx.Read()).
func is[T any](t *testing.T, want T) func(T, error) {
	return func(got T, err error) {
		t.Helper()
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, %v\nwant %+v", got, err, want)
		}
	}
}

func update(tb testing.TB, store Store, place play.PlaceID, change func(play.Tx)) {
	tb.Helper()
	must(tb, store.Update(tb.Context(), place, func(tx play.Tx) error { change(tx); return nil }))
}

func view(tb testing.TB, store Store, place play.PlaceID, read func(play.Tx)) {
	tb.Helper()
	must(tb, store.View(tb.Context(), place, func(tx play.Tx) error { read(tx); return nil }))
}

// Samples with every field set.
var (
	noon      = time.Date(2026, 12, 25, 12, 0, 0, 123456000, time.UTC)
	streak    = play.Streak{Solved: 9, Length: 2, Earlier: 3, Failed: 4, Best: 5}
	origin    = play.Origin{Puzzle: "daily-9", Kind: play.Daily, Day: 9}
	rgbyTable = play.Table{Category: "rgby", Span: "all"}

	samplePlace = play.Place{
		DM: true, Calendar: play.Calendar{Day: 3, NotBefore: noon, Moved: noon}, Streak: streak,
		Resets: map[play.Category]time.Time{"rgby": noon}, LastUsed: noon, Unlisted: noon,
		Settings: play.Settings{
			Zone: "Asia/Shanghai", DailyMode: game.Super, DefaultMode: game.Digits, Language: "zh-CN",
			ServerLanguage: "en-US", RecapChannel: "77", RecapProblem: play.ChannelGone,
		},
	}
	samplePuzzle = play.Puzzle{
		ID: "daily-9", Kind: play.Daily, Day: 9, Mode: game.RGBY, Secret: "RGBY", Creator: "1", Opponent: "2", Invited: true,
		Rematch: "x", Closes: noon, Closed: true, Due: noon, Forgotten: 1, BarKey: "k", Barred: []string{"h"},
	}
)

type playerSample struct {
	player   play.Player
	game     play.Game
	stats    play.Stats
	standing play.Standing
	attempt  play.Attempt
}

func sampleOf(user play.UserID) playerSample {
	return playerSample{
		play.Player{
			User: user, Name: `Robert'); DROP TABLE 玩家;--`, Open: []play.OpenGame{{ID: 1 << 50, Mode: game.RGBY, Origin: origin}},
			Current: 1 << 50, Finished: 7, Newest: 1 << 50, Removed: noon,
			Crack: play.Crack{Version: 8, Mode: game.RGBY, Guess: "RRYY", Turns: []game.Turn{{Guess: "RRRR", Feedback: game.Feedback{Hits: 1, PseudoHits: 2}}}},
		},
		play.Game{
			User: user, ID: 7, Origin: origin, Public: true, Ended: noon, Shared: noon,
			Game: game.Game{Mode: game.RGBY, Secret: "RGBY", Guesses: []game.Code{"RRRR"}, Hinted: []int{1}, GaveUp: true},
		},
		play.Stats{
			User: user, Streak: streak, Tallies: map[play.Category]play.Tally{"rgby": {Games: 3, BestPoints: 390, WinsIn: []int{0, 2}}},
			Rivals: map[play.UserID]play.Duels{"9": {Wins: 1, Losses: 2, Draws: 3}},
		},
		play.Standing{Table: rgbyTable, User: user, Games: 3, Wins: 2, Points: 780, Reached: noon, Streak: streak},
		play.Attempt{Puzzle: "daily-9", User: user, Game: 7, Outcome: game.Lost, Guesses: []game.Code{"RRRR"}, Ended: noon},
	}
}

func putSamples(tx play.Tx, users ...play.UserID) {
	tx.PutPlace(samplePlace)
	tx.PutPuzzle(samplePuzzle)
	for _, user := range users {
		s := sampleOf(user)
		tx.PutPlayer(s.player)
		tx.PutGame(s.game)
		tx.PutStats(s.stats)
		tx.PutStanding(s.standing)
		tx.PutAttempt(s.attempt)
	}
}

func hasSamples(t *testing.T, tx play.Tx, user play.UserID) {
	t.Helper()
	s := sampleOf(user)
	is(t, samplePlace)(tx.Place())
	is(t, []play.Puzzle{samplePuzzle})(tx.Puzzles())
	is(t, s.player)(tx.Player(user))
	is(t, s.game)(tx.Game(user, s.game.ID))
	is(t, []play.Game{s.game})(tx.Games(user))
	is(t, s.stats)(tx.Stats(user))
	is(t, []play.Standing{s.standing})(tx.Standings(user))
	is(t, s.attempt)(tx.Attempt(samplePuzzle.ID, user))
}

func hasNothingOf(t *testing.T, tx play.Tx, user play.UserID) {
	t.Helper()
	is(t, play.Player{User: user})(tx.Player(user))
	is(t, play.Stats{User: user})(tx.Stats(user))
	is(t, play.Standing{Table: rgbyTable, User: user})(tx.Standing(rgbyTable, user))
	_, gameErr := tx.Game(user, 7)
	_, attemptErr := tx.Attempt(samplePuzzle.ID, user)
	if !errors.Is(gameErr, play.ErrNotFound) || !errors.Is(attemptErr, play.ErrNotFound) {
		t.Errorf("game: %v; attempt: %v", gameErr, attemptErr)
	}
}

func recordsRoundTrip(t *testing.T, store Store) {
	update(t, store, "10", func(tx play.Tx) {
		open := sampleOf("1").game
		open.GaveUp, open.Ended = false, time.Time{}
		tx.PutGame(open)
		is(t, open)(tx.Game("1", open.ID))
		putSamples(tx, "1", "11") // one ID is a prefix of the other
		hasSamples(t, tx, "1")
	})
	view(t, store, "10", func(tx play.Tx) {
		hasSamples(t, tx, "1")
		is(t, []play.UserID{"1", "11"})(tx.Players())
		is(t, []play.Table{rgbyTable})(tx.Tables())
	})
	is(t, []play.PlaceID{"10"})(store.Places(t.Context()))
	is(t, []play.PlaceID{"10"})(store.PlacesOf(t.Context(), "1"))
}

func missingRecords(t *testing.T, store Store) {
	update(t, store, "100", func(tx play.Tx) { putSamples(tx, "2") })
	view(t, store, "10", func(tx play.Tx) {
		is(t, play.Place{})(tx.Place())
		hasNothingOf(t, tx, "2")
		if _, err := tx.Puzzle(samplePuzzle.ID); !errors.Is(err, play.ErrNotFound) {
			t.Error(err)
		}
	})
}

func failedChange(t *testing.T, store Store) {
	failure := errors.New("on purpose")
	err := store.Update(t.Context(), "10", func(tx play.Tx) error {
		putSamples(tx, "1")
		hasSamples(t, tx, "1")
		return failure
	})
	if !errors.Is(err, failure) {
		t.Errorf("Update returned %v", err)
	}
	func() {
		defer func() {
			if recover() == nil {
				t.Error("the panic did not reach the caller")
			}
		}()
		update(t, store, "10", func(tx play.Tx) { putSamples(tx, "1"); hasSamples(t, tx, "1"); panic("on purpose") })
	}()
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if err := store.Update(cancelled, "10", func(tx play.Tx) error { putSamples(tx, "1"); return nil }); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled Update returned %v", err)
	}
	update(t, store, "10", func(tx play.Tx) { hasNothingOf(t, tx, "1") })
}

func racingWriters(t *testing.T, store Store) {
	const writers = 90
	failure := errors.New("on purpose")
	var racers sync.WaitGroup
	for i := range writers {
		racers.Go(func() {
			err := store.Update(t.Context(), "10", func(tx play.Tx) error {
				player, err := tx.Player("1")
				if i%3 == 1 {
					return failure
				}
				player.Newest++
				if tx.PutPlayer(player); i%3 == 2 {
					return failure
				}
				return err
			})
			if (i%3 == 0) != (err == nil) {
				t.Errorf("writer %d: %v", i, err)
			}
		})
	}
	racers.Wait()
	view(t, store, "10", func(tx play.Tx) { is(t, play.Player{User: "1", Newest: writers / 3})(tx.Player("1")) })
}

func viewIsSnapshot(t *testing.T, store Store) {
	view(t, store, "10", func(tx play.Tx) {
		hasNothingOf(t, tx, "1")
		update(t, store, "10", func(tx play.Tx) { putSamples(tx, "1") })
		hasNothingOf(t, tx, "1")
	})
}

func deletesCascade(t *testing.T, store Store) {
	for _, place := range []play.PlaceID{"10", "100"} {
		update(t, store, place, func(tx play.Tx) { putSamples(tx, "1", "11", "2") })
	}
	update(t, store, "10", func(tx play.Tx) {
		is(t, []play.UserID(nil))(tx.DeleteDamaged("1"))
		tx.DeletePlayer("1")
		hasNothingOf(t, tx, "1")
		hasSamples(t, tx, "11")
		tx.DeleteStandings("2")
		is(t, play.Ranking{Users: []play.UserID{"11"}, Total: 1})(tx.Ranking(play.RankingQuery{Table: rgbyTable, Order: play.ByWins, Limit: 9, User: "2"}))
		tx.DeleteTable(rgbyTable)
		is(t, []play.Table(nil))(tx.Tables())
	})
	is(t, []play.PlaceID{"100"})(store.PlacesOf(t.Context(), "1"))
	update(t, store, "10", func(tx play.Tx) {
		tx.DeletePuzzle(samplePuzzle.ID)
		is(t, []play.Attempt(nil))(tx.Attempts(samplePuzzle.ID))
		putSamples(tx, "1")
		tx.DeletePlace()
		hasNothingOf(t, tx, "1")
	})
	is(t, []play.PlaceID{"100"})(store.Places(t.Context()))
	is(t, []play.PlaceID{"100"})(store.PlacesOf(t.Context(), "11"))
	is(t, []play.PuzzleKey{{Place: "100", Puzzle: samplePuzzle.ID}})(store.DuePuzzles(t.Context(), noon))
	view(t, store, "100", func(tx play.Tx) { hasSamples(t, tx, "1") })
}

func rankingOrder(t *testing.T, store Store) {
	random := rand.New(rand.NewPCG(3, 4))
	latest := map[play.UserID]play.Standing{}
	update(t, store, "10", func(tx play.Tx) {
		for range 200 { // few values, so that ties are many and standings are replaced
			s := play.Standing{Table: rgbyTable, User: play.UserID(fmt.Sprint(random.IntN(60))), Games: 3 + random.IntN(4), Wins: random.IntN(3)}
			s.Points, s.Reached = 370*s.Wins, noon.Add(time.Duration(random.IntN(3))*time.Microsecond)
			latest[s.User] = s
			tx.PutStanding(s)
		}
	})
	for _, order := range []play.Order{play.ByAverage, play.ByWins, play.ByPoints} {
		var want []play.UserID
		for user := range latest {
			want = append(want, user)
		}
		slices.SortFunc(want, func(x, y play.UserID) int {
			a, b := latest[x], latest[y]
			scoreA, _ := a.Score(order)
			scoreB, _ := b.Score(order)
			return cmp.Or(cmp.Compare(scoreB, scoreA), b.Games-a.Games, a.Reached.Compare(b.Reached), cmp.Compare(x, y))
		})
		view(t, store, "10", func(tx play.Tx) {
			for i, user := range want {
				query := play.RankingQuery{Table: rgbyTable, Order: order, Offset: i, Limit: 10, User: user}
				is(t, play.Ranking{Users: want[i:min(i+10, len(want))], Total: len(want), Rank: i + 1})(tx.Ranking(query))
			}
			is(t, play.Ranking{})(tx.Ranking(play.RankingQuery{Table: rgbyTable, Order: play.ByStreak, Limit: 10, User: want[0]}))
		})
	}
}

func duePuzzles(t *testing.T, store Store) {
	put := func(place play.PlaceID, due time.Time) {
		puzzle := samplePuzzle
		puzzle.Due = due
		update(t, store, place, func(tx play.Tx) { tx.PutPuzzle(puzzle) })
	}
	put("1", noon)
	put("2", noon.Add(-time.Hour))
	put("3", noon.Add(-time.Hour))
	put("3", noon.Add(time.Microsecond))
	is(t, []play.PuzzleKey{{Place: "2", Puzzle: samplePuzzle.ID}, {Place: "1", Puzzle: samplePuzzle.ID}})(store.DuePuzzles(t.Context(), noon))
}

func receipts(t *testing.T, store Store) {
	update(t, store, "10", func(tx play.Tx) {
		for i := range 2500 {
			tx.PutReceipt(play.RequestID(fmt.Sprint(10000+i)), noon.Add(time.Duration(i)*time.Second))
		}
	})
	must(t, store.DeleteReceipts(t.Context(), noon.Add(2400*time.Second)))
	view(t, store, "20", func(tx play.Tx) {
		is(t, false)(tx.HasReceipt("10000"))
		is(t, false)(tx.HasReceipt("12399"))
		is(t, true)(tx.HasReceipt("12400"))
	})
}
