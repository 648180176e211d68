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

// pegs shows a code with a letter beside every colour, and blanks for the slots that it lacks.
func pegs(mode game.Mode, code game.Code) string {
	row := make([]byte, 0, 64)
	for slot := range max(len(code), mode.Rules().Slots) {
		switch row = append(row, ' '); {
		case slot >= len(code):
			row = append(row, "＿"...)
		case mode.Coloured():
			row = append(append(row, pegEmoji[rune(code[slot])]...), code[slot])
		default:
			row = append(row, code[slot])
		}
	}
	if mode.Coloured() {
		return string(row[1:])
	}
	return "`" + string(row[1:]) + "`"
}

func marks(mode game.Mode, feedback game.Feedback) string {
	return strings.Repeat(hitMark, feedback.Hits) + strings.Repeat(pseudoHitMark, feedback.PseudoHits) +
		strings.Repeat(missMark, max(0, mode.Rules().Slots-feedback.Hits-feedback.PseudoHits))
}

func turnRow(mode game.Mode, number int, turn game.Turn) string {
	return numberLabel(number) + " " + pegs(mode, turn.Guess) + "  " + marks(mode, turn.Feedback)
}

// numberLabel keeps rows aligned, and keeps Markdown from renumbering them as a list.
func numberLabel(number int) string {
	if number < 10 {
		return "`0" + strconv.Itoa(number) + "`"
	}
	return "`" + strconv.Itoa(number) + "`"
}

func turnRows(mode game.Mode, turns []game.Turn) string {
	all := make([]string, len(turns))
	for i, turn := range turns {
		all[i] = turnRow(mode, i+1, turn)
	}
	return strings.Join(all, "\n")
}

func legend(p *text.Printer, mode game.Mode) string {
	args := text.Args{"Hit": hitMark, "PseudoHit": pseudoHitMark, "Miss": missMark}
	if mode == game.Letters {
		return p.Say("legend.letters", args)
	}
	return p.Say("legend.pegs", args)
}

// feedbackWords is "1 hit, 2 pseudo-hits", or its wording for letters.
func feedbackWords(p *text.Printer, mode game.Mode, feedback game.Feedback) string {
	if mode == game.Letters {
		return p.Count("feedback.letters", feedback.Hits+feedback.PseudoHits, text.Args{"InPlace": strconv.Itoa(feedback.Hits)})
	}
	return p.Say("feedback.pegs", text.Args{
		"Hits":       p.Count("feedback.hits", feedback.Hits, nil),
		"PseudoHits": p.Count("feedback.pseudo-hits", feedback.PseudoHits, nil),
	})
}

func symbolList(mode game.Mode) string {
	symbols := mode.Rules().Symbols
	if mode.Coloured() {
		return pegs(mode, game.Code(symbols))
	}
	return symbols[:1] + "–" + symbols[len(symbols)-1:]
}

func symbolName(p *text.Printer, mode game.Mode, symbol byte) string {
	if mode.Coloured() {
		return p.Say("colour."+string(symbol), nil)
	}
	return string(symbol)
}

// example is a code that is both a legal guess and a legal secret.
func example(mode game.Mode) string {
	rules := mode.Rules()
	return rules.Symbols[:rules.Slots]
}

// secretRule says what the secrets of a mode look like.
func secretRule(p *text.Printer, mode game.Mode) string {
	rules, args := mode.Rules(), text.Args{"Symbols": symbolList(mode)}
	if rules.Distinct {
		return p.Count("rule.distinct", rules.Slots, args)
	}
	return p.Count("rule.repeating", rules.Slots, args)
}

func (r *request) codeForm(id customID, title string, mode game.Mode) Reply {
	id.nonce = r.Actor.Request
	rules, symbols := mode.Rules(), symbolList(mode)
	if mode.Coloured() {
		symbols = rules.Symbols // a label is short
	}
	return Reply{Form: &Form{
		ID: id.String(), Title: title,
		Label:       r.text.Count("form.label", rules.Slots, text.Args{"Symbols": symbols}),
		Placeholder: r.text.Say("form.placeholder", text.Args{"Example": example(mode)}),
	}}
}
