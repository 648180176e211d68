package discord

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"

	"mastermind/bot"
)

const (
	// Discord resets the token at 1000 identifies a day. These allow 740.
	identifyInterval = 2 * time.Minute
	identifyBurst    = 20
	identifySpacing  = 5 * time.Second

	// steadyAfter is how long a link must last to count as a success.
	steadyAfter      = 30 * time.Second
	maxFailedResumes = 3
)

var fatalCloses = map[int]FatalError{
	4004: {"Discord refused the token", newToken},
	4010: {"Discord refused the shard", "upgrade mastermind, or set MASTERMIND_LISTEN to use the HTTP endpoint"},
	4011: {"the bot is in too many servers for one Gateway connection", "set MASTERMIND_LISTEN to use the HTTP endpoint"},
	4012: {"Discord no longer serves this Gateway version", "upgrade mastermind"},
	4013: {"Discord refused the intents as invalid", "upgrade mastermind"},
	4014: {"Discord refused the intents as not allowed", "mastermind asks for none, so check any proxy in MASTERMIND_API_URL and the Developer Portal's Bot page"},
}

// Gateway receives interactions over Discord's WebSocket, and keeps it connected.
type Gateway struct {
	*intake
	onReconnect func()
	connected   atomic.Bool

	identifies   *rate.Limiter
	lastIdentify time.Time
}

// NewGateway returns a Gateway that calls onReconnect before each new try.
func NewGateway(client *Client, b *bot.Bot, log *slog.Logger, onReconnect func()) *Gateway {
	return &Gateway{
		intake: newIntake(client, b, log), onReconnect: onReconnect,
		identifies: rate.NewLimiter(rate.Every(identifyInterval), identifyBurst),
	}
}

// Receiving reports whether interactions can arrive.
func (g *Gateway) Receiving() bool { return g.connected.Load() }

// Run stays connected until ctx ends or a [*FatalError], then finishes what is in hand.
func (g *Gateway) Run(ctx context.Context) error {
	defer g.drain()
	var (
		current       *session
		wait          backoff
		failedResumes int
	)
	for {
		identifying := current == nil || !current.ready.Load() || failedResumes >= maxFailedResumes
		if identifying {
			if !sleep(ctx, g.identifyDelay(time.Now())) {
				return nil
			}
			current, failedResumes = g.newSession(ctx), 0
		}
		began := time.Now()
		greeted, cause := g.connect(ctx, current)
		if ctx.Err() != nil {
			return nil
		}
		if greeted && identifying {
			g.countIdentify(began)
		}
		if time.Since(began) >= steadyAfter {
			wait, failedResumes = backoff{}, 0
		} else if greeted && !identifying {
			failedResumes++
		}
		if closed, ok := errors.AsType[*websocket.CloseError](cause); ok {
			if fatal, ok := fatalCloses[closed.Code]; ok {
				fatal.Cause = fmt.Sprintf("%s (close code %d)", fatal.Cause, closed.Code)
				return &fatal
			}
		}
		const badSequence, timedOut = 4007, 4009
		if errors.Is(cause, errSessionOver) || websocket.IsCloseError(cause, badSequence, timedOut) {
			current = nil
		}
		pause := wait.next()
		g.log.Warn("no link to the Gateway", "cause", cause, "retry_in", pause)
		if !sleep(ctx, pause) {
			return nil
		}
		g.onReconnect()
	}
}

func (g *Gateway) identifyDelay(now time.Time) time.Duration {
	missing := 1 - g.identifies.TokensAt(now)
	return max(0, time.Duration(missing*float64(identifyInterval)), g.lastIdentify.Add(identifySpacing).Sub(now))
}

func (g *Gateway) countIdentify(at time.Time) {
	g.identifies.ReserveN(at, 1)
	g.lastIdentify = at
}

// session is a Gateway session, which outlives its links by resuming.
type session struct {
	*discordgo.Session
	ready atomic.Bool
	link  *link // the latest; dialled inside Open
}

func (g *Gateway) newSession(ctx context.Context) *session {
	s := &session{Session: g.client.newSession()}
	s.Client.Timeout = handshakeTimeout
	s.ShouldReconnectOnError = false // its own loop ignores fatal codes, and can't be stopped
	s.SyncEvents = true              // the intake bounds the goroutines
	s.StateEnabled, s.Compress = false, false
	s.Identify.Intents = discordgo.IntentsNone

	// Probes notice a link that died without a word in about ten seconds.
	tcp := &net.Dialer{KeepAliveConfig: net.KeepAliveConfig{Enable: true, Idle: 4 * time.Second, Interval: 2 * time.Second, Count: 3}}
	type dialFunc = func(context.Context, string, string) (net.Conn, error)
	linked := func(dial dialFunc) dialFunc {
		return func(_ context.Context, network, address string) (net.Conn, error) {
			dialing, cancel := context.WithTimeout(ctx, handshakeTimeout)
			defer cancel()
			conn, err := dial(dialing, network, address)
			if err != nil {
				return nil, err
			}
			s.link = newLink(conn)
			return s.link, nil
		}
	}
	s.Dialer = &websocket.Dialer{NetDialContext: linked(tcp.DialContext), NetDialTLSContext: linked((&tls.Dialer{NetDialer: tcp}).DialContext)}

	s.AddHandler(func(*discordgo.Session, *discordgo.Ready) { s.ready.Store(true) })
	s.AddHandler(func(_ *discordgo.Session, event *discordgo.InteractionCreate) { g.take(event.Interaction, nil) })
	return s
}

// connect holds one link for as long as it lasts, and returns why it ended.
func (g *Gateway) connect(ctx context.Context, s *session) (greeted bool, cause error) {
	s.link = nil
	if cause = s.Open(); cause == nil {
		g.log.Info("connected to the Gateway")
		g.connected.Store(true)
		select {
		case <-s.link.ended:
			cause = s.link.cause
		case <-ctx.Done():
		}
		g.connected.Store(false)
		_ = s.Close() // it only logs its errors
	}
	return s.link != nil && s.link.greeted.Load(), cause
}
