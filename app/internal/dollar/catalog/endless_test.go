package catalog

import (
	"testing"
	"time"

	"dicedollars/engine/dollar"
	"dicedollars/engine/format"
	"dicedollars/engine/solve"
)

func TestEndlessBoardsFitTheirSizeAndLevel(t *testing.T) {
	var all []Entry
	for size := range Large + 1 {
		var easierPar int64
		for level := range Hard + 1 {
			var highestPar int64
			for seed := range uint64(25) {
				e := Endless(size, level, seed)
				checkPar(t, e, dollar.LendOnly, e.Par)
				checkDrawing(t, e)
				greedy, _ := solve.Greedy(e.Board, dollar.LendOnly)
				spots := e.Board.Graph.Spots()
				if spots < sizeSpots[size].low || spots > sizeSpots[size].high || e.Par <= easierPar || level == Hard && greedy.Moves() == e.Par {
					t.Errorf("%s has %d spots, par %d, greedy %d", e.ID, spots, e.Par, greedy.Moves())
				}
				all, highestPar = append(all, e), max(highestPar, e.Par)
			}
			easierPar = highestPar
		}
	}
	if got := fingerprint(all, format.Code); got != "2c62b7015d4a82c1" {
		t.Errorf("endless IDs no longer give the boards they did: the fingerprint is %s", got)
	}
}

// If this fails, undo the change to the generator. Never update the values.
func TestDailyBoardsNeverChange(t *testing.T) {
	const christmas = "12$-2$0$150$0$-180$134$0$180$134$-1$-75$-8$4$75$-8$1$-165$-40$-1$165$-40$1$-75$-103$0$75$-103$-1$-210$-119$3$210$-119$1$0$-150$16$8$12$9$12$6$10$7$11$4$8$5$9$4$6$5$7$6$8$7$9$4$5$8$9$1$4$1$5$1$2$1$3$5$"
	if e := Daily(2026, 12, 25); format.Code(e.Board) != christmas || e.ID != "daily-2026-12-25" {
		t.Errorf("%s is %s", e.ID, format.Code(e.Board))
	}
	var days []Entry
	seen := map[string]bool{}
	for day := range 730 {
		e := Daily(2027, 1, 1+day)
		checkPar(t, e, dollar.LendOnly, e.Par)
		checkDrawing(t, e)
		days, seen[e.Board.Key()] = append(days, e), true
	}
	if got := fingerprint(days, format.Code); got != "1abb330cd63acc76" || len(seen) != len(days) {
		t.Errorf("two years give %d different boards, with the fingerprint %s", len(seen), got)
	}
}

// As above. No two days share a puzzle, or one win would count for both.
func TestSmallDailyBoardsSuitABeginnerAndNeverChange(t *testing.T) {
	var days []Entry
	seen := map[string]bool{}
	for day := range 730 {
		e := SmallDaily(time.Date(2026, 7, 1+day, 0, 0, 0, 0, time.UTC))
		checkPar(t, e, dollar.LendOnly, e.Par)
		checkDrawing(t, e)
		if e.Board.Graph.Spots() > 7 || e.Par > 8 {
			t.Errorf("%s has %d spots and par %d", e.ID, e.Board.Graph.Spots(), e.Par)
		}
		days, seen[e.Board.Key()] = append(days, e), true
	}
	if got := fingerprint(days, format.Code); got != "85c648b3be1e0c1b" || len(seen) != len(days) {
		t.Errorf("two years give %d different boards, with the fingerprint %s", len(seen), got)
	}
}

func BenchmarkEndless(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		Endless(Large, Hard, seed)
	}
}
