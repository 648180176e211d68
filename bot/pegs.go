package bot

import (
	"strconv"
	"strings"

	"mastermind/bot/internal/text"
	"mastermind/game"
)

// Pegs are round, so no mark is. All emoji are equally wide, which keeps a
// board's columns in line. Package game reads these marks in pasted rows.
const (
	hitMark       = "✅"
	pseudoHitMark = "🔶"
	noneMark      = "➖"  // in place of a mark whose count is 0
	blankMark     = "▫️" // a slot with nothing in it
)

// What fits across a phone.
const (
	maxLargePegs  = 5 // at full size, beside their letters and their feedback; longer rows are set in small print
	maxPegsInLine = 4 // after a short sentence
	maxPegButtons = 4 // in a row
)

var pegEmoji = map[rune]string{'R': "🔴", 'Y': "🟡", 'G': "🟢", 'B': "🔵", 'O': "🟠", 'P': "🟣", 'N': "🟤", 'W': "⚪"}

// isLettered reports whether the symbols are letters that stand for nothing else.
func isLettered(rules game.Rules) bool { return !rules.Coloured() && rules.Symbols[0] >= 'A' }

// hasKeypad reports whether there is room for a button for each symbol.
func hasKeypad(rules game.Rules) bool { return len(rules.Symbols) <= 2*buttonsPerRow }

// pegs draws a code in colour. Digits and letters have no pegs, and give "".
func pegs(rules game.Rules, code game.Code) string {
	if !rules.Coloured() {
		return ""
	}
	var row strings.Builder
	for _, symbol := range code {
		row.WriteString(pegEmoji[symbol])
	}
	return row.String()
}

// withPegs puts a code's pegs after a sentence that names it, or below if a phone
// would break them across lines. Scripts read these sentences, so nothing is put inside one.
func withPegs(sentence string, rules game.Rules, code game.Code) string {
	if len(code) > maxPegsInLine {
		return lines(sentence, pegs(rules, code))
	}
	return spaced(sentence, pegs(rules, code))
}

// sayCode words a short message that names a code, in bold and with its pegs.
func sayCode(p *text.Printer, id string, rules game.Rules, code game.Code) string {
	return withPegs(bold(p.Say(id, text.Args{"Code": string(code)})), rules, code)
}

// codeRow is a numbered row of a board, with blanks for the slots that code lacks.
func codeRow(rules game.Rules, number int, code game.Code) string {
	return labelledRow(rules, numberLabel(number), code)
}

func labelledRow(rules game.Rules, label string, code game.Code) string {
	blanks := rules.Slots - len(code)
	if !rules.Coloured() {
		symbols := make([]byte, 0, 32)
		for _, symbol := range []byte(code) {
			symbols = append(symbols, symbol, ' ')
		}
		return label + " `" + strings.TrimSpace(string(symbols)+strings.Repeat("· ", blanks)) + "`"
	}
	row := label + " " + pegs(rules, code) + strings.Repeat(blankMark, blanks) + " " + monospace(string(code)+strings.Repeat("·", blanks))
	if rules.Slots > maxLargePegs {
		return small(row)
	}
	return row
}

// marks shows feedback as two counts. A mark for each slot would seem to say which slot it means.
func marks(p *text.Printer, feedback game.Feedback) string {
	mark := func(count int, mark string) string {
		if count == 0 {
			return noneMark
		}
		return mark
	}
	return p.Say("feedback.row", text.Args{
		"Hits": strconv.Itoa(feedback.Hits), "HitMark": mark(feedback.Hits, hitMark),
		"PseudoHits": strconv.Itoa(feedback.PseudoHits), "PseudoHitMark": mark(feedback.PseudoHits, pseudoHitMark),
	})
}

func turnRow(p *text.Printer, rules game.Rules, number int, turn game.Turn) string {
	return turnRows(p, rules, number, []game.Turn{turn})
}

