package board

import (
	"math"
	"slices"
	"strings"
	"testing"

	"dicedollars/app/internal/browser"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
)

func TestZoomKeepsThePointUnderThePointer(t *testing.T) {
	c := camera{frame: box{width: 480, height: 360}, window: browser.Rect{X: 10, Y: 50, Width: 800, Height: 400}}
	before := c.toStage(500, 120)
	c.zoom(3, 500, 120)
	if x, y := c.toPixels(before); math.Hypot(x+10-500, y+50-120) > 1e-9 || before.Y <= 0 {
		t.Errorf("%v is now at %v, %v", before, x, y)
	}
	if c.zoom(0.01, 0, 0); c.moved() {
		t.Error("zooming right out must show the whole board")
	}
}

func TestEachOfSeveralLinesIsDrawnApart(t *testing.T) {
	g, _ := graph.New(3, []graph.Line{{A: 0, B: 1}, {A: 1, B: 0}, {A: 1, B: 2}})
	if s := strandsOf(g); s[0].bow != -s[1].bow || s[0].bow == 0 || s[2].bow != 0 {
		t.Error(s)
	}
	html := Picture(dollar.Board{Graph: g, Dollars: []int64{1, -2, 0}, Points: []graph.Point{{}, {X: 90}, {Y: 90}}, Names: []string{"<a>", "", ""}}).HTML()
	if strings.Count(html, "Q") != 2 || !strings.Contains(html, "−2") || !strings.Contains(html, "&lt;a&gt;") {
		t.Error(html)
	}
}

func TestSpotsShrinkToStayApart(t *testing.T) {
	for _, gap := range []float64{10, 40, 70, 300} {
		if r := RadiusFor([]graph.Point{{}, {X: gap}, {X: 2 * gap}}); 2*r >= gap {
			t.Errorf("radius %v for a gap of %v", r, gap)
		}
	}
}

func TestAPrintedBoardNumbersEverySpot(t *testing.T) {
	g, _ := graph.New(2, []graph.Line{{A: 0, B: 1}})
	for names, tags := range map[[2]string]int{{"", ""}: 0, {"Ann", "Bo"}: 2, {"0", "1"}: 0} {
		html := Picture(dollar.Board{Graph: g, Dollars: []int64{1, -1}, Points: []graph.Point{{}, {X: 90}}, Names: names[:]}).HTML()
		if strings.Count(html, `number"`) != 2 || strings.Count(html, `"tag"`) != tags {
			t.Errorf("names %q: %s", names, html)
		}
	}
}

func TestNeighboursAreSpokenInOrder(t *testing.T) {
	g, err := graph.New(4, []graph.Line{{A: 0, B: 3}, {A: 0, B: 1}, {A: 2, B: 0}})
	if err != nil {
		t.Fatal(err)
	}
	if got := joinedWords(g)[0]; got != "Joined to 2, 3, 4." {
		t.Errorf("got %q", got)
	}
}

// grid has its spots 60 apart, as a crowded board has.
func grid(across, down int) dollar.Board {
	var lines []graph.Line
	b := dollar.Board{Dollars: make([]int64, across*down)}
	for spot := range graph.Spot(across * down) {
		b.Points = append(b.Points, graph.Point{X: 60 * float64(int(spot)%across), Y: 60 * float64(int(spot)/across)})
		if int(spot)%across > 0 {
			lines = append(lines, graph.Line{A: spot - 1, B: spot})
		}
		if int(spot) >= across {
			lines = append(lines, graph.Line{A: spot - graph.Spot(across), B: spot})
		}
	}
	b.Graph, _ = graph.New(across*down, lines) // they join spots that exist
	return b
}

func TestBadgesNeverCoverEachOther(t *testing.T) {
	b := grid(5, 4)
	scene := Scene{Board: b, Radius: RadiusFor(b.Points), badgeGrowth: 1}
	scene.Counts, scene.Best = slices.Repeat([]int64{-12}, 20), slices.Repeat([]int64{14}, 20)
	var seen []box
	unit := scene.Radius / unitRadius
	for spot, set := range scene.badges() {
		for _, badge := range []badge{set[bestBadge], set[countBadge]} {
			centre := graph.Point{X: b.Points[spot].X + badge.X*unit, Y: b.Points[spot].Y - badge.Y*unit}
			covers := box{centre, badge.Width * badge.Scale * unit, badgeHeight * badge.Scale * unit}
			if badge.Scale < 0.6 || covers.overlapsAny(seen) {
				t.Fatalf("spot %d has the badge %+v", spot+1, badge)
			}
			seen = append(seen, covers)
		}
	}
}

func TestEachSpaceBetweenLinesIsOnePane(t *testing.T) {
	for _, b := range []dollar.Board{grid(5, 4), grid(2, 2), grid(6, 1)} {
		if got := len(panes(b.Graph, b.Points)); got != b.Graph.Genus() {
			t.Errorf("a grid of %d spots has %d panes, want %d", len(b.Points), got, b.Graph.Genus())
		}
	}
}
