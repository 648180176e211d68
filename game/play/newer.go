package play

import "slices"

// A record that names a mode or a kind of puzzle that this release does not know
// was written by a newer one. It is not damage: a store returns it as it is, and
// this package leaves it alone and refuses with [ErrNewer] whatever needs it.

// Newer reports whether only a newer release can have written the game.
func (g Game) Newer() bool {
	return g.Mode != "" && !g.Mode.Valid() || g.Kind != "" && !g.Kind.known()
}

// Newer reports whether only a newer release can have written the puzzle.
func (p Puzzle) Newer() bool { return p.game().Newer() }

// Newer reports whether only a newer release can have written the standing.
func (s Standing) Newer() bool { return s.Category != "" && !s.Category.Valid() }

func (k Kind) known() bool { return slices.Contains([]Kind{Daily, Duel, Challenge}, k) }
