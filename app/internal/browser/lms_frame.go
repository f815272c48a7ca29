package browser

import (
	"strconv"
	"sync"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// ShowWholeFrame scrolls an LMS's page to this frame, and keeps the frame no
// taller than the part of that page that can be seen. Moodle's is at least
// 680 px high, and starts far down. It does nothing in another origin's frame.
func ShowWholeFrame() {
	frame := guarded(app.Window().Get("self"), "frameElement")
	if !frame.Truthy() {
		return
	}
	fitFrame(frame)
	frame.Call("scrollIntoView", object{"block": "start", "inline": "nearest", "behavior": "instant"})
	followParent.Do(func() {
		stop := listen(app.Window().Get("parent"), "resize", func(Event) { fitFrame(frame) })
		Listen("pagehide", func(Event) { stop() })
	})
}

var followParent sync.Once

func fitFrame(frame app.Value) {
	// A phone's keyboard can leave less than this, and the frame then scrolls with the page.
	const leastHeight = 240
	parent := app.Window().Get("parent")
	bar := barHeight(parent)
	pixels := func(length float64) string { return strconv.Itoa(int(length)) + "px" }
	frame.Get("style").Set("maxHeight", pixels(max(leastHeight, parent.Get("innerHeight").Float()-bar)))
	frame.Get("style").Set("scrollMarginTop", pixels(bar))
}

// barHeight measures whatever stays at the top of a window as its page scrolls.
func barHeight(window app.Value) (height float64) {
	atTop := window.Get("document").Call("elementsFromPoint", window.Get("innerWidth").Float()/2, 1)
	for i := range atTop.Length() {
		position := window.Call("getComputedStyle", atTop.Index(i)).Get("position").String()
		box := Element{atTop.Index(i)}.Rect()
		// A whole page may be fixed too, with its content scrolling inside.
		isBar := box.Height < window.Get("innerHeight").Float()/3
		if isBar && (position == "fixed" || position == "sticky") {
			height = max(height, box.Y+box.Height)
		}
	}
	return height
}
