package board

import (
	"slices"
	"strconv"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/graph"
)

// A Surface is a board that can be touched. Without Activate, its spots are not buttons.
type Surface struct {
	// Activate is a click, a tap, or Enter or Space on a spot.
	Activate func(spot graph.Spot, shift bool)
	// Grab is a press, on a spot or on None. If it returns true, Drag and Drop
	// follow and the board does not pan.
	Grab func(spot graph.Spot, at graph.Point) bool
	Drag func(at graph.Point)
	// Drop ends a grab. It is not kept if the pointer was lost, left the board,
	// or never moved from its spot, which makes it a click.
	Drop func(at graph.Point, kept bool)
	// Key sees a key first: on a spot, or on None for the board itself.
	Key func(spot graph.Spot, e browser.Event)

	scene   Scene
	strands []strand
	// joined is in the language named by tag.
	joined []string
	tag    string
	// size is the element's, as last reported.
	size    browser.Rect
	bunches [graph.MaxSpots/bunchSize + 1]bunch
	camera  camera
	element browser.Element
	pointer gesture
	// lit is the spot under the mouse or with the keyboard, counted from 1.
	lit int
	// cursor is the spot that Tab stops on, on a board with many.
	cursor graph.Spot
}

// mostTabStops is the most spots that Tab visits one by one.
const mostTabStops = 16

// ShowAll undoes any zoom and pan.
func (s *Surface) ShowAll() { s.camera.reset() }

// Reveal pans to a spot if it is out of sight.
func (s *Surface) Reveal(spot graph.Spot) {
	s.cursor = spot
	if s.camera.moved() {
		s.measure()
		s.camera.reveal(s.scene.Board.Points[spot])
	}
}

// Focus gives a spot the keyboard, once it is drawn.
func (s *Surface) Focus(spot graph.Spot) {
	view.AfterRender(func() { s.element.Find(`[data-spot="` + strconv.Itoa(spot.Number()) + `"]`).Focus() })
}

// SetAttr writes on the board's element at once, ahead of the next render.
func (s *Surface) SetAttr(name, value string) { s.element.SetAttr(name, value) }

// roomy boards are big enough to need zooming and panning.
func (s *Surface) roomy() bool {
	const smallRadius = 20
	return s.scene.Radius < smallRadius || s.scene.WholeStage || s.camera.moved()
}

// Render draws the scene. The caller names the board, and adds its page
// attributes, in finish.
func (s *Surface) Render(scene Scene, finish func(svg *view.Node)) *view.Node {
	if scene.Board.Graph != s.scene.Board.Graph || s.tag != text.Tag() {
		s.strands, s.joined, s.tag = strandsOf(scene.Board.Graph), joinedWords(scene.Board.Graph), text.Tag()
	}
	scene.badgeGrowth = scene.growthIn(s.size.Width, s.size.Height)
	s.scene, s.camera.frame = scene, scene.frame()
	held, lit := None, graph.Spot(s.lit-1)
	if scene.Held != nil && scene.Held.Spot != None {
		held, lit = scene.Held.Spot, scene.Held.Spot
	}
	svg := view.E("svg.board",
		s.stage(),
		view.Pure(stillLines{scene.Board.Graph, scene.Board.Points, scene.Radius, held}),
		s.fireLines(),
		s.litLines(lit),
		s.thread(),
		s.arrows(),
		s.spots(),
		s.ghost(),
	).Attr("viewBox", s.camera.shown().viewBox()).Attr("role", "group").Class("roomy", s.roomy())
	finish(svg)
	surface := view.E("div.surface",
		view.Mounted("board", svg, s.attach),
		view.E("div.coins").Attr("aria-hidden", "true"),
		s.zoomButtons(),
	)
	if !s.roomy() {
		// A board of three spots must not be blown up to fill a projector.
		const mostRadius = 3.25 // rem
		rem := func(units float64) string { return view.Decimal(units*mostRadius/scene.Radius) + "rem" }
		surface.Attr("style", "max-width:"+rem(s.camera.frame.width)+";max-height:"+rem(s.camera.frame.height))
	}
	return surface
}

