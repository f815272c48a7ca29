// Package menu is the screen that lists the preset games and the player's own.
package menu

import (
	"dicedollars/app/internal/browser"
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
	added, saved boardList
	drawings     *parts.DrawingList
	dialog       func() *view.Node
	stop         func()
}

// Open lists the preset games and the player's own.
func Open(env *page.Env, _ page.Link) page.Screen {
	m := &screen{env: env, added: boardList{env: env, stored: saves.Menu}, saved: boardList{env: env, stored: saves.Boards}, drawings: parts.NewDrawingList(env, saves.Drawings, parts.EditorLink)}
	m.load()
	m.stop = parts.StopAll(parts.AcceptBoards(env), browser.Listen("storage", func(browser.Event) { view.Do(m.load) }))
	return m
}

func (m *screen) load() {
	m.presets = parts.CatalogTiles(m.env, catalog.Presets())
	m.added.load()
	m.saved.load()
	m.drawings.Load()
}

func (m *screen) Title() string { return text.T("Menu") }

func (m *screen) Close() {
	m.added.run.Stop()
	m.saved.run.Stop()
	m.stop()
}

func (m *screen) closeDialog() { m.dialog = nil }

func (m *screen) Render() *view.Node {
	var dialog *view.Node
	if m.dialog != nil {
		dialog = m.dialog()
	}
	slot := view.E("li.tile.slot", view.E("button.tile-button",
		view.E("span.slot-mark").Attr("aria-hidden", "true").Text("?"), view.E("b").Text(text.T("Your game here")),
	).Attr("type", "button").Click(m.openSlot))
	saved := view.Note(text.T("None yet. While you play, Save keeps a board here."))
	if len(m.saved.tiles) > 0 {
		saved = view.E("ul.tiles", m.saved.items(m.openRename)...)
	}
	mayDraw := !m.env.Options.LockEditor
	return view.E("div.sheet",
		view.If(mayDraw, view.Row(
			view.Button("spots", text.T("New Game"), func() { parts.OpenDrawing(m.env, editor.Draft{}) }).Class("primary", true),
			view.Button("paste", text.T("Paste a code"), m.openPaste),
		).Class("menu-starts", true)),
		section(text.T("Pick a game"), parts.TileList(m.env, m.presets).Add(m.added.items(m.openRename)...).Add(slot), m.added.pager.Render(m.added.load)),
		section(text.T("Your saved games"), saved, m.saved.pager.Render(m.saved.load)),
		view.If(mayDraw && !m.drawings.Empty(), section(text.T("Your drawings"), m.drawings.Render(true))),
		m.env.RecentlyDeleted(store.Board, store.Drawing),
		view.If(mayDraw && !m.env.Options.NoHints, view.LinkButton("spots", text.T("Graph lab"), m.env.Href("#"+parts.LabPath)).Class("quiet lab-link", true)),
		dialog,
	)
}

func (m *screen) openPaste() {
	paste := &parts.PasteBox{Env: m.env, Take: parts.TakeAndGo(m.env)}
	m.dialog = func() *view.Node { return view.Dialog(text.T("Play a game code"), m.closeDialog, paste.Render()) }
}

func (m *screen) openRename(list *boardList, t *parts.Tile) {
	box := &parts.NameBox{Name: t.Kept.Name}
	m.dialog = func() *view.Node {
		return view.Dialog(text.T("Rename"), m.closeDialog, box.Render(text.T("Rename"), func(name string) error {
			list.stored.Rename(m.env.Store, t.ID, name)
			list.load()
			m.closeDialog()
			return nil
		}))
	}
}
