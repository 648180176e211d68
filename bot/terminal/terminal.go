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

// None of these can be a code.
var (
	exitWords = []string{"exit", "quit", "退出"}
	helpWords = []string{"help", "?", "帮助"}
)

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

	onScreen    []*shown // the messages whose buttons can be pressed, oldest first
	form        *bot.Form
	lastRequest int64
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
	s.recall(ctx)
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
			if slices.Contains(exitWords, strings.ToLower(strings.TrimPrefix(tidy(typed.line), "/"))) {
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
	if line = tidy(line); line == "" {
		return
	}
	form := s.form
	s.form = nil
	button, under, isButton := s.findButton(line)
	switch verb, name, _ := strings.Cut(line, " "); {
	case strings.EqualFold(verb, "/player"):
		s.options.Player = cmp.Or(strings.TrimPrefix(name, "@"), s.options.Player)
		s.print(s.text.Say("terminal.player", text.Args{"Name": s.options.Player}))
	case strings.HasPrefix(line, "/"):
		s.command(ctx, line)
	case form != nil:
		s.serve(ctx, bot.Interaction{Kind: bot.FormSubmit, CustomID: form.ID, Text: line}, nil)
	case isButton && button.Disabled:
		s.print(s.text.Say("terminal.disabled", text.Args{"Label": button.Label}))
	case isButton:
		s.serve(ctx, bot.Interaction{Kind: bot.Click, CustomID: button.ID}, under)
	case slices.Contains(helpWords, strings.ToLower(line)):
		s.command(ctx, "/mastermind help")
	case s.textID() != "":
		s.serve(ctx, bot.Interaction{Kind: bot.FormSubmit, CustomID: s.textID(), Text: line}, nil)
	default:
		s.serve(ctx, bot.Interaction{Command: "guess", Bare: true, Options: map[string]bot.Value{"code": {Text: line}}}, nil)
	}
}

func (s *Session) command(ctx context.Context, line string) {
	in, stray := parseCommand(line)
	if stray != "" {
		s.print(s.text.Say("terminal.bad-option", text.Args{"Text": stray, "Command": in.Command}))
		return
	}
	s.serve(ctx, in, nil)
}

func (s *Session) serve(ctx context.Context, in bot.Interaction, clicked *shown) {
	s.bot.Serve(ctx, s.from(in), responder{Session: s, clicked: clicked})
}

// from fills in who is at the keyboard.
func (s *Session) from(in bot.Interaction) bot.Interaction {
	s.lastRequest = max(s.lastRequest+1, time.Now().UnixNano())
	in.Actor = play.Actor{
		Place: place, User: userID(s.options.Player), Name: s.options.Player,
		Request: play.RequestID(strconv.FormatInt(s.lastRequest, 10)),
	}
	in.Locale, in.ServerLocale, in.CanManage = s.options.Locale, s.options.Locale, true
	return in
}
