package paper

import (
	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/tile"
	"dicedollars/app/internal/dollar/board"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/dollar"
)

// Three tiny boards share a low row and two small ones a full one. A larger one
// takes it all, and the largest take two rows.
const (
	boardHeight = 108
	trioHeight  = 68
	tinySpots   = 7
	smallSpots  = 12
	largeSpots  = 20
)

// addBoards adds a row that starts with this task, and gives the last task in it.
func (p *pages) addBoards(first int) (last int) {
	tasks, doubt := p.activity.Tasks, p.activity.MayBeUnwinnable()
	task := tasks[first].(activity.Board)
	last, height := first, boardHeight
	row := view.E("div.paper-boards", drawBoard(first, task, doubt))
	switch spots := len(task.Board.Dollars); {
	case !doubt && tiny(tasks, first) && tiny(tasks, first+1) && tiny(tasks, first+2):
		for last < first+2 {
			last++
			row.Add(drawBoard(last, tasks[last].(activity.Board), doubt))
		}
		row, height = row.Class("trio", true), trioHeight
	case spots > largeSpots:
		row, height = row.Class("wide tall", true), 2*boardHeight
	case spots > smallSpots:
		row.Class("wide", true)
	case first+1 < len(tasks):
		if next, ok := tasks[first+1].(activity.Board); ok && len(next.Board.Dollars) <= smallSpots {
			last++
			row.Add(drawBoard(last, next, doubt))
		}
	}
	p.need(height)
	if !p.ruled {
		rules := text.T("When a spot lends, it gives $1 along each of its lines, even if that puts it in debt. " +
			"Get everyone out of debt in as few moves as you can. In each spot’s box, write how often it lends.")
		if doubt {
			rules = text.Sentences(rules, text.T("Take care: not every board can be won."))
		}
		p.need(ruleHeight + height)
		p.add(ruleHeight, view.P(rules))
		p.ruled = true
	}
	p.add(height, row)
	return last
}

// tiny reports whether a task is a board that needs little room, for its picture or its words.
func tiny(tasks []activity.Task, index int) bool {
	const mostLetters = 24
	if index >= len(tasks) {
		return false
	}
	task, is := tasks[index].(activity.Board)
	return is && len(task.Board.Dollars) <= tinySpots && task.Rule != dollar.WithBorrowing && text.Width(task.Name) <= mostLetters
}

// counts is a box for each spot, filled in if there is a script.
func counts(task activity.Board, script dollar.Script) *view.Node {
	boxes := view.E("div.paper-counts")
	for spot := range task.Board.Dollars {
		box := view.E("span").Text(text.Number(spot + 1))
		if script != nil {
			box.Add(view.E("b").Text(text.Number(script[spot])))
		}
		boxes.Add(box)
	}
	return boxes
}

func drawBoard(index int, task activity.Board, doubt bool) *view.Node {
	return view.E("div.paper-board",
		view.E("h3", tile.Numbered(index, task)),
		view.If(task.Rule == dollar.WithBorrowing, view.Note(text.T("A spot may also borrow $1 along each line. Write a borrow as −1."))),
		board.Picture(task.Board),
		counts(task, nil),
		view.E("div.paper-answer", blank(text.T("Moves in all")), view.If(doubt, view.E("p.tick").Text(text.T("Cannot be won")))),
	)
}
