package bot

import (
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/bidi"

	"mastermind/bot/internal/text"
	"mastermind/game/play"
)

const (
	buttonsPerRow = 5
	// maxUserText is above the 32 characters of a Discord name.
	maxUserText = 40
	// Text between these two marks runs in its own direction, and leaves the order of the line around it alone.
	startIsolate, endIsolate = "\u2068", "\u2069"
)

// escape makes a user's text show as it is: no Markdown, link, mention or emoji
// code, and nothing that breaks the line or turns it around.
func escape(userText string) string {
	runes := []rune(userText)
	if len(runes) > maxUserText {
		runes = append(runes[:maxUserText], '…')
	}
	var escaped strings.Builder
	for _, r := range runes {
		switch {
		case unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp):
			r = ' '
		case unicode.Is(unicode.Bidi_Control, r):
			continue
		case strings.ContainsRune("\\*_~`|<>[]()#-@:/", r):
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(r)
	}
	if strings.ContainsFunc(escaped.String(), isRightToLeft) {
		return startIsolate + escaped.String() + endIsolate
	}
	return escaped.String()
}

func isRightToLeft(r rune) bool {
	properties, _ := bidi.LookupRune(r)
	class := properties.Class()
	return class == bidi.R || class == bidi.AL || class == bidi.AN
}

// isBlank reports whether r draws nothing by itself.
func isBlank(r rune) bool {
	const brailleBlank, nullNotehead = '\u2800', '\U0001D159'
	return r == brailleBlank || r == nullNotehead || unicode.In(r, unicode.Z, unicode.Cc, unicode.Cf, unicode.M, unicode.Other_Default_Ignorable_Code_Point)
}

func nameOf(p *text.Printer, person play.Person) string {
	if person.User == "" {
		return p.Say("player.deleted", nil)
	}
	if strings.TrimFunc(person.Name, isBlank) == "" {
		return p.Say("player.unnamed", nil)
	}
	return strings.TrimSpace(escape(person.Name))
}

func bold(s string) string { return "**" + s + "**" }

// timestamp shows in each reader's own zone.
func timestamp(t time.Time) string { return fmt.Sprintf("<t:%d:f> (<t:%[1]d:R>)", t.Unix()) }

func lines(parts ...string) string      { return joinFilled("\n", parts) }
func paragraphs(parts ...string) string { return joinFilled("\n\n", parts) }

func joinFilled(separator string, parts []string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), separator)
}

// rows lays each group of buttons out on the fewest rows, evenly filled.
func rows(groups ...[]Button) (all [][]Button) {
	for _, group := range groups {
		if n := len(group); n > 0 {
			rowCount := (n + buttonsPerRow - 1) / buttonsPerRow
			all = slices.AppendSeq(all, slices.Chunk(group, (n+rowCount-1)/rowCount))
		}
	}
	return all
}

// pageButtons turn the pages of whatever id shows. One page needs none.
func pageButtons(p *text.Printer, id customID, pages int) []Button {
	if pages < 2 {
		return nil
	}
	page := id.query.Page
	id.query.Page = max(0, page-1)
	previous := id.button(p.Say("button.previous", nil), Plain)
	id.query.Page = page + 1
	next := id.button(p.Say("button.next", nil), Plain)
	previous.Disabled, next.Disabled = page == 0, page == pages-1
	return []Button{previous, next}
}

// own starts the ID of a button that only the actor may press.
func (r *request) own(action action) customID { return customID{action: action, owner: r.Actor.User} }

func replacing(reply Reply) Reply {
	reply.Replace = true
	return reply
}
