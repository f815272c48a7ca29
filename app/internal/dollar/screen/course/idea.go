package course

import (
	"math"

	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
)

// ideaPicture shows a chapter's idea on the board of its worked step. The spots
// that move first are shaded as a team, and an arrow marks each line that
// dollars cross once those inside the team have cancelled out.
type ideaPicture struct{ Chapter int }

const spotRadius = 27

func (p ideaPicture) Draw() *view.Node {
	chapter := catalog.Course()[p.Chapter-1]
	step := chapter.Step()
	b := step.Board
	moved := make(dollar.Script, len(b.Dollars))
	for _, move := range step.Moves[0] {
		moved[move.Spot] = move.Times
	}
	// A board's y runs upwards, and a picture's downwards.
	at := func(s graph.Spot) string { return view.Point(b.Points[s].X, -b.Points[s].Y) }

	var team, wires string
	arrows, spots := view.E("g"), view.E("g")
	for _, line := range b.Graph.Lines() {
		segment := "M" + at(line.A) + "L" + at(line.B)
		wires += segment
		switch flow := moved[line.A] - moved[line.B]; {
		case flow > 0:
			arrows.Add(coinArrow(b.Points[line.A], b.Points[line.B]))
		case flow < 0:
			arrows.Add(coinArrow(b.Points[line.B], b.Points[line.A]))
		case moved[line.A] != 0:
			team += segment
		}
	}
	for spot := range graph.Spot(len(b.Points)) {
		if moved[spot] != 0 {
			team += "M" + at(spot) + "h0"
		}
		dollars := b.Dollars[spot]
		spots.Add(view.E("g.holder",
			view.E("circle").Int("r", spotRadius),
			view.E("text").Int("y", spotRadius/3).Text(text.Number(dollars)),
			view.If(moved[spot] > 1, view.E("text.times").Int("y", -2*spotRadius).Text("×"+text.Number(moved[spot]))),
		).Class("owes", dollars < 0).Class("has", dollars > 0).Attr("transform", "translate("+at(spot)+")"))
	}
	if chapter.AskUnwinnable {
		// This step's moves lead back to where they began.
		arrows.Add(view.E("use.again").Attr("href", "#i-restart").Int("x", -40).Int("y", -5).Int("width", 80).Int("height", 80))
	}
	return view.E("svg.idea-picture", view.E("path.team").Attr("d", team), view.E("path.wires").Attr("d", wires), arrows, spots).
		Attr("viewBox", "-255 -200 510 390").Attr("aria-hidden", "true")
}

// coinArrow is a coin on its way, in the middle of a line.
func coinArrow(from, to graph.Point) *view.Node {
	middle := view.Point((from.X+to.X)/2, -(from.Y+to.Y)/2)
	degrees := math.Atan2(from.Y-to.Y, to.X-from.X) * 180 / math.Pi
	return view.E("g.flow", view.E("path").Attr("d", "M3-14 23 0 3 14z"), view.E("circle").Int("cx", -9).Int("r", 11)).
		Attr("transform", "translate("+middle+") rotate("+view.Decimal(degrees)+")")
}
