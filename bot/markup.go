package bot

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"mastermind/bot/internal/text"
)

// Discord's limits.
const (
	buttonsPerRow = 5
	maxContent    = 2000 // characters in a message
)

func bold(s string) string      { return "**" + s + "**" }
func monospace(s string) string { return "`" + s + "`" }
func heading(s string) string   { return "### " + s }

// small makes each line of s small print.
func small(s string) string {
	if s == "" {
		return ""
	}
	return "-# " + strings.ReplaceAll(s, "\n", "\n-# ")
}

// timestamp is shown as "in 5 hours", and keeps itself up to date.
func timestamp(t time.Time) string { return fmt.Sprintf("<t:%d:R>", t.Unix()) }

// numberLabel keeps rows aligned, and keeps Markdown from renumbering them as a list.
func numberLabel(number int) string {
	if number < 10 {
		return monospace("0" + strconv.Itoa(number))
	}
	return monospace(strconv.Itoa(number))
}

// These join the parts that are not empty.
func lines(parts ...string) string      { return joinFilled("\n", parts) }
func paragraphs(parts ...string) string { return joinFilled("\n\n", parts) }
func spaced(parts ...string) string     { return joinFilled(" ", parts) }
func dotted(parts ...string) string     { return joinFilled(" · ", parts) }

func joinFilled(separator string, parts []string) string {
	filled := make([]string, 0, 8)
	for _, part := range parts {
		if part != "" {
			filled = append(filled, part)
		}
	}
	return strings.Join(filled, separator)
}

// fits reports whether content can be one message. It leaves room for a few commands to become mentions.
func fits(content string) bool { return utf8.RuneCountInString(content) <= maxContent-100 }

// mentionCommands turns each `/command` in content into a mention that can be
// clicked. A user's text is never taken for one, because its slashes are escaped.
func (r *request) mentionCommands(content string) string {
	if !strings.Contains(content, "`/") {
		return content
	}
	for _, command := range r.table {
		topLevel, _, _ := strings.Cut(command.Name, " ")
		if id := r.CommandIDs[topLevel]; id != "" {
			content = strings.ReplaceAll(content, monospace("/"+command.Name), "</"+command.Name+":"+id+">")
		}
	}
	return content
}

// rows lays each group of buttons out on the fewest rows, evenly filled.
func rows(groups ...[]Button) (all [][]Button) {
	for _, group := range groups {
		all = append(all, rowsOf(buttonsPerRow, group)...)
	}
	return all
}

// rowsOf is [rows] for buttons so wide that a phone has room for only so many in a row.
func rowsOf(most int, buttons []Button) [][]Button {
	n := len(buttons)
	if n == 0 {
		return nil
	}
	return slices.Collect(slices.Chunk(buttons, divideUp(n, divideUp(n, most))))
}

func divideUp(n, by int) int { return (n + by - 1) / by }

// pageOf returns one page of items, or nothing if they end before it.
func pageOf[T any](items []T, page, perPage int) []T {
	return items[min(len(items), page*perPage):min(len(items), (page+1)*perPage)]
}

// paginate fills pages with sections, in order. A page has at most so many
// sections and characters, except that it always takes one section.
func paginate(sections []string, most, room int) (pages [][]string) {
	used := 0
	for _, section := range sections {
		size := utf8.RuneCountInString(section) + len("\n\n")
		if len(pages) == 0 || len(pages[len(pages)-1]) == most || used+size > room {
			pages, used = append(pages, nil), 0
		}
		pages[len(pages)-1], used = append(pages[len(pages)-1], section), used+size
	}
	return pages
}

// pageButtons turn the pages of whatever id shows. One page needs none.
func pageButtons(p *text.Printer, id customID, pages int) []Button {
	if pages < 2 {
		return nil
	}
	page := id.page
	id.page = max(0, page-1)
	previous := id.button(p.Say("button.previous", nil), Plain)
	id.page = page + 1
	next := id.button(p.Say("button.next", nil), Plain)
	previous.Disabled, next.Disabled = page == 0, page == pages-1
	return []Button{previous, next}
}

func pageNumber(p *text.Printer, page, pages int) string {
	if pages < 2 {
		return ""
	}
	return p.Say("page", text.Args{"Page": strconv.Itoa(page + 1), "Pages": strconv.Itoa(pages)})
}

// tab is one of a set of buttons that switch what a message shows. The one that is showing stands out.
func (id customID) tab(label string, showing bool) Button {
	if showing {
		return id.button(label, Primary)
	}
	return id.button(label, Plain)
}

// own starts the ID of a button that only the actor may press.
func (r *request) own(action action) customID { return customID{action: action, owner: r.Actor.User} }

func replacing(reply Reply) Reply {
	reply.Replace = true
	return reply
}
