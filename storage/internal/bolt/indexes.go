package bolt

import (
	"bytes"
	"context"
	"slices"

	"mastermind/game/play"
)

type indexEntry struct{ key, value key }

// indexes is what the index buckets should hold, worked out from the records alone.
type indexes struct {
	entries [bucketCount][]indexEntry // in the order of their keys
	// unsure marks the buckets for which some entries can't be worked out,
	// because their records are damaged or from a newer release.
	unsure [bucketCount]bool
}

func (x *indexes) add(b bucket, k, value key) {
	x.entries[b] = append(x.entries[b], indexEntry{k, value})
}

func (f *fileTx) wantedIndexes(ctx context.Context) (*indexes, error) {
	x := &indexes{}
	at := func(k key) *placeTx { return f.at(play.PlaceID(k.parts()[0])) }
	counts := map[string]uint64{}
	for b, index := range map[bucket]func(k key, value []byte){
		standingsBucket: func(k key, value []byte) {
			standing, err := decode[play.Standing](standingsBucket, k, value)
			if err != nil || standing.Newer() {
				x.unsure[ranksBucket] = true
				return
			}
			for _, rank := range at(k).rankKeys(standing) {
				x.add(ranksBucket, rank, nil)
			}
		},
		puzzlesBucket: func(k key, value []byte) {
			puzzle, err := decode[play.Puzzle](puzzlesBucket, k, value)
			if err != nil {
				x.unsure[dueBucket], x.unsure[seatsBucket] = true, true
				return
			}
			x.add(dueBucket, at(k).dueKey(puzzle), nil)
			for _, seat := range at(k).seatKeys(puzzle) {
				x.add(seatsBucket, seat, nil)
			}
		},
		attemptsBucket: func(k key, value []byte) {
			tx, id := at(k), recordKey(attemptsBucket, k)
			attempt, err := decode[play.Attempt](attemptsBucket, k, value)
			if err != nil { // It is indexed with no outcome, so that it goes when its player does.
				x.unsure[entriesBucket], x.unsure[resultsBucket], x.unsure[countsBucket] = true, true, true
			}
			result := resultOf(attempt)
			x.add(entriesBucket, tx.userPuzzleKey(id.User, id.Puzzle), result)
			x.add(resultsBucket, tx.resultKey(id.Puzzle, result, id.User), nil)
			counts[string(tx.countKey(id.Puzzle, result))]++
		},
	} {
		for k, value := range f.scan(b, nil) {
			if err := ctx.Err(); err != nil {
				return x, err
			}
			index(k, value)
		}
	}
	for k, count := range counts {
		x.add(countsBucket, key(k), key(nil).withNumber(count))
	}
	for _, entries := range x.entries {
		slices.SortFunc(entries, func(a, b indexEntry) int { return bytes.Compare(a.key, b.key) })
	}
	return x, nil
}
