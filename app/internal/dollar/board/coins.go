package board

import (
	"math"
	"strconv"
	"time"

	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
)

const (
	// mostInBulk keeps a whole script's coins from hiding the board. One spot sends all of its own.
	mostInBulk = 300
	// mostOneByOne is how many coins a spot sends with an animation each. Every
	// animation is a layer to set up before the first frame, so more go as one burst.
	mostOneByOne  = 40
	leastCoinSize = 9
)

// Fly sends a coin along each line, all at once, from the end with the greater
// count to the other. The coins have a layer of their own, outside the SVG and
// outside go-app, so that a frame repaints nothing. They stay until Land.
func (s *Surface) Fly(counts dollar.Script, duration time.Duration) {
	s.measure()
	size := max(leastCoinSize, 0.85*s.scene.Radius*s.camera.scale())
	html := pixels([]byte(`<div style="--time:`+strconv.FormatInt(duration.Milliseconds(), 10)+"ms;font-size:"), size, `">`)
	moves := counts.Step()
	bursting := len(moves) == 1 && len(s.scene.Board.Graph.Neighbours(moves[0].Spot)) > mostOneByOne
	var burst []byte
	flying := 0
	for _, line := range s.strands {
		flow := counts[line.A] - counts[line.B]
		if flow == 0 || len(moves) > 1 && flying == mostInBulk {
			continue
		}
		flying++
		if bursting && line.bow == 0 {
			burst = append(s.startCoin(burst, s.scene.place(line.across(moves[0].Spot))), `"></i>`...)
		} else {
			html = s.flyingCoin(html, line, flow < 0)
		}
	}
	if bursting {
		html = append(append(s.startBurst(html, moves[0]), burst...), "</div>"...)
	}
	s.showCoins(string(append(html, "</div>"...)))
}

// startBurst opens an element that grows out of a spot, or shrinks into it.
// That carries each coin in it along its line, to or from the far end.
func (s *Surface) startBurst(html []byte, move dollar.Move) []byte {
	x, y := s.camera.toPixels(s.scene.place(move.Spot))
	html = pixels(pixels(append(html, `<div class="burst" style="transform-origin:`...), x, " "), y, "")
	if move.Times < 0 {
		html = append(html, ";animation-direction:reverse"...)
	}
	return append(html, `">`...)
}

// startCoin leaves the coin's style open.
func (s *Surface) startCoin(html []byte, at graph.Point) []byte {
	x, y := s.camera.toPixels(at)
	return pixels(pixels(append(html, `<i data-coin style="left:`...), x, ";top:"), y, "")
}

func (s *Surface) flyingCoin(html []byte, line strand, backward bool) []byte {
	from, to := s.scene.place(line.A), s.scene.place(line.B)
	via := middle(from, to, line.bow*s.scene.Radius)
	if backward {
		from, to = to, from
	}
	// A coin's own style is where it lands, so all share one set of keyframes.
	html = s.offset(append(s.startCoin(html, from), ";transform:"...), from, to)
	if line.bow != 0 {
		html = append(s.offset(append(html, ";--via:"...), from, via), `" class="bowed`...)
	}
	return append(html, `"></i>`...)
}

// Land takes the coins away.
func (s *Surface) Land() { s.showCoins("") }

func (s *Surface) showCoins(html string) {
	s.element.Closest(".surface").Find(".coins").SetMarkup(html)
}

func (s *Surface) offset(html []byte, from, to graph.Point) []byte {
	scale := s.camera.scale()
	return pixels(pixels(append(html, "translate("...), (to.X-from.X)*scale, ","), (from.Y-to.Y)*scale, ")")
}

func pixels(html []byte, value float64, then string) []byte {
	return append(append(strconv.AppendInt(html, int64(math.Round(value)), 10), "px"...), then...)
}
