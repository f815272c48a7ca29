package codes

import (
	"slices"
	"strconv"
	"strings"
)

const (
	// pieceLength leaves room for a piece's mark in the 255 characters of a SCORM response.
	pieceLength = 240
	// pieceMark starts each piece but the first. It finds the piece among other
	// columns, and keeps a spreadsheet from reading a short one as a number.
	pieceMark = "PIECE"
)

func pieceStart(number int) string { return pieceMark + strconv.Itoa(number) + "-" }

// Pieces cuts a result code up for an LMS. Nearly every code is one piece, which is the code itself.
func Pieces(code string) []string {
	var pieces []string
	for chunk := range slices.Chunk([]byte(code), pieceLength) {
		start := ""
		if pieces != nil {
			start = pieceStart(len(pieces) + 1)
		}
		pieces = append(pieces, start+string(chunk))
	}
	return pieces
}

// Rejoin gives a row of an LMS's report with each result code whole in the cell
// of its first piece, and the cells of the other pieces empty.
func Rejoin(row []string) []string {
	row = slices.Clone(row)
	first := 0
	var pieces []string
	gather := func() {
		if len(pieces) > 1 {
			row[first] = strings.Join(pieces, "")
		}
	}
	for i, cell := range row {
		// A piece that was sent again may have a full stop after it.
		cell = strings.Trim(cell, " .")
		if strings.HasPrefix(cell, Result) {
			gather()
			first, pieces = i, []string{cell}
		} else if piece, follows := strings.CutPrefix(cell, pieceStart(len(pieces)+1)); follows && pieces != nil {
			row[i], pieces = "", append(pieces, piece)
		}
	}
	gather()
	return row
}

// rejoinLines is Rejoin for a report that has been pasted as text. Every line keeps its number.
func rejoinLines(pasted string) string {
	if !strings.Contains(pasted, pieceStart(2)) {
		return pasted
	}
	lines := strings.Split(pasted, "\n")
	for i, line := range lines {
		if strings.Contains(line, pieceStart(2)) {
			cells := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune("\t\r ,;\"", r) })
			lines[i] = strings.Join(Rejoin(cells), " ")
		}
	}
	return strings.Join(lines, "\n")
}
