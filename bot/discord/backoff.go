package discord

import (
	"context"
	"math/rand/v2"
	"time"
)

// maxBackoff keeps the bot back within 15 seconds of Discord's return.
const maxBackoff = 8 * time.Second

// backoff gives waits that double from half a second, with jitter.
type backoff struct {
	last time.Duration
}

func (b *backoff) next() time.Duration {
	b.last = min(max(2*b.last, time.Second/2), maxBackoff)
	return (b.last - rand.N(b.last/4)).Round(time.Millisecond)
}

// sleep reports whether the whole time passed before ctx ended.
func sleep(ctx context.Context, duration time.Duration) bool {
	select {
	case <-time.After(duration):
		return true
	case <-ctx.Done():
		return false
	}
}
