package lab_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"dicedollars/app/internal/dollar/editor"
	"dicedollars/app/internal/dollar/lab"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/store"
	"dicedollars/engine/divisor"
	"dicedollars/engine/dollar"
	"dicedollars/engine/family"
	"dicedollars/engine/graph"
	"dicedollars/engine/solve"
)

// A bench is one tab. Its searches answer only when told to, and through JSON.
type bench struct {
	config  lab.Config
	refusal error
	pending []*search
}

type search struct {
	question lab.Question
	hear     func(lab.Answer, bool)
	over     bool
}

func newBench(device store.Memory) *bench {
	b := &bench{}
	b.config = lab.Config{
		Config: editor.Config{
			Store: store.New(store.Config{Device: device, Tab: store.Memory{}}), Folder: saves.Graphs, Now: time.Now,
			Tell: func(_ string, err error) { b.refusal = err },
		},
		Ask: func(q lab.Question, hear func(lab.Answer, bool)) func() {
			s := &search{question: travelled(q), hear: hear}
			b.pending = append(b.pending, s)
			return func() { s.over = true }
		},
	}
	return b
}

func travelled[T any](value T) (arrived T) {
	data, err := json.Marshal(value)
	if err == nil {
		err = json.Unmarshal(data, &arrived)
	}
	if err != nil {
		panic(err)
	}
	return arrived
}

// answer finishes the searches, or gives each only what it knows at its start.
func (b *bench) answer(finish bool) {
	for _, s := range b.pending {
		if !finish {
			s.question.Limit = 0
		}
		if !s.over {
			s.hear(travelled(s.question.Work(func(a lab.Answer) { s.hear(travelled(a), false) })), true)
		}
	}
	b.pending = nil
}

func (b *bench) start(t *testing.T, name string, dollars ...int64) *lab.Lab {
	t.Helper()
	board, err := family.Named(name)
	if err != nil {
		t.Fatal(err)
	}
	copy(board.Dollars, dollars)
	return lab.Start(b.config, lab.Starter{Board: board})
}

func wantShown(t *testing.T, l *lab.Lab, want ...int64) {
	t.Helper()
	shown, _ := l.Shown()
	if !slices.Equal(shown.Dollars, want) {
		t.Fatalf("the board shows %v, want %v", shown.Dollars, want)
	}
}

func TestFreePlayNeverEnds(t *testing.T) {
	device := store.Memory{}
	b := newBench(device)
	l := lab.Resume(b.config, "")
	wantShown(t, l, 3, 0, 0, 0)
	if len(saves.Graphs.IDs(b.config.Store)) > 0 {
		t.Error("an untouched starter was stored")
	}
	ids := l.SpotIDs()
	l.Lend(false, ids[0])
	wantShown(t, l, 0, 1, 1, 1)
	l.Pick(ids[1])
	l.Pick(ids[2])
	l.LendPicked(true)
	wantShown(t, l, -2, 3, 3, -1)
	if l.Type(ids[3], 10000) == nil || l.Type(ids[3], 9999) != nil || l.Lend(true, ids[3]) != nil || b.refusal == nil {
		t.Error("a spot passed the limit, or could not reach it")
	}
	l.ToggleLine(ids[0], ids[1])
	again := lab.Resume(newBench(device).config, "")
	wantShown(t, again, -2, 3, 3, 9999)
	if len(again.Lines) != 7 {
		t.Errorf("a second line left %d lines", len(again.Lines))
	}
}

func TestOneGraphIsNeverWrittenOverAnother(t *testing.T) {
	device := store.Memory{}
	one := newBench(device)
	l := one.start(t, "ring-3")
	l.Lend(false, l.SpotIDs()[0])
	twin := lab.Resume(newBench(device).config, "")
	twin.Lend(false, twin.SpotIDs()[1])
	l.Lend(false, l.SpotIDs()[0])
	l = one.start(t, "path-2")
	l.Lend(false, l.SpotIDs()[0])
	var stored []string
	for _, id := range saves.Graphs.IDs(one.config.Store) {
		stored = append(stored, fmt.Sprint(lab.Resume(one.config, id).Now().Dollars))
	}
	slices.Sort(stored)
	if fmt.Sprint(stored) != "[[-1 -1 2] [-1 1] [-4 2 2]]" {
		t.Error(stored)
	}
}

