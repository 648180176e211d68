package bot

import (
	"strconv"

	"mastermind/bot/internal/text"
	"mastermind/game"
	"mastermind/game/play"
)

// pending is what a player has entered but no game holds yet. Buttons carry it.
type pending struct {
	draft game.Code // the guess that is being tapped in

	// The game that was asked for while another was open.
	mode   game.Mode
	public bool
}

func rulesOf(board play.Board) game.Rules { return board.Mode.Rules() }

func allowsHints(board play.Board) bool { return board.Puzzle == "" }

func boardView(p *text.Printer, board play.Board, entered pending) Message {
	heading := ""
	if board.Public {
		heading = bold(nameOf(p, board.Player))
	}
	history, status := turnRows(rulesOf(board), board.Turns), ""
	if board.Outcome == game.Open {
		if len(board.Turns) == 0 {
			heading = lines(heading, secretRule(p, rulesOf(board)), p.Say("board.how", nil))
		}
		if hasKeypad(rulesOf(board)) {
			history = lines(history, numberLabel(len(board.Turns)+1)+" "+pegs(rulesOf(board), entered.draft))
		}
		status = openStatus(p, board)
	} else {
		status = finalStatus(p, board)
	}
	return Message{
		Private: !board.Public,
		Board:   true,
		Content: boardNews(p, board),
		Title:   gameTitle(p, board.Mode, board.Origin),
		Body:    paragraphs(heading, history, lines(latestTurn(p, board), status)),
		Footer:  legend(p, rulesOf(board)),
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
	return p.Say("board.turn", text.Args{"Turn": strconv.Itoa(played), "Feedback": feedbackWords(p, rulesOf(board), board.Turns[played-1].Feedback)})
}

func openStatus(p *text.Printer, board play.Board) string {
	status := p.Count("board.turns-left", rulesOf(board).MaxGuesses-len(board.Turns), text.Args{"Points": strconv.Itoa(board.Points)})
	if !hasKeypad(rulesOf(board)) && len(board.Turns) > 0 {
		status = lines(status, triedLetters(p, rulesOf(board), board.Turns))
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
		feedback[i] = marks(rulesOf(board), turn.Feedback)
	}
	message := Message{Title: gameTitle(p, board.Mode, board.Origin), Body: paragraphs(summary, lines(feedback...)), Footer: legend(p, rulesOf(board))}
	if board.Kind == play.Daily {
		message.Rows = rows([]Button{dailyButton(p)})
	}
	return message
}
