package play

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
	"strings"

	"mastermind/game"
)

// deletedUser stands, with a number within a puzzle, for a forgotten player.
const deletedUser UserID = "deleted"

func (u UserID) deleted() bool { return strings.HasPrefix(string(u), string(deletedUser)) }

// Forget deletes all that is stored about the actor, in every place. Other
// people's results keep a nameless line. If it fails part way, calling it again finishes it.
func (s *Service) Forget(ctx context.Context, actor Actor) error {
	if first, err := s.claim(ctx, actor.Place, actor.Request, receiptLifetime); err != nil {
		return err
	} else if !first {
		return ErrReplayed
	}
	places, err := s.store.PlacesOf(ctx, actor.User)
	if err != nil {
		return err
	}
	key := rand.Text()
	for _, place := range places {
		forget := func(t *scope) error { return t.forget(actor.User, key) }
		err := s.transact(ctx, s.store.Update, place, forget)
		if isDamaged(err) {
			if err = s.Repair(ctx, Actor{Place: place, User: actor.User}); err == nil {
				err = s.transact(ctx, s.store.Update, place, forget)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (t *scope) forget(user UserID, key string) error {
	puzzles, attempts, err := t.tx.PuzzlesOf(user)
	if err != nil {
		return err
	}
	for _, puzzle := range puzzles {
		if t.overdue(puzzle) && !puzzle.Newer() {
			return catchUp(func(t *scope) error { return t.closeOverdue(puzzle.ID) })
		}
	}
	stats, err := t.tx.Stats(user)
	if err != nil {
		return err
	}
	t.tx.Preload(slices.Collect(maps.Keys(stats.Rivals)))
	for rival := range stats.Rivals {
		if err := t.unname(user, rival); err != nil {
			return err
		}
	}
	var duels []PuzzleID
	for _, puzzle := range puzzles {
		var attempt Attempt
		if i := slices.IndexFunc(attempts, func(a Attempt) bool { return a.Puzzle == puzzle.ID }); i >= 0 {
			attempt = attempts[i]
		}
		if puzzle.Invited {
			if err := t.withdraw(puzzle); err != nil {
				return err
			}
			continue
		}
		if t.leave(puzzle.normalized(), attempt, user, key); puzzle.Kind == Duel && !puzzle.Closed && !puzzle.Newer() {
			duels = append(duels, puzzle.ID)
		}
	}
	t.tx.DeletePlayer(user)
	for _, id := range duels {
		if _, err := t.closeDuelIfPlayed(id); err != nil {
			return err
		}
	}
	return t.deleteIfDeserted()
}

// unname moves a rival's record against user to the deleted player.
func (t *scope) unname(user, rival UserID) error {
	stats, err := t.tx.Stats(rival)
	if duels, ok := stats.Rivals[user]; err == nil && ok {
		delete(stats.Rivals, user)
		stats.addDuels(deletedUser, duels)
		t.tx.PutStats(stats)
	}
	if isDamaged(err) {
		return nil
	}
	return err
}

// withdraw deletes an invitation, or lets it lapse if its post must lose the names first.
func (t *scope) withdraw(invitation Puzzle) error {
	if invitation.Post.Message == "" {
		t.tx.DeletePuzzle(invitation.ID)
		return nil
	}
	invitation.Closes = t.now
	return t.close(&invitation)
}

// leave puts a nameless stand-in wherever the puzzle has user. attempt is theirs, or zero if they made none.
func (t *scope) leave(puzzle Puzzle, attempt Attempt, user UserID, key string) {
	puzzle.Forgotten++
	standIn := UserID(fmt.Sprint(deletedUser, "-", puzzle.Forgotten))
	for _, seat := range []*UserID{&puzzle.Creator, &puzzle.Opponent} {
		if *seat == user {
			*seat = standIn
		}
	}
	for i, move := range puzzle.Coop.Moves {
		if move.User == user {
			puzzle.Coop.Moves[i].User = standIn
		}
	}
	if !puzzle.Closed {
		puzzle.outdate(t.now)
	}
	if !puzzle.Closed && puzzle.Kind != Coop {
		if puzzle.BarKey == "" {
			puzzle.BarKey = keyedHash(key, string(puzzle.ID))
		}
		puzzle.Barred = append(puzzle.Barred, keyedHash(puzzle.BarKey, string(user)))
	}
	t.putPuzzle(puzzle)

	if tried := attempt.User != ""; tried || puzzle.Kind == Duel {
		if !tried || attempt.Outcome == game.Open {
			attempt = Attempt{Puzzle: puzzle.ID, Outcome: game.Lost, Ended: t.now}
		}
		attempt.User, attempt.Game = standIn, 0
		t.tx.PutAttempt(attempt)
	}
}

func (p Puzzle) bars(user UserID) bool {
	return len(p.Barred) > 0 && slices.Contains(p.Barred, keyedHash(p.BarKey, string(user)))
}

func keyedHash(key, text string) string {
	mac := hmac.New(sha256.New, []byte(key))
	mac.Write([]byte(text))
	return hex.EncodeToString(mac.Sum(nil))
}

// deleteIfDeserted deletes a DM channel that has no player left, since its ID
// points to a person. It waits for open puzzles, which bar a second attempt.
func (t *scope) deleteIfDeserted() error {
	if !t.place.DM {
		return nil
	}
	players, err := t.tx.Players()
	if err != nil || len(players) > 0 {
		return err
	}
	puzzles, err := t.tx.Puzzles()
	if err == nil && !slices.ContainsFunc(puzzles, func(p Puzzle) bool { return !p.Closed }) {
		t.tx.DeletePlace()
	}
	return err
}
