package catalog

import (
	_ "embed"
	"strings"
	"sync"

	"dicedollars/app/internal/text"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
)

// A WorkedStep opens a chapter: the pupil predicts, tries it, and is told why.
type WorkedStep struct {
	Board    dollar.Board
	Question text.Message
	// Ringed are the spots that the question is about.
	Ringed []graph.Spot
	// Answers are on offer, and Right is one of them.
	Answers []Answer
	Right   Answer
	// Moves are to be tried. Those of one Step may come in any order.
	Moves  []dollar.Step
	Reason text.Message
}

// An Answer is a whole number, "yes" or "no".
type Answer string

// Words writes an answer for a person.
func (a Answer) Words() string {
	switch a {
	case "yes":
		return text.T("Yes")
	case "no":
		return text.T("No")
	}
	return text.Number(numbers(string(a), " ")[0])
}

// stepsText has a paragraph for each chapter, which tests check:
//
//	«Question»
//	ringed spots | answers | the right one
//	moves, as dollar.WriteSteps has them
//	«Reason»
//	two rows for the board, as in readChapters
//
//go:embed steps.txt
var stepsText string

var workedSteps = sync.OnceValue(func() (steps []WorkedStep) {
	for _, paragraph := range paragraphs(stepsText) {
		rows := strings.Split(paragraph, "\n")
		fields := fieldsOf(rows[1])
		step := WorkedStep{
			Board:    readBoard(rows[4], rows[5]),
			Question: text.Marked(rows[0]),
			Right:    Answer(fields[2]),
			Reason:   text.Marked(rows[3]),
		}
		for _, number := range numbers(fields[0], " ") {
			step.Ringed = append(step.Ringed, graph.Spot(number-1))
		}
		for answer := range strings.FieldsSeq(fields[1]) {
			step.Answers = append(step.Answers, Answer(answer))
		}
		game := dollar.NewGame(step.Board, dollar.WithBorrowing)
		err := game.Replay(rows[2])
		if err != nil {
			panic(err)
		}
		step.Moves = game.Played()
		steps = append(steps, step)
	}
	return steps
})

// Step is the worked step that opens the chapter.
func (c Chapter) Step() WorkedStep { return workedSteps()[c.Number-1] }

// StepLink opens the worked step that comes before a chapter's first board.
func StepLink(first *Entry) string { return "#/dollar/learn?before=" + first.ID }