func TestStepsGoBothWays(t *testing.T) {
	l := newBench(store.Memory{}).start(t, "complete-4", 0, 1, 1, 1)
	l.Light(l.SpotIDs()[0])
	if l.Seek(-1) != nil || l.Seek(l.Trace().Last()+1) != nil {
		t.Error("there are steps beyond the ends")
	}
	l.Seek(2)
	wantShown(t, l, 3, 0, 0, 0)
	back := l.Seek(1)
	wantShown(t, l, 0, 1, 1, 1)
	if !slices.Equal(back, dollar.Script{0, -1, -1, -1}) {
		t.Error(back)
	}
	l.Seek(l.Trace().Last())
	l.Adopt()
	if l.Tool() != lab.FreePlay || !slices.Equal(l.Now().Dollars, []int64{3, 0, 0, 0}) {
		t.Error(l.Tool(), l.Now().Dollars)
	}
}

func TestEndlessStepsSkipToTheirEnd(t *testing.T) {
	l := newBench(store.Memory{}).start(t, "grid-6x6", 9999, 9999, 0, 0, 0, -9999)
	l.Light(l.SpotIDs()[35])
	l.Seek(l.Trace().Last())
	reduced, _ := solve.Reduced(l.Now(), 35)
	wantShown(t, l, reduced...)
	l.Run(lab.Greedy)
	l.Seek(l.Trace().Last())
	shown, _ := l.Shown()
	if !shown.Won() || l.Trace().Last() != 1001 || l.Trace().Words() != "There are too many steps to show, so this is the end. Nobody is in debt." {
		t.Error(shown.Dollars, l.Trace().Last(), l.Trace().Words())
	}
}

func TestThePuzzleClaimsOnlyWhatIsProven(t *testing.T) {
	b := newBench(store.Memory{})
	l := b.start(t, "complete-4", 7)
	l.Open(lab.Thief)
	b.answer(false)
	ids := l.SpotIDs()
	try := func(spot int, takeBack bool, want lab.Verdict) {
		t.Helper()
		l.Guard(ids[spot], takeBack)
		untried := l.Verdict()
		l.Challenge()
		b.answer(true)
		if untried != lab.Untried || l.Verdict() != want {
			t.Fatalf("%v: verdict %d, then %d, want %d", l.Guards().Dollars, untried, l.Verdict(), want)
		}
	}
	try(0, false, lab.Robbed)
	l.ExplainTheft()
	wantShown(t, l, 1, -1, 0, 0)
	try(1, false, lab.Robbed)
	try(2, false, lab.Safe)
	l.GoOn(lab.Gonality)
	try(3, false, lab.Wasteful)
	try(0, true, lab.Fewest)
	l.Open(lab.FreePlay)
	wantShown(t, l, 7, 0, 0, 0)
}

