package bot

import (
	"fmt"
	"strconv"
	"strings"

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
	content := gameContent
	if board.Kind == play.Riddle {
		content = riddleContent
	}
	return Message{Private: !board.Public, Board: true, Content: content(p, board, entered.draft), Rows: boardButtons(p, board, entered)}
}

func gameContent(p *text.Printer, board play.Board, draft game.Code) string {
	rules := board.Rules
	top := lines(boardNews(p, board), heading(boardTitle(p, board)))
	if board.Public {
		top = lines(top, bold(nameOf(p, board.Player)))
	}
	history, status := turnRows(p, rules, 1, board.Turns), ""
	if board.Outcome != game.Open {
		status = finalStatus(p, board)
	} else {
		if hasKeypad(rules) {
			history = lines(history, codeRow(rules, len(board.Turns)+1, draft))
		}
		if len(board.Turns) == 0 {
			history = paragraphs(introduction(p, board), history)
		}
		status = openStatus(p, board)
	}
	content := lines(top, paragraphs(history, status))
	if board.Outcome == game.Open && !board.Practised {
		// Only near the end of the longest game is there no room for the legend.
		if taught := lines(content, small(legend(p, rules))); fits(taught) {
			content = taught
		}
	}
	return content
}

// scoresPoints reports whether a game's points count anywhere. A daily has a score of its own instead.
func scoresPoints(board play.Board) bool { return board.Allows.Ranked && board.Kind != play.Daily }

func gameTitle(p *text.Printer, mode game.Mode, origin play.Origin) string {
	args := text.Args{"Mode": choiceName(p, mode), "Day": strconv.Itoa(origin.Day)}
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
	return dotted(name, choiceName(p, rules.Rule))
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
		{board.Replaced, "board.replaced"},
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

// introduction is what a board says before its first guess.
func introduction(p *text.Printer, board play.Board) string {
	if board.Practised {
		return ruleWords(p, board.Rules)
	}
	return lines(ruleWords(p, board.Rules), p.Say("board.how", nil))
}

func ruleWords(p *text.Printer, rules game.Rules) string {
	if rules.Rule == "" {
		return secretRule(p, rules)
	}
	return lines(secretRule(p, rules), p.Say("rule."+string(rules.Rule), nil))
}

func latestTurn(p *text.Printer, board play.Board) string {
	played := len(board.Turns)
	if played == 0 {
		return ""
	}
	return p.Say("board.turn", text.Args{"Turn": strconv.Itoa(played), "Feedback": feedbackWords(p, board.Rules, board.Turns[played-1].Feedback)})
}

func openStatus(p *text.Printer, board play.Board) string {
	rules, status := board.Rules, latestTurn(p, board)
	if rules.Rule == game.Evil {
		status = lines(status, p.Count("board.codes-left", board.Left, nil))
	}
	if !hasKeypad(rules) && len(board.Turns) > 0 {
		status = lines(status, letterLists(p, rules, board.Turns))
	}
	turnsLeft := rules.MaxGuesses - len(board.Turns)
	if scoresPoints(board) {
		status = lines(status, small(p.Count("board.at-stake", turnsLeft, text.Args{"Points": strconv.Itoa(board.Points)})))
	} else {
		status = lines(status, small(p.Count("board.turns-left", turnsLeft, nil)))
	}
	if !board.Closes.IsZero() {
		status = lines(status, small(p.Say("board.closes", text.Args{"Time": timestamp(board.Closes)})))
	}
	return status
}

// letterLists sorts the symbols into those that a guess with nothing right has
// ruled out, the others that were tried, and the rest.
func letterLists(p *text.Printer, rules game.Rules, turns []game.Turn) string {
	var guessed, missed [256]bool
	for _, turn := range turns {
		for _, letter := range []byte(turn.Guess) {
			guessed[letter] = true
			missed[letter] = missed[letter] || turn.Feedback == game.Feedback{}
		}
	}
	var out, tried, untried []byte
	for _, letter := range []byte(rules.Symbols) {
		switch {
		case missed[letter]:
			out = append(out, ' ', letter)
		case guessed[letter]:
			tried = append(tried, ' ', letter)
		default:
			untried = append(untried, ' ', letter)
		}
	}
	list := func(id string, letters []byte) string {
		if letters == nil {
			return ""
		}
		return p.Say(id, text.Args{"Letters": string(letters[1:])})
	}
	return lines(list("board.ruled-out", out), list("board.tried", tried), list("board.untried", untried))
}

func finalStatus(p *text.Printer, board play.Board) string {
	if board.Outcome == game.Lost {
		return lossStatus(p, board)
	}
	solved := p.Count("board.solved", len(board.Turns), nil)
	if scoresPoints(board) {
		solved = p.Count("board.scored", len(board.Turns), text.Args{"Points": strconv.Itoa(board.Points)})
	}
	status := "🎉 " + bold(solved)
	if board.Kind == play.Daily {
		status = lines(status, p.Count("board.daily-points", board.DailyPoints, nil))
	}
	return lines(status, streakWords(p, board), small(helpUsed(p, board)))
}

func lossStatus(p *text.Printer, board play.Board) string {
	rules, status := board.Rules, ""
	if len(board.Turns) >= rules.MaxGuesses {
		status = lines(latestTurn(p, board), p.Say("board.out-of-guesses", nil))
	}
	if board.Secret == "" {
		return lines(status, p.Say("board.lost-sealed", text.Args{"Time": timestamp(board.Closes)}))
	}
	status = lines(status, sayCode(p, "board.code-was", rules, board.Secret))
	if board.Left > 1 {
		status = lines(status, small(p.Count("board.one-of", board.Left, nil)))
	}
	return status
}

func helpUsed(p *text.Printer, board play.Board) string {
	var used []string
	if board.Hints > 0 {
		used = append(used, p.Count("board.hints-used", board.Hints, nil))
	}
	if board.Nudges > 0 {
		used = append(used, p.Count("board.nudges-used", board.Nudges, nil))
	}
	return spaced(used...)
}

func streakWords(p *text.Printer, board play.Board) string {
	if board.Streak == 0 {
		return ""
	}
	return "🔥 " + p.Count("board.streak", board.Streak, nil)
}

// shareView shows a finished game as a grid of its feedback, which gives no guess away.
func shareView(p *text.Printer, board play.Board) Message {
	if board.Kind == play.Riddle {
		return sharedRiddleView(p, board)
	}
	args := text.Args{"Name": bold(nameOf(p, board.Player))}
	summary := p.Say("share.lost", args)
	if board.Outcome == game.Won {
		summary = p.Count("share.won", len(board.Turns), args)
	}
	grid := make([]string, len(board.Turns))
	for i, turn := range board.Turns {
		hits, pseudoHits := turn.Feedback.Hits, turn.Feedback.PseudoHits
		grid[i] = strings.Repeat(hitMark, hits) + strings.Repeat(pseudoHitMark, pseudoHits) + strings.Repeat(blankMark, len(turn.Guess)-hits-pseudoHits)
	}
	message := Message{Content: lines(heading(boardTitle(p, board)), summary, lines(grid...), streakWords(p, board), small(helpUsed(p, board)))}
	if board.Kind == play.Daily {
		message.Rows = rows([]Button{dailyButton(p, Primary)})
	}
	return message
}
