package board

import (
	"math"
	"strconv"

	"dicedollars/app/internal/view"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
)

// light gives a picture of a board its colour.
func light(svg *view.Node, hue int) *view.Node {
	return svg.Class("lit-up", true).Attr("style", "--hue:"+strconv.Itoa(hue))
}

// Lit is a Thumbnail of a won board, coloured in with a hue from 0 to 359.
func Lit(b dollar.Board, hue int) *view.Node { return view.Pure(thumbnail{b, true, hue}) }

func (s *Scene) glass() *view.Node {
	if !s.Lit {
		return nil
	}
	return view.Pure(glass{s.Board.Graph, s.Board.Points, s.Radius})
}

// glass is a won board as a stained-glass window: a glow along its lines, and a pane in each space between them.
type glass struct {
	Graph  *graph.Graph
	Points []graph.Point
	Radius float64
}

func (g glass) Draw() *view.Node {
	const mostPaned = 200 // lines; more are a tangle, and no picture
	var glow path
	for _, line := range g.Graph.Lines() {
		glow = glow.to('M', g.Points[line.A]).to('L', g.Points[line.B])
	}
	window := view.E("g.glass", glow.draw("glow", 1.5*g.Radius))
	if len(g.Graph.Lines()) > mostPaned {
		return window
	}
	for i, corners := range panes(g.Graph, g.Points) {
		outline := path{}.to('M', corners[0])
		for _, corner := range corners[1:] {
			outline = outline.to('L', corner)
		}
		window.Add(outline.draw("pane", 0).Attr("style", "--pane:"+strconv.Itoa(i%4)))
	}
	return window
}

// panes lists the spaces that the lines enclose, each by its corners. Turning as
// far left as possible at every spot walks round a space anticlockwise, and round
// the outside of the board clockwise.
func panes(g *graph.Graph, points []graph.Point) (found [][]graph.Point) {
	walked := map[graph.Line]bool{}
	for _, line := range g.Lines() {
		for _, step := range []graph.Line{line, {A: line.B, B: line.A}} {
			var corners []graph.Point
			area := 0.0
			for ; !walked[step]; step = (graph.Line{A: step.B, B: leftmost(g, points, step)}) {
				walked[step] = true
				from, to := points[step.A], points[step.B]
				corners = append(corners, from)
				area += from.X*to.Y - to.X*from.Y
			}
			if area > 1 {
				found = append(found, corners)
			}
		}
	}
	return found
}

// leftmost is where to go after a step from A to B. At a dead end, it is back to A.
func leftmost(g *graph.Graph, points []graph.Point, step graph.Line) graph.Spot {
	bearing := func(to graph.Spot) float64 {
		return math.Atan2(points[to].Y-points[step.B].Y, points[to].X-points[step.B].X)
	}
	best, least := step.A, 2*math.Pi
	for _, next := range g.Neighbours(step.B) {
		if turn := math.Mod(bearing(step.A)-bearing(next)+2*math.Pi, 2*math.Pi); next != step.A && turn < least {
			best, least = next, turn
		}
	}
	return best
}
