package game

import (
	"slices"

	"dicedollars/app/internal/dollar/play"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/text"
	"dicedollars/engine/dollar"
	"dicedollars/engine/review"
)

// words say what the picture shows.
func (r *Review) words() string {
	switch m := r.model; {
	case m.At != play.AllSteps:
		return r.stepWords(m.At)
	case !m.Cancelled() || r.cancelling:
		return r.cancelWords()
	}
	return r.leftWords()
}

func (r *Review) stepWords(step int) string {
	m, reach := r.model, ""
	switch slip, slipped := m.Slip(); {
	case r.best() == nil || m.Found.Slip == review.SlipUnknown:
	case !m.Found.Proven && slipped && step == slip:
		reach = text.T("After this, the best way found was out of reach.")
	case !m.Found.Proven:
	case !slipped || step < slip:
		reach = text.T("Par was still in reach.")
	case step == slip:
		reach = text.T("After this, par was out of reach.")
	default:
		reach = text.T("Par was already out of reach.")
	}
	return text.Sentences(moveWords(m.Game.Start(), m.Game.Played()[step]), reach)
}

func (r *Review) cancelWords() string {
	tally, pairs, rounds := r.model.Tally, "", ""
	if count := dollar.Script(tally.Pairs).Moves(); count > 0 {
		pairs = text.N(count,
			"A lend and a borrow on one spot undo each other. These moves hold {n} such pair.",
			"A lend and a borrow on one spot undo each other. These moves hold {n} such pairs.")
	}
	switch least, most := slices.Min(tally.Rounds), slices.Max(tally.Rounds); {
	case least != most:
		rounds = text.T("When every spot of one part makes the same move, nothing changes.")
	case least > 0:
		rounds = parts.SpareWords(least)
	case least < 0:
		rounds = text.T("When every spot borrows once, nothing changes.")
	}
	return text.Sentences(pairs, rounds)
}

// leftWords are about the moves that do not cancel.
func (r *Review) leftWords() string {
	m, best := r.model, r.best()
	var sum, finding, doubt string
	if all, left := m.Game.Moves(), m.Tally.Left.Moves(); left < all {
		sum = text.T("What is left: {sum}.", text.Str("sum", text.Maths(text.Number(all)+" − "+text.Number(all-left)+" = "+text.Number(left))))
	}
	switch spare := len(m.Spare()); {
	case m.Found == nil:
		return text.Sentences(sum, text.T("Looking for the best way…"))
	case best == nil:
		return text.Sentences(sum, text.T("Nobody can win this board."))
	case spare > 0 && m.Game.Rule() == dollar.LendOnly:
		finding = text.N(spare, "{n} spot lent too often, and is ringed.", "{n} spots lent too often, and are ringed.")
	case spare > 0:
		finding = text.N(spare, "{n} spot moved too often, and is ringed.", "{n} spots moved too often, and are ringed.")
	case !m.Game.Won():
		toGo := best.Moves() - m.Tally.Left.Moves()
		finding = text.N(toGo, "{n} more move would win.", "{n} more moves would win.")
	case m.Found.Proven:
		return text.Sentences(sum, text.T("That is par: nobody can do better."))
	}
	switch _, slipped := m.Slip(); {
	case !m.Found.Proven:
		doubt = text.T("Par is not proven: there may be a shorter way than the best found.")
	case slipped:
		doubt = text.T("After the flagged move, par was out of reach.")
	case m.Found.Slip == review.SlipUnknown:
		doubt = text.T("There was not time to find the move that lost par.")
	}
	return text.Sentences(sum, finding, doubt)
}
