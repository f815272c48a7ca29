package format

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
)

// farthest keeps sums and squares of coordinates finite.
const farthest = 1e15

// parseNumber reads a decimal number, and none of Go's other spellings. One too
// large for a float64 is infinite, which every caller's limit refuses.
func parseNumber(text string) (float64, bool) {
	text = strings.TrimSpace(plain(text))
	if strings.Trim(text, "0123456789+-.eE") != "" || strings.ContainsAny(text, "_xX") {
		return 0, false
	}
	value, err := strconv.ParseFloat(text, 64)
	return value, err == nil || errors.Is(err, strconv.ErrRange)
}

// parseCount reads a whole number from 0 up. A huge one is capped, still far
// above every limit.
func parseCount(text string) (int, bool) {
	value, ok := parseNumber(text)
	return int(min(max(value, 0), math.MaxInt32)), ok && value >= 0 && value == math.Trunc(value)
}

// parseDollars reads what a spot holds. Its errors begin with the owner's name.
func parseDollars(owner, text string) (int64, error) {
	value, ok := parseNumber(text)
	switch {
	case !ok:
		return 0, fmt.Errorf("%s's dollars are not a number: %s", owner, quote(text))
	case value != math.Trunc(value):
		return 0, fmt.Errorf("%s's dollars are not whole: %s", owner, quote(text))
	case math.Abs(value) > dollar.MaxDollars:
		return 0, fmt.Errorf("%s's dollars are past the limit of ±9,999: %s", owner, quote(text))
	}
	return int64(value), nil
}

func parseCoordinate(owner, axis, text string) (float64, error) {
	value, ok := parseNumber(text)
	switch {
	case !ok:
		return 0, fmt.Errorf("%s's %s is not a number: %s", owner, axis, quote(text))
	case math.Abs(value) > farthest:
		return 0, fmt.Errorf("%s's %s is far off the board: %s", owner, axis, quote(text))
	}
	return value, nil
}

// writeCoordinate spells a number as Scratch does, so that its codes keep
// their bytes.
func writeCoordinate(value float64) string {
	if value != 0 && math.Abs(value) < 1e-6 {
		return strings.Replace(strconv.FormatFloat(value, 'e', -1, 64), "e-0", "e-", 1)
	}
	return strconv.FormatFloat(value, 'f', -1, 64)
}

func parsePoint(owner, x, y string) (p graph.Point, err error) {
	if p.X, err = parseCoordinate(owner, "x", x); err == nil {
		p.Y, err = parseCoordinate(owner, "y", y)
	}
	return p, err
}
