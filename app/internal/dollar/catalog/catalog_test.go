package catalog

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"dicedollars/app/internal/text"
	"dicedollars/engine/dollar"
	"dicedollars/engine/format"
	"dicedollars/engine/graph"
	"dicedollars/engine/layout"
	"dicedollars/engine/solve"
)

const originalCode = "6$-4$-177$77$4$-84$97$-3$2$71$3$-133$-83$-4$-32$-84$7$-85$40$8$1$2$2$3$3$5$5$4$4$1$2$6$1$5$4$3$3$"

func courseBoards() []Entry {
	var entries []Entry
	for _, chapter := range Course() {
		entries = append(entries, chapter.Boards...)
	}
	return entries
}

func shipped() []Entry { return slices.Concat(Presets(), courseBoards()) }

func checkPar(t *testing.T, e Entry, rule dollar.Rule, par int64) {
	t.Helper()
	result := solve.Par(e.Board, solve.Options{Rule: rule})
	switch {
	case e.Board.Check() != nil || e.Board.Won() || len(e.Board.Graph.Parts()) != 1:
		t.Errorf("%s is not a game to play", e.ID)
	case result.Winnable == e.Unwinnable || result.Moves != par:
		t.Errorf("%s has par %d, not %d", e.ID, result.Moves, par)
	case result.Winnable && (!result.Proven || !e.Board.After(result.Script).Won()):
		t.Errorf("%s has no proven win", e.ID)
	}
}

// checkDrawing allows for spots of radius 26.
func checkDrawing(t *testing.T, e Entry) {
	t.Helper()
	const gap, clearance = 62, 34
	var places []place
	var width, height int64
	for _, p := range e.Board.Points {
		places = append(places, place{int64(p.X), int64(p.Y)})
		width, height = max(width, int64(p.X), int64(-p.X)), max(height, int64(p.Y), int64(-p.Y))
	}
	if width > reachX || height > reachY || width < 200 && height < 140 {
		t.Errorf("%s reaches to ±%d, ±%d, which does not fill the stage", e.ID, width, height)
	}
	if closest := layout.Closest(e.Board.Points); closest < gap {
		t.Errorf("%s has spots %.0f apart", e.ID, closest)
	}
	for i, l := range e.Board.Graph.Lines() {
		a, b := places[l.A], places[l.B]
		if slices.ContainsFunc(places, func(p place) bool { return passesNear(a, b, p, clearance) }) {
			t.Errorf("%s: line %v passes under a spot", e.ID, l)
		}
		if slices.ContainsFunc(e.Board.Graph.Lines()[:i], func(m graph.Line) bool {
			return l.Ordered() == m.Ordered() || crosses(a, b, places[m.A], places[m.B])
		}) {
			t.Errorf("%s: line %v crosses or doubles another", e.ID, l)
		}
	}
}

func TestEveryParIsProven(t *testing.T) {
	for _, e := range shipped() {
		checkPar(t, e, e.Rule, e.Par)
		checkPar(t, e, dollar.WithBorrowing, e.BorrowPar)
	}
}

func TestShapesAreTidy(t *testing.T) {
	for _, e := range shipped() {
		if format.Code(e.Board) != originalCode {
			checkDrawing(t, e)
		}
	}
}

func TestPresetsRiseAroundTheOriginal(t *testing.T) {
	presets := Presets()
	if len(presets) != 10 || presets[0].Par != 3 || format.Code(presets[4].Board) != originalCode {
		t.Fatalf("the presets are %+v", presets)
	}
	for i, e := range presets[1:] {
		if e.Par <= presets[i].Par {
			t.Errorf("%s is no harder than %s", e.ID, presets[i].ID)
		}
	}
}

func TestTheCourseHoldsTogether(t *testing.T) {
	if got := len(courseBoards()); got != 52 {
		t.Errorf("the course has %d boards", got)
	}
	for i, e := range courseBoards() {
		if e.Guided != (i < 3) || e.Par > 30 || e.Tip == "" || len(e.Tip) > 75 {
			t.Errorf("board %d is %+v", i+1, e)
		}
	}
	for _, chapter := range Course() {
		if chapter.Boards[0].Counts != (chapter.Number >= 5) {
			t.Errorf("%q: lend counts should show from Any Order on", chapter.Title)
		}
		winnable := slices.ContainsFunc(chapter.Boards, func(e Entry) bool { return !e.Unwinnable })
		unwinnable := slices.ContainsFunc(chapter.Boards, func(e Entry) bool { return e.Unwinnable })
		if !winnable || unwinnable != chapter.AskUnwinnable {
			t.Errorf("%q must have boards that cannot be won if, and only if, it asks", chapter.Title)
		}
	}
}

