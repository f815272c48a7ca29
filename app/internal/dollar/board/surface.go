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

	// drawing is the one in view, which gestures and coins go by.
	drawing
	// size is the element's, as last reported.
	size    browser.Rect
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
	if s.camera.moved() && s.has(spot) {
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

// roomy reports whether the board in view pans and zooms.
func (s *Surface) roomy() bool { return s.scene.roomy() || s.camera.moved() }

// roomy boards are big enough to need zooming and panning.
func (s *Scene) roomy() bool {
	const smallRadius = 20
	return s.Radius < smallRadius || s.WholeStage
}

// A drawing is a scene, with what is slow to work out from it.
type drawing struct {
	scene   Scene
	strands []strand
	// joined is in the language named by tag.
	joined  []string
	tag     string
	bunches [graph.MaxSpots/bunchSize + 1]bunch
}

// next is the drawing of another scene, with all that it can take over from the one in view.
func (s *Surface) next(scene Scene) *drawing {
	d := s.drawing
	if scene.Board.Graph != d.scene.Board.Graph || d.tag != text.Tag() {
		d.strands = strandsOf(scene.Board.Graph)
		d.joined, d.tag = joinedWords(scene.Board.Graph), text.Tag()
	}
	d.scene = scene
	d.scene.badgeGrowth = scene.growthIn(s.size.Width, s.size.Height)
	badges := d.scene.badges()
	count := graph.Spot(len(scene.Board.Points))
	var room [bunchSize]look
	for first := graph.Spot(0); first < count; first += bunchSize {
		looks := room[:0]
		for spot := first; spot < min(first+bunchSize, count); spot++ {
			l := d.scene.look(spot, badges)
			l.Joined, l.TabIndex = d.joined[spot], s.tabIndex(spot, count)
			looks = append(looks, l)
		}
		// Handing go-app the same slice again spares it a comparison by reflection.
		if drawn := &d.bunches[first/bunchSize]; !slices.Equal(*drawn, looks) {
			*drawn = slices.Clone(looks)
		}
	}
	return &d
}

func (s *Surface) tabIndex(spot, count graph.Spot) string {
	switch {
	case s.Activate == nil:
		return ""
	case count <= mostTabStops || spot == min(s.cursor, count-1):
		return "0"
	}
	return "-1"
}

// Render draws the scene. The caller names the board, and adds its page
// attributes, in finish.
func (s *Surface) Render(scene Scene, finish func(svg *view.Node)) *view.Node {
	d, camera := s.next(scene), s.camera
	camera.frame = d.scene.frame()
	view.OnceDrawn(func() { s.drawing, s.camera.frame = *d, camera.frame })
	roomy := scene.roomy() || camera.moved()
	held, lit := None, graph.Spot(s.lit-1)
	if scene.Held != nil && scene.Held.Spot != None {
		held, lit = scene.Held.Spot, scene.Held.Spot
	}
	svg := view.E("svg.board",
		d.stage(),
		scene.glass(),
		view.Pure(stillLines{scene.Board.Graph, scene.Board.Points, scene.Radius, held}),
		d.fireLines(),
		d.litLines(lit),
		d.thread(),
		d.arrows(),
		d.spots(),
		d.ghost(),
	).Attr("viewBox", camera.shown().viewBox()).Attr("role", "group").Class("roomy", roomy)
	if scene.Lit {
		light(svg, scene.Hue)
	}
	finish(svg)
	const manySpots = 15
	zooms := camera.moved() || roomy && len(scene.Board.Points) >= manySpots
	surface := view.E("div.surface",
		view.Mounted("board", svg, s.attach),
		view.E("div.coins").Attr("aria-hidden", "true"),
		view.If(zooms, s.zoomButtons()),
	)
	if !roomy {
		// A board of three spots must not be blown up to fill a projector.
		const mostRadius = 3.25 // rem
		rem := func(units float64) string { return view.Decimal(units*mostRadius/scene.Radius) + "rem" }
		surface.Attr("style", "max-width:"+rem(camera.frame.width)+";max-height:"+rem(camera.frame.height))
	}
	return surface
}

func (d *drawing) spots() *view.Node {
	group := view.E("g")
	for first := 0; first < len(d.scene.Board.Points); first += bunchSize {
		group.Add(view.Pure(d.bunches[first/bunchSize]))
	}
	return group
}

func (d *drawing) stage() *view.Node {
	if !d.scene.WholeStage {
		return nil
	}
	const width, height = 2*(graph.HalfWidth+unitRadius) - 4, 2*(graph.HalfHeight+unitRadius) - 4
	return view.E("rect.stage").Num("x", -width/2).Num("y", -height/2).Num("width", width).Num("height", height).Attr("rx", "14")
}

func (d *drawing) thread() *view.Node {
	if d.scene.Thread == nil {
		return nil
	}
	return path{}.to('M', d.scene.place(d.scene.Thread.Spot)).to('L', d.scene.Thread.At).draw("lines.lit", lineWidth(d.scene.Radius))
}

func (d *drawing) ghost() *view.Node {
	if d.scene.Held == nil || d.scene.Held.Spot != None {
		return nil
	}
	return placed("g.ghost", d.scene.Held.At, d.scene.Radius).Add(view.E("circle").Attr("r", "24"), view.E("path").Attr("d", "M-9 0H9M0-9V9"))
}

func (s *Surface) zoomButtons() *view.Node {
	const step = 1.6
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
