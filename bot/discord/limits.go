package discord

import (
	"context"
	"net/http"
	"strconv"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// requestsPerSecond leaves a margin under Discord's 50, since the network can bunch requests together.
const requestsPerSecond = 45

// globalLimit keeps the requests that count against the bot's token within Discord's limit on them all.
type globalLimit struct {
	pace *rate.Limiter

	mu          sync.Mutex
	pausedUntil time.Time
}

func newGlobalLimit() *globalLimit { return &globalLimit{pace: rate.NewLimiter(requestsPerSecond, 1)} }

// await returns once one request may go out, or with ctx's error.
func (g *globalLimit) await(ctx context.Context) error {
	for sleep(ctx, g.pauseLeft()) && sleep(ctx, g.pace.Reserve().Delay()) {
		if g.pauseLeft() <= 0 { // another request may have met the limit meanwhile
			return nil
		}
	}
	return ctx.Err()
}

func (g *globalLimit) pauseLeft() time.Duration {
	g.mu.Lock()
	defer g.mu.Unlock()
	return time.Until(g.pausedUntil)
}

// heed pauses every request if a refusal applies to them all. Cloudflare's 429 always does.
func (g *globalLimit) heed(r *refusal) {
	if r.Status != http.StatusTooManyRequests || !r.Global && !r.foreign {
		return
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if until := time.Now().Add(r.wait()); until.After(g.pausedUntil) {
		g.pausedUntil = until
	}
}

// routeWait returns how long an answer's headers ask us to leave its route alone.
func routeWait(header http.Header) time.Duration {
	if header.Get("X-RateLimit-Remaining") != "0" {
		return 0
	}
	seconds, _ := strconv.ParseFloat(header.Get("X-RateLimit-Reset-After"), 64)
	return time.Duration(seconds * float64(time.Second))
}
