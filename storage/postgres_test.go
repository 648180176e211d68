package storage

import (
	"errors"
	"strings"
	"sync"
	"testing"

	"mastermind/game/play"
	"mastermind/storage/postgrestest"
)

func TestPostgres(t *testing.T) {
	cluster := postgrestest.New(t)
	exec := func(t *testing.T, store Store, sql string) {
		_, err := store.(*postgresStore).pool.Exec(t.Context(), sql)
		must(t, err)
	}

	t.Run("replicas can start together", func(t *testing.T) {
		url := cluster.Database(t)
		var replicas sync.WaitGroup
		for range 6 {
			replicas.Go(func() {
				store, err := Open(t.Context(), url, Options{})
				if err == nil {
					err = store.Close()
				}
				if err != nil {
					t.Error(err)
				}
			})
		}
		replicas.Wait()
	})

	t.Run("a newer schema is refused", func(t *testing.T) {
		url := cluster.Database(t)
		exec(t, open(t, url), `INSERT INTO schema_versions VALUES (99)`)
		if _, err := Open(t.Context(), url, Options{}); err == nil || !strings.Contains(err.Error(), "upgrade mastermind") {
			t.Error(err)
		}
	})

	t.Run("no error holds the password", func(t *testing.T) {
		url, password := cluster.Database(t), postgrestest.Password
		for _, bad := range []string{
			strings.Replace(url, "/test", "/missing", 1),
			strings.Replace(url, "disable", "nonsense", 1),
			strings.Replace(url, password, "%zz"+password, 1),
			strings.Replace(url, "127.0.0.1:", "127.0.0.1:x", 1),
		} {
			if _, err := Open(t.Context(), bad, Options{}); err == nil || strings.Contains(err.Error(), password) {
				t.Errorf("got %v", err)
			}
		}
	})

	t.Run("a row edited against the rules is damage", func(t *testing.T) {
		store := open(t, cluster.Database(t))
		update(t, store, "10", func(tx play.Tx) { putSamples(tx, "1", "2") })
		exec(t, store, `UPDATE games SET mode = 'chess' WHERE user_id = '1'`)
		update(t, store, "10", func(tx play.Tx) {
			_, err := tx.Game("1", 7)
			if _, damaged := errors.AsType[*play.DamagedError](err); !damaged {
				t.Errorf("reading it: %v", err)
			}
			is(t, []play.UserID{"1"})(tx.DeleteDamaged("1"))
			is(t, []play.Game(nil))(tx.Games("1"))
			hasSamples(t, tx, "2")
		})
	})
}
