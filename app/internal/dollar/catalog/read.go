package catalog

import (
	"strconv"
	"strings"

	"dicedollars/app/internal/text"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
)

// readChapters reads the embedded text, which tests check, so a fault in it
// panics. Blank rows separate paragraphs. One that opens a chapter is
//
//	# «Title» | «Idea» | option: borrow, ask, or counts (from here on)
//
// and one for a board is
//
//	ID | «Name» | par, and par with borrowing | option: guided, or the tool that it brings in
//	«Tip»
//	dollars@x,y for each spot
//	paths along the lines, such as 1-2-3-1 3-4
func readChapters(source string) []Chapter {
	var chapters []Chapter
	var usual Entry // what the chapter's boards have in common
	for _, paragraph := range paragraphs(source) {
		heading, isChapter := strings.CutPrefix(paragraph, "# ")
		if !isChapter {
			last := &chapters[len(chapters)-1]
			entry := readEntry(strings.Split(paragraph, "\n"), usual)
			usual.Tools = entry.Tools
			last.Boards = append(last.Boards, entry)
			continue
		}
		fields := fieldsOf(heading)
		usual = Entry{Ask: fields[2] == "ask", Counts: usual.Counts || fields[2] == "counts", Tools: usual.Tools}
		if fields[2] == "borrow" {
			usual.Rule = dollar.WithBorrowing
		}
		chapters = append(chapters, Chapter{
			Number:        len(chapters) + 1,
			Title:         text.Marked(fields[0]),
			Idea:          text.Marked(fields[1]),
			AskUnwinnable: usual.Ask,
		})
	}
	return chapters
}

// paragraphs allows for Git on Windows, which may check the text out with CRLF.
func paragraphs(source string) []string {
	return strings.Split(strings.ReplaceAll(source, "\r", ""), "\n\n")
}

// fieldsOf splits a row, with an empty field for options that are left out.
func fieldsOf(row string) []string { return append(strings.Split(row, " | "), "") }

func readEntry(rows []string, entry Entry) Entry {
	fields := fieldsOf(rows[0])
	pars := numbers(fields[2], " ")
	entry.ID = fields[0]
	entry.title = text.Marked(fields[1])
	_, entry.Name = entry.title.Split()
	entry.Tip = text.Marked(rows[1])
	entry.Board = readBoard(rows[2], rows[3])
	entry.Par, entry.BorrowPar = pars[0], pars[1]
	entry.Unwinnable = entry.Par == 0
	entry.Guided = fields[3] == "guided"
	entry.Brings = toolCalled(fields[3])
	entry.Tools = max(entry.Tools, entry.Brings)
	if entry.Rule == dollar.WithBorrowing {
		entry.Par = entry.BorrowPar
	}
	return entry
}

func readBoard(spots, paths string) dollar.Board {
	var board dollar.Board
	for spot := range strings.FieldsSeq(spots) {
		values := numbers(spot, "@,")
		board.Dollars = append(board.Dollars, values[0])
		board.Points = append(board.Points, graph.Point{X: float64(values[1]), Y: float64(values[2])})
	}
	var lines []graph.Line
	for path := range strings.FieldsSeq(paths) {
		stops := numbers(path, "-")
		for i, to := range stops[1:] {
			lines = append(lines, graph.Line{A: graph.Spot(stops[i] - 1), B: graph.Spot(to - 1)})
		}
	}
	board.Graph = mustGraph(len(board.Points), lines)
	return board
}

func numbers(row, separators string) []int64 {
	var values []int64
	for _, word := range strings.FieldsFunc(row, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		value, err := strconv.ParseInt(word, 10, 64)
		if err != nil {
			panic(err)
		}
		values = append(values, value)
	}
	return values
}

func mustGraph(spots int, lines []graph.Line) *graph.Graph {
	g, err := graph.New(spots, lines)
	if err != nil {
		panic(err)
	}
	return g
}
