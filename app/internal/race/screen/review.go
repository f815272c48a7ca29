package screen

import (
	"fmt"
	"slices"

	"dicedollars/app/internal/chart"
	"dicedollars/app/internal/race/board"
	"dicedollars/app/internal/race/play"
	"dicedollars/app/internal/race/saves"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/app/internal/worker"
	"dicedollars/engine/odds"
	"dicedollars/engine/race"
)

// reviewJob is in the worker because eight players on a long board take a
// slow device seconds.
var reviewJob = worker.Define("race-review", func(saved saves.Race, _ func(odds.Review)) odds.Review {
	game, err := saved.Game()
	if err != nil {
		panic(err) // it has just been played
	}
	return odds.Reviewed(game)
})

// A Review tells luck from skill in the finished turns of a race.
type Review struct {
	found odds.Review
	saved saves.Race
	turns []race.Turn
	over  bool
	unit  play.Unit
	// seat is the player whose choices are on show.
	seat int
	run  *worker.Run
	// forTeacher opens the figures, which a child finds folded.
	forTeacher bool
}

// NewReview starts going over a pupil's race, finished or not. Close it when it leaves the page.
func NewReview(game *race.Game, pupil string) *Review {
	r := reviewOf(saves.Race{Settings: game.Settings(), History: game.History()}, game)
	// Only the picture gets the name, which may be longer than a race allows.
	r.saved.Settings.Players = slices.Clone(r.saved.Settings.Players)
	r.saved.Settings.Players[r.seat].Name = pupil
	r.forTeacher = true
	return r
}

func reviewOf(saved saves.Race, game *race.Game) *Review {
	r := &Review{saved: saved, turns: game.Turns(), over: game.Over(), unit: play.Unit(game.Position().Players)}
	for saved.Computer(r.seat) {
		r.seat++
	}
	r.run = reviewJob.Start(saved, func(found odds.Review, _ bool) { r.found = found })
	return r
}

// Close stops the work, if there is any.
func (r *Review) Close() {
	if r != nil {
		r.run.Stop()
	}
}

// Render draws the review, for a dialog.
func (r *Review) Render() *view.Node {
	if len(r.turns) == 0 {
		return view.P(text.T("No turn has been played yet."))
	}
	if r.found.Accounts == nil {
		return view.E("div.race-review", view.Progress(text.T("Working it out"), -1))
	}
	account := r.found.Accounts[r.seat]
	shared := r.saved.Settings.People() > 1
	figures := view.Fold(text.T("Every choice, and the luck"), view.If(!shared, r.drawSeats()), r.drawFigures(account))
	return view.E("div.race-review.stack",
		view.If(shared, r.drawSeats()),
		view.E("p.race-opening").Text(r.unit.Opening(account)),
		r.drawHighlight(account),
		figures.Flag("open", r.forTeacher),
	)
}

func (r *Review) drawSeats() *view.Node {
	seats := view.E("div.race-seats").Attr("role", "group").Label(text.T("Players"))
	for seat := range r.found.Accounts {
		seats.Add(view.E("button.button", board.Piece(r.saved.Piece(seat)), view.Name(r.saved.Name(seat))).Attr("type", "button").
			Flag("aria-pressed", seat == r.seat).Click(func() { r.seat = seat }))
	}
	return view.If(r.unit > 1, seats)
}

// drawHighlight pictures the one choice that mattered most.
func (r *Review) drawHighlight(account odds.Account) *view.Node {
	choice, found := r.unit.Highlight(account)
	if !found {
		return nil
	}
	return view.Pure(highlight{r.saved, r.turns[choice.Turn].Before, choice})
}

type highlight struct {
	Race     saves.Race
	Position race.Position
	Choice   odds.Choice
}

func (h highlight) Draw() *view.Node {
	tip := play.Weigh(h.Position, h.Choice.Rolls)
	return view.E("div.race-dilemma.race-highlight",
		drawMoment(runnersOf(h.Race, h.Position), h.Position, tip, false),
		view.E("div.stack",
			view.E("div.race-rolled", board.Faces(h.Choice.Rolls), view.E("div",
				view.E("h3").Text(text.T("The choice that mattered most")),
				view.P(made(h.Choice, h.Position)))),
			view.E("div.race-answer", drawWeighing(tip, tip.Verdict()))),
	)
}

