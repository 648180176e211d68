package play

import (
	"time"
	_ "time/tzdata" // the binary needs no file beside it
)

const (
	// grace is how long after midnight yesterday's daily can still be finished.
	grace = time.Hour
	// correctionTime is how soon a change of zone must follow another to replace
	// it. Otherwise an admin who tried a few zones would lengthen today with each.
	correctionTime = 15 * time.Minute
)

// Calendar numbers a place's days, from its first daily. The day with the number Day
// lasts until the first local midnight at or after NotBefore, and each midnight from
// then on adds one. A change of zone can therefore only lengthen the day in hand: it
// never repeats a day, skips one or cuts one short.
type Calendar struct {
	Day       int       `json:"day"`
	NotBefore time.Time `json:"not_before"`
	Moved     time.Time `json:"moved,omitzero"` // when a change of zone set NotBefore
}

// at returns the number of the day that holds now, and when that day ends.
func (c Calendar) at(now time.Time, zone *time.Location) (day int, ends time.Time) {
	first := nextMidnight(c.NotBefore.Add(-time.Nanosecond), zone)
	if now.Before(first) {
		return c.Day, first
	}
	return c.Day + 1 + dateNumber(now, zone) - dateNumber(first, zone), nextMidnight(now, zone)
}

// leaving returns the calendar to keep when the place leaves a zone.
func (c Calendar) leaving(zone *time.Location, now time.Time) Calendar {
	if now.Sub(c.Moved) < correctionTime && now.Before(c.NotBefore) {
		return c
	}
	day, ends := c.at(now, zone)
	return Calendar{Day: day, NotBefore: ends, Moved: now}
}

// setAhead reports whether the calendar was set by a clock that was ahead of now.
func (c Calendar) setAhead(now time.Time) bool {
	const longestDay = 25 * time.Hour
	set := c.Moved
	if set.IsZero() {
		set = c.NotBefore.Add(-longestDay)
	}
	return set.Sub(now) > time.Hour
}

// rewound counts the days back to now, but not below the first.
func (c Calendar) rewound(now time.Time, zone *time.Location) Calendar {
	ends := nextMidnight(now, zone)
	return Calendar{Day: max(1, c.Day+dateNumber(ends, zone)-dateNumber(c.NotBefore, zone)), NotBefore: ends}
}

func dateNumber(t time.Time, zone *time.Location) int {
	year, month, day := t.In(zone).Date()
	return int(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / (24 * 60 * 60))
}

// nextMidnight returns the first instant of the next local date, also where
// daylight saving skips 00:00.
func nextMidnight(t time.Time, zone *time.Location) time.Time {
	year, month, day := t.In(zone).Date()
	midnight := time.Date(year, month, day+1, 0, 0, 0, 0, zone)
	if dateNumber(midnight, zone) == dateNumber(t, zone) {
		_, midnight = midnight.ZoneBounds()
	}
	return midnight.UTC()
}

// today is the number of the place's day, or 0 before its first daily.
func (t *scope) today() int {
	if t.place.Calendar.Day == 0 {
		return 0
	}
	day, _ := t.place.Calendar.at(t.now, t.place.Settings.location())
	return day
}
