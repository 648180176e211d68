package bot

import (
	"context"
	"strconv"

	"mastermind/bot/internal/text"
	"mastermind/game"
)

// helpTopic is a screen of the help. The zero topic is the rules, on which help opens.
type helpTopic string

const (
	topicModes    helpTopic = "modes"
	topicCommands helpTopic = "commands"
	topicPrivacy  helpTopic = "privacy"
	topicAdmin    helpTopic = "admin"
)

func (r *request) help(context.Context) (Reply, error) {
	p, topic := r.text, r.id.topic
	var content string
	switch topic {
	case topicModes:
		content = modesHelp(p)
	case topicCommands, topicAdmin:
		content = r.commandsHelp(topic)
	case topicPrivacy:
		content = lines(heading(p.Say("help.topic.privacy", nil)), p.Say("help.privacy", nil), r.policyLink())
	default:
		topic, content = "", lines(rulesHelp(p), small(r.policyLink()))
	}

	// The button of the topic that is showing gives way to one that leads back to the rules.
	var topics, admin []Button
	for _, other := range []helpTopic{topicModes, topicCommands, topicPrivacy} {
		id, label := r.own(actionHelp), p.Say("help.topic.rules", nil)
		if other != topic {
			id.topic, label = other, p.Say("help.topic."+string(other), nil)
		}
		topics = append(topics, id.button(label, Plain))
	}
	if topic == topicCommands && r.CanManage {
		id := r.own(actionHelp)
		id.topic = topicAdmin
		admin = append(admin, id.button(p.Say("help.topic.admin", nil), Plain))
	}
	play := []Button{r.own(actionStart).button(p.Say("button.start", nil), Primary), dailyButton(p, Plain)}
	return Reply{Message: Message{Private: true, Content: content, Rows: rows(play, topics, admin)}, Replace: r.Kind == Click}, nil
}

func rulesHelp(p *text.Printer) string {
	const secret, guess game.Code = "RGBY", "GGRR"
	rules := game.RGBY.Rules()
	turn := game.Turn{Guess: guess, Feedback: game.Score(secret, guess)}
	return paragraphs(
		lines(heading(p.Say("help.title", nil)), p.Say("help.rules", text.Args{"HitMark": hitMark, "PseudoHitMark": pseudoHitMark})),
		lines(
			spaced(p.Say("help.example", text.Args{"Code": string(secret)}), pegs(rules, secret)),
			turnRow(p, rules, 1, turn),
			p.Say("help.example-why", nil),
		),
		p.Say("help.next", nil),
	)
}

func modesHelp(p *text.Printer) string {
	var modes []string
	for _, mode := range game.Modes() {
		rules, id := mode.Rules(), "help.mode.repeating"
		if rules.Distinct {
			id = "help.mode.distinct"
		}
		symbols := pegs(rules, game.Code(rules.Symbols))
		if symbols == "" {
			symbols = symbolList(p, rules)
		}
		modes = append(modes,
			bold(choiceName(p, mode))+" "+symbols,
			small(p.Count(id, rules.Slots, text.Args{"Guesses": strconv.Itoa(rules.MaxGuesses)})))
	}
	return paragraphs(
		lines(heading(p.Say("help.topic.modes", nil)), lines(modes...), p.Say("help.custom", nil)),
		lines(p.Say("rule.hard", nil), p.Say("rule.evil", nil)),
		small(p.Say("help.points", text.Args{"HintCost": strconv.Itoa(game.HintCost), "NudgeCost": strconv.Itoa(game.NudgeCost)})),
	)
}

func (r *request) commandsHelp(topic helpTopic) string {
	content := heading(r.text.Say("help.topic."+string(topic), nil))
	for _, command := range r.table {
		if command.Admin == (topic == topicAdmin) {
			content = lines(content, monospace("/"+command.Name), small(Describe(r.Locale, command.Name)))
		}
	}
	return content
}

// policyLink is in angle brackets, so that Discord shows no preview of the page.
func (r *request) policyLink() string {
	if r.options.PrivacyURL == "" {
		return ""
	}
	return r.text.Say("help.policy", text.Args{"URL": "<" + r.options.PrivacyURL + ">"})
}
