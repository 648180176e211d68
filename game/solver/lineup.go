package solver

import "bytes"

// lineup hands out the guesses by their variety, the number of parts into
// which they split a set. The highest variety comes first. Among equals, the
// guesses that fit come first, and then the lowest. Guesses that split nothing
// are left out.
type lineup struct {
	variety int  // that of the guess last handed out, or the highest before any is
	fits    bool // whether that guess is in the set

	onlyFitting bool // guesses outside the set are left out too

	ranks  []uint8 // each guess's variety, plus fitsRank if it is in the set
	cursor int
}

const fitsRank = 0x80

// load ranks the guesses of m for set.
func (l *lineup) load(m *matrix, set []member) {
	l.ranks = resize(l.ranks, m.guesses.lanes())
	l.variety = int(countVariety(l.ranks, m.cells, m.stride, set, m.guesses.answers()))
	l.fits, l.cursor = false, 0
	if l.onlyFitting {
		l.variety = 0
		for _, row := range set {
			l.variety = max(l.variety, int(l.ranks[m.columns[row]]))
		}
	}
	for _, row := range set {
		l.markFitting(m.columns[row])
	}
}

func (l *lineup) markFitting(column int) {
	l.fits = l.fits || int(l.ranks[column]) == l.variety
	l.ranks[column] |= fitsRank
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
	if !l.fits || l.onlyFitting {
		l.variety--
	}
	l.fits, l.cursor = !l.fits || l.onlyFitting, 0
}
