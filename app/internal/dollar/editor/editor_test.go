package editor

import (
	"maps"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"dicedollars/app/internal/store"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
	"dicedollars/engine/layout"
	"dicedollars/engine/solve"
)

var folder = Folder{
	Kind:     store.Define(store.Kind[Drawing]{Name: "drawings", Check: Drawing.Check, Join: Drawing.Join}),
	Current:  store.DefinePointer("current"),
	Previous: store.DefinePointer("previous"),
}

// A tab is an editor's surroundings.
type tab struct {
	Config
	refusal error
}

func newTab(device store.Memory) *tab {
	t, now := &tab{}, time.Unix(1e9, 0)
	t.Config = Config{
		Store: store.New(store.Config{Device: device}), Folder: folder,
		Now:  func() time.Time { now = now.Add(time.Second); return now },
		Tell: func(_ string, err error) { t.refusal = err },
		Judge: func(b dollar.Board, answer func(bool)) func() {
			answer(solve.Winnable(b))
			return func() {}
		},
	}
	return t
}

func (t *tab) draw(e *Editor, spots int) *Editor {
	for range spots {
		e.AddSpot(e.NextPlace())
	}
	return e
}

// drawings lists what the player can find again, by fingerprint.
func (t *tab) drawings() map[string]Draft {
	all := map[string]Draft{}
	for _, id := range folder.IDs(t.Store) {
		folder.Separate(t.Store, id)
	}
	for _, id := range folder.IDs(t.Store) {
		drawing, _ := folder.Load(t.Store, id)
		all[drawing.Draft.fingerprint()] = drawing.Draft
	}
	return all
}

func (t *tab) sizesAre(test *testing.T, want ...int) {
	test.Helper()
	var sizes []int
	for _, draft := range t.drawings() {
		sizes = append(sizes, len(draft.Points))
	}
	slices.Sort(sizes)
	if !slices.Equal(sizes, want) || len(folder.IDs(t.Store)) != len(want) {
		test.Errorf("the %d drawings have %v spots, want %v", len(folder.IDs(t.Store)), sizes, want)
	}
}

var path = Draft{Stage: Arrange, Points: []graph.Point{{X: -90}, {}, {X: 90}}, Lines: []graph.Line{{A: 0, B: 1}}, Dollars: []int64{1, -1, 0}}

func TestTwoHundredSpotsFitWhereverTheyAreAimed(t *testing.T) {
	for _, aim := range []graph.Point{{}, {X: 999, Y: -999}} {
		tab := newTab(store.Memory{})
		e := Resume(tab.Config, "")
		for range graph.MaxSpots {
			e.AddSpot(aim)
		}
		offStage := slices.ContainsFunc(e.Points, func(p graph.Point) bool { return math.Abs(p.X) > graph.HalfWidth || math.Abs(p.Y) > graph.HalfHeight })
		if gap := layout.Closest(e.Points); gap < 2*e.Radius() || offStage || tab.refusal != nil {
			t.Errorf("spots of radius %.1f stand %.1f apart; off the stage: %v; %v", e.Radius(), gap, offStage, tab.refusal)
		}
		e.AddSpot(aim)
		if tab.refusal == nil || e.Stage != Lines || len(e.Points) != graph.MaxSpots {
			t.Errorf("one more: %v, stage %d", tab.refusal, e.Stage)
		}
	}
}

func TestACommandForASpotThatHasGoneDoesNothing(t *testing.T) {
	tab := newTab(store.Memory{})
	e := Start(tab.Config, path)
	e.TypeDollars(true)
	first, last := e.SpotIDs()[0], e.SpotIDs()[2]
	e.RemoveSpot(first)
	want := e.Draft
	for _, gone := range []SpotID{first, NoSpot} {
		e.RemoveSpot(gone)
		e.MoveSpot(gone, graph.Point{})
		e.ToggleLine(gone, last)
		e.Tap(gone)
		if err := e.SetDollars(gone, 5); err != nil || !reflect.DeepEqual(e.Draft, want) {
			t.Errorf("the draft is %+v (%v), want %+v", e.Draft, err, want)
		}
	}
	e.RemoveSpot(last)
	if !slices.Equal(e.Points, path.Points[1:2]) {
		t.Errorf("deleting the last spot left %v", e.Points)
	}
}

