package storage

import (
	"encoding/binary"
	"slices"
	"strings"
	"time"

	"mastermind/game/play"
)

// key is a key or a prefix of keys. Extending one leaves it as it was.
type key []byte

func with[Part ~string](k key, part Part) key {
	extended := make(key, 0, len(k)+len(part)+1)
	return append(append(append(extended, k...), part...), 0)
}

func (k key) withNumber(n uint64) key  { return binary.BigEndian.AppendUint64(slices.Clip(k), n) }
func (k key) withTime(t time.Time) key { return k.withNumber(uint64(max(0, t.UnixMicro()))) }
func (k key) parts() []string          { return strings.Split(string(k), "\x00") }

const sortKeySize = 3 * 8

// sortKey, then the user's ID, sorts as [play.Tx.Ranking] asks. It is nil if the
// standing is not listed in that order.
func sortKey(standing play.Standing, order play.Order) key {
	score, listed := standing.Score(order)
	if !listed {
		return nil
	}
	return key{}.withNumber(^uint64(score)).withNumber(^uint64(standing.Games)).withTime(standing.Reached)
}
