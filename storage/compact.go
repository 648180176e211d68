package storage

import (
	"errors"
	"fmt"
	"os"

	"go.etcd.io/bbolt"
)

// Compact rewrites a data file without its free pages, and with them whatever
// deleted data they held. It returns the size before and after.
func Compact(path string) (before, after int64, err error) {
	if IsPostgres(path) {
		return 0, 0, errors.New("compacting PostgreSQL is the database's job: see its VACUUM command")
	}
	old, err := os.Stat(path)
	if err != nil {
		return 0, 0, fmt.Errorf("data file: %w", err)
	}
	source, err := openBolt(path, Options{ReadOnly: true})
	if err != nil {
		return 0, 0, err
	}
	defer source.Close()
	if err := source.db.View(checkPages); err != nil {
		return 0, 0, fmt.Errorf("data file %s: %w: %s", path, err, restore)
	}
	const bytesPerCommit = 32 << 20
	if err := replaceFile(path, func(db *bbolt.DB) error { return bbolt.Compact(db, source.db, bytesPerCommit) }); err != nil {
		return 0, 0, err
	}
	compacted, err := os.Stat(path)
	if err != nil {
		return 0, 0, err
	}
	return old.Size(), compacted.Size(), nil
}
