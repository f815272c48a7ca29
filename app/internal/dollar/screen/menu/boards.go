package menu

import (
	"slices"
	"time"

	"dicedollars/app/internal/dollar/jobs"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/app/internal/worker"
	"dicedollars/engine/solve"
)

// A boardList shows the player's own boards.
type boardList struct {
	env    *page.Env
	stored saves.BoardList
	pager  parts.Pager
	tiles  []*parts.Tile
	run    *worker.Run
}

func (l *boardList) load() {
	var ids []string
	var boards map[string]saves.Board
	for again := true; again; {
		ids = l.pager.InView(l.stored.IDs(l.env.Store))
		boards, again = l.stored.Read(l.env.Store, ids)
	}
	l.tiles = nil
	for _, id := range ids {
		if kept, found := boards[id]; found {
			l.tiles = append(l.tiles, parts.NewTile(l.env, id, kept, kept.Setup.Parsed()))
		}
	}
	l.findPars()
}

// findPars works out, one at a time, the pars that are still missing.
func (l *boardList) findPars() {
	const limit = 3 * time.Second
	l.run.Stop()
	i := slices.IndexFunc(l.tiles, func(t *parts.Tile) bool { return t.Kept.Par == 0 && !t.Kept.Proven })
	if i < 0 {
		return
	}
	t := l.tiles[i]
	l.run = jobs.SearchPar(t.Kept.Setup, limit, func(result solve.Result, final bool) {
		if !final {
			return
		}
		t.Kept.Par, t.Kept.Proven = result.Moves, result.Proven
		if !result.Winnable {
			t.Kept.Par = saves.Unwinnable
		}
		l.stored.NotePar(l.env.Store, t.ID, t.Kept.Par, t.Kept.Proven)
		l.findPars()
	})
}

func (l *boardList) items(rename func(*boardList, *parts.Tile)) (items []*view.Node) {
	for _, t := range l.tiles {
		name := text.Str("name", t.Kept.Name)
		items = append(items, t.Render(l.env, view.E("div.tile-tools",
			view.IconButton("edit", text.T("Rename {name}", name), func() { rename(l, t) }),
			view.IconButton("delete", text.T("Delete {name}", name), func() {
				l.env.Discard(store.Board, t.Kept.Name, l.stored.Take(l.env.Store, t.ID))
				l.load()
				view.Focus(".toast button")
			}),
		)))
	}
	return items
}

func section(title string, children ...*view.Node) *view.Node {
	return view.E("section.stack", view.E("h2").Text(title)).Add(children...)
}
