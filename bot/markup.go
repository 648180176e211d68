package bot

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"mastermind/bot/internal/text"
	"mastermind/game/play"
)

const (
	buttonsPerRow = 5
	// maxUserText is above the 32 characters of a Discord name.
	maxUserText = 40
)

// escape makes a user's text show as it is: no Markdown, link, mention or emoji
// code, and nothing that breaks the line or turns it around.
func escape(userText string) string {
	var escaped strings.Builder
	for i, r := range []rune(userText) {
		switch {
		case i == maxUserText:
			return escaped.String() + "…"
		case unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp):
			r = ' '
		case unicode.Is(unicode.Bidi_Control, r):
			continue
		case strings.ContainsRune("\\*_~`|<>[]()#-@:/", r):
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(r)
	}
	return escaped.String()
}

func nameOf(p *text.Printer, person play.Person) string {
	if person.User == "" {
		return p.Say("player.deleted", nil)
	}
	return cmp.Or(strings.TrimSpace(escape(person.Name)), p.Say("player.unnamed", nil))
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
