// Package text holds every sentence that a player sees, in each language.
package text

import (
	"embed"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// The locales that have a translation file, by Discord's names.
const (
	English = "en-US"
	Chinese = "zh-CN"
)

//go:embed *.yaml
var files embed.FS

var english, chinese = load(English), load(Chinese)

// Args fill a message's placeholders. Users' text must be escaped first.
type Args map[string]string

// Printer words messages in one language.
type Printer struct {
	localizer *i18n.Localizer
	numbers   *message.Printer
}

func load(locale string) *Printer {
	tag := language.MustParse(locale)
	bundle := i18n.NewBundle(tag)
	bundle.RegisterUnmarshalFunc("yaml", yaml.Unmarshal)
	if _, err := bundle.LoadMessageFileFS(files, locale+".yaml"); err != nil {
		panic(err) // the file is part of the binary
	}
	// A bundle of one language needs no preference, and matching one would cost more than the rest of a message.
	return &Printer{localizer: i18n.NewLocalizer(bundle), numbers: message.NewPrinter(tag)}
}

// For returns the printer for a locale: Chinese for any kind of Chinese, and otherwise English.
func For(locale string) *Printer {
	if strings.HasPrefix(strings.ToLower(locale), "zh") {
		return chinese
	}
	return english
}

// Say words a message. An unknown ID or a missing argument is a bug, and panics.
func (p *Printer) Say(id string, args Args) string {
	return p.localizer.MustLocalize(&i18n.LocalizeConfig{MessageID: id, TemplateData: args, TemplateParser: placeholderParser{}})
}

// Count words a message in the plural form for n, which fills {{.N}}.
func (p *Printer) Count(id string, n int, args Args) string {
	if args == nil {
		args = Args{}
	}
	args["N"] = p.Number(n)
	return p.localizer.MustLocalize(&i18n.LocalizeConfig{MessageID: id, TemplateData: args, TemplateParser: placeholderParser{}, PluralCount: n})
}

// Number writes n with its thousands marked.
func (p *Printer) Number(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return p.numbers.Sprint(n)
}
