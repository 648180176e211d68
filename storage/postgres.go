package storage

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"mastermind/game/play"
)

// Each file takes the schema from one version to the next. A released file never changes.
//
//go:embed migrations/*.sql
var migrations embed.FS

// Advisory locks, by their first number. The second is a place's hash, or 0.
const (
	schemaLock = 0x4d4d_0001
	placeLock  = 0x4d4d_0002
)

const (
	connectTimeout  = 5 * time.Second
	defaultPoolSize = 16
)

type postgresStore struct {
	pool      *pgxpool.Pool
	onCommit  func(time.Duration)
	blockSize int
	cutting   sync.Mutex // held while a leaderboard is cut in the background
}

func openPostgres(ctx context.Context, url string, options Options) (*postgresStore, error) {
	scheme, rest, _ := strings.Cut(url, "://")
	config, err := pgxpool.ParseConfig(strings.ToLower(scheme) + "://" + rest)
	// pgx's error quotes the URL, and a stray @ or / would move part of the password into a name that errors show.
	if err != nil || strings.Contains(config.ConnConfig.Database+config.ConnConfig.Host, "@") {
		return nil, errors.New("the PostgreSQL URL can't be read: write postgres://USER:PASSWORD@HOST:PORT/DATABASE, and percent-encode signs in the password")
	}
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = connectTimeout
	}
	if !strings.Contains(url, "pool_max_conns") {
		config.MaxConns = defaultPoolSize
	}
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, err
	}
	if err := pgx.BeginFunc(ctx, pool, func(tx pgx.Tx) error { return migrate(ctx, tx) }); err != nil {
		pool.Close()
		return nil, fmt.Errorf("PostgreSQL: %w", err)
	}
	return &postgresStore{pool: pool, onCommit: options.OnCommit, blockSize: defaultBlockSize}, nil
}

// migrate brings the schema up to date. Replicas that start together take turns.
func migrate(ctx context.Context, tx pgx.Tx) error {
	files, err := migrations.ReadDir("migrations")
	if err != nil {
		return err
	}
	if _, err := tx.Exec(ctx, `SELECT pg_advisory_xact_lock($1, 0)`, schemaLock); err != nil {
		return err
	}
	if _, err := tx.Exec(ctx, `CREATE TABLE IF NOT EXISTS schema_versions (version integer PRIMARY KEY)`); err != nil {
		return err
	}
	var version int
	if err := tx.QueryRow(ctx, `SELECT coalesce(max(version), 0) FROM schema_versions`).Scan(&version); err != nil {
		return err
	}
	if version > len(files) {
		return fmt.Errorf("the schema's version %d is newer than this program's %d: upgrade mastermind", version, len(files))
	}
	for ; version < len(files); version++ {
		script, err := migrations.ReadFile("migrations/" + files[version].Name())
		if err != nil {
			return err
		}
		if _, err := tx.Exec(ctx, string(script)); err != nil {
			return fmt.Errorf("migration %d: %w", version+1, err)
		}
		if _, err := tx.Exec(ctx, `INSERT INTO schema_versions VALUES ($1)`, version+1); err != nil {
			return err
		}
	}
	return nil
}

func (s *postgresStore) Close() error {
	s.awaitCut()
	s.pool.Close()
	return nil
}

func (s *postgresStore) Ping(ctx context.Context) error { return s.pool.Ping(ctx) }

func (s *postgresStore) at(p *pipeline, place play.PlaceID) *postgresTx {
	return &postgresTx{pipeline: p, place: place, blockSize: s.blockSize}
}

func (s *postgresStore) View(ctx context.Context, place play.PlaceID, read func(play.Tx) error) error {
	var tx *postgresTx
	err := s.transact(ctx, func(p *pipeline) error {
		p.queue(`BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY`)
		tx = s.at(p, place)
		return read(tx)
	})
	if err == nil && tx.toCut != nil {
		s.cutInBackground(place, tx.toCut.Table, tx.toCut.Order)
	}
	return err
}

func (s *postgresStore) Update(ctx context.Context, place play.PlaceID, change func(play.Tx) error) error {
	return s.update(ctx, place, func(tx *postgresTx) error { return change(tx) })
}

// update locks the place, so writers never conflict and need no retry.
func (s *postgresStore) update(ctx context.Context, place play.PlaceID, change func(*postgresTx) error) error {
	var committing time.Time
	err := s.transact(ctx, func(p *pipeline) error {
		p.queue(`BEGIN ISOLATION LEVEL READ COMMITTED`)
		// The timeout frees the lock of a replica whose machine has died.
		p.queue(`SELECT set_config('idle_in_transaction_session_timeout', '5s', true), pg_advisory_xact_lock($1, hashtext($2))`, placeLock, place)
		err := change(s.at(p, place))
		committing = time.Now()
		return err
	})
	if err == nil {
		s.onCommit(time.Since(committing))
	}
	return err
}

// transact commits the transaction that work begins, or rolls it back.
func (s *postgresStore) transact(ctx context.Context, work func(*pipeline) error) error {
	conn, err := s.pool.Acquire(ctx)
	if err != nil {
		return err
	}
	defer conn.Release() // closes a connection that is still in a transaction
	p := &pipeline{ctx: ctx, conn: conn.Conn()}
	if err = work(p); err == nil {
		p.queue(`COMMIT`)
		err = p.flush()
	}
	const idle = 'I'
	if err != nil && conn.Conn().PgConn().TxStatus() != idle {
		_, _ = conn.Exec(ctx, `ROLLBACK`)
	}
	return err
}

func (s *postgresStore) Places(ctx context.Context) ([]play.PlaceID, error) {
	rows, _ := s.pool.Query(ctx, `SELECT place FROM places ORDER BY place`) // CollectRows reports the error
	return pgx.CollectRows(rows, pgx.RowTo[play.PlaceID])
}

func (s *postgresStore) PlacesOf(ctx context.Context, user play.UserID) ([]play.PlaceID, error) {
	rows, _ := s.pool.Query(ctx, `SELECT place FROM players WHERE user_id = $1 ORDER BY place`, user)
	return pgx.CollectRows(rows, pgx.RowTo[play.PlaceID])
}

func (s *postgresStore) DuePuzzles(ctx context.Context, now time.Time) ([]play.PuzzleKey, error) {
	rows, _ := s.pool.Query(ctx, `SELECT place, id FROM puzzles WHERE due <= $1 ORDER BY due, place, id`, now)
	return pgx.CollectRows(rows, pgx.RowToStructByPos[play.PuzzleKey])
}

func (s *postgresStore) DeleteReceipts(ctx context.Context, now time.Time) error {
	_, err := s.pool.Exec(ctx, `DELETE FROM receipts WHERE request IN (SELECT request FROM receipts WHERE expires < $1 FOR UPDATE SKIP LOCKED)`, now)
	return err
}

func loadPostgres(ctx context.Context, url string, load loader) error {
	s, err := openPostgres(ctx, url, Options{})
	if err != nil {
		return err
	}
	defer s.Close()
	return s.transact(ctx, func(p *pipeline) error {
		p.queue(`BEGIN`)
		p.queue(`LOCK TABLE places`)
		if places, err := query(p, pgx.RowTo[play.PlaceID], `SELECT place FROM places LIMIT 1`); err != nil {
			return err
		} else if len(places) > 0 {
			return errNotEmpty
		}
		if err := load(func(place play.PlaceID) (play.Tx, error) { return s.at(p, place), p.err }); err != nil {
			return err
		}
		p.queue(`ANALYZE games, players, standings`)
		return s.cutAll(p)
	})
}
