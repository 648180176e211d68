package bolt

import (
	"bytes"
	"cmp"
	"errors"
	"maps"
	"slices"

	"mastermind/game/play"
	"mastermind/storage/internal/backend"
)

// unlisted stands for the order of a standing that no leaderboard shows. It has
// a rank key all the same, so that the index leads to every standing of a table.
const unlisted play.Order = "unlisted"

func withTable(k key, table play.Table) key { return with(with(k, table.Category), table.Span) }

func (tx *placeTx) rankKey(table play.Table, order play.Order, sortKey []byte, user play.UserID) key {
	return slices.Concat(with(withTable(tx.place, table), order), sortKey, key(user))
}

func (tx *placeTx) rankKeys(standing play.Standing) (keys []key) {
	for _, order := range play.Orders() {
		if sortKey := backend.SortKey(standing, order); sortKey != nil {
			keys = append(keys, tx.rankKey(standing.Table, order, sortKey, standing.User))
		}
	}
	if keys == nil {
		return []key{tx.rankKey(standing.Table, unlisted, make([]byte, backend.SortKeySize), standing.User)}
	}
	return keys
}

// rankedUser returns whose rank key it is. table is the prefix of the keys of its table.
func rankedUser(rank, table key) play.UserID {
	_, rest, _ := bytes.Cut(rank[len(table):], []byte{0})
	return play.UserID(rest[backend.SortKeySize:])
}

func (tx *placeTx) standingKey(table play.Table, user play.UserID) key {
	return withTable(with(tx.place, user), table)
}

func (tx *placeTx) Standings(user play.UserID) ([]play.Standing, error) {
	return listRecords[play.Standing](tx.fileTx, standingsBucket, with(tx.place, user))
}

func (tx *placeTx) Standing(table play.Table, user play.UserID) (play.Standing, error) {
	blank := play.Standing{Table: table, User: user}
	return backend.OrBlank(blank)(getRecord[play.Standing](tx.fileTx, standingsBucket, tx.standingKey(table, user)))
}

func (tx *placeTx) PutStanding(standing play.Standing) {
	tx.deleteRanks(standing.Table, standing.User)
	for _, k := range tx.rankKeys(standing) {
		tx.put(ranksBucket, k, nil)
	}
	putRecord(tx.fileTx, standingsBucket, tx.standingKey(standing.Table, standing.User), standing)
}

func (tx *placeTx) deleteRanks(table play.Table, user play.UserID) {
	old, err := getRecord[play.Standing](tx.fileTx, standingsBucket, tx.standingKey(table, user))
	if err == nil && !old.Newer() {
		tx.deleteKeys(ranksBucket, tx.rankKeys(old))
	} else if !errors.Is(err, play.ErrNotFound) {
		prefix := withTable(tx.place, table)
		tx.deleteWhere(ranksBucket, prefix, func(k key) bool { return rankedUser(k, prefix) == user })
	}
}

func (tx *placeTx) deleteStanding(table play.Table, user play.UserID) {
	tx.deleteRanks(table, user)
	tx.delete(standingsBucket, tx.standingKey(table, user))
}

func (tx *placeTx) DeleteStandings(user play.UserID) {
	for _, k := range tx.keys(standingsBucket, with(tx.place, user)) {
		tx.deleteStanding(recordKey(standingsBucket, k).Table, user)
	}
}

// Ranking walks the whole table's keys, which takes a few milliseconds for 100,000.
func (tx *placeTx) Ranking(query play.RankingQuery) (ranking play.Ranking, err error) {
	standing, err := tx.Standing(query.Table, query.User)
	if err != nil || !slices.Contains(play.Orders(), query.Order) {
		return ranking, err
	}
	table := withTable(tx.place, query.Table)
	own := tx.rankKey(query.Table, query.Order, backend.SortKey(standing, query.Order), query.User)
	for k := range tx.scan(ranksBucket, with(table, query.Order)) {
		if ranking.Total >= query.Offset && len(ranking.Users) < query.Limit {
			ranking.Users = append(ranking.Users, rankedUser(k, table))
		}
		ranking.Total++
		if ranking.Rank == 0 && bytes.Equal(k, own) {
			ranking.Rank = ranking.Total
		}
	}
	return ranking, nil
}

func (tx *placeTx) Tables() ([]play.Table, error) {
	tables := map[play.Table]bool{}
	for k := range tx.scan(standingsBucket, tx.place) {
		tables[recordKey(standingsBucket, k).Table] = true
	}
	return slices.SortedFunc(maps.Keys(tables), func(a, b play.Table) int {
		return cmp.Or(cmp.Compare(a.Category, b.Category), cmp.Compare(a.Span, b.Span))
	}), nil
}

func (tx *placeTx) TrimTable(table play.Table, limit int) (more bool, err error) {
	prefix := withTable(tx.place, table)
	for _, rank := range tx.firstKeys(ranksBucket, prefix, limit) {
		tx.deleteStanding(table, rankedUser(rank, prefix))
		tx.delete(ranksBucket, rank) // Even a key that has lost its standing must go, or trimming would never end.
	}
	return len(tx.firstKeys(ranksBucket, prefix, 1)) > 0, nil
}

func (tx *placeTx) DeleteTable(table play.Table) {
	prefix := withTable(tx.place, table)
	ranks := tx.keys(ranksBucket, prefix)
	for _, rank := range ranks {
		tx.delete(standingsBucket, tx.standingKey(table, rankedUser(rank, prefix)))
	}
	tx.deleteKeys(ranksBucket, ranks)
}
