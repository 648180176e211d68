package solver

import "slices"

// Edge says what made the best guess better than the one that was played.
type Edge int

// The edges. A review gives the first that holds, except that on the last
// allowed turn only the chance of winning counts.
const (
	NoEdge           Edge = iota // the played guess was as good as the best
	SmallerWorstCase             // the best guess leaves fewer codes at worst
	FewerOnAverage               // it leaves fewer codes on average, by enough to show at one decimal place
	CouldWin                     // it could have been the code, and the played guess could not
	EasierLater                  // the codes that it leaves are easier to tell apart
)

const visibleDifference = 0.1

// prospect sums up the answers that a guess could get. A win counts as one code left.
type prospect struct {
	worst int     // the most codes that can be left
	mean  float64 // the codes left on average
	fits  bool    // the guess could be the secret
}

func (p position) prospect(guess code) prospect {
	sizes := p.split(guess)
	var squares int64
	for _, size := range sizes {
		squares += int64(size) * int64(size)
	}
	return prospect{
		worst: int(slices.Max(sizes[:])),
		mean:  float64(squares) / float64(p.fitting.size()),
		fits:  sizes[p.win()] > 0,
	}
}

// edge compares two guesses, of which best is known to be the better.
func (p position) edge(best, played prospect) Edge {
	couldWin := best.fits && !played.fits
	switch {
	case couldWin && p.turnsLeft() == 1:
		return CouldWin
	case best.worst < played.worst:
		return SmallerWorstCase
	case best.mean+visibleDifference <= played.mean:
		return FewerOnAverage
	case couldWin:
		return CouldWin
	default:
		return EasierLater
	}
}
