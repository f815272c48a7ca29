package board

import (
	"dicedollars/app/internal/browser"
	"dicedollars/engine/graph"
)

const mostZoom = 12

// A camera maps between the stage and the window.
type camera struct {
	frame box
	// closer is the zoom less one, and shift the pan, so that the zero value
	// shows the whole frame.
	closer float64
	shift  graph.Point
	window browser.Rect
}

func (c *camera) shown() box {
	zoom := 1 + c.closer
	return box{graph.Point{X: c.frame.centre.X + c.shift.X, Y: c.frame.centre.Y + c.shift.Y}, c.frame.width / zoom, c.frame.height / zoom}
}

// scale is pixels for each unit of the stage.
func (c *camera) scale() float64 {
	shown := c.shown()
	return max(1e-6, min(c.window.Width/shown.width, c.window.Height/shown.height))
}

func (c *camera) toStage(x, y float64) graph.Point {
	centre, scale := c.shown().centre, c.scale()
	return graph.Point{X: centre.X + (x-c.window.X-c.window.Width/2)/scale, Y: centre.Y - (y-c.window.Y-c.window.Height/2)/scale}
}

// toPixels counts from the board's own corner.
func (c *camera) toPixels(p graph.Point) (x, y float64) {
	centre, scale := c.shown().centre, c.scale()
	return c.window.Width/2 + (p.X-centre.X)*scale, c.window.Height/2 - (p.Y-centre.Y)*scale
}

// pin pans so that a point of the stage lies under a point of the window. The
// window's middle stays over the frame, so the board is never lost.
func (c *camera) pin(p graph.Point, x, y float64) {
	under := c.toStage(x, y)
	c.shift.X = min(max(c.shift.X+p.X-under.X, -c.frame.width/2), c.frame.width/2)
	c.shift.Y = min(max(c.shift.Y+p.Y-under.Y, -c.frame.height/2), c.frame.height/2)
}

// zoom keeps what is under the given point of the window in place.
func (c *camera) zoom(factor, x, y float64) {
	anchor := c.toStage(x, y)
	c.closer = min(max((1+c.closer)*factor, 1), mostZoom) - 1
	c.pin(anchor, x, y)
	if c.closer == 0 {
		c.shift = graph.Point{}
	}
}

func (c *camera) middle() (x, y float64) {
	return c.window.X + c.window.Width/2, c.window.Y + c.window.Height/2
}

// reveal pans to a point that is out of sight.
func (c *camera) reveal(p graph.Point) {
	const margin = 20
	if x, y := c.toPixels(p); x < margin || y < margin || x > c.window.Width-margin || y > c.window.Height-margin {
		x, y = c.middle()
		c.pin(p, x, y)
	}
}

func (c *camera) moved() bool { return c.closer != 0 || c.shift != graph.Point{} }

func (c *camera) reset() { c.closer, c.shift = 0, graph.Point{} }
