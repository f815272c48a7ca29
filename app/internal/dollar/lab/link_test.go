package lab_test

import (
	"net/url"
	"slices"
	"strings"
	"testing"

	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/dollar/intake"
	"dicedollars/app/internal/dollar/lab"
	"dicedollars/app/internal/store"
	"dicedollars/engine/dollar"
	"dicedollars/engine/format"
)

func (b *bench) follow(t *testing.T, link string) *lab.Lab {
	t.Helper()
	query, err := url.ParseQuery(link)
	if err != nil {
		t.Fatal(err)
	}
	l, _, err := lab.Follow(b.config, query)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func (b *bench) read(t *testing.T, written string) *lab.Lab {
	t.Helper()
	return b.follow(t, "code="+url.QueryEscape(written))
}

func TestUndoStaysInItsGraph(t *testing.T) {
	b := newBench(store.Memory{})
	first := b.follow(t, "")
	first.Lend(false, first.SpotIDs()[0])
	l := b.follow(t, "graph=petersen")
	l.Lend(false, l.SpotIDs()[0])
	for l.CanUndo() {
		l.Undo()
	}
	if reloaded := b.follow(t, l.Address().Encode()); len(l.Points) != 10 || len(reloaded.Points) != 10 {
		t.Errorf("Undo left %d spots, and a reload %d", len(l.Points), len(reloaded.Points))
	}
	ids := b.config.Folder.IDs(b.config.Store)
	wantShown(t, b.follow(t, "drawing="+ids[0]), 0, 1, 1, 1)

	blank := l.SwitchTo(lab.Starter{})
	if reloaded := b.follow(t, blank.Address().Encode()); blank.CanUndo() || len(reloaded.Points) > 0 || reloaded.Tool() != lab.Draw {
		t.Errorf("a new drawing reloads as %v", reloaded.Draft)
	}
}

func TestABadLinkSaysSoAndKeepsTheCurrentGraph(t *testing.T) {
	b := newBench(store.Memory{})
	l := b.follow(t, "graph=path-2")
	l.Lend(false, l.SpotIDs()[0])
	for name, want := range map[string]string{"drawing": "not on this device", "graph": "No graph is named", "code": "no code or board"} {
		l, _, err := lab.Follow(b.config, url.Values{name: {"no such"}})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", name, err)
		}
		wantShown(t, l, -1, 1)
	}
}

func TestALinkHoldsThePositionOnView(t *testing.T) {
	b := newBench(store.Memory{})
	l := b.start(t, "ring-3", 0, 1, 1)
	sent := func(want ...int64) *lab.Lab {
		t.Helper()
		setup, query, err := l.Share()
		if err != nil || !slices.Equal(setup.Parsed().Dollars, want) {
			t.Fatalf("the file holds %v: %v", setup, err)
		}
		received := newBench(store.Memory{}).follow(t, query.Encode())
		wantShown(t, received, want...)
		return received
	}
	sent(0, 1, 1)
	l.Light(l.SpotIDs()[0])
	l.Seek(l.Trace().Last())
	sent(2, 0, 0)
	l.Open(lab.Thief)
	l.Guard(l.SpotIDs()[1], false)
	if sent(0, 1, 0).Tool() != lab.Thief {
		t.Error("a solution opens outside the puzzle")
	}
	wantShown(t, b.follow(t, l.Portable().Encode()), 0, 1, 0)
	wantShown(t, l.SwitchTo(lab.Starter{Board: l.Now()}), 0, 1, 1)

	// A link that only opens the tool sets the puzzle, and must not solve it.
	wantShown(t, b.follow(t, "tool=thief&code="+format.Compact(l.Now())), 0, 0, 0)
}

func TestUseThisPositionFillsThePuzzle(t *testing.T) {
	l := newBench(store.Memory{}).start(t, "ring-3", 7)
	l.Open(lab.Thief)
	l.Show(lab.Preview{Dollars: []int64{1, 1, 0}})
	l.Adopt()
	if l.Tool() != lab.Thief || l.Preview() != nil || l.Now().Dollars[0] != 7 {
		t.Errorf("%q is open, and free play has %v", l.Tool(), l.Now().Dollars)
	}
	wantShown(t, l, 1, 1, 0)
}

