package progress

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/codes"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/testkit/classroomtest"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
	"dicedollars/engine/odds"
	"dicedollars/engine/race"
)

// A pinned activity is a line of a fixture: codes, and what the release that
// wrote them made of them.
type pinned struct {
	Activity string        `json:"activity"`
	ID       uint32        `json:"id"`
	Pupils   []pinnedPupil `json:"pupils"`
}

type pinnedPupil struct {
	Result string          `json:"result"`
	Resume string          `json:"resume"`
	Stored json.RawMessage `json:"stored"`
	Name   string          `json:"name"`
	Score  int             `json:"score"`
	Scores []int           `json:"scores"`
	Moves  []int64         `json:"moves"`
	// Resumed is the resume code, read.
	Resumed Progress `json:"resumed"`
}

// marked reads a result code as a teacher does.
func marked(t *testing.T, a activity.Activity, code string) (p Progress, scores []int, moves []int64) {
	t.Helper()
	found := codes.FindResults(code)[0]
	id, _ := Owner(found)
	p, fits := ReadResult(a, found)
	if !fits || id != a.ID() {
		t.Fatalf("%s does not fit its activity", code)
	}
	for i, task := range a.Tasks {
		var mark activity.Mark
		if p.Tasks[i].Done() {
			mark = classroomtest.Must(task.Mark(p.Tasks[i].Best))
		}
		p.Tasks[i].Score, scores, moves = mark.Score, append(scores, mark.Score), append(moves, mark.Moves)
	}
	return p, scores, moves
}

func TestReleasedCodesOpenAndMarkTheSame(t *testing.T) {
	// The second release wrote its fixture with its own code, for the activities that came with it.
	fixtures := []string{"second-release"}
	for version := 1; version <= codes.Latest; version++ {
		fixtures = append(fixtures, fmt.Sprint("version", version))
	}
	for _, fixture := range fixtures {
		for line := range strings.Lines(string(classroomtest.Must(os.ReadFile("testdata/" + fixture + ".jsonl")))) {
			var pin pinned
			if err := json.Unmarshal([]byte(line), &pin); err != nil {
				t.Fatal(err)
			}
			a := classroomtest.Must(activity.Parse(pin.Activity))
			if a.ID() != pin.ID || a.Code() != pin.Activity {
				t.Fatalf("%s (%08x) has become %s (%08x)", pin.Activity, pin.ID, a.Code(), a.ID())
			}
			for _, pupil := range pin.Pupils {
				checkPinned(t, a, pupil)
			}
		}
	}
}

func checkPinned(t *testing.T, a activity.Activity, want pinnedPupil) {
	t.Helper()
	resumed := classroomtest.Must(ParseResume(a, want.Resume))
	for i, work := range resumed.Tasks {
		old := want.Resumed.Tasks[i]
		if work.Best != old.Best || work.latest() != old.latest() || work.Tries != old.Tries || work.Score != old.Score || work.Help != old.Help || resumed.At != want.Resumed.At {
			t.Errorf("%s: task %d resumes as %+v, want %+v", want.Resume, i+1, work, old)
		}
	}
	tracker := tabOn(store.Memory{"dicedollars/pupil-work/" + keyPrefix(a) + "seat": `{"v":1,"data":` + string(want.Stored) + "}"}, a)
	if !tracker.Resume("seat") {
		t.Fatalf("%s does not open", want.Stored)
	}
	for _, code := range []string{want.Result, ResultCode(a, resumed), ResultCode(a, tracker.Progress)} {
		p, scores, moves := marked(t, a, code)
		if p.Name != want.Name || p.Score() != want.Score || p.Seconds != want.Resumed.Seconds || !slices.Equal(scores, want.Scores) || !slices.Equal(moves, want.Moves) {
			t.Errorf("%s marks as %s, %d, %v, %v; want %d, %v, %v", code, p.Name, p.Score(), scores, moves, want.Score, want.Scores, want.Moves)
		}
	}
}

func TestResultSaysWhatWasTried(t *testing.T) {
	s := begin(t, classroomtest.EveryKind(), store.Memory{}, "Ada")
	if p, _, _ := marked(t, s.Activity, ResultCode(s.Activity, s.Progress)); p.Started() || p.Name != "Ada" {
		t.Errorf("a name alone gives %+v", p)
	}
	for _, steps := range []string{"1x39 2", "", "3x5"} {
		s.Save(0, activity.Attempt{Steps: steps})
	}
	s.Finish(5, activity.Attempt{Steps: "-999,7"})
	s.Save(6, activity.Attempt{Text: "a draft"})
	p, _, _ := marked(t, s.Activity, ResultCode(s.Activity, s.Progress))
	if board := p.Tasks[0]; !board.Tried() || board.Attempt().Size() != 40 || board.Spent != 45 || p.Tasks[1].Tried() {
		t.Errorf("40 moves, a restart and 5 more give %+v", board)
	}
	if p.Tasks[5].Attempt().Steps != "-999,7" || p.Tasks[6].Attempt().Text != "" {
		t.Errorf("a first answer and a draft give %+v", p.Tasks[5:7])
	}
}

