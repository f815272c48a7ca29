package screen

import (
	"dicedollars/app/internal/race/board"
	"dicedollars/app/internal/race/play"
	"dicedollars/app/internal/race/saves"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/race"
)

// A Dilemma is one choice by itself, for a task or a worksheet: a position that
// is not over, and the one or two rolls that its mover has made.
type Dilemma struct {
	Position race.Position
	Rolls    race.Rolls
	// Answered adds the better choice, and the reason.
	Answered bool
}

// Draw draws the board, the dice and what is at stake.
func (d Dilemma) Draw() *view.Node {
	p, tip := d.Position, play.Weigh(d.Position, d.Rolls)
	var runners []board.Runner
	stakes := view.E("ul.race-stakes")
	for i := range p.Players { // from the mover on
		seat := (p.Seat + i) % p.Players
		name, where := text.T("Rival"), text.Message("Your rival is on square {square}.")
		switch {
		case i == 0:
			name, where = text.T("You"), "You are on square {square}."
		case p.Ending == race.Furthest && seat < p.Seat:
			where = "Your rival is on square {square}, and has moved this round."
		case p.Ending == race.Furthest:
			where = "Your rival is on square {square}, and moves after you this round."
		}
		runners = append(runners, board.Runner{Name: name, Piece: seat, Square: p.Squares[seat], Active: i == 0})
		stakes.Add(view.E("li", board.Piece(seat), view.P(text.T(where, text.Num("square", p.Squares[seat])))))
	}
	aim := play.EndingRule(p.Course)
	if p.Players == 1 {
		aim = text.T("Alone, aim for the fewest turns.")
	}
	return view.E("div.race-dilemma", drawMoment(runners, p, tip, d.Answered), view.E("div.stack",
		drawRolled(p, d.Rolls, tip),
		view.If(d.Answered, view.E("div.race-answer", drawWeighing(tip, tip.Verdict()), drawReason(tip))),
		stakes.Add(view.E("li", view.Icon("flag"), view.P(aim))),
	))
}

// runnersOf puts a race's players where they stand in a position.
func runnersOf(saved saves.Race, p race.Position) (runners []board.Runner) {
	for seat, square := range p.Squares[:p.Players] {
		runners = append(runners, board.Runner{Name: saved.Name(seat), Piece: saved.Piece(seat), Square: square, Active: seat == p.Seat})
	}
	return runners
}

// drawMoment is the board at one choice. Its tags show where rolling again may land.
func drawMoment(runners []board.Runner, p race.Position, tip play.Tip, tagged bool) *view.Node {
	scene := board.Scene{Layout: board.Fit(p.Finish, 3, 360, 180), Runners: runners, Target: tip.Kept}
	if tagged {
		scene.Tags = landingTags(tip, p.Finish)
	}
	return view.E("div.race-dilemma-board", scene.Draw())
}

// drawRolled shows the dice of a choice that is still to be made.
func drawRolled(p race.Position, rolls race.Rolls, tip play.Tip) *view.Node {
	return view.E("div.race-rolled", board.Faces(rolls), view.E("div",
		view.E("p.race-headline").Text(text.T("You rolled {roll}.", text.Num("roll", rolls.Move()))),
		view.P(play.KeepGoes(tip.Kept, p.Finish)), drawThirdRoll(rolls)))
}
