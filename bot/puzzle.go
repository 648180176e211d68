package bot

import (
	"context"

	"mastermind/game/play"
)

// needsAudience refuses to post an invitation where no other player could see it.
func needsAudience(handle handler) handler {
	return func(r *request, ctx context.Context) (Reply, error) {
		switch {
		case r.BotDM:
			return Reply{}, errNobodyHere
		case r.ForcedPrivate:
			return Reply{}, errForcedPrivate
		default:
			return handle(r, ctx)
		}
	}
}

func (r *request) enter(ctx context.Context) (Reply, error) {
	return r.visit(r.service.Enter(ctx, r.Actor, r.id.puzzle))
}

func (r *request) visit(visit play.Visit, err error) (Reply, error) {
	switch {
	case err != nil:
		return Reply{}, err
	case visit.Accepted:
		board := r.boardReply(*visit.Board, "")
		return Reply{Message: r.publicResults(*visit.Results), Replace: true, FollowUp: &board.Message}, nil
	case visit.Results == nil:
		return r.boardReply(*visit.Board, ""), nil
	case visit.Board == nil || visit.Results.Kind == play.Duel && visit.Results.Closed:
		return Reply{Message: r.privateResults(*visit.Results)}, nil
	}
	// The player has finished. Their board is followed by the table if there is room, and always has a button for it.
	reply, results := r.boardReply(*visit.Board, ""), *visit.Results
	closing := closingWords(r.text, results)
	if results.Kind == play.Daily {
		closing = dailyClosingWords(r.text, results)
	} else if results.Closed {
		closing = "" // the board shows the code
	}
	if whole := paragraphs(reply.Content, puzzleTable(r.text, results, viewer{user: r.Actor.User}), closing); fits(whole) {
		reply.Content = whole
	} else {
		reply.Content = lines(reply.Content, closing)
	}
	return reply, nil
}

// results refreshes the invitation for everyone. From a player's own board, it answers in private.
func (r *request) results(ctx context.Context) (Reply, error) {
	results, err := r.service.Results(ctx, r.Actor, r.id.puzzle)
	if err != nil {
		return Reply{}, err
	}
	if r.id.owner != "" {
		return Reply{Message: r.privateResults(results)}, nil
	}
	return Reply{Message: r.publicResults(results), Replace: true}, nil
}

// resultsPage turns the page of a private table. A public post stays on its first page, so from there it opens a private copy.
func (r *request) resultsPage(ctx context.Context) (Reply, error) {
	results, err := r.service.ResultsPage(ctx, r.Actor, r.id.puzzle, r.id.page)
	if err != nil {
		return Reply{}, err
	}
	return Reply{Message: r.privateResults(results), Replace: r.id.owner != ""}, nil
}

func (r *request) publicResults(results play.Results) Message {
	return resultsView(r.publicText(results.Language), results, viewer{})
}

func (r *request) privateResults(results play.Results) Message {
	return resultsView(r.text, results, viewer{user: r.Actor.User, page: r.id.page})
}
