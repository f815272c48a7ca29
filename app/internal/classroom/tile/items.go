package tile

import (
	"dicedollars/app/internal/classroom/activity"
	dollarboard "dicedollars/app/internal/dollar/board"
	raceboard "dicedollars/app/internal/race/board"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/race"
)

// Dilemma shows a position of "Keep or roll?" in small, without its answer.
func Dilemma(item activity.Dilemma) *view.Node {
	p := item.Position
	mine, rival := p.Mover(), p.Squares[1-p.Seat]
	// The track is a row of squares, with the pupil's piece above and the rival's below.
	track := view.E("div.item-track").Attr("aria-hidden", "true")
	for square := race.Square(1); square <= p.Finish; square++ {
		track.Add(view.E("span",
			view.If(square == mine, view.E("i.mine", raceboard.Piece(p.Seat))),
			view.If(square == rival, view.E("i.rival", raceboard.Piece(1-p.Seat))),
		))
	}
	rolled := text.T("First roll")
	if item.Rolls.Count() > 1 {
		rolled = text.T("First and second roll")
	}
	return view.E("div.item.dilemma-item", track,
		view.P(text.T("You are on {mine}, and your rival is on {rival}. The finish is {finish}.",
			text.Num("mine", mine), text.Num("rival", rival), text.Num("finish", p.Finish))),
		view.E("div.item-rolls", view.E("span").Text(rolled), raceboard.Faces(item.Rolls)),
	)
}

// Lending shows a board of "What will it have?" in small, without its answer.
func Lending(item activity.Lending) *view.Node {
	return view.E("div.item.lending-item", dollarboard.Picture(item.Board()),
		view.P(text.T("Spot {spot} lends.", text.Num("spot", item.Spot.Number()))))
}

// Best names the better choice.
func Best(item activity.Dilemma) string {
	if item.Keep {
		return text.T("Keeping is better.")
	}
	return text.T("Rolling again is better.")
}

// Working is the sum for the spot that lends, or else for its neighbour.
func Working(item activity.Lending, neighbour bool) string {
	before, right := item.Before(), item.Right()
	if neighbour {
		return text.Maths(text.Number(before.Neighbour) + " + " + text.Number(1) + " = " + text.Number(right.Neighbour))
	}
	return text.Maths(text.Number(before.Lender) + " − " + text.Number(item.Lines()) + " = " + text.Number(right.Lender))
}

// Sum is the Working after its spot's number.
func Sum(item activity.Lending, neighbour bool) string {
	spot := item.Spot
	if neighbour {
		spot = item.Neighbour
	}
	return text.T("Spot {spot}: {sum}", text.Num("spot", spot.Number()), text.Str("sum", Working(item, neighbour)))
}
