package teacher

import (
	"dicedollars/app/internal/chart"
	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/marking"
	"dicedollars/app/internal/classroom/slides"
	"dicedollars/app/internal/classroom/tile"
	"dicedollars/app/internal/dollar/board"
	racescreen "dicedollars/app/internal/race/screen"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/graph"
	"dicedollars/engine/race"
	"dicedollars/engine/review"
)

// A slidePicture is one slide, drawn.
type slidePicture struct {
	heading string
	body    *view.Node
	// holdsBack says that it has an answer to reveal.
	holdsBack bool
}

func (d *discussPage) drawSlide(slide slides.Slide) slidePicture {
	switch slide := slide.(type) {
	case slides.Mistake:
		return d.drawMistake(slide)
	case slides.Pair:
		return d.drawPair(slide)
	case slides.Keeps:
		return d.drawKeepRates(slide)
	case slides.Luck:
		return d.drawLuck(slide)
	}
	return d.drawRolled(slide.(slides.Dice))
}

// answer holds its place while it is hidden, so that nothing moves when it shows.
func (d *discussPage) answer(children ...*view.Node) *view.Node {
	return view.E("div.slide-answer", children...).Class("held", !d.deck.Revealed)
}

func (d *discussPage) drawMistake(m slides.Mistake) slidePicture {
	var picture, cause *view.Node
	var heading, given, right string
	switch task := d.activity.Tasks[m.Task].(type) {
	case activity.KeepOrRoll:
		item := task.Items[m.Item]
		picture = tile.Dilemma(item)
		heading = text.T("Keep or roll?")
		given, right = marking.Choice(!item.Keep), tile.Best(item)
	case activity.Predict:
		item := task.Items[m.Item]
		marks := map[graph.Spot]board.Mark{item.Spot: board.Chosen}
		heading = text.T("The spot in the ring lends. What will it have?")
		if m.Neighbour {
			marks[item.Neighbour] = "asked"
			heading = text.T("The spot in the solid ring lends. What will the one in the dotted ring have?")
		}
		picture = view.E("div.item.lending-item", board.Ringed(item.Board(), marks))
		given, right = text.Number(m.Typed), tile.Working(item, m.Neighbour)
		if habit, known := marking.SumOf(item, m.Neighbour).Habit(m.Typed); known {
			cause = view.Note(text.T(habit.Words().Ask))
		}
	}
	return slidePicture{heading, view.E("div.slide-body.two", picture, view.E("div.slide-talk",
		view.E("p.slide-given").Text(text.T("{count} of {all} answered {answer}",
			text.Num("count", len(m.Pupils())), text.Num("all", m.Answered), text.Str("answer", given))),
		view.P(text.T("How could someone arrive at that?")),
		d.answer(view.E("p", view.E("b").Text(right)), cause),
	)), true}
}

func (d *discussPage) drawPair(pair slides.Pair) slidePicture {
	task := d.activity.Tasks[pair.Task].(activity.Board)
	draw := func(way marking.Way) *view.Node {
		verdict := tile.Par(task)
		if spare := review.SpareRounds(way.Script); spare > 0 {
			verdict = text.N(spare, "{n} spare round", "{n} spare rounds")
		} else if way.Moves > task.Par {
			verdict = text.N(way.Moves-task.Par, "{n} move over par", "{n} moves over par")
		}
		return view.E("div.slide-way",
			board.Counted(task.Board, way.Script),
			view.E("div.slide-caption",
				view.E("p", view.E("b").Text(text.N(way.Moves, "{n} move", "{n} moves"))).Text(" · "+countPupils(len(way.Pupils))),
				d.answer(view.E("b").Text(verdict))),
		)
	}
	return slidePicture{text.T("Two ways to win. Why is one shorter?"), view.E("div.slide-body",
		view.E("div.slide-body.two", draw(pair.Short), draw(pair.Long)),
		view.Note(text.T("Each badge says how often that spot lent.")),
	), true}
}

