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

func (g *game) closeDialog() { g.dialog = nil }

// moreDialog has the toolbar's wide tools only where the toolbar leaves them out.
func (g *game) moreDialog() *view.Node {
	s, permits := g.play.Session, g.play.Permits()
	action := func(icon string, label text.Message, do func()) *view.Node {
		return view.Button(icon, text.T(label), func() {
			g.closeDialog()
			do()
		})
	}
	fullScreen := text.Message("Full screen")
	if browser.FullScreen() {
		fullScreen = "Leave full screen"
	}
	making := view.E("section.stack",
		view.E("h3").Text(text.T("Make a board")),
		view.E("div.actions",
			action("spots", "New Game", func() { parts.OpenDrawing(g.env, editor.Draft{}) }),
			action("coin", "New $$", g.newDollars).Class("narrow", true),
			action("edit", "Edit", g.edit).Class("narrow", true),
		),
		view.Switch(text.T("Even deal for New $$"), g.options.EvenDeal, func(on bool) {
			g.options.Change(g.env.Store, func(o *saves.Options) { o.EvenDeal = on })
		}),
	)
	return view.Dialog(text.T("More"), g.closeDialog,
		howToPlay(),
		view.E("div.actions",
			view.If(permits.Hints && !s.Over() && !g.offersSolution(), action("play", "Show Solution", g.showSolution)),
			view.If(permits.Making, action("back", "Earlier games", func() { g.openEarlier(earlierPage) })),
			view.If(permits.Sharing, action("share", "Code", g.openCode).Class("narrow", true)),
			view.If(permits.Sharing, action("save", "Save", g.openSave).Class("narrow", true)),
			view.If(browser.CanFullScreen(), action("full-screen", fullScreen, g.fullScreen)),
		),
		view.E("div.switches",
			view.Switch(text.T("Show how often each spot has lent"), g.counts, func(on bool) {
				g.counts = on
				g.options.Change(g.env.Store, func(o *saves.Options) { o.ShowCounts = on })
			}),
			view.If(permits.Making, view.Switch(text.T("Allow borrowing (starts again)"), s.Borrow, func(on bool) {
				g.announce(func() { g.play.AllowBorrowing(on) }, "The board starts again under the new rule.")
				g.dialog = g.moreDialog
			})),
		),
		view.If(permits.Making, making),
	)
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
	g.dialog = func() *view.Node {
		list := view.E("ul.earlier")
		for i, s := range sessions {
			name, state := view.T(text.N(s.Start().Graph.Spots(), "A board of {n} spot.", "A board of {n} spots.")), ""
			if s.Name != "" {
				name = parts.BoardName(s.Setup)
			}
			if s.Over() {
				state = text.T("game|Finished.")
			}
			list.Add(view.E("li", view.E("button", board.Thumbnail(s.Start()), view.E("b", name),
				view.E("span.note").Text(text.Sentences(text.N(s.Moves(), "{n} move.", "{n} moves."), state)),
			).Attr("type", "button").Click(func() {
				g.closeDialog()
				g.announce(func() { g.play.Return(games[i].ID) }, "Back to the game before.")
			})))
		}
		if len(games) == 0 {
			list = view.Note(text.T("None yet. Every game that you leave is kept here."))
		}
		return view.Dialog(text.T("Earlier games"), g.closeDialog, list,
			view.If(len(games) > most, view.Button("", text.T("Older"), func() { g.openEarlier(most + earlierPage) })))
	}
}

func (g *game) openCode() {
	var codeCopier, linkCopier view.Copier
	s, paste := g.play.Session, &parts.PasteBox{Env: g.env, Take: g.take}
	code, link := format.Code(s.Start()), browser.Address()+s.Link()
	g.dialog = func() *view.Node {
		return view.Dialog(text.T("Game code"), g.closeDialog,
			view.If(g.play.Permits().Making, paste.Render()),
			view.E("h3").Text(text.T("Share this board")),
			codeCopier.Render(text.T("Game code"), code),
			parts.NoRule(s.Rule()),
			linkCopier.Render(text.T("Link"), link),
			view.Fold(text.T("Save as a file"), parts.FileButtons(s.Start(), s.Rule())),
		)
	}
}

func (g *game) openSave() {
	name := &parts.NameBox{Name: parts.BoardTitle(g.play.Session.Setup)}
	g.dialog = func() *view.Node {
		return view.Dialog(text.T("Save this board"), g.closeDialog, name.Render(text.T("Save"), func(name string) error {
			g.play.SetName(name)
			kept := saves.Board{Setup: g.play.Session.Setup}
			kept.Entry = ""
			if g.play.Par.Proven {
				kept.Par, kept.Proven = g.play.Par.Moves, true
			}
			saveBoard(g.env, kept)
			g.closeDialog()
			return nil
		}))
	}
}
