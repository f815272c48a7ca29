package catalog

import (
	"fmt"
	"slices"
	"testing"

	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
	"dicedollars/engine/solve"
)

// A way to play lists what a pupil who follows it might do next.
type way func(dollar.Board) []dollar.Script

// ways has each chapter's idea, as its worked step teaches it.
var ways = map[string]way{
	"Into Debt on Purpose": payFromNextDoor(false),
	"Trees":                smallestBranch,
	"Rings":                smallestTeam, // on a ring, a row
	"Any Order":            payFromNextDoor(true),
	"Lending Together":     smallestTeam,
	"Borrowing":            debtorBorrows,
	"Beat the Greedy Way":  swapBorrowsForLends,
	"Can It Be Won?":       smallestTeam,
}

// follow plays a way in every way that its ties can be broken, and reports
// whether some of them, and whether all of them, win at par.
func (w way) follow(e Entry) (some, all bool) {
	seen := map[string]bool{}
	all = true
	var from func(b dollar.Board, moves int64)
	from = func(b dollar.Board, moves int64) {
		key := fmt.Sprint(b.Dollars, moves)
		switch {
		case seen[key]:
		case b.Won() && moves <= e.Par:
			some = true
		case moves >= e.Par || len(w(b)) == 0:
			all = false
		default:
			seen[key] = true
			for _, script := range w(b) {
				from(b.After(script), moves+script.Moves())
			}
		}
	}
	from(e.Board, 0)
	return some, all
}

func needsItsIdea(e Entry, idea way) bool {
	richestMakesPar, _ := way(tapRichest).follow(e)
	_, ideaMakesPar := idea.follow(e)
	return !e.Unwinnable && !richestMakesPar && ideaMakesPar
}

func TestEachLaterChapterHasTwoBoardsThatItsIdeaWinsAndTheRichestSpotDoesNot(t *testing.T) {
	for _, chapter := range Course()[1:] {
		_, title := chapter.Title.Split()
		var needing []string
		for _, e := range chapter.Boards {
			if needsItsIdea(e, ways[title]) {
				needing = append(needing, e.ID)
			}
		}
		if len(needing) < 2 {
			t.Errorf("%q is needed only by %v", title, needing)
		}
	}
	if some, _ := way(tapRichest).follow(Course()[0].Boards[2]); !some {
		t.Error("tapping the richest spot should still win the first chapter")
	}
}

func TestEachLaterChaptersLastBoardNeedsItsIdea(t *testing.T) {
	for _, chapter := range Course()[1:] {
		_, title := chapter.Title.Split()
		last := chapter.Last()
		needed := needsItsIdea(last, ways[title])
		if title == "Borrowing" {
			// Its idea is the new move itself, without which par is out of reach.
			needed = best(last.Board, dollar.LendOnly).Moves() > last.Par
		}
		if !needed {
			t.Errorf("%s ends %q, but does not need its idea", last.ID, title)
		}
	}
}

func lend(b dollar.Board, times int64, spots ...graph.Spot) dollar.Script {
	script := make(dollar.Script, len(b.Dollars))
	for _, spot := range spots {
		script[spot] = times
	}
	return script
}

func spotsWhere(b dollar.Board, holds func(dollars int64) bool) (spots []graph.Spot) {
	for spot, dollars := range b.Dollars {
		if holds(dollars) {
			spots = append(spots, graph.Spot(spot))
		}
	}
	return spots
}

func inDebt(dollars int64) bool { return dollars < 0 }

func tapRichest(b dollar.Board) (next []dollar.Script) {
	for _, spot := range spotsWhere(b, func(dollars int64) bool { return dollars == slices.Max(b.Dollars) }) {
		next = append(next, lend(b, 1, spot))
	}
	return next
}

// payFromNextDoor lets the richest neighbour of the deepest debt lend, whatever
// it can afford: once, or in bulk as often as the debt needs.
func payFromNextDoor(inBulk bool) way {
	return func(b dollar.Board) (next []dollar.Script) {
		deepest, times := slices.Min(b.Dollars), int64(1)
		if inBulk {
			times = -deepest
		}
		for _, debtor := range spotsWhere(b, func(dollars int64) bool { return dollars == deepest }) {
			neighbours := b.Graph.Neighbours(debtor)
			for _, payer := range neighbours {
				if !slices.ContainsFunc(neighbours, func(other graph.Spot) bool { return b.Dollars[other] > b.Dollars[payer] }) {
					next = append(next, lend(b, times, payer))
				}
			}
		}
		return next
	}
}

func shifted(script dollar.Script, by int64) dollar.Script {
	script = slices.Clone(script)
	for spot := range script {
		script[spot] -= by
	}
	return script
}

func shortest(scripts []dollar.Script) []dollar.Script {
	return slices.DeleteFunc(slices.Clone(scripts), func(script dollar.Script) bool {
		return slices.ContainsFunc(scripts, func(other dollar.Script) bool { return other.Moves() < script.Moves() })
	})
}

// smallestBranch lets everyone behind one of a debt's lines lend once: the
// fewest spots that have a dollar to spare between them.
func smallestBranch(b dollar.Board) (next []dollar.Script) {
	for _, debtor := range spotsWhere(b, inDebt) {
		for _, first := range b.Graph.Neighbours(debtor) {
			branch, total := []graph.Spot{first}, int64(0)
			for i := 0; i < len(branch); i++ {
				total += b.Dollars[branch[i]]
				for _, spot := range b.Graph.Neighbours(branch[i]) {
					if spot != debtor && !slices.Contains(branch, spot) {
						branch = append(branch, spot)
					}
				}
			}
			if total > 0 {
				next = append(next, lend(b, 1, branch...))
			}
		}
	}
	return shortest(next)
}

// smallestTeam lets the fewest spots lend together that can afford to, and
// that pay some debt.
func smallestTeam(b dollar.Board) (next []dollar.Script) {
	solvent := spotsWhere(b, func(dollars int64) bool { return dollars >= 0 })
	for members := range 1 << len(solvent) {
		var team []graph.Spot
		for i, spot := range solvent {
			if members>>i&1 == 1 {
				team = append(team, spot)
			}
		}
		after := b.After(lend(b, 1, team...))
		affords := !slices.ContainsFunc(team, func(spot graph.Spot) bool { return after.Dollars[spot] < 0 })
		if affords && slices.ContainsFunc(spotsWhere(b, inDebt), func(spot graph.Spot) bool { return after.Dollars[spot] > b.Dollars[spot] }) {
			next = append(next, lend(b, 1, team...))
		}
	}
	return shortest(next)
}

func debtorBorrows(b dollar.Board) (next []dollar.Script) {
	for _, debtor := range spotsWhere(b, inDebt) {
		next = append(next, lend(b, -1, debtor))
	}
	return next
}

// swapBorrowsForLends plans the greedy way. For as long as most spots borrow,
// they each borrow once less, and the others lend once instead.
func swapBorrowsForLends(b dollar.Board) []dollar.Script {
	script, _ := solve.Greedy(b, dollar.WithBorrowing)
	for shifted(script, -1).Moves() < script.Moves() {
		script = shifted(script, -1)
	}
	return []dollar.Script{script}
}
