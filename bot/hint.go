package bot

import (
	"context"
	"strconv"

	"mastermind/bot/internal/text"
	"mastermind/game"
	"mastermind/game/play"
	"mastermind/game/solver"
)

func (r *request) hint(ctx context.Context) (Reply, error) {
	advice, err := r.service.Hint(ctx, r.Actor, r.id.target())
	if err != nil || advice.Board.Outdated {
		return r.update(advice.Board, err)
	}
	return Reply{Message: hintView(r.text, advice)}, nil
}

// playHint answers with a new message, since the hint is private and the board may not be.
func (r *request) playHint(ctx context.Context) (Reply, error) {
	return r.show(r.service.Guess(ctx, r.Actor, r.id.target(), string(r.id.draft)))
}

func hintView(p *text.Printer, advice play.Advice) Message {
	hint, board := advice.Hint, advice.Board
	cost, price := text.Args{"Cost": strconv.Itoa(game.HintCost), "Points": strconv.Itoa(board.Points)}, ""
	switch {
	case scoresPoints(board) && advice.Charged:
		price = p.Say("hint.charged", cost)
	case scoresPoints(board):
		price = p.Say("hint.free", cost)
	}
	id := customID{action: actionPlayHint, owner: board.Player.User, game: board.ID, turn: len(board.Turns) + 1, draft: hint.Guess}
	return Message{
		Private: true,
		Content: lines(sayCode(p, "hint.try", board.Rules, hint.Guess), p.Count("hint.fitting", hint.Fitting, nil), hintReason(p, board.Rules, hint), small(price)),
		Rows:    rows([]Button{id.button(p.Say("button.play-hint", text.Args{"Code": string(hint.Guess)}), Primary)}),
	}
}

func hintReason(p *text.Printer, rules game.Rules, hint solver.Hint) string {
	switch {
	case hint.Reason == solver.OnlyCode:
		return p.Say("hint.only-code", nil)
	case hint.Reason == solver.LastTurn:
		return p.Say("hint.last-turn", nil)
	case rules.Rule == game.Evil: // nothing is won by luck, and the worst case is what will happen
		return p.Count("hint.evil", hint.WorstCase, nil)
	case !hint.Fits:
		return p.Count("hint.probe", hint.WorstCase, nil)
	case hint.Reason == solver.Optimal:
		return p.Count("hint.optimal", hint.WorstCase, nil)
	default:
		return p.Count("hint.narrows", hint.WorstCase, nil)
	}
}
