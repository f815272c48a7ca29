package game

import (
	"slices"

	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/text"
	"dicedollars/engine/dollar"
)

func debtWords(b dollar.Board) string {
	if b.Won() {
		return text.T("Nobody is in debt.")
	}
	return text.N(b.Debtors(), "{n} spot in debt.", "{n} spots in debt.")
}

func moveWords(b dollar.Board, step dollar.Step) string {
	if len(step) > 1 {
		return text.N(len(step), "{n} spot moved.", "{n} spots moved.")
	}
	spot, dollars := parts.SpotArg(b, step[0].Spot), step[0].Times*int64(len(b.Graph.Neighbours(step[0].Spot)))
	if step[0].Times < 0 {
		return text.N(-dollars, "Spot {spot} borrowed {n} dollar.", "Spot {spot} borrowed {n} dollars.", spot)
	}
	return text.N(dollars, "Spot {spot} lent {n} dollar.", "Spot {spot} lent {n} dollars.", spot)
}

// minusMeans explains the badges of a spot that has borrowed.
const minusMeans text.Message = "A minus means borrowing: −3 is three borrows."

func borrows(counts dollar.Script) bool { return len(counts) > 0 && slices.Min(counts) < 0 }

// moveFigures writes "6", or "6×3" for three lends.
func moveFigures(m dollar.Move) string {
	if m.Times == 1 {
		return text.Number(m.Spot.Number())
	}
	return text.Number(m.Spot.Number()) + "×" + text.Number(m.Times)
}

// orderFigures lists the spots of some steps: "2, 6, 6, 1".
func orderFigures(steps []dollar.Step) string {
	const mostListed = 40
	var figures []string
	for _, step := range steps {
		for _, m := range step {
			figures = append(figures, moveFigures(m))
		}
	}
	if len(figures) > mostListed {
		figures = append(figures[:mostListed], "…")
	}
	return text.Series(figures)
}

// recordWords is a record's best score, marked if it needed help.
func recordWords(record saves.Record) string {
	best, helped := record.Best()
	switch {
	case best == nil:
		return ""
	case helped:
		return text.T("{moves} with help", text.Num("moves", best.Moves))
	}
	return text.Number(best.Moves)
}
