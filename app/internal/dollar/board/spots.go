package board

import (
	"strconv"

	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/graph"
)

// A look is all that one spot's picture depends on.
type look struct {
	Spot   graph.Spot
	At     graph.Point
	Radius float64
	Name   string
	// Dealt is false in the editor, where the spot shows its number.
	Dealt   bool
	Dollars int64
	Face    bool
	Badges  badgeSet
	// Count and Best are what the badges say, for the spoken name.
	Count, Best int64
	CountIs     CountKind
	Mark        Mark
	// Joined ends the spoken name. It is "" in a picture, whose spots have none.
	Joined string
	// TabIndex is "" for a spot that is not a button.
	TabIndex string
}

// look takes the badges of all the spots, or nil if there are none.
func (s *Scene) look(spot graph.Spot, badges []badgeSet) look {
	l := look{Spot: spot, At: s.place(spot), Radius: s.Radius, Mark: s.Marks[spot], Face: s.Faces}
	if s.Board.Dollars != nil {
		l.Dealt, l.Dollars = true, s.Board.Dollars[spot]
	}
	if s.Board.Names != nil {
		l.Name = s.Board.Names[spot]
	}
	if badges != nil {
		l.Badges = badges[spot]
	}
	if s.Counts != nil && s.Counts[spot] != 0 {
		l.Count, l.CountIs = s.Counts[spot], s.CountsAre
	}
	if s.Best != nil {
		l.Best = s.Best[spot]
	}
	return l
}

// A bunch is a few spots, so that a render of 200 can skip most at a glance.
type bunch []look

const bunchSize = 16

func (b bunch) Draw() *view.Node {
	group := view.E("g")
	for _, l := range b {
		group.Add(view.Pure(l))
	}
	return group
}

// placed draws a group at full size, shrunk to the radius.
func placed(name string, at graph.Point, radius float64) *view.Node {
	return view.E(name).Attr("transform", "translate("+view.Point(at.X, -at.Y)+") scale("+view.Decimal(radius/unitRadius)+")")
}

func (l look) Draw() *view.Node {
	number := strconv.Itoa(l.Spot.Number())
	figures := number
	if l.Dealt {
		figures = text.Number(l.Dollars)
	}
	width := float64(text.Width(figures))
	size, drop := min(25, 64/width), 0.0
	if l.Face {
		// The number moves down under the mouth, where the disc is narrower.
		size, drop = min(22, 82/(width+2)), 6
	}
	disc := view.E("g.disc",
		view.E("circle.halo").Attr("r", "31"),
		view.E("circle.face").Attr("r", "24"),
		view.E("text.dollars").Num("font-size", size).Num("y", drop+size*0.35).Text(figures),
		l.mood(),
	)
	if l.Joined != "" {
		role := "button"
		if l.TabIndex == "" {
			role = "img"
		}
		disc.Attr("data-spot", number).Attr("role", role).Attr("tabindex", l.TabIndex).Label(l.spoken())
		if l.Dealt {
			disc.Attr("data-dollars", strconv.FormatInt(l.Dollars, 10))
		}
	}
	spot := placed("g.spot", l.At, l.Radius).Add(disc).
		Class("rich", l.Dollars > 0).Class("debt", l.Dollars < 0).Class("blank", !l.Dealt).Class(string(l.Mark), true)
	// The spoken name covers the tag and the badges.
	if l.Name != "" {
		spot.Add(view.E("text.tag").Attr("y", "40").Attr("aria-hidden", "true").Attr("translate", "no").Text(tag(l.Name)))
	}
	for kind, b := range l.Badges {
		if b.Figures != "" {
			spot.Add(b.draw(badgeClasses[kind]))
		}
	}
	return spot
}

// mood is the spot's eyes and mouth.
func (l look) mood() *view.Node {
	const eyes = "M-8.5-13.5v1.2M8.5-13.5v1.2"
	if !l.Face {
		return nil
	}
	mouth := "M-4-10.5q4 4.6 8 0"
	if l.Dollars < 0 {
		mouth = "M-3.6-7.6q3.6-4.2 7.2 0"
	}
	return view.E("g.mood", view.E("path.eyes").Attr("d", eyes), view.E("path").Attr("d", mouth))
}

// tag shortens a name, and quotes one that could be taken for the spot's number.
func tag(name string) string {
	const most = 14
	if _, err := strconv.Atoi(name); err == nil {
		name = "“" + name + "”"
	}
	if letters := []rune(name); len(letters) > most {
		return string(letters[:most-1]) + "…"
	}
	return name
}
