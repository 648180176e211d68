package play

import (
	"cmp"
	"context"
	"errors"
	"time"

	"mastermind/game"
)

// editInterval is the least time between two edits of a post.
const editInterval = 5 * time.Second

// livePost is the one public message of a puzzle, which the bot keeps true.
type livePost struct {
	Channel  ChannelID `json:"channel,omitempty"`
	Message  MessageID `json:"message,omitempty"` // empty until it is posted, and once it can't be edited
	Language Language  `json:"language,omitempty"`
	Edited   time.Time `json:"edited,omitzero"`
}

// Follow records the message that now shows a duel, a challenge or a co-op game,
// so that the bot keeps it true. It must be a message that the bot can edit.
func (s *Service) Follow(ctx context.Context, place PlaceID, id PuzzleID, channel ChannelID, message MessageID, language Language) error {
	return s.transact(ctx, s.store.Update, place, func(t *scope) error {
		puzzle, err := t.puzzle(id)
		if err != nil || puzzle.Post.Message == message {
			return err
		}
		counts, err := t.tx.CountAttempts(id)
		puzzle.Post = livePost{Channel: channel, Message: message, Language: language, Edited: t.now}
		if puzzle.Kind != Coop && (counts.total() > 0 || puzzle.Closed) {
			// A player acted between the reply and this call, so the message is out of date already.
			puzzle.outdate(t.now)
		}
		t.putPuzzle(puzzle)
		return err
	})
}

// outdate notes that the puzzle's post no longer shows the truth, and reports
// whether that changed the record. Changes that come before the edit share it.
func (p *Puzzle) outdate(now time.Time) (changed bool) {
	if errand := cmp.Or(p.errand(AnnouncePost), p.errand(EditPost)); errand != nil {
		if errand.Since.Sub(now) > editInterval { // it was stamped by a clock that was ahead
			errand.Since, errand.NotBefore, errand.Stale = now, now, false
		}
		changed, errand.Stale = !errand.Stale, true
		return changed
	}
	if p.Post.Message == "" {
		return false
	}
	next := now
	if now.Sub(p.Post.Edited).Abs() < editInterval {
		next = p.Post.Edited.Add(editInterval)
	}
	p.Errands = append(p.Errands, errand{Purpose: EditPost, Since: now, NotBefore: next, Stale: true})
	return true
}

// outdatePost reads a puzzle, calls [Puzzle.outdate], and stores the puzzle if that changed it.
func (t *scope) outdatePost(id PuzzleID) error {
	puzzle, err := t.storedPuzzle(id)
	if err == nil && puzzle.outdate(t.now) {
		t.putPuzzle(puzzle)
	}
	if errors.Is(err, ErrGone) {
		return nil
	}
	return err
}

// announce makes a daily's post due, if it has none yet and there is a channel for it.
func (t *scope) announce(puzzle *Puzzle, actor Actor) {
	settings := t.place.Settings
	channel := settings.RecapChannel
	if channel == "" || settings.RecapProblem != "" {
		if channel = ""; actor.CanPost {
			channel = actor.Channel
		}
	}
	if channel == "" || puzzle.Post.Channel != "" || settings.Quiet || actor.DM {
		return
	}
	puzzle.Post = livePost{Channel: channel, Language: actor.Language}
	puzzle.owe(AnnouncePost, t.now)
	t.putPuzzle(*puzzle)
}

// ping makes a short message due in the channel of a duel's post, if the bot keeps one.
func (p *Puzzle) ping(purpose Purpose, now time.Time) {
	if p.Post.Message != "" {
		p.owe(purpose, now)
	}
}

// waiter returns the player of a closed duel who finished before it closed, if one did.
func waiter(duel Puzzle, attempts []Attempt) UserID {
	for _, attempt := range attempts {
		if attempt.Outcome != game.Open && attempt.Ended.Before(duel.Closes) && !attempt.User.deleted() {
			return attempt.User
		}
	}
	return ""
}

// channelFor says where a puzzle's post goes.
func (t *scope) channelFor(puzzle Puzzle, purpose Purpose) ChannelID {
	if purpose == RecapPost {
		return t.place.Settings.RecapChannel
	}
	return puzzle.Post.Channel
}

// compose gathers what a post is to show now. It returns nil if the post is no longer wanted.
func (t *scope) compose(due DuePost, puzzle Puzzle) (*Post, error) {
	if due.Purpose == RecapPost {
		recap, err := t.recap(due.Place, puzzle)
		if recap == nil {
			return nil, err
		}
		return &Post{Recap: *recap, Purpose: RecapPost}, err
	}

	post := &Post{Purpose: due.Purpose, Recap: Recap{Place: due.Place, Channel: puzzle.Post.Channel, Streak: t.streakAt(puzzle)}}
	var err error
	switch {
	case puzzle.Kind == Coop:
		var board Board
		board, err = t.teamBoard(puzzle)
		post.Board, post.Results.Origin = &board, puzzle.origin()
	case puzzle.Invited && puzzle.Closed:
		post.Results = Results{Origin: puzzle.origin(), Mode: puzzle.Mode, Invited: true, Closed: true}
	default:
		post.Results, err = t.results(puzzle)
	}
	post.Results.Language = cmp.Or(t.place.Settings.Language, puzzle.Post.Language)

	var wanted bool
	switch due.Purpose {
	case AnnouncePost:
		wanted = !puzzle.Closed && !t.place.Settings.Quiet
	case EditPost:
		post.Message = puzzle.Post.Message
		wanted = post.Message != ""
	case AcceptedPost:
		post.Ping = post.Results.Creator.User
		wanted = post.Ping != "" && !puzzle.Closed
	case DecidedPost:
		post.Ping = post.Results.Waiter
		wanted = post.Ping != ""
	}
	if !wanted {
		return nil, err
	}
	return post, err
}

// delivered brings a puzzle up to date with a post that went out. stale says
// that the puzzle changed while the post was on its way.
func (t *scope) delivered(puzzle *Puzzle, post *Post, message MessageID, stale bool) {
	switch post.Purpose {
	case AnnouncePost:
		puzzle.Post.Message = message
	case EditPost:
		if post.Board != nil && post.Board.Outcome != game.Open {
			t.vacate(puzzle.Coop.Channel, puzzle.ID) // the channel has seen how it ended
		}
	default:
		return
	}
	if puzzle.Post.Edited = t.now; stale {
		puzzle.outdate(t.now)
	}
}
