package e2e

import (
	"errors"
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	fake "mastermind/bot/internal/fakediscord"
	"mastermind/game"
	"mastermind/game/play"
	"mastermind/storage"
)

var kills = flag.Int("kills", 5, "how often TestKillUnderLoad kills the bot")

// witness plays games of letters, and remembers each guess that was answered.
type witness struct {
	fake.Player
	sent     int
	answered []game.Code
}

func (w *witness) playUntil(killed <-chan struct{}) {
	ask := func(command string, options ...string) string {
		exchange := w.Command(command, options...)
		if exchange.Deliver("") != nil {
			<-killed
			return ""
		}
		for {
			select {
			case reply := <-exchange.Replies:
				if !reply.Deferred() {
					exchange.Forget()
					return reply.Text()
				}
			case <-killed:
				return ""
			}
		}
	}
	for ask("mastermind start", "mode:letters") != "" {
		for range 8 {
			w.sent++
			guess := game.Code([]byte{'A', 'A', 'A' + byte(w.sent/676%26), 'A' + byte(w.sent/26%26), 'A' + byte(w.sent%26)})
			if strings.Contains(ask("guess", "code:"+string(guess)), " in place.") {
				w.answered = append(w.answered, guess)
			}
		}
		ask("mastermind giveup")
	}
}

func TestKillUnderLoad(t *testing.T) {
	discord, path, random := fake.New(t, fake.Options{Lean: true}), newFile(t), rand.New(rand.NewPCG(9, 9))
	witnesses := make([]witness, 50)
	for i := range witnesses {
		witnesses[i].Player = discord.Player(i)
	}
	answered := 0
	for range *kills {
		bot, killed := runBot(t, discord, path, "--backup-every=0"), make(chan struct{})
		var players sync.WaitGroup
		for i := range witnesses {
			players.Go(func() { witnesses[i].playUntil(killed) })
		}
		fake.Eventually(t, "the load to begin", func() bool { return bot.metric(`mastermind_reply_seconds_count{command="guess"}`) > 0 })
		time.Sleep(time.Duration(random.Int64N(int64(150 * time.Millisecond))))
		bot.kill()
		close(killed)
		players.Wait()
		answered = checkWitnesses(t, path, witnesses)
	}
	t.Logf("%d kills, %d answered guesses", *kills, answered)
	if answered == 0 {
		t.Error("no guess was answered")
	}
}

func checkWitnesses(t *testing.T, path string, witnesses []witness) (answered int) {
	store, err := storage.Open(t.Context(), path, storage.Options{ReadOnly: true})
	must(t, err)
	defer store.Close()
	must(t, errors.Join(store.Check(t.Context()), play.New(store, play.Options{}).Verify(t.Context())))
	must(t, store.View(t.Context(), "1", func(tx play.Tx) error {
		for _, w := range witnesses {
			games, err := tx.Games(play.UserID(w.ID))
			must(t, err)
			var stored []game.Code
			for _, g := range games {
				stored = append(stored, g.Guesses...)
			}
			for _, guess := range w.answered {
				i := slices.Index(stored, guess)
				if i < 0 {
					t.Fatalf("%s's answered guess %s is lost", w.Name, guess)
				}
				stored = stored[i+1:]
			}
			answered += len(w.answered)
		}
		return nil
	}))
	return answered
}
