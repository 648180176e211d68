package bot

import (
	"fmt"
	"strconv"

	"mastermind/bot/internal/text"
	"mastermind/game"
	"mastermind/game/play"
)

// pending is what a player has entered but no game holds yet. Buttons carry it.
type pending struct {
	draft game.Code // the guess that is being tapped in
	next  setup     // the game that was asked for while another was open
}

func boardView(p *text.Printer, board play.Board, entered pending) Message {
	heading := ""
	if board.Public {
		heading = bold(nameOf(p, board.Player))
	}
	history, status := turnRows(board.Rules, board.Turns), ""
	if board.Outcome == game.Open {
		if len(board.Turns) == 0 {
			rule := ""
			if board.Rules.Rule != "" {
				rule = p.Say("rule."+string(board.Rules.Rule), nil)
			}
			heading = lines(heading, secretRule(p, board.Rules), rule, p.Say("board.how", nil))
		}
		if hasKeypad(board.Rules) {
			history = lines(history, numberLabel(len(board.Turns)+1)+" "+pegs(board.Rules, entered.draft))
		}
		status = openStatus(p, board)
	} else {
		status = finalStatus(p, board)
	}
	return Message{
		Private: !board.Public,
		Board:   true,
		Content: boardNews(p, board),
		Title:   boardTitle(p, board),
		Body:    paragraphs(heading, history, lines(latestTurn(p, board), status)),
		Footer:  legend(p, board.Rules),
		Rows:    boardButtons(p, board, entered),
	}
}

func gameTitle(p *text.Printer, mode game.Mode, origin play.Origin) string {
	args := text.Args{"Mode": string(mode), "Day": strconv.Itoa(origin.Day)}
	if origin.Kind == "" {
		return p.Say("title.solo", args)
	}
	return p.Say("title."+string(origin.Kind), args)
}

func boardTitle(p *text.Printer, board play.Board) string {
	if board.Kind != "" {
		return gameTitle(p, board.Mode, board.Origin)
	}
	return p.Say("title.solo", text.Args{"Mode": variantName(p, board)})
}

// variantName names a game's mode or size, and its rule: "classic", or "6×8 · evil".
func variantName(p *text.Printer, board play.Board) string {
	rules, name := board.Rules, choiceName(p, board.Mode)
	if board.Mode == game.Custom {
		name = fmt.Sprintf("%d×%d", rules.Slots, len(rules.Symbols))
	}
	if rules.Rule == "" {
		return name
	}
	return name + " · " + choiceName(p, rules.Rule)
}

// boardNews says what happened on the way to the board.
func boardNews(p *text.Printer, board play.Board) string {
	var news []string
	for _, item := range []struct {
		happened bool
		id       string
	}{
		{board.Outdated, "board.outdated"},
		{board.AlreadyOpen, "board.already-open"},
		{board.Resumed, "board.resumed"},
		{board.Parked, "board.parked"},
		{board.Outcome != game.Open && len(board.Others) > 0, "board.others-wait"},
	} {
		if item.happened {
			news = append(news, p.Say(item.id, nil))
		}
	}
	if board.Repeated > 0 {
		news = append(news, p.Say("board.repeated", text.Args{"Turn": strconv.Itoa(board.Repeated)}))
	}
	return lines(news...)
}

func latestTurn(p *text.Printer, board play.Board) string {
	played := len(board.Turns)
	if played == 0 {
		return ""
	}
	return p.Say("board.turn", text.Args{"Turn": strconv.Itoa(played), "Feedback": feedbackWords(p, board.Rules, board.Turns[played-1].Feedback)})
}

func openStatus(p *text.Printer, board play.Board) string {
	status := p.Count("board.turns-left", board.Rules.MaxGuesses-len(board.Turns), text.Args{"Points": strconv.Itoa(board.Points)})
	if board.Rules.Rule == game.Evil {
		status = lines(p.Count("board.codes-left", board.Left, nil), status)
	}
	if !hasKeypad(board.Rules) && len(board.Turns) > 0 {
		status = lines(status, triedLetters(p, board.Rules, board.Turns))
	}
	if !board.Closes.IsZero() {
		status = lines(status, p.Say("puzzle.closes", text.Args{"Time": timestamp(board.Closes)}))
	}
	return status
}

func triedLetters(p *text.Printer, rules game.Rules, turns []game.Turn) string {
	var guessed [256]bool
	for _, turn := range turns {
		for _, letter := range []byte(turn.Guess) {
			guessed[letter] = true
		}
	}
	var tried, untried []byte
	for _, letter := range []byte(rules.Symbols) {
		if guessed[letter] {
			tried = append(tried, ' ', letter)
		} else {
			untried = append(untried, ' ', letter)
		}
	}
	summary := p.Say("board.tried", text.Args{"Letters": string(tried[1:])})
	if len(untried) == 0 {
		return summary
	}
	return lines(summary, p.Say("board.untried", text.Args{"Letters": string(untried[1:])}))
}

func finalStatus(p *text.Printer, board play.Board) string {
	if board.Outcome == game.Lost {
		if board.Secret == "" {
			return p.Say("board.lost-sealed", text.Args{"Time": timestamp(board.Closes)})
		}
		return bold(p.Say("board.code-was", text.Args{"Code": string(board.Secret)}))
	}
	status := bold(p.Count("board.solved", len(board.Turns), text.Args{"Points": strconv.Itoa(board.Points)}))
	if board.Hints > 0 {
		status = lines(status, p.Count("board.hints-used", board.Hints, nil))
	}
	if board.Kind == play.Daily {
		status = lines(status, p.Say("board.daily-points", text.Args{"Points": strconv.Itoa(board.DailyPoints)}))
	}
	return status
}

// shareView shows the feedback rows and no guess.
func shareView(p *text.Printer, board play.Board) Message {
	args := text.Args{"Name": bold(nameOf(p, board.Player))}
	summary := p.Say("share.lost", args)
	if board.Outcome == game.Won {
		summary = p.Count("share.won", len(board.Turns), args)
	}
	if board.Hints > 0 {
		summary = lines(summary, p.Count("board.hints-used", board.Hints, nil))
	}
	feedback := make([]string, len(board.Turns))
	for i, turn := range board.Turns {
		feedback[i] = marks(board.Rules, turn.Feedback)
	}
	message := Message{Title: boardTitle(p, board), Body: paragraphs(summary, lines(feedback...)), Footer: legend(p, board.Rules)}
	if board.Kind == play.Daily {
		message.Rows = rows([]Button{dailyButton(p)})
	}
	return message
}
