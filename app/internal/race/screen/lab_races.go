package screen

import (
	"dicedollars/app/internal/chart"
	"dicedollars/app/internal/race/play"
	"dicedollars/app/internal/race/saves"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/odds"
	"dicedollars/engine/race"
)

var endings = []race.Ending{race.First, race.Furthest}

// A comparison sets simulated shares of the win beside the worked-out ones.
type comparison struct {
	bars  chart.Bars
	table chart.Table
}

// newComparison names what its bars are, and how sure its worked-out figures are.
func newComparison(of, certainty text.Message) *comparison {
	head := []string{text.T(of), text.T("Simulated"), text.T("Give or take (95% sure)"), text.T(certainty)}
	return &comparison{
		bars:  chart.Bars{Axes: chart.Axes{X: text.T(of), Y: text.T("Share of wins (%)"), Top: 80}},
		table: chart.Table{Caption: text.T("Share of wins (%)"), Head: head},
	}
}

// compare adds one seat of one ending.
func (l *labScreen) compare(c *comparison, label string, ending race.Ending, seat int) {
	tally := l.Sheet().Results.Wins[ending]
	share, margin := tally.Share(seat)
	row := []string{label, inTable(sharesOf(tally.Wins[:], tally.Races), seat), text.Percent(margin, 2), "?"}
	if tally.Races == 0 {
		row[1], row[2] = "", ""
	}
	if exact := l.Shares(ending); exact != nil {
		c.bars.Exact = append(c.bars.Exact, 100*exact[seat])
		row[3] = inTable(exact, seat)
	}
	c.bars.Labels = append(c.bars.Labels, label)
	c.bars.Tried = append(c.bars.Tried, 100*share)
	c.table.Rows = append(c.table.Rows, row)
}

func sharesOf[N int | float64](counts []N, total int) (shares []float64) {
	for _, count := range counts {
		shares = append(shares, float64(count)/float64(max(1, total)))
	}
	return shares
}

// inTable rounds one share by itself, so that equal shares always look equal.
func inTable(shares []float64, i int) string { return text.Percent(shares[i], 2) }

// roundingNote goes under a table of shares.
func roundingNote() *view.Node {
	return view.Note(text.T("Each figure is rounded, so a column may not add up to 100%."))
}

// won is a seat's simulated share under an ending.
func (l *labScreen) won(ending race.Ending, seat int) float64 {
	tally := l.Sheet().Results.Wins[ending]
	share, _ := tally.Share(seat)
	return share
}

func firstSeat(first, furthest float64) string {
	return text.T("Seat 1’s share is {first} when the first to finish wins, and {furthest} when the furthest wins.",
		text.Str("first", play.Percent(first)), text.Str("furthest", play.Percent(furthest)))
}

// duel races the pupil's rule against another, or against best play.
func (l *labScreen) duel() experiment {
	s := l.Setup
	exact, c := l.Shares(s.Ending), newComparison("Player", "Exact")
	rivals, rival := []string{text.T("Best play"), text.T("Rival’s rule")}, min(1, s.Rival.First)
	l.compare(c, text.T("Your rule"), s.Ending, s.Seat)
	l.compare(c, rivals[rival], s.Ending, 1-s.Seat)
	e := experiment{
		intro: text.Sentences(text.T("Race your rule against a rival."), text.T([...]text.Message{"You go first.", "You go second."}[s.Seat]),
			text.T([...]text.Message{race.Furthest: "The furthest past the finish wins.", race.First: "The first to finish wins."}[s.Ending])),
		controls: view.E("div.lab-controls",
			l.ownRule(),
			view.Choice(text.T("Your rival follows"), rivals, rival, func(i int) {
				if i != rival {
					l.change(func(s *saves.Setup) { s.Rival = odds.Rule{First: i, Second: i} })
				}
			}),
			view.If(rival == 1, l.ruleBuilder("Rival keeps a first roll of at least", "Rival keeps a second roll of at least",
				func(s *saves.Setup) *odds.Rule { return &s.Rival })),
			view.Fold(text.T("More choices"), l.duelChoices(), l.finishSlider())),
		question: text.T("What share of the races will your rule win?"),
		guess:    percentScale,
		try:      l.drawRuns(text.T("Your rule won {share}.", text.Str("share", play.Percent(l.won(s.Ending, s.Seat))))),
		picture:  view.E("figure", view.Pure(c.bars), legend(exact != nil, "Exact")),
		numbers:  chart.Shown("rule-race", c.table),
	}
	if exact != nil {
		e.answer = text.T("In the long run your rule wins {share}. The more races you run, the closer you tend to get.",
			text.Str("share", inTable(exact, s.Seat)))
	}
	return e
}

