package board

import (
	"math"
	"slices"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/view"
	"dicedollars/engine/graph"
)

// slop is how far, in pixels, a press may wander and still be a click.
const slop = 8

type finger struct {
	id   int
	x, y float64
	// on is the point of the stage that the finger came down on.
	on graph.Point
}

// A gesture lasts from the first finger down to the last one up.
type gesture struct {
	fingers []finger
	spot    graph.Spot
	grabbed bool
	// moved outlives the gesture, to stop the click that follows it.
	moved bool
}

func (g *gesture) find(e browser.Event) int {
	id := e.Pointer()
	return slices.IndexFunc(g.fingers, func(f finger) bool { return f.id == id })
}

func (s *Surface) pointerDown(e browser.Event) {
	if !e.MainButton() {
		return
	}
	s.measure()
	x, y := e.Position()
	pressed := finger{e.Pointer(), x, y, s.camera.toStage(x, y)}
	if g := &s.pointer; e.Touch() && len(g.fingers) == 1 && g.find(e) < 0 {
		s.letGo(pressed.on, false)
		g.fingers, g.moved = append(g.fingers, pressed), true
		g.fingers[0].on = s.camera.toStage(g.fingers[0].x, g.fingers[0].y)
		return
	}
	if len(s.pointer.fingers) > 1 {
		return
	}
	s.pointer = gesture{fingers: []finger{pressed}, spot: s.spotOf(e)}
	if s.Grab != nil {
		s.pointer.grabbed = s.Grab(s.pointer.spot, pressed.on)
		view.Refresh()
	}
}

func (s *Surface) pointerMove(e browser.Event) {
	g := &s.pointer
	if len(g.fingers) == 0 {
		return
	}
	i := g.find(e)
	x, y := e.Position()
	if i < 0 || !g.grabbed && !s.roomy() {
		return
	}
	// A ghost follows from the first pixel: holding is for fine-tuning.
	if !g.moved {
		if ghost := g.grabbed && g.spot == None; !ghost && math.Hypot(x-g.fingers[i].x, y-g.fingers[i].y) < slop {
			return
		}
		g.moved = true
		e.Capture(s.element)
	}
	g.fingers[i].x, g.fingers[i].y = x, y
	switch {
	case len(g.fingers) > 1:
		s.pinch(g.fingers[0], g.fingers[1])
	case g.grabbed:
		s.Drag(s.camera.toStage(x, y))
	default:
		s.camera.pin(g.fingers[i].on, x, y)
	}
	view.Refresh()
}

// pinch keeps both fingers on the points that they came down on.
func (s *Surface) pinch(a, b finger) {
	x, y := (a.x+b.x)/2, (a.y+b.y)/2
	s.camera.zoom(math.Hypot(a.x-b.x, a.y-b.y)/max(a.on.Distance(b.on)*s.camera.scale(), 1), x, y)
	s.camera.pin(middle(a.on, b.on, 0), x, y)
}

func (s *Surface) pointerEnd(e browser.Event, lifted bool) {
	g := &s.pointer
	i := g.find(e)
	if i < 0 {
		return
	}
	x, y := e.Position()
	w := s.camera.window
	inside := x >= w.X && x <= w.X+w.Width && y >= w.Y && y <= w.Y+w.Height
	s.letGo(s.camera.toStage(x, y), lifted && inside && (g.moved || g.spot == None))
	g.fingers = slices.Delete(g.fingers, i, i+1)
}

func (s *Surface) letGo(at graph.Point, kept bool) {
	if s.pointer.grabbed {
		s.pointer.grabbed = false
		// A tap that drops a spot must not then click the spot that it made.
		s.pointer.moved = s.pointer.moved || kept
		view.Do(func() { s.Drop(at, kept) })
	}
}

func (s *Surface) click(e browser.Event) {
	afterDrag := s.pointer.moved && e.Clicks() > 0
	if spot := s.spotOf(e); spot != None && !afterDrag {
		s.cursor = spot
		s.Activate(spot, e.Shift())
	}
}

func (s *Surface) hover(e browser.Event) {
	if lit := s.spotOf(e).Number(); lit != s.lit && !e.Touch() {
		s.lit = lit
		view.Refresh()
	}
}

// wheel zooms a big board. Over a small one it is left to scroll the page.
func (s *Surface) wheel(e browser.Event) {
	const pixelsPerDoubling = 250
	if !s.roomy() {
		return
	}
	e.Prevent()
	s.measure()
	x, y := e.Position()
	s.camera.zoom(math.Exp2(-e.Wheel()/pixelsPerDoubling), x, y)
	view.Refresh()
}
