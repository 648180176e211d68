package solver

import "slices"

const (
	vectorSize = 32
	blockSize  = 4 * vectorSize
)

func roundUp(n, unit int) int { return (n + unit - 1) / unit * unit }

// resize returns a slice of length n, in the memory of s if there is room.
func resize[E any](s []E, n int) []E { return slices.Grow(s[:0], n)[:n] }

// table lays a list of codes out for the kernels. A block of 128 codes has one
// plane of bytes for each slot, holding its symbol plus 1, then one for each
// symbol, holding how often it occurs. Spare lanes are 0, and match nothing.
type table struct {
	shape
	codes  []code
	planes []byte
	row    []answer // scratch for split, which is therefore not for concurrent use
}

func newTable(s shape, codes []code) *table {
	t := &table{shape: s}
	t.load(codes)
	return t
}

func (t *table) blockBytes() int { return (t.slots + len(t.symbols)) * blockSize }

// lanes is the length of a row of answers.
func (t *table) lanes() int { return roundUp(len(t.codes), blockSize) }

// column returns the place of c in a table whose codes are in order.
func (t *table) column(c code) int {
	column, _ := slices.BinarySearch(t.codes, c)
	return column
}

// load replaces the codes of t, reusing its memory.
func (t *table) load(codes []code) {
	t.codes = codes
	t.row = resize(t.row, t.lanes())
	t.planes = resize(t.planes, t.lanes()/blockSize*t.blockBytes())
	clear(t.planes)
	for i, c := range codes {
		lane := t.planes[i/blockSize*t.blockBytes()+i%blockSize:]
		for slot := range t.slots {
			symbol := c.at(slot)
			lane[slot*blockSize] = symbol + 1
			lane[(t.slots+int(symbol))*blockSize]++
		}
	}
}

// probe is the one code that a kernel scores against a whole table. A slot is
// a match in any code that has its symbol at least need times.
type probe struct {
	symbols [maxSlots]uint8 // plus 1, as in the planes
	need    [maxSlots]uint8
}

func (s shape) probe(c code) (p probe) {
	var seen [maxSymbols]uint8
	for slot := range s.slots {
		symbol := c.at(slot) % maxSymbols
		seen[symbol]++
		p.symbols[slot], p.need[slot] = symbol+1, seen[symbol]
	}
	return p
}

// score fills a row with the answer between c and each code. Scoring is
// symmetric, so either side may be the guess.
func (t *table) score(row []answer, c code) {
	p := t.probe(c)
	scoreBlocks(row[:t.lanes()], t.planes, t.blockBytes(), t.slots, &p)
}

// split counts the codes by their answer to guess.
func (t *table) split(guess code, sizes *parts) {
	t.score(t.row, guess)
	row := t.row[:roundUp(len(t.codes), vectorSize)]
	*sizes = parts{0: int32(len(t.codes) - len(row))} // the spare lanes answer 0
	tally(sizes, row, t.answers())
}

// partition groups the codes by their answer to guess, keeping their order.
func (t *table) partition(guess code) (groups [maxAnswers][]code) {
	var sizes parts
	t.split(guess, &sizes)
	room := make([]code, len(t.codes))
	for a, size := range sizes[:t.answers()] {
		groups[a], room = room[:0:size], room[size:]
	}
	for i, c := range t.codes {
		groups[t.row[i]] = append(groups[t.row[i]], c)
	}
	return groups
}
