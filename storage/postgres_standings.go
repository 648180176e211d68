package storage

import (
	"github.com/jackc/pgx/v5"

	"mastermind/game/play"
)

func (tx *postgresTx) Standings(user play.UserID) ([]play.Standing, error) {
	return standingsTable.list(tx, user)
}

func (tx *postgresTx) Standing(table play.Table, user play.UserID) (play.Standing, error) {
	return orBlank(play.Standing{Table: table, User: user})(standingsTable.get(tx, user, table.Category, table.Span))
}

func (tx *postgresTx) PutStanding(s play.Standing) {
	tx.queue(resizeTableBlocks, tx.place, s.User, -1, s.Category, s.Span)
	standingsTable.put(tx, s)
	tx.queue(resizeTableBlocks, tx.place, s.User, +1, s.Category, s.Span)
}

func (tx *postgresTx) DeleteStandings(user play.UserID) {
	tx.queue(resizeBlocks, tx.place, user, -1)
	tx.deleteOf(user, "standings")
}

func (tx *postgresTx) Tables() ([]play.Table, error) {
	return query(tx.pipeline, pgx.RowToStructByPos[play.Table],
		`SELECT DISTINCT category, span FROM standings WHERE place = $1 ORDER BY category, span`, tx.place)
}

func (tx *postgresTx) DeleteTable(table play.Table) {
	for _, name := range []string{"standings", "rank_blocks"} {
		tx.queue(`DELETE FROM `+name+` WHERE `+inTable, tx.place, table.Category, table.Span)
	}
}
