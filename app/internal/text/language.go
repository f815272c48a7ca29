package text

import (
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// A Language is a catalogue with its locale's habits.
type Language struct {
	// Tag is such as "en" or "ar".
	Tag         string
	RightToLeft bool
	Messages    Catalogue
	Locale
}

// A Catalogue gives the translated forms of a message, context and all, or none.
type Catalogue interface{ Forms(message string) []string }

// A Table is a Catalogue in memory.
type Table map[string][]string

// Forms looks a message up.
func (t Table) Forms(message string) []string { return t[message] }

// A Locale is what the browser's Intl knows about a language.
type Locale interface {
	// PluralForm is the place of a count's form among a message's forms.
	PluralForm(n int64) int
	Decimal(value float64, places int) string
	Percent(share float64, places int) string
	List(items []string) string
	Date(day time.Time, style DateStyle) string
	Compare(a, b string) int
	Order(names []string) []int
}

var current = English()

// English is the language in use until another is set.
func English() Language { return Language{Tag: "en", Messages: Table{}, Locale: withoutBrowser()} }

// Use sets the language of everything translated from now on.
func Use(language Language) { current = language }

// Tag names the language in use.
func Tag() string { return current.Tag }

// List writes "Ana, Ben and Cy".
func List(items ...string) string { return current.List(items) }

// Compare orders names as the language's dictionaries do, with "Ben 2" before "Ben 10".
func Compare(a, b string) int { return current.Compare(a, b) }

// Order gives the places of the names as Compare sorts them. For a long list it is far quicker, as it asks the browser once.
func Order(names []string) []int { return current.Order(names) }

// A DateStyle says which parts of a date to write.
type DateStyle string

// The date styles, with how English writes them.
const (
	FullDate     DateStyle = "full"    // 25 December 2026
	DayAndMonth  DateStyle = "day"     // 25 December
	MonthAndYear DateStyle = "month"   // December 2026
	Weekday      DateStyle = "weekday" // Fri
)

// Date writes the day that the time has in its own zone.
func Date(day time.Time, style DateStyle) string { return current.Date(day, style) }

// Unicode's isolates keep a name or a sum in order inside right-to-left text.
const (
	leftToRight = "\u2066"
	firstStrong = "\u2068"
	endIsolate  = "\u2069"
)

func isolate(direction, s string) string {
	if !current.RightToLeft {
		return s
	}
	return direction + s + endIsolate
}

// Plain takes out the marks of direction, which cannot be seen.
func Plain(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		return r
	}, s)
}

// Width counts the characters that take room.
func Width(s string) int { return utf8.RuneCountInString(Plain(s)) }

// Maths keeps a sum such as "2 − 4 = −2" left to right in every language.
func Maths(sum string) string { return isolate(leftToRight, sum) }
