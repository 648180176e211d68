package bot

import (
	"fmt"
	"log/slog"
	"strings"
	"testing"

	"mastermind/bot/internal/text"
	"mastermind/game"
	"mastermind/game/play"
)

func TestEscape(t *testing.T) {
	for name, want := range map[string]string{
		"小明":                    "小明",
		"a_b*c`d||e||\\":        "a\\_b\\*c\\`d\\|\\|e\\|\\|\\\\",
		"<@1> @here :x:":        `\<\@1\> \@here \:x\:`,
		"a\n# b\u202e":          `a \# b`,
		strings.Repeat("x", 99): strings.Repeat("x", maxUserText) + "…",
	} {
		if got := escape(name); got != want {
			t.Errorf("escape(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestANameIsVisibleAndLeavesItsRowInOrder(t *testing.T) {
	for name, want := range map[string]string{
		"سارة": "\u2068سارة\u2069", "שרה 1\u2069": "\u2068שרה 1\u2069", "ann ": "ann", "❤️": "❤️",
		"\u3164": "Unnamed player", "\u2800\u200b \uffa0\u115f": "Unnamed player", "\u202e\ufe0f": "Unnamed player", "": "Unnamed player",
	} {
		if got := nameOf(text.For(text.English), play.Person{User: "1", Name: name}); got != want {
			t.Errorf("%q is shown as %q, want %q", name, got, want)
		}
	}
}

func TestAPanicWhileWordingAnErrorIsAnswered(t *testing.T) {
	r := &request{Bot: New(nil, Options{Log: slog.New(slog.DiscardHandler)}), text: text.For(text.English)}
	reply, outcome := r.answer(t.Context(), "test", refuse(play.Refusal("has-no-message")))
	if outcome != Failed || !reply.Private || !strings.Contains(reply.Content, "went wrong") {
		t.Errorf("got %s, %+v", outcome, reply)
	}
}

// everySize returns the rules of each mode and each custom size.
func everySize() (all []game.Rules) {
	for _, mode := range game.Modes() {
		all = append(all, mode.Rules())
	}
	for slots := game.MinSlots; slots <= game.MaxSlots; slots++ {
		for symbols := game.MinSymbols; symbols <= game.MaxSymbols; symbols++ {
			if rules, err := game.CustomRules(slots, symbols, true); err == nil {
				all = append(all, rules)
			}
		}
	}
	return all
}

func TestWhatTheBotShowsCanBeTypedBack(t *testing.T) {
	asDrawn := strings.NewReplacer("-# ", "", "`", "", "**", "")
	for _, locale := range text.Languages() {
		p := text.For(locale)
		for _, rules := range everySize() {
			for i, symbol := range rules.Symbols {
				same := game.Code(strings.Repeat(string(symbol), rules.Slots))
				mixed := game.Code(string(symbol) + example(rules)[1:])
				row := turnRow(p, rules, i+1, game.Turn{Guess: mixed, Feedback: game.Feedback{Hits: i % 2, PseudoHits: i / 2 % 2}})
				for shown, want := range map[string]game.Code{
					row: mixed, asDrawn.Replace(row): mixed,
					spaced(string(mixed), pegs(rules, mixed)): mixed,
				} {
					if got, err := rules.ParseGuess(shown); got != want {
						t.Errorf("%q gave %q, %v", shown, got, err)
					}
				}
				// The parser knows the names of colours in English and Chinese.
				names := []string{keyLabel(p, rules, symbol)}
				if rules.Coloured() {
					names = append(names, p.Say("colour."+string(symbol), nil))
				}
				for _, name := range names {
					got, err := rules.ParseGuess(strings.Repeat(name+" ", rules.Slots))
					if got != same && (locale == text.English || strings.HasPrefix(locale, "zh")) {
						t.Errorf("%q gave %q, %v", name, got, err)
					}
				}
			}
		}
	}
}

func TestALongHistogramIsGrouped(t *testing.T) {
	wins := make([]int, 52)
	wins[2], wins[3], wins[49] = 13, 1, 4
	bars := strings.Split(histogram(wins), "\n")
	if len(bars) != maxBars || bars[0] != "`03–06` 🟦🟦🟦🟦🟦🟦🟦 14" || bars[1] != "`07–10` 0" || bars[11] != "`47–50` 🟦🟦 4" {
		t.Errorf("got %q", bars)
	}
}

func TestCommandsBecomeMentionsAndNamesDoNot(t *testing.T) {
	r := &request{Bot: New(nil, Options{}), Interaction: Interaction{CommandIDs: map[string]string{"guess": "1", "mastermind": "2"}}}
	name := escape("`/guess`")
	got := r.mentionCommands("`/guess` `/mastermind start` `/mastermind-admin reset` " + name)
	if want := "</guess:1> </mastermind start:2> `/mastermind-admin reset` " + name; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

var typedAnswers = map[string]*game.Feedback{
	"1A2B": {Hits: 1, PseudoHits: 2}, "１ａ ２ｂ。": {Hits: 1, PseudoHits: 2}, "2b1a": {Hits: 1, PseudoHits: 2}, "1 2": {Hits: 1, PseudoHits: 2},
	"1,2": {Hits: 1, PseudoHits: 2}, "12": {Hits: 1, PseudoHits: 2}, "1✅ 2🔶": {Hits: 1, PseudoHits: 2},
	"1 hit, 2 pseudo-hits": {Hits: 1, PseudoHits: 2}, "4A": {Hits: 4}, "3b": {PseudoHits: 3}, "0 0": {},
	"": nil, "1": nil, "123": nil, "rgby": nil, "1A2A": nil, "1 2 3": nil,
}

func TestParseFeedback(t *testing.T) {
	for typed, want := range typedAnswers {
		if got, ok := parseFeedback(typed); ok != (want != nil) || ok && got != *want {
			t.Errorf("%q gave %+v, %t", typed, got, ok)
		}
	}
}

func FuzzParseFeedback(f *testing.F) {
	for typed := range typedAnswers {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		got, _ := parseFeedback(typed)
		if again, ok := parseFeedback(fmt.Sprintf("%dA%dB", got.Hits, got.PseudoHits)); !ok || again != got {
			t.Errorf("%q gave %+v, and then %+v", typed, got, again)
		}
	})
}
