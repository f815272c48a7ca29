package course

import (
	"slices"
	"time"

	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/store"
)

// A Calendar shows how the daily boards went. It stores nothing: a day's stars
// are those of its boards' records, whenever those were earned.
type Calendar struct {
	// Today and Month, its first day, are at midnight in UTC.
	Today, Month time.Time
	stars        map[dailyBoard]int
}

type dailyBoard struct {
	date  string
	small bool
}

func boardOf(day time.Time, small bool) dailyBoard {
	return dailyBoard{day.Format(time.DateOnly), small}
}

// NewCalendar opens on the month that the time has in its own zone.
func NewCalendar(now time.Time) *Calendar {
	c := &Calendar{}
	c.SetClock(now)
	return c
}

// SetClock reports whether the time is on another day than Today. If so, the
// calendar goes to that day and its month.
func (c *Calendar) SetClock(now time.Time) (changed bool) {
	today := time.Date(now.Year(), now.Month(), now.Day(), 0, 0, 0, 0, time.UTC)
	if today.Equal(c.Today) {
		return false
	}
	c.Today = today
	c.Month = today.AddDate(0, 0, 1-today.Day())
	return true
}

// CanTurn reports whether the month so many on has begun.
func (c *Calendar) CanTurn(months int) bool { return !c.Month.AddDate(0, months, 0).After(c.Today) }

// Turn shows another month, unless it is still to come.
func (c *Calendar) Turn(months int) {
	if c.CanTurn(months) {
		c.Month = c.Month.AddDate(0, months, 0)
	}
}

// Weeks lists the month's weeks, each by its Monday.
func (c *Calendar) Weeks() (mondays []time.Time) {
	monday := c.Month.AddDate(0, 0, -(int(c.Month.Weekday())+6)%7)
	for ; monday.Before(c.Month.AddDate(0, 1, 0)); monday = monday.AddDate(0, 0, 7) {
		mondays = append(mondays, monday)
	}
	return mondays
}

// Stars is what one of a day's two boards has earned.
func (c *Calendar) Stars(day time.Time, small bool) int { return c.stars[boardOf(day, small)] }

// Best is the most that either of a day's boards has earned.
func (c *Calendar) Best(day time.Time) int { return max(c.Stars(day, true), c.Stars(day, false)) }

// Streak counts the days in a row on which either board has a star. Today does
// not break it until it is over.
func (c *Calendar) Streak() int {
	days := min(1, c.Best(c.Today))
	for day := c.Today.AddDate(0, 0, -1); c.Best(day) > 0; day = day.AddDate(0, 0, -1) {
		days++
	}
	return days
}

// A Query asks which days' boards have records. Making the boards is slow, so
// it travels to the worker.
type Query struct {
	Today time.Time
	// Month is zero if only the streak is wanted.
	Month time.Time
	// Records are the IDs, in order, of the records that may be a daily board's.
	// With none, the query need not be asked.
	Records []string
}

// A Day is a daily board that has a record.
type Day struct {
	Date   time.Time
	Small  bool
	Record string
	Par    int64
}

// StreakQuery asks about today and the days in a row before it.
func (c *Calendar) StreakQuery(s *store.Store) Query {
	records := saves.Records.IDs(s)
	if len(records) > 0 {
		for _, entry := range slices.Concat(boards(), catalog.Presets()) {
			known := saves.RecordID(entry.Board, entry.Rule)
			records = slices.DeleteFunc(records, func(id string) bool { return id == known })
		}
	}
	return Query{Today: c.Today, Records: records}
}

// MonthQuery asks about the month in view as well.
func (c *Calendar) MonthQuery(s *store.Store) Query {
	query := c.StreakQuery(s)
	query.Month = c.Month
	return query
}

// played lists those of a date's boards that have a record.
func (q Query) played(date time.Time) (days []Day) {
	for _, small := range []bool{true, false} {
		entry := catalog.Today(date, small)
		record := saves.RecordID(entry.Board, entry.Rule)
		if _, found := slices.BinarySearch(q.Records, record); found {
			days = append(days, Day{date, small, record, entry.Par})
		}
	}
	return days
}

// Days answers the query.
func (q Query) Days() (days []Day) {
	date := q.Today
	for ; ; date = date.AddDate(0, 0, -1) {
		played := q.played(date)
		if len(played) == 0 && date.Before(q.Today) {
			break
		}
		days = append(days, played...)
	}
	if q.Month.IsZero() {
		return days
	}
	// The days from the streak's start onwards are known by now.
	for other := q.Month; other.Month() == q.Month.Month() && other.Before(date); other = other.AddDate(0, 0, 1) {
		days = append(days, q.played(other)...)
	}
	return days
}

// Learn takes a query's answer in place of the last.
func (c *Calendar) Learn(s *store.Store, days []Day) {
	c.stars = map[dailyBoard]int{}
	for _, day := range days {
		record, _ := saves.Records.Load(s, day.Record)
		c.stars[boardOf(day.Date, day.Small)] = record.Stars(day.Par)
	}
}
