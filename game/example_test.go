package game_test

import (
	"fmt"

	"mastermind/game"
)

func Example() {
	g := game.Game{Mode: game.RGBY, Secret: "RGBY"} // or game.RGBY.Rules().RandomSecret()
	for _, typed := range []string{"g g r r", "red green blue yellow"} {
		guess, err := g.Rules().ParseGuess(typed)
		if err == nil {
			g, err = g.Guess(guess)
		}
		if err != nil {
			fmt.Println(err)
		}
	}
	fmt.Println(g.Turns(), g.Outcome(), g.Points())
	// Output: [{GGRR {1 1}} {RGBY {4 0}}] won 390
}

func ExampleScore() {
	fmt.Printf("%+v\n", game.Score("RGBY", "GGRR"))
	// Output: {Hits:1 PseudoHits:1}
}
