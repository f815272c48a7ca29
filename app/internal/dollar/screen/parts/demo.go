package parts

import (
	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/dollar/board"
	"dicedollars/app/internal/dollar/play"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
)

// A Demo is a board with numbered spots, on which another screen shows moves.
// It keeps no score and saves nothing.
type Demo struct {
	// Tapped, if set, makes the spots buttons.
	Tapped func(graph.Spot)
	Marks  map[graph.Spot]board.Mark
	// Counts, if set, shows how often each spot has lent.
	Counts dollar.Script
	// Unnumbered is for a question that names no spot.
	Unnumbered bool

	start, now dollar.Board
	radius     float64
	surface    board.Surface
	flight     Flight
}

// NewDemo shows a board before any move.
func NewDemo(env *page.Env, b dollar.Board) *Demo {
	d := &Demo{start: b, now: b, radius: board.RadiusFor(b.Points)}
	d.flight = NewFlight(env, &d.surface)
	return d
}

// Lend has one spot lend once.
func (d *Demo) Lend(spot graph.Spot, landed func()) {
	d.Play(dollar.Step{{Spot: spot, Times: 1}}, landed)
}

// Play sends a step's coins. The dollars change as they land, and landed, if
// not nil, is called then.
func (d *Demo) Play(step dollar.Step, landed func()) {
	d.flight.Stop()
	from, script := d.now, make(dollar.Script, len(d.now.Dollars))
	for _, m := range step {
		script[m.Spot] += m.Times
	}
	d.now = from.After(script)
	d.flight.Start(play.Motion{From: play.Position{Board: from, Script: script}, ShownAs: []dollar.Step{step}}, func() {
		if landed != nil {
			landed()
		}
	})
}

// Reset goes back to before any move.
func (d *Demo) Reset() {
	d.flight.Stop()
	d.now = d.start
}

// EnterFrom lets an arrow key pressed elsewhere bring the keyboard to the board.
func (d *Demo) EnterFrom(e browser.Event) { d.surface.EnterFrom(e) }

// Close stops any coins.
func (d *Demo) Close() { d.flight.Stop() }

// Render fills its parent, which needs a height.
func (d *Demo) Render() *view.Node {
	scene := board.Scene{Board: d.now, Radius: d.radius, Marks: d.Marks, Counts: d.Counts, Numbered: !d.Unnumbered, Faces: true}
	if d.flight.Active() {
		scene.Board = d.flight.Shown.Board
	}
	d.surface.Activate = nil
	if d.Tapped != nil {
		d.surface.Activate = func(spot graph.Spot, _ bool) { d.Tapped(spot) }
	}
	return d.surface.Render(scene, func(svg *view.Node) { svg.Label(text.T("Board")) })
}
