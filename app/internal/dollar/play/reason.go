package play

import (
	"slices"

	"dicedollars/app/internal/sorting"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
)

// A Reason is why money must move: some spots are short, between them, and it
// can reach them only from their neighbours.
type Reason struct {
	Needy, Payers []graph.Spot
	// Need is how far the needy spots' dollars add up below zero.
	Need int64
}

func reasonFor(board dollar.Board, needy []graph.Spot) Reason {
	reason := Reason{Needy: needy}
	for _, spot := range needy {
		reason.Need -= board.Dollars[spot]
		for _, next := range board.Graph.Neighbours(spot) {
			if !slices.Contains(needy, next) && !slices.Contains(reason.Payers, next) {
				reason.Payers = append(reason.Payers, next)
			}
		}
	}
	return reason
}

// reasoned picks a move of a winning script, with a need that the move helps to meet.
func reasoned(board dollar.Board, left dollar.Script) (dollar.Move, Reason) {
	// The most natural move may have no simple reason, but a debtor's neighbour always has.
	for rest := slices.Clone(left); rest.Moves() > 0; {
		move := NextMove(board, rest)
		if reason := needMet(board, left, move); reason.Need > 0 {
			return move, reason
		}
		rest[move.Spot] = 0
	}
	return NextMove(board, left), Reason{}
}

// needMet looks for a debtor that the move pays, and else for a group.
func needMet(board dollar.Board, left dollar.Script, move dollar.Move) Reason {
	// Money flows from spots with a higher count to those with a lower.
	gains := func(spot graph.Spot) bool {
		return left[spot] < left[move.Spot] || move.Times < 0 && left[spot] == left[move.Spot]
	}
	paid := []graph.Spot{move.Spot}
	if move.Times > 0 {
		paid = slices.DeleteFunc(slices.Clone(board.Graph.Neighbours(move.Spot)), func(spot graph.Spot) bool { return !gains(spot) })
	}
	sorting.By(paid, func(a, b graph.Spot) int { return int(sign(board.Dollars[a] - board.Dollars[b])) })
	if len(paid) > 0 && board.Dollars[paid[0]] < 0 {
		return reasonFor(board, paid[:1])
	}
	for _, first := range paid {
		group := []graph.Spot{first}
		for i := 0; i < len(group); i++ {
			for _, next := range board.Graph.Neighbours(group[i]) {
				if gains(next) && !slices.Contains(group, next) {
					group = append(group, next)
				}
			}
		}
		if reason := reasonFor(board, group); reason.Need > 0 {
			return reason
		}
	}
	return Reason{}
}