// turnRows draws turns, of which the first has the number first.
func turnRows(p *text.Printer, rules game.Rules, first int, turns []game.Turn) string {
	gap := " "
	if !rules.Coloured() {
		gap = "  " // so that a count is not read as one more digit of the guess
	}
	worded := map[game.Feedback]string{} // a long game has the same few answers many times
	all := make([]string, len(turns))
	for i, turn := range turns {
		if worded[turn.Feedback] == "" {
			worded[turn.Feedback] = marks(p, turn.Feedback)
		}
		all[i] = codeRow(rules, first+i, turn.Guess) + gap + worded[turn.Feedback]
	}
	return strings.Join(all, "\n")
}

// legend says what the marks mean, in two lines.
func legend(p *text.Printer, rules game.Rules) string {
	args := text.Args{"HitMark": hitMark, "PseudoHitMark": pseudoHitMark}
	if isLettered(rules) {
		return p.Say("legend.letters", args)
	}
	return p.Say("legend.pegs", args)
}

// feedbackWords is "1 hit, 2 pseudo-hits", or its wording for letters.
func feedbackWords(p *text.Printer, rules game.Rules, feedback game.Feedback) string {
	if isLettered(rules) {
		return p.Count("feedback.letters", feedback.Hits+feedback.PseudoHits, text.Args{
			"InPlace": strconv.Itoa(feedback.Hits), "Elsewhere": strconv.Itoa(feedback.PseudoHits),
		})
	}
	return p.Say("feedback.pegs", text.Args{
		"Hits":       p.Count("feedback.hits", feedback.Hits, nil),
		"PseudoHits": p.Count("feedback.pseudo-hits", feedback.PseudoHits, nil),
	})
}

// symbolList shows the symbols to choose from: each colour with its names, or else a range.
func symbolList(p *text.Printer, rules game.Rules) string {
	if !rules.Coloured() {
		return rules.Symbols[:1] + "–" + rules.Symbols[len(rules.Symbols)-1:]
	}
	var list []string
	for _, symbol := range rules.Symbols {
		name := keyLabel(p, rules, symbol)
		if name != string(symbol) {
			name += string(symbol) // rows are written in these letters, in every language
		}
		list = append(list, pegEmoji[symbol]+name)
	}
	if len(list) <= maxPegButtons {
		return spaced(list...)
	}
	half := divideUp(len(list), 2) // as on the keypad
	return lines(spaced(list[:half]...), spaced(list[half:]...))
}

// keyLabel is the shortest name of a symbol.
func keyLabel(p *text.Printer, rules game.Rules, symbol rune) string {
	if rules.Coloured() {
		return p.Say("key."+string(symbol), nil)
	}
	return string(symbol)
}

// example is a code that is both a legal guess and a legal secret.
func example(rules game.Rules) string {
	return strings.Repeat(rules.Symbols, divideUp(rules.Slots, len(rules.Symbols)))[:rules.Slots]
}

// secretRule says what the secrets look like.
func secretRule(p *text.Printer, rules game.Rules) string {
	repeats := "repeating"
	if rules.Distinct {
		repeats = "distinct"
	}
	if rules.Coloured() {
		return lines(p.Count("secret.pegs."+repeats, rules.Slots, nil), symbolList(p, rules))
	}
	return p.Count("secret.symbols."+repeats, rules.Slots, text.Args{"Symbols": symbolList(p, rules)})
}

// codeForm is a text box for a code.
func (r *request) codeForm(id customID, title string, rules game.Rules) Reply {
	id.nonce = r.Actor.Request
	symbols := symbolList(r.text, rules)
	if rules.Coloured() { // a label is too short for pegs
		symbols = ""
		for _, symbol := range rules.Symbols {
			symbols += keyLabel(r.text, rules, symbol)
		}
	}
	return Reply{Form: &Form{
		ID: id.String(), Title: title,
		Label:       r.text.Count("form.label", rules.Slots, text.Args{"Symbols": symbols}),
		Placeholder: r.text.Say("form.placeholder", text.Args{"Example": example(rules)}),
	}}
}
