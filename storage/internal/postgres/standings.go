package postgres

import (
	"github.com/jackc/pgx/v5"

	"mastermind/game/play"
	"mastermind/storage/internal/backend"
)

const inTable = `place = $1 AND category = $2 AND span = $3`

// firstInTable finds up to $4 rows of a table. Two indexes hold them between them.
const firstInTable = `(SELECT ctid FROM standings WHERE ` + inTable + ` AND by_wins IS NOT NULL ORDER BY by_wins, user_id LIMIT $4)
	UNION ALL (SELECT ctid FROM standings WHERE ` + inTable + ` AND by_wins IS NULL ORDER BY user_id LIMIT $4) LIMIT $4`

func (tx *placeTx) Standings(user play.UserID) ([]play.Standing, error) {
	return standingsTable.list(tx, ofUser+` ORDER BY category, span`, user)
}

func (tx *placeTx) Standing(table play.Table, user play.UserID) (play.Standing, error) {
	return backend.OrBlank(play.Standing{Table: table, User: user})(standingsTable.get(tx, play.RecordKey{User: user, Table: table}))
}

func (tx *placeTx) PutStanding(standing play.Standing) {
	standingsTable.put(tx, play.RecordKey{User: standing.User, Table: standing.Table}, standing)
}

func (tx *placeTx) DeleteStandings(user play.UserID) { tx.delete("standings", ofUser, user) }

func (tx *placeTx) Tables() ([]play.Table, error) {
	return query(tx.pipeline, pgx.RowToStructByPos[play.Table],
		`SELECT DISTINCT category, span FROM standings WHERE place = $1 ORDER BY category, span`, tx.place)
}

func (tx *placeTx) DeleteTable(table play.Table) {
	tx.delete("standings", inTable, table.Category, table.Span)
}

func (tx *placeTx) TrimTable(table play.Table, limit int) (more bool, err error) {
	tx.delete("standings", `ctid = ANY(ARRAY(`+firstInTable+`))`, table.Category, table.Span, limit)
	left, err := query(tx.pipeline, pgx.RowTo[bool], `SELECT true FROM (`+firstInTable+`) left_over`, tx.place, table.Category, table.Span, 1)
	return len(left) > 0, err
}
