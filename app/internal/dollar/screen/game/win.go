package game

import (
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

func (g *game) winPanel() *view.Node {
	s := g.play.Session
	heading, words := g.winWords()
	var earned, note *view.Node
	if count, rated := g.play.Stars(); rated && !g.concealed() {
		earned = parts.Stars(count)
	}
	switch {
	case g.play.Lesson.Unrated && s.Borrow:
		note = view.Note(text.T("This board’s stars are won without borrowing."))
	case g.play.Lesson.Unrated:
		note = view.Note(text.T("This board’s stars are won with borrowing allowed."))
	case s.Hinted && !s.Shown:
		note = view.Note(text.T("With help. Three stars need none."))
	case g.play.NewRecord:
		note = view.E("p.new-record").Text(text.T("New record!"))
	}
	verdict := view.P(words)
	if g.proof != nil {
		verdict = g.proof.Render(false)
	}
	// The thing to do after a solution is to try it, and after a long win to see why.
	reviews := g.play.CanReview() && !g.concealed()
	reviewFirst := reviews && !s.Shown && s.Moves() > g.play.Par.Moves
	replay := view.Button("restart", text.T("Replay"), func() {
		g.restart()
		g.surface.Focus(0)
	})
	return view.E("section.panel.win",
		view.E("div.panel-head", view.E("h2").Attr("tabindex", "-1").Text(text.T(heading)), earned),
		view.E("div.panel-body.stack",
			view.E("div", verdict), note,
			view.Row(
				view.If(reviews, view.Button("chart", text.T("verb|Review"), g.reviewWin).Class("primary", reviewFirst)),
				g.host.onward(g, !s.Shown && !reviewFirst),
				view.If(!s.Fresh(), replay.Class("primary", s.Shown)),
				g.challenge(), g.shareDaily(),
			),
			g.reshuffle(),
		).Attr("tabindex", "0"),
	).Label(text.T("Result"))
}
