package storage

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"mastermind/game/play"
)

// PostgreSQL counts row by row, which is too slow for a large leaderboard. So
// one is cut into blocks of sort keys whose sizes every write keeps exact, and
// only the rows of one block are ever counted or skipped.
const (
	defaultBlockSize = 1000
	// blockSlack is the growth, in block sizes, at which a table is cut again.
	blockSlack = 3
	cutTimeout = 10 * time.Second
)

// In these statements, by_ORDER stands for an order's column.
const (
	inTable     = `place = $1 AND category = $2 AND span = $3`
	fromSortKey = `FROM standings WHERE ` + inTable + ` AND by_ORDER >= $4`

	// cutBlocks starts a block at every $6th key. $4 is the empty key, and $5 the order.
	cutBlocks = `WITH ranked AS (
			SELECT by_ORDER AS key, rank() OVER by_key, row_number() OVER by_key ` + fromSortKey + ` WINDOW by_key AS (ORDER BY by_ORDER)
		), starts AS (
			SELECT DISTINCT key, rank FROM ranked WHERE (row_number - 1) % $6 = 0
		), blocks AS (
			SELECT CASE rank WHEN 1 THEN $4 ELSE key END AS low, lead(key) OVER by_key AS high,
				lead(rank, 1, (SELECT count(*) + 1 FROM ranked)) OVER by_key - rank AS size
			FROM starts WINDOW by_key AS (ORDER BY key)
		)
		INSERT INTO rank_blocks SELECT $1, $2, $3, $5, low, high, size, size FROM blocks`

	// resizeBlocks adds $3 to each block that holds a standing of the user $2.
	resizeBlocks = `UPDATE rank_blocks b SET size = size + $3
		FROM standings s, LATERAL (VALUES
			('average', s.by_average), ('wins', s.by_wins), ('points', s.by_points), ('streak', s.by_streak)) AS k (sorted_by, key)
		WHERE s.place = $1 AND s.user_id = $2
			AND (b.place, b.category, b.span, b.sorted_by) = (s.place, s.category, s.span, k.sorted_by)
			AND k.key >= b.low AND (k.key < b.high OR b.high IS NULL)`
	resizeTableBlocks = resizeBlocks + ` AND s.category = $4 AND s.span = $5`
)

type rankBlock struct {
	Low           []byte
	Size, CutSize int
}

// leaderboard is one table in one order.
type leaderboard struct {
	tx    *postgresTx
	table play.Table
	order play.Order
}

func (l leaderboard) sql(statement string) string {
	return strings.ReplaceAll(statement, "by_ORDER", "by_"+string(l.order))
}

func (l leaderboard) args(rest ...any) []any {
	return append([]any{l.tx.place, l.table.Category, l.table.Span}, rest...)
}

func (tx *postgresTx) Ranking(q play.RankingQuery) (ranking play.Ranking, err error) {
	if !slices.Contains(play.Orders(), q.Order) { // its name goes into the SQL
		return ranking, nil
	}
	l := leaderboard{tx: tx, table: q.Table, order: q.Order}
	blocks, err := l.blocks()
	if err != nil {
		return ranking, err
	}
	if l.overgrown(blocks) {
		tx.toCut = &q
	}
	for _, block := range blocks {
		if skip := q.Offset - ranking.Total; skip >= 0 && skip < block.Size {
			page := l.sql(`SELECT user_id ` + fromSortKey + ` ORDER BY by_ORDER, user_id OFFSET $5 LIMIT $6`)
			if ranking.Users, err = query(tx.pipeline, pgx.RowTo[play.UserID], page, l.args(block.Low, skip, q.Limit)...); err != nil {
				return ranking, err
			}
		}
		ranking.Total += block.Size
	}
	ranking.Rank, err = l.rank(q.User, blocks)
	return ranking, err
}

