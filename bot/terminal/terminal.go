// Package terminal carries interactions between a keyboard and the bot.
package terminal

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"mastermind/bot"
	"mastermind/bot/internal/text"
	"mastermind/game/play"
)

// place is the one server that the terminal counts as.
const place play.PlaceID = "terminal"

// Options tune a [Session].
type Options struct {
	Player  string
	Locale  play.Language
	Colour  bool
	Prompt  bool           // someone is typing: greet them, and show a prompt
	FileDir string         // where attachments are saved
	Zone    *time.Location // for times; default: the local zone
}

// Session is one sitting at the keyboard.
type Session struct {
	bot     *bot.Bot
	out     io.Writer
	options Options
	text    *text.Printer

	onScreen    []shown // the messages whose buttons can be pressed, oldest first
	form        *bot.Form
	lastRequest int64
}

type shown struct {
	bot.Message
	to play.UserID
}

// New returns a Session that writes to out.
func New(b *bot.Bot, out io.Writer, options Options) *Session {
	options.Zone = cmp.Or(options.Zone, time.Local)
	return &Session{bot: b, out: out, options: options, text: text.For(string(options.Locale))}
}

// Run handles lines until "exit", the end of in, or the end of ctx.
func (s *Session) Run(ctx context.Context, in io.Reader) error {
	if s.options.Prompt {
		s.print(s.text.Say("terminal.welcome", nil))
	}
	reader := bufio.NewReader(transform.NewReader(in, unicode.BOMOverride(transform.Nop)))
	type input struct {
		line string
		err  error
	}
	for {
		if s.options.Prompt {
			fmt.Fprint(s.out, "> ")
		}
		next := make(chan input, 1)
		go func() { // a read can't be interrupted, so Ctrl-C leaves it behind
			line, err := reader.ReadString('\n')
			next <- input{line, err}
		}()
		select {
		case <-ctx.Done():
			return nil
		case typed := <-next:
			if word := strings.TrimPrefix(tidy(typed.line), "/"); strings.EqualFold(word, "exit") {
				return nil
			}
			if s.Handle(ctx, typed.line); errors.Is(typed.err, io.EOF) {
				return nil
			} else if typed.err != nil {
				return typed.err
			}
		}
	}
}

// tidy folds full-width characters and runs of spaces.
func tidy(line string) string { return strings.Join(strings.Fields(norm.NFKC.String(line)), " ") }

// Handle acts on one line: a command, a button's label, a form's text or a guess.
// "/player NAME" hands the keyboard to someone else.
func (s *Session) Handle(ctx context.Context, line string) {
	line = tidy(line)
	form := s.form
	s.form = nil
	button, isButton := s.findButton(line)
	switch verb, name, _ := strings.Cut(line, " "); {
	case line == "":
	case strings.EqualFold(verb, "/player"):
		s.options.Player = cmp.Or(strings.TrimPrefix(name, "@"), s.options.Player)
		s.print(s.text.Say("terminal.player", text.Args{"Name": s.options.Player}))
	case strings.HasPrefix(line, "/"):
		s.command(ctx, line)
	case form != nil:
		s.serve(ctx, bot.Interaction{Kind: bot.FormSubmit, CustomID: form.ID, Text: line})
	case isButton && button.Disabled:
		s.print(s.text.Say("terminal.disabled", text.Args{"Label": button.Label}))
	case isButton:
		s.serve(ctx, bot.Interaction{Kind: bot.Click, CustomID: button.ID})
	case strings.EqualFold(line, "help") || line == "?":
		s.command(ctx, "/mastermind help")
	default:
		s.serve(ctx, bot.Interaction{Command: "guess", Bare: true, Options: map[string]bot.Value{"code": {Text: line}}})
	}
}

func (s *Session) command(ctx context.Context, line string) {
	in, stray := parseCommand(line)
	if stray != "" {
		s.print(s.text.Say("terminal.bad-option", text.Args{"Text": stray, "Command": in.Command}))
		return
	}
	s.serve(ctx, in)
}

// findButton matches a label, with or without its brackets or its price, in the newest message that has it.
func (s *Session) findButton(typed string) (bot.Button, bool) {
	typed = strings.Trim(typed, "[]")
	for _, message := range slices.Backward(s.onScreen) {
		if message.Private && message.to != userID(s.options.Player) {
			continue
		}
		for _, button := range slices.Concat(message.Rows...) {
			label := tidy(button.Label)
			if short, _, _ := strings.Cut(label, " ("); strings.EqualFold(typed, label) || strings.EqualFold(typed, short) {
				return button, true
			}
		}
	}
	return bot.Button{}, false
}

func (s *Session) serve(ctx context.Context, in bot.Interaction) {
	s.lastRequest = max(s.lastRequest+1, time.Now().UnixNano())
	in.Actor = play.Actor{
		Place: place, User: userID(s.options.Player), Name: s.options.Player,
		Request: play.RequestID(strconv.FormatInt(s.lastRequest, 10)),
	}
	in.Locale, in.ServerLocale, in.CanManage = s.options.Locale, s.options.Locale, true
	s.bot.Serve(ctx, in, responder{s})
}

type responder struct{ *Session }

func (responder) Defer(context.Context) error { return nil }

func (r responder) Send(_ context.Context, reply bot.Reply) error {
	if r.form = reply.Form; r.form != nil {
		r.print(fmt.Sprintf("**%s**\n%s · %s", r.form.Title, r.form.Label, r.form.Placeholder))
		return nil
	}
	if err := r.Show(reply.Message); err != nil || reply.FollowUp == nil {
		return err
	}
	return r.Show(*reply.FollowUp)
}

// Show prints a message, saves its file and makes its buttons pressable.
func (s *Session) Show(message bot.Message) error {
	user := userID(s.options.Player)
	if message.Board {
		s.onScreen = slices.DeleteFunc(s.onScreen, func(old shown) bool { return old.to == user && (old.Board || old.Private) })
	}
	if len(message.Rows) > 0 {
		const remembered = 20
		s.onScreen = append(s.onScreen[max(0, len(s.onScreen)-remembered):], shown{message, user})
	}
	return s.render(message)
}
