package format

import (
	"cmp"
	"errors"
	"math"
	"strconv"
	"strings"

	"dicedollars/engine/dollar"
	"dicedollars/engine/fault"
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

// withDecimalPoint rewrites 1,00 as 1.00. It is only for cells that cannot be names.
func withDecimalPoint(cell string) string { return strings.Replace(cell, ",", ".", 1) }

// parseDollars reads what a spot holds.
func parseDollars(text string) (int64, error) {
	value, ok := parseNumber(text)
	switch {
	case !ok:
		return 0, fault.New("dollars-not-number", "dollars are not a number: {text}", quote(text))
	case value != math.Trunc(value):
		return 0, fault.New("dollars-not-whole", "dollars are not whole: {text}", quote(text))
	case math.Abs(value) > dollar.MaxDollars:
		return 0, fault.New("dollars-past-limit", "dollars are past the limit of ±9,999: {text}", quote(text))
	}
	return int64(value), nil
}

func parseCoordinate(axis, text string) (float64, error) {
	value, ok := parseNumber(text)
	switch {
	case !ok:
		return 0, fault.New("place-not-number", "{axis} is not a number: {text}", axis, quote(text))
	case math.Abs(value) > farthest:
		return 0, fault.New("place-far-off", "{axis} is far off the board: {text}", axis, quote(text))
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

func parsePoint(xText, yText string) (graph.Point, error) {
	x, xErr := parseCoordinate("x", xText)
	y, yErr := parseCoordinate("y", yText)
	return graph.Point{X: x, Y: y}, cmp.Or(xErr, yErr)
}
