package play

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"time"

	"mastermind/game/solver"
)

// What the bot posts unasked is stored with its puzzle as an errand, in the
// transaction that caused it. A worker lists the due ones, claims each, sends it
// and says how that went. Any number of workers may do so at once.

const (
	// postLease is how long a claimed post is left to its worker.
	postLease = 20 * time.Second
	// editLease is shorter, because sending an edit twice does no harm.
	editLease = 8 * time.Second
	// nonceLifetime is how long Discord is trusted to drop a second copy of a post.
	// Its docs promise "a few minutes".
	nonceLifetime = 2 * time.Minute
	// errandLifetime is how long a post is still worth sending.
	errandLifetime = 12 * time.Hour
)

// MessageID names a message of a channel.
type MessageID string

// Purpose says why the bot posts.
type Purpose string

// The purposes.
const (
	RecapPost    Purpose = "recap"    // sums up a closed daily
	AcceptedPost Purpose = "accepted" // tells a duel's creator that it is on
	DecidedPost  Purpose = "decided"  // tells the player who waited how a duel ended
	AnnouncePost Purpose = "announce" // is a daily's own post
	EditPost     Purpose = "edit"     // brings a puzzle's post up to date
)

// purposes lists the purposes that this release knows, the most urgent first.
var purposes = []Purpose{RecapPost, AcceptedPost, DecidedPost, AnnouncePost, EditPost}

// errand is a post that the bot owes.
type errand struct {
	Purpose   Purpose   `json:"purpose"`
	Since     time.Time `json:"since"`
	NotBefore time.Time `json:"not_before"`
	// Doubt is the time of the first try that may have gone out without our knowing.
	Doubt time.Time `json:"doubt,omitzero"`
	// Stale says that the puzzle has changed since the post was last claimed.
	Stale bool `json:"stale,omitempty"`
}

func (p *Puzzle) owe(purpose Purpose, now time.Time) {
	if p.errand(purpose) == nil {
		p.Errands = append(p.Errands, errand{Purpose: purpose, Since: now, NotBefore: now})
	}
}

func (p *Puzzle) errand(purpose Purpose) *errand {
	if i := slices.IndexFunc(p.Errands, func(e errand) bool { return e.Purpose == purpose }); i >= 0 {
		return &p.Errands[i]
	}
	return nil
}

func (p *Puzzle) dropErrand(purpose Purpose) {
	if p.Errands = slices.DeleteFunc(p.Errands, func(e errand) bool { return e.Purpose == purpose }); len(p.Errands) == 0 {
		p.Errands = nil
	}
}

// claim leaves the errand to one worker for a while.
func (e *errand) claim(now time.Time) {
	e.Stale = false
	if e.Purpose == EditPost {
		e.NotBefore = now.Add(editLease)
	} else {
		e.NotBefore, e.Doubt = now.Add(postLease), cmp.Or(e.Doubt, now)
	}
}

// DuePost names a post that is due, and the channel that it would go to.
type DuePost struct {
	PuzzleKey
	Purpose Purpose
	Channel ChannelID
}

// Post is a claimed post, with all that its words need.
type Post struct {
	Recap
	Purpose Purpose
	Message MessageID     // if set, the post is an edit of this message
	Nonce   string        // the same in every try of a new message
	Ping    UserID        // the one player whom it may notify
	Board   *Board        // of a co-op game, in place of its results
	Report  solver.Report // of a co-op game that is over, if the solver had time

	lease   time.Time // when the claim runs out
	doubted bool      // an earlier try may have gone out
}

// Fate says what became of one try to send a [Post].
type Fate int

// The fates. A post that is in doubt is tried again only while its nonce holds.
const (
	InDoubt  Fate = iota // it may or may not have gone out
	Sent                 // it went out
	NotSent              // it certainly did not go out, but may later
	Rejected             // it will never go out
)

// Delivery reports on one try to send a [Post].
type Delivery struct {
	Fate    Fate
	Message MessageID     // of a new message that was sent
	Wait    time.Duration // before the next try
	Problem RecapProblem  // if it was rejected because of its channel
}