// Content that passes the check but is nonsense must be refused, not panic.
func TestSealedNonsense(t *testing.T) {
	a, random := classroomtest.EveryKind(), rand.New(rand.NewPCG(5, 5))
	scramble := func(mark, code string) string {
		var w codes.Writer
		r := classroomtest.Must(codes.Open(mark, code))
		for rate := r.Left() / 3; r.Left() > 0; {
			w.Flag(r.Flag() != (random.IntN(rate) == 0))
		}
		return w.Seal(mark, codes.Latest)
	}
	refused := 0
	for range 30 {
		s := begin(t, a, store.Memory{}, "Ada")
		playSome(s, random)
		for range 30 {
			other, err := activity.Parse(scramble(codes.Activity, a.Code()))
			if err != nil {
				refused++
			} else if again, err := activity.Parse(other.Code()); err != nil || again.ID() != other.ID() {
				t.Fatalf("%+v does not survive its own code: %v", other, err)
			}
			if got, err := ParseResume(a, scramble(codes.Resume, resumeOf(s))); err == nil && (got.Score() > 100 || ResultCode(a, got) == "") {
				t.Fatalf("resumed with %+v", got)
			}
			got, fits := ReadResult(a, codes.FindResults(scramble(codes.Result, ResultCode(a, s.Progress)))[0])
			for i, work := range got.Tasks {
				if mark, err := a.Tasks[i].Mark(work.Attempt()); fits && err == nil && mark.Score > 100 {
					t.Fatalf("%+v scores %d", work, mark.Score)
				}
			}
		}
	}
	if refused < 300 {
		t.Errorf("only %d of 900 scrambled activities were refused", refused)
	}
}

// rowOf is a board of spots in a row, with a debt at one end.
func rowOf(spots int, par int64) activity.Task {
	var lines []graph.Line
	for spot := range graph.Spot(spots - 1) {
		lines = append(lines, graph.Line{A: spot, B: spot + 1})
	}
	dollars := make([]int64, spots)
	dollars[0] = -dollar.MaxDollars
	return activity.Board{Name: "Row", Board: dollar.Board{Graph: classroomtest.Must(graph.New(spots, lines)), Dollars: dollars}, Par: par}
}

// poorAttempt takes much room in a code.
func poorAttempt(task activity.Task, random *rand.Rand) (attempt activity.Attempt) {
	switch task := task.(type) {
	case activity.Board:
		// Spot 2 alone could pay the debt, so it lends only once.
		script := make(dollar.Script, len(task.Board.Dollars))
		for range 10 * task.Par {
			script[random.IntN(len(script))]++
		}
		script[1] = 1
		attempt.Steps = dollar.WriteSteps([]dollar.Step{script.Step()})
	case activity.Race:
		attempt = classroomtest.Raced(task, random.Uint64N(1<<30), odds.Rule{First: 6, Second: 6})
	case activity.KeepOrRoll:
		attempt.Steps = strings.Repeat("k", task.Len())
	case activity.Predict:
		attempt.Steps = strings.TrimSpace(strings.Repeat("-999,999 ", task.Len()))
	case activity.Question:
		attempt = task.Answered(attempt, strings.Repeat("骰", activity.MaxAnswer))
	}
	return attempt
}

// Whatever the builder passes must resume, even after poor attempts.
func TestFiftyTasksResume(t *testing.T) {
	random, sample := rand.New(rand.NewPCG(1, 2)), classroomtest.Sample().Tasks
	for name, c := range map[string]struct {
		task    activity.Task
		atLeast int
	}{
		"original": {sample[0], 50}, "borrowing": {sample[1], 50}, "20 spots": {rowOf(20, 100), 50}, "200 spots": {rowOf(200, 5000), 3},
		"races":        {activity.Race{Course: race.Course{Finish: 18}, Computers: 7, Level: race.Careless}, 50},
		"keep or roll": {activity.DealKeepOrRoll("", activity.MaxItems, activity.Hard, 1), 50},
		"predictions":  {activity.DealPredict("", activity.MaxItems, activity.Hard, 1), 50},
		"questions":    {activity.Question{Text: "Why?"}, 3},
	} {
		a := activity.Activity{Tasks: slices.Repeat([]activity.Task{c.task}, activity.MaxTasks)}
		refusal := CheckResume(a)
		for CheckResume(a) != nil {
			a.Tasks = a.Tasks[1:]
		}
		if len(a.Tasks) < c.atLeast || refusal != nil && !strings.Contains(refusal.Error(), fmt.Sprint("from task ", len(a.Tasks)+1)) {
			t.Errorf("%s: %d fit: %v", name, len(a.Tasks), refusal)
		}
		p := Progress{Name: strings.Repeat("𝔞", activity.MaxName), Seconds: 9999, At: len(a.Tasks) - 1}
		for range a.Tasks {
			attempt := poorAttempt(c.task, random)
			p.Tasks = append(p.Tasks, Work{Tries: 3, Best: attempt, Score: 10, Latest: &attempt, Counted: !c.task.Marked(), Changes: 1000})
		}
		p.settle(a)
		code, fits := ResumeCode(a, p)
		got, err := ParseResume(a, code)
		if !fits || err != nil || ResultCode(a, got) != ResultCode(a, p) || c.task.Marked() && got.Tasks[got.At].latest() != p.Tasks[got.At].latest() {
			t.Errorf("%s: %d tasks in %d characters do not resume: %v", name, len(a.Tasks), len(code), err)
		}
	}
}
