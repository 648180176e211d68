package storage

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"runtime/debug"
	"strconv"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

const (
	lockTimeout = time.Second
	restore     = "restore a backup, or move the file away to start afresh"
)

var formatKey = []byte("format")

// openFile opens a data file, or says what is wrong with it and leaves it untouched.
func openFile(path string, readOnly bool) (db *bbolt.DB, err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() != nil { // bbolt panics on pages that it can't make sense of
			err = errors.New("it is damaged: " + restore)
		}
		if err != nil {
			err = fmt.Errorf("data file %s: %w", path, err)
		}
	}()
	info, err := findOrCreate(path, !readOnly)
	if err != nil {
		return nil, err
	}

	// Opening for writing would already crash on a file that was cut short.
	db, err = bbolt.Open(path, 0, &bbolt.Options{ReadOnly: true, Timeout: lockTimeout})
	if err != nil {
		return nil, explainOpen(err)
	}
	if err := errors.Join(db.View(inspect), db.Close()); err != nil {
		return nil, err
	}
	db, err = bbolt.Open(path, 0o600, &bbolt.Options{
		ReadOnly: readOnly, Timeout: lockTimeout, PreLoadFreelist: true,
		FreelistType: bbolt.FreelistMapType, InitialMmapSize: mapSize(),
	})
	if err != nil {
		return nil, explainOpen(err)
	}
	// A compaction or an import that ended during the wait for the lock left us holding the old file.
	if now, err := os.Stat(path); err != nil || !os.SameFile(info, now) {
		return nil, errors.Join(errors.New("it was replaced while it was being opened: try again"), db.Close())
	}
	db.AllocSize = 1 << 20
	return db, nil
}

func findOrCreate(path string, create bool) (fs.FileInfo, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist) && create:
		// Linking, unlike renaming, leaves alone a file that another process made meanwhile.
		err = buildFile(path, os.Link, func(*bbolt.DB) error { return nil })
		if err != nil && !errors.Is(err, fs.ErrExist) {
			return nil, fmt.Errorf("it can't be created: %w; choose a folder that exists and is writable", err)
		}
		return findOrCreate(path, false)
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%w: check the path", fs.ErrNotExist)
	case err != nil:
		return nil, explainOpen(err)
	case info.IsDir():
		return nil, errors.New("it is a folder: name a file inside it")
	case info.Size() == 0: // bbolt would take it for a new database
		return nil, errors.New("it is empty, so it may have been cut short: " + restore)
	default:
		return info, nil
	}
}

// mapSize is large so that a backup's long read holds up no write that grows
// the file. Windows would make the file itself that large.
func mapSize() int {
	if runtime.GOOS == "windows" || strconv.IntSize < 64 {
		return 0
	}
	return 1 << 30
}

func explainOpen(err error) error {
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		return errors.New("it is locked by another process: stop that one, or use another file, such as a backup")
	case errors.Is(err, fs.ErrPermission):
		return errors.New("permission denied: run as the user who owns it, or change its owner")
	default:
		return fmt.Errorf("it is not a Mastermind database, or was cut short (%w): check the path, or %s", err, restore)
	}
}

func inspect(tx *bbolt.Tx) error {
	info, err := os.Stat(tx.DB().Path())
	if err != nil {
		return err
	}
	if tx.Size() > info.Size() {
		return fmt.Errorf("it was cut short, at %d of %d bytes: %s", info.Size(), tx.Size(), restore)
	}
	format := 0
	if meta := tx.Bucket([]byte(bucketNames[metaBucket])); meta != nil {
		format, _ = strconv.Atoi(string(meta.Get(formatKey)))
	}
	if format < 1 {
		return errors.New("it is not a Mastermind database but another program's: check the path")
	}
	if format > boltFormat {
		return fmt.Errorf("its format version %d is newer than this program's %d: upgrade mastermind", format, boltFormat)
	}
	for _, name := range bucketNames {
		if tx.Bucket([]byte(name)) == nil {
			return fmt.Errorf("it has lost its bucket %q: %s", name, restore)
		}
	}
	return nil
}
