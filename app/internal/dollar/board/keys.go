package board

import (
	"math"

	"dicedollars/app/internal/browser"
	"dicedollars/engine/graph"
)

// Arrow gives an arrow key's direction on the stage.
func Arrow(key string) (direction graph.Point, ok bool) {
	switch key {
	case "ArrowLeft":
		direction.X = -1
	case "ArrowRight":
		direction.X = 1
	case "ArrowUp":
		direction.Y = 1
	case "ArrowDown":
		direction.Y = -1
	}
	return direction, direction != graph.Point{}
}

func (s *Surface) focusIn(e browser.Event) {
	if spot := s.spotOf(e); spot != None && e.Target().Is(":focus-visible") {
		s.lit = spot.Number()
		s.Reveal(spot)
	}
}

func (s *Surface) keyDown(e browser.Event) {
	spot := s.spotOf(e)
	if s.Key != nil {
		s.Key(spot, e)
	}
	takenAlready := e.Prevented() || e.Ctrl() || e.Alt()
	if spot == None || s.Activate == nil || takenAlready {
		return
	}
	count := graph.Spot(len(s.scene.Board.Points))
	// Arrows may miss a spot in a crowd, so the page keys go by number.
	byNumber := map[string]graph.Spot{"PageDown": (spot + 1) % count, "PageUp": (spot + count - 1) % count, "Home": 0, "End": count - 1}
	next, found := byNumber[e.Key()]
	if direction, ok := Arrow(e.Key()); ok {
		next, found = towards(s.scene.Board.Points, spot, direction), true
	}
	switch {
	case found:
		s.Focus(next)
	case e.Key() == "Enter" || e.Key() == " ":
		s.Activate(spot, e.Shift())
	default:
		return
	}
	e.Prevent()
}

// EnterFrom lets an arrow key pressed elsewhere on the page land on the board.
func (s *Surface) EnterFrom(e browser.Event) {
	if _, ok := Arrow(e.Key()); ok && len(s.scene.Board.Points) > 0 && !e.Target().Closest(".panel").Exists() {
		e.Prevent()
		s.Focus(min(s.cursor, graph.Spot(len(s.scene.Board.Points)-1)))
	}
}

// towards finds the nearest spot in a direction, counting a step aside double.
func towards(points []graph.Point, from graph.Spot, direction graph.Point) graph.Spot {
	best, least := from, math.Inf(1)
	for spot, p := range points {
		dx, dy := p.X-points[from].X, p.Y-points[from].Y
		ahead, aside := dx*direction.X+dy*direction.Y, math.Abs(dx*direction.Y-dy*direction.X)
		if cost := ahead + 2*aside; ahead > 0 && cost < least {
			best, least = graph.Spot(spot), cost
		}
	}
	return best
}