func TestTheCourseBringsInEachToolOnceAndInOrder(t *testing.T) {
	have := NoTool
	for _, e := range courseBoards() {
		if e.Brings != NoTool {
			have++
			if e.Brings != have || e.Guided || e.Brings.Introduction() == "" {
				t.Errorf("%s brings in tool %d, where %d is due", e.ID, e.Brings, have)
			}
		}
		if e.Tools != have {
			t.Errorf("%s has the tools up to %d, not %d", e.ID, e.Tools, have)
		}
	}
	if have != ExplainTool {
		t.Errorf("the course ends with the tools up to %d", have)
	}
}

func TestTipsCountTheGreedyWayRightly(t *testing.T) {
	claim, checked := regexp.MustCompile(`takes (\d+) moves`), 0
	for _, e := range shipped() {
		if match := claim.FindStringSubmatch(string(e.Tip)); match != nil {
			checked++
			if greedy, _ := solve.Greedy(e.Board, e.Rule); match[1] != fmt.Sprint(greedy.Moves()) {
				t.Errorf("%s: the greedy way takes %d moves", e.ID, greedy.Moves())
			}
		}
	}
	if checked == 0 {
		t.Error("no tip was checked")
	}
}

// fingerprint changes if any entry's ID, par or board does.
func fingerprint(entries []Entry, board func(dollar.Board) string) string {
	var text strings.Builder
	for _, e := range entries {
		fmt.Fprintln(&text, e.ID, e.Par, board(e.Board))
	}
	return fmt.Sprintf("%.8x", sha256.Sum256([]byte(text.String())))
}

// Records and teachers' activities rest on these. Spots may move and boards may
// change places, but a new puzzle needs a new ID.
func TestIDsKeepTheirPuzzles(t *testing.T) {
	byID := slices.SortedFunc(slices.Values(shipped()), func(a, b Entry) int { return strings.Compare(a.ID, b.ID) })
	if got := fingerprint(byID, dollar.Board.Key); got != "029a2f4999917c2e" {
		t.Errorf("the fingerprint is %s", got)
	}
}

func TestFind(t *testing.T) {
	leapDay := time.Date(2028, 2, 29, 0, 0, 0, 0, time.UTC)
	for _, want := range append(shipped(), Daily(2028, 2, 29), SmallDaily(leapDay), Endless(Large, Hard, 1<<64-1), Endless(Small, Easy, 0)) {
		if got, ok := Find(want.ID); !ok || format.Code(got.Board) != format.Code(want.Board) {
			t.Errorf("%s is not found", want.ID)
		}
	}
	for _, id := range []string{"", "Kite", "daily-2027-02-29", "2027-02-28", "endless-small-easy-", "endless-small-easy-07", "endless-huge-easy-7"} {
		if _, ok := Find(id); ok {
			t.Errorf("%q is found", id)
		}
	}
}

func TestNextLeadsThroughTheMenuAndThroughTheCourse(t *testing.T) {
	for _, boards := range [][]Entry{Presets(), courseBoards()} {
		for i, e := range boards {
			place, _ := PlaceOf(e.ID)
			if last := i == len(boards)-1; last != (place.Next == nil) || !last && place.Next.ID != boards[i+1].ID {
				t.Errorf("%s has the place %+v", e.ID, place)
			}
			if place.Chapter != nil && place.Chapter.Boards[place.Number-1].ID != e.ID {
				t.Errorf("%s is not board %d of its chapter", e.ID, place.Number)
			}
			if known, _ := Recognise(e.Board); known.ID != e.ID {
				t.Errorf("%s is recognised as %q", e.ID, known.ID)
			}
		}
	}
}

func TestNamesAreStoredInEnglishAndShownTranslated(t *testing.T) {
	english := text.English()
	defer text.Use(english)
	spanish := english
	spanish.Messages = text.Table{"board name|Kite": {"Cometa"}, "Small and Easy": {"Pequeño y fácil"}, "Daily Board, {date}": {"Del día {date}"}}
	spanish.Messages.(text.Table)["Small Daily Board, {date}"] = []string{"Pequeño, {date}"}
	text.Use(spanish)
	for _, c := range []struct{ id, name, want string }{
		{"kite", Presets()[0].Name, "Cometa"},
		{"kite", "My kite", "My kite"},
		{"", "Kite", "Kite"},
		{"endless:0:0", Endless(Small, Easy, 1).Name, "Pequeño y fácil"},
		{"daily-2026-12-25", "Daily Board, 25 December", "Del día 25 December"},
		{"daily-small-2026-12-25", "Small Daily Board, 25 December", "Pequeño, 25 December"},
	} {
		if got := Title(c.id, c.name); got != c.want {
			t.Errorf("%q, stored as %q, is shown as %q", c.id, c.name, got)
		}
	}
}
