package game

import (
	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/dollar/board"
	"dicedollars/app/internal/dollar/editor"
	"dicedollars/app/internal/dollar/play"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/format"
)

// ask opens a dialog in the game's own styles. It is drawn outside the screen.
func (g *game) ask(title text.Message, body func() []*view.Node) {
	g.env.Ask(title, func(func()) *view.Node { return view.E("div.stack.dollar", body()...) })
}

func (g *game) openMore() {
	g.ask("More", func() []*view.Node { return []*view.Node{howToPlay(), g.moreActions(), g.moreSwitches()} })
}

// moreActions has every tool that the toolbar leaves out, and what it never has.
func (g *game) moreActions() *view.Node {
	action := func(icon string, label text.Message, enabled bool, do func()) *view.Node {
		return view.Button(icon, text.T(label), func() {
			g.env.CloseDialog()
			do()
		}).Flag("disabled", !enabled)
	}
	actions := view.E("div.actions")
	for _, t := range g.tools() {
		actions.Add(view.If(t.seat != inToolbar, action(t.icon, t.label, t.enabled, t.do).Class("narrow", t.seat == whereWide)))
	}
	fullScreen := text.Message("Full screen")
	if browser.FullScreen() {
		fullScreen = "Leave full screen"
	}
	permits := g.play.Permits()
	solvable := permits.Hints && !g.play.Session.Over() && !g.offersSolution()
	return actions.Add(
		view.If(solvable, action("play", "Show Solution", true, g.showSolution)),
		view.If(g.tabsAway(), view.LinkButton("grid", text.T("Menu"), g.env.Href("#/dollar/menu"))),
		view.If(permits.Making, action("plus", "New Game", true, func() { parts.OpenDrawing(g.env, editor.Draft{}) })),
		view.If(permits.Making, action("back", "Earlier games", true, func() { g.openEarlier(earlierPage) })),
		view.If(permits.Making && permits.Hints, action("spots", "Graph lab", true, g.openLab)),
		view.If(browser.CanFullScreen(), action("full-screen", fullScreen, true, g.fullScreen)),
	)
}

func (g *game) moreSwitches() *view.Node {
	making := g.play.Permits().Making
	return view.E("div.switches",
		view.Switch(text.T("Show how often each spot has lent"), g.counts, func(on bool) {
			g.counts = on
			g.options.Change(g.env.Store, func(o *saves.Options) { o.ShowCounts = on })
		}),
		view.If(making, view.Switch(text.T("Allow borrowing (starts again)"), g.play.Session.Borrow, func(on bool) {
			g.announce(func() { g.play.AllowBorrowing(on) }, "The board starts again under the new rule.")
		})),
		view.If(making, view.Switch(text.T("Even deal for New $$"), g.options.EvenDeal, func(on bool) {
			g.options.Change(g.env.Store, func(o *saves.Options) { o.EvenDeal = on })
		})),
	)
}

func (g *game) openLab() {
	link := "#" + parts.LabPath + "?code=" + format.Compact(g.play.ForTheLab())
	if g.play.Session.Borrow {
		link += "&borrow=1"
	}
	if g.projector {
		link += "&projector=1"
	}
	g.env.Go(link)
}

func (g *game) fullScreen() {
	browser.ToggleFullScreen(func(err error) {
		if err != nil {
			view.Do(func() { g.env.Toast(text.T("This page is not allowed to go full screen.")) })
		}
	})
}

func (g *game) edit() {
	parts.OpenDrawing(g.env, editor.From(g.play.Session.Start(), g.play.Session.Rule()))
}

const earlierPage = 12

// openEarlier lists the newest few games that have been left.
func (g *game) openEarlier(most int) {
	games := g.play.Earlier(most + 1)
	sessions := make([]*play.Session, min(most, len(games)))
	for i := range sessions {
		sessions[i], _ = play.Resume(games[i]) // the store has checked them
	}
	g.ask("Earlier games", func() []*view.Node {
		list := view.E("ul.earlier")
		for i, s := range sessions {
			list.Add(view.E("li", g.earlierButton(games[i].ID, s)))
		}
		if len(games) == 0 {
			list = view.Note(text.T("None yet. Every game that you leave is kept here."))
		}
		older := view.Button("", text.T("Older"), func() { g.openEarlier(most + earlierPage) })
		return []*view.Node{list, view.If(len(games) > most, older)}
	})
}

func (g *game) earlierButton(id string, s *play.Session) *view.Node {
	name := view.T(text.N(s.Start().Graph.Spots(), "A board of {n} spot.", "A board of {n} spots."))
	if s.Name != "" {
		name = parts.BoardName(s.Setup)
	}
	state := text.N(s.Moves(), "{n} move.", "{n} moves.")
	if s.Over() {
		state = text.Sentences(state, text.T("game|Finished."))
	}
	return view.E("button", board.Thumbnail(s.Start()), view.E("b", name), view.E("span.note").Text(state)).
		Attr("type", "button").Click(func() {
		g.env.CloseDialog()
		g.announce(func() { g.play.Return(id) }, "Back to the game before.")
	})
}

func (g *game) openCode() {
	var codeCopier, linkCopier view.Copier
	s, paste := g.play.Session, &parts.PasteBox{Env: g.env, Take: g.take}
	code, link := format.Code(s.Start()), browser.Address()+s.Link()
	g.ask("Game code", func() []*view.Node {
		return []*view.Node{
			view.If(g.play.Permits().Making, paste.Render()),
			view.E("h3").Text(text.T("Share this board")),
			codeCopier.Render(text.T("Game code"), code),
			parts.NoRule(s.Rule()),
			linkCopier.Render(text.T("Link"), link),
			view.Fold(text.T("Save as a file"), parts.FileButtons(s.Start(), s.Rule())),
		}
	})
}

func (g *game) openSave() {
	box := &parts.NameBox{Name: parts.BoardTitle(g.play.Session.Setup)}
	g.env.Ask("Save this board", func(done func()) *view.Node {
		return box.Render(text.T("Save"), func(name string) error {
			g.play.SaveAs(name)
			done()
			parts.ToastKept(g.env, "Saved. You will find it in the Menu.")
			return nil
		})
	})
}
