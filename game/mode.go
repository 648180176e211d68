// Package game holds the rules of Mastermind: modes, codes, feedback, points
// and a game in progress. It does no I/O and keeps no state.
package game

import (
	"crypto/rand"
	"math/big"
	"strings"
)

// Mode names a set of [Rules].
type Mode string

// The modes.
const (
	RGBY    Mode = "rgby"
	Classic Mode = "classic"
	Super   Mode = "super"
	Digits  Mode = "digits"
	Letters Mode = "letters"
)

// Rules say which codes there are and how long a game may last.
type Rules struct {
	Symbols    string // one ASCII capital or digit each
	Slots      int
	Distinct   bool // the secret repeats no symbol; a guess always may
	MaxGuesses int
}

var presets = map[Mode]Rules{
	RGBY:    {Symbols: "RYGB", Slots: 4, MaxGuesses: 10},
	Classic: {Symbols: "RYGBOP", Slots: 4, MaxGuesses: 10},
	Super:   {Symbols: "RYGBOPNW", Slots: 5, MaxGuesses: 12},
	Digits:  {Symbols: "0123456789", Slots: 4, Distinct: true, MaxGuesses: 10},
	Letters: {Symbols: "ABCDEFGHIJKLMNOPQRSTUVWXYZ", Slots: 5, Distinct: true, MaxGuesses: 50},
}

// Modes lists every mode, easiest first.
func Modes() []Mode { return []Mode{RGBY, Classic, Super, Digits, Letters} }

// Valid reports whether m is one of [Modes].
func (m Mode) Valid() bool {
	_, ok := presets[m]
	return ok
}

// Rules returns the rules of m, or the zero Rules if m is not valid.
func (m Mode) Rules() Rules { return presets[m] }

// Coloured reports whether the symbols of m stand for colours.
func (m Mode) Coloured() bool { return m == RGBY || m == Classic || m == Super }

// AllowsGuess reports whether code fills every slot with a symbol of r.
func (r Rules) AllowsGuess(code Code) bool {
	return len(code) == r.Slots && strings.Trim(string(code), r.Symbols) == ""
}

// AllowsSecret reports whether code could be the secret under r.
func (r Rules) AllowsSecret(code Code) bool {
	return r.AllowsGuess(code) && (!r.Distinct || !code.repeats())
}

// RandomSecret draws uniformly from the secrets of r, with crypto/rand.
func (r Rules) RandomSecret() Code {
	pool := r.Symbols
	secret := make([]byte, r.Slots)
	for slot := range secret {
		drawn, _ := rand.Int(rand.Reader, big.NewInt(int64(len(pool)))) // rand.Reader never fails
		i := drawn.Int64()
		secret[slot] = pool[i]
		if r.Distinct {
			pool = pool[:i] + pool[i+1:]
		}
	}
	return Code(secret)
}
