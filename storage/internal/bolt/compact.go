package bolt

import (
	"context"
	"errors"
	"fmt"
	"os"

	"go.etcd.io/bbolt"

	"mastermind/storage/internal/backend"
)

// Compact replaces the data file with a copy that has no free pages, and returns both sizes.
func Compact(ctx context.Context, path string) (before, after int64, err error) {
	source, err := Open(ctx, path, backend.Options{ReadOnly: true})
	if err != nil {
		return 0, 0, err
	}
	defer source.Close()
	old, err := os.Stat(path)
	if err != nil {
		return 0, 0, err
	}
	removeTemporaries(path)
	err = source.db.View(func(from *bbolt.Tx) error {
		if err := checkPages(ctx, from); err != nil {
			return err
		}
		return buildFile(path, old, func(db *bbolt.DB) error { return copyBuckets(ctx, db, from) })
	})
	if errors.Is(err, backend.ErrDamaged) {
		err = fmt.Errorf("%w: %s", err, restore)
	}
	if err != nil {
		return 0, 0, fmt.Errorf("data file %s: %w", path, err)
	}
	compacted, err := os.Stat(path)
	if err != nil {
		return 0, 0, err
	}
	return old.Size(), compacted.Size(), nil
}

// copyBuckets does the work of [bbolt.Compact], which can't be interrupted.
func copyBuckets(ctx context.Context, to *bbolt.DB, from *bbolt.Tx) error {
	const keysPerCommit = 50_000
	return from.ForEach(func(name []byte, source *bbolt.Bucket) error {
		cursor := source.Cursor()
		k, v := cursor.First()
		for {
			err := to.Update(func(tx *bbolt.Tx) error {
				target, err := tx.CreateBucketIfNotExists(name)
				for n := 0; err == nil && k != nil && n < keysPerCommit; n++ {
					target.FillPercent = 1
					err = target.Put(k, v)
					k, v = cursor.Next()
				}
				return errors.Join(err, ctx.Err())
			})
			if err != nil || k == nil {
				return err
			}
		}
	})
}
