package parts

import (
	"slices"
	"strings"

	"dicedollars/app/internal/dollar/board"
	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/view"
	"dicedollars/engine/dollar"
)

// hues give the boards that come with the app the colour of what they are a picture of.
var hues = []struct {
	hue    int
	boards string
}{
	{355, "cherries heart mushroom crab rocket flag envelope house"},
	{25, "tent boot slingshot antlers cat pizza cartwheel ladder"},
	{45, "crown lamp lightning key star bell trophy pyramid honeycomb padlock egg moon"},
	{120, "cactus apple-tree clover turtle"},
	{200, "fish sailboat whale swan snowman snow-star gem fishbone paper-plane glasses window fork shield"},
	{270, "castle butterfly hat umbrella cobweb"},
	{325, "ice-cream sweet kite tulip balloons dancer bow-tie"},
}

// Hue is the colour that a board lights up in. Any board but those above gets one that follows from its shape.
func Hue(b dollar.Board) int {
	if entry, found := catalog.Recognise(b); found {
		for _, h := range hues {
			if slices.Contains(strings.Fields(h.boards), entry.ID) {
				return h.hue
			}
		}
	}
	return hues[(len(b.Points)+len(b.Graph.Lines()))%len(hues)].hue
}

// Lit is the thumbnail of a won board.
func Lit(b dollar.Board) *view.Node { return board.Lit(b, Hue(b)) }
