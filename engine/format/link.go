package format

import (
	"errors"
	"fmt"
	"strings"
)

var (
	compactStart = pattern(`(?:^|[^0-9A-Za-z])(D[1-9][0-9A-Za-z]{11})`)
	linkCode     = pattern(`[?&]code=\s*`)
	linkBorrow   = pattern(`[?&]borrow=1`)
)

// parsePasted finds a link, a game code or a compact form among whatever text
// came with it. It returns errNoBoard if there is none.
func parsePasted(text string) (Loaded, error) {
	text = mendPasted(text)
	loaded, err := parseFirstCode(text)
	loaded.Borrow = linkBorrow().MatchString(strings.Join(strings.Fields(text), ""))
	return loaded, err
}

func parseFirstCode(text string) (Loaded, error) {
	if link := linkCode().FindStringIndex(text); link != nil {
		value := text[link[1]:]
		if strings.HasPrefix(value, compactMark) {
			return parseWrappedCompact(value)
		}
		if !codeStart().MatchString(text) {
			return Loaded{}, linkError(value)
		}
	}
	if codeStart().MatchString(text) {
		return parseCode(text)
	}
	if start := compactStart().FindStringSubmatchIndex(text); start != nil {
		return parseWrappedCompact(text[start[2]:])
	}
	return Loaded{}, errNoBoard
}

func linkError(value string) error {
	value, _, _ = strings.Cut(strings.TrimSpace(value), "&")
	if value == "" {
		return errors.New("there is no code in the link, after code=")
	}
	return fmt.Errorf("the link's code stops early or is not a game code: %s", quote(value))
}
