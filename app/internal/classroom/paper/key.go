package paper

import (
	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/tile"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/dollar"
)

// A Key gives a worksheet's answers.
type Key struct {
	Worksheet Worksheet
	// Scripts has an entry for each task, which is nil unless it is a board that can be won.
	Scripts []dollar.Script
}

// Draw draws the key, which may run over several pages.
func (k Key) Draw() *view.Node {
	list := view.E("div.paper-key")
	for i, task := range k.Worksheet.Tasks {
		heading, answers := view.E("h3", tile.Numbered(i, task)), view.E("ul.paper-answers")
		item := func(number int, parts ...string) {
			line := view.E("li", view.E("b").Text(itemNumber(i, number)))
			for _, words := range parts {
				line.Add(view.E("span").Text(words))
			}
			answers.Add(line)
		}
		switch task := task.(type) {
		case activity.Board:
			heading.Text(": " + tile.Par(task))
			answers = view.E("div", view.If(k.Scripts[i] != nil, counts(task, k.Scripts[i])), view.Note(answer(task, k.Scripts[i])))
		case activity.Predict:
			for n, lending := range task.Items {
				item(n, tile.Sum(lending, false), tile.Sum(lending, true))
			}
		case activity.KeepOrRoll:
			for n, dilemma := range task.Items {
				item(n, tile.Best(dilemma))
			}
		default:
			continue
		}
		list.Add(view.E("div", tile.Picture(task), view.E("div", heading, answers)))
	}
	boxes := view.P(text.T("Each box says how often that spot lends (or, with a minus, borrows), in any order. " +
		"Par is the proven fewest moves; another way may take as few."))
	return sheet(view.E("span").Text(text.T("Answer key")+": ").Add(tile.Title(activity.Activity(k.Worksheet)))).
		Add(view.If(len(activity.Only[activity.Board](k.Worksheet.Tasks)) > 0, boxes), list)
}

func answer(task activity.Board, script dollar.Script) string {
	switch {
	case script == nil && task.Board.Total() < 0:
		return text.T("The dollars add up to {total}, and no move changes that.", text.Num("total", task.Board.Total()))
	case script == nil:
		return text.T("However the dollars are moved, somebody is left in debt.")
	}
	var ends []string
	for _, dollars := range task.Board.After(script).Dollars {
		ends = append(ends, text.Number(dollars))
	}
	said := text.T("The spots end with {dollars}.", text.Str("dollars", text.Maths(text.Series(ends))))
	if script.Moves() != task.Par {
		return text.Sentences(text.N(script.Moves(), "This way takes {n} move.", "This way takes {n} moves."), said)
	}
	return said
}