func TestDollarsSurviveADragButNotANewLine(t *testing.T) {
	e := Start(newTab(store.Memory{}).Config, path)
	e.MoveSpot(e.SpotIDs()[0], graph.Point{Y: 90})
	if e.Dollars == nil {
		t.Error("a drag lost the dollars")
	}
	e.ToggleLine(e.SpotIDs()[1], e.SpotIDs()[2])
	if e.Dollars != nil {
		t.Error("dollars dealt for another board were kept")
	}
}

func TestNewGameTwiceAndEditTwiceLoseNothing(t *testing.T) {
	tab := newTab(store.Memory{})
	e := tab.draw(Resume(tab.Config, ""), 5)
	e.New()
	tab.draw(e, 2).New()
	for _, draft := range []Draft{{}, {}, path, path} {
		e = Start(tab.Config, draft)
	}
	tab.sizesAre(t, 2, 5)
	tab.draw(e, 1)
	tab.draw(Start(tab.Config, path), 3)
	tab.sizesAre(t, 2, 4, 5, 6)

	e = Start(tab.Config, Draft{})
	e.Undo()
	if len(e.Points) != 6 || len(Resume(tab.Config, "").Points) != 6 {
		t.Errorf("Undo led back to %d spots", len(e.Points))
	}
}

func TestUndoNeverChangesAnotherDrawing(t *testing.T) {
	tab := newTab(store.Memory{})
	cleared := tab.draw(Resume(tab.Config, ""), 5)
	cleared.New()
	for _, e := range []*Editor{cleared, Start(tab.Config, path)} {
		tab.draw(e, 1)
		for e.CanUndo() {
			e.Undo()
		}
		tab.sizesAre(t, 5)
	}
}

func TestAStarterIsNotStoredUntilItIsChanged(t *testing.T) {
	device := store.Memory{}
	tab := newTab(device)
	e := Start(tab.Config, path)
	e.GoTo(Lines)
	if _, played := e.Finish(dollar.Classic, nil); !played || len(device) > 0 {
		t.Errorf("played: %v, leaving %v", played, device)
	}
	if _, again := e.Finish(dollar.Classic, nil); again {
		t.Error("a second click played it again")
	}
	tab.draw(e, 1).Undo()
	tab.sizesAre(t)
}

func TestTwoTabsOnOneDrawingEachKeepTheirOwn(t *testing.T) {
	device := store.Memory{}
	a, b := newTab(device), newTab(device)
	first := a.draw(Resume(a.Config, ""), 2)
	second := Resume(b.Config, "")
	a.draw(first, 1)
	b.draw(second, 3)
	a.draw(first, 1)
	a.sizesAre(t, 4, 5)
	if len(Resume(a.Config, "").Points) != 4 || len(Resume(b.Config, "").Points) != 5 {
		t.Error("a reload resumed the other tab's drawing")
	}
}

func TestRestoreWithTheEditorOpenLosesNothing(t *testing.T) {
	home := newTab(store.Memory{})
	atHome := home.draw(Resume(home.Config, ""), 2)
	school := newTab(store.Memory{})
	atSchool := school.draw(Resume(school.Config, ""), 7)
	restore := func(to, from *tab) {
		if _, err := to.Store.Restore(from.Store.Backup()); err != nil {
			t.Fatal(err)
		}
	}
	restore(school, home)
	school.draw(atSchool, 1)
	school.sizesAre(t, 2, 8)

	// Both devices carry on with the drawing that they now share.
	atSchool = school.draw(Resume(school.Config, atHome.file.id), 1)
	home.draw(atHome, 3)
	for range 2 {
		restore(school, home)
		school.sizesAre(t, 3, 5, 8)
	}
	school.draw(atSchool, 1)
	if all := school.drawings(); all[atSchool.fingerprint()].Points == nil || all[atHome.fingerprint()].Points == nil {
		t.Errorf("a drawing is missing from %v", all)
	}
}

func TestJoinIsTheSameInAnyOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	draft := func() Draft { return Draft{Stage: Stage(random.IntN(2)), Points: path.Points[:1+random.IntN(3)]} }
	drawing := func() Drawing { return Drawing{Draft: draft(), Before: new(draft()), Changed: random.Int64N(2)} }
	for range 300 {
		a, b := drawing().Join(drawing()), drawing()
		if ab := a.Join(b); !reflect.DeepEqual(ab, b.Join(a)) || !reflect.DeepEqual(ab, ab.Join(b)) || !reflect.DeepEqual(ab, ab.Join(ab)) {
			t.Fatalf("joining %+v and %+v", a, b)
		}
	}
}

// step gives one random command, now and then for a spot that has gone.
func step(e *Editor, random *rand.Rand) {
	spot := func() SpotID {
		if len(e.spots) == 0 || random.IntN(10) == 0 {
			return SpotID(random.IntN(int(e.lastSpot) + 1))
		}
		return e.spots[random.IntN(len(e.spots))]
	}
	at := graph.Point{X: random.NormFloat64() * 200, Y: random.NormFloat64() * 200}
	switch roll := random.IntN(16); {
	case len(e.spots) < 3, roll == 0:
		e.AddSpot(at)
	case roll == 1:
		e.RemoveSpot(spot())
	case roll == 2:
		e.MoveSpot(spot(), at)
	case roll == 3:
		e.TypeDollars(!e.Typed)
	case roll == 4:
		e.AllowBorrowing(!e.Borrow)
	case roll < 7:
		_ = e.SetDollars(spot(), random.Int64N(30000)-15000)
	case roll < 9:
		e.GoTo(Stage(random.IntN(3)))
	case roll < 13:
		e.Tap(spot())
	default:
		e.ToggleLine(spot(), spot())
	}
}

func TestARandomWalkInTwoTabsKeepsEveryDrawingSound(t *testing.T) {
	random, device := rand.New(rand.NewPCG(5, 6)), store.Memory{}
	tabs := []*tab{newTab(device), newTab(device)}
	editors := []*Editor{Resume(tabs[0].Config, ""), Resume(tabs[1].Config, "")}
	putAway, played := map[string]bool{}, 0
	for range 3000 {
		i := random.IntN(2)
		tab, e := tabs[i], editors[i]
		before, undos := e.Draft, len(e.earlier)
		step(e, random)
		if len(e.earlier) > undos && random.IntN(5) == 0 {
			e.Undo()
			if !reflect.DeepEqual(e.Draft, before) {
				t.Fatalf("Undo gave %+v, want %+v", e.Draft, before)
			}
		}
		checkSound(t, e)
		if board, err := e.dealt(dollar.Classic, random); err == nil {
			played++
			if board.Check() != nil || board.Won() || !e.Typed && !solve.Winnable(board) {
				t.Fatalf("not a game: %+v", e.Draft)
			}
		}
		if e.starter || len(e.Points) == 0 {
			continue
		}
		switch random.IntN(80) {
		case 0:
			editors[i] = Resume(tab.Config, "")
			if !reflect.DeepEqual(editors[i].Draft, e.Draft) {
				t.Fatalf("a reload gave %+v, want %+v", editors[i].Draft, e.Draft)
			}
		case 1:
			putAway[e.fingerprint()] = true
			e.New()
		case 2:
			putAway[e.fingerprint()] = true
			editors[i] = Start(tab.Config, path)
		}
	}
	kept := tabs[0].drawings()
	maps.DeleteFunc(putAway, func(fingerprint string, _ bool) bool { return kept[fingerprint].Points != nil })
	if damaged := strings.Contains(string(tabs[0].Store.Backup()), "damaged/"); len(putAway) > 0 || len(kept) < 40 || played < 500 || damaged {
		t.Errorf("%d drawings were lost and %d kept, %d drafts could be played; damaged: %v", len(putAway), len(kept), played, damaged)
	}
}

func checkSound(t *testing.T, e *Editor) {
	t.Helper()
	board, err := e.Board()
	lines := map[graph.Line]bool{}
	for _, line := range e.Lines {
		lines[line.Ordered()] = true
	}
	if err != nil || len(lines) != len(e.Lines) || len(e.spots) != len(e.Points) {
		t.Fatalf("%v: %+v", err, e.version)
	}
	if winnable, known := e.Winnable(); known && winnable != solve.Winnable(board) {
		t.Fatalf("the verdict is for another board than %+v", e.Draft)
	}
}
