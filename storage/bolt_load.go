package storage

import (
	"context"
	"errors"
	"fmt"
	"os"

	"go.etcd.io/bbolt"

	"mastermind/game/play"
)

// loadBolt fills a new file in many commits, and puts it in place once it is whole.
func loadBolt(ctx context.Context, path string, load loader) error {
	if _, err := os.Stat(path); err == nil {
		existing, err := openBolt(path, Options{ReadOnly: true}) // its lock keeps a bot from starting meanwhile
		if err != nil {
			return err
		}
		defer existing.Close()
		if places, err := existing.Places(ctx); err != nil || len(places) > 0 {
			return fmt.Errorf("data file %s: %w", path, errors.Join(err, errNotEmpty))
		}
	}
	return replaceFile(path, func(db *bbolt.DB) error {
		const changesPerCommit = 20_000
		tx, err := db.Begin(true)
		if err != nil {
			return err
		}
		file := &boltFile{tx: tx, err: createBuckets(tx)}
		defer func() { _ = file.tx.Rollback() }() // fails only after a commit
		err = load(func(place play.PlaceID) (play.Tx, error) {
			if file.changes >= changesPerCommit && file.err == nil {
				if err := file.tx.Commit(); err != nil {
					return nil, err
				}
				if tx, err = db.Begin(true); err != nil {
					return nil, err
				}
				file = &boltFile{tx: tx}
			}
			return file.at(place), file.err
		})
		if err = errors.Join(err, file.err); err != nil {
			return err
		}
		return file.tx.Commit()
	})
}
