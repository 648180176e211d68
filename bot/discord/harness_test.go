package discord

import (
	"context"
	"flag"
	"log/slog"
	"net"
	"net/url"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"

	"mastermind/bot"
	"mastermind/bot/internal/fakediscord"
	"mastermind/game"
	"mastermind/game/play"
	"mastermind/storage"
)

func TestMain(m *testing.M) {
	_ = flag.Set("test.parallel", "16") // these tests mostly wait
	goleak.VerifyTestMain(m)
}

// rig is the real discordgo, bot and data file, facing the fake. Every secret is
// its mode's first symbols: RYGB, RYGBO, 0123 or ABCDE. So that no result depends on
// the machine's speed or the date, it never defers, never runs out of time to retry,
// and starts at noon on a Wednesday.
type rig struct {
	*fakediscord.Server
	t        *testing.T
	client   *Client
	service  *play.Service
	bot      *bot.Bot
	store    *hookedStore
	log      logBuffer
	endpoint string // empty on the Gateway
	stop     func() error
	stopped  chan struct{}
}

// hookedStore lets a test slow a transaction down, or break it.
type hookedStore struct {
	storage.Store
	before atomic.Pointer[func()]
}

func (s *hookedStore) hook() {
	if before := s.before.Load(); before != nil {
		(*before)()
	}
}

func (s *hookedStore) View(ctx context.Context, place play.PlaceID, read func(play.Tx) error) error {
	s.hook()
	return s.Store.View(ctx, place, read)
}

func (s *hookedStore) Update(ctx context.Context, place play.PlaceID, change func(play.Tx) error) error {
	s.hook()
	return s.Store.Update(ctx, place, change)
}

type logBuffer struct {
	mu   sync.Mutex
	text strings.Builder
}

func (b *logBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *logBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

func (r *rig) logger() *slog.Logger {
	return slog.New(slog.NewTextHandler(&r.log, &slog.HandlerOptions{Level: slog.LevelDebug}))
}

func newRig(t *testing.T, options fakediscord.Options) *rig {
	t.Parallel()
	r := &rig{Server: fakediscord.New(t, options), t: t, stopped: make(chan struct{})}
	store, err := storage.Open(t.Context(), filepath.Join(t.TempDir(), "test.db"), storage.Options{})
	must(t, err)
	r.store = &hookedStore{Store: store}
	noon, began := time.Date(2026, 12, 23, 12, 0, 0, 0, time.UTC), time.Now()
	r.service = play.New(r.store, play.Options{
		Now:    func() time.Time { return noon.Add(time.Since(began)) },
		Secret: func(rules game.Rules) game.Code { return game.Code(rules.Symbols[:rules.Slots]) },
	})
	r.bot = bot.New(r.service, bot.Options{Log: r.logger(), MaxInFlight: 30, DeferAfter: time.Hour})
	apiURL, err := url.Parse(r.URL)
	must(t, err)
	r.client = NewClient(fakediscord.Token, apiURL)
	r.client.replyWindow = time.Hour
	t.Cleanup(func() {
		r.client.Close()
		must(t, store.Close())
		if log := r.log.String(); strings.Contains(log, fakediscord.Token) || strings.Contains(log, "interaction-token") {
			t.Errorf("a token reached the log:\n%s", log)
		}
	})
	return r
}

// newDeferringRig has a bot that defers as it does for real.
func newDeferringRig(t *testing.T, options fakediscord.Options) *rig {
	r := newRig(t, options)
	r.bot = bot.New(r.service, bot.Options{Log: r.logger()})
	return r
}

func (r *rig) run(carry func(context.Context) error) {
	ctx, cancel := context.WithCancel(context.Background())
	var err error
	go func() {
		defer close(r.stopped)
		err = carry(ctx)
	}()
	r.stop = func() error {
		cancel()
		<-r.stopped
		return err
	}
	r.t.Cleanup(func() { _ = r.stop() }) // a test that expects an error asks for it itself
}

func (r *rig) startGateway() { r.run(NewGateway(r.client, r.bot, r.logger(), func() {}).Run) }

func (r *rig) onGateway() *rig {
	r.startGateway()
	r.Link(nil)
	return r
}

func (r *rig) onEndpoint() *rig {
	app, err := r.client.Application(r.t.Context())
	must(r.t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(r.t, err)
	endpoint, err := NewEndpoint(r.client, r.bot, r.logger(), app, listener)
	must(r.t, err)
	r.endpoint = "http://" + listener.Addr().String() + "/interactions"
	r.run(endpoint.Run)
	return r
}

func onBothCarriers(t *testing.T, build func(*testing.T, fakediscord.Options) *rig, test func(*testing.T, *rig)) {
	t.Parallel()
	t.Run("gateway", func(t *testing.T) { test(t, build(t, fakediscord.Options{}).onGateway()) })
	t.Run("endpoint", func(t *testing.T) { test(t, build(t, fakediscord.Options{}).onEndpoint()) })
}

func (r *rig) player(number int) fakediscord.Player {
	player := r.Player(number)
	player.Endpoint = r.endpoint
	return player
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

const private, public = true, false

// expect checks how a message came, who sees it and what it says.
func expect(t *testing.T, message fakediscord.Message, via int, isPrivate bool, text string) {
	t.Helper()
	if message.Via != via || message.Private() != isPrivate || !strings.Contains(message.Text(), text) {
		t.Errorf("got type %d, private %t, %q\nwant type %d, private %t, with %q", message.Via, message.Private(), message.Text(), via, isPrivate, text)
	}
}

func says(t *testing.T, message fakediscord.Message, text string) {
	t.Helper()
	if !strings.Contains(message.Text(), text) {
		t.Errorf("got %q, want it to hold %q", message.Text(), text)
	}
}
