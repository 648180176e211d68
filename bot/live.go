package bot

import (
	"context"
	"strings"

	"mastermind/bot/internal/text"
	"mastermind/game/play"
)

// maxLeaders is how many of a daily's best players its post names.
const maxLeaders = 4

// follow returns the [Message.Posted] of a puzzle's public post, or nil where the bot could not edit it later.
func (r *request) follow(puzzle play.PuzzleID) func(context.Context, play.ChannelID, string) {
	if !r.CanPost {
		return nil
	}
	return func(ctx context.Context, channel play.ChannelID, message string) {
		if err := r.service.Follow(ctx, r.Actor.Place, puzzle, channel, play.MessageID(message), r.Locale); err != nil {
			r.options.Log.Warn("a post will not be kept up to date", "server", r.Actor.Place, "error", err)
		}
	}
}

// PostView words whatever the bot posts or edits unasked.
func PostView(post *play.Post) Message {
	p, results := text.For(string(post.Results.Language)), post.Results
	switch {
	case post.Purpose == play.RecapPost:
		return RecapView(post.Recap)
	case post.Purpose == play.AcceptedPost:
		return Message{
			Content: p.Say("duel.accepted", text.Args{"Mention": mention(post.Ping), "Name": bold(nameOf(p, results.Opponent))}),
			Rows:    rows([]Button{customID{action: actionEnter, puzzle: results.Puzzle}.button(p.Say("button.play", nil), Primary)}),
			Ping:    post.Ping,
		}
	case post.Purpose == play.DecidedPost:
		return Message{
			Content: lines(decidedWords(p, results), duelVerdict(p, results)),
			Rows:    rows([]Button{customID{action: actionResultsPage, puzzle: results.Puzzle}.button(p.Say("button.results", nil), Plain)}),
			Ping:    post.Ping,
		}
	case post.Board != nil:
		return coopView(p, *post.Board, post.Report, customID{onPost: true})
	case results.Kind == play.Daily:
		return dailyPostView(p, results, post.Streak)
	case results.Invited && results.Closed:
		return Message{Content: lines(heading(gameTitle(p, results.Mode, results.Origin)), p.Say("duel.lapsed", nil))}
	default:
		return resultsView(p, results, viewer{})
	}
}

func mention(user play.UserID) string { return "<@" + string(user) + ">" }

func decidedWords(p *text.Printer, results play.Results) string {
	return p.Say("duel.decided", text.Args{"Mention": mention(results.Waiter)})
}

// dailyPostView is the channel's view of a daily. Until the close, it shows nothing but counts and names.
func dailyPostView(p *text.Printer, results play.Results, streak int) Message {
	tally := p.Count("puzzle.tally", results.Tried, text.Args{"Solvers": p.Number(results.Solvers)})
	if results.Playing > 0 {
		tally = lines(tally, p.Count("daily.playing", results.Playing, nil))
	}
	var spread, footer string
	if results.Solvers > 0 {
		spread = lines(small(p.Say("puzzle.spread", nil)), histogram(results.Spread))
	}
	if streak > 0 {
		footer = p.Count("recap.streak", streak, nil)
	}
	if results.Closed {
		tally = lines(closingWords(p, results), tally)
	} else {
		// The post may not be edited when the next daily begins, so it names only its own end.
		footer = lines(footer, p.Say("daily.shown", text.Args{"Time": timestamp(results.Closes)}))
	}
	table := customID{action: actionResultsPage, puzzle: results.Puzzle}
	return Message{
		Content: paragraphs(lines(heading(gameTitle(p, results.Mode, results.Origin)), tally), spread, lines(leaders(p, results), small(footer))),
		Rows:    rows([]Button{dailyButton(p, Primary), table.button(p.Say("button.results", nil), Plain)}),
	}
}

// leaders names the first of those who needed the fewest guesses.
func leaders(p *text.Printer, results play.Results) string {
	var names []string
	for _, entry := range pageOf(results.Entries, 0, maxLeaders) {
		if entry.Rank == 1 {
			names = append(names, bold(shortName(p, entry.Player, entryNameWidth)))
		}
	}
	if len(names) == 0 {
		return ""
	}
	fewest, list := results.Entries[0].Guesses, strings.Join(names, p.Say("daily.comma", nil))
	if more := results.Spread[fewest-1] - len(names); more > 0 {
		list = p.Count("daily.more-leaders", more, text.Args{"Names": list})
	}
	return "👑 " + p.Count("daily.leaders", fewest, text.Args{"Names": list})
}
