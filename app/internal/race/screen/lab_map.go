package screen

import (
	"dicedollars/app/internal/chart"
	"dicedollars/app/internal/race/lab"
	"dicedollars/app/internal/race/play"
	"dicedollars/app/internal/race/saves"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/odds"
	"dicedollars/engine/race"
)

// bestChoices maps Keep against Roll Again over the whole board.
func (l *labScreen) bestChoices() experiment {
	s, sheet := l.Setup, l.Sheet()
	q := l.Question()
	unseen := func(words string) *view.Node { return view.E("small.unseen").Text(words) }
	squares := view.E("div.lab-map")
	table := chart.Table{Caption: mapRolls()[s.After], Head: append([]string{text.T("board|Square")}, faceNames...)}
	for square := race.Square(1); square < s.Finish; square++ {
		tile := view.E("button", unseen(text.T("board|Square")+" "), view.E("b").Text(text.Number(square))).Int("data-map", int(square))
		if sheet.Revealed || sheet.Peeked>>square&1 == 1 {
			row := []string{text.Number(square)}
			for i, advice := range lab.MapAt(s, square) {
				choice, class := choiceName(advice)
				tile.Add(view.E("span."+class).Text(faceNames[i]), unseen(": "+choice+". "))
				row = append(row, choice)
			}
			table.Rows = append(table.Rows, row)
		} else {
			tile.Add(view.E("i").Text("?"), unseen(" "+text.T("verb|Peek")))
		}
		squares.Add(tile.Attr("type", "button").Click(func() { l.Peek(q, square) }))
	}
	aim := text.T("Best play here means the greatest chance to win, so it depends on your rival.")
	if s.Other == 0 {
		aim = play.BestTurns(odds.For(s.Course).Turns(1))
	}
	question := text.T("On square 1, what is the lowest first roll worth keeping?")
	if s.After > 0 {
		question = text.T("On square 1, after a {roll}, what is the lowest second roll worth keeping?", text.Num("roll", s.After))
	}
	lowest := lab.LowestKept(lab.MapAt(s, 1))
	return experiment{
		intro:    text.T("The best choice depends on where you are."),
		controls: l.mapControls(),
		question: question,
		guess:    scale{1, odds.Never, odds.Never, func(face int) string { return thresholds()[min(max(face, 1), odds.Never)-1] }},
		try:      view.P(text.T("Tap squares on the map to peek. Can you spot a pattern near the finish?")),
		picture: view.E("figure.stack", squares, view.E("figcaption.lab-caption",
			view.E("p.lab-legend",
				view.E("span.keep").Text(text.T("Keep")),
				view.E("span.again").Text(text.T("Roll Again")),
				view.E("span.either").Text(text.T("Either"))),
			view.Note(text.T("Each square lists the rolls 1 to 6.")))),
		answer:  text.Sentences(text.T("On square 1, the lowest roll worth keeping is {roll}.", text.Num("roll", lowest)), aim),
		numbers: view.If(table.Rows != nil, chart.Numbers("best-choices", table)),
	}
}

func choiceName(advice odds.Advice) (name, class string) {
	switch {
	case advice.Stake() == 0:
		return text.T("Either"), "either"
	case advice.Cost(true) == 0:
		return text.T("Keep"), "keep"
	}
	return text.T("Roll Again"), "again"
}

// mapRolls names each value of Setup.After.
func mapRolls() []string {
	rolls := []string{text.T("First roll")}
	for face := range race.Faces {
		rolls = append(rolls, text.T("Second roll, after a {roll}", text.Num("roll", face+1)))
	}
	return rolls
}

func (l *labScreen) mapControls() *view.Node {
	s := l.Setup
	return view.E("div.lab-controls",
		view.Field(text.T("Which roll?"), view.Select(mapRolls(), s.After, func(i int) { l.change(func(s *saves.Setup) { s.After = i }) })),
		view.Switch(text.T("Against a rival"), s.Other > 0, func(bool) { l.change(func(next *saves.Setup) { next.Other = 1 - min(1, s.Other) }) }),
		view.If(s.Other > 0, view.E("div.lab-controls",
			view.Slider(text.T("Rival on square {square}", text.Num("square", s.Other)), int(s.Other), 1, int(s.Finish)-1,
				func(square int) { l.change(func(s *saves.Setup) { s.Other = race.Square(square) }) }),
			l.duelChoices())),
		l.finishSlider(),
	)
}