func (d *discussPage) drawKeepRates(keeps slides.Keeps) slidePicture {
	name := translated("First roll", "Second roll")[keeps.Roll]
	bars := chart.Bars{Axes: chart.Axes{X: name, Y: text.T("Kept, %")}}
	table := chart.Table{Caption: name, Head: translated("of a die|Face", "Choices", "The class kept", "Best play keeps")}
	for face, rate := range keeps.Rates {
		if rate.Choices == 0 {
			continue
		}
		kept, best := float64(rate.Kept)/float64(rate.Choices), float64(rate.Best)/float64(rate.Choices)
		bars.Labels = append(bars.Labels, text.Number(face+1))
		bars.Tried = append(bars.Tried, 100*kept)
		if d.deck.Revealed {
			bars.Exact = append(bars.Exact, 100*best)
		}
		table.Rows = append(table.Rows, []string{text.Number(face + 1), text.Number(rate.Choices), text.Percent(kept, 0), text.Percent(best, 0)})
	}
	return slidePicture{text.T("What the class keeps"), view.E("div.slide-body.two", view.Pure(bars), d.answer(
		view.Table(table.Caption, table.Head, table.Rows),
		view.Note(text.T("The bars are how often the class kept each roll. The outlines are how often best play would have, in the same positions.")),
	)), true}
}

func (d *discussPage) drawLuck(luck slides.Luck) slidePicture {
	group := func(class string, words text.Message, cells []marking.Cell) *view.Node {
		return view.E("div.slide-talk.slide-figure."+class,
			view.E("b").Text(text.N(len(cells), "{n} race", "{n} races")),
			view.P(text.T(words)),
			view.If(len(cells) > 0, view.Button("flag", text.T("Look at one"), func() { d.reviewRace(words, cells[0]) })))
	}
	return slidePicture{text.T("Choices and luck"), view.E("div.slide-body.two",
		group("unlucky", "Chose well and lost", luck.Unlucky), group("lucky", "Chose poorly and won", luck.Lucky)), false}
}

// reviewRace opens one pupil's race, without their name.
func (d *discussPage) reviewRace(title text.Message, cell marking.Cell) {
	task := d.activity.Tasks[cell.Task].(activity.Race)
	game, _ := task.Replay(d.class.Pupils[cell.Pupil].Tasks[cell.Task].Attempt()) // marking has replayed it
	shown := racescreen.NewReview(game, text.T("Pupil"))
	d.env.WhenLeft(shown.Close)
	d.env.Ask(title, func(func()) *view.Node { return view.E("div.stack.attempt", shown.Render()) })
}

// drawRolled sets the class's rolls beside the exact odds.
func (d *discussPage) drawRolled(dice slides.Dice) slidePicture {
	rolls := float64(dice.Rolls())
	bars := chart.Bars{Axes: chart.Axes{X: text.T("of a die|Face"), Y: text.T("Share of rolls, %")}}
	var rows [][]string
	for face, count := range dice.Faces {
		share := float64(count) / rolls
		bars.Labels = append(bars.Labels, text.Number(face+1))
		bars.Tried = append(bars.Tried, 100*share)
		bars.Exact = append(bars.Exact, 100.0/race.Faces)
		rows = append(rows, []string{text.Number(face + 1), text.Number(count), text.Percent(share, 1), text.Percent(1.0/race.Faces, 1)})
	}
	thirds := text.T("Third rolls that went backwards: {count} of {all}. From the first two rolls of those turns, the exact odds expect {due}.",
		text.Num("count", dice.Backwards), text.Num("all", dice.Thirds), text.Str("due", text.Decimal(dice.DueBackwards, 1)))
	return slidePicture{text.T("The class’s dice"), view.E("div.slide-body.two", view.Pure(bars), view.E("div.slide-talk",
		view.Table(text.N(dice.Rolls(), "The pupils’ races had {n} roll.", "The pupils’ races had {n} rolls."),
			translated("of a die|Face", "Rolled", "noun|Share", "Exact"), rows),
		view.If(dice.Thirds > 0, view.Note(thirds)),
	)), false}
}
