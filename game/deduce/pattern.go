package deduce

// move is one application of a pattern or a clash. It holds no facts, so it can
// be tried again on other knowledge.
type move struct {
	kind    Kind
	measure Measure
	turns   set
	swapped bool // for Compared: the earlier turn is the one whose symbols count
	slots   set  // for the kinds that cite no turn
	variant int  // which of a kind's forms, where it has several
}

// The forms of Found for pseudo-hits, and of TooFew.
const (
	inPlaceOrOut = iota // a symbol that can't be in place is out
	nowhereElse         // a symbol can't be in another slot
	inSoInPlace         // a symbol that is in must be in place

	bySymbols = 0
	bySlots   = 1
)

// The patterns of one turn and of two, the simplest first.
var (
	singlePatterns = []move{
		{kind: Found, measure: Right}, {kind: Needed, measure: Right},
		{kind: Found, measure: Hits}, {kind: Needed, measure: Hits},
		{kind: Found, measure: PseudoHits, variant: inPlaceOrOut}, {kind: Found, measure: PseudoHits, variant: inSoInPlace},
		{kind: Filled, measure: Right}, {kind: Unfilled, measure: Right},
		{kind: Found, measure: PseudoHits, variant: nowhereElse},
	}
	pairPatterns = []move{
		{kind: Compared, measure: Hits}, {kind: Compared, measure: Hits, swapped: true},
		{kind: Compared, measure: Right}, {kind: Compared, measure: Right, swapped: true},
		{kind: Filled, measure: Right}, {kind: Unfilled, measure: Right}, {kind: Filled, measure: Hits},
	}
)

// cited returns the turns of a move. With one turn, the second is a clue that says nothing.
func (p *puzzle) cited(m move) (a, b *clue) {
	a, b = &p.clues[m.turns.first()], &noClue
	if rest := m.turns & (m.turns - 1); rest != 0 {
		b = &p.clues[rest.first()]
	}
	if m.swapped {
		return b, a
	}
	return a, b
}

var noClue clue

// infer returns what a pattern adds to k, and false if it doesn't apply or adds nothing.
func (p *puzzle) infer(k *knowledge, m move) (news, bool) {
	if m.turns == 0 {
		return p.inferFromBoard(k, m)
	}
	a, b := p.cited(m)
	by := m.measure
	switch {
	case by == PseudoHits:
		return pseudoHitsFound(k, a, m.variant)
	case m.kind == Found && a.guess[by].overlap(&k.sure[by]) == a.count[by]:
		return k.decide(by, grid{}, a.guess[by])
	case m.kind == Needed && a.guess[by].overlap(&k.possible[by]) == a.count[by]:
		return k.decide(by, a.guess[by], grid{})
	case m.kind == Compared:
		return compare(k, by, a, b)
	case m.kind == Filled && by == Hits:
		return hitsFill(k, a, b)
	case m.kind == Filled || m.kind == Unfilled:
		return p.fill(k, m.kind, a, b)
	}
	return news{}, false
}

// compare applies when the change from a to b is the most that their difference
// allows. Then all that b brought in counts, and nothing that it dropped does.
func compare(k *knowledge, by Measure, a, b *clue) (news, bool) {
	change := b.count[by] - a.count[by]
	dropped, brought := a.guess[by].minus(b.guess[by]), b.guess[by].minus(a.guess[by])
	switch {
	case change == brought.overlap(&k.possible[by])-dropped.overlap(&k.sure[by]):
		return k.decide(by, brought, dropped)
	case by == Hits && change == 0 && brought.size() == 1: // one slot can't be a hit in both
		return k.decide(by, grid{}, brought.or(dropped))
	}
	return news{}, false
}

// fill weighs what one or two turns got right against the length of the code.
func (p *puzzle) fill(k *knowledge, kind Kind, a, b *clue) (news, bool) {
	right := a.count[Right] + b.count[Right]
	shared := a.guess[Right].and(b.guess[Right])
	outside := k.possible[Right].minus(a.guess[Right]).minus(b.guess[Right])
	switch {
	case kind == Filled && right-shared.overlap(&k.possible[Right])+outside.overlap(&k.sure[Right]) == p.Slots:
		return k.decide(Right, shared, outside)
	case kind == Unfilled && right-shared.overlap(&k.sure[Right])+outside.size() == p.Slots:
		if shared.and(k.open(Right)).symbols()&outside.symbols() == 0 { // else a symbol would be both in and out
			return k.decide(Right, outside, shared)
		}
	}
	return news{}, false
}

// hitsFill applies when two turns share no hit, and their hits need every slot that could hold one.
func hitsFill(k *knowledge, a, b *clue) (news, bool) {
	either := a.guess[Hits].or(b.guess[Hits]).and(k.possible[Hits])
	if either.rows().size() != a.count[Hits]+b.count[Hits] || !either.and(a.guess[Hits]).and(b.guess[Hits]).empty() {
		return news{}, false
	}
	both := a.guess[Hits].and(either).rows() & b.guess[Hits].and(either).rows()
	return k.decide(Hits, either.in(either.rows()&^both), k.possible[Hits].in(both).minus(either))
}

// misplaced returns the copies in a guess that are surely pseudo-hits, and the copies that could be hits.
func misplaced(k *knowledge, c *clue) (pseudoHits, hits grid) {
	hits = c.guess[Hits].and(k.possible[Hits]).stacked()
	return c.guess[Right].and(k.sure[Right]).minus(hits), hits
}

// pseudoHitsFound applies when all of a turn's pseudo-hits are known. Then each
// of its other symbols is either a hit or not in the code.
func pseudoHitsFound(k *knowledge, c *clue, variant int) (news, bool) {
	pseudoHits, hits := misplaced(k, c)
	if pseudoHits.size() != c.pseudoHits() {
		return news{}, false
	}
	switch variant {
	case inPlaceOrOut:
		return k.decide(Right, grid{}, c.guess[Right].minus(hits))
	case nowhereElse:
		// A copy beyond those in the guess counts for nothing, and so may be anywhere.
		symbols := hits[0] &^ pseudoHits.symbols() &^ k.possible[Right].minus(c.guess[Right]).symbols()
		return k.decide(Hits, grid{}, k.possible[Hits].of(symbols).minus(c.guess[Hits]))
	}
	return k.decide(Hits, c.guess[Hits].of(^hits.minus(k.sure[Right]).symbols()), grid{})
}
