package bot

import (
	"fmt"
	"strconv"

	"mastermind/bot/internal/text"
	"mastermind/game"
	"mastermind/game/play"
)

// boardButtons fill at most Discord's five rows: two of symbols, one of
// controls, and two for the [play.MaxOpenPuzzles] other games.
func boardButtons(p *text.Printer, board play.Board, entered pending) [][]Button {
	id := customID{owner: board.Player.User, game: board.ID}
	others := resumeButtons(p, board.Player.User, board.Others)
	if board.Outcome != game.Open {
		return rows(finishedButtons(p, board, id, entered), others)
	}

	id.turn = len(board.Turns) + 1
	var keys, controls []Button
	if !hasKeypad(board.Rules) {
		controls = []Button{id.doing(actionType).button(p.Say("button.type", nil), Primary)}
	} else {
		keys, controls = keypad(p, board.Rules, id, entered.draft)
	}
	if board.Allows.Hints {
		label := p.Say("button.hint", text.Args{"Cost": strconv.Itoa(game.HintCost)})
		if board.HintPaid {
			label = p.Say("button.hint-paid", nil)
		}
		controls = append(controls, id.doing(actionHint).button(label, Plain))
	}
	if board.AlreadyOpen {
		id.setup = entered.next
		controls = append(controls, id.doing(actionGiveUp).button(p.Say("button.give-up", nil), Danger))
	}
	return rows(keys, controls, others)
}

// keypad gives each button the draft that pressing it leads to, so that a tap stores nothing.
func keypad(p *text.Printer, rules game.Rules, id customID, draft game.Code) (keys, controls []Button) {
	full := len(draft) == rules.Slots
	for _, symbol := range rules.Symbols {
		id.draft = draft + game.Code(symbol)
		key := id.doing(actionKey).button(string(symbol), Plain)
		key.Disabled = full
		if rules.Coloured() {
			key.Emoji = pegEmoji[symbol]
		}
		keys = append(keys, key)
	}
	id.draft = draft[:max(0, len(draft)-1)]
	undo := id.doing(actionUndo).button(p.Say("button.undo", nil), Plain)
	id.draft = draft
	submit := id.doing(actionSubmit).button(p.Say("button.submit", nil), Primary)
	undo.Disabled, submit.Disabled = draft == "", !full
	return keys, []Button{undo, submit}
}

func finishedButtons(p *text.Printer, board play.Board, id customID, entered pending) []Button {
	again := customID{action: actionStart, owner: id.owner, setup: entered.next.or(setupOf(board))}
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

func resumeButtons(p *text.Printer, owner play.UserID, games []play.OpenGame) (buttons []Button) {
	seen := map[string]int{}
	for _, open := range games {
		label := p.Say("button.resume", text.Args{"Game": gameTitle(p, open.Mode, open.Origin)})
		if open.Puzzle == "" {
			label = p.Say("button.resume", text.Args{"Game": string(open.Mode)})
		}
		if seen[label]++; seen[label] > 1 {
			label = fmt.Sprint(label, " ", seen[label])
		}
		buttons = append(buttons, customID{action: actionResume, owner: owner, game: open.ID}.button(label, Plain))
	}
	return buttons
}
