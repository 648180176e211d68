package play

import (
	"errors"
	"slices"
)

// DeleteDamaged does what [Tx.DeleteDamaged] asks for a store that offers an
// [IndexedTx], so that what counts as a player's damage is decided in one place.
func DeleteDamaged(tx IndexedTx, user UserID) (affected []UserID, err error) {
	keys, err := findDamage(tx, user)
	return dropDamage(tx, user, keys), err
}

// findDamage lists the unreadable records of a player, and those that the whole place shares.
func findDamage(tx IndexedTx, user UserID) (keys []RecordKey, err error) {
	_, placeErr := tx.Place()
	_, playerErr := tx.Player(user)
	_, gamesErr := tx.Games(user)
	_, statsErr := tx.Stats(user)
	_, standingsErr := tx.Standings(user)
	puzzles, puzzlesErr := tx.Puzzles()
	faults := []error{placeErr, playerErr, gamesErr, statsErr, standingsErr, puzzlesErr}
	for _, puzzle := range puzzles {
		_, err := tx.Attempts(puzzle.ID)
		faults = append(faults, err)
	}
	return damagedKeys(errors.Join(faults...))
}

// damagedKeys returns the key of every [*DamagedError] in err, and whatever else failed.
func damagedKeys(err error) (keys []RecordKey, rest error) {
	var joined interface{ Unwrap() []error }
	if errors.As(err, &joined) {
		for _, part := range joined.Unwrap() {
			more, other := damagedKeys(part)
			keys, rest = append(keys, more...), errors.Join(rest, other)
		}
		return keys, rest
	}
	if damaged, ok := errors.AsType[*DamagedError](err); ok {
		return []RecordKey{damaged.Key}, nil
	}
	return nil, err
}

// dropDamage drops those of the records that are still unreadable, and returns
// whose records need rebuilding.
func dropDamage(tx IndexedTx, user UserID, keys []RecordKey) (affected []UserID) {
	for _, key := range keys {
		if !isDamaged(readRecord(tx, key)) {
			continue // someone else repaired it first
		}
		if key.Kind == PuzzleRecord {
			tx.DeletePuzzle(key.Puzzle)
		} else {
			tx.Drop(key)
		}
		if affected = append(affected, user); key.Kind == AttemptRecord {
			affected = append(affected, key.User)
		}
	}
	slices.Sort(affected)
	return slices.Compact(affected)
}

func readRecord(tx Tx, key RecordKey) (err error) {
	switch key.Kind {
	case PlaceRecord:
		_, err = tx.Place()
	case PlayerRecord:
		_, err = tx.Player(key.User)
	case GameRecord:
		_, err = tx.Game(key.User, key.Game)
	case StatsRecord:
		_, err = tx.Stats(key.User)
	case StandingRecord:
		_, err = tx.Standing(key.Table, key.User)
	case PuzzleRecord:
		_, err = tx.Puzzle(key.Puzzle)
	case AttemptRecord:
		_, err = tx.Attempt(key.Puzzle, key.User)
	}
	return err
}
