package screen

import (
	"dicedollars/app/internal/chart"
	"dicedollars/app/internal/race/board"
	"dicedollars/app/internal/race/lab"
	"dicedollars/app/internal/race/play"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/odds"
	"dicedollars/engine/race"
)

// outcomes draws the 216 ways that three dice fall, as a grid or a tree.
type outcomes struct {
	Plan odds.Plan
	Tree bool
	// First and Second pick the branch of the tree that is open.
	First, Second int
	// Lit is 0, or the place from 1 of the move that is lit among all moves.
	Lit int
}

func (l *labScreen) ways() experiment {
	o := &l.outcomes
	picture := *o
	picture.Plan = lab.WaysPlan(l.Setup)
	spread := picture.Plan.Spread()
	moves := []string{text.T("Nothing")}
	for move := odds.MinMove; move <= odds.MaxMove; move++ {
		moves = append(moves, text.T("A move of {move}", text.Str("move", text.Signed(move))))
	}
	finding, shape := text.T("Light up a move, and count its ways."), 0
	if o.Lit > 0 {
		finding = text.T("That move comes up in {ways} of the 216 ways.", text.Num("ways", spread[o.Lit-1]))
	}
	var branch *view.Node
	if o.Tree {
		shape, branch = 1, view.E("div.lab-pair",
			view.Choice(text.T("First roll"), faceNames, o.First-1, func(i int) { o.First = i + 1 }),
			view.Choice(text.T("Second roll"), faceNames, o.Second-1, func(i int) { o.Second = i + 1 }))
	}
	showAs := view.Choice(text.T("Show as"), []string{text.T("Grid"), text.T("Tree")}, shape, func(i int) { o.Tree = i == 1 })
	backwards := lab.Backwards(spread)
	return experiment{
		intro:    text.T("Three dice can fall in 6 × 6 × 6 = 216 ways, all equally likely. The move is the third roll, minus the lower of the first two."),
		controls: l.optionalRule("Stop early by a keep rule"),
		question: text.T("How many of the 216 ways move you backwards?"),
		guess:    scale{0, 100, 100, text.Number[int]},
		try: view.E("div.lab-try", view.E("p").Attr("role", "status").Text(finding),
			view.Field(text.T("Light up"), view.Select(moves, o.Lit, func(i int) { o.Lit = i }))),
		picture: view.E("div.stack", showAs, branch, view.Pure(picture)),
		answer: text.Sentences(text.T("Backwards: {ways} of the 216 ways, a chance of {chance}.",
			text.Num("ways", backwards), text.Str("chance", odds.OutOf(backwards, odds.Outcomes).String())), exactMean(spread)),
		numbers: chart.Numbers("216-ways", picture.table()),
	}
}

// table has a row for each pair of first rolls, and a column for each third.
func (o outcomes) table() chart.Table {
	table := chart.Table{Caption: text.T("noun|Move"), Head: []string{text.T("First roll"), text.T("Second roll")}}
	for _, face := range faceNames {
		table.Head = append(table.Head, text.T("Third roll {roll}", text.Str("roll", face)))
	}
	for n := 0; n < odds.Outcomes; n += race.Faces {
		dice := odds.Outcome(n)
		row := []string{text.Number(dice[0]), text.Number(dice[1])}
		for third := range race.Faces {
			row = append(row, text.Number(o.Plan.Used(odds.Outcome(n+third)).Move()))
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

func (o outcomes) Draw() *view.Node {
	if o.Tree {
		return o.drawTree()
	}
	blocks := view.E("div.lab-grid").Attr("role", "img").Label(text.T("The chart’s numbers are in a table below."))
	for first := 1; first <= race.Faces; first++ {
		block := view.E("div", board.Face(first))
		for _, third := range faceNames {
			block.Add(view.E("b").Text(third))
		}
		for second := 1; second <= race.Faces; second++ {
			block.Add(view.E("b").Text(text.Number(second)))
			for third := 1; third <= race.Faces; third++ {
				move := o.Plan.Used(race.Rolls{first, second, third}).Move()
				block.Add(o.shade(view.E("span"), move).Text(text.Number(move)))
			}
		}
		blocks.Add(block)
	}
	caption := text.T("Each block is a first roll. Second rolls go down, third rolls go across, and each cell is the move.")
	return view.E("figure", blocks, view.E("figcaption.note").Text(caption))
}

func (o outcomes) shade(n *view.Node, move int) *view.Node {
	return n.Class("back", move < 0).Class("on", move > 0).Class("lit", o.Lit == move-odds.MinMove+1)
}

// leafLabel is figures alone, since a picture's text cannot mix them with words that run the other way.
func leafLabel(rolls race.Rolls) string {
	if rolls[2] == 0 {
		return text.Plain(text.Signed(rolls.Move()))
	}
	return text.Plain(play.Subtraction(rolls))
}

// drawTree opens one branch at each level, since 216 leaves fit no screen.
func (o outcomes) drawTree() *view.Node {
	const rowHeight, columnWidth, radius = 36.0, 92.0, 14.0
	edges, nodes := view.E("g"), view.E("g")
	fromX, fromY := 6.0, 24+3*rowHeight
	var rolls race.Rolls
	for level, open := range [...]int{o.First, o.Second, 0} {
		x, y := 62+columnWidth*float64(level), func(face int) float64 { return 24 + rowHeight*(float64(face)-0.5) }
		nodes.Add(view.E("text.title").Num("x", x).Num("y", 14).Text(text.T([...]text.Message{"First roll", "Second roll", "Third roll"}[level])))
		ends := open == 0 || o.Plan.Keeps(rolls.With(open))
		for face := 1; face <= race.Faces; face++ {
			middle := (fromX + x - radius) / 2
			edges.Add(view.E("path").Class("open", face == open).
				Attr("d", "M"+view.Point(fromX, fromY)+"C"+view.Point(middle, fromY)+" "+view.Point(middle, y(face))+" "+view.Point(x-radius, y(face))))
			nodes.Add(board.Face(face).Num("x", x-radius).Num("y", y(face)-radius).Num("width", 2*radius).Num("height", 2*radius))
			if leaf := rolls.With(face); open == 0 || ends && face == open {
				nodes.Add(o.shade(view.E("text.leaf"), leaf.Move()).Num("x", x+radius+8).Num("y", y(face)+4).Text(leafLabel(leaf)))
			}
		}
		if ends {
			break
		}
		fromX, fromY = x+radius, y(open)
		rolls = rolls.With(open)
	}
	return view.E("figure",
		view.E("svg.chart.lab-tree", edges, nodes).Attr("viewBox", "0 0 360 244").Attr("role", "img").
			Label(text.T("The chart’s numbers are in a table below.")),
		view.E("figcaption.note").Text(text.T("Each branch has a chance of 1/6, so a path of three has 1/6 × 1/6 × 1/6 = 1/216.")))
}
