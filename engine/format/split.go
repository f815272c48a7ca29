package format

import (
	"slices"
	"strings"
	"unicode/utf8"

	"dicedollars/engine/fault"
)

// Split gives the input of each board in a text, ready for Parse: the whole
// text if it is one board, or else each row that is one. It lays nothing out,
// so it is quick, and it stops as soon as there are more than most.
func Split(data []byte, most int) ([][]byte, error) {
	_, refusal := read(data, "")
	if refusal == nil {
		return [][]byte{data}, nil
	}
	text, _, _ := readText(data) // What is no text has no rows, and read has said why.
	if len(data) > MaxInput {
		return nil, refusal
	}
	// Many a word is graph6, so it counts only where no row is anything else.
	onlyGraph6 := graph6Text().MatchString(strings.TrimSpace(strings.TrimLeft(text, ">")))
	var boards [][]byte
	var damage error
	rows := strings.Split(text, "\n")
	for i, row := range rows[:min(len(rows), maxRows+most)] {
		if strings.TrimSpace(row) == "" {
			continue
		}
		loaded, err := detectAndParse(row)
		switch {
		case err == nil && (onlyGraph6 || loaded.Board.Dollars != nil):
			boards = append(boards, []byte(row))
		case err != nil && damage == nil && (onlyGraph6 || holdsCode(row)):
			damage = inRow(i+1, err)
		}
		if len(boards) > most {
			return nil, fault.New("too-many-boards", "the text holds more than {most} boards", most)
		}
	}
	switch {
	case damage != nil && len(boards) > 0:
		return nil, damage
	case len(boards) < 2 || len(rows) > maxRows+most:
		return nil, refusal
	}
	return boards, nil
}

// holdsCode tells a damaged code from a title or a greeting.
func holdsCode(row string) bool {
	const longestWord = 24
	return strings.Count(row, "$") > 1 || slices.ContainsFunc(strings.Fields(row), func(word string) bool {
		return len(word) > longestWord && len(word) == utf8.RuneCountInString(word)
	})
}
