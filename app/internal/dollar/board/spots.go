package board

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"dicedollars/app/internal/view"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
)

// Name is what a spot is called in a sentence: "spot 3", or its own name in quotes.
func Name(b dollar.Board, spot graph.Spot) string {
	if b.Names != nil && b.Names[spot] != "" {
		return "“" + b.Names[spot] + "”"
	}
	return "spot " + strconv.Itoa(spot.Number())
}

// A look is all that one spot's picture depends on.
type look struct {
	Spot   graph.Spot
	At     graph.Point
	Radius float64
	Name   string
	// Dealt is false in the editor, where the face shows the spot's number.
	Dealt    bool
	Dollars  int64
	Count    int64
	CountIs  string
	Mark     Mark
	Numbered bool
	// Joined ends the spoken name.
	Joined string
	// TabIndex is "" for a still picture, whose spots are not buttons.
	TabIndex string
}

func (s *Scene) look(spot graph.Spot) look {
	l := look{Spot: spot, At: s.place(spot), Radius: s.Radius, Mark: s.Marks[spot], Numbered: s.Numbered}
	if l.Dealt = s.Board.Dollars != nil; l.Dealt {
		l.Dollars = s.Board.Dollars[spot]
	}
	if s.Board.Names != nil {
		l.Name = s.Board.Names[spot]
	}
	if s.Counts != nil && s.Counts[spot] != 0 {
		l.Count, l.CountIs = s.Counts[spot], s.CountsAre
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
	return view.E(name).Attr("transform", "translate("+view.Decimal(at.X)+" "+view.Decimal(-at.Y)+") scale("+view.Decimal(radius/unitRadius)+")")
}

func (l look) Draw() *view.Node {
	number := strconv.Itoa(l.Spot.Number())
	face := number
	if l.Dealt {
		face = view.Number(l.Dollars)
	}
	size := min(25, 74/float64(utf8.RuneCountInString(face)))
	disc := view.E("g.disc",
		view.E("circle.halo").Attr("r", "31"),
		view.E("circle.face").Attr("r", "24"),
		view.E("text.dollars").Num("font-size", size).Num("y", size*0.35).Text(face),
	)
	if l.TabIndex != "" {
		disc.Attr("data-spot", number).Attr("role", "button").Attr("tabindex", l.TabIndex).Label(l.spoken())
		if l.Dealt {
			disc.Attr("data-dollars", strconv.FormatInt(l.Dollars, 10))
		}
	}
	spot := placed("g.spot", l.At, l.Radius).Add(disc).
		Class("rich", l.Dollars > 0).Class("debt", l.Dollars < 0).Class("blank", !l.Dealt).Class(string(l.Mark), true)
	// The spoken name covers the tag and the badges.
	if l.Name != "" {
		spot.Add(view.E("text.tag").Attr("y", "40").Attr("aria-hidden", "true").Text(shortened(l.Name)))
	}
	// On paper, the answer boxes go by number.
	if l.Numbered && l.Dealt && (l.Name == "" || l.TabIndex == "") {
		spot.Add(badge("number", -19, number))
	}
	if l.Count != 0 {
		spot.Add(badge("count", 19, "×"+view.Number(l.Count)))
	}
	return spot
}

func shortened(name string) string {
	const most = 14
	if letters := []rune(name); len(letters) > most {
		return string(letters[:most-1]) + "…"
	}
	return name
}

func badge(class string, x float64, text string) *view.Node {
	width := 10.5 + 7.5*float64(utf8.RuneCountInString(text))
	return view.E("g.badge."+class,
		view.E("rect").Num("x", -width/2).Attr("y", "-9").Num("width", width).Attr("height", "18").Attr("rx", "9"),
		view.E("text").Attr("y", "4.5").Text(text),
	).Attr("transform", "translate("+view.Decimal(x)+" -23)").Attr("aria-hidden", "true")
}

var spokenMarks = map[Mark]string{Hinted: ", the hint", Chosen: ", chosen", Burning: ", on fire", Burnt: ", on fire"}

func (l look) spoken() string {
	words := "Spot " + strconv.Itoa(l.Spot.Number())
	if l.Name != "" {
		words += ", " + l.Name
	}
	if l.Dealt {
		words += ", " + view.Count(l.Dollars, "dollar")
	}
	if l.Dollars < 0 {
		words += ", in debt"
	}
	if l.Count != 0 {
		words += ", " + view.Count(l.Count, "lend") + " " + l.CountIs
	}
	return words + spokenMarks[l.Mark] + ", " + l.Joined
}

// joinedWords says, for each spot, where its lines go.
func joinedWords(g *graph.Graph) []string {
	const mostListed = 6
	if g == nil {
		return nil
	}
	words := make([]string, g.Spots())
	for spot := range words {
		neighbours := g.Neighbours(graph.Spot(spot))
		if len(neighbours) == 0 || len(neighbours) > mostListed {
			words[spot] = view.Count(len(neighbours), "line")
			continue
		}
		numbers := make([]string, len(neighbours))
		for i, neighbour := range neighbours {
			numbers[i] = strconv.Itoa(neighbour.Number())
		}
		words[spot] = "joined to " + strings.Join(numbers, ", ")
	}
	return words
}
