package bot

import (
	"context"
	"strconv"

	"mastermind/bot/internal/explain"
	"mastermind/bot/internal/text"
	"mastermind/game"
	"mastermind/game/deduce"
	"mastermind/game/play"
)

func (r *request) nudge(ctx context.Context) (Reply, error) {
	nudge, err := r.service.Nudge(ctx, r.Actor, r.id.target(), r.id.step)
	if err != nil || nudge.Board.Outdated {
		return r.update(nudge.Board, err)
	}
	return Reply{Message: nudgeView(r.text, nudge), Replace: r.id.action == actionNextStep}, nil
}

// nudgeButton asks for this turn's nudge, or for a riddle's next step.
func nudgeButton(p *text.Printer, board play.Board) Button {
	id := customID{action: actionNudge, owner: board.Player.User, game: board.ID, turn: len(board.Turns) + 1}
	if board.Kind == play.Riddle {
		id.step = board.Nudges + 1
	}
	return id.button(priced(p, board, p.Say("button.nudge", nil)), Plain)
}

// priced puts the price of a nudge after its label, if it has one that matters.
func priced(p *text.Printer, board play.Board, label string) string {
	if !scoresPoints(board) || board.NudgePaid || board.NudgeCost == 0 {
		return label
	}
	return p.Say("button.priced", text.Args{"Label": label, "Cost": strconv.Itoa(board.NudgeCost)})
}

func nudgeView(p *text.Printer, nudge play.Nudge) Message {
	const roomForSteps = 1300
	board, steps := nudge.Board, nudge.Chain.Steps
	message := Message{Private: true}
	words, reasoning := explain.ForGame(p, board.Rules, board.Turns), p.Say("nudge.nothing", nil)
	switch {
	case board.Kind == play.Riddle:
		// A step builds on those before it, so as many of them stay as there is room for.
		words = explain.ForRiddle(p, board.Rules, board.Clues.Turns)
		numbered := numberedSteps(words, steps)
		for len(numbered) > 1 && len(paginate(numbered, len(numbered), roomForSteps)) > 1 {
			numbered = numbered[1:]
		}
		if reasoning = paragraphs(numbered...); !isSolved(nudge.Chain.Slots) {
			next := customID{action: actionNextStep, owner: board.Player.User, game: board.ID, step: len(steps) + 1}
			message.Rows = rows([]Button{next.button(priced(p, board, p.Say("button.next-step", nil)), Plain)})
		}
	case len(board.Turns) == 0:
		message.Content = p.Say("nudge.no-turns", nil)
		return message
	case len(steps) > 0:
		reasoning = paragraphs(paginate(numberedSteps(words, steps), len(steps), roomForSteps)[0]...)
	}
	price := ""
	if scoresPoints(board) && nudge.Cost > 0 {
		price = p.Say("nudge.charged", text.Args{"Cost": strconv.Itoa(nudge.Cost), "Points": strconv.Itoa(board.Points)})
	}
	message.Content = paragraphs(reasoning, lines(slotLines(p, words, nudge.Chain.Slots), small(price)))
	return message
}

func isSolved(slots []string) bool {
	for _, symbols := range slots {
		if len(symbols) > 1 {
			return false
		}
	}
	return true
}

// numberedSteps puts its numbers in bold, since Markdown would start a plain list at 1 on every page.
func numberedSteps(words explain.Writer, steps []deduce.Step) []string {
	numbered := make([]string, len(steps))
	for i, step := range steps {
		numbered[i] = bold(strconv.Itoa(i+1)+".") + " " + words.Step(step)
	}
	return numbered
}

func slotLines(p *text.Printer, words explain.Writer, slots []string) string {
	return lines(small(p.Say("nudge.slots", nil)), lines(words.Slots(slots)...))
}

// whyNot says why code can't be the secret after turns. It is empty if code can be.
func whyNot(words explain.Writer, rules game.Rules, turns []game.Turn, code game.Code) string {
	if reason := deduce.WhyNot(rules, turns, code); reason != nil {
		return words.Reason(*reason)
	}
	return ""
}
