package explain

import (
	"strings"
	"testing"

	"mastermind/bot/internal/text"
	"mastermind/game"
	"mastermind/game/deduce"
)

func TestAListOfSymbolsIsKeptApartFromTheClauseBefore(t *testing.T) {
	got := ForGame(text.For(text.English), game.Classic.Rules(), nil).facts([]deduce.Fact{
		{Claim: deduce.AtMost, Symbols: "P"},
		{Claim: deduce.AtMost, Symbols: "RY", Count: 1},
		{Claim: deduce.AtLeast, Symbols: "G", Count: 1},
	})
	if !strings.HasPrefix(got, "there is no P; R and Y each") {
		t.Errorf("got %q", got)
	}
}
