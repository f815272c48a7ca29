package board

import (
	"math"
	"strconv"
	"time"

	"dicedollars/engine/graph"
)

// Fly sends a coin along each line, all at once, from the end with the greater
// count to the other. The coins have a layer of their own, outside the SVG and
// outside go-app, so that a frame repaints nothing. They stay until Land.
func (s *Surface) Fly(counts map[graph.Spot]int64, duration time.Duration) {
	// One spot sends all its coins. A whole script's would hide the board.
	const mostInBulk, leastSize = 300, 9
	s.measure()
	size := max(leastSize, 0.85*s.scene.Radius*s.camera.scale())
	html := pixels([]byte(`<div style="--time:`+strconv.FormatInt(duration.Milliseconds(), 10)+"ms;font-size:"), size, `">`)
	flying := 0
	for _, line := range s.strands {
		flow := counts[line.A] - counts[line.B]
		if flow == 0 || len(counts) > 1 && flying == mostInBulk {
			continue
		}
		flying++
		from, to := s.scene.place(line.A), s.scene.place(line.B)
		via := middle(from, to, line.bow*s.scene.Radius)
		if flow < 0 {
			from, to = to, from
		}
		// A coin's own style is where it lands, so all share one set of keyframes.
		x, y := s.camera.toPixels(from)
		html = pixels(pixels(append(html, `<i data-coin style="left:`...), x, ";top:"), y, ";transform:")
		html = s.offset(html, from, to)
		if line.bow != 0 {
			html = append(s.offset(append(html, ";--via:"...), from, via), `" class="bowed`...)
		}
		html = append(html, `"></i>`...)
	}
	s.showCoins(string(append(html, "</div>"...)))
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
