package bot

import (
	"strconv"
	"strings"

	"mastermind/bot/internal/text"
	"mastermind/game"
)

// Pegs are round, so no mark is.
const (
	hitMark       = "★"
	pseudoHitMark = "△"
	missMark      = "–"
)

var pegEmoji = map[rune]string{'R': "🔴", 'Y': "🟡", 'G': "🟢", 'B': "🔵", 'O': "🟠", 'P': "🟣", 'N': "🟤", 'W': "⚪"}

// isLettered reports whether the symbols are letters that stand for nothing else.
func isLettered(rules game.Rules) bool { return !rules.Coloured() && rules.Symbols[0] >= 'A' }

// hasKeypad reports whether there is room for a button for each symbol.
func hasKeypad(rules game.Rules) bool { return len(rules.Symbols) <= 2*buttonsPerRow }

// pegs shows a code with a letter beside every colour, and blanks for the slots that it lacks.
func pegs(rules game.Rules, code game.Code) string {
	row := make([]byte, 0, 64)
	for slot := range max(len(code), rules.Slots) {
		switch row = append(row, ' '); {
		case slot >= len(code):
			row = append(row, "＿"...)
		case rules.Coloured():
			row = append(append(row, pegEmoji[rune(code[slot])]...), code[slot])
		default:
			row = append(row, code[slot])
		}
	}
	if rules.Coloured() {
		return string(row[1:])
	}
	return "`" + string(row[1:]) + "`"
}

func marks(rules game.Rules, feedback game.Feedback) string {
	return strings.Repeat(hitMark, feedback.Hits) + strings.Repeat(pseudoHitMark, feedback.PseudoHits) +
		strings.Repeat(missMark, max(0, rules.Slots-feedback.Hits-feedback.PseudoHits))
}

func turnRow(rules game.Rules, number int, turn game.Turn) string {
	return numberLabel(number) + " " + pegs(rules, turn.Guess) + "  " + marks(rules, turn.Feedback)
}

// numberLabel keeps rows aligned, and keeps Markdown from renumbering them as a list.
func numberLabel(number int) string {
	if number < 10 {
		return "`0" + strconv.Itoa(number) + "`"
	}
	return "`" + strconv.Itoa(number) + "`"
}

func turnRows(rules game.Rules, turns []game.Turn) string {
	all := make([]string, len(turns))
	for i, turn := range turns {
		all[i] = turnRow(rules, i+1, turn)
	}
	return strings.Join(all, "\n")
}

func legend(p *text.Printer, rules game.Rules) string {
	args := text.Args{"Hit": hitMark, "PseudoHit": pseudoHitMark, "Miss": missMark}
	if isLettered(rules) {
		return p.Say("legend.letters", args)
	}
	return p.Say("legend.pegs", args)
}

// feedbackWords is "1 hit, 2 pseudo-hits", or its wording for letters.
func feedbackWords(p *text.Printer, rules game.Rules, feedback game.Feedback) string {
	if isLettered(rules) {
		return p.Count("feedback.letters", feedback.Hits+feedback.PseudoHits, text.Args{"InPlace": strconv.Itoa(feedback.Hits)})
	}
	return p.Say("feedback.pegs", text.Args{
		"Hits":       p.Count("feedback.hits", feedback.Hits, nil),
		"PseudoHits": p.Count("feedback.pseudo-hits", feedback.PseudoHits, nil),
	})
}

func symbolList(rules game.Rules) string {
	symbols := rules.Symbols
	if rules.Coloured() {
		return pegs(rules, game.Code(symbols))
	}
	return symbols[:1] + "–" + symbols[len(symbols)-1:]
}

func symbolName(p *text.Printer, rules game.Rules, symbol byte) string {
	if rules.Coloured() {
		return p.Say("colour."+string(symbol), nil)
	}
	return string(symbol)
}

// example is a code that is both a legal guess and a legal secret.
func example(rules game.Rules) string {
	return strings.Repeat(rules.Symbols, rules.Slots)[:rules.Slots]
}

// secretRule says what the secrets look like.
func secretRule(p *text.Printer, rules game.Rules) string {
	args := text.Args{"Symbols": symbolList(rules)}
	if rules.Distinct {
		return p.Count("rule.distinct", rules.Slots, args)
	}
	return p.Count("rule.repeating", rules.Slots, args)
}

func (r *request) codeForm(id customID, title string, rules game.Rules) Reply {
	id.nonce = r.Actor.Request
	symbols := symbolList(rules)
	if rules.Coloured() {
		symbols = rules.Symbols // a label is short
	}
	return Reply{Form: &Form{
		ID: id.String(), Title: title,
		Label:       r.text.Count("form.label", rules.Slots, text.Args{"Symbols": symbols}),
		Placeholder: r.text.Say("form.placeholder", text.Args{"Example": example(rules)}),
	}}
}
