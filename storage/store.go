// Package storage keeps the records of package play, in a bbolt file or in
// PostgreSQL. It encodes, indexes and orders them, and knows no rules.
package storage

import (
	"context"
	"errors"
	"strings"
	"time"

	"mastermind/game/play"
)

// Store is an open data file or database.
type Store interface {
	play.Store
	// Ping reports whether the store answers.
	Ping(context.Context) error
	// Check verifies the store's own structure: its pages and indexes.
	Check(context.Context) error
	// Close waits for transactions in progress.
	Close() error
}

// Options tune [Open].
type Options struct {
	// ReadOnly opens a data file that must exist, and never changes it.
	ReadOnly bool
	// OnCommit is told how long each commit took.
	OnCommit func(time.Duration)
}

// IsPostgres reports whether location is a PostgreSQL URL rather than a file's path.
func IsPostgres(location string) bool {
	scheme, _, ok := strings.Cut(strings.ToLower(location), "://")
	return ok && (scheme == "postgres" || scheme == "postgresql")
}

// Open opens the store at location, creating or migrating it as needed. Its
// errors name the cause and the remedy, and never a password.
func Open(ctx context.Context, location string, options Options) (Store, error) {
	if options.OnCommit == nil {
		options.OnCommit = func(time.Duration) {}
	}
	if IsPostgres(location) {
		return asStore(openPostgres(ctx, location, options))
	}
	return asStore(openBolt(location, options))
}

// asStore keeps a nil pointer from becoming a non-nil Store.
func asStore[S Store](store S, err error) (Store, error) {
	if err != nil {
		return nil, err
	}
	return store, nil
}

// sound reports whether a record that decoded is also one that play can use.
func sound[T any](record T) bool {
	checked, ok := any(record).(interface{ Valid() bool })
	return !ok || checked.Valid()
}

// orBlank turns a missing record into blank.
func orBlank[T any](blank T) func(T, error) (T, error) {
	return func(record T, err error) (T, error) {
		if errors.Is(err, play.ErrNotFound) {
			return blank, nil
		}
		return record, err
	}
}
