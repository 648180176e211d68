package storage

import (
	"bytes"
	"cmp"
	"errors"
	"maps"
	"slices"

	"mastermind/game/play"
)

func withTable(k key, table play.Table) key { return with(with(k, table.Category), table.Span) }

func (tx *boltTx) rankPrefix(table play.Table, order play.Order) key {
	return with(withTable(tx.place, table), order)
}

// rankKey is nil if the standing is not listed in that order.
func (tx *boltTx) rankKey(standing play.Standing, order play.Order) key {
	sorted := sortKey(standing, order)
	if sorted == nil {
		return nil
	}
	return slices.Concat(tx.rankPrefix(standing.Table, order), sorted, key(standing.User))
}

func (tx *boltTx) rankKeys(standing play.Standing) (keys []key) {
	for _, order := range play.Orders() {
		if k := tx.rankKey(standing, order); k != nil {
			keys = append(keys, k)
		}
	}
	return keys
}

func (tx *boltTx) standingKey(table play.Table, user play.UserID) key {
	return withTable(with(tx.place, user), table)
}

func (tx *boltTx) Standings(user play.UserID) ([]play.Standing, error) {
	return listRecords[play.Standing](tx.boltFile, standingsBucket, with(tx.place, user))
}

func (tx *boltTx) Standing(table play.Table, user play.UserID) (play.Standing, error) {
	blank := play.Standing{Table: table, User: user}
	return orBlank(blank)(getRecord[play.Standing](tx.boltFile, standingsBucket, tx.standingKey(table, user)))
}

func (tx *boltTx) PutStanding(standing play.Standing) {
	tx.deleteRanks(standing.Table, standing.User)
	for _, k := range tx.rankKeys(standing) {
		tx.put(ranksBucket, k, nil)
	}
	putRecord(tx.boltFile, standingsBucket, tx.standingKey(standing.Table, standing.User), standing)
}

func (tx *boltTx) deleteRanks(table play.Table, user play.UserID) {
	old, err := getRecord[play.Standing](tx.boltFile, standingsBucket, tx.standingKey(table, user))
	if err == nil {
		for _, k := range tx.rankKeys(old) {
			tx.delete(ranksBucket, k)
		}
	} else if !errors.Is(err, play.ErrNotFound) { // damaged: its keys have to be searched for
		for _, order := range play.Orders() {
			prefix := tx.rankPrefix(table, order)
			tx.deleteWhere(ranksBucket, prefix, func(k key, _ []byte) bool { return rankedUser(k, prefix) == user })
		}
	}
}

func rankedUser(k, prefix key) play.UserID { return play.UserID(k[len(prefix)+sortKeySize:]) }

func tableOf(standingKey key) play.Table {
	parts := standingKey.parts()
	return play.Table{Category: play.Category(parts[2]), Span: parts[3]}
}

func (tx *boltTx) DeleteStandings(user play.UserID) {
	tx.deleteWhere(standingsBucket, with(tx.place, user), func(k key, _ []byte) bool {
		tx.deleteRanks(tableOf(k), user)
		return true
	})
}

// Ranking walks the whole table's keys, which takes a few milliseconds for 100,000.
func (tx *boltTx) Ranking(query play.RankingQuery) (ranking play.Ranking, err error) {
	standing, err := tx.Standing(query.Table, query.User)
	if err != nil {
		return ranking, err
	}
	own, prefix := tx.rankKey(standing, query.Order), tx.rankPrefix(query.Table, query.Order)
	for k := range tx.scan(ranksBucket, prefix) {
		if ranking.Total >= query.Offset && len(ranking.Users) < query.Limit {
			ranking.Users = append(ranking.Users, rankedUser(k, prefix))
		}
		ranking.Total++
		if ranking.Rank == 0 && bytes.Equal(k, own) {
			ranking.Rank = ranking.Total
		}
	}
	return ranking, nil
}

func (tx *boltTx) Tables() ([]play.Table, error) {
	tables := map[play.Table]bool{}
	for k := range tx.scan(standingsBucket, tx.place) {
		tables[tableOf(k)] = true
	}
	return slices.SortedFunc(maps.Keys(tables), func(a, b play.Table) int {
		return cmp.Or(cmp.Compare(a.Category, b.Category), cmp.Compare(a.Span, b.Span))
	}), nil
}

func (tx *boltTx) DeleteTable(table play.Table) {
	suffix := withTable(key{0}, table)
	tx.deleteWhere(standingsBucket, tx.place, func(k key, _ []byte) bool { return bytes.HasSuffix(k, suffix) })
	tx.deleteAll(ranksBucket, withTable(tx.place, table))
}
