package discord

import (
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	fake "mastermind/bot/internal/fakediscord"
)

func TestTheBotComesBack(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		trouble    func(*fake.Link) error
		identifies int
	}{
		"dropped link": {(*fake.Link).Drop, 1},
		"op 7":         {func(l *fake.Link) error { return l.Send(`{"op":7,"d":null}`) }, 1},
		"close 4000":   {func(l *fake.Link) error { return l.CloseWith(4000) }, 1},
		"silence":      {func(l *fake.Link) error { l.GoSilent(); return nil }, 1},
		"op 9":         {func(l *fake.Link) error { return l.Send(`{"op":9,"d":false}`) }, 2},
		"close 4009":   {func(l *fake.Link) error { return l.CloseWith(4009) }, 2},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, fake.Options{Heartbeat: 2 * time.Second})
			var gateway *Gateway
			var noticed atomic.Bool
			gateway = NewGateway(r.client, r.bot, r.logger(), func() { noticed.Store(!gateway.Receiving()) })
			r.run(gateway.Run)
			link := r.Link(nil)
			r.player(1).Run("mastermind start")
			must(t, test.trouble(link))
			fake.Eventually(t, "the bot to notice", noticed.Load)
			r.Link(link)
			says(t, r.player(1).Run("guess", "code:RRRR"), "Guess 1:")
			if identifies, _ := r.Handshakes(); identifies != test.identifies {
				t.Errorf("%d identifies", identifies)
			}
		})
	}
}

func TestTroubleInsideTheHandshake(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		message  string
		greeted  bool
		takeOver bool
	}{
		{`{"op":7,"d":null}`, false, true},
		{`{"op":7,"d":null}`, true, true},
		{`{"op":9,"d":false}`, true, true},
		{`{"op":11}`, true, false},
		{"", true, true}, // silence
	} {
		t.Run(fmt.Sprint(test.message, " after Hello: ", test.greeted), func(t *testing.T) {
			r := newRig(t, fake.Options{Handshake: func(link *fake.Link, number int, greeted bool) bool {
				if number > 1 || greeted != test.greeted {
					return false
				}
				return test.message == "" || link.Send(test.message) == nil && test.takeOver
			}}).onGateway()
			says(t, r.player(1).Run("mastermind start"), "10 turns left")
		})
	}
}

func TestFatalCloseCodesEndTheRun(t *testing.T) {
	t.Parallel()
	for code, inHandshake := range map[int]bool{4004: true, 4010: true, 4011: false, 4012: false, 4013: true, 4014: false} {
		t.Run(fmt.Sprint(code), func(t *testing.T) {
			r := newRig(t, fake.Options{Handshake: func(link *fake.Link, _ int, greeted bool) bool {
				return inHandshake && greeted && link.CloseWith(code) == nil
			}})
			r.startGateway()
			if !inHandshake {
				must(t, r.Link(nil).CloseWith(code))
			}
			<-r.stopped
			fatal, ok := errors.AsType[*FatalError](r.stop())
			if identifies, resumes := r.Handshakes(); !ok || !strings.Contains(fatal.Cause, fmt.Sprint(code)) || identifies+resumes != 1 {
				t.Errorf("got %v, after %d identifies and %d resumes", r.stop(), identifies, resumes)
			}
		})
	}
}

func TestAnUnreachableGatewayIsRetried(t *testing.T) {
	options, asked := failing("/gateway", 2, refusing(503, 0))
	r := newRig(t, options).onGateway()
	if identifies, _ := r.Handshakes(); asked.Load() != 3 || identifies != 1 {
		t.Errorf("%d tries and %d identifies", asked.Load(), identifies)
	}
}

func TestADayOfFailuresStaysInsideTheIdentifyBudget(t *testing.T) {
	gateway := NewGateway(nil, nil, nil, nil)
	defer gateway.cancel()
	start, identifies := time.Now(), 0
	for now := start; now.Sub(start) < 24*time.Hour; identifies++ {
		now = now.Add(time.Millisecond + gateway.identifyDelay(now))
		gateway.countIdentify(now)
	}
	if identifies < 700 || identifies > 750 {
		t.Errorf("%d identifies in a day", identifies)
	}
}

func FuzzLink(f *testing.F) {
	f.Add([]byte("\x81\x08{\"op\":7}"))
	f.Add([]byte("\x81\x09{\"op\":11}\x88\x02\x0f\xa4"))
	f.Add([]byte("\x81\x7e\x01\x2c" + strings.Repeat(" ", 300) + "\x81\x7f\xff\xff\xff\xff\xff\xff\xff\xf6"))
	f.Fuzz(func(t *testing.T, frames []byte) {
		const upgrade = "HTTP/1.1 101 Switching Protocols\r\n\r\n"
		near, far := net.Pipe()
		go func() {
			defer far.Close()
			_, _ = io.WriteString(far, upgrade+string(frames))
		}()
		link := newLink(near)
		passed, _ := io.ReadAll(link)
		if <-link.ended; !strings.HasPrefix(string(passed), upgrade) || len(passed) > len(upgrade)+len(frames) {
			t.Errorf("%q became %q", frames, passed)
		}
	})
}
