package board

import (
	"math"
	"strings"

	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/race"
)

// Empty is the board without pieces, as for printing. Its squares are 100
// units wide; it fills whatever holds it.
func Empty(finish race.Square, rows int) *view.Node {
	l := Fit(finish, rows, 100*math.Ceil(float64(finish)/float64(rows)), 115*float64(rows))
	return l.svg().Attr("role", "img").Label(text.N(finish, "The race board, with {n} square", "The race board, with {n} squares")).Add(l.Draw())
}

func (l Layout) svg() *view.Node {
	return view.E("svg.race-svg").Attr("viewBox", "0 0 "+view.Point(l.Width, l.Height))
}

// Draw draws the track.
func (l Layout) Draw() *view.Node {
	var road, arrows strings.Builder
	tiles := view.E("g")
	for square := race.Square(1); square <= l.Finish; square++ {
		tiles.Add(l.drawTile(square))
		road.WriteString(view.Point(l.tile(square).middle()) + " ")
		if square < l.Finish {
			arrows.WriteString(l.arrow(square))
		}
	}
	return view.E("g",
		view.E("polyline.race-road").Attr("points", road.String()).Num("stroke-width", l.cell.side()*0.42),
		tiles,
		view.E("path.race-arrows").Attr("d", arrows.String()),
	).Attr("aria-hidden", "true").Num("font-size", l.textSize())
}

// arrow is a small triangle that points from a square to the next.
func (l Layout) arrow(from race.Square) string {
	x, y := l.tile(from).middle()
	nextX, nextY := l.tile(from + 1).middle()
	scale := l.gap() * 0.8 / math.Hypot(nextX-x, nextY-y)
	dx, dy := (nextX-x)*scale, (nextY-y)*scale
	x, y = (x+nextX)/2, (y+nextY)/2
	return "M" + view.Point(x+dx*0.45, y+dy*0.45) + "L" + view.Point(x-dx*0.4-dy, y-dy*0.4+dx) + " " + view.Point(x-dx*0.4+dy, y-dy*0.4-dx) + "z"
}

func (l Layout) rect(class string, square race.Square) *view.Node {
	b := l.tile(square)
	return view.E("rect."+class).Num("x", b.x).Num("y", b.y).Num("width", b.width).Num("height", b.height).Num("rx", b.side()*0.16)
}

func (l Layout) drawTile(square race.Square) *view.Node {
	b, size := l.tile(square), l.textSize()
	var emblem *view.Node
	switch {
	case square == l.Finish:
		emblem = drawChequers(b)
	case square == 1 && b.width > 4*size && b.height > 3*size:
		emblem = view.E("text.race-word").Text(text.T("start of the track|Start")).Num("x", b.x+b.width/2).Num("y", b.y+b.height/2+size*0.35)
	}
	number := view.E("text.race-number").Text(text.Number(square)).
		Num("x", b.x+min(size*0.45, b.side()*0.2)).Num("y", b.y+min(size*1.15, b.height/2+size*0.35))
	if b.width < 2.4*size {
		number.Num("x", b.x+b.width/2).Attr("text-anchor", "middle")
	}
	tile := l.rect("race-tile", square).Class("even", square%2 == 0).Class("start", square == 1).Class("finish", square == l.Finish)
	return view.E("g", tile, emblem, number)
}

// drawChequers lays a chequered strip along the foot of the finish.
func drawChequers(b box) *view.Node {
	inset := b.side() * 0.12
	count := int(max(4, math.Round((b.width-2*inset)/(b.side()*0.11))))
	size := (b.width - 2*inset) / float64(count)
	side := view.Decimal(size)
	var d strings.Builder
	for i := range count {
		corner := view.Point(b.x+inset+float64(i)*size, b.y+b.height-inset*0.7-size*float64(1+i%2))
		d.WriteString("M" + corner + "h" + side + "v" + side + "h-" + side + "z")
	}
	return view.E("path.race-chequers").Attr("d", d.String())
}
