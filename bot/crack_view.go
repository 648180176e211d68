package bot

import (
	"slices"
	"strconv"

	"mastermind/bot/internal/explain"
	"mastermind/bot/internal/text"
	"mastermind/game"
	"mastermind/game/play"
)

// These keep the longest crack within one message.
const (
	maxCrackRows = 30
	maxMistakes  = 3
)

// crackView asks for an answer in two taps: first the hits, and then the pseudo-hits.
func crackView(p *text.Printer, owner play.UserID, crack play.Crack, said crackInput) Message {
	id, rules := customID{owner: owner, crackVersion: crack.Version}, crack.Mode.Rules()
	undo := id.doing(actionCrackUndo).button(p.Say("button.undo", nil), Plain)
	undo.Disabled = len(crack.Turns) == 0
	if said.hits != nil {
		undo = id.doing(actionCrackShow).button(undo.Label, Plain)
	}
	controls, textID := []Button{undo}, id.doing(actionCrackTold).String()
	var status string
	var answers []Button
	switch {
	case crack.Solved():
		code := crack.Turns[len(crack.Turns)-1].Guess
		solved := p.Count("crack.solved", len(crack.Turns), text.Args{"Code": string(code)})
		status, textID = lines(bold(solved), pegs(rules, code), mistakeWords(p, crack, code)), ""
	case crack.Guess == "":
		status = p.Say("crack.stuck", nil)
		if said.code != "" {
			status = lines(mistakeWords(p, crack, said.code), p.Say("crack.mend", nil))
		}
		answers = []Button{id.doing(actionCrackTell).button(p.Say("button.tell-code", nil), Primary)}
	default:
		var question string
		question, answers = crackQuestion(p, id, rules, said.hits)
		guess := p.Say("crack.guess", text.Args{"Turn": strconv.Itoa(len(crack.Turns) + 1), "Code": string(crack.Guess)})
		status = lines(bold(guess), pegs(rules, crack.Guess), question)
		controls = append(controls, id.doing(actionCrackType).button(p.Say("button.type", nil), Plain))
	}
	earlier := max(0, len(crack.Turns)-maxCrackRows)
	history := turnRows(p, rules, earlier+1, crack.Turns[earlier:])
	if history == "" {
		history = lines(p.Say("crack.think", nil), secretRule(p, rules))
	}
	return Message{
		Private: true, Board: true, TextID: textID,
		Content: lines(heading(p.Say("crack.title", text.Args{"Mode": choiceName(p, crack.Mode)})), paragraphs(history, status)),
		Rows:    rows(answers, append(controls, id.doing(actionCrackNew).button(p.Say("button.new-code", nil), Plain))),
	}
}

func crackQuestion(p *text.Printer, id customID, rules game.Rules, hits *int) (question string, answers []Button) {
	slots, wording := rules.Slots, "pegs"
	if isLettered(rules) {
		wording = "letters"
	}
	if hits == nil {
		for id.feedback.Hits = 0; id.feedback.Hits <= slots; id.feedback.Hits++ {
			id.action = actionCrackHits
			if id.feedback.Hits >= slots-1 { // one slot left can hold no pseudo-hit
				id.action = actionCrackAnswer
			}
			answers = append(answers, id.button(strconv.Itoa(id.feedback.Hits), Primary))
		}
		return p.Say("crack.ask-hits."+wording, nil), answers
	}
	id.action, id.feedback.Hits = actionCrackAnswer, *hits
	for ; id.feedback.PseudoHits <= slots-*hits; id.feedback.PseudoHits++ {
		answers = append(answers, id.button(strconv.Itoa(id.feedback.PseudoHits), Primary))
	}
	return p.Count("crack.ask-pseudo-hits."+wording, *hits, nil), answers
}

func mistakeWords(p *text.Printer, crack play.Crack, code game.Code) (words string) {
	rules, mistakes := crack.Mode.Rules(), crack.Mistakes(code)
	sentences := explain.ForGame(p, rules, crack.Turns)
	mended := slices.Clone(crack.Turns) // so that each mistake in its turn is the only one
	for _, mistake := range pageOf(mistakes, 0, maxMistakes) {
		right := p.Say("crack.mistake", text.Args{"Turn": strconv.Itoa(mistake.Turn), "Right": feedbackWords(p, rules, mistake.Right)})
		why := p.Say("crack.as-answered", text.Args{"Why": whyNot(sentences, rules, mended[:mistake.Turn], code)})
		words = lines(words, right, small(why))
		mended[mistake.Turn-1].Feedback = mistake.Right
	}
	if more := len(mistakes) - maxMistakes; more > 0 {
		words = lines(words, p.Count("crack.more-mistakes", more, nil))
	}
	return words
}
