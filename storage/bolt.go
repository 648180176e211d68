package storage

import (
	"bytes"
	"context"
	"errors"
	"runtime/debug"
	"sync"
	"time"

	"go.etcd.io/bbolt"

	"mastermind/game/play"
)

// boltFormat is the version of the layout below.
const boltFormat = 1

// bucket indexes bucketNames. In a key, "/" stands for a zero byte and numbers
// are big-endian. A record is its JSON behind the CRC-32C of that JSON.
type bucket int

const (
	metaBucket      bucket = iota // "format" → decimal version
	placesBucket                  // place/ → Place
	playersBucket                 // place/user/ → Player
	visitsBucket                  // user/place/ → nothing
	openBucket                    // place/user/ id → Game; apart from history, so a guess touches a small tree
	historyBucket                 // place/user/ id → Game
	statsBucket                   // place/user/ → Stats
	standingsBucket               // place/user/category/span/ → Standing
	ranksBucket                   // place/category/span/order/ ^score ^games reached user → nothing
	puzzlesBucket                 // place/puzzle/ → Puzzle
	dueBucket                     // due place/puzzle/ → nothing
	attemptsBucket                // place/puzzle/user/ → Attempt
	receiptsBucket                // request/ → expiry
	bucketCount
)

var bucketNames = [bucketCount]string{
	"meta", "places", "players", "visits", "open", "history", "stats",
	"standings", "ranks", "puzzles", "due", "attempts", "receipts",
}

type boltStore struct {
	db       *bbolt.DB
	onCommit func(time.Duration)

	writes  chan *write
	closing chan struct{}
	writer  sync.WaitGroup
	close   func() error
}

func openBolt(path string, options Options) (*boltStore, error) {
	db, err := openFile(path, options.ReadOnly)
	if err != nil {
		return nil, err
	}
	s := &boltStore{db: db, onCommit: options.OnCommit, writes: make(chan *write), closing: make(chan struct{})}
	s.writer.Go(s.commitWrites)
	s.close = sync.OnceValue(func() error {
		close(s.closing)
		s.writer.Wait()
		return db.Close()
	})
	return s, nil
}

func (s *boltStore) Close() error { return s.close() }

func (s *boltStore) Ping(ctx context.Context) error {
	return s.View(ctx, "", func(play.Tx) error { return nil })
}

func (s *boltStore) View(ctx context.Context, place play.PlaceID, read func(play.Tx) error) error {
	return s.view(ctx, func(file *boltFile) error { return read(file.at(place)) })
}

func (s *boltStore) view(ctx context.Context, read func(*boltFile) error) (err error) {
	if err := ctx.Err(); err != nil {
		return err
	}
	// A damaged page can point outside the mapped file, which would end the process.
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		cause := recover()
		if _, fault := cause.(interface{ Addr() uintptr }); fault {
			err = errDamagedPage
		} else if cause != nil {
			panic(cause)
		}
	}()
	return s.db.View(func(tx *bbolt.Tx) error {
		file := &boltFile{tx: tx}
		return errors.Join(read(file), file.err)
	})
}

func (s *boltStore) Places(ctx context.Context) (places []play.PlaceID, err error) {
	err = s.view(ctx, func(file *boltFile) error {
		places = nextParts[play.PlaceID](file, placesBucket, nil)
		return nil
	})
	return places, err
}

func (s *boltStore) PlacesOf(ctx context.Context, user play.UserID) (places []play.PlaceID, err error) {
	err = s.view(ctx, func(file *boltFile) error {
		places = nextParts[play.PlaceID](file, visitsBucket, with(nil, user))
		return nil
	})
	return places, err
}

func (s *boltStore) DuePuzzles(ctx context.Context, now time.Time) (due []play.PuzzleKey, err error) {
	limit := key(nil).withTime(now)
	err = s.view(ctx, func(file *boltFile) error {
		for k := range file.scan(dueBucket, nil) {
			if bytes.Compare(k[:len(limit)], limit) > 0 {
				break
			}
			parts := k[len(limit):].parts()
			due = append(due, play.PuzzleKey{Place: play.PlaceID(parts[0]), Puzzle: play.PuzzleID(parts[1])})
		}
		return nil
	})
	return due, err
}

// DeleteReceipts stops at the first receipt that still holds: Discord's IDs rise
// with time. It works in small commits, so that moves get their turn.
func (s *boltStore) DeleteReceipts(ctx context.Context, now time.Time) error {
	const perCommit = 2000
	limit := key(nil).withTime(now)
	for {
		var expired []key
		err := s.update(ctx, func(file *boltFile) error {
			expired = nil
			for k, expires := range file.scan(receiptsBucket, nil) {
				if len(expired) == perCommit || bytes.Compare(expires, limit) >= 0 {
					break
				}
				expired = append(expired, k)
			}
			for _, k := range expired {
				file.delete(receiptsBucket, k)
			}
			return nil
		})
		if err != nil || len(expired) < perCommit {
			return err
		}
	}
}
