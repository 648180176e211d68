// Package bot turns one interaction into one reply. It holds the command table,
// the dispatcher, and each feature's handlers and views. Carriers, such as
// packages discord and terminal, bring the interactions and deliver the replies.
package bot

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"runtime/debug"
	"slices"
	"time"

	"mastermind/bot/internal/text"
	"mastermind/game/play"
)

const (
	// defaultDeferAfter leaves half of Discord's three seconds for the network.
	defaultDeferAfter = 1500 * time.Millisecond
	// handlerTimeout lets a hint wait behind a full queue of others.
	handlerTimeout = 3 * time.Minute
	// DefaultMaxInFlight is the default of [Options.MaxInFlight].
	DefaultMaxInFlight = 512
)

// Outcome says how an interaction ended.
type Outcome string

// The outcomes.
const (
	Answered    Outcome = "ok"
	Refused     Outcome = "refused" // the player asked for something that can't be done
	Busy        Outcome = "busy"
	Duplicate   Outcome = "duplicate"
	Failed      Outcome = "error"
	Undelivered Outcome = "undelivered"
)

// Options tune a [Bot]. The zero value works.
type Options struct {
	PrivacyURL  string // the operator's own policy, shown in help
	MaxInFlight int    // handlers at once; further players are told that the bot is busy
	Log         *slog.Logger
	// DeferAfter is how long a handler may work before the carrier is told to ask for more time. Default: 1.5 s.
	DeferAfter time.Duration
	// Observe is told of each interaction. route is a command's or a button's name, never an ID.
	Observe func(route string, outcome Outcome, took time.Duration)
}

// Bot answers interactions. It is safe for concurrent use.
type Bot struct {
	service  *play.Service
	options  Options
	table    []Command
	inFlight chan struct{}
}

// New returns a Bot that plays through service.
func New(service *play.Service, options Options) *Bot {
	options.Log = cmp.Or(options.Log, slog.Default())
	options.DeferAfter = cmp.Or(options.DeferAfter, defaultDeferAfter)
	if options.Observe == nil {
		options.Observe = func(string, Outcome, time.Duration) {}
	}
	return &Bot{
		service: service, options: options, table: Commands(),
		inFlight: make(chan struct{}, cmp.Or(options.MaxInFlight, DefaultMaxInFlight)),
	}
}

// request is an interaction on its way through a handler.
type request struct {
	*Bot
	Interaction
	id   customID // of a click or a form
	text *text.Printer
}

type handler func(*request, context.Context) (Reply, error)

// Serve answers one interaction through out, whatever goes wrong. Ending ctx
// stops the work, but the player still gets an answer.
func (b *Bot) Serve(ctx context.Context, in Interaction, out Responder) {
	start := time.Now()
	in.Actor.Channel, in.Actor.CanPost, in.Actor.Language = in.Channel, in.CanPost, in.Locale
	r := &request{Bot: b, Interaction: in, text: text.For(string(in.Locale))}
	route, handle := r.route()
	delivery := context.WithoutCancel(ctx)

	deferral := make(chan error, 1)
	timer := time.AfterFunc(b.options.DeferAfter, func() { deferral <- out.Defer(delivery) })
	reply, outcome := r.answer(ctx, route, handle)
	if !timer.Stop() && <-deferral == nil {
		reply = r.afterDefer(reply)
	}
	if reply.Content = r.mentionCommands(reply.Content); reply.FollowUp != nil {
		reply.FollowUp.Content = r.mentionCommands(reply.FollowUp.Content)
	}

	if err := out.Send(delivery, reply); err != nil {
		outcome = Undelivered
		b.options.Log.Warn("reply not delivered", "route", route, "error", err)
	}
	b.options.Observe(route, outcome, time.Since(start))
}

// answer runs the handler and words its error. A panic in either becomes an apology.
func (r *request) answer(ctx context.Context, route string, handle handler) (reply Reply, outcome Outcome) {
	var err error
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
			reply, outcome = r.notice(r.text.Say("error.failed", nil)), Failed
		}
		if outcome == Failed {
			r.options.Log.Error("interaction failed", "route", route, "error", err)
		}
	}()
	if reply, err = r.run(ctx, handle); err != nil {
		return r.explain(err)
	}
	return reply, Answered
}

// run calls the handler, unless too many others are running.
func (r *request) run(ctx context.Context, handle handler) (Reply, error) {
	select {
	case r.inFlight <- struct{}{}:
		defer func() { <-r.inFlight }()
	default:
		return Reply{}, play.ErrBusy
	}
	ctx, cancel := context.WithTimeout(ctx, handlerTimeout)
	defer cancel()
	return handle(r, ctx)
}

// afterDefer fits a reply to what a defer still allows.
func (r *request) afterDefer(reply Reply) Reply {
	switch {
	case reply.Form != nil: // a form must be the first reply
		return r.notice(r.text.Say("error.too-slow", nil))
	case !reply.Private && !reply.Replace:
		// The placeholder is private for good, so a public message has to follow it.
		posted := r.notice(r.text.Say("posted", nil))
		posted.FollowUp = &reply.Message
		return posted
	default:
		return reply
	}
}

// route finds the handler, and a name for it from a fixed set.
func (r *request) route() (name string, handle handler) {
	if r.Kind == Click || r.Kind == FormSubmit {
		var err error
		r.id, err = parseCustomID(r.CustomID)
		if handle = actionHandlers[r.id.action]; err != nil || handle == nil {
			return "unknown", refuse(errUnknownButton)
		}
		if r.id.owner != "" && r.id.owner != r.Actor.User && !r.id.action.forAnyone() {
			handle = refuse(errNotYours)
		}
		return "button " + string(r.id.action), handle
	}

	i := slices.IndexFunc(r.table, func(command Command) bool { return command.Name == r.Command })
	if i < 0 {
		return "unknown", refuse(errUnknownCommand)
	}
	command := r.table[i]
	if r.Kind == Autocomplete {
		return "autocomplete", (*request).suggestZones
	}
	if err := command.check(r.Options); err != nil {
		return command.Name, refuse(err)
	}
	if command.Admin {
		return command.Name, adminsOnly(command.handle)
	}
	return command.Name, command.handle
}

func refuse(err error) handler {
	return func(*request, context.Context) (Reply, error) { return Reply{}, err }
}

func (r *request) option(name string) string { return r.Options[name].Text }

// notice is a private reply of a sentence or two.
func (r *request) notice(content string, buttons ...Button) Reply {
	return Reply{Message: Message{Private: true, Content: content, Rows: rows(buttons)}}
}

// publicText is the printer for a post that everyone sees.
func (r *request) publicText(language play.Language) *text.Printer {
	return text.For(string(cmp.Or(language, r.Locale)))
}
