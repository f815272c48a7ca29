package board

import (
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/race"
)

// A Runner is a piece on the board.
type Runner struct {
	Name   string
	Piece  int
	Square race.Square
	// Active marks whose turn it is.
	Active, Hopping, Winner bool
}

// A Tag is a figure on a square.
type Tag struct {
	Square race.Square
	Text   string
}

// A Scene is the board with everything on it.
type Scene struct {
	Layout  Layout
	Runners []Runner
	// Target is the square that Keep would land on, or 0.
	Target race.Square
	Tags   []Tag
}

// Draw draws the scene.
func (s Scene) Draw() *view.Node {
	tags, runners := view.E("g").Attr("aria-hidden", "true"), view.E("g")
	for _, tag := range s.Tags {
		tags.Add(s.Layout.drawTag(tag))
	}
	for seat := range s.Runners {
		runners.Add(s.drawRunner(seat))
	}
	return s.Layout.svg().Add(view.Pure(s.Layout), s.drawTarget(), runners, tags)
}

// spot finds a seat's place among the pieces on its square.
func (s Scene) spot(seat int) spot {
	square := min(s.Runners[seat].Square, s.Layout.Finish)
	n, sharing := 0, 0
	for other, runner := range s.Runners {
		if min(runner.Square, s.Layout.Finish) == square {
			sharing++
			if other < seat {
				n++
			}
		}
	}
	return s.Layout.spot(square, n, sharing)
}

// moved is the scene with one seat somewhere else.
func (s Scene) moved(seat int, to race.Square) Scene {
	s.Runners = append([]Runner(nil), s.Runners...)
	s.Runners[seat].Square = to
	return s
}

func (s Scene) drawRunner(seat int) *view.Node {
	r := s.Runners[seat]
	spoken := text.T("{name}, {piece}, on square {square}.",
		text.Str("name", r.Name), text.Str("piece", PieceName(r.Piece)), text.Num("square", r.Square))
	runner := view.E("g.race-runner", s.drawStanding(r.Piece, r.Square, s.spot(seat).size)).
		Class("active", r.Active).Class("hopping", r.Hopping).
		Attr("style", "transform:"+s.spot(seat).transform()).
		Int("data-player", seat+1).Int("data-square", int(r.Square)).Attr("role", "img")
	if r.Winner {
		runner.Attr("data-winner", "true")
		spoken = text.Sentences(spoken, text.T("Winner!"))
	}
	return runner.Label(spoken)
}

// drawStanding draws a piece on a square. Past the finish, it shrinks to make
// room below it for how far past, so that neither covers the other.
func (s Scene) drawStanding(piece int, square race.Square, size float64) *view.Node {
	body := view.E("g.race-bob", drawPiece(piece))
	if square <= s.Layout.Finish {
		return view.E("g", view.E("g", body), nil)
	}
	over := text.Signed(square - s.Layout.Finish)
	if size < 44 {
		return view.E("g", view.E("g", body).Attr("transform", "translate(0 -4.5) scale(.7)"),
			view.E("g.race-badge.small", nil, view.E("text").Attr("y", "12").Text(over)))
	}
	pill := view.E("rect").Attr("x", "-6.5").Attr("y", "6.5").Attr("width", "13").Attr("height", "7.5").Attr("rx", "3.75")
	return view.E("g", view.E("g", body).Attr("transform", "translate(0 -3.5) scale(.85)"),
		view.E("g.race-badge", pill, view.E("text").Attr("y", "12.4").Text(over)))
}

// drawTarget rings the square that Keep would land on, with a ghost of the
// piece if the square is free.
func (s Scene) drawTarget() *view.Node {
	if s.Target == 0 {
		return nil
	}
	var ghost *view.Node
	for _, r := range s.Runners {
		if min(r.Square, s.Layout.Finish) == min(s.Target, s.Layout.Finish) {
			ghost = nil
			break
		}
		if r.Active {
			at := s.Layout.spot(s.Target, 0, 1)
			ghost = view.E("g.race-ghost", s.drawStanding(r.Piece, s.Target, at.size)).Attr("style", "transform:"+at.transform())
		}
	}
	return view.E("g", s.Layout.rect("race-target", s.Target), ghost).Attr("aria-hidden", "true")
}

func (l Layout) drawTag(tag Tag) *view.Node {
	b, size := l.tile(tag.Square), max(9.5, l.textSize()*0.78)
	width, height := size*3.1, size*1.35
	x, y := b.x+b.width-width-2, b.y+min(l.textSize()*0.25, (b.height-height)/2)
	if b.width < width+1.7*l.textSize() { // no room beside the square's number, so cover that and not the piece
		x, y = b.x+(b.width-width)/2, b.y
		if b.width < width && tag.Square%2 == 0 {
			y += height
		}
	}
	return view.E("g.race-chance",
		view.E("rect").Num("x", x).Num("y", y).Num("width", width).Num("height", height).Num("rx", height/2),
		view.E("text").Num("x", x+width/2).Num("y", y+size).Num("font-size", size).Text(tag.Text),
	)
}

// Hops lists the CSS transforms that carry a seat along a path of squares, in
// one small arc for each. A path of one square is a hop on the spot.
func (s Scene) Hops(seat int, path []race.Square) []string {
	const framesPerHop = 6
	if len(path) == 1 {
		path = []race.Square{path[0], path[0]}
	}
	var frames []string
	for i := range len(path) - 1 {
		from, to := s.moved(seat, path[i]).spot(seat), s.moved(seat, path[i+1]).spot(seat)
		for frame := range framesPerHop {
			t := float64(frame) / framesPerHop
			lift := 4 * t * (1 - t)
			size := from.size + (to.size-from.size)*t
			frames = append(frames, spot{from.x + (to.x-from.x)*t, from.y + (to.y-from.y)*t - lift*size*0.5, size * (1 + 0.15*lift)}.transform())
		}
	}
	return append(frames, s.spot(seat).transform())
}
