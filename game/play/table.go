package play

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// Table names one set of standings in a place.
type Table struct {
	Category Category `json:"category"`
	// Span is "all", a month such as "2026-12", a week such as "2026-W52", or "day-7"
	// for the streaks alive that day. After a reset it ends in the season: "all~1".
	Span string `json:"span"`
}

const streakPrefix, seasonMark = "day-", "~"

// periods lists every period, the longest first.
var periods = []Period{AllTime, Month, Week}

func spanAt(period Period, at time.Time) string {
	switch period {
	case Month:
		return at.UTC().Format("2006-01")
	case Week:
		year, week := at.UTC().ISOWeek()
		return fmt.Sprintf("%d-W%02d", year, week)
	default:
		return string(AllTime)
	}
}

// table returns the table of the current season. So a reset only has to count
// the season up, and the old tables can be deleted at leisure.
func (p Place) table(category Category, span string) Table {
	if season := p.Seasons[category]; season > 0 {
		span += seasonMark + strconv.Itoa(season)
	}
	return Table{Category: category, Span: span}
}

// streakTable has a standing for each streak that is alive on a day. A table a
// day lets a streak lapse without anyone writing to it.
func (p Place) streakTable(day int) Table {
	return p.table(DailyCategory, streakPrefix+strconv.Itoa(day))
}

// liveTables returns the tables that can be shown now, with a day's margin either way.
func (t *scope) liveTables() map[Table]bool {
	live := map[Table]bool{}
	today := t.today()
	for offset := -1; offset <= 1; offset++ {
		live[t.place.streakTable(today+offset)], live[t.place.streakTable(today+offset+1)] = true, true
		for _, category := range Categories() {
			for _, period := range periods {
				live[t.place.table(category, spanAt(period, t.now.AddDate(0, 0, offset)))] = true
			}
		}
	}
	return live
}

// isPast reports whether a table will never be shown again. A table of the
// future, or of a newer release, is not past.
func (t *scope) isPast(table Table) bool {
	span, _, _ := strings.Cut(table.Span, seasonMark)
	yesterday := t.now.AddDate(0, 0, -1)
	switch {
	case !table.Category.Valid():
		return false
	case table != t.place.table(table.Category, span):
		return true
	case strings.HasPrefix(span, streakPrefix):
		day, err := strconv.Atoi(span[len(streakPrefix):])
		return err == nil && day < t.today()-1
	case strings.Contains(span, "-W"):
		return span < spanAt(Week, yesterday)
	default:
		return span < spanAt(Month, yesterday) // letters sort after digits, so "all" stays
	}
}