func TestRandomWalk(t *testing.T) {
	for seed := range uint64(40) {
		random, device := rand.New(rand.NewPCG(seed, 1)), store.Memory{}
		b := newBench(device)
		l := lab.Resume(b.config, "")
		// Spots are named as a stale picture might: some have gone.
		spot := func() editor.SpotID { return editor.SpotID(random.IntN(9)) }
		coin := func() bool { return random.IntN(2) == 0 }
		tools := []lab.Tool{lab.FreePlay, lab.Draw, lab.Steps, lab.Compare, lab.Rank, lab.Facts, lab.Thief, "nonsense"}
		commands := []func(){
			func() { l.Lend(coin(), spot()) },
			func() { l.Pick(spot()) },
			func() { l.LendPicked(coin()) },
			func() { _ = l.Type(spot(), random.Int64N(7)-2) },
			func() { l.Guard(spot(), random.IntN(4) == 0) },
			func() { l.Open(tools[random.IntN(len(tools))]) },
			func() { l.Open(tools[random.IntN(len(tools))]) },
			func() { l.Light(spot()) },
			func() { l.Run(lab.Greedy) },
			func() { l.Seek(random.IntN(6)) },
			func() { l.Show(lab.Preview{Dollars: make([]int64, 4)}) },
			func() { l.SetThefts(random.IntN(3)) },
			func() { l.Stop(lab.Topic(random.IntN(5))) },
			func() { l.GoOn(lab.Topic(random.IntN(5))) },
			func() { l.ToggleLine(spot(), spot()) },
			func() { l.RemoveSpot(spot()) },
			func() { b.answer(coin()) },
			func() { b.answer(true) },
			func() {
				plain := []func(){l.Keep, l.Swap, l.Clear, l.Adopt, l.Hide, l.Challenge, l.Challenge, l.ExplainTheft, l.ShowWhyNot, l.Undo}
				plain[random.IntN(len(plain))]()
			},
			func() {
				if len(l.Points)+len(l.Lines) < 8 && coin() {
					l.Subdivide()
				} else if len(l.Points) < 6 {
					l.AddSpot(graph.Point{})
				}
			},
		}
		for range 250 {
			commands[random.IntN(len(commands))]()
			checkLab(t, l)
			if len(l.Points) == 0 || random.IntN(10) > 0 {
				continue
			}
			reloaded := b.follow(t, l.Address().Encode())
			reloaded.Close()
			if fmt.Sprint(reloaded.Draft) != fmt.Sprint(l.Draft) {
				t.Fatalf("seed %d: %v came back as %v", seed, l.Draft, reloaded.Draft)
			}
		}
		l.Close()
		if slices.ContainsFunc(b.pending, func(s *search) bool { return !s.over }) {
			t.Fatalf("seed %d: a search outlived the lab", seed)
		}
	}
}

// checkLab holds every answer on view against the board as it stands.
func checkLab(t *testing.T, l *lab.Lab) {
	t.Helper()
	now := l.Now()
	shown, _ := l.Shown()
	if len(shown.Dollars) != len(l.Points) || now.Graph == nil && l.Tool() != lab.Draw {
		t.Fatalf("%v is shown as %v in %q", l.Draft, shown.Dollars, l.Tool())
	}
	group, gonality, ranks, equal := l.Inquiry(lab.Group), l.Inquiry(lab.Gonality), l.Inquiry(lab.Ranks), l.Inquiry(lab.Equivalence)
	if group.Known && group.Trees != divisor.Jacobian(now.Graph).Trees.String() {
		t.Fatalf("%v has no %s trees", l.Draft, group.Trees)
	}
	if gonality.Known && l.Tool() == lab.Facts {
		want := divisor.Gonality(now.Graph, divisor.GonalityOptions{Rank: l.Thefts()}).Total
		if gonality.Placement.Floor > want || gonality.Placement.Total < want {
			t.Fatalf("%v has gonality %d, not %+v", l.Draft, want, gonality.Placement)
		}
	}
	if ranks.Known {
		want, _ := solve.Rank(now, time.Time{})
		broken := ranks.Mirror != nil && ranks.Mirror.Proven() && len(now.Graph.Parts()) == 1 && want-ranks.Mirror.AtLeast != now.Total()+1-int64(now.Graph.Genus())
		if broken || ranks.Rank.AtLeast > want || ranks.Rank.AtMost < want {
			t.Fatalf("%v has rank %d, not %+v", l.Draft, want, ranks.Answer)
		}
	}
	if equal.Script != nil && !slices.Equal(dollar.Board{Graph: now.Graph, Dollars: l.Kept()}.After(equal.Script).Dollars, now.Dollars) {
		t.Fatalf("%v: %v leads elsewhere", l.Draft, equal.Script)
	}
	if l.Verdict() >= lab.Robbed {
		rank, _ := solve.Rank(l.Guards(), time.Time{})
		robbed, _ := l.Theft()
		if (rank < 1) != (l.Verdict() == lab.Robbed) || solve.Winnable(robbed) != (rank >= 1) {
			t.Fatalf("%v: verdict %d at rank %d", l.Draft, l.Verdict(), rank)
		}
	}
	if l.Trace() != nil && l.Tool() == lab.Steps && !slices.Equal(now.After(l.Trace().Step().Script).Dollars, l.Trace().Step().Dollars) {
		t.Fatalf("%v: the steps are of another board", l.Draft)
	}
}
