package bot

import (
	"context"
	"fmt"
	"strconv"

	"mastermind/bot/internal/explain"
	"mastermind/bot/internal/text"
	"mastermind/game"
	"mastermind/game/play"
	"mastermind/game/riddle"
)

// answerLabel stands in place of a number before a riddle's answer.
const answerLabel = "`??`"

func (r *request) riddle(ctx context.Context) (Reply, error) {
	level := r.id.level
	if r.Kind == SlashCommand {
		level = riddle.Level(r.option("level"))
	}
	return r.show(r.service.Riddle(ctx, r.Actor, level))
}

func (r *request) tryRiddle(ctx context.Context) (Reply, error) {
	clues, ok := unpackClues(r.id.level, r.id.clues)
	if !ok {
		return Reply{}, errUnknownButton
	}
	return r.show(r.service.TryRiddle(ctx, r.Actor, clues))
}

// packedClues are a riddle's clues as a button carries them: each guess, followed
// by a digit for its hits and one for its pseudo-hits.
type packedClues string

func packClues(clues play.Clues) (packed packedClues) {
	for _, turn := range clues.Turns {
		packed += packedClues(fmt.Sprintf("%s%d%d", turn.Guess, turn.Feedback.Hits, turn.Feedback.PseudoHits))
	}
	return packed
}

func unpackClues(level riddle.Level, packed packedClues) (clues play.Clues, ok bool) {
	slots := level.Rules().Slots
	clues.Level = level
	for ; len(packed) >= slots+2; packed = packed[slots+2:] {
		hits, pseudoHits := int(packed[slots]-'0'), int(packed[slots+1]-'0')
		if hits+pseudoHits > slots {
			return clues, false
		}
		clues.Turns = append(clues.Turns, game.Turn{Guess: game.Code(packed[:slots]), Feedback: game.Feedback{Hits: hits, PseudoHits: pseudoHits}})
	}
	return clues, packed == "" && level.Valid()
}

func riddleTitle(p *text.Printer, level riddle.Level) string {
	return dotted(p.Say("title.riddle", nil), choiceName(p, level))
}

// riddleContent is a riddle's board: its clues, and below them the answer.
func riddleContent(p *text.Printer, board play.Board, draft game.Code) string {
	rules := board.Rules
	news, clues := "", turnRows(p, rules, 1, board.Clues.Turns)
	if board.AlreadyOpen {
		news, board.AlreadyOpen = p.Say("riddle.already-open", nil), false
	}
	top := lines(news, boardNews(p, board), heading(riddleTitle(p, board.Clues.Level)))
	if board.Outcome != game.Open {
		for _, answer := range board.Turns {
			clues = lines(clues, labelledRow(rules, answerLabel, answer.Guess))
		}
		return lines(top, paragraphs(clues, riddleVerdict(p, board)))
	}
	terms := p.Say("riddle.unranked", nil)
	if board.Allows.Ranked {
		terms = p.Say("riddle.at-stake", text.Args{"Points": strconv.Itoa(board.Points)})
	}
	if !board.Practised {
		terms = lines(terms, legend(p, rules))
	}
	return paragraphs(lines(top, riddleQuestion(p, rules)), lines(clues, labelledRow(rules, answerLabel, draft)), small(terms))
}

func riddleQuestion(p *text.Printer, rules game.Rules) string {
	return lines(p.Say("riddle.question", nil), small(secretRule(p, rules)))
}

func riddleVerdict(p *text.Printer, board play.Board) string {
	rules := board.Rules
	switch {
	case board.Outcome == game.Won && board.Allows.Ranked:
		return "🎉 " + bold(p.Say("riddle.scored", text.Args{"Points": strconv.Itoa(board.Points)}))
	case board.Outcome == game.Won:
		return "🎉 " + bold(p.Say("riddle.solved", nil))
	case len(board.Turns) == 0:
		return sayCode(p, "board.code-was", rules, board.Secret)
	default:
		clues := board.Clues.Turns
		why := whyNot(explain.ForRiddle(p, rules, clues), rules, clues, board.Turns[0].Guess)
		return lines(p.Say("riddle.wrong", nil), why, sayCode(p, "board.code-was", rules, board.Secret))
	}
}

func finishedRiddleButtons(p *text.Printer, board play.Board, id customID) [][]Button {
	next := customID{action: actionRiddle, owner: id.owner, level: board.Clues.Level}
	return rows(
		[]Button{id.doing(actionReview).button(p.Say("button.walk-through", nil), Plain)},
		[]Button{next.button(p.Say("button.next-riddle", nil), Primary), id.doing(actionShare).button(p.Say("button.share", nil), Plain)},
	)
}

// sharedRiddleView shows the clues and not the answer, with a button that opens the same riddle for anyone.
func sharedRiddleView(p *text.Printer, board play.Board) Message {
	id, rules := "riddle.share-lost", board.Rules
	if board.Outcome == game.Won {
		id = "riddle.share-won"
	}
	try := customID{action: actionTryRiddle, level: board.Clues.Level, clues: packClues(board.Clues)}
	return Message{
		Content: paragraphs(
			lines(heading(riddleTitle(p, board.Clues.Level)), p.Say(id, text.Args{"Name": bold(nameOf(p, board.Player))}), riddleQuestion(p, rules)),
			turnRows(p, rules, 1, board.Clues.Turns),
			small(legend(p, rules)),
		),
		Rows: rows([]Button{try.button(p.Say("button.try", nil), Primary)}),
	}
}

// walkThroughView pages through the steps that solve a riddle. Every page has the clues, to check each step against.
func walkThroughView(p *text.Printer, review play.Review, page int) Message {
	const stepsPerPage, roomForSteps = 3, 900
	board, steps := review.Board, review.Chain.Steps
	words := explain.ForRiddle(p, board.Rules, board.Clues.Turns)
	pages := paginate(numberedSteps(words, steps), stepsPerPage, roomForSteps)
	page = min(page, len(pages)-1)
	shown := 0
	for _, earlier := range pages[:page+1] {
		shown += len(earlier)
	}
	ending := sayCode(p, "board.code-was", board.Rules, board.Secret)
	if shown < len(steps) {
		ending = slotLines(p, words, steps[shown-1].Slots)
	}
	id := customID{action: actionReviewPage, owner: board.Player.User, game: board.ID, page: page}
	return Message{
		Private: true,
		Content: paragraphs(
			lines(heading(riddleTitle(p, board.Clues.Level)), turnRows(p, board.Rules, 1, board.Clues.Turns)),
			paragraphs(pages[page]...),
			lines(ending, small(pageNumber(p, page, len(pages)))),
		),
		Rows: rows(pageButtons(p, id, len(pages))),
	}
}
