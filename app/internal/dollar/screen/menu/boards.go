package menu

import (
	"dicedollars/app/internal/dollar/jobs"
	"dicedollars/app/internal/dollar/menu"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// A boardList draws a menu.List.
type boardList struct {
	*menu.List
	env   *page.Env
	pager parts.Pager
	// tiles hold the records, by their items' IDs.
	tiles map[string]*parts.Tile
}

func newBoardList(env *page.Env, stored saves.BoardList) *boardList {
	l := &boardList{env: env}
	l.List = menu.NewList(env.Store, stored, jobs.Search{}, l.pager.InView)
	env.WhenLeft(l.Close)
	return l
}

func (l *boardList) load() {
	l.Load()
	l.readRecords()
}

func (l *boardList) readRecords() {
	l.tiles = map[string]*parts.Tile{}
	for _, item := range l.Items {
		l.tiles[item.ID] = parts.NewTile(l.env, item.Board, item.Parsed())
	}
}

func (l *boardList) items() (items []*view.Node) {
	for _, item := range l.Items {
		tile, name := *l.tiles[item.ID], text.Str("name", item.Name)
		tile.Kept = item.Board // its par may have been found since
		items = append(items, tile.Render(l.env, view.E("div.tile-tools",
			view.IconButton("edit", text.T("Rename {name}", name), func() { l.openRename(item) }),
			view.IconButton("delete", text.T("Delete {name}", name), func() {
				l.env.OfferBack(l.Delete(item))
				l.readRecords()
				view.Focus(".toast button")
			}),
		)))
	}
	return items
}

func (l *boardList) openRename(item menu.Item) {
	box := &parts.NameBox{Name: item.Name}
	l.env.Ask("Rename", func(done func()) *view.Node {
		return box.Render(text.T("Rename"), func(name string) error {
			l.Rename(item.ID, name)
			l.readRecords()
			done()
			return nil
		})
	})
}
