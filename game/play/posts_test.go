package play_test

import (
	"testing"
	"time"

	"mastermind/game/play"
)

// claim claims every post that is due.
func (w *world) claim() (posts []*play.Post) {
	ok(w.Tend(w.ctx))
	for _, due := range must(w.DuePosts(w.ctx)) {
		if post := must(w.ClaimPost(w.ctx, due)); post != nil {
			posts = append(posts, post)
		}
	}
	return posts
}

func dueRecap(t *testing.T) (*world, *play.Post) {
	w := recapWorld(t)
	w.setClock("2026-12-26 01:00")
	return w, w.claim()[0]
}

func TestARecapOutlastsAnOutageAndRestarts(t *testing.T) {
	w, post := dueRecap(t)
	nonce := post.Nonce
	for range 15 {
		equal(t, "claims by a second worker", len(w.claim()), 0)
		ok(w.SettlePost(w.ctx, post, play.Delivery{Fate: play.NotSent, Wait: time.Minute}))
		w.restart()
		equal(t, "claims during the wait", len(w.claim()), 0)
		w.wait(time.Minute)
		post = w.claim()[0]
	}
	equal(t, "post", []string{post.Nonce, string(post.Channel), string(post.Results.Secret)}, []string{nonce, "general", "RYGB"})
	ok(w.SettlePost(w.ctx, post, play.Delivery{Fate: play.Sent}))
	w.wait(time.Minute)
	equal(t, "claims once it is sent", len(w.claim()), 0)
}

func TestAPostInDoubtIsTriedOnlyWhileItsNonceHolds(t *testing.T) {
	for name, first := range map[string]func(*world, *play.Post){
		"no answer came": func(w *world, post *play.Post) { ok(w.SettlePost(w.ctx, post, play.Delivery{Fate: play.InDoubt})) },
		"the bot died":   func(w *world, _ *play.Post) { w.restart() },
	} {
		t.Run(name, func(t *testing.T) {
			w, post := dueRecap(t)
			first(w, post)
			tries := 0
			for range 10 {
				w.wait(35 * time.Second)
				for _, post := range w.claim() {
					tries++
					ok(w.SettlePost(w.ctx, post, play.Delivery{Fate: play.NotSent}))
				}
			}
			equal(t, "tries within two minutes", tries, 3)
		})
	}
}

func TestARejectedRecapStopsLaterOnesOnlyWithAProblem(t *testing.T) {
	for problem, want := range map[play.RecapProblem]int{"": 1, play.ChannelGone: 0} {
		t.Run(string(problem), func(t *testing.T) {
			w, post := dueRecap(t)
			ok(w.SettlePost(w.ctx, post, play.Delivery{Fate: play.Rejected, Problem: problem}))
			w.solveDaily(ann)
			w.wait(day)
			equal(t, "recaps the next day", len(w.claim()), want)
		})
	}
}
