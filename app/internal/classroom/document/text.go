package document

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// FromText reads pasted or saved text: as a table if most of its lines have the same separator, and else as prose.
func FromText(words string) Table {
	words = lineEnds.Replace(words)
	if separator, found := separatorOf(words); found {
		records := csv.NewReader(strings.NewReader(words))
		records.Comma, records.FieldsPerRecord, records.LazyQuotes = separator, -1, true
		if table, err := records.ReadAll(); err == nil {
			for _, row := range table {
				for i, cell := range row {
					row[i] = oneLine(cell)
				}
			}
			return table
		}
	}
	var table Table
	for line := range strings.Lines(words) {
		table = append(table, []string{oneLine(line)})
	}
	return table
}

// separatorOf counts the rows that each separator stands in. Separators and line breaks between quotes are part of a cell.
func separatorOf(words string) (separator rune, found bool) {
	const separators = "\t;,"
	var rowsWith [len(separators)]int
	rows := 0
	var outside strings.Builder
	for i, piece := range strings.Split(words, `"`) {
		if i%2 == 0 {
			outside.WriteString(piece)
		}
	}
	for line := range strings.Lines(outside.String()) {
		if strings.TrimSpace(line) == "" {
			continue
		}
		rows++
		for i, separator := range separators {
			if strings.ContainsRune(line, separator) {
				rowsWith[i]++
			}
		}
	}
	for i, separator := range separators {
		if 2*rowsWith[i] > rows {
			return separator, true
		}
	}
	return 0, false
}

func oneLine(words string) string {
	if strings.ContainsAny(words, "\n\r\t") {
		return strings.Join(strings.Fields(words), " ")
	}
	return strings.TrimSpace(words)
}

func isRichText(data []byte) bool { return bytes.HasPrefix(data, []byte(`{\rtf`)) }

// richText drops the control words of RTF, but keeps the breaks and letters that they stand for.
func richText(source string) string {
	var plain strings.Builder
	for source != "" {
		first := source[0]
		source = source[1:]
		switch first {
		case '{', '}', '\r', '\n':
		case '\\':
			var meant string
			meant, source = control(source)
			plain.WriteString(meant)
		default:
			plain.WriteByte(first)
		}
	}
	return plain.String()
}

// control reads what follows a backslash.
func control(source string) (meant, rest string) {
	if len(source) >= 3 && source[0] == '\'' {
		letter, _ := strconv.ParseUint(source[1:3], 16, 8) // a bad one gives a NUL, which no code minds
		return string(rune(letter)), source[3:]
	}
	rest = strings.TrimLeft(source, "abcdefghijklmnopqrstuvwxyz")
	word := source[:len(source)-len(rest)]
	if word == "" {
		end := min(1, len(source))
		return source[:end], source[end:]
	}
	rest = strings.TrimPrefix(strings.TrimLeft(rest, "-0123456789"), " ")
	switch word {
	case "par", "line", "row":
		return "\n", rest
	case "cell", "tab":
		return "\t", rest
	case "pict":
		_, rest, _ = strings.Cut(rest, "}") // a picture's digits would look like a damaged code
	}
	return "", rest
}
