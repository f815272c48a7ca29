package screen

import (
	"dicedollars/app/internal/race/play"
	"dicedollars/app/internal/view"
	"dicedollars/engine/odds"
	"dicedollars/engine/race"
)

// A guess is the player's answer before the coach gives its own.
type guess struct {
	// at is the game as it was then; a guess lapses with the next step.
	at   race.History
	keep bool
}

func (g *game) coaching() bool { return g.coachAllowed && g.prefs.Coach && g.match.Phase != play.Won }

func (g *game) guessed() bool { return g.guess.at == g.match.Game.History() }

// advising reports whether the coach's answer to a choice is on show.
func (g *game) advising() bool {
	return g.coaching() && g.match.CanKeep() && (!g.prefs.GuessFirst || g.guessed())
}

func (g *game) drawCoach() *view.Node {
	if !g.coaching() {
		return nil
	}
	panel := view.E("section.race-coach.card").Label("Coach")
	switch {
	case g.advising():
		return view.Keyed("advice", g.drawAdvice(panel))
	case g.match.CanKeep():
		return view.Keyed("guess", panel.Add(
			view.E("p.race-verdict").Text("Your guess first: which is better?"),
			view.E("div.race-buttons", g.guessButton("Keeping", true), g.guessButton("Rolling again", false)),
		))
	}
	return view.Keyed("waiting", panel.Add(
		view.Note(g.coachNote()),
		view.Switch("Let me guess first", g.prefs.GuessFirst, func(on bool) { g.prefer(func(p *play.Prefs) { p.GuessFirst = on }) }),
	))
}

func (g *game) coachNote() string {
	p := g.match.Board()
	switch {
	case p.Players == 1:
		return "From here, best play takes " + play.Fixed(odds.For(p.Course).Turns(p.Mover()), 2) + " more turns on average."
	case odds.Exact(p.Players):
		return "The chances beside the names are exact, if both play their best."
	}
	return "The chances beside the names are estimates, if all play their best."
}

func (g *game) guessButton(label string, keep bool) *view.Node {
	return view.Button("", label, func() {
		g.guess = guess{g.match.Game.History(), keep}
		view.Focus(".race-verdict")
	})
}

func (g *game) drawAdvice(panel *view.Node) *view.Node {
	tip, unit := g.match.Tip(), play.Unit(g.match.Position.Players)
	verdict := tip.Verdict()
	if g.guessed() && tip.Cost(g.guess.keep) == 0 {
		verdict = "Right! " + verdict
	} else if g.guessed() {
		verdict = "Not quite. " + verdict
	}
	bar := func(label string, worth float64, best bool) *view.Node {
		// Bars start at zero, and the longer one fills the row.
		length := max(worth, -worth) / max(tip.Keep, -tip.Keep, tip.Again, -tip.Again, 1e-9)
		return view.E("p.race-option", view.E("span").Text(label), view.E("i").Attr("style", "--length:"+view.Decimal(length)),
			view.E("b").Text(unit.Worth(worth))).Class("best", best)
	}
	return panel.Add(
		view.E("div.race-coach-head",
			view.E("div", view.E("p.race-verdict").Attr("tabindex", "-1").Text(verdict), view.Note(unit.Name())),
			view.Button("", "Why?", func() { g.whyOpen = true }).Class("quiet", true)),
		bar("Keep", tip.Keep, tip.Cost(true) == 0),
		bar("Roll again", tip.Again, tip.Cost(false) == 0),
		view.E("p.note.race-reason").Text(tip.Reason()),
	)
}

func (g *game) drawWhy() *view.Node {
	p, tip := g.match.Position, g.match.Tip()
	unit := play.Unit(p.Players)
	var rows [][]string
	for _, landing := range tip.Landings {
		chance := odds.OutOf(landing.Ways, odds.Outcomes)
		rows = append(rows, []string{play.Place(landing.Square, p.Finish), chance.String() + " (" + play.Percent(chance.Float()) + ")", unit.Worth(landing.Worth)})
	}
	return view.Dialog("Why?", func() { g.whyOpen = false },
		view.P("Keep lands on "+play.Place(tip.Kept, p.Finish)+" for sure. "+unit.Name()+": "+unit.Worth(tip.Keep)+"."),
		view.P(tip.Reason()+" The tags on the board show where."),
		view.Table("Where rolling again may land", []string{"Lands on", "How likely", unit.Name()}, rows),
		view.P("Multiply across each row and add up, and you get "+unit.Worth(tip.Again)+". "+tip.Verdict()),
		estimateNote(p.Players),
	)
}

func estimateNote(players int) *view.Node {
	return view.If(!odds.Exact(players), view.Note(play.EstimateNote))
}
