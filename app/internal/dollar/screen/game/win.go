package game

import (
	"cmp"

	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/dollar/screen/explain"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/solve"
)

func (g *game) celebrate(spokenFirst string) {
	heading, words := g.winWords()
	g.env.Say(text.Sentences(spokenFirst, text.T(heading), words))
	g.env.Fanfare()
	// Not a button: one Enter too many must not leave the board.
	view.Focus(".panel h2")
}

func (g *game) callUnwinnable() {
	g.settle()
	g.play.CallUnwinnable()
	if g.play.Session.CalledUnwinnable {
		g.showProof()
		g.celebrate("")
	}
}

// showProof puts the proof on the board of a game that was rightly given up.
func (g *game) showProof() {
	if s := g.play.Session; s.CalledUnwinnable {
		g.proof = explain.NewFire(s.Start(), solve.WhyNot(s.Start()))
	}
}

func (g *game) winWords() (heading text.Message, words string) {
	s, par := g.play.Session, g.play.Par
	heading, verdict := text.Message("You won!"), ""
	switch {
	case s.CalledUnwinnable:
		return "You are right!", text.T("Nobody can win this board.")
	case s.Moves() == 0:
		return "Already won!", text.T("Nobody starts in debt on this board.")
	case s.Shown:
		heading, verdict = "That is how it goes!", text.T("Now try it yourself.")
	case g.concealed():
	case !par.Proven && s.Moves() <= par.Moves:
		verdict = text.T("No shorter way has been found.")
	case !par.Proven:
		verdict = text.N(par.Moves, "It can be done in {n} move.", "It can be done in {n} moves.")
	case s.Moves() <= par.Moves:
		verdict = text.T("That is par: nobody can do better.")
	default:
		verdict = text.T("Par is {par}. Can you get there?", text.Num("par", par.Moves))
	}
	return heading, text.Sentences(text.N(s.Moves(), "{n} move.", "{n} moves."), verdict, g.beatWords())
}

// An ending is what a host puts on the card of a finished board.
type ending struct {
	// onward leads on from the board, and may be nil.
	onward *view.Node
	// leads says that onward holds its own main button. goesOn makes onward the main button even after a win above par.
	leads, goesOn bool
	streak        *view.Node
}

// winNote says why a win earned less than it might have, or that it is a record.
func (g *game) winNote() *view.Node {
	switch s := g.play.Session; {
	case g.play.Lesson.Unrated && s.Borrow:
		return view.Note(text.T("This board’s stars are won without borrowing."))
	case g.play.Lesson.Unrated:
		return view.Note(text.T("This board’s stars are won with borrowing allowed."))
	case s.Hinted && !s.Shown:
		return view.Note(text.T("With help. Three stars need none."))
	case g.play.NewRecord:
		return view.E("p.new-record").Text(text.T("New record!"))
	}
	return nil
}

// winButtons picks the one main button. After a solution, the thing to do is to
// try it; after a long win, to see why; and else to go on.
func (g *game) winButtons(e ending) (main *view.Node, others []*view.Node) {
	s, arrival := g.play.Session, g.host.arrival()
	var review, replay *view.Node
	if g.play.CanReview() && !g.concealed() && arrival.Has(catalog.ReviewTool) {
		review = view.Button("chart", text.T("verb|Review"), g.reviewWin).Class("arriving", arrival.New == catalog.ReviewTool)
	}
	stars, _ := g.play.Stars()
	nothingToBetter := stars == saves.MostStars && !arrival.Complete() && e.onward != nil
	if !s.Fresh() && !nothingToBetter {
		replay = view.Button("restart", text.T("Replay"), func() {
			g.restart()
			g.surface.Focus(0)
		})
	}
	abovePar := s.Moves() > g.play.Par.Moves
	switch {
	case e.leads:
		main = e.onward
	case s.Shown:
		main = replay
	case review != nil && abovePar && !e.goesOn:
		main = review
	default:
		main = cmp.Or(e.onward, replay)
	}
	if main != nil && !e.leads {
		main.Class("primary", true)
	}
	for _, button := range []*view.Node{e.onward, review, replay} {
		others = append(others, view.If(button != main, button))
	}
	if arrival.Complete() {
		others = append(others, g.challenge(), g.shareDaily())
	}
	return main, others
}

// winPanel scrolls where it must, all but its heading and its main button.
func (g *game) winPanel() *view.Node {
	heading, words := g.winWords()
	var earned *view.Node
	if count, rated := g.play.Stars(); rated && !g.concealed() {
		earned = parts.Stars(count)
	}
	verdict := view.P(words)
	if g.proof != nil {
		verdict = g.proof.Render(false)
	}
	e := g.host.ending(g)
	main, others := g.winButtons(e)
	return view.E("section.panel.win",
		view.E("div.panel-head", view.E("h2").Attr("tabindex", "-1").Text(text.T(heading)), earned),
		view.E("div.panel-body.stack",
			view.E("div", verdict), g.winNote(), e.streak,
			view.Row(others...).Class("also", true),
			g.reshuffle(),
		).Attr("tabindex", "0"),
		view.E("div.win-main", main),
	).Label(text.T("Result"))
}
