package lab

import (
	"dicedollars/app/internal/dollar/board"
	"dicedollars/app/internal/dollar/editor"
	"dicedollars/app/internal/dollar/lab"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/divisor"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
)

func (s *graphLab) Render() *view.Node {
	screen := view.E("div.fill.dollar.graph-lab").Class("projector", s.lab.Projector)
	if s.lab.Tool() == lab.Draw {
		return screen.Add(view.E("div.table-top", s.drawing.PlayArea()), s.drawingTools())
	}
	return screen.Add(view.E("div.table-top", view.E("div.play-area", s.hands(), view.Keyed("lab", s.board())), s.panel()), s.toolbar())
}

func (s *graphLab) toolbar() *view.Node {
	tool := func(icon string, label text.Message, tool lab.Tool) *view.Node {
		return view.Tool(icon, text.T(label), true, func() { s.toggle(tool) }).Flag("aria-expanded", s.lab.Tool() == tool)
	}
	return view.Toolbar(s.Title(),
		view.Tool("spots", text.T("Graphs"), true, s.openGraphs),
		view.Tool("undo", text.T("Undo"), s.lab.CanUndo(), s.lab.Undo).Repeats(),
		tool("fire", "Steps", lab.Steps),
		tool("equal", "verb|Compare", lab.Compare),
		tool("coin", "Rank", lab.Rank),
		tool("list", "Facts", lab.Facts),
		tool("thief", "Thief", lab.Thief),
	)
}

func (s *graphLab) drawingTools() *view.Node {
	l, chosen := s.lab, s.lab.Chosen()
	extra := view.Tool("plus", text.T("Add spot"), true, func() { s.drawing.AddSpot(l.NextPlace()) }).Repeats()
	switch l.Stage {
	case editor.Lines:
		extra = view.Tool("equal", text.T("lines|Double"), true, func() { l.Doubles = !l.Doubles }).Flag("aria-pressed", l.Doubles)
	case editor.Arrange:
		extra = view.Tool("shuffle", text.T("verb|Tidy"), true, l.Tidy)
	}
	return view.Toolbar(text.T("Drawing tools"),
		view.Tool("spots", text.T("Graphs"), true, s.openGraphs),
		view.Tool("undo", text.T("Undo"), l.CanUndo(), l.Undo).Repeats(),
		view.Tool("delete", text.T("Delete"), chosen != editor.NoSpot, func() { l.RemoveSpot(chosen) }),
		extra,
		view.Button("", text.T("Done"), func() { s.toggle(lab.Draw) }).Class("primary", true).Flag("aria-disabled", len(l.Points) == 0),
	)
}

func (s *graphLab) panel() *view.Node {
	var title text.Message
	var body []*view.Node
	switch s.lab.Tool() {
	case lab.Steps:
		title, body = "Steps", s.stepsPanel()
	case lab.Compare:
		title, body = "verb|Compare", s.comparePanel()
	case lab.Rank:
		title, body = "Rank and Riemann–Roch", s.rankPanel()
	case lab.Facts:
		title, body = "Facts", s.factsPanel()
	case lab.Thief:
		title, body = "Beat the thief", s.thiefPanel()
	default:
		return nil
	}
	return parts.Transient(string(s.lab.Tool()), parts.Panel(text.T(title), func() { s.toggle(lab.FreePlay) }, body...).Class("steady", true))
}

// hands is the strip above the board: what a tap does, or what the picture is.
func (s *graphLab) hands() *view.Node {
	l := s.lab
	var choice, detail *view.Node
	switch {
	case l.Preview() != nil:
		choice = view.P(text.T(l.Preview().Caption))
		detail = view.Row(view.Button("", text.T("Use this position"), l.Adopt), view.Button("", text.T("Go back"), l.Hide))
	case l.Tool() == lab.Steps:
		methods := []string{text.T("algorithm|Greedy"), text.T("algorithm|Burning")}
		choice = view.Choice(text.T("Algorithm"), methods, int(l.Trace().Method), func(i int) { l.Run(lab.Method(i)) }).Class("bare", true)
		detail = view.If(l.Trace().Method == lab.Burning && l.Trace().At == 0, view.Note(text.T("Tap a spot to start the fire there.")))
	case l.Trace() != nil:
		detail = view.Button("", text.T("Go back"), l.Hide)
	case l.Tool() == lab.Thief:
		choice, detail = s.thiefHands()
	default:
		hands := []string{text.T("Lend"), text.T("Borrow"), text.T("spots|Set"), text.T("Dollars")}
		choice = view.Choice(text.T("What a tap does"), hands, int(s.hand), func(i int) { s.hand = hand(i) }).Class("bare", true)
		detail = s.handDetail()
	}
	return view.E("div.hands", view.E("div", choice), view.E("div", parts.Transient("detail", detail)))
}