func (s *Surface) spots() *view.Node {
	group, count := view.E("g"), graph.Spot(len(s.scene.Board.Points))
	s.cursor = max(0, min(s.cursor, count-1))
	var room [bunchSize]look
	for first := graph.Spot(0); first < count; first += bunchSize {
		looks := room[:0]
		for spot := first; spot < min(first+bunchSize, count); spot++ {
			l := s.scene.look(spot)
			l.Joined = s.joined[spot]
			switch {
			case s.Activate == nil:
			case count <= mostTabStops || spot == s.cursor:
				l.TabIndex = "0"
			default:
				l.TabIndex = "-1"
			}
			looks = append(looks, l)
		}
		// Handing go-app the same slice again spares it a comparison by reflection.
		if drawn := &s.bunches[first/bunchSize]; !slices.Equal(*drawn, looks) {
			*drawn = slices.Clone(looks)
		}
		group.Add(view.Pure(s.bunches[first/bunchSize]))
	}
	return group
}

func (s *Surface) stage() *view.Node {
	if !s.scene.WholeStage {
		return nil
	}
	const width, height = 2*(graph.HalfWidth+unitRadius) - 4, 2*(graph.HalfHeight+unitRadius) - 4
	return view.E("rect.stage").Num("x", -width/2).Num("y", -height/2).Num("width", width).Num("height", height).Attr("rx", "14")
}

func (s *Surface) thread() *view.Node {
	if s.scene.Thread == nil {
		return nil
	}
	return path{}.to('M', s.scene.place(s.scene.Thread.Spot)).to('L', s.scene.Thread.At).draw("lines.lit", lineWidth(s.scene.Radius))
}

func (s *Surface) ghost() *view.Node {
	if s.scene.Held == nil || s.scene.Held.Spot != None {
		return nil
	}
	return placed("g.ghost", s.scene.Held.At, s.scene.Radius).Add(view.E("circle").Attr("r", "24"), view.E("path").Attr("d", "M-9 0H9M0-9V9"))
}

func (s *Surface) zoomButtons() *view.Node {
	const step, fewSpots = 1.6, 15
	if !s.camera.moved() && (!s.roomy() || len(s.scene.Board.Points) < fewSpots) {
		return nil
	}
	zoom := func(factor float64) func() {
		return func() {
			s.measure()
			x, y := s.camera.middle()
			s.camera.zoom(factor, x, y)
		}
	}
	return view.E("div.zoom",
		view.IconButton("plus", text.T("Zoom in"), zoom(step)).Repeats(),
		view.IconButton("minus", text.T("Zoom out"), zoom(1/step)).Repeats(),
		view.IconButton("fit", text.T("Show the whole board"), s.ShowAll),
	)
}

func (s *Surface) measure() { s.camera.window = s.element.Rect() }

// attach listens outside go-app, so that an idle mouse draws nothing.
func (s *Surface) attach(element browser.Element) (detach func()) {
	s.element = element
	var stops []func()
	for event, handle := range map[string]func(browser.Event){
		"pointerdown": s.pointerDown, "pointermove": s.pointerMove, "wheel": s.wheel, "touchstart": s.touchStart,
		"pointerover": s.hover, "pointerleave": s.hover,
		"click": rendering(s.click), "keydown": rendering(s.keyDown),
		"focusin": rendering(s.focusIn), "focusout": rendering(func(browser.Event) { s.lit = 0 }),
	} {
		stops = append(stops, element.Listen(event, handle))
	}
	stops = append(stops,
		element.OnResize(s.resized),
		browser.Listen("pointerup", func(e browser.Event) { s.pointerEnd(e, true) }),
		browser.Listen("pointercancel", func(e browser.Event) { s.pointerEnd(e, false) }),
	)
	return func() {
		for _, stop := range stops {
			stop()
		}
	}
}

func (s *Surface) resized(size browser.Rect) {
	plain := s.scene
	s.size, plain.badgeGrowth = size, 0
	if plain.growthIn(size.Width, size.Height) != s.scene.badgeGrowth {
		view.Refresh()
	}
}

func rendering(handle func(browser.Event)) func(browser.Event) {
	return func(e browser.Event) { view.Do(func() { handle(e) }) }
}

// spotOf finds the spot that an event happened on.
func (s *Surface) spotOf(e browser.Event) graph.Spot {
	number, _ := strconv.Atoi(e.Target().Closest("[data-spot]").Attr("data-spot")) // none reads as 0
	if number > len(s.scene.Board.Points) {
		return None
	}
	return graph.Spot(number - 1)
}
