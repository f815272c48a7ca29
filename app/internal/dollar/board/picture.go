package board

import (
	"slices"
	"strconv"

	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
)

func (b box) viewBox() string {
	return view.Point(b.centre.X-b.width/2, -b.centre.Y-b.height/2) + " " + view.Point(b.width, b.height)
}

// Picture is a still board with its dollars and numbered spots, for print.
func Picture(b dollar.Board) *view.Node { return view.Pure(picture{Board: b}) }

// Counted is a still board with a badge for how often each spot lent.
func Counted(b dollar.Board, script dollar.Script) *view.Node {
	return view.Pure(picture{Board: b, Counts: script})
}

// Ringed is a still board on which rings single spots out, in place of numbers.
func Ringed(b dollar.Board, marks map[graph.Spot]Mark) *view.Node {
	return view.Pure(picture{Board: b, Marks: marks})
}

type picture struct {
	dollar.Board
	Counts dollar.Script
	Marks  map[graph.Spot]Mark
}

func (p picture) Draw() *view.Node {
	if slices.ContainsFunc(p.Names, func(name string) bool { _, err := strconv.Atoi(name); return err == nil }) {
		p.Names = nil // they would be taken for the spots' numbers
	}
	scene := Scene{Board: p.Board, Radius: RadiusFor(p.Points), Counts: p.Counts, Marks: p.Marks}
	scene.Numbered = p.Counts == nil && p.Marks == nil
	scene.NumberAll = true // on paper, the answer boxes go by number
	badges := scene.badges()
	svg := view.E("svg.board-picture", stillLines{p.Graph, p.Points, scene.Radius, None}.Draw())
	for spot := range graph.Spot(len(p.Points)) {
		svg.Add(scene.look(spot, badges).Draw())
	}
	// Boards side by side on a worksheet get spots of much the same size.
	frame := scene.frame()
	frame.width, frame.height = max(frame.width, 12*scene.Radius), max(frame.height, 9*scene.Radius)
	return svg.Attr("viewBox", frame.viewBox()).Attr("role", "img").
		Label(text.Sentences(text.N(len(p.Points), "A board of {n} spot.", "A board of {n} spots."), linesWords(len(p.Graph.Lines()))))
}

// Thumbnail is a board's shape, with its debts as rings. It is not spoken.
func Thumbnail(b dollar.Board) *view.Node { return view.Pure(thumbnail{Board: b}) }

type thumbnail struct {
	dollar.Board
	Lit bool
	Hue int
}

func (t thumbnail) Draw() *view.Node {
	frame := boxAround(t.Points, 0)
	size := max(frame.width*3/4, frame.height, 200)
	radius := min(size/14, 0.9*RadiusFor(t.Points))
	frame.width, frame.height = size*4/3+3*radius, size+3*radius
	var rich, debts path
	for spot, at := range t.Points {
		if t.Dollars[spot] < 0 && !t.Lit {
			debts = debts.dot(at)
		} else {
			rich = rich.dot(at)
		}
	}
	svg := view.E("svg.thumbnail")
	if t.Lit {
		light(svg, t.Hue).Add(glass{t.Graph, t.Points, 1.5 * radius}.Draw())
	}
	return svg.Add(
		stillLines{t.Graph, t.Points, 1.7 * radius, None}.Draw(),
		rich.draw("rims", 2*radius), rich.draw("faces", 1.6*radius),
		debts.draw("debt-rims", 2*radius), debts.draw("debt-faces", 1.3*radius),
	).Attr("viewBox", frame.viewBox()).Attr("aria-hidden", "true")
}