func (s *graphLab) handDetail() *view.Node {
	l := s.lab
	id := l.Chosen()
	spot, chosen := l.Spot(id)
	switch {
	case s.hand == picking && len(l.Picked()) == 0:
		return view.Note(text.T("Tap spots to put them in a set."))
	case s.hand == picking:
		together := func(label text.Message, borrow bool) *view.Node {
			return view.Button("", text.T(label), func() { s.move(func() dollar.Script { return l.LendPicked(borrow) }) }).Repeats()
		}
		return view.Row(together("Lend together", false), together("Borrow together", true))
	case s.hand == typing && !chosen:
		return view.Row(view.Note(text.T("Tap a spot, then type its dollars.")), view.Button("", text.T("verb|Clear"), l.Clear))
	case s.hand == typing:
		set := func(dollars int64) error { return l.Type(id, dollars) }
		return view.Row(s.amount.ForSpot(&s.surface, l.Now(), spot, set), view.Button("", text.T("verb|Clear"), l.Clear))
	}
	return view.E("div.stats",
		parts.Stat(text.T("Total"), text.Number(l.Now().Total())),
		view.If(!l.Hidden(lab.GenusFact), parts.Stat(text.T("Genus"), text.Number(l.Now().Graph.Genus()))),
		view.Row(
			view.Button("edit", text.T("Edit"), func() { s.toggle(lab.Draw) }).Class("quiet", true),
			view.Button("play", text.T("Play"), s.sendTo(s.launch)).Class("quiet", true),
		),
	)
}

func (s *graphLab) board() *view.Node {
	l := s.lab
	shown, picture := l.Shown()
	state := "playing"
	if s.flight.Active() {
		shown.Dollars, state = s.flight.Shown.Board.Dollars, "moving"
	}
	// On a crowded board numbers hide the lines, so they wait until words refer to them.
	const fewSpots = 50
	numbered := len(l.Points) <= fewSpots || l.Tool() != lab.FreePlay && l.Tool() != lab.Facts
	scene := board.Scene{Board: shown, Radius: s.radius, Numbered: numbered, NumberAll: true, Marks: map[graph.Spot]board.Mark{}}
	mark := func(mark board.Mark, spots ...graph.Spot) {
		for _, spot := range spots {
			scene.Marks[spot] = mark
		}
	}
	chosen, _ := l.Spot(l.Chosen())
	switch trace := l.Trace(); {
	case l.Preview() != nil:
		mark(board.Chosen, l.Preview().Marked...)
	case trace != nil:
		step := trace.Step()
		scene.Counts, scene.Arrows = step.Script, trace.Arrows()
		mark(board.Burnt, step.Burning...)
		switch {
		case trace.At == 0 && trace.Method == lab.Burning:
			mark(board.Chosen, trace.Source)
		case step.Act == divisor.Lights || step.Act == divisor.Catches:
			mark(board.Burning, step.Spots...)
		case step.Times > 0:
			mark(board.Chosen, step.Spots...)
		}
	case l.Verdict() == lab.Robbed:
		mark(board.Needy, l.Inquiry(lab.Raid).Weak...)
	case l.Tool() == lab.Thief:
	case s.hand == picking:
		mark(board.Chosen, l.Picked()...)
	case s.hand == typing:
		mark(board.Chosen, chosen)
	}
	if l.Tool() == lab.Compare && !picture && !l.Hidden(lab.EquivalentFact) {
		scene.Counts = l.Inquiry(lab.Equivalence).Script
	}
	return s.surface.Render(scene, func(svg *view.Node) {
		svg.Label(text.T("Board")).Attr("data-game", "lab").Attr("data-state", state)
		svg.Class("cheering", l.Verdict() == lab.Fewest && !picture && len(l.Points) <= parts.MostCheering)
	}).Class("preview", picture)
}
