package format

import (
	"fmt"
	"strings"
	"unicode"

	"dicedollars/engine/fault"
	"dicedollars/engine/graph"
)

var (
	errTooLong      = fault.New("too-long", "the input is larger than the limit of 1 MB")
	errTooManySpots = fault.New("too-many-spots", "the board has more than {most} spots", graph.MaxSpots)
	errTooManyLines = fault.New("too-many-lines", "the board has more than 2,000 lines")
	errNoBoard      = fault.New("no-board",
		"there is no code or board in this text: use a game code, a link, JSON, TXT, DOT, graph6 or a list of lines")
)

// syntaxError is a fault in a file's grammar, whose detail is only in English.
func syntaxError(format string, values ...any) error {
	return fault.New("syntax", "{detail}", fmt.Sprintf(format, values...))
}

// Messages say "row" for a line of text, as "line" means a line of the board.
func rowAt(text string, offset int) int { return 1 + strings.Count(text[:offset], "\n") }

func inRow(row int, err error) error { return fault.New("in-row", "row {row}: {cause}", row, err) }

func inEdge(edge int, err error) error {
	return fault.New("in-edge", "edge {edge}: {cause}", edge, err)
}

func listedTwice(name string) error {
	return fault.New("listed-twice", "the spot {name} is listed twice", quote(name))
}

// underKey puts a JSON key before an error, if there is one.
func underKey(key string, err error) error {
	if err == nil {
		return nil
	}
	return fault.New("under-key", "{key}: {cause}", quote(key), err)
}

// quote shows a piece of the input in a message: on one line, and short.
func quote(text string) string {
	const most = 24
	runes := []rune(text)
	if len(runes) > most {
		runes = append(runes[:most], '…')
	}
	for i, r := range runes {
		if unicode.IsControl(r) || invisible(r) {
			runes[i] = ' '
		}
	}
	return `"` + string(runes) + `"`
}
