package editor

import (
	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/dollar/board"
	"dicedollars/app/internal/dollar/editor"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/graph"
)

// Render draws the whole screen.
func (d *Screen) Render() *view.Node {
	e := d.editor
	var panel *view.Node
	if d.dollarsOpen && e.Stage == editor.Arrange {
		panel = parts.Transient("dollars", d.dollarsPanel())
	}
	return view.E("div.fill.dollar", view.E("div.table-top", d.PlayArea(), panel), d.toolbar())
}

// PlayArea is the stage with its steps and instructions.
func (d *Screen) PlayArea() *view.Node {
	e, spots, lines := d.editor, text.T("Spots"), text.T("Lines")
	stages := []string{spots, lines, text.T("Arrange")}
	return view.E("div.play-area",
		view.E("div.counters",
			view.Choice(text.T("noun|Step"), stages, int(e.Stage), func(i int) { d.goTo(editor.Stage(i)) }).Class("bare numbered", true),
			view.E("div.stats.wide", parts.Stat(spots, text.Number(len(e.Points))), parts.Stat(lines, text.Number(len(e.Lines)))),
		),
		view.E("div.advice", view.P(e.Instruction())),
		d.stage(),
		view.E("p.note.key-help").Attr("id", "key-help").Text(text.T(keyHelp[e.Stage])),
	)
}

var keyHelp = [...]text.Message{
	editor.Spots:   "Arrows aim and Enter places. On a spot, Shift and an arrow moves it, and Delete removes it.",
	editor.Lines:   "Arrows go from spot to spot. Press Enter on one, then on another.",
	editor.Arrange: "Arrows go from spot to spot. Shift and an arrow moves one.",
}

// shown is a grip as the board draws it. One whose spot has gone shows nothing.
func (d *Screen) shown(g *grip) *board.Held {
	if g == nil {
		return nil
	}
	spot, found := d.editor.Spot(g.spot)
	if !found && g.spot != editor.NoSpot {
		return nil
	}
	return &board.Held{Spot: spot, At: g.at}
}

func (d *Screen) stage() *view.Node {
	chosen, _ := d.editor.Spot(d.editor.Chosen())
	scene := board.Scene{
		Board: d.board, Radius: d.radius, WholeStage: true, Numbered: true, Held: d.shown(d.held), Thread: d.shown(d.thread),
		Marks: map[graph.Spot]board.Mark{chosen: board.Chosen},
	}
	return d.surface.Render(scene, func(svg *view.Node) {
		svg.Label(text.T("Drawing")).Attr("aria-describedby", "key-help")
		svg.Attr("data-editor", [...]string{"spots", "lines", "arrange"}[d.editor.Stage])
		if d.editor.Stage != editor.Spots {
			return
		}
		// As an application, the board gets the arrow keys from a screen reader.
		svg.Attr("role", "application").Attr("tabindex", "0").
			On("focus", func(e browser.Event) {
				if d.held == nil && e.Target().Is(":focus-visible") {
					d.held = &grip{}
				}
			}).
			On("blur", func(browser.Event) {
				if d.held != nil && d.held.spot == editor.NoSpot {
					d.held = nil
				}
			})
	})
}

func (d *Screen) toolbar() *view.Node {
	e, chosen := d.editor, d.editor.Chosen()
	var extra, onward *view.Node
	switch e.Stage {
	case editor.Spots:
		extra = view.Tool("plus", text.T("Add spot"), true, func() { d.AddSpot(e.NextPlace()) }).Repeats()
		onward = view.Button("", text.T("Spots Done"), func() { d.goTo(editor.Lines) })
	case editor.Lines:
		onward = view.Button("", text.T("Lines Done"), func() { d.goTo(editor.Arrange) })
	case editor.Arrange:
		extra = view.Tool("coin", text.T("Dollars"), true, d.toggleDollars).Flag("aria-expanded", d.dollarsOpen)
		onward = view.Button("", text.T("Play"), d.play)
	}
	start := view.Tool("spots", text.T("New Game"), len(e.Points) > 0, func() {
		e.New()
		d.surface.ShowAll()
	})
	if len(e.Points) == 0 && len(saves.Drawings.IDs(d.env.Store)) > 0 {
		start = view.Tool("open", text.T("Drawings"), true, func() {
			drawings := parts.NewDrawingList(d.env, saves.Drawings, parts.EditorLink)
			drawings.Load()
			d.env.Ask("Your drawings", func(func()) *view.Node { return drawings.Render(false) })
		})
	}
	return view.Toolbar(text.T("Drawing tools"),
		start.Class("long", true),
		view.Tool("undo", text.T("Undo"), e.CanUndo(), e.Undo).Repeats(),
		view.Tool("delete", text.T("Delete"), chosen != editor.NoSpot, func() { e.RemoveSpot(chosen) }),
		view.If(e.Stage == editor.Arrange, view.Tool("shuffle", text.T("verb|Tidy"), true, e.Tidy)),
		extra,
		onward.Class("primary", true),
	)
}
