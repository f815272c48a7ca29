package play

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"dicedollars/app/internal/dollar/saves"
	"dicedollars/engine/dollar"
	"dicedollars/engine/format"
	"dicedollars/engine/graph"
	"dicedollars/engine/solve"
)

func original(t *testing.T, rule dollar.Rule, steps string) *Session {
	t.Helper()
	loaded, err := format.Parse([]byte("6$-4$-177$77$4$-84$97$-3$2$71$3$-133$-83$-4$-32$-84$7$-85$40$8$1$2$2$3$3$5$5$4$4$1$2$6$1$5$4$3$3$"))
	if err != nil {
		t.Fatal(err)
	}
	return resume(t, saves.Saved{Setup: saves.NewSetup(loaded.Board, rule), Attempt: saves.Attempt{Steps: steps}})
}

// resume goes through JSON, as storage does.
func resume(t *testing.T, saved saves.Saved) *Session {
	t.Helper()
	var stored saves.Saved
	data, _ := json.Marshal(saved)
	if err := json.Unmarshal(data, &stored); err != nil {
		t.Fatal(err)
	}
	session, err := Resume(stored)
	if err != nil {
		t.Fatal(err)
	}
	return session
}

func TestASessionResumesWhole(t *testing.T) {
	s := original(t, dollar.WithBorrowing, "2 6x3+1 4x-1")
	s.Undo()
	s.Hinted, s.Plan = true, &saves.Plan{Counts: dollar.Script{0, 2, 0, -1, 0, 0}}
	again := resume(t, s.Save())
	if !reflect.DeepEqual(again.Save(), s.Save()) || again.Moves() != 5 || len(again.Undone()) != 1 {
		t.Errorf("%+v became %+v", s.Save(), again.Save())
	}
}

// However the player wanders, a way that is kept is as short as a new search's.
func TestAKeptWayIsStillBest(t *testing.T) {
	random, kept := rand.New(rand.NewPCG(1, 2)), 0
	for _, rule := range []dollar.Rule{dollar.LendOnly, dollar.WithBorrowing} {
		s := original(t, rule, "")
		par, way := solve.Par(s.Start(), solve.Options{Rule: rule}), (*Way)(nil)
		for range 400 {
			rest := solve.Par(s.Now(), solve.Options{Rule: rule})
			if way.Left(s.Game) == nil {
				way = NewWay(s.Script(), s.Moves(), rest)
			} else {
				kept++
			}
			left := way.Left(s.Game)
			if left.Moves() != rest.Moves || !s.Now().After(left).Won() || (way.Reach(par) == InReach) != (s.Moves()+rest.Moves == par.Moves) {
				t.Fatalf("after %s: %v is left, but the best is %v", s.Attempt().Steps, left, rest.Script)
			}
			move := dollar.Move{Spot: graph.Spot(random.IntN(6)), Times: 1}
			if roll := random.IntN(10); roll < 4 || s.Won() {
				s.Undo()
				continue
			} else if roll < 9 {
				move = NextMove(s.Now(), left)
			}
			if err := s.Play(dollar.Step{move}); err != nil {
				t.Fatal(err)
			}
		}
	}
	if kept < 100 {
		t.Errorf("a way was kept only %d times", kept)
	}
}

func TestSplitScriptsAddUpAndStayWatchable(t *testing.T) {
	board := original(t, dollar.LendOnly, "").Start()
	for _, script := range []dollar.Script{{1, 7, 2, 2, 0, 14}, {-3, 0, 0, 0, 0, 1}, {9_999_999_999, 1, -41, 0, 0, 7}} {
		for _, steps := range [][]dollar.Step{Narrated(board, script), Shuffled(script, rand.New(rand.NewPCG(3, 4)))} {
			sum := make(dollar.Script, len(script))
			for _, m := range slices.Concat(steps...) {
				sum[m.Spot] += m.Times
			}
			if !slices.Equal(sum, script) || len(steps) > mostSteps || script.Moves() <= mostSteps && len(steps) != int(script.Moves()) {
				t.Errorf("%v splits into %v", script, steps)
			}
		}
	}
}

func TestParseWhole(t *testing.T) {
	for text, want := range map[string]int64{"": 0, "-": 0, "1 200": 1200, "−4": -4, "$3": 3, "-1,200": -1200, "+2": 2} {
		if got, err := ParseWhole(text); got != want || err != nil {
			t.Errorf("%q reads as %d, %v", text, got, err)
		}
	}
	for _, text := range []string{"1,5", "1.5", "two", "1e3", "--1"} {
		if got, err := ParseWhole(text); err == nil {
			t.Errorf("%q reads as %d", text, got)
		}
	}
}

func TestHelpNeverWipesOutARecordEarnedAlone(t *testing.T) {
	alone, helped := original(t, dollar.LendOnly, "1x2+2x8+3x3+4x3+5+6x15"), original(t, dollar.LendOnly, "1+2x7+3x2+4x2+6x14")
	helped.Shown = true
	record := alone.Record().Join(helped.Record())
	if best, marked := record.Best(); best.Moves != 26 || !marked || record.Own.Moves != 32 || record.Stars(26) != 2 {
		t.Errorf("%+v, %d stars", record, record.Stars(26))
	}
	helped.Shown, helped.Hinted = false, true
	if stars := helped.Record().Stars(26); stars != 2 {
		t.Errorf("par with hints earns %d stars", stars)
	}
	helped.Hinted = false
	record = record.Join(helped.Record())
	if best, marked := record.Best(); marked || best.Steps != helped.Attempt().Steps || record.Stars(26) != 3 {
		t.Errorf("%+v, %d stars", best, record.Stars(26))
	}
}

func TestRecordsJoinTheSameInEitherOrder(t *testing.T) {
	a, b := saves.Record{Own: &saves.Score{Moves: 2, Steps: "1 2"}, Shown: &saves.Score{Moves: 3, Steps: "1x3"}}, saves.Record{Own: &saves.Score{Moves: 2, Steps: "2 1"}, Hinted: &saves.Score{Moves: 1, Steps: "4"}}
	if joined := a.Join(b); !reflect.DeepEqual(joined, b.Join(a)) || !reflect.DeepEqual(joined, joined.Join(b)) {
		t.Errorf("%+v, or the other way %+v", joined, b.Join(a))
	}
}