// fair shows each seat's share under both endings.
func (l *labScreen) fair() experiment {
	s := l.Setup
	certainty, caveat := text.Message("Exact"), ""
	estimated := !s.ByRule && !odds.Exact(s.Players)
	if estimated {
		certainty, caveat = "noun|Estimate", text.T("These are estimates.")
	}
	charts, table := view.E("div.lab-pair"), newComparison("Seat", certainty).table
	for _, ending := range endings {
		c := newComparison("Seat", certainty)
		for seat := range s.Players {
			l.compare(c, text.Number(seat+1), ending, seat)
			c.table.Rows[seat][0] = play.EndingName(ending) + " · " + text.Number(seat+1)
		}
		table.Rows = append(table.Rows, c.table.Rows...)
		charts.Add(view.E("div", view.E("h3").Text(play.EndingName(ending)), view.Pure(c.bars)))
	}
	e := experiment{
		intro: text.T("Everyone plays equally well. Does it matter who goes first?"),
		controls: view.E("div.lab-controls",
			view.Choice(text.T("Players"), []string{"2", "3", "4", "5", "6", "7", "8"}, s.Players-2,
				func(i int) { l.change(func(s *saves.Setup) { s.Players = i + 2 }) }),
			l.optionalRule("All follow a rule, not best play"),
			l.finishSlider()),
		question: text.T("If the first to finish wins, what share goes to seat 1?"),
		guess:    percentScale,
		try:      l.drawRuns(firstSeat(l.won(race.First, 0), l.won(race.Furthest, 0))),
		picture: view.E("figure", charts, legend(l.Exact() != nil, certainty),
			view.If(estimated, view.E("div", estimateNote(), view.Note(text.T("They are slow to simulate, too; a rule is much quicker."))))),
		numbers: view.Fold(text.T("See the numbers"), chart.Shown("is-it-fair", table), roundingNote()),
	}
	if l.Exact() != nil {
		e.answer = text.Sentences(firstSeat(l.Shares(race.First)[0], l.Shares(race.Furthest)[0]), caveat,
			text.T("A fair share is {share}.", text.Str("share", play.Percent(1/float64(s.Players)))))
	}
	return e
}

// length shows how the first seat's edge depends on the board.
func (l *labScreen) length() experiment {
	c := newComparison("Who wins?", "Exact")
	c.bars.Y = text.T("Seat 1’s share (%)")
	c.table.Caption = c.bars.Y
	for _, ending := range endings {
		l.compare(c, play.EndingName(ending), ending, 0)
	}
	answer := l.Exact()
	e := experiment{
		intro:    text.T("Two players both play their best. Does a longer board make it fairer?"),
		controls: l.finishSlider(),
		question: text.T("If the first to finish wins, what share goes to seat 1?"),
		guess:    percentScale,
		try:      l.drawRuns(firstSeat(l.won(race.First, 0), l.won(race.Furthest, 0))),
		picture:  view.E("figure", view.Pure(c.bars), legend(answer != nil, "Exact")),
		numbers:  chart.Numbers("board-length", c.table),
	}
	if answer == nil {
		return e
	}
	here := int(l.Setup.Finish - race.MinFinish)
	lines := chart.Lines{Axes: chart.Axes{X: text.T("Squares"), Y: c.bars.Y, Top: 100}, From: int(race.MinFinish)}
	for _, ending := range endings {
		line := chart.Line{Marks: []int{here}, Dashed: ending == race.Furthest}
		for _, share := range answer.Shares[ending] {
			line.Values = append(line.Values, 100*share)
		}
		lines.Lines = append(lines.Lines, line)
	}
	first, furthest := answer.Shares[race.First], answer.Shares[race.Furthest]
	head := []string{text.T("Squares"), play.EndingName(race.First), play.EndingName(race.Furthest), text.T("Turns alone")}
	table := chart.Table{Caption: c.bars.Y, Head: head}
	for i, turns := range answer.Turns {
		row := []string{text.Number(i + lines.From), inTable(first, i), inTable(furthest, i), text.Decimal(turns, 4)}
		table.Rows = append(table.Rows, row)
	}
	e.picture = view.E("div.lab-pair", view.If(l.Sheet().Results.Count > 0, e.picture), view.E("figure", view.Pure(lines),
		view.E("p.lab-legend", view.E("span.solid").Text(play.EndingName(race.First)), view.E("span.dotted").Text(play.EndingName(race.Furthest)))))
	e.numbers = view.Fold(text.T("See the numbers"),
		view.If(l.Sheet().Results.Count > 0, chart.Shown("board-length-runs", c.table)), chart.Shown("board-length", table))
	e.answer = text.Sentences(firstSeat(first[here], furthest[here]), play.BestTurns(answer.Turns[here]))
	return e
}
