package backend

import (
	"encoding/binary"
	"errors"
	"fmt"
	"strings"

	"mastermind/game"
	"mastermind/game/play"
)

// Sound reports whether a record that decoded is undamaged: either the rules
// allow it, or it follows those of a newer release.
func Sound[T any](record T) bool {
	checked, ok := any(record).(interface {
		Valid() bool
		Newer() bool
	})
	return !ok || checked.Newer() || checked.Valid()
}

// Damaged returns the error for a record that can't be read.
func Damaged(place play.PlaceID, key play.RecordKey) error {
	words := fmt.Sprint(key.Kind, " ", place, " ", key.Puzzle, " ", key.User, " ", key.Table.Category, " ", key.Table.Span)
	if key.Game != 0 {
		words += fmt.Sprint(" ", key.Game)
	}
	return &play.DamagedError{Record: strings.Join(strings.Fields(words), " "), Key: key}
}

// OrBlank turns a missing record into blank.
func OrBlank[T any](blank T) func(T, error) (T, error) {
	return func(record T, err error) (T, error) {
		if errors.Is(err, play.ErrNotFound) {
			return blank, nil
		}
		return record, err
	}
}

// SortKeySize is the length of a [SortKey].
const SortKeySize = 3 * 8

// SortKey returns bytes that, followed by the user's ID, sort as [play.Tx.Ranking]
// asks. It returns nil if the standing is not listed in that order.
func SortKey(standing play.Standing, order play.Order) []byte {
	score, listed := standing.Score(order)
	if !listed {
		return nil
	}
	key := make([]byte, 0, SortKeySize)
	for _, n := range []int64{^score, ^int64(standing.Games), max(0, standing.Reached.UnixMicro())} {
		key = binary.BigEndian.AppendUint64(key, uint64(n))
	}
	return key
}

// Count is the number of a puzzle's attempts that fared alike.
type Count struct {
	Outcome  game.Outcome
	WinsIn   int // the length of a win, and 0 for the other outcomes
	Attempts int
}

// SumUp gathers the counts of one puzzle.
func SumUp(counts []Count) (sum play.AttemptCounts) {
	for _, count := range counts {
		switch {
		case count.Outcome == game.Open:
			sum.Open += count.Attempts
		case count.Outcome == game.Lost:
			sum.Lost += count.Attempts
		case count.WinsIn > 0:
			sum.WinsIn = append(sum.WinsIn, make([]int, max(0, count.WinsIn-len(sum.WinsIn)))...)
			sum.WinsIn[count.WinsIn-1] += count.Attempts
		}
	}
	return sum
}
