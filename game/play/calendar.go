package play

import (
	"time"
	_ "time/tzdata" // the binary needs no file beside it
)

// grace is how long after midnight yesterday's daily can still be finished.
const grace = time.Hour

// Calendar numbers a place's days, from its first daily. Day Day lasts until the
// first local midnight at or after NotBefore, and each midnight from then on
// adds one. A change of zone can therefore only lengthen the day in hand: it
// never repeats a day, skips one or cuts one short.
type Calendar struct {
	Day       int       `json:"day"`
	NotBefore time.Time `json:"not_before"`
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
	if day, ends := c.at(now, zone); day != c.Day {
		return Calendar{Day: day, NotBefore: ends}
	}
	// Still in a day that an earlier change lengthened: going back and forth must not add up.
	return Calendar{Day: c.Day, NotBefore: later(c.NotBefore, now.Add(time.Microsecond))}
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
