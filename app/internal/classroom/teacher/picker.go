package teacher

import (
	"strconv"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/builder"
	"dicedollars/app/internal/classroom/tile"
	"dicedollars/app/internal/dollar/intake"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

const (
	fromMenu = iota
	fromCourse
	fromOwn
	fromPaste
)

// A picker is the dialog that adds boards to an activity.
type picker struct {
	page   *buildPage
	source int
	groups []group
	pasted string
	// read holds the boards last pasted or opened, and added what became of them.
	read    []intake.Board
	added   []builder.Added
	refusal error
}

func newPicker(page *buildPage) *picker {
	p := &picker{page: page}
	p.show(fromMenu)
	return p
}

func (p *picker) show(source int) {
	p.source, p.groups, p.added, p.refusal = source, nil, nil, nil
	switch source {
	case fromMenu:
		p.groups = []group{menuGroup()}
	case fromCourse:
		p.groups = courseGroups()
	case fromOwn:
		p.groups = []group{ownGroup(p.page.env.Store)}
	}
}

func (p *picker) close() {
	p.page.reading.Stop()
	p.page.env.CloseDialog()
}

func (p *picker) render() *view.Node {
	body, holding := view.E("div.stack.picker"), p.page.builder.Holding()
	for _, g := range p.groups {
		body.Add(p.drawGroup(g, holding))
	}
	switch p.source {
	case fromOwn:
		body.Add(view.Note(text.T("Boards that you draw or save in the Dollar Game show here.")),
			view.Row(view.LinkButton("edit", text.T("Draw a board"), p.page.env.Href("#/dollar/new"))))
	case fromPaste:
		body.Add(p.drawPaste())
	}
	return view.Dialog(text.T("Add boards"), p.close,
		view.Choice(text.T("Take boards from"), translated("Menu", "Course", "my boards|Mine", "verb|Paste"), p.source, p.show),
		view.Keyed(strconv.Itoa(p.source), body),
		view.E("div.dialog-foot", view.Alert(p.refusal), view.Row(
			view.Note(countTasks(len(p.page.builder.Tasks))),
			view.Button("check", text.T("Done"), p.done).Class("primary", true),
		).Class("onward", true)),
	)
}

func (p *picker) drawGroup(g group, holding map[string]string) *view.Node {
	grid := view.E("ul.task-grid")
	for _, board := range g.boards {
		note := tile.Kind(board)
		if board.Proven {
			note = tile.Par(board)
		}
		id, in := holding[builder.Puzzle(board)]
		grid.Add(view.E("li", view.E("button.task-card",
			tile.Picture(board), view.E("b", tile.Words(board.Name)), view.E("span.note").Text(note), view.If(in, view.Icon("check")),
		).Attr("type", "button").Flag("aria-pressed", in).Click(func() {
			p.refusal = nil
			if in {
				p.page.builder.Remove(id)
			} else {
				p.pick(board)
			}
		})))
	}
	all := view.Button("plus", text.T("Add all"), func() { p.pick(g.boards...) }).Class("quiet", true).
		Label(text.T("Add all: {name}", text.Str("name", g.name())))
	return view.If(len(g.boards) > 0, view.E("section", view.E("div.card-head", view.E("h3").Text(g.name()), all), grid))
}

func (p *picker) pick(boards ...activity.Board) {
	p.added, p.refusal = p.page.builder.AddBoards(boards)
	p.page.stored()
	p.page.env.Say(countTasks(len(p.page.builder.Tasks)))
}