// blocks returns the blocks in order. A table that was never cut is one block.
func (l leaderboard) blocks() ([]rankBlock, error) {
	read := func(statement string, last any) ([]rankBlock, error) {
		return query(l.tx.pipeline, pgx.RowToStructByPos[rankBlock], l.sql(statement), l.args(last)...)
	}
	blocks, err := read(`SELECT low, size, cut_size FROM rank_blocks WHERE `+inTable+` AND sorted_by = $4 ORDER BY low`, l.order)
	if err != nil || len(blocks) > 0 {
		return blocks, err
	}
	return read(`SELECT $4::bytea, count(*), 0 `+fromSortKey, []byte{})
}

func (l leaderboard) rank(user play.UserID, blocks []rankBlock) (int, error) {
	standing, err := l.tx.Standing(l.table, user)
	own := sortKey(standing, l.order)
	if err != nil || standing.Games == 0 || own == nil {
		return 0, err
	}
	ahead := 0
	for len(blocks) > 1 && bytes.Compare(blocks[1].Low, own) <= 0 {
		ahead, blocks = ahead+blocks[0].Size, blocks[1:]
	}
	count := l.sql(`SELECT count(*) ` + fromSortKey + ` AND by_ORDER <= $5 AND (by_ORDER < $5 OR user_id <= $6)`)
	within, err := query(l.tx.pipeline, pgx.RowTo[int], count, l.args(blocks[0].Low, []byte(own), user)...)
	if err != nil {
		return 0, err
	}
	return ahead + within[0], nil
}

// overgrown goes by growth, not size, since equal keys can't be cut apart.
func (l leaderboard) overgrown(blocks []rankBlock) bool {
	return slices.ContainsFunc(blocks, func(b rankBlock) bool { return b.Size-b.CutSize > blockSlack*l.tx.blockSize })
}

// cut cuts the table anew, unless another reader has just had that done.
func (l leaderboard) cut() error {
	blocks, err := l.blocks()
	if err == nil && l.overgrown(blocks) {
		l.tx.queue(`DELETE FROM rank_blocks WHERE `+inTable+` AND sorted_by = $4`, l.args(l.order)...)
		l.tx.queue(l.sql(cutBlocks), l.args([]byte{}, l.order, l.tx.blockSize)...)
	}
	return err
}

// cutInBackground makes one cut at a time. If it skips or fails one, only speed
// is at stake, and the next reader asks again.
func (s *postgresStore) cutInBackground(place play.PlaceID, table play.Table, order play.Order) {
	if !s.cutting.TryLock() {
		return
	}
	go func() {
		defer s.cutting.Unlock()
		ctx, cancel := context.WithTimeout(context.Background(), cutTimeout)
		defer cancel()
		_ = s.update(ctx, place, func(tx *postgresTx) error { return leaderboard{tx, table, order}.cut() })
	}()
}

func (s *postgresStore) awaitCut() {
	s.cutting.Lock()
	defer s.cutting.Unlock()
}

// cutAll spares the first readers after an import the counting of whole tables.
func (s *postgresStore) cutAll(p *pipeline) error {
	type placed struct {
		Place play.PlaceID
		play.Table
	}
	large, err := query(p, pgx.RowToStructByPos[placed],
		`SELECT place, category, span FROM standings GROUP BY 1, 2, 3 HAVING count(*) > $1`, blockSlack*s.blockSize)
	for _, table := range large {
		for _, order := range play.Orders() {
			err = errors.Join(err, leaderboard{tx: s.at(p, table.Place), table: table.Table, order: order}.cut())
		}
	}
	return err
}

// Check verifies the blocks. Pages and indexes are the database's job.
func (s *postgresStore) Check(ctx context.Context) error {
	for _, order := range play.Orders() {
		var wrong bool
		err := s.pool.QueryRow(ctx, leaderboard{order: order}.sql(`SELECT EXISTS (SELECT FROM rank_blocks b WHERE sorted_by = $1 AND size <> (
			SELECT count(*) FROM standings s WHERE (s.place, s.category, s.span) = (b.place, b.category, b.span)
				AND by_ORDER >= b.low AND by_ORDER < coalesce(b.high, decode(repeat('ff', $2), 'hex'))))`), order, sortKeySize+1).Scan(&wrong)
		if err != nil {
			return err
		}
		if wrong {
			return errors.New("rank_blocks disagrees with standings: delete all its rows, and the bot will make them again")
		}
	}
	return nil
}
