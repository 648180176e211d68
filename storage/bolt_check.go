package storage

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"runtime/debug"

	"go.etcd.io/bbolt"

	"mastermind/game/play"
)

var errDamagedPage = errors.New("a page of the data file is damaged")

func (s *boltStore) Check(ctx context.Context) error {
	return s.view(ctx, func(file *boltFile) error {
		if err := checkPages(file.tx); err != nil {
			return err
		}
		return file.checkRanks()
	})
}

func checkPages(tx *bbolt.Tx) error {
	if err := readEveryByte(tx); err != nil {
		return err
	}
	var faults []error
	for fault := range tx.Check() {
		faults = append(faults, fault)
	}
	if len(faults) > 0 {
		return fmt.Errorf("%d faults in its pages, the first: %w", len(faults), faults[0])
	}
	return nil
}

// readEveryByte meets a wild pointer where it can be recovered from. Tx.Check
// would meet it on a goroutine of its own.
func readEveryByte(tx *bbolt.Tx) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() != nil {
			err = errDamagedPage
		}
	}()
	sink := crc32.New(castagnoli)
	return tx.ForEach(func(_ []byte, b *bbolt.Bucket) error {
		return b.ForEach(func(k, v []byte) error {
			sink.Write(k)
			sink.Write(v)
			return nil
		})
	})
}

// checkRanks verifies that the index holds exactly the keys of the standings.
func (f *boltFile) checkRanks() error {
	want, ranks := 0, f.bucket(ranksBucket).Cursor()
	for k, value := range f.scan(standingsBucket, nil) {
		standing, err := decode[play.Standing](standingsBucket, k, value)
		if err != nil {
			return err
		}
		for _, rank := range f.at(play.PlaceID(k.parts()[0])).rankKeys(standing) {
			if found, _ := ranks.Seek(rank); !bytes.Equal(found, rank) {
				return fmt.Errorf("the standing %q is missing from the leaderboard index", []byte(k))
			}
			want++
		}
	}
	if got := f.bucket(ranksBucket).Stats().KeyN; got != want {
		return fmt.Errorf("the leaderboard index has %d entries, not %d", got, want)
	}
	return nil
}
