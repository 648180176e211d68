package solver

import (
	"bytes"
	"slices"
)

// member is a row of a matrix, and stands for its code.
type member = uint16

// matrix holds the answer of each of some codes (rows) to every guess (columns).
type matrix struct {
	guesses *table
	codes   []code
	columns []int // where each code is among the guesses
	cells   []answer
	stride  int
}

// load scores codes, which must all be among the guesses, and keeps the memory.
func (m *matrix) load(guesses *table, codes []code) {
	m.guesses, m.codes = guesses, codes
	m.stride = guesses.lanes() + 64 // an odd number of cache lines spreads a column over the cache
	m.cells = resize(m.cells, len(codes)*m.stride)
	m.columns = resize(m.columns, len(codes))
	for row, c := range codes {
		guesses.score(m.cells[row*m.stride:], c)
		m.columns[row], _ = slices.BinarySearch(guesses.codes, c)
	}
}

func (m *matrix) at(row member, column int) answer { return m.cells[int(row)*m.stride+column] }

func (m *matrix) allMembers() []member {
	set := make([]member, len(m.codes))
	for i := range set {
		set[i] = member(i)
	}
	return set
}

// split counts the members of set by their answer to a guess.
func (m *matrix) split(set []member, column int, sizes *parts) {
	*sizes = parts{}
	cells, stride := m.cells[column:], m.stride
	for _, row := range set {
		sizes[cells[int(row)*stride]]++
	}
}

// lineup hands out the guesses by their variety, the number of parts into
// which they split a set. The most come first; among equals, those that fit,
// then the lowest. Guesses that split nothing are left out.
type lineup struct {
	variety int  // of the guess last handed out; at first, the highest
	fits    bool // likewise

	ranks  []uint8 // each guess's variety, plus fitsRank if it is in the set
	cursor int
}

const fitsRank = 0x80

func (l *lineup) load(m *matrix, set []member) {
	l.ranks = resize(l.ranks, m.guesses.lanes())
	l.variety = int(countVariety(l.ranks, m.cells, m.stride, set, m.guesses.answers()))
	l.fits, l.cursor = false, 0
	for _, row := range set {
		rank := &l.ranks[m.columns[row]]
		l.fits = l.fits || int(*rank) == l.variety
		*rank |= fitsRank
	}
}

func (l *lineup) next() (column int, ok bool) {
	for l.variety > 1 {
		rank := uint8(l.variety)
		if l.fits {
			rank |= fitsRank
		}
		if i := bytes.IndexByte(l.ranks[l.cursor:], rank); i >= 0 {
			l.cursor += i + 1
			return l.cursor - 1, true
		}
		l.skipEquals()
	}
	return 0, false
}

// skipEquals drops the rest of the guesses with the current variety and fit.
func (l *lineup) skipEquals() {
	if !l.fits {
		l.variety--
	}
	l.fits, l.cursor = !l.fits, 0
}
