package parts

import (
	"dicedollars/app/internal/dollar/board"
	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/dollar/play"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/dollar"
)

// A Tile is a board on a menu, with the player's record.
type Tile struct {
	Kept   saves.Board
	board  dollar.Board
	record saves.Record
	secret bool
}

// NewTile reads the record of a board.
func NewTile(env *page.Env, kept saves.Board, b dollar.Board) *Tile {
	record, _ := saves.Records.Load(env.Store, saves.RecordID(b, kept.Rule()))
	return &Tile{kept, b, record, Secret(env, b)}
}

// Secret is play.Secret on this device.
func Secret(env *page.Env, b dollar.Board) bool { return play.Secret(env.Store, b) }

// CatalogTiles are the tiles of built-in boards.
func CatalogTiles(env *page.Env, entries []catalog.Entry) []*Tile {
	tiles := make([]*Tile, len(entries))
	for i, entry := range entries {
		kept := saves.Board{Setup: saves.SetupOf(entry), Par: entry.Par, Proven: true}
		if entry.Unwinnable {
			kept.Par = saves.Unwinnable
		}
		tiles[i] = NewTile(env, kept, entry.Board)
	}
	return tiles
}

// Stars are those that the record has earned.
func (t *Tile) Stars() int { return t.record.Stars(max(0, t.Kept.Par)) }

func (t *Tile) figures() string {
	par := text.T("Par {par}", text.Num("par", t.Kept.Par))
	switch {
	case t.secret:
		return text.T("Can it be won?")
	case t.Kept.Par == saves.Unwinnable:
		return text.T("Cannot be won")
	case !t.Kept.Proven && t.Kept.Par == 0:
		par = text.T("Par {par}", text.Str("par", "…"))
	case !t.Kept.Proven:
		par = text.T("Par {par} or less", text.Num("par", t.Kept.Par))
	}
	switch best, helped := t.record.Best(); {
	case best == nil:
		return par
	case helped:
		return par + " · " + text.T("Record {moves} with help", text.Num("moves", best.Moves))
	default:
		return par + " · " + text.T("Record {moves}", text.Num("moves", best.Moves))
	}
}

// Render draws the tile as a list item that plays its board.
func (t *Tile) Render(env *page.Env, extras ...*view.Node) *view.Node {
	picture := board.Thumbnail(t.board)
	if t.Stars() > 0 && t.Kept.Par != saves.Unwinnable {
		picture = Lit(t.board)
	}
	button := view.E("button.tile-button",
		picture,
		view.E("b", BoardName(t.Kept.Setup)),
		view.E("span.note").Text(t.figures()),
		Stars(t.Stars()),
	).Attr("type", "button").Click(func() { Launch(env, t.Kept.Setup) })
	return view.E("li.tile", button).Add(extras...)
}

// TileList draws tiles, after any other items.
func TileList(env *page.Env, tiles []*Tile, first ...*view.Node) *view.Node {
	list := view.E("ul.tiles", first...)
	for _, t := range tiles {
		list.Add(t.Render(env))
	}
	return list
}
