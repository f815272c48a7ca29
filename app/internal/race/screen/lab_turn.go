package screen

import (
	"dicedollars/app/internal/chart"
	"dicedollars/app/internal/race/board"
	"dicedollars/app/internal/race/play"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/odds"
	"dicedollars/engine/race"
)

// turn watches a histogram of moves settle on the exact distribution.
func (l *labScreen) turn() experiment {
	sheet, spread := l.Sheet(), l.Setup.Rule.Spread()
	results := sheet.Results
	bars := chart.Bars{Axes: chart.Axes{X: text.T("Squares moved"), Y: text.T("Share of turns (%)"), Top: 30}}
	table := chart.Table{Caption: text.T("One turn"), Head: []string{text.T("noun|Move"), text.T("noun|Turns"), text.T("Simulated")}}
	if sheet.Revealed {
		table.Head = append(table.Head, text.T("Exact"), text.T("Fraction"))
	}
	tried, exact := sharesOf(results.Moves[:], results.Count), sharesOf(spread[:], odds.Outcomes)
	for i, count := range results.Moves {
		move := i + odds.MinMove
		bars.Labels = append(bars.Labels, text.Number(move))
		bars.Tried = append(bars.Tried, 100*tried[i])
		row := []string{text.Number(move), text.Number(count), inTable(tried, i)}
		if sheet.Revealed {
			bars.Exact = append(bars.Exact, 100*exact[i])
			row = append(row, inTable(exact, i), spread.Chance(move).String())
		}
		table.Rows = append(table.Rows, row)
	}
	last := view.E("p.lab-last")
	if results.Count > 0 {
		last.Text(text.T("Last turn")).Add(board.Faces(results.Last)).Text(outcome(results.Last))
	}
	return experiment{
		intro:    text.T("Build a rule for when to keep a roll."),
		controls: l.ownRule(),
		question: text.T("How many squares will a turn move you, on average?"),
		guess:    scale{0, 60, 0, func(tenths int) string { return text.Decimal(float64(tenths)/10, 1) }},
		try:      l.drawRuns(text.T("Average move: {move}.", text.Str("move", text.Decimal(results.Mean(), 2)))),
		picture:  view.E("figure", view.Pure(bars), view.E("figcaption.lab-caption", legend(sheet.Revealed, "Exact"), last)),
		answer: text.Sentences(exactMean(spread),
			text.T("No way of playing beats {best}. How close can your rule get?", fraction("best", odds.GreatestMean().Spread().Mean()))),
		numbers: view.Fold(text.T("See the numbers"), chart.Shown("one-turn", table), roundingNote()),
	}
}

// outcome says how a turn's rolls make its move.
func outcome(rolls race.Rolls) string {
	if rolls[2] != 0 {
		return play.Sum(rolls, 0)
	}
	return text.T("Kept: forward {squares}", text.Num("squares", rolls.Move()))
}

func exactMean(spread odds.Spread) string {
	return text.T("The exact average move is {move}.", fraction("move", spread.Mean()))
}

// fraction writes "17/4 = 4.25" or "79/18 ≈ 4.39".
func fraction(name string, f odds.Fraction) text.Arg {
	sign := " ≈ "
	if 100%f.Bottom == 0 {
		sign = " = "
	}
	return text.Str(name, text.Maths(f.String()+sign+text.Decimal(f.Float(), 2)))
}
