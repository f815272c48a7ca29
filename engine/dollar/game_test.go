package dollar_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
)

func original() dollar.Board {
	g, _ := graph.New(6, []graph.Line{{A: 0, B: 1}, {A: 1, B: 2}, {A: 2, B: 4}, {A: 4, B: 3}, {A: 3, B: 0}, {A: 1, B: 5}, {A: 0, B: 4}, {A: 3, B: 2}})
	return dollar.Board{Graph: g, Dollars: []int64{-4, 4, -3, 3, -4, 7}}
}

func ExampleBoard_After() {
	script := dollar.Script{1, 7, 2, 2, 0, 14}
	end := original().After(script)
	fmt.Println(script.Moves(), end.Dollars, end.Won())
	// Output: 26 [2 0 0 0 1 0] true
}

func TestRandomPlayKeepsMoneyAndReplays(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	game := dollar.NewGame(original(), dollar.WithBorrowing)
	for range 3000 {
		switch n := random.IntN(6); {
		case n == 0 || game.Won():
			game.Undo()
		case n == 1:
			game.Redo()
		default:
			step := dollar.Step{{Spot: graph.Spot(random.IntN(6)), Times: []int64{1, -1, 7}[random.IntN(3)]}, {Spot: 2, Times: 1}}
			if err := game.Play(step[:1+random.IntN(2)]); err != nil {
				t.Fatal(err)
			}
		}
		if now := game.Now(); now.Total() != 3 || !slices.Equal(now.Dollars, original().After(game.Script()).Dollars) {
			t.Fatalf("board %v does not follow from script %v", now.Dollars, game.Script())
		}
	}
	again := dollar.NewGame(original(), dollar.WithBorrowing)
	if err := again.Replay(dollar.WriteSteps(game.Played())); err != nil {
		t.Fatal(err)
	}
	if again.Moves() != game.Moves() || !slices.Equal(again.Script(), game.Script()) {
		t.Errorf("replay gives %d moves, want %d", again.Moves(), game.Moves())
	}
}

func TestRefusedStepsChangeNothing(t *testing.T) {
	for text, want := range map[string]string{
		"7": "no spot 7", "1+2x-1": "borrowing is not allowed", "1x0": "no move", "a": "not a move",
		fmt.Sprint("1x", math.MaxInt64): "more moves than",
	} {
		game := dollar.NewGame(original(), dollar.LendOnly)
		if err := game.Replay(text); err == nil || !strings.Contains(err.Error(), want) || game.Moves() != 0 {
			t.Errorf("%s: error %v after %d moves, want %q", text, err, game.Moves(), want)
		}
	}
}

func TestKeyIsStableAndIgnoresTheDrawing(t *testing.T) {
	board := original()
	const released = "ece4b46aaee03a851a50"
	lines := slices.Clone(board.Graph.Lines())
	slices.Reverse(lines)
	lines[0].A, lines[0].B = lines[0].B, lines[0].A
	board.Graph, _ = graph.New(6, lines)
	board.Points = make([]graph.Point, 6)
	if board.Key() != released {
		t.Errorf("key = %s, want %s", board.Key(), released)
	}
	if board.After(dollar.Script{1}).Key() == released {
		t.Error("other dollars give the same key")
	}
}

func TestEveryDealHasADebtAndEachPartItsGenus(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for round := range 1500 {
		spots := 2 + random.IntN(12)
		lines := make([]graph.Line, 1+random.IntN([]int{4, 20, 600}[round%3]))
		for i := range lines {
			a := random.IntN(spots)
			lines[i] = graph.Line{A: graph.Spot(a), B: graph.Spot((a + 1 + random.IntN(spots-1)) % spots)}
		}
		g, _ := graph.New(spots, lines)
		dollars, err := dollar.Deal(round%2).Dollars(g, random)
		if board := (dollar.Board{Graph: g, Dollars: dollars}); err != nil || board.Won() || board.Check() != nil {
			t.Fatalf("deal %v, error %v", dollars, err)
		}
		for _, part := range g.Parts() {
			var total int64
			for _, s := range part {
				total += dollars[s]
			}
			if total != int64(g.GenusOf(part)) {
				t.Fatalf("part %v of %v holds %d, want its genus %d", part, dollars, total, g.GenusOf(part))
			}
		}
	}
}
