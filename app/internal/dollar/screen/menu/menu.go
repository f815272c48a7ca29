// Package menu is the screen that lists the preset games and the player's own.
package menu

import (
	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/dollar/editor"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

type screen struct {
	env          *page.Env
	presets      []*parts.Tile
	added, saved *boardList
	drawings     *parts.DrawingList
}

// Open lists the preset games and the player's own.
func Open(env *page.Env, _ page.Link) page.Screen {
	m := &screen{
		env:      env,
		added:    newBoardList(env, saves.Menu),
		saved:    newBoardList(env, saves.Boards),
		drawings: parts.NewDrawingList(env, saves.Drawings, parts.EditorLink),
	}
	m.Reload(page.Restored)
	env.WhenLeft(parts.AcceptBoards(env))
	return m
}

func (m *screen) Reload(page.Change) {
	m.presets = parts.CatalogTiles(m.env, catalog.Presets())
	m.added.load()
	m.saved.load()
	m.drawings.Load()
}

func (m *screen) Title() string { return text.T("Menu") }

func (m *screen) Render() *view.Node {
	slot := view.E("li.tile.slot", view.E("button.tile-button",
		view.E("span.slot-mark").Attr("aria-hidden", "true").Text("?"), view.E("b").Text(text.T("Your game here")),
	).Attr("type", "button").Click(m.openSlot))
	games := parts.TileList(m.env, m.presets).Add(m.added.items()...).Add(slot)
	saved := view.Note(text.T("None yet. While you play, Save keeps a board here."))
	if len(m.saved.Items) > 0 {
		saved = view.E("ul.tiles", m.saved.items()...)
	}
	lab := view.LinkButton("spots", text.T("Graph lab"), m.env.Href("#"+parts.LabPath)).Class("quiet lab-link", true)
	mayDraw := !m.env.Options.LockEditor
	return view.E("div.sheet",
		view.If(mayDraw, view.Row(
			view.Button("spots", text.T("New Game"), func() { parts.OpenDrawing(m.env, editor.Draft{}) }).Class("primary", true),
			view.Button("paste", text.T("Paste a code"), m.openPaste),
		).Class("menu-starts", true)),
		section(text.T("Pick a game"), games, m.added.pager.Render(m.added.load)),
		section(text.T("Your saved games"), saved, m.saved.pager.Render(m.saved.load)),
		view.If(mayDraw && !m.drawings.Empty(), section(text.T("Your drawings"), m.drawings.Render(true))),
		m.env.RecentlyDeleted(store.Board, store.Drawing),
		view.If(mayDraw && !m.env.Options.NoHints, lab),
	)
}

func section(title string, children ...*view.Node) *view.Node {
	return view.E("section.stack", view.E("h2").Text(title)).Add(children...)
}

func (m *screen) openPaste() {
	paste := &parts.PasteBox{Env: m.env, Take: parts.TakeAndGo(m.env)}
	m.env.Ask("Play a game code", func(func()) *view.Node { return paste.Render() })
}
