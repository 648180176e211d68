package bot

import (
	"cmp"
	"context"
	"strconv"

	"mastermind/bot/internal/text"
	"mastermind/game"
	"mastermind/game/play"
)

// setup is all that a player chooses when starting a solo game.
type setup struct {
	mode   game.Mode // empty for the place's default
	rule   game.Rule
	public bool

	// The size of a [game.Custom] game.
	slots, symbols int
	distinct       bool
}

// setupOf returns the choices that would start board's game again.
func setupOf(board play.Board) setup {
	rules := board.Rules
	choices := setup{mode: board.Mode, rule: rules.Rule, public: board.Public}
	if board.Mode == game.Custom {
		choices.slots, choices.symbols, choices.distinct = rules.Slots, len(rules.Symbols), rules.Distinct
	}
	return choices
}

// or returns s if it names a mode. Otherwise it returns other, with whatever s does choose.
func (s setup) or(other setup) setup {
	if s.mode != "" {
		return s
	}
	other.rule, other.public = cmp.Or(s.rule, other.rule), s.public || other.public
	return other
}

// askedSetup returns the game that the command or the button asks for, if any.
func (r *request) askedSetup() setup {
	if r.Kind != SlashCommand {
		return r.id.setup
	}
	asked := setup{mode: game.Mode(r.option("mode")), rule: game.Rule(r.option("rule")), public: r.option("public") == "true"}
	if r.Command == "mastermind custom" {
		asked.mode, asked.distinct = game.Custom, r.option("repeats") == "false"
		asked.slots, _ = strconv.Atoi(r.option("slots")) // the dispatcher has checked that both are numbers
		asked.symbols, _ = strconv.Atoi(r.option("colors"))
	}
	return asked
}

// start answers the commands and the buttons that start a solo game.
func (r *request) start(ctx context.Context) (Reply, error) {
	asked := r.askedSetup()
	choices := play.Choices{Mode: asked.mode, Rule: asked.rule, Public: asked.public}
	if asked.mode == game.Custom {
		var err error
		if choices.Size, err = game.CustomRules(asked.slots, asked.symbols, !asked.distinct); err != nil {
			return Reply{}, err
		}
	}
	return r.show(r.service.StartWith(ctx, r.Actor, choices))
}

// sizeProblem names the limit that a size breaks.
func sizeProblem(p *text.Printer, bad *game.SizeError) string {
	args := text.Args{
		"Slots": strconv.Itoa(bad.Slots), "Colours": strconv.Itoa(bad.Symbols),
		"Got": p.Number(bad.Got), "Min": p.Number(bad.Min), "Max": p.Number(bad.Max),
	}
	if bad.Limit == game.CodesLimit {
		most := bad.Symbols
		for ; most > game.MinSymbols; most-- {
			if _, err := game.CustomRules(bad.Slots, most, true); err == nil {
				break
			}
		}
		args["Most"] = strconv.Itoa(most)
	}
	return p.Say("size."+string(bad.Limit), args)
}