func TestOnlyAPositionWithADebtGoesToTheGame(t *testing.T) {
	l := newBench(store.Memory{}).follow(t, "graph=path-2&borrow=1")
	if _, err := l.Game(); err == nil {
		t.Error("a board with no debt was offered")
	}
	l.Lend(false, l.SpotIDs()[0])
	setup, err := l.Game()
	if err != nil || !setup.Borrow || !slices.Equal(setup.Parsed().Dollars, []int64{-1, 1}) {
		t.Error(setup, err)
	}
}

func TestAGraphWithNoLinesOpensAgainAndIsNotDealt(t *testing.T) {
	b := newBench(store.Memory{})
	board := b.read(t, "graph { a [dollars=2]; b [dollars=-1] }").Now()
	for _, writer := range format.Writers() {
		if writer.Loads {
			wantShown(t, b.read(t, writer.Write(board, dollar.LendOnly)), 2, -1)
		}
	}
	read := intake.Request{Inputs: [][]byte{[]byte("1 2\n2 3")}, Bare: true}.Read().Boards[0]
	if read.Notice() != "" || !slices.Equal(read.Parsed().Dollars, []int64{0, 0, 0}) {
		t.Error(read.Notice(), read.Parsed().Dollars)
	}
}

func TestTheProjectorHidesEachAnswerUntilItIsRevealed(t *testing.T) {
	l := newBench(store.Memory{}).follow(t, "graph=ring-4&projector=1")
	l.Reveal(lab.RankFact)
	l.Reveal(lab.TreesFact)
	if l.Hidden(lab.RankFact) || !l.Hidden(lab.RiemannRochFact) || !l.Hidden(lab.JacobianFact) {
		t.Error("one answer is not revealed alone")
	}
	l.Lend(false, l.SpotIDs()[0])
	if !l.Hidden(lab.RankFact) || l.Hidden(lab.TreesFact) {
		t.Error("a move must hide the rank again, and not the trees")
	}
	l.Subdivide()
	if !l.Hidden(lab.TreesFact) || !l.Address().Has("projector") || !l.SwitchTo(lab.Starter{}).Projector {
		t.Error("the view did not last")
	}
}

func TestARiddleOfTheCourseKeepsItsAnswer(t *testing.T) {
	riddles := 0
	for _, chapter := range catalog.Course() {
		for _, entry := range chapter.Boards {
			if !entry.Ask {
				continue
			}
			riddles++
			b := newBench(store.Memory{})
			l := b.read(t, format.Code(entry.Board))
			l.Lend(false, l.SpotIDs()[0])
			if l = b.follow(t, ""); !l.Hidden(lab.RankFact) || l.Hidden(lab.GenusFact) {
				t.Errorf("%s hides the wrong facts", entry.ID)
			}
		}
	}
	if riddles == 0 || newBench(store.Memory{}).follow(t, "").Hidden(lab.RankFact) {
		t.Errorf("the first graph hides its rank, or none of %d riddles was tried", riddles)
	}
}

func TestTheLastFireNamesItsSpotsAndLeavesArrows(t *testing.T) {
	l := newBench(store.Memory{}).read(t, "graph { node [dollars=0]; Ann [dollars=-1]; Bo [dollars=1]; Ann -- Bo -- Cy -- Ann; Di -- Ed }")
	l.ShowWhyNot()
	trace := l.Trace()
	if words := trace.Words(); len(trace.Arrows()) != 3 || !strings.Contains(words, "This whole part burnt") || !strings.Contains(words, "“Ann”") {
		t.Error(trace.Arrows(), words)
	}
	if words := lab.ArrowWords(l.Now().Graph, trace.Step().Burning); !strings.Contains(words, "arrows (3) − spots (3), which is below their genus (1)") {
		t.Error(words)
	}
	l.Seek(2)
	if trace.Arrows() != nil || !strings.Contains(trace.Words(), "Spot “Cy” catches fire") {
		t.Error(trace.Arrows(), trace.Words())
	}

	long := newBench(store.Memory{}).start(t, "grid-6x6", 9999, 0, 0, 0, 0, -9999, -1)
	long.ShowWhyNot()
	if long.Trace().Last() != 1001 || len(long.Trace().Arrows()) != 60 {
		t.Errorf("%d steps leave %d arrows", long.Trace().Last(), len(long.Trace().Arrows()))
	}
}
