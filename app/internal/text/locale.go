//go:build !js

package text

import (
	"slices"
	"strings"
	"time"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// english stands in for the browser's Intl in native tests and tools.
type english struct{ order *collate.Collator }

func withoutBrowser() Locale { return english{collate.New(language.English, collate.Numeric)} }

func (english) PluralForm(n int64) int {
	if n == 1 {
		return 0
	}
	return 1
}

func (english) Decimal(value float64, places int) string {
	return message.NewPrinter(language.English).Sprintf("%.*f", places, value)
}

func (e english) Percent(share float64, places int) string { return e.Decimal(100*share, places) + "%" }

func (english) List(items []string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
	return strings.Join(items, "")
}

func (english) Date(day time.Time, style DateStyle) string {
	return day.Format(map[DateStyle]string{FullDate: "2 January 2006", DayAndMonth: "2 January", MonthAndYear: "January 2006", Weekday: "Mon"}[style])
}

func (e english) Compare(a, b string) int { return e.order.CompareString(a, b) }

func (e english) Order(names []string) []int {
	places := make([]int, len(names))
	for i := range places {
		places[i] = i
	}
	slices.SortStableFunc(places, func(a, b int) int { return e.Compare(names[a], names[b]) })
	return places
}
