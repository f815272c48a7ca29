package parts

import (
	"slices"
	"time"

	"dicedollars/app/internal/dollar/board"
	"dicedollars/app/internal/dollar/editor"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/dollar"
)

const pageSize = 12

// A Pager shows stored things newest first. Only the page in view is read, so
// a thousand open as fast as a dozen.
type Pager struct{ first, total int }

// InView picks the page out of all the IDs, which come oldest first.
func (p *Pager) InView(ids []string) []string {
	slices.Reverse(ids)
	p.total = len(ids)
	p.first = max(0, min(p.first, (p.total-1)/pageSize*pageSize))
	return ids[p.first:min(p.first+pageSize, p.total)]
}

// Rewind goes to the newest page.
func (p *Pager) Rewind() { p.first = 0 }

// Render draws the buttons that turn the page, which call load.
func (p *Pager) Render(load func()) *view.Node {
	if p.total <= pageSize {
		return nil
	}
	turn := func(icon, label string, to int) *view.Node {
		return view.Button(icon, label, func() {
			p.first = to
			load()
		}).Flag("aria-disabled", to < 0 || to >= p.total).Repeats()
	}
	first, last := text.Num("first", p.first+1), text.Num("last", min(p.first+pageSize, p.total))
	return view.Row(
		turn("back", text.T("Newer"), p.first-pageSize),
		view.Note(text.T("{first} to {last} of {total}", first, last, text.Num("total", p.total))).Attr("role", "status"),
		turn("next", text.T("Older"), p.first+pageSize),
	)
}

// A DrawingList shows the player's drawings.
type DrawingList struct {
	env    *page.Env
	folder editor.Folder
	// link is the screen that opens one.
	link     string
	pager    Pager
	drawings []drawingTile
}

// NewDrawingList lists a folder, whose drawings open on the screen at link.
func NewDrawingList(env *page.Env, folder editor.Folder, link string) *DrawingList {
	return &DrawingList{env: env, folder: folder, link: link}
}

type drawingTile struct {
	id      string
	board   dollar.Board
	changed int64
}

// Load reads the page in view.
func (l *DrawingList) Load() {
	s := l.env.Store
	for _, id := range l.pager.InView(l.folder.IDs(s)) {
		l.folder.Separate(s, id)
	}
	l.drawings = nil
	for _, id := range l.pager.InView(l.folder.IDs(s)) {
		if drawing, _ := l.folder.Load(s, id); len(drawing.Draft.Points) > 0 {
			l.drawings = append(l.drawings, drawingTile{id, shapeOf(drawing.Draft), drawing.Changed})
		}
	}
}

func shapeOf(draft editor.Draft) dollar.Board {
	shape, _ := draft.Board() // the store has checked it
	if shape.Dollars == nil {
		shape.Dollars = make([]int64, len(shape.Points))
	}
	return shape
}

// Render draws a tile for each drawing.
func (l *DrawingList) Render(deletable bool) *view.Node {
	list := view.E("ul.tiles")
	for _, d := range l.drawings {
		var day *view.Node
		if d.changed != 0 {
			day = view.E("span.note").Text(text.Date(time.UnixMilli(d.changed), text.DayAndMonth))
		}
		list.Add(view.E("li.tile",
			view.E("button.tile-button", board.Thumbnail(d.board), view.E("b").Text(text.N(len(d.board.Points), "{n} spot", "{n} spots")), day).
				Attr("type", "button").Click(func() { l.env.Go(l.link + "?drawing=" + d.id) }),
			view.If(deletable, view.E("div.tile-tools", view.IconButton("delete", text.T("Delete this drawing"), func() {
				l.env.Discard(store.Drawing, "", l.folder.Take(l.env.Store, d.id))
				l.Load()
				view.Focus(".toast button")
			}))),
		).Attr("data-drawing", d.id))
	}
	return view.E("div.stack", list, l.pager.Render(l.Load))
}

// Empty reports whether there is no drawing to show.
func (l *DrawingList) Empty() bool { return len(l.drawings) == 0 }