// made says where a choice was made, and which way.
func made(choice odds.Choice, p race.Position) string {
	if choice.Kept {
		return text.T("On square {square}: kept", text.Num("square", p.Mover()))
	}
	return text.T("On square {square}: rolled again", text.Num("square", p.Mover()))
}

func (r *Review) drawFigures(account odds.Account) *view.Node {
	var score *view.Node
	if play.Scored(account) {
		score = view.E("div.race-score",
			view.E("h3").Text(text.T("{score} out of 100 for choices", text.Num("score", account.Score))),
			view.P(r.unit.Summary(account)),
			view.Note(text.T("One race’s score varies with the choices that the dice bring up.")))
	}
	return view.E("div.race-figures",
		view.E("div.stack", score, r.drawChart(), drawTerms(r.unit.Terms(account, r.over))),
		view.E("div.stack", r.drawChoices(account), chart.Numbers("race-review", r.table()), view.If(!odds.Exact(int(r.unit)), estimateNote())),
	)
}

func (r *Review) drawChart() *view.Node {
	plot := chart.Lines{Axes: chart.Axes{X: text.T("Turns played"), Y: r.unit.Name() + " (%)", Top: 100}}
	scale := 100.0
	if r.unit == 1 {
		plot.Y, plot.Top = text.T("Turns the race should take"), 0
		scale = -1
	}
	for seat, account := range r.found.Accounts {
		line := chart.Line{Class: board.Colour(r.saved.Piece(seat)), Faint: seat != r.seat}
		for _, standing := range r.found.Standings {
			line.Values = append(line.Values, scale*standing[seat])
		}
		for _, choice := range account.Choices {
			if seat == r.seat && choice.Lost() > 0 {
				line.Marks = append(line.Marks, choice.Turn+1)
			}
		}
		plot.Lines = append(plot.Lines, line)
	}
	return view.E("figure", plot.Draw(), view.E("figcaption.note").Text(text.T("A ring marks a choice that was not best.")))
}

// drawTerms starts each bar where the last one ended.
func drawTerms(terms []play.Term) *view.Node {
	least, most := 0, 1
	for _, term := range terms {
		least, most = min(least, term.To), max(most, term.To)
	}
	list, span := view.E("dl.race-account"), float64(most-least)
	for _, term := range terms {
		from, to := min(term.From, term.To), max(term.From, term.To)
		bar := view.E("i").Class("loss", term.Loss).
			Attr("style", fmt.Sprintf("--from:%.3f;--length:%.3f", float64(from-least)/span, float64(to-from)/span))
		list.Add(view.E("div", view.E("dt").Text(text.T(term.Label)), view.E("dd", view.E("span", bar), view.E("b").Text(term.Figure))))
	}
	return list
}

func (r *Review) drawChoices(account odds.Account) *view.Node {
	list := view.E("ol.race-choices")
	for _, choice := range account.Choices {
		grade, words := r.unit.Grade(choice)
		list.Add(view.E("li",
			board.Faces(choice.Rolls),
			view.E("div",
				view.P(made(choice, r.turns[choice.Turn].Before)),
				view.Note(text.T("Keep {keep} · Roll Again {again}",
					text.Str("keep", r.unit.Worth(choice.Keep)), text.Str("again", r.unit.Worth(choice.Again))))),
			view.E("span.race-grade."+grade).Text(words),
		))
	}
	heading := view.E("h3").Text(play.About(r.saved, r.seat, "Your choices", "{name}’s choices"))
	return view.If(account.Choices != nil, view.E("div.stack", heading, list))
}

func (r *Review) table() chart.Table {
	head := []string{text.T("noun|Turn"), text.T("Player"), text.T("noun|Rolls"), text.T("noun|Move")}
	t := chart.Table{Caption: r.unit.Name(), Head: head, Names: []int{1, 2}}
	for seat := range r.found.Accounts {
		t.Head = append(t.Head, r.saved.Name(seat))
	}
	for i, standing := range r.found.Standings {
		row := []string{"0", "", "", ""}
		if i > 0 {
			turn := r.turns[i-1]
			row = []string{text.Number(i), r.saved.Name(turn.Before.Seat), board.FaceList(turn.Rolls), text.Number(turn.Rolls.Move())}
		}
		t.Rows = append(t.Rows, append(row, r.unit.Worths(standing)...))
	}
	return t
}
