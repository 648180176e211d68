package bot

import (
	"context"
	"strconv"

	"mastermind/bot/internal/text"
	"mastermind/game"
)

func (r *request) help(context.Context) (Reply, error) {
	p := r.text
	const secret, guess game.Code = "RGBY", "GGRR"
	feedback := game.Score(secret, guess)
	rules := lines(
		p.Say("help.rules", text.Args{"Hit": hitMark, "PseudoHit": pseudoHitMark}),
		p.Say("help.points", text.Args{"HintCost": strconv.Itoa(game.HintCost)}),
	)
	worked := p.Say("help.example", text.Args{
		"Secret": pegs(game.RGBY.Rules(), secret), "Guess": pegs(game.RGBY.Rules(), guess),
		"Marks": marks(game.RGBY.Rules(), feedback), "Feedback": feedbackWords(p, game.RGBY.Rules(), feedback),
	})

	modes := bold(p.Say("help.modes", nil))
	for _, mode := range game.Modes() {
		modes = lines(modes, p.Count("help.mode", mode.Rules().MaxGuesses, text.Args{"Mode": string(mode), "Rule": secretRule(p, mode.Rules())}))
	}
	commands := bold(p.Say("help.commands", nil))
	for _, command := range r.table {
		if !command.Admin || r.CanManage {
			commands = lines(commands, "`/"+command.Name+"` "+Describe(r.Locale, command.Name))
		}
	}
	privacy := p.Say("help.privacy", nil)
	if r.options.PrivacyURL != "" {
		privacy = lines(privacy, p.Say("help.policy", text.Args{"URL": r.options.PrivacyURL}))
	}
	return Reply{Message: Message{
		Private: true,
		Title:   p.Say("help.title", nil),
		Body:    paragraphs(rules, worked, modes, commands, privacy),
		Rows:    rows([]Button{r.own(actionStart).button(p.Say("button.start", nil), Primary), dailyButton(p)}),
	}}, nil
}
