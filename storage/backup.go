package storage

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"

	"go.etcd.io/bbolt"
)

const backupTime = "20060102T150405.000Z"

// Backups say where copies of a data file go, how often, and how many stay.
type Backups struct {
	Dir   string
	Every time.Duration
	Keep  int
}

// WriteIfDue copies an open data file unless the newest copy is recent enough,
// and deletes the oldest. It returns the new copy's path, if it wrote one.
func (b Backups) WriteIfDue(store Store, now time.Time) (path string, err error) {
	file, ok := store.(*boltStore)
	if !ok {
		return "", errors.New("backing up PostgreSQL is the database's job")
	}
	if err := os.MkdirAll(b.Dir, 0o700); err != nil {
		return "", err
	}
	prefix := strings.TrimSuffix(filepath.Base(file.db.Path()), ".db") + "-"
	copies, newest, err := b.list(prefix)
	if age := now.Sub(newest); err != nil || age < b.Every && age > -b.Every {
		return "", err
	}

	path = filepath.Join(b.Dir, prefix+now.UTC().Format(backupTime)+".db")
	err = writeAtomically(path, os.Rename, func(temp *os.File) error {
		return file.db.View(func(tx *bbolt.Tx) error {
			_, err := tx.WriteTo(temp)
			return err
		})
	})
	if err != nil {
		return "", err
	}
	for _, old := range copies[:max(0, len(copies)+1-b.Keep)] {
		err = errors.Join(err, os.Remove(old))
	}
	return path, err
}

// list returns the copies, oldest first, and clears away any that a crash left unfinished.
func (b Backups) list(prefix string) (copies []string, newest time.Time, err error) {
	entries, err := os.ReadDir(b.Dir)
	for _, entry := range entries {
		rest, ours := strings.CutPrefix(entry.Name(), prefix)
		stamp, tail, _ := strings.Cut(rest, ".db")
		written, notATime := time.Parse(backupTime, stamp)
		switch path := filepath.Join(b.Dir, entry.Name()); {
		case !ours || notATime != nil:
		case strings.HasSuffix(tail, ".tmp"):
			err = errors.Join(err, os.Remove(path))
		case strings.HasSuffix(rest, ".db"):
			copies, newest = append(copies, path), written
		}
	}
	return copies, newest, err
}
