// Package play holds the use cases of the bot, which run as transactions on a
// [Store]. A write does a bounded amount of work, however large its server is.
// A result holds a secret only once the player may see it.
package play

import (
	"math/rand/v2"
	"runtime"
	"time"

	"mastermind/game"
)

// Options tune a [Service]. The zero value suits a real bot.
type Options struct {
	Now           func() time.Time           // default: time.Now
	Secret        func(game.Rules) game.Code // default: [game.Rules.RandomSecret]
	Random        func() *rand.Rand          // a new source for one riddle or evil answer; default: randomly seeded
	SolverWorkers int                        // default: all processors but one
}

// Service carries out the use cases. It is safe for concurrent use, and several
// may share a store.
type Service struct {
	store   Store
	clock   func() time.Time
	secret  func(game.Rules) game.Code
	random  func() *rand.Rand
	solvers *workers
	looks   looks
}

// New returns a Service on store.
func New(store Store, options Options) *Service {
	if options.Now == nil {
		options.Now = time.Now
	}
	if options.Secret == nil {
		options.Secret = game.Rules.RandomSecret
	}
	if options.Random == nil {
		options.Random = func() *rand.Rand { return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())) }
	}
	if options.SolverWorkers <= 0 {
		options.SolverWorkers = max(1, runtime.GOMAXPROCS(0)-1)
	}
	return &Service{store: store, clock: options.Now, secret: options.Secret, random: options.Random, solvers: newWorkers(options.SolverWorkers)}
}

// Actor is who asks, and where.
type Actor struct {
	Place   PlaceID
	DM      bool
	User    UserID
	Name    string
	Request RequestID // optional; a second change with the same ID fails with [ErrReplayed]
	Form    RequestID // optional; a second change from the same form fails with [ErrFormUsed]

	// These are optional too. Without them, the bot posts nothing in the actor's channel.
	Channel  ChannelID
	CanPost  bool // the bot may post in Channel, and edit there later
	Language Language
}

// now has the precision that every store keeps.
func (s *Service) now() time.Time { return s.clock().UTC().Truncate(time.Microsecond) }

// secrets draws a secret at most once for the same rules, so that a transaction that
// runs again gets the same one.
func (s *Service) secrets() func(game.Rules) game.Code {
	var drawnFor game.Rules
	var secret game.Code
	return func(rules game.Rules) game.Code {
		if rules != drawnFor {
			drawnFor, secret = rules, s.secret(rules)
		}
		return secret
	}
}