// DuePosts lists the posts that are due, recaps first and otherwise the oldest first.
func (s *Service) DuePosts(ctx context.Context) (due []DuePost, err error) {
	keys, err := s.store.DuePuzzles(ctx, s.now())
	for _, key := range keys {
		var found []DuePost
		failure := s.transact(ctx, s.store.View, key.Place, func(t *scope) error {
			puzzle, err := t.storedPuzzle(key.Puzzle)
			found = nil
			for _, errand := range puzzle.Errands {
				if err == nil && !errand.NotBefore.After(t.now) && slices.Contains(purposes, errand.Purpose) {
					found = append(found, DuePost{PuzzleKey: key, Purpose: errand.Purpose, Channel: t.channelFor(puzzle, errand.Purpose)})
				}
			}
			return err
		})
		// One unusable puzzle must not hold up the others. Tend reports damage.
		if failure != nil && !isDamaged(failure) && !errors.Is(failure, ErrNewer) && !errors.Is(failure, ErrGone) {
			return nil, failure
		}
		due = append(due, found...)
	}
	slices.SortStableFunc(due, func(a, b DuePost) int {
		return cmp.Compare(slices.Index(purposes, a.Purpose), slices.Index(purposes, b.Purpose))
	})
	return due, err
}

// ClaimPost returns a due post for the caller to send at once, and then to pass
// to [Service.SettlePost]. It returns nil if another worker was first, or if the
// post is no longer wanted.
func (s *Service) ClaimPost(ctx context.Context, due DuePost) (post *Post, err error) {
	err = s.transact(ctx, s.store.Update, due.Place, func(t *scope) error {
		post = nil
		puzzle, err := t.puzzle(due.Puzzle)
		errand := puzzle.errand(due.Purpose)
		if err != nil || errand == nil || errand.NotBefore.After(t.now) {
			return err
		}
		doubted := !errand.Doubt.IsZero()
		if t.now.Sub(errand.Since) < errandLifetime && (!doubted || t.now.Sub(errand.Doubt) < nonceLifetime) {
			if post, err = t.compose(due, puzzle); err != nil {
				return err
			}
		}
		if post == nil {
			puzzle.dropErrand(due.Purpose)
		} else {
			errand.claim(t.now)
			post.Nonce, post.lease, post.doubted = due.nonce(), errand.NotBefore, doubted
		}
		t.putPuzzle(puzzle)
		return nil
	})
	if err != nil {
		post = nil
	}
	if errors.Is(err, ErrGone) {
		err = nil
	}
	if post != nil && post.Board != nil && post.Board.Secret != "" {
		// The post goes out without the team's review rather than miss its lease.
		ctx, cancel := context.WithTimeout(ctx, editLease/4)
		defer cancel()
		review, _ := s.review(ctx, Actor{}, *post.Board)
		post.Report = review.Report
	}
	return post, err
}

// nonce fits Discord's 25 characters.
func (due DuePost) nonce() string {
	digest := sha256.Sum256(fmt.Append(nil, due.Place, "/", due.Puzzle, "/", due.Purpose))
	return fmt.Sprintf("%x", digest[:12])
}

// SettlePost records what became of a claimed post. One that is never settled
// counts as in doubt, and is due again within 20 seconds.
func (s *Service) SettlePost(ctx context.Context, post *Post, delivery Delivery) error {
	err := s.transact(ctx, s.store.Update, post.Place, func(t *scope) error {
		puzzle, err := t.storedPuzzle(post.Results.Puzzle)
		errand := puzzle.errand(post.Purpose)
		switch {
		case err != nil:
			return err
		case delivery.Fate == Sent:
			// After a lost lease this may have overwritten a newer edit, so another is due.
			stale := errand == nil || errand.Stale || !errand.NotBefore.Equal(post.lease)
			puzzle.dropErrand(post.Purpose)
			t.delivered(&puzzle, post, delivery.Message, stale)
		case errand == nil:
			return nil
		case delivery.Fate == Rejected:
			puzzle.dropErrand(post.Purpose)
			switch post.Message {
			case "":
				working := t.place.Settings.RecapProblem == ""
				t.stopRecaps(post.Channel, delivery.Problem)
				if post.Purpose == AnnouncePost && working && t.place.Settings.RecapProblem != "" {
					puzzle.Post = livePost{} // the next player's own channel gets it instead
				}
			case puzzle.Post.Message:
				puzzle.Post.Message = "" // it can't be edited, so the bot stops trying
			}
		case !errand.NotBefore.Equal(post.lease):
			return nil // the lease ran out, and another worker has the post now
		default:
			if errand.NotBefore = t.now.Add(delivery.Wait); delivery.Fate == NotSent && !post.doubted {
				errand.Doubt = time.Time{}
			}
		}
		t.putPuzzle(puzzle)
		return nil
	})
	if errors.Is(err, ErrGone) {
		return nil
	}
	return err
}
