package solver

// Only so many slots are permuted, since the permutations are listed.
const maxPermutedSlots = 6

// symmetry holds changes to a code that map a set of fitting codes onto itself.
// Guesses that differ by such a change are equally good, so one is tried.
type symmetry struct {
	slots    int
	repeats  bool      // a guess may repeat a symbol
	absent   symbolSet // in no fitting code
	unplayed symbolSet // in no guess yet, and so interchangeable
	shuffles []shuffle // the identity comes first
}

// shuffle moves the slots and renames the played symbols so that every guess
// so far stays as it is.
type shuffle struct {
	from   [maxSlots]uint8
	rename [maxSymbols]uint8
}

// fullSymmetry is that of all the codes without the absent symbols.
func fullSymmetry(s shape, repeats bool, absent symbolSet) *symmetry {
	var identity shuffle
	for slot := range identity.from {
		identity.from[slot] = uint8(slot)
	}
	for symbol := range identity.rename {
		identity.rename[symbol] = uint8(symbol)
	}
	shuffles := []shuffle{identity}
	for slot := 1; slot < min(s.slots, maxPermutedSlots); slot++ {
		for _, known := range shuffles {
			for other := range slot {
				swapped := known
				swapped.from[slot], swapped.from[other] = known.from[other], known.from[slot]
				shuffles = append(shuffles, swapped)
			}
		}
	}
	return &symmetry{slots: s.slots, repeats: repeats, absent: absent, unplayed: s.allSymbols() &^ absent, shuffles: shuffles}
}

// after returns what is left of y once guess is played. Absent is the symbols
// that the answer leaves in no fitting code.
func (y *symmetry) after(guess code, absent symbolSet) *symmetry {
	next := new(symmetry)
	next.follow(y, guess, absent)
	return next
}

// follow is [symmetry.after] in the memory of y, which must not be before.
func (y *symmetry) follow(before *symmetry, guess code, absent symbolSet) {
	shuffles := y.shuffles[:0]
	for i := range before.shuffles {
		if s := before.shuffles[i]; before.extend(&s, guess) {
			shuffles = append(shuffles, s)
		}
	}
	*y = *before
	y.shuffles, y.absent = shuffles, absent
	y.unplayed &^= absent
	for slot := range y.slots {
		y.unplayed &^= only(guess.at(slot))
	}
}

// extend renames the symbols that guess is first to play so that s leaves it
// as it is, and reports whether that can be done.
func (y *symmetry) extend(s *shuffle, guess code) bool {
	unnamed := y.unplayed
	for slot := range y.slots {
		from, to := guess.at(int(s.from[slot])), guess.at(slot)
		switch {
		case y.absent.has(from) && y.absent.has(to):
		case unnamed.has(from) && y.unplayed.has(to):
			s.rename[from] = to
			unnamed &^= only(from)
		case unnamed.has(from) || s.rename[from] != to:
			return false
		}
	}
	return true
}

// isLowest reports whether guess is the lowest of the guesses equivalent to it.
func (y *symmetry) isLowest(guess code) bool {
	for i := range y.shuffles {
		if y.lowers(&y.shuffles[i], guess) {
			return false
		}
	}
	return true
}

// lowers reports whether guess gets lower by s, and the lowest choice of
// absent and unplayed symbols.
func (y *symmetry) lowers(s *shuffle, guess code) bool {
	absent, unplayed := y.absent, y.unplayed
	var named symbolSet
	var names [maxSymbols]uint8
	for slot := range y.slots {
		symbol := guess.at(int(s.from[slot])) % maxSymbols
		image := s.rename[symbol]
		switch {
		case y.absent.has(symbol):
			image = absent.lowest()
			if !y.repeats {
				absent = absent.rest()
			}
		case named.has(symbol):
			image = names[symbol]
		case y.unplayed.has(symbol):
			image, unplayed = unplayed.lowest(), unplayed.rest()
			names[symbol] = image
			named |= only(symbol)
		}
		if image != guess.at(slot) {
			return image < guess.at(slot)
		}
	}
	return false
}
