package handin

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode"

	"dicedollars/app/internal/classroom/document"
)

// A dateOrder says how a table writes a date such as 01/02/2026.
type dateOrder int

const (
	unknownOrder dateOrder = iota
	dayFirst
	monthFirst
)

// A stamp is the numbers of a date and time as they were written, with any month's name.
type stamp struct {
	numbers []int
	month   time.Month
	am, pm  bool
}

const longestStamp = 48

// numericDate tells a date from a pupil's sentence that has three numbers in it.
// It is compiled on first use, so that a pupil's start does not pay for it.
var numericDate = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\d[./年-] ?\d+[./月-] ?\d`) })

func stampOf(cell string) (s stamp) {
	if len(cell) > longestStamp || strings.Contains(cell, "@") {
		return s
	}
	cell = strings.ToLower(cell)
	for _, zone := range []string{"gmt", "utc"} {
		cell, _, _ = strings.Cut(cell, zone)
	}
	for digits := range strings.FieldsFuncSeq(cell, func(r rune) bool { return r < '0' || r > '9' }) {
		number, _ := strconv.Atoi(digits) // too many digits give a number that is no date
		s.numbers = append(s.numbers, number)
	}
	for word := range strings.FieldsFuncSeq(cell, func(r rune) bool { return !unicode.IsLetter(r) }) {
		s.am, s.pm = s.am || word == "am", s.pm || word == "pm"
		for month := time.January; month <= time.December && len(s.numbers) > 1; month++ {
			if len(word) >= 3 && len(word) <= len(month.String()) && strings.EqualFold(word, month.String()[:len(word)]) {
				s.month = month
			}
		}
	}
	if s.month == 0 && len(s.numbers) >= 3 && !numericDate().MatchString(cell) {
		return stamp{}
	}
	return s
}

// endsInYear is true of 01/02/2026, and of 1/2/26 if a time follows.
func (s stamp) endsInYear() bool {
	if s.month != 0 || len(s.numbers) < 3 || s.numbers[0] > 31 || s.numbers[1] > 31 {
		return false
	}
	return s.numbers[2] > 2000 || len(s.numbers) >= 5
}

// dateOrderOf looks for a date that can be read in one way only.
func dateOrderOf(table document.Table) dateOrder {
	for _, row := range table {
		for _, cell := range row {
			switch s := stampOf(cell); {
			case !s.endsInYear():
			case s.numbers[0] > 12, strings.Count(cell, ".") >= 2:
				return dayFirst
			case s.numbers[1] > 12:
				return monthFirst
			}
		}
		if len(row) > 1 && yearFirst(row) {
			break
		}
	}
	return unknownOrder
}

func yearFirst(row []string) bool {
	numbers := stampOf(row[0]).numbers
	return len(numbers) >= 3 && numbers[0] > 2000
}

// latestIn gives the latest time on a table's row, which is when the work was sent, or 0 for none.
func (o dateOrder) latestIn(row []string) (latest int64) {
	if len(row) == 1 {
		return 0
	}
	for _, cell := range row {
		if at, found := o.read(cell); found {
			latest = max(latest, at.UnixMilli())
		}
	}
	return latest
}

// read takes a time as the device's own. It does not guess at a date that could be read in two ways.
func (o dateOrder) read(cell string) (at time.Time, found bool) {
	s := stampOf(cell)
	n := s.numbers
	switch {
	case len(n) == 2 && n[0] > 40000 && n[0] < 80000: // Excel counts days
		days, err := strconv.ParseFloat(cell, 64)
		return time.Date(1899, time.December, 30+n[0], 0, 0, int((days-float64(n[0]))*24*60*60+0.5), 0, time.Local), err == nil
	case s.month != 0:
		return s.on(n[1], int(s.month), n[0], n[2:])
	case len(n) >= 3 && n[0] > 2000:
		return s.on(n[0], n[1], n[2], n[3:])
	case !s.endsInYear():
		return at, false
	case o == dayFirst, n[0] == n[1]:
		return s.on(2000+n[2]%100, n[1], n[0], n[3:])
	case o == monthFirst:
		return s.on(2000+n[2]%100, n[0], n[1], n[3:])
	}
	return at, false
}

func (s stamp) on(year, month, day int, clock []int) (at time.Time, found bool) {
	var hms [3]int
	copy(hms[:], clock)
	if s.am || s.pm {
		hms[0] %= 12
	}
	if s.pm {
		hms[0] += 12
	}
	at = time.Date(year, time.Month(month), day, hms[0], hms[1], hms[2], 0, time.Local)
	return at, year > 2000 && year < 2100 && at.Day() == day && int(at.Month()) == month
}
