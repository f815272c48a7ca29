package view

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Number writes a whole number for people: "1,463", "−4".
func Number(n int64) string {
	digits := strconv.FormatInt(max(n, -n), 10)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	if n < 0 {
		return "−" + digits
	}
	return digits
}

// Count writes "1 move" or "26 moves".
func Count[N int | int64](n N, thing string) string {
	if n != 1 && n != -1 {
		thing += "s"
	}
	return Number(int64(n)) + " " + thing
}

// Sentence gives an error's text a capital and a full stop.
func Sentence(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	if !strings.ContainsAny(text[len(text)-1:], ".?!") {
		text += "."
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
