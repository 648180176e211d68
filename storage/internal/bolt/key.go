package bolt

import (
	"encoding/binary"
	"slices"
	"strings"
	"time"
)

// key is a key or a prefix of keys. Extending one leaves it as it was.
type key []byte

// numberSize is the length of a number or a time in a key.
const numberSize = 8

// with appends a part and the zero byte that ends it.
func with[Part ~string](k key, part Part) key {
	extended := make(key, 0, len(k)+len(part)+1)
	return append(append(append(extended, k...), part...), 0)
}

func (k key) withNumber(n uint64) key  { return binary.BigEndian.AppendUint64(slices.Clip(k), n) }
func (k key) withTime(t time.Time) key { return k.withNumber(uint64(max(0, t.UnixMicro()))) }
func (k key) parts() []string          { return strings.Split(string(k), "\x00") }

// lastNumber returns the number that k ends in, or 0 if k is too short to hold one.
func (k key) lastNumber() uint64 {
	if len(k) < numberSize {
		return 0
	}
	return binary.BigEndian.Uint64(k[len(k)-numberSize:])
}
