package catalog

import (
	"strings"
	"time"
)

// dailyPars rise through the week, from Monday to Sunday.
var dailyPars = [...]span{{8, 12}, {12, 16}, {15, 20}, {18, 24}, {22, 28}, {26, 34}, {30, 40}}

// Daily is the board of a date, the same for everyone and in every release.
func Daily(year, month, day int) Entry {
	date := time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	entry := Entry{ID: DailyID(date), Name: DailyName(date)}
	entry.Tip = "Everyone gets the same board each day. They get harder from Monday to Sunday."
	sinceMonday := (date.Weekday() + 6) % 7
	entry.Board, entry.Par = recipe{spots: span{8, 13}, par: dailyPars[sinceMonday]}.board(stream(date.Unix()))
	return entry
}

// SmallDaily is a date's board for beginners, as lasting as Daily. It is no
// harder than the course's second chapter.
func SmallDaily(day time.Time) Entry {
	const apartFromDaily = 0x7c << 56
	date := time.Date(day.Year(), day.Month(), day.Day(), 0, 0, 0, 0, time.UTC)
	entry := Entry{ID: smallDailyID(date), Name: smallDailyName(date)}
	entry.Board, entry.Par = recipe{spots: span{7, 7}, par: span{5, 8}}.board(stream(date.Unix()) ^ apartFromDaily)
	return entry
}

// Today is the board, small or not, of the day that the time has in its own zone.
func Today(now time.Time, small bool) Entry {
	if small {
		return SmallDaily(now)
	}
	return Daily(now.Year(), int(now.Month()), now.Day())
}

func smallDailyName(date time.Time) string { return "Small " + DailyName(date) }

func smallDailyID(date time.Time) string { return "daily-small-" + date.Format(time.DateOnly) }

// DailyName is the Name of a date's board.
func DailyName(date time.Time) string { return date.Format("Daily Board, 2 January") }

// DailyID names the board of the day that the time has in its own zone.
func DailyID(date time.Time) string { return "daily-" + date.Format(time.DateOnly) }

// DailyDate is the day of a daily board's ID, of either size. It gives midnight, in UTC.
func DailyDate(id string) (time.Time, bool) {
	day, isDaily := strings.CutPrefix(id, "daily-")
	date, err := time.Parse(time.DateOnly, strings.TrimPrefix(day, "small-"))
	return date, isDaily && err == nil
}

// DailyLabel is the ID and the Name of a date's board, without the work of making it.
func DailyLabel(date time.Time, small bool) (id, name string) {
	if small {
		return smallDailyID(date), smallDailyName(date)
	}
	return DailyID(date), DailyName(date)
}
