package document

import (
	"encoding/xml"
	"errors"
	"io"
	"strconv"
	"strings"
)

// maxGap is the last column up to which empty cells are filled in. Sheets repeat an empty cell thousands of times.
const maxGap = 64

// A walker gathers rows and cells from the XML of Excel, OpenDocument, Word or a web page,
// which have different names for the same few things.
type walker struct {
	table, shared Table
	row           []string
	words         strings.Builder
	inCell        bool
	// cell is the open cell's tag, and hidden names the open element whose text is not shown.
	cell   xml.StartElement
	hidden string
}

func readMarkup(markup string, shared Table) (Table, error) {
	decoder := xml.NewDecoder(strings.NewReader(markup))
	decoder.Strict, decoder.Entity = false, map[string]string{"nbsp": " ", "shy": ""}
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	w := walker{shared: shared}
	for {
		token, err := decoder.RawToken()
		if errors.Is(err, io.EOF) {
			w.endRow()
			return w.table, nil
		}
		if err != nil {
			return nil, err
		}
		switch token := token.(type) {
		case xml.StartElement:
			w.open(token)
		case xml.EndElement:
			w.close(strings.ToLower(token.Name.Local))
		case xml.CharData:
			if w.hidden == "" {
				w.words.Write(token)
			}
		}
	}
}

func isCell(name string) bool {
	switch name {
	case "c", "cell", "table-cell", "covered-table-cell", "tc", "td", "th":
		return true
	}
	return false
}

func (w *walker) open(tag xml.StartElement) {
	if w.hidden != "" {
		return
	}
	switch name := strings.ToLower(tag.Name.Local); name {
	case "f", "rph", "annotation", "deltext", "instrtext", "script", "style":
		w.hidden = name // formulas, readings of kanji, comments, deleted words and a page's own code
	case "si":
		w.words.Reset()
	case "s", "tab":
		w.words.WriteByte(' ')
	case "br", "line-break":
		w.endLine()
	default:
		if isCell(name) {
			w.endCell()
			w.words.Reset()
			w.cell, w.inCell = tag, true
		}
	}
}

func (w *walker) close(name string) {
	if w.hidden != "" {
		if name == w.hidden {
			w.hidden = ""
		}
		return
	}
	switch name {
	case "si":
		w.table = append(w.table, []string{w.take()})
	case "row", "table-row", "tr":
		w.endRow()
	case "p", "h", "div", "li":
		w.endLine()
	default:
		if isCell(name) {
			w.endCell()
		}
	}
}

// excelBreaks are how Excel spells the line breaks and tabs in a cell.
var excelBreaks = strings.NewReplacer("_x000D_", " ", "_x000d_", " ", "_x000A_", " ", "_x000a_", " ", "_x0009_", " ")

func (w *walker) take() string {
	words := oneLine(excelBreaks.Replace(w.words.String()))
	w.words.Reset()
	return words
}

func (w *walker) endLine() {
	if w.inCell {
		w.words.WriteByte(' ')
	} else if len(w.row) == 0 {
		w.endRow()
	}
}

func (w *walker) endRow() {
	w.endCell()
	if prose := w.take(); prose != "" {
		w.row = append(w.row, prose)
	}
	for len(w.row) > 0 && w.row[len(w.row)-1] == "" {
		w.row = w.row[:len(w.row)-1]
	}
	if len(w.row) > 0 {
		w.table = append(w.table, w.row)
	}
	w.row = nil
}

func (w *walker) endCell() {
	if !w.inCell {
		return
	}
	w.inCell = false
	words, repeats := w.take(), 1
	for _, attribute := range w.cell.Attr {
		switch value := attribute.Value; attribute.Name.Local {
		case "t":
			if i, err := strconv.Atoi(words); value == "s" && err == nil && i >= 0 && i < len(w.shared) {
				words = w.shared[i][0]
			}
		case "r":
			for column := columnOf(value); len(w.row) < column; {
				w.row = append(w.row, "")
			}
		case "number-columns-repeated":
			repeats, _ = strconv.Atoi(value)
		case "date-value":
			words = value
		}
	}
	w.row = append(w.row, words)
	for ; repeats > 1 && len(w.row) < maxGap; repeats-- {
		w.row = append(w.row, words)
	}
}

// columnOf reads the letters of a reference such as "C7", and counts from 0.
func columnOf(reference string) int {
	column := 0
	for _, letter := range strings.TrimRight(reference, "0123456789") {
		column = min(maxGap, 26*column+int(letter-'A')+1)
	}
	return column - 1
}
