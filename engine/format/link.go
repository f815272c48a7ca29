package format

import (
	"strings"

	"dicedollars/engine/fault"
)

var (
	compactStart = pattern(`(?:^|[^0-9A-Za-z])(D[1-9][0-9A-Za-z]{11})`)
	linkCode     = pattern(`(?:[?&]|^\s*)code=\s*`)
	linkBorrow   = pattern(`[?&]borrow=1`)
	otherLink    = pattern(`(?m)^\s*https?://\S+\s*$|#/(?:dollar|race|teach)`)

	errTwoBoards = fault.New("two-boards", "more follows the end of the code: the text holds a second board, so paste one at a time")
)

// parsePasted finds a link, a game code or a compact form among whatever text
// came with it. It returns errNoBoard if there is none.
func parsePasted(text string) (Loaded, error) {
	text = cleanPasted(text)
	loaded, err := parseAnyCode(text)
	loaded.Borrow = err == nil && linkBorrow().MatchString(strings.Join(strings.Fields(text), ""))
	return loaded, err
}

func parseAnyCode(text string) (Loaded, error) {
	var link []int
	if holds(text, "code=", linkCode) {
		link = linkCode().FindStringIndex(text)
	}
	hasGameCode := holds(text, "$", codeStart) && codeStart().MatchString(withoutTeX(text))
	if link != nil && strings.HasPrefix(text[link[1]:], compactMark) {
		loaded, err := parseWrappedCompact(text[link[1]:])
		if err == nil && hasGameCode {
			if other, err := parseCode(text); err == nil && other.Board.Key() != loaded.Board.Key() {
				return Loaded{}, errTwoBoards
			}
		}
		return loaded, err
	}
	if hasGameCode {
		return parseCode(text)
	}
	switch {
	case holds(text, compactMark, compactStart):
		return parseWrappedCompact(text[compactStart().FindStringSubmatchIndex(text)[2]:])
	case link != nil:
		return Loaded{}, fault.New("link-damaged", "the link stops early, or its code is damaged: {text}", quote(text[link[0]:]))
	case holds(text, "/", otherLink) && !strings.ContainsAny(text, ",;\t"):
		return Loaded{}, fault.New("link-no-code", "there is no code in this link: a link to a board holds ?code=")
	}
	return Loaded{}, errNoBoard
}

// texName is a name such as $v_1$, in a cell of its own.
var texName = pattern(`(?m)(^|[\s,;"(])\$(?:[\pL\\][^\s$]*|\d+)\$([\s,;")]|$)`)

// withoutTeX takes out the names whose dollar signs would pass for a game code's.
func withoutTeX(text string) string {
	for range 2 { // A match takes the separator that the next name needs.
		text = texName().ReplaceAllString(text, "${1}x${2}")
	}
	return text
}

// parseWrappedCompact reads the compact form at the start of a text, where
// wrapping may have broken it up and other words may follow.
func parseWrappedCompact(text string) (Loaded, error) {
	var code []byte
	length, rest := MaxInput, ""
	for i, r := range text {
		if strings.ContainsRune(base62, r) {
			code = append(code, byte(r))
			if len(code) == len(compactPrefix)+blockDigits {
				_, size, _ := compactSize(string(code)) // ParseCompact reports the fault.
				length = len(compactPrefix) + digitsFor(size)
			}
		} else if len(code) >= length || !strings.ContainsRune(" \t\n\u00ad", r) {
			rest = text[i:]
			break
		}
	}
	board, err := ParseCompact(string(code))
	if err != nil {
		return Loaded{}, err
	}
	for _, other := range compactStart().FindAllStringSubmatch(rest, -1) {
		if !strings.HasPrefix(string(code), other[1]) && strings.HasPrefix(other[1], compactPrefix) {
			return Loaded{}, errTwoBoards
		}
	}
	return Loaded{Board: board}, nil
}
