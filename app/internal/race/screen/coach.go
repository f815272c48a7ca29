package screen

import (
	"dicedollars/app/internal/race/board"
	"dicedollars/app/internal/race/play"
	"dicedollars/app/internal/race/saves"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/odds"
	"dicedollars/engine/race"
)

func (g *game) coaching() bool {
	switchedOn := g.prefs.Coach && !g.projector
	return g.coachAllowed && g.race.Phase != play.Won && (switchedOn || g.revealed)
}

func (g *game) coachTool() *view.Node {
	if g.projector {
		return view.Tool("hint", text.T("Reveal"), g.race.Phase == play.Choosing, func() { g.revealed = !g.revealed }).
			Flag("aria-pressed", g.revealed)
	}
	return view.Tool("hint", text.T("noun|Coach"), true, func() { g.prefer(func(p *saves.Prefs) { p.Coach = !p.Coach }) }).
		Flag("aria-pressed", g.prefs.Coach)
}

// advising reports whether the coach's answer to a choice is on show.
func (g *game) advising() bool {
	_, guessed := g.race.Guessed()
	awaitsGuess := g.prefs.GuessFirst && !guessed && !g.projector
	return g.coaching() && g.race.CanKeep() && !awaitsGuess
}

func (g *game) drawCoach() *view.Node {
	panel := view.E("section.race-coach.card").Label(text.T("noun|Coach"))
	switch {
	case !g.coaching():
		return nil
	case g.advising():
		tip := g.race.Tip()
		return view.Keyed("advice", panel.Add(drawWeighing(tip, g.verdict(tip)), view.E("div.race-reason", drawReason(tip)),
			view.IconButton("help", text.T("Why?"), func() { g.openDialog(g.drawWhy) }).Class("race-why", true)))
	case g.race.CanKeep():
		return view.Keyed("guess", panel.Add(
			view.E("p.race-verdict").Text(text.T("Your guess first: which is better?")),
			view.E("div.race-buttons", g.guessButton("Keeping", true), g.guessButton("Rolling again", false)),
		))
	}
	return view.Keyed("waiting", panel.Add(
		view.Note(g.coachNote()),
		view.If(!g.projector, view.Switch(text.T("Let me guess first"), g.prefs.GuessFirst, func(on bool) {
			g.prefer(func(p *saves.Prefs) { p.GuessFirst = on })
		})),
	))
}

func (g *game) coachNote() string {
	p := g.race.Board()
	switch {
	case p.Players == 1:
		return text.T("Best play needs {turns} more turns on average.", text.Str("turns", text.Decimal(odds.For(p.Course).Turns(p.Mover()), 2)))
	case odds.Exact(p.Players):
		return text.T("The chances are exact, if both play their best.")
	}
	return text.T("The chances are estimates, if all play their best.")
}

func (g *game) guessButton(label text.Message, keep bool) *view.Node {
	at := g.race.Game.History()
	return view.Button("", text.T(label), func() {
		g.race.Guess(at, keep)
		view.Focus(".race-verdict")
	})
}

func (g *game) verdict(tip play.Tip) string {
	if keep, guessed := g.race.Guessed(); guessed {
		return judged(tip.Good(keep), tip)
	}
	return tip.Verdict()
}

// judged answers a guess, and names the better choice.
func judged(right bool, tip play.Tip) string {
	if right {
		return text.Sentences(text.T("correct|Right!"), tip.Verdict())
	}
	return text.Sentences(text.T("Not quite."), tip.Verdict())
}

// drawWeighing sets the worth of Keep beside that of Roll Again.
func drawWeighing(tip play.Tip, verdict string) *view.Node {
	bar := func(label text.Message, worth float64, keep bool) *view.Node {
		// Bars start at zero, and the longer one fills the row.
		length := max(worth, -worth) / max(tip.Keep, -tip.Keep, tip.Again, -tip.Again, 1e-9)
		return view.E("p.race-option", view.E("span").Text(text.T(label)), view.E("i").Attr("style", "--length:"+view.Decimal(length)),
			view.E("b").Text(tip.Unit.Worth(worth))).Class("best", tip.Good(keep))
	}
	return view.E("div.race-weighing", view.E("p.race-verdict").Attr("tabindex", "-1").Text(verdict), view.Note(tip.Unit.Name()),
		bar("Keep", tip.Keep, true), bar("Roll Again", tip.Again, false))
}

// drawReason has a dot for each way that rolling again can go.
func drawReason(tip play.Tip) *view.Node {
	groups := view.E("div.race-ways").Attr("role", "img").Label(tip.Reason())
	for i, ways := range tip.Compared() {
		dots := view.E("span.race-dots")
		for range ways {
			dots.Add(view.E("i"))
		}
		groups.Add(view.E("div", view.E("span").Text(text.T([...]text.Message{"Falls short", "Same square", "Goes further"}[i])),
			view.E("b").Text(play.Ways(ways, tip.OutOf)), dots))
	}
	return view.E("figure", view.E("figcaption.note").Text(text.T("Rolling again, compared with Keep")), groups)
}

// landingTags mark where rolling again may end. The finish has one for all that reach it.
func landingTags(tip play.Tip, finish race.Square) (tags []board.Tag) {
	ways := 0
	for i, landing := range tip.Landings {
		ways += landing.Ways
		if landing.Square < finish || i == len(tip.Landings)-1 {
			tags, ways = append(tags, board.Tag{Square: landing.Square, Text: play.Ways(ways, tip.OutOf)}), 0
		}
	}
	return tags
}

func (g *game) drawWhy() *view.Node {
	if !g.advising() {
		return nil
	}
	p, tip := g.race.Position, g.race.Tip()
	var rows [][]string
	for _, landing := range tip.Landings {
		rows = append(rows, []string{play.Place(landing.Square, p.Finish), play.Ways(landing.Ways, tip.OutOf), tip.Unit.Worth(landing.Worth)})
	}
	return view.Dialog(text.T("Why?"), g.closeDialog, drawWeighing(tip, tip.Verdict()), drawReason(tip),
		view.Table(text.T("Where rolling again may land"), []string{text.T("Lands on"), text.T("How likely"), tip.Unit.Name()}, rows),
		view.P(text.T("Multiply across each row and add up, and you get about {worth}.", text.Str("worth", tip.Unit.Worth(tip.Again)))),
		view.If(!odds.Exact(p.Players), estimateNote()),
	)
}

// estimateNote labels best play among three or more. Its error comes from make bench.
func estimateNote() *view.Node {
	return view.Note(text.T("With three or more players, best-play chances are estimates. Checked against a full calculation for three, they are out by 0.1 points on average, and 2.2 at worst."))
}
