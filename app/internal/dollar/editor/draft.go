// Package editor is what the board editor does, without the screen: drafts,
// the commands that change them, and how they are kept.
package editor

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"dicedollars/app/internal/text"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
)

// A Stage is how far the drawing has come.
type Stage int

// The stages, in order. Their numbers are stored.
const (
	Spots Stage = iota
	Lines
	Arrange
)

// A Draft is a drawing. Its slices never change in place, so an old Draft is
// all that Undo needs.
type Draft struct {
	Stage  Stage         `json:"stage"`
	Points []graph.Point `json:"points,omitempty"`
	Lines  []graph.Line  `json:"lines,omitempty"`
	Names  []string      `json:"names,omitempty"`
	// Dollars is nil until there are some: typed, or kept from the game that
	// is being edited. Kept ones go when the spots or lines change.
	Dollars []int64 `json:"dollars,omitempty"`
	Typed   bool    `json:"typed,omitempty"`
	Borrow  bool    `json:"borrow,omitempty"`
	// Others are more positions on the same spots, which the lab keeps by name.
	Others map[string][]int64 `json:"others,omitempty"`
}

// From starts a draft with a game's board.
func From(board dollar.Board, rule dollar.Rule) Draft {
	return Draft{
		Stage:   Arrange,
		Points:  board.Points,
		Lines:   board.Graph.Lines(),
		Names:   board.Names,
		Dollars: board.Dollars,
		Borrow:  rule == dollar.WithBorrowing,
	}
}

// Board is the drawing so far. With no spots it has no Graph.
func (d Draft) Board() (dollar.Board, error) {
	board := dollar.Board{Points: d.Points, Names: d.Names, Dollars: d.Dollars}
	spots := len(d.Points)
	misfit := slices.ContainsFunc(slices.Collect(maps.Values(d.Others)), func(other []int64) bool { return len(other) != spots })
	knownStage := Spots <= d.Stage && d.Stage <= Arrange
	namesFit := d.Names == nil || len(d.Names) == spots
	dollarsFit := d.Dollars == nil && !d.Typed || len(d.Dollars) == spots
	if misfit || !knownStage || !namesFit || !dollarsFit {
		return board, errors.New("the drawing's parts do not fit together")
	}
	var err error
	if spots > 0 || len(d.Lines) > 0 {
		board.Graph, err = graph.New(spots, d.Lines)
	}
	return board, err
}

// fingerprint is the same for drafts that differ in their stage at most.
func (d Draft) fingerprint() string {
	d.Stage = Spots
	data, _ := json.Marshal(d) // numbers and strings always encode
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:8])
}

// dealt gives the board to play, dealing dollars if it has none.
func (d Draft) dealt(deal dollar.Deal, random *rand.Rand) (dollar.Board, error) {
	board, err := d.Board()
	switch {
	case err != nil:
		return board, err
	case len(d.Lines) == 0:
		return board, errNoLines
	case d.Dollars == nil:
		board.Dollars, err = deal.Dollars(board.Graph, random)
	case board.Won():
		err = text.Error("Nobody is in debt, so there is nothing to play. Give a spot a minus number.")
	}
	return board, err
}

var errNoLines = text.Error("Draw at least one line first: pick one spot, then another.")

// ready says why the drawing cannot move on to a stage.
func (d Draft) ready(stage Stage) error {
	switch {
	case stage > Spots && len(d.Points) < 2:
		return text.Error("Place at least two spots first.")
	case stage > Lines && len(d.Lines) == 0:
		return errNoLines
	}
	return nil
}

// Radius shrinks as spots are added, so that 200 fit with room for lines.
func (d Draft) Radius() float64 {
	const full, shareOfRoom = 22, 0.24
	return min(full, shareOfRoom*math.Sqrt(4*graph.HalfWidth*graph.HalfHeight/float64(len(d.Points)+1)))
}

