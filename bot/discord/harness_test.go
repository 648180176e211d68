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
// its mode's first symbols: RYGB, RYGBO, 0123 or ABCDE.
type rig struct {
	*fakediscord.Server
	t        *testing.T
	client   *Client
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
	service := play.New(r.store, play.Options{Secret: func(rules game.Rules) game.Code { return game.Code(rules.Symbols[:rules.Slots]) }})
	r.bot = bot.New(service, bot.Options{Log: r.logger(), MaxInFlight: 30})
	apiURL, err := url.Parse(r.URL)
	must(t, err)
	r.client = NewClient(fakediscord.Token, apiURL)
	t.Cleanup(func() {
		r.client.Close()
		must(t, store.Close())
		if log := r.log.String(); strings.Contains(log, fakediscord.Token) || strings.Contains(log, "interaction-token") {
			t.Errorf("a token reached the log:\n%s", log)
		}
	})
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

func (r *rig) startGateway() *Gateway {
	gateway := NewGateway(r.client, r.bot, r.logger(), func() {})
	r.run(gateway.Run)
	return gateway
}

func onGateway(t *testing.T, options fakediscord.Options) *rig {
	r := newRig(t, options)
	r.startGateway()
	r.Link(nil)
	return r
}

func onEndpoint(t *testing.T, options fakediscord.Options) *rig {
	r := newRig(t, options)
	app, err := r.client.Application(t.Context())
	must(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	endpoint, err := NewEndpoint(r.client, r.bot, r.logger(), app, listener)
	must(t, err)
	r.endpoint = "http://" + listener.Addr().String() + "/interactions"
	r.run(endpoint.Run)
	return r
}

func onBothCarriers(t *testing.T, test func(*testing.T, *rig)) {
	t.Parallel()
	t.Run("gateway", func(t *testing.T) { test(t, onGateway(t, fakediscord.Options{})) })
	t.Run("endpoint", func(t *testing.T) { test(t, onEndpoint(t, fakediscord.Options{})) })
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
