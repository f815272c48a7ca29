package format

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"dicedollars/engine/dollar"
	"dicedollars/engine/fault"
	"dicedollars/engine/graph"
)

// Code writes the original project's game code. It holds no names, and zeros
// for a board without dollars.
func Code(b dollar.Board) string {
	code := fmt.Appendf(nil, "%d$", b.Graph.Spots())
	for s, p := range pointsOf(b) {
		var dollars int64
		if b.Dollars != nil {
			dollars = b.Dollars[s]
		}
		code = fmt.Appendf(code, "%d$%s$%s$", dollars, writeCoordinate(p.X), writeCoordinate(p.Y))
	}
	code = fmt.Appendf(code, "%d$", len(b.Graph.Lines()))
	for _, l := range b.Graph.Lines() {
		code = fmt.Appendf(code, "%d$%d$", l.A.Number(), l.B.Number())
	}
	return string(fmt.Appendf(code, "%d$", codeGenus(b.Graph)))
}

// codeGenus is the genus as the code counts it, as if the board were one part.
func codeGenus(g *graph.Graph) int { return len(g.Lines()) - g.Spots() + 1 }

var (
	codeStart   = pattern(`\d+\s*\$\s*(?:[^\s$,;"/=]*|-?\d*[,\s]+\d+)\s*\$|^\s*\d+\$[-\d]*\s*$`)
	codeGoesOn  = pattern(`^(?:-?\d|\$|\s*-?[\d.]+\s*\$\s*(?:-?\d|$))`)
	anotherCode = pattern(`\d+\$(?:-?[\d.]+\$){4}`)
	priceFirst  = pattern(`^\d+ *\$\s+`)
)

// parseCode reads the game code that stands somewhere in the text.
func parseCode(text string) (Loaded, error) {
	start := codeStart().FindStringIndex(text)[0]
	before, code := text[:start], text[start:]
	loaded, err := readCode(code)
	if err == nil && loaded.Warnings == nil {
		return loaded, nil
	}
	// A title may end in a price: "Win 5$".
	if price := priceFirst().FindString(code); price != "" {
		if after, err := readCode(code[len(price):]); err == nil && after.Warnings == nil {
			return after, nil
		}
	}
	if strings.HasSuffix(before, "$") || strings.HasSuffix(before, "-") {
		return Loaded{}, fault.New("code-no-start", "the start of the code is missing: it must begin with the number of spots")
	}
	return loaded, err
}

// A codeReader takes fields off the front of a game code.
type codeReader struct{ rest string }

// field returns the text up to the next $, less the white space that wrapping
// may have put anywhere in it.
func (r *codeReader) field() (string, bool) {
	field, rest, ended := strings.Cut(r.rest, "$")
	if !ended {
		return "", false
	}
	r.rest = rest
	field = strings.Join(strings.Fields(field), "")
	if !strings.HasPrefix(field, string(softHyphen)) {
		field = strings.ReplaceAll(field, string(softHyphen), "")
	}
	return field, true
}

func (r *codeReader) count(of string) (int, error) {
	field, ok := r.field()
	if !ok {
		return 0, fault.New("code-cut-count", "the code stops early, at its number of {of}", of)
	}
	count, ok := parseCount(field)
	if !ok {
		return 0, fault.New("code-bad-count", "the code's number of {of} is not a whole number from 0 up: {text}", of, quote(field))
	}
	return count, nil
}

func readCode(code string) (Loaded, error) {
	r := &codeReader{code}
	board, err := r.spots()
	if err != nil {
		return Loaded{}, err
	}
	lines, err := r.lines()
	if err != nil {
		return Loaded{}, err
	}
	board.Graph, err = graph.New(len(board.Dollars), lines)
	if err != nil {
		return Loaded{}, err
	}
	loaded := Loaded{Board: board}
	switch field, genus := r.genus(), codeGenus(board.Graph); {
	case field == "":
		loaded.notice("no-genus", "The code has no genus at its end. The board's genus is {genus}.", genus)
	case field != strconv.Itoa(genus):
		loaded.notice("wrong-genus", "The code gives the genus as {text}, but it is {genus}.", quote(field), genus)
	}
	// A message may show one code twice, as a link's text and as its address.
	rest := strings.ReplaceAll(r.rest, code[:len(code)-len(r.rest)], " ")
	if codeGoesOn().MatchString(rest) || anotherCode().MatchString(rest) {
		return Loaded{}, fault.New("code-goes-on", "more follows the end of the code: {text}", quote(strings.TrimSpace(rest)))
	}
	return loaded, nil
}

func (r *codeReader) spots() (dollar.Board, error) {
	var board dollar.Board
	count, err := r.count("spots")
	if err != nil {
		return board, err
	}
	if count > graph.MaxSpots {
		return board, errTooManySpots
	}
	for s := range count {
		dollarsText, _ := r.field()
		x, _ := r.field()
		y, ok := r.field()
		if !ok {
			return board, fault.New("code-cut-spots", "the code stops early: {count} spots promised, but it ends at spot {spot}", count, s+1)
		}
		dollars, dollarsErr := parseDollars(dollarsText)
		point, pointErr := parsePoint(x, y)
		if err := cmp.Or(dollarsErr, pointErr); err != nil {
			return board, fault.New("at-spot", "spot {spot}'s {cause}", s+1, err)
		}
		board.Dollars, board.Points = append(board.Dollars, dollars), append(board.Points, point)
	}
	return board, nil
}

func (r *codeReader) lines() ([]graph.Line, error) {
	count, err := r.count("lines")
	if err != nil {
		return nil, err
	}
	if count > graph.MaxLines {
		return nil, errTooManyLines
	}
	ends := make([]graph.Spot, 2*count)
	for i := range ends {
		field, ok := r.field()
		if !ok && i == len(ends)-1 && strings.TrimSpace(r.rest) != "" {
			return nil, fault.New("code-cut-end", "the code stops early: its last number may be incomplete, as no $ follows it")
		}
		if !ok {
			return nil, fault.New("code-cut-lines", "the code stops early: {count} lines promised, but it ends at line {line}", count, i/2+1)
		}
		number, ok := parseCount(field)
		if !ok {
			return nil, fault.New("code-bad-end", "line {line} joins {text}, which is not a spot's number", i/2+1, quote(field))
		}
		ends[i] = graph.Spot(number - 1)
	}
	lines := make([]graph.Line, count)
	for i := range lines {
		lines[i] = graph.Line{A: ends[2*i], B: ends[2*i+1]}
	}
	return lines, nil
}

var genusField = pattern(`^(?:\s*-?[\d\s.]*\d\s*\$|[0-9A-Za-z.-]*\$|\s*-?\d+)`)

// genus reads the last field, which may be missing or lack its $.
func (r *codeReader) genus() string {
	field := genusField().FindString(r.rest)
	r.rest = r.rest[len(field):]
	return strings.Join(strings.Fields(strings.TrimSuffix(field, "$")), "")
}
