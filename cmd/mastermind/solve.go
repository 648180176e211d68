package main

import (
	"cmp"
	"context"
	"os"

	"mastermind/bot/solve"
)

type solveCommand struct {
	Clues    []string `arg:"" optional:"" name:"clue" help:"A guess and its answer, as GUESS=HITS,PSEUDO or GUESS=1A2B."`
	Mode     string   `help:"Play by the rules of rgby (the default), classic, super, digits or letters." placeholder:"MODE"`
	Slots    int      `help:"Slots in a code, instead of a mode." placeholder:"N"`
	Symbols  string   `help:"The symbols to choose from, such as RYGB or 0-9. Goes with --slots." placeholder:"TEXT"`
	Distinct bool     `help:"The code repeats no symbol. Goes with --slots."`
	JSON     bool     `help:"Print one JSON object."`
	Lang     string   `help:"en, zh-CN or zh-TW. Default: from LC_ALL, LC_MESSAGES or LANG." placeholder:"LANGUAGE"`
}

func (c *solveCommand) Run(ctx context.Context, console console) error {
	return solve.Run(ctx, console.out, solve.Options{
		Mode: c.Mode, Slots: c.Slots, Symbols: c.Symbols, Distinct: c.Distinct, Clues: c.Clues, JSON: c.JSON,
		Locale: cmp.Or(c.Lang, os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")),
	})
}
