package storage

import (
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"mastermind/game/play"
)

var (
	placesTable = newTable("places", "",
		"dm zone daily_mode default_mode language server_language recap_channel recap_problem day day_not_before day_moved streak resets last_used unlisted",
		func(p *play.Place) []any {
			s := &p.Settings
			return []any{
				&p.DM, &s.Zone, &s.DailyMode, &s.DefaultMode, &s.Language, &s.ServerLanguage, &s.RecapChannel, &s.RecapProblem,
				&p.Calendar.Day, at(&p.Calendar.NotBefore), at(&p.Calendar.Moved), &p.Streak, &p.Resets, at(&p.LastUsed), at(&p.Unlisted),
			}
		})
	playersTable = newTable("players", "user_id", "name open_games current_game finished_game newest_id removed crack",
		func(p *play.Player) []any {
			return []any{&p.User, &p.Name, &p.Open, &p.Current, &p.Finished, &p.Newest, at(&p.Removed), &p.Crack}
		})
	gamesTable = newTable("games", "user_id id", "mode secret guesses hinted gave_up puzzle kind day public ended shared",
		func(g *play.Game) []any {
			return []any{
				&g.User, &g.ID, &g.Mode, &g.Secret, &g.Guesses, &g.Hinted, &g.GaveUp,
				&g.Puzzle, &g.Kind, &g.Day, &g.Public, at(&g.Ended), at(&g.Shared),
			}
		})
	streaksTable = newTable("streaks", "user_id", "streak",
		func(s *play.Stats) []any { return []any{&s.User, &s.Streak} })
	talliesTable = newTable("tallies", "user_id category", "games best_points wins_in",
		func(t *tallyRow) []any { return []any{&t.user, &t.category, &t.Games, &t.BestPoints, &t.WinsIn} })
	rivalriesTable = newTable("rivalries", "user_id rival", "wins losses draws",
		func(r *rivalryRow) []any { return []any{&r.user, &r.rival, &r.Wins, &r.Losses, &r.Draws} })
	standingsTable = newTable("standings", "user_id category span", "games wins points reached streak day by_average by_wins by_points by_streak",
		func(s *play.Standing) []any {
			return []any{
				&s.User, &s.Category, &s.Span, &s.Games, &s.Wins, &s.Points, at(&s.Reached), &s.Streak, &s.Day,
				sortColumn(s, play.ByAverage), sortColumn(s, play.ByWins), sortColumn(s, play.ByPoints), sortColumn(s, play.ByStreak),
			}
		})
	puzzlesTable = newTable("puzzles", "id", "kind day mode secret creator opponent invited rematch closes closed due forgotten bar_key barred",
		func(p *play.Puzzle) []any {
			return []any{
				&p.ID, &p.Kind, &p.Day, &p.Mode, &p.Secret, &p.Creator, &p.Opponent, &p.Invited, &p.Rematch,
				at(&p.Closes), &p.Closed, at(&p.Due), &p.Forgotten, &p.BarKey, &p.Barred,
			}
		})
	attemptsTable = newTable("attempts", "puzzle user_id", "game outcome guesses ended",
		func(a *play.Attempt) []any {
			return []any{&a.Puzzle, &a.User, &a.Game, &a.Outcome, &a.Guesses, at(&a.Ended)}
		})
)

type tallyRow struct {
	user     play.UserID
	category play.Category
	play.Tally
}

type rivalryRow struct {
	user, rival play.UserID
	play.Duels
}

// table ties a record's fields to columns, once for reading and writing. Every
// table's key begins with the place.
type table[T any] struct {
	name    string
	fields  func(*T) []any // pointers, in the order of the keys and then the other columns
	selects []string       // by how many keys, after the place, are given
	upsert  string
}

func newTable[T any](name, keyList, valueList string, fields func(*T) []any) table[T] {
	t := table[T]{name: name, fields: fields}
	keys := strings.Fields("place " + keyList)
	columns := strings.Fields("place " + keyList + " " + valueList)
	var where, params, updates []string
	for i, column := range columns {
		params = append(params, fmt.Sprint("$", i+1))
		if i >= len(keys) {
			updates = append(updates, column+" = excluded."+column)
			continue
		}
		where = append(where, column+" = "+params[i])
		t.selects = append(t.selects, fmt.Sprintf("SELECT %s FROM %s WHERE %s ORDER BY %s",
			strings.Join(columns[1:], ", "), name, strings.Join(where, " AND "), strings.Join(keys, ", ")))
	}
	t.upsert = fmt.Sprintf("INSERT INTO %s (%s) VALUES (%s) ON CONFLICT (%s) DO UPDATE SET %s",
		name, strings.Join(columns, ", "), strings.Join(params, ", "), strings.Join(keys, ", "), strings.Join(updates, ", "))
	return t
}

func (t table[T]) put(tx *postgresTx, record T) {
	tx.queue(t.upsert, append([]any{tx.place}, t.fields(&record)...)...)
}

// rows returns the records whose keys begin with the given ones, sound or not.
func (t table[T]) rows(tx *postgresTx, keys ...any) ([]T, error) {
	scan := func(row pgx.CollectableRow) (record T, err error) {
		err = row.Scan(t.fields(&record)...)
		return record, err
	}
	return query(tx.pipeline, scan, t.selects[len(keys)], append([]any{tx.place}, keys...)...)
}

func (t table[T]) list(tx *postgresTx, keys ...any) ([]T, error) {
	records, err := t.rows(tx, keys...)
	for _, record := range records {
		if !sound(record) {
			return nil, &play.DamagedError{Record: fmt.Sprint(t.name, " ", tx.place, " ", keys)}
		}
	}
	return records, err
}

func (t table[T]) get(tx *postgresTx, keys ...any) (record T, err error) {
	records, err := t.list(tx, keys...)
	if err != nil {
		return record, err
	}
	if len(records) == 0 {
		return record, play.ErrNotFound
	}
	return records[0], nil
}

// sortColumn is worked out from the standing, so reading it back is of no effect.
func sortColumn(standing *play.Standing, order play.Order) *[]byte {
	return new([]byte(sortKey(*standing, order)))
}

// instant stores the zero time as NULL, and reads times as UTC.
type instant struct{ time *time.Time }

func at(t *time.Time) *instant { return &instant{t} }

func (i *instant) ScanTimestamptz(value pgtype.Timestamptz) error {
	*i.time = value.Time.UTC()
	return nil
}

func (i *instant) TimestamptzValue() (pgtype.Timestamptz, error) {
	return pgtype.Timestamptz{Time: *i.time, Valid: !i.time.IsZero()}, nil
}
