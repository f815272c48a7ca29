package editor

import (
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
	"dicedollars/engine/layout"
	"dicedollars/engine/solve"
)

func TestTwoHundredSpotsFitWhereverTheyAreAimed(t *testing.T) {
	for _, aim := range []graph.Point{{}, {X: 999, Y: -999}} {
		e := Resume(Saved{})
		for range graph.MaxSpots {
			if err := e.AddSpot(aim); err != nil {
				t.Fatal(err)
			}
		}
		offStage := slices.ContainsFunc(e.Points, func(p graph.Point) bool { return math.Abs(p.X) > graph.HalfWidth || math.Abs(p.Y) > graph.HalfHeight })
		if gap := layout.Closest(e.Points); gap < 2*e.Radius() || offStage {
			t.Errorf("spots of radius %.1f stand %.1f apart; off the stage: %v", e.Radius(), gap, offStage)
		}
		if err := e.AddSpot(aim); !errors.Is(err, ErrFull) || e.Stage != Lines || len(e.Points) != graph.MaxSpots {
			t.Errorf("one more: %v, stage %d", err, e.Stage)
		}
	}
}

func TestRandomEditsKeepTheDraftSoundAndUndoable(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	e, played := Resume(Saved{Draft: Draft{Points: []graph.Point{{}}, Names: []string{"2"}}}), 0
	for range 3000 {
		before, undos := e.Draft, len(e.earlier)
		count := len(e.Points)
		a, b := graph.Spot(random.IntN(count+1)), graph.Spot(random.IntN(count+1))
		at := graph.Point{X: random.NormFloat64() * 200, Y: random.NormFloat64() * 200}
		switch roll := random.IntN(9); {
		case int(a) == count || int(b) == count:
			_ = e.AddSpot(at)
		case roll == 0:
			e.RemoveSpot(a)
		case roll == 1:
			e.MoveSpot(a, at)
		case roll == 2:
			e.TypeDollars(!e.Typed)
		case roll == 3 && e.Typed:
			_ = e.SetDollars(a, random.Int64N(30000)-15000)
		case roll == 4:
			_ = e.GoTo(Stage(random.IntN(3)))
		case a != b:
			_, _ = e.ToggleLine(a, b)
		}
		if err := e.Save().Check(); err != nil {
			t.Fatalf("%v: %+v", err, e.Draft)
		}
		seen := map[graph.Line]bool{}
		for _, line := range e.Lines {
			seen[line.Ordered()] = true
		}
		if len(seen) != len(e.Lines) {
			t.Fatalf("a double line: %v", e.Lines)
		}
		if board, err := e.Finish(dollar.Classic, random); err == nil {
			if played++; board.Check() != nil || board.Won() || !e.Typed && !solve.Winnable(board) {
				t.Fatalf("not a game: %+v", e.Draft)
			}
		}
		if len(e.earlier) > undos && random.IntN(5) == 0 {
			if e.Undo(); !reflect.DeepEqual(e.Draft, before) {
				t.Fatalf("Undo gave %+v, want %+v", e.Draft, before)
			}
		}
	}
	if played < 500 {
		t.Errorf("only %d drafts could be played", played)
	}
}

func TestDollarsSurviveADragButNotANewLine(t *testing.T) {
	e := Resume(Saved{Draft: Draft{Points: []graph.Point{{X: -90}, {}, {X: 90}}, Lines: []graph.Line{{A: 0, B: 1}}, Dollars: []int64{1, -1, 0}}})
	if e.MoveSpot(0, graph.Point{Y: 90}); e.Dollars == nil {
		t.Error("a drag lost the dollars")
	}
	if _, _ = e.ToggleLine(1, 2); e.Dollars != nil {
		t.Error("dollars dealt for another board were kept")
	}
}
