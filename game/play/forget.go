package play

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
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
		if err := s.Repair(ctx, Actor{Place: place, User: actor.User}); err != nil {
			return err
		}
		err := s.transact(ctx, s.store.Update, place, func(t *scope) error { return t.forget(actor.User, key) })
		if err != nil {
			return err
		}
	}
	return nil
}

func (t *scope) forget(user UserID, key string) error {
	puzzles, err := t.tx.Puzzles()
	if err != nil {
		return err
	}
	for _, puzzle := range puzzles {
		if t.overdue(puzzle) {
			return &overdueError{puzzle: puzzle.ID}
		}
	}
	stats, err := t.tx.Stats(user)
	if err != nil {
		return err
	}
	for rival := range stats.Rivals {
		if err := t.unname(user, rival); err != nil {
			return err
		}
	}
	var duels []PuzzleID
	for _, puzzle := range puzzles {
		stays, err := t.leave(puzzle, user, key)
		if err != nil {
			return err
		}
		if stays && puzzle.Kind == Duel {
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

// leave puts a nameless stand-in wherever the puzzle has user, and reports whether it did.
func (t *scope) leave(puzzle Puzzle, user UserID, key string) (bool, error) {
	attempt, err := t.tx.Attempt(puzzle.ID, user)
	if err != nil && !errors.Is(err, ErrNotFound) {
		return false, err
	}
	tried := err == nil
	if !tried && user != puzzle.Creator && user != puzzle.Opponent {
		return false, nil
	}
	if puzzle.Invited {
		t.tx.DeletePuzzle(puzzle.ID)
		return false, nil
	}

	puzzle.Forgotten++
	standIn := UserID(fmt.Sprint(deletedUser, "-", puzzle.Forgotten))
	for _, seat := range []*UserID{&puzzle.Creator, &puzzle.Opponent} {
		if *seat == user {
			*seat = standIn
		}
	}
	if !puzzle.Closed {
		if puzzle.BarKey == "" {
			puzzle.BarKey = keyedHash(key, string(puzzle.ID))
		}
		puzzle.Barred = append(puzzle.Barred, keyedHash(puzzle.BarKey, string(user)))
	}
	t.tx.PutPuzzle(puzzle)

	if tried || puzzle.Kind == Duel {
		if !tried || attempt.Outcome == game.Open {
			attempt = Attempt{Puzzle: puzzle.ID, Outcome: game.Lost, Ended: t.now}
		}
		attempt.User, attempt.Game = standIn, 0
		t.tx.PutAttempt(attempt)
	}
	return true, nil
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
