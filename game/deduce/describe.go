package deduce

import "slices"

// chain puts plans into parts, starting from k.
func (p *puzzle) chain(k knowledge, plans []plan) Chain {
	var steps []Step
	for _, s := range plans {
		n := p.conclusion(&k, s)
		var parts []Part
		switch s.form {
		case direct:
			parts = p.describeMoves(&k, s.last)
		case supposing:
			s = p.shorten(&k, s)
			parts = append(p.describeRefutation(k, s), Part{Kind: Therefore, Facts: p.facts(&k, n)})
			k = p.learn(k, n)
		case lastResort:
			parts = []Part{{Kind: RuledOut, Turns: s.turns().numbers(), Facts: p.facts(&k, n)}}
			k = p.learn(k, n)
		}
		_, moves := p.settle(k, true, nil)
		parts = append(parts, p.describeMoves(&k, moves...)...)
		steps = append(steps, Step{Turns: s.turns().numbers(), Parts: parts, Slots: p.slots(&k)})
	}
	return Chain{Steps: steps, Slots: p.slots(&k)}
}

func (p *puzzle) describeRefutation(k knowledge, s plan) []Part {
	n := s.supposed.news(&k)
	parts := []Part{{Kind: Suppose, Facts: p.facts(&k, n)}}
	k = p.learn(k, n)
	parts = append(parts, p.describeMoves(&k, s.moves...)...)

	clash := Part{Kind: s.last.kind, Measure: s.last.measure, Turns: s.last.turns.numbers(), Slots: s.last.slots.numbers()}
	switch clash.Kind {
	case EmptySlot:
	case NoRoom:
		clash.Symbols = p.spell(p.homeless(&k))
	default:
		b, _ := p.bound(&k, s.last)
		clash.Count, clash.Slots, clash.Symbols = b.count, b.slots.numbers(), p.spell(b.copies)
	}
	return append(parts, clash)
}

// describeMoves makes some moves on k, and returns a part for each.
func (p *puzzle) describeMoves(k *knowledge, moves ...move) (parts []Part) {
	for _, m := range moves {
		n, _ := p.infer(k, m)
		part := Part{Kind: m.kind, Measure: m.measure, Turns: m.turns.numbers(), Facts: p.facts(k, n)}
		if m.turns == 0 {
			p.describeBoard(k, m, &part)
		} else {
			p.describePattern(k, m, n, &part)
		}
		parts, *k = append(parts, part), p.learn(*k, n)
	}
	return parts
}

func (p *puzzle) describeBoard(k *knowledge, m move, part *Part) {
	var symbols set
	switch m.kind {
	case OnlyPlaces:
		if symbols = p.confined(k, m.slots).symbols(); m.slots == p.openSlots(k) && symbols.size() > 1 {
			symbols = k.sure[Right][0]
		}
		part.Symbols = p.spell(k.sure[Right].of(symbols))
	case OnlySymbols:
		symbols = k.leftFor(m.slots).symbols()
		part.Symbols = p.spell(k.possible[Right].of(symbols))
	case NoPlace:
		part.Symbols = part.Facts[0].Symbols
	default:
		part.Symbols = p.name(k.possible[Hits][m.slots.first()])
	}
	// Copies that are placed already are counted too, with their slots.
	part.Slots = (m.slots | k.sure[Hits].of(symbols).rows()).numbers()
}

func (p *puzzle) describePattern(k *knowledge, m move, n news, part *Part) {
	a, b := p.cited(m)
	by := m.measure
	switch {
	case by == PseudoHits:
		pseudoHits, _ := misplaced(k, a)
		part.Symbols = p.spell(pseudoHits)
		symbols := n.no[Right].symbols() | n.yes[Hits].symbols()
		var given news
		given.no[Hits] = a.guess[Hits].of(symbols).minus(k.possible[Hits])
		given.yes[Right] = a.guess[Right].and(k.sure[Right]).of(n.yes[Hits].symbols())
		part.Given = p.reminders(k, given)
	case m.kind == Found && by == Hits:
		part.Slots = a.guess[Hits].and(k.sure[Hits]).rows().numbers()
	case m.kind == Found:
		part.Symbols = p.spell(a.guess[Right].and(k.sure[Right]))
	case m.kind == Needed:
		part.Given = p.reminders(k, k.settled(by, grid{}, a.guess[by]))
	case m.kind == Compared:
		dropped, brought := a.guess[by].minus(b.guess[by]), b.guess[by].minus(a.guess[by])
		if m.swapped {
			slices.Reverse(part.Turns)
		}
		if part.Slots = brought.rows().numbers(); by == Right {
			part.Slots, part.Symbols, part.Dropped = nil, p.spell(brought), p.spell(dropped)
		}
		if by == Right || len(part.Slots) > 1 {
			part.Given = p.reminders(k, k.settled(by, dropped, brought))
		}
	case by == Hits:
		part.Slots = a.guess[Hits].or(b.guess[Hits]).and(k.possible[Hits]).rows().numbers()
	default:
		inside, outside := k.possible[Right], k.sure[Right]
		if m.kind == Unfilled {
			inside, outside = outside, inside
		}
		part.Shared = p.spell(inside.and(a.guess[Right]).and(b.guess[Right]))
		part.Symbols = p.spell(outside.minus(a.guess[Right]).minus(b.guess[Right]))
	}
}

