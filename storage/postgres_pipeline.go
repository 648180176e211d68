package storage

import (
	"context"

	"github.com/jackc/pgx/v5"
)

const maxQueued = 1000

// pipeline holds statements back until a result is needed, so that writes cost
// no round trips of their own. After one fails, all do.
type pipeline struct {
	ctx   context.Context
	conn  *pgx.Conn
	batch pgx.Batch
	err   error
}

// queue takes arguments that must not change until the next flush.
func (p *pipeline) queue(sql string, args ...any) {
	if p.batch.Queue(sql, args...); p.batch.Len() >= maxQueued {
		_ = p.flush() // the next flush reports it again
	}
}

func (p *pipeline) flush() error {
	if p.err == nil {
		p.err = p.conn.SendBatch(p.ctx, &p.batch).Close()
	}
	p.batch = pgx.Batch{}
	return p.err
}

func query[T any](p *pipeline, scan pgx.RowToFunc[T], sql string, args ...any) (results []T, err error) {
	p.batch.Queue(sql, args...).Query(func(rows pgx.Rows) (err error) {
		results, err = pgx.AppendRows(results, rows, scan)
		return err
	})
	err = p.flush()
	return results, err
}
