package storage

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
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

	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist) && readOnly:
		return nil, fmt.Errorf("%w: check the path", fs.ErrNotExist)
	case errors.Is(err, fs.ErrNotExist):
		// Linking, unlike renaming, leaves alone a file that another process made meanwhile.
		err = buildFile(path, os.Link, func(*bbolt.DB) error { return nil })
		if err != nil && !errors.Is(err, fs.ErrExist) {
			return nil, fmt.Errorf("it can't be created: %w; choose a folder that exists and is writable", err)
		}
	case err != nil:
		return nil, explainOpen(err)
	case info.IsDir():
		return nil, errors.New("it is a folder: name a file inside it")
	case info.Size() == 0: // bbolt would take it for a new database
		return nil, errors.New("it is empty, so it may have been cut short: " + restore)
	}

	// Opening for writing would already crash on a file that was cut short.
	db, err = bbolt.Open(path, 0, &bbolt.Options{ReadOnly: true, Timeout: lockTimeout})
	if err != nil {
		return nil, explainOpen(err)
	}
	if err := errors.Join(db.View(inspect), db.Close()); err != nil {
		return nil, err
	}
	db, err = bbolt.Open(path, 0, &bbolt.Options{
		ReadOnly: readOnly, Timeout: lockTimeout, PreLoadFreelist: true,
		FreelistType: bbolt.FreelistMapType, InitialMmapSize: mapSize(),
	})
	if err != nil {
		return nil, explainOpen(err)
	}
	db.AllocSize = 1 << 20
	return db, nil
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

// buildFile makes a data file beside path, lets fill write to it, and only then
// gives it that name. A failure or a crash leaves path as it was.
func buildFile(path string, name func(from, to string) error, fill func(*bbolt.DB) error) error {
	return writeAtomically(path, name, func(temp *os.File) error {
		db, err := bbolt.Open(temp.Name(), 0o600, &bbolt.Options{NoSync: true, NoGrowSync: true, FreelistType: bbolt.FreelistMapType})
		if err != nil {
			return err
		}
		if err = fill(db); err == nil {
			err = db.Update(createBuckets)
		}
		return errors.Join(err, db.Close())
	})
}

// replaceFile is buildFile over whatever is at path, or at the end of a link there.
func replaceFile(path string, fill func(*bbolt.DB) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return buildFile(path, os.Rename, fill)
}

func createBuckets(tx *bbolt.Tx) error {
	for _, name := range bucketNames {
		if _, err := tx.CreateBucketIfNotExists([]byte(name)); err != nil {
			return err
		}
	}
	return tx.Bucket([]byte(bucketNames[metaBucket])).Put(formatKey, []byte(strconv.Itoa(boltFormat)))
}

// writeAtomically fills a temporary file, syncs it and gives it its name.
func writeAtomically(path string, name func(from, to string) error, fill func(*os.File) error) error {
	temp, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*.tmp")
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name())
	if err := errors.Join(fill(temp), temp.Sync(), temp.Close()); err != nil {
		return err
	}
	if err := name(temp.Name(), path); err != nil || runtime.GOOS == "windows" { // which can't sync a folder
		return err
	}
	dir, err := os.Open(filepath.Dir(path))
	if err != nil {
		return err
	}
	return errors.Join(dir.Sync(), dir.Close())
}