// settled returns those of yes that are known to be true, and those of no that are known to be false.
func (k *knowledge) settled(m Measure, yes, no grid) (n news) {
	n.yes[m], n.no[m] = yes.and(k.sure[m]), no.minus(k.possible[m])
	return n
}

// reminders states things that k knows, each by its plainest cause: that a
// symbol is out, or that a slot is taken, says more than that a slot isn't it.
func (p *puzzle) reminders(k *knowledge, n news) []Fact {
	out := n.no[Hits].symbols() &^ k.possible[Right][0]
	n.no[Right][0] |= out
	n.no[Hits] = n.no[Hits].of(^out)
	n.yes[Hits] = n.yes[Hits].or(k.sure[Hits].in(n.no[Hits].rows()))
	for symbol := range n.no[Right].symbols().all() {
		n.no[Right][k.possible[Right].of(only(symbol)).size()] |= only(symbol)
	}
	blank := p.ignorance()
	return p.facts(&blank, n)
}

// facts puts news into as few facts as it can.
func (p *puzzle) facts(k *knowledge, n news) (facts []Fact) {
	add := func(claim Claim, count int, symbols set) {
		if symbols != 0 {
			facts = append(facts, Fact{Claim: claim, Symbols: p.name(symbols), Count: count})
		}
	}
	var least, most [maxSlots + 1]set
	for symbol := range n.yes[Right].symbols().all() {
		numbers := n.yes[Right].of(only(symbol)).rows().numbers()
		least[slices.Max(numbers)] |= only(symbol)
	}
	for symbol := range n.no[Right].symbols().all() {
		most[n.no[Right].of(only(symbol)).rows().first()] |= only(symbol)
	}
	for count := 1; count <= p.Slots; count++ {
		add(AtLeast, count, least[count]&^most[count])
	}
	add(AtMost, 0, most[0])
	for count := 1; count <= p.Slots; count++ {
		exact := most[count] & (least[count] | k.sure[Right][count-1])
		add(Exactly, count, exact)
		add(AtMost, count, most[count]&^exact)
	}
	return append(facts, p.slotFacts(k, n)...)
}

func (p *puzzle) slotFacts(k *knowledge, n news) (facts []Fact) {
	for slot := range p.Slots {
		claim, symbols := IsNot, n.no[Hits][slot]&^n.no[Right][0]
		switch left := k.possible[Hits][slot] &^ n.no[Hits][slot]; {
		case n.yes[Hits][slot] != 0:
			claim, symbols = Is, n.yes[Hits][slot]
		case symbols == 0:
			continue
		case left.size() > 1 && left.size() <= symbols.size():
			claim, symbols = Is, left
		}
		same := slices.IndexFunc(facts, func(f Fact) bool { return f.Claim == claim && f.Symbols == p.name(symbols) })
		if same < 0 {
			same, facts = len(facts), append(facts, Fact{Claim: claim, Symbols: p.name(symbols)})
		}
		facts[same].Slots = append(facts[same].Slots, slot+1)
	}
	return facts
}

func (p *puzzle) slots(k *knowledge) []string {
	slots := make([]string, p.Slots)
	for slot := range slots {
		slots[slot] = p.name(k.possible[Hits][slot])
	}
	return slots
}

// name writes symbols in the order of the rules.
func (p *puzzle) name(symbols set) string { return p.spell(grid{symbols}) }

// spell writes a symbol once for each of its copies.
func (p *puzzle) spell(copies grid) string {
	var text []byte
	for symbol := range copies.symbols().all() {
		for range copies.of(only(symbol)).size() {
			text = append(text, p.Symbols[symbol])
		}
	}
	return string(text)
}
