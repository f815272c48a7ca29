package board

import (
	"math"
	"slices"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/view"
	"dicedollars/engine/graph"
)

// slop is how far, in pixels, a press may wander and still be a tap. On a spot
// that it is not dragging, it may wander as far as the spot reaches.
const slop = 8

type finger struct {
	id   int
	x, y float64
	// on is the point of the stage that the finger holds.
	on graph.Point
	// tapping is the spot that lifting the finger would activate.
	tapping graph.Spot
}

// A gesture lasts from the first finger down to the last one up.
type gesture struct {
	fingers []finger
	// spot is what the first finger came down on.
	spot    graph.Spot
	grabbed bool
	moved   bool
	// answered outlives the gesture, to stop the click that follows it.
	answered bool
}

func (g *gesture) find(e browser.Event) int {
	id := e.Pointer()
	return slices.IndexFunc(g.fingers, func(f finger) bool { return f.id == id })
}

// tapNothing makes sure that the first few fingers make no move as they lift.
func (g *gesture) tapNothing(fingers int) {
	for i := range fingers {
		g.fingers[i].tapping = None
	}
}

// touchStart keeps the browser from taking a finger that slides on a spot for a scroll.
func (s *Surface) touchStart(e browser.Event) {
	if s.Activate != nil && s.spotOf(e) != None {
		e.Prevent()
	}
}

func (s *Surface) pointerDown(e browser.Event) {
	if !e.MainButton() {
		return
	}
	s.measure()
	x, y := e.Position()
	pressed := finger{e.Pointer(), x, y, s.camera.toStage(x, y), s.spotOf(e)}
	if g := &s.pointer; e.Touch() && len(g.fingers) > 0 && g.find(e) < 0 {
		s.letGo(pressed.on, false)
		g.fingers, g.moved = append(g.fingers, pressed), false
		for i, f := range g.fingers {
			g.fingers[i].on = s.camera.toStage(f.x, f.y)
		}
		return
	}
	s.pointer = gesture{fingers: []finger{pressed}, spot: pressed.tapping}
	if s.Grab != nil {
		s.pointer.grabbed = s.Grab(s.pointer.spot, pressed.on)
		view.Refresh()
	}
}

// strayed reports whether a finger has gone too far for a tap.
func (s *Surface) strayed(f finger) bool {
	const disc = 31.0 / unitRadius
	at := s.camera.toStage(f.x, f.y)
	onSpot := s.has(f.tapping) && at.Distance(s.scene.place(f.tapping)) < disc*s.scene.Radius
	return at.Distance(f.on)*s.camera.scale() >= slop && (!onSpot || s.pointer.grabbed)
}

func (s *Surface) pointerMove(e browser.Event) {
	g := &s.pointer
	if len(g.fingers) == 0 {
		return
	}
	i := g.find(e)
	if i < 0 {
		return
	}
	f := &g.fingers[i]
	f.x, f.y = e.Position()
	if !g.grabbed && !s.roomy() || len(g.fingers) > 2 {
		return
	}
	if !g.moved {
		// A ghost follows from the first pixel: holding is for fine-tuning.
		if ghost := g.grabbed && g.spot == None; !ghost && !s.strayed(*f) {
			return
		}
		g.moved, g.answered = true, true
		g.tapNothing(len(g.fingers))
		e.Capture(s.element)
	}
	switch {
	case len(g.fingers) > 1:
		s.pinch(g.fingers[0], g.fingers[1])
	case g.grabbed:
		s.Drag(s.camera.toStage(f.x, f.y))
	default:
		s.camera.pin(f.on, f.x, f.y)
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
	f, w := g.fingers[i], s.camera.window
	f.x, f.y = e.Position()
	inside := f.x >= w.X && f.x <= w.X+w.Width && f.y >= w.Y && f.y <= w.Y+w.Height
	s.letGo(s.camera.toStage(f.x, f.y), lifted && inside && (g.moved || g.spot == None))
	// A browser makes no click of a finger that slid, or that had company.
	if lifted && e.Touch() && f.tapping != None && !s.strayed(f) {
		g.answered = true
		g.tapNothing(i) // those that were down all along are resting
		view.Do(func() { s.activate(f.tapping, false) })
	}
	g.fingers = slices.Delete(g.fingers, i, i+1)
}

func (s *Surface) letGo(at graph.Point, kept bool) {
	if s.pointer.grabbed {
		s.pointer.grabbed = false
		// A tap that drops a spot must not then click the spot that it made.
		s.pointer.answered = s.pointer.answered || kept
		view.Do(func() { s.Drop(at, kept) })
	}
}

func (s *Surface) click(e browser.Event) {
	if !s.pointer.answered || e.Clicks() == 0 {
		s.activate(s.spotOf(e), e.Shift())
	}
}

func (s *Surface) activate(spot graph.Spot, shift bool) {
	if s.Activate != nil && s.has(spot) {
		s.cursor = spot
		s.Activate(spot, shift)
	}
}

func (s *Surface) has(spot graph.Spot) bool {
	return spot != None && int(spot) < len(s.scene.Board.Points)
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
