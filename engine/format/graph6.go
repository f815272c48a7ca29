package format

import (
	"strings"

	"dicedollars/engine/fault"
	"dicedollars/engine/graph"
)

// graph6 packs six bits in each character from ? to ~: the number of spots,
// then the upper triangle of the adjacency matrix, column by column.
const (
	graph6Zero   = '?'
	graph6Long   = '~'
	graph6Header = "graph6<<" // Its leading >> goes with the email quotes.
)

var (
	graph6Text    = pattern(`^(?:[?-~]+ *\n\s*)*[?-~]+$`)
	graph6Title   = pattern(`^[^\n]*(?::\s*\n|\n *\n)\s*`)
	graph6Cousins = pattern(`^(?:sparse6<<|digraph6<<|[:&][?-~]+$)`)
	// plainWords are made of graph6's characters too: "Hello", "HELP", "why?".
	plainWords = pattern(`^(?:(?:[A-Z]?[a-z]+|[A-Z]+)\?*(?:\s+|$))+$`)
)

// parseGraph6 returns errNoBoard if the text is not graph6 at all.
func parseGraph6(text string) (Loaded, error) {
	text = strings.TrimSpace(plain(text))
	if graph6Cousins().MatchString(text) {
		return Loaded{}, fault.New("sparse6",
			"this is sparse6 or digraph6, which the game does not read: convert it to graph6 or a list of lines")
	}
	var loaded Loaded
	_, body, headed := strings.Cut(text, graph6Header)
	if !headed {
		body = text
		if title := graph6Title().FindString(text); strings.Contains(title, " ") && !strings.ContainsAny(title, ",;\t") {
			body = text[len(title):]
			loaded.noticeTitle(title)
		}
	}
	body = strings.Trim(body, "\"' \n")
	if !headed && !graph6Text().MatchString(body) || strings.Contains(body, "|\n|") && !headed {
		return Loaded{}, errNoBoard
	}
	var err error
	loaded.Board.Graph, err = readGraph6(body)
	// A backtick is a graph6 character as well as Markdown's mark for code.
	if inner := len(body) - 1; err != nil && inner > 1 && body[0] == '`' && body[inner] == '`' {
		loaded.Board.Graph, err = readGraph6(body[1:inner])
	}
	switch {
	case err == nil, headed:
	case plainWords().MatchString(body):
		err = errNoBoard
	case strings.Trim(body, base62) == "":
		err = fault.New("maybe-graph6", "there is no code here, unless it is graph6, and then {cause}", err)
	}
	return loaded, err
}

func readGraph6(text string) (*graph.Graph, error) {
	rows := strings.Fields(text)
	text = strings.Join(rows, "")
	for i, r := range text {
		if r < graph6Zero || r > graph6Long {
			return nil, syntaxError("character %d of the graph6 string is not allowed: %s", i+1, quote(string(r)))
		}
	}
	if text == "" || text[0] == graph6Long && len(text) < 4 {
		return nil, syntaxError("the graph6 string stops early, in its number of spots")
	}
	spots, start := int(text[0]-graph6Zero), 1
	if text[0] == graph6Long {
		spots, start = int(text[1]-graph6Zero)<<12|int(text[2]-graph6Zero)<<6|int(text[3]-graph6Zero), 4
	}
	if spots > graph.MaxSpots {
		return nil, errTooManySpots
	}
	pairs := spots * (spots - 1) / 2
	switch length := start + (pairs+5)/6; {
	case len(text) < length:
		return nil, syntaxError("the graph6 string stops early: %d spots need %d characters, and it has %d",
			spots, length, len(text))
	case len(rows) > 1 && len(rows[0]) == length:
		return nil, fault.New("graph6-rows",
			"more follows the end of the graph6 string: there are {rows} rows, so give one graph at a time", len(rows))
	case len(text) > length:
		return nil, syntaxError("more follows the end of the graph6 string: %d spots need %d characters, and it has %d", spots, length, len(text))
	case pairs%6 != 0 && (text[length-1]-graph6Zero)&(0x3f>>(pairs%6)) != 0:
		return nil, syntaxError("the graph6 string's last character is damaged")
	}
	var lines []graph.Line
	bit := 0
	for b := range graph.Spot(spots) {
		for a := range b {
			if (text[start+bit/6]-graph6Zero)>>(5-bit%6)&1 == 1 {
				lines = append(lines, graph.Line{A: a, B: b})
			}
			bit++
		}
	}
	return graph.New(spots, lines)
}
