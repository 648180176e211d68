package bot

import (
	"fmt"
	"strconv"

	"mastermind/bot/internal/text"
	"mastermind/game"
	"mastermind/game/play"
)

// boardButtons fill at most Discord's five rows: two of symbols, one for entering
// a guess, one for help and giving up, and one for the player's other games.
func boardButtons(p *text.Printer, board play.Board, entered pending) [][]Button {
	id := customID{owner: board.Player.User, game: board.ID}
	others := resumeButtons(p, board.Player.User, board.Others)
	if len(others) > buttonsPerRow {
		others = append(others[:buttonsPerRow-1], id.doing(actionParked).button(p.Say("button.parked", nil), Plain))
	}
	if board.Outcome != game.Open && board.Kind == play.Riddle {
		return append(finishedRiddleButtons(p, board, id), rows(others)...)
	}
	if board.Outcome != game.Open {
		return append(rowsOf(3, finishedButtons(p, board, id, entered.next)), rows(others)...)
	}

	id.turn = len(board.Turns) + 1
	var extras []Button
	// A phone has room for only two of the three.
	if board.Allows.Nudges && len(board.Turns)+len(board.Clues.Turns) > 0 && (!board.AlreadyOpen || !board.Allows.Hints) {
		extras = append(extras, nudgeButton(p, board))
	}
	if board.Allows.Hints {
		extras = append(extras, id.doing(actionHint).button(hintLabel(p, board), Plain))
	}
	if board.AlreadyOpen {
		giveUp := id.doing(actionGiveUp)
		giveUp.setup = entered.next
		extras = append(extras, giveUp.button(p.Say("button.give-up", nil), Danger))
	}
	rules := board.Rules
	if !hasKeypad(rules) {
		return rows(append([]Button{id.doing(actionType).button(p.Say("button.type", nil), Primary)}, extras...), others)
	}
	id.draft = entered.draft
	return append(keypad(p, rules, id), rows(draftButtons(p, rules, id), extras, others)...)
}

func hintLabel(p *text.Printer, board play.Board) string {
	switch {
	case !scoresPoints(board):
		return p.Say("button.hint", nil)
	case board.HintPaid:
		return p.Say("button.hint-paid", nil)
	default:
		return p.Say("button.hint-cost", text.Args{"Cost": strconv.Itoa(game.HintCost)})
	}
}

// keypad gives each button the draft that pressing it leads to, so that a tap stores nothing.
func keypad(p *text.Printer, rules game.Rules, id customID) [][]Button {
	var keys []Button
	draft := id.draft
	for _, symbol := range rules.Symbols {
		id.draft = draft + game.Code(symbol)
		key := id.doing(actionKey).button(keyLabel(p, rules, symbol), Plain)
		key.Emoji, key.Disabled = pegs(rules, game.Code(symbol)), len(draft) == rules.Slots
		keys = append(keys, key)
	}
	if rules.Coloured() {
		return rowsOf(maxPegButtons, keys)
	}
	return rows(keys)
}

// draftButtons shorten, play or edit the draft that id carries.
func draftButtons(p *text.Printer, rules game.Rules, id customID) []Button {
	shorter := id.doing(actionUndo)
	shorter.draft = id.draft[:max(0, len(id.draft)-1)]
	undo := shorter.button(p.Say("button.undo", nil), Plain)
	submit := id.doing(actionSubmit).button(p.Say("button.submit", nil), Primary)
	undo.Disabled, submit.Disabled = id.draft == "", len(id.draft) < rules.Slots
	return []Button{undo, id.doing(actionType).button(p.Say("button.type", nil), Plain), submit}
}

func finishedButtons(p *text.Printer, board play.Board, id customID, next setup) []Button {
	again := customID{action: actionStart, owner: id.owner, setup: next.or(setupOf(board))}
	buttons := []Button{again.button(p.Say("button.play-again", nil), Primary), id.doing(actionShare).button(p.Say("button.share", nil), Plain)}
	if board.Secret != "" {
		buttons = append(buttons, id.doing(actionReview).button(p.Say("button.review", nil), Plain))
	}
	if board.Puzzle != "" {
		results := customID{action: actionResults, owner: id.owner, puzzle: board.Puzzle}
		buttons = append(buttons, results.button(p.Say("button.results", nil), Plain))
	}
	return buttons
}

// resumeButtons number any labels that would be the same, since a keyboard presses a button by its label.
func resumeButtons(p *text.Printer, owner play.UserID, games []play.OpenGame) (buttons []Button) {
	seen := map[string]int{}
	for _, open := range games {
		name := choiceName(p, open.Mode)
		if open.Kind != "" {
			name = gameTitle(p, open.Mode, open.Origin)
		}
		label := p.Say("button.resume", text.Args{"Game": name})
		if seen[label]++; seen[label] > 1 {
			label = fmt.Sprint(label, " ", seen[label])
		}
		buttons = append(buttons, customID{action: actionResume, owner: owner, game: open.ID}.button(label, Plain))
	}
	return buttons
}
