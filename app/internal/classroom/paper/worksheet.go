// Package paper draws the pages that teachers print. Each fits A4 and Letter.
package paper

import (
	"slices"
	"strings"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/ready"
	"dicedollars/app/internal/classroom/tile"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// Heights on paper, in millimetres, with the gap that follows. print.css gives the same.
const (
	pageHeight    = 238
	lineHeight    = 5
	ruleHeight    = 20
	headingHeight = 22
	lendingHeight = 64
	dilemmaHeight = 51
	answerHeight  = 46
)

// A Worksheet is an activity to do with a pencil.
type Worksheet activity.Activity

// Prints reports whether a task can be done on a worksheet.
func Prints(task activity.Task) bool {
	_, raced := task.(activity.Race)
	return !raced
}

func sheet(title *view.Node, blanks ...*view.Node) *view.Node {
	return view.E("section.paper", view.E("div.paper-head", view.E("h2", title)).Add(blanks...))
}

func pupilsSheet(title *view.Node) *view.Node {
	return sheet(title, blank(text.T("of a pupil|Name")), blank(text.T("Date")))
}

func blank(label string) *view.Node { return view.E("p.blank").Text(label) }

// pages breaks a worksheet itself, so that each page has the pupil's name and
// the rules, and no browser cuts a board in two.
type pages struct {
	activity activity.Activity
	done     []*view.Node
	// page is being filled, and has room left. ruled says that it has the rules of the boards.
	page  *view.Node
	room  int
	ruled bool
}

// need turns the page unless there is this much room on it.
func (p *pages) need(height int) {
	if height > p.room {
		p.page, p.room, p.ruled = pupilsSheet(tile.Title(p.activity)), pageHeight, false
		p.done = append(p.done, p.page)
	}
}

func (p *pages) add(height int, parts ...*view.Node) {
	p.need(height)
	p.page.Add(parts...)
	p.room -= height
}

// heightOf allows for wide letters.
func heightOf(words string) (height int) {
	const lettersInALine, wideLetter = 95, 0x2e80
	for line := range strings.Lines(words) {
		width := text.Width(line)
		if strings.ContainsFunc(line, func(r rune) bool { return r >= wideLetter }) {
			width *= 2
		}
		height += lineHeight * (1 + width/lettersInALine)
	}
	return height + lineHeight
}

// Draw draws the pages.
func (w Worksheet) Draw() *view.Node {
	p := &pages{activity: activity.Activity(w)}
	// The app's own instructions are for a screen.
	if words := strings.TrimSpace(w.Instructions); words != "" && !ready.Own(words) {
		p.add(heightOf(words), view.E("p.paper-instructions", view.Name(words)))
	}
	for i := 0; i < len(w.Tasks); i++ {
		switch task := w.Tasks[i].(type) {
		case activity.Board:
			i = p.addBoards(i)
		case activity.Predict:
			addSet(p, i, task.Items, lendingHeight, drawLending,
				"When a spot lends, it gives $1 along each of its lines, even if that puts it in debt. Write what the two spots have afterwards.")
		case activity.KeepOrRoll:
			addSet(p, i, task.Items, dilemmaHeight, drawDilemma,
				"The first to reach the finish wins. Keep your last roll and move that far, or roll again. A third roll must be taken, less the lower of your first two. Which gives you the better chance?")
		case activity.Question:
			p.add(answerHeight+heightOf(ready.Say(task.Text)), view.E("h3", tile.Numbered(i, task)), view.E("p", tile.Words(task.Text)),
				view.E("div.paper-lines", view.E("div"), view.E("div"), view.E("div"), view.E("div")))
		}
	}
	return view.E("div", p.done...)
}

func addSet[Item any](p *pages, task int, items []Item, height int, draw func(Item) *view.Node, rule text.Message) {
	const across = 3
	p.need(headingHeight + height)
	p.add(headingHeight, view.E("h3", tile.Numbered(task, p.activity.Tasks[task])), view.P(text.T(rule)))
	number := 0
	for some := range slices.Chunk(items, across) {
		row := view.E("div.paper-items")
		for _, item := range some {
			row.Add(view.E("div", view.E("b").Text(itemNumber(task, number)), draw(item)))
			number++
		}
		p.add(height, row)
	}
}

func itemNumber(task, item int) string {
	return text.Maths(text.Number(task+1) + "." + text.Number(item+1))
}

func drawLending(item activity.Lending) *view.Node {
	has := func(spot int) *view.Node { return blank(text.T("Spot {spot}", text.Num("spot", spot))) }
	return view.E("div", tile.Lending(item), view.E("div.paper-answer", has(item.Spot.Number()), has(item.Neighbour.Number())))
}

func drawDilemma(item activity.Dilemma) *view.Node {
	return view.E("div", tile.Dilemma(item),
		view.E("div.paper-answer", view.E("p.tick").Text(text.T("Keep")), view.E("p.tick").Text(text.T("Roll Again"))))
}
