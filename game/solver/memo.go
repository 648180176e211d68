package solver

import "math/bits"

// memo remembers what is known of the cost of sets, in fixed memory: a new
// entry replaces the one in its place. Sets are told apart by a 64-bit hash.
type memo []memoEntry

type memoEntry struct {
	key    uint64
	packed int64 // the cost, then a bit for exact
}

// bound is a cost that no play can beat. If it is exact, some play reaches it.
type bound struct {
	cost  int64
	exact bool
}

func newMemo(entries int) memo { return make(memo, 1<<bits.Len(uint(entries-1))) }

func (m memo) get(key uint64) (bound, bool) {
	entry := m[key&uint64(len(m)-1)]
	return bound{entry.packed >> 1, entry.packed&1 != 0}, entry.key == key
}

func (m memo) put(key uint64, b bound) {
	packed := b.cost << 1
	if b.exact {
		packed |= 1
	}
	m[key&uint64(len(m)-1)] = memoEntry{key, packed}
}

// memoKey hashes a set and the turns left for it. No set needs more turns than
// it has codes, so all larger numbers of turns share one key.
func memoKey(set []member, turnsLeft int) uint64 {
	key := scramble(^uint64(min(turnsLeft, len(set))))
	for _, row := range set {
		key += scramble(uint64(row) + 1)
	}
	return key
}

// scramble is the output step of SplitMix64.
func scramble(x uint64) uint64 {
	x *= 0x9E3779B97F4A7C15
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return x ^ x>>31
}
