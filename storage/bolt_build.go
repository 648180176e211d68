package storage

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strconv"

	"go.etcd.io/bbolt"
)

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
