package bot

import (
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

func TestWhatTheBotShowsCanBeTypedBack(t *testing.T) {
	for _, mode := range game.Modes() {
		rules := mode.Rules()
		for _, symbol := range []byte(rules.Symbols) {
			code := game.Code(strings.Repeat(string(symbol), rules.Slots))
			for _, shown := range []string{
				pegs(rules, code),
				strings.Repeat(symbolName(text.For(text.English), rules, symbol)+" ", rules.Slots),
				strings.Repeat(symbolName(text.For(text.Chinese), rules, symbol), rules.Slots),
			} {
				if got, err := mode.ParseGuess(shown); got != code {
					t.Errorf("%s: %q gave %q, %v", mode, shown, got, err)
				}
			}
		}
	}
}

func TestALongHistogramIsGrouped(t *testing.T) {
	wins := make([]int, 50)
	wins[2], wins[3], wins[49] = 3, 1, 2
	bars := strings.Split(histogram(play.Tally{Games: 6, WinsIn: wins}), "\n")
	if len(bars) != maxBars || bars[0] != "`03–06` ▇▇▇▇▇▇▇▇▇▇▇▇ 4" || bars[11] != "`47–50` ▇▇▇▇▇▇ 2" {
		t.Errorf("got %q", bars)
	}
}