// Room finds the nearest place to a point that is on the stage and clear of
// every spot but the one that is moving (−1 for a new spot).
func (d Draft) Room(near graph.Point, moving graph.Spot) graph.Point {
	const stride = 3
	gap := 2.4 * d.Radius()
	near = OnStage(near)
	free := func(p graph.Point) bool {
		for spot, q := range d.Points {
			if graph.Spot(spot) != moving && (p.X-q.X)*(p.X-q.X)+(p.Y-q.Y)*(p.Y-q.Y) < gap*gap {
				return false
			}
		}
		return true
	}
	// Radius leaves most of the stage free, so the search always ends early.
	for reach := 0.0; reach < 3*graph.HalfWidth; reach += stride {
		for turn := 0.0; turn < 2*math.Pi; turn += 2 * stride / reach {
			sin, cos := math.Sincos(turn)
			if p := OnStage(graph.Point{X: near.X + reach*cos, Y: near.Y + reach*sin}); free(p) {
				return p
			}
		}
	}
	return near
}

// OnStage is the nearest whole-number point of the stage.
func OnStage(p graph.Point) graph.Point {
	// Going through int turns −0, which a game code would spell out, into 0.
	return graph.Point{
		X: float64(int(math.Round(min(max(p.X, -graph.HalfWidth), graph.HalfWidth)))),
		Y: float64(int(math.Round(min(max(p.Y, -graph.HalfHeight), graph.HalfHeight)))),
	}
}

// NextPlace is a pleasant place for a spot that nobody has pointed at.
func (d Draft) NextPlace() graph.Point {
	const goldenAngle = 2.39996
	n := float64(len(d.Points))
	sin, cos := math.Sincos(math.Pi + n*goldenAngle)
	reach := 0.85 * math.Sqrt(1-math.Mod(n/12, 1))
	return d.Room(graph.Point{X: reach * cos * graph.HalfWidth, Y: reach * sin * graph.HalfHeight}, -1)
}

// SpotAt finds the spot nearest a point, within two radii.
func (d Draft) SpotAt(at graph.Point) (graph.Spot, bool) {
	best, least := graph.Spot(-1), 2*d.Radius()
	for spot, p := range d.Points {
		if distance := p.Distance(at); distance < least {
			best, least = graph.Spot(spot), distance
		}
	}
	return best, best >= 0
}

func (d Draft) reshaped() Draft {
	if !d.Typed {
		d.Dollars = nil
	}
	return d
}

func (d Draft) withSpot(near graph.Point) Draft {
	d.Points = append(slices.Clip(d.Points), d.Room(near, -1))
	if d.Names != nil {
		d.Names = append(slices.Clip(d.Names), d.freshName())
	}
	d.Dollars = append(slices.Clip(d.Dollars), 0)
	d = d.withOthers(func(other []int64) []int64 { return append(slices.Clip(other), 0) })
	return d.reshaped()
}

func (d Draft) withOthers(change func([]int64) []int64) Draft {
	d.Others = maps.Clone(d.Others)
	for name, other := range d.Others {
		d.Others[name] = change(other)
	}
	return d
}

func (d Draft) freshName() string {
	for n := len(d.Points); ; n++ {
		if name := strconv.Itoa(n); !slices.Contains(d.Names, name) {
			return name
		}
	}
}

func without[T any](list []T, index int) []T {
	if len(list) <= 1 {
		return nil
	}
	return slices.Concat(list[:index], list[index+1:])
}

func (d Draft) withoutSpot(gone graph.Spot) Draft {
	renumber := func(spot graph.Spot) graph.Spot {
		if spot > gone {
			return spot - 1
		}
		return spot
	}
	var lines []graph.Line
	for _, l := range d.Lines {
		if l.A != gone && l.B != gone {
			lines = append(lines, graph.Line{A: renumber(l.A), B: renumber(l.B)})
		}
	}
	d.Lines, d.Points, d.Names, d.Dollars = lines, without(d.Points, int(gone)), without(d.Names, int(gone)), without(d.Dollars, int(gone))
	d = d.withOthers(func(other []int64) []int64 { return without(other, int(gone)) })
	for d.ready(d.Stage) != nil {
		d.Stage--
	}
	return d.reshaped()
}
