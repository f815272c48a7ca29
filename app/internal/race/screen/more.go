package screen

import (
	"slices"

	"dicedollars/app/internal/race/board"
	"dicedollars/app/internal/race/saves"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/race"
)

// drawMore holds what the toolbar does not.
func (g *game) drawMore() *view.Node {
	rules := view.Button("help", text.T("How to play"), func() { g.openDialog(g.drawRules) }).Attr("data-first", "true")
	return view.Dialog(text.T("More"), g.backToGame,
		view.E("div.race-more", rules, g.host.extras(g.race)),
		layoutChoice(g.race.Position.Finish, g.box.Width, g.box.Height, g.prefs.Layout, func(layout int) {
			g.prefer(func(p *saves.Prefs) { p.Layout = layout })
		}),
	)
}

func (g *game) drawRules() *view.Node { return rulesDialog(g.race.Position.Course, g.backToGame) }

// backToGame leaves Space to roll, not to open the dialog again.
func (g *game) backToGame() {
	g.closeDialog()
	view.Focus(rollButton + ", .race-banner h2")
}

// layoutChoice offers the layouts as they come out in this room, unless they all fold alike.
func layoutChoice(finish race.Square, width, height float64, chosen int, choose func(int)) *view.Node {
	var names []string
	for _, rows := range saves.Rows {
		names = append(names, board.Fit(finish, rows, width, height).String())
	}
	return view.If(len(slices.Compact(slices.Clone(names))) > 1, view.Choice(text.T("Layout"), names, chosen, choose))
}
