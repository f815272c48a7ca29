package lms

import (
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"dicedollars/app/internal/store"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
	"dicedollars/engine/odds"
	"dicedollars/engine/race"
)

// tabOn opens a store on a device that other tabs may share.
func tabOn(device store.Memory) *store.Store { return store.New(store.Config{Device: device}) }

func begin(t *testing.T, a Activity, device store.Memory, name string) *Sitting {
	t.Helper()
	s := Sit(a, tabOn(device))
	if err := s.Begin(name); err != nil {
		t.Fatal(err)
	}
	return s
}

func finishAll(s *Sitting) {
	s.Finish(0, Attempt{Steps: overPar})
	s.Finish(1, Attempt{Steps: "5x-1 5 " + atPar, Hinted: true})
	s.Finish(2, Attempt{CalledUnwinnable: true})
	s.Finish(3, raced(s.Activity.Tasks[3], 7, odds.Rule{First: 6, Second: 6}))
}

func finishedSample(t *testing.T) *Sitting {
	t.Helper()
	s := begin(t, sample(), store.Memory{}, "Zoë")
	if finishAll(s); !s.Progress.Complete() {
		t.Fatalf("not complete: %+v", s.Progress)
	}
	return s
}

// A moodle keeps SCORM's limits and Moodle's habit of sending only changes.
type moodle struct {
	t               *testing.T
	stored, pending map[string]string
	seen            map[string]string
	down            bool
	commits, ends   int
}

func newMoodle(t *testing.T, pupil string) *moodle {
	return &moodle{t: t, stored: map[string]string{"cmi.core.student_id": pupil, "cmi.core.student_name": "Pupil, " + pupil}}
}

func (m *moodle) launch(a Activity, device store.Memory) *Sitting {
	m.pending, m.seen = maps.Clone(m.stored), maps.Clone(m.stored)
	s := Sit(a, tabOn(device))
	s.Connect(m.call)
	return s
}

func (m *moodle) call(method string, arguments ...string) string {
	switch method {
	case "LMSGetValue":
		if arguments[0] != "cmi.interactions._count" {
			return m.pending[arguments[0]]
		}
		count := 0
		for m.pending["cmi.interactions."+strconv.Itoa(count)+".id"] != "" {
			count++
		}
		return strconv.Itoa(count)
	case "LMSSetValue":
		if m.pending[arguments[0]] = arguments[1]; len(arguments[1]) > maxResume {
			m.t.Errorf("%s has %d characters", arguments[0], len(arguments[1]))
		}
	case "LMSCommit":
		m.commits++
		for name, text := range m.pending {
			if m.seen[name] != text && !m.down {
				m.stored[name] = text
			}
		}
		m.seen = maps.Clone(m.pending)
		return strconv.FormatBool(!m.down)
	case "LMSFinish":
		m.ends++
	}
	return "true"
}

func (m *moodle) holds(pairs ...string) {
	m.t.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		if got := m.stored[pair[0]]; got != pair[1] {
			m.t.Errorf("%s is %q, want %q", pair[0], got, pair[1])
		}
	}
}

func TestWorseRetryNeverLowersAScore(t *testing.T) {
	s := begin(t, sample(), store.Memory{}, "Ada")
	for _, steps := range []string{overPar, atPar, atPar, overPar} {
		s.Finish(0, Attempt{Steps: steps})
	}
	if work := s.Progress.Tasks[0]; work.Score != 100 || work.Best.Steps != atPar || work.Tries != 3 {
		t.Errorf("got %+v; the same ending twice in a row is one try", work)
	}
	if s.Retry(0); s.Open(0) != (Attempt{}) {
		t.Error("a retry starts with moves played")
	}
}

func TestPupilsShareADevice(t *testing.T) {
	device := store.Memory{}
	ada := begin(t, sample(), device, "Ada")
	ada.now = func() time.Time { return time.Now().Add(-time.Hour) }
	ada.Save(0, Attempt{Steps: "1 2"})
	dice := ada.Open(3)
	ben := begin(t, sample(), device, " Ben\n")
	if ben.Open(0) != (Attempt{}) || ben.Begin(" \t") == nil {
		t.Error("Ben has Ada's moves, or a blank name is taken")
	}
	if err := ben.Begin("ADA "); err == nil || !strings.Contains(err.Error(), "someone called Ada") {
		t.Errorf("a second Ada: %v", err)
	}
	pupils := ben.Pupils()
	if len(pupils) != 2 || pupils[0].Name != "Ben" || !ben.Resume(pupils[1].Seat) || ben.Open(0).Steps != "1 2" || ben.Open(3) != dice {
		t.Errorf("Ada's work is not kept: %+v, %+v", pupils, ben.Progress)
	}
}

func TestTwoTabsAndABackupLoseNothing(t *testing.T) {
	device := store.Memory{}
	one, two := begin(t, sample(), device, "Ada"), Sit(sample(), tabOn(device))
	two.Resume(one.Seat)
	elsewhere := Sit(sample(), tabOn(store.Memory{}))
	one.Save(1, Attempt{Steps: "2 1x-1 3+4"})
	if err := elsewhere.Unpack(one.Seat, one.Luggage()); err != nil || elsewhere.Open(1).Steps != "2 1x-1 3+4" {
		t.Fatalf("the work did not travel: %v, %+v", err, elsewhere.Progress)
	}
	one.Finish(0, Attempt{Steps: atPar})
	two.Finish(0, Attempt{Steps: overPar})
	elsewhere.Finish(2, Attempt{CalledUnwinnable: true})
	must(one.store.Restore(elsewhere.store.Backup()))
	if one.Resume(one.Seat); one.Progress.Score() != 50 || one.Progress.Tasks[0].Tries != 2 {
		t.Errorf("got %+v", one.Progress)
	}
}

func TestLMSThroughLeaveResumeAndFinish(t *testing.T) {
	m := newMoodle(t, "ada")
	s := m.launch(sample(), store.Memory{})
	m.holds(statusName, "incomplete", scoreName, "")
	s.Finish(0, Attempt{Steps: atPar})
	s.Save(1, Attempt{Steps: "2"})
	s.Save(1, Attempt{Steps: "2 6x-1"})
	if m.commits != 2 {
		t.Errorf("%d commits, want one at the start and one for the task", m.commits)
	}
	s.now = func() time.Time { return time.Now().Add(3725 * time.Second) }
	s.Leave()
	s.Leave()
	m.holds(scoreName, "25", exitName, "suspend", "cmi.core.session_time", "01:02:05", "cmi.objectives.0.score.raw", "100",
		"cmi.interactions.0.id", "task-01", "cmi.interactions.0.result", "correct")

	s = m.launch(sample(), store.Memory{})
	if s.Progress.At != 1 || s.Open(1).Steps != "2 6x-1" || s.Progress.Name != "Pupil, ada" || m.ends != 1 {
		t.Errorf("after %d ends, resumed as %+v", m.ends, s.Progress)
	}
	finishAll(s)
	score := strconv.Itoa(s.Progress.Score())
	m.holds(statusName, "completed", scoreName, score, "cmi.objectives.0.score.raw", "100", "cmi.interactions.1.result", "81")

	m.stored[suspendName] = ""
	m.launch(sample(), store.Memory{}).Finish(0, Attempt{Steps: overPar})
	m.holds(statusName, "completed", scoreName, score)
}

func TestLMSOutranksTheDevice(t *testing.T) {
	shared, ada := store.Memory{}, newMoodle(t, "ada")
	ada.launch(sample(), shared).Finish(0, Attempt{Steps: atPar})
	ada.launch(sample(), store.Memory{}).Finish(2, Attempt{CalledUnwinnable: true})
	if done := ada.launch(sample(), shared).Progress.Done(); done != 2 {
		t.Errorf("back at school, Ada has done %d tasks", done)
	}
	for name, m := range map[string]*moodle{"another pupil": newMoodle(t, "ben"), "a reset pupil": newMoodle(t, "ada"), "no ID": newMoodle(t, "")} {
		if s := m.launch(sample(), shared); s.Progress.Done() != 0 || len(s.Pupils()) != 0 {
			t.Errorf("%s sees %+v and %+v", name, s.Progress, s.Pupils())
		}
	}
}

func TestRefusedSaveIsSentAgain(t *testing.T) {
	device, m := store.Memory{}, newMoodle(t, "ada")
	s := m.launch(sample(), device)
	m.down = true
	if finishAll(s); !s.Refused() {
		t.Fatal("the refusal went unnoticed")
	}
	m.down = false
	unsent := maps.Clone(m.stored)
	sent := []string{statusName, "completed", scoreName, strconv.Itoa(s.Progress.Score()), suspendName, s.Luggage(), "cmi.objectives.3.id", "task-04"}
	killed := maps.Clone(device)
	if s.Report(); s.Refused() {
		t.Error("still refused")
	}
	m.holds(sent...)

	m.stored = unsent
	m.launch(sample(), killed)
	m.holds(sent...)
}

func TestWorkInANewTabReachesTheLMS(t *testing.T) {
	device, m := store.Memory{}, newMoodle(t, "ada")
	frame, tab := m.launch(sample(), device), Sit(sample(), tabOn(device))
	if err := tab.Unpack(frame.Seat, frame.Luggage()); err != nil || !tab.AwayFromLMS() {
		t.Fatal(err)
	}
	tab.Finish(0, Attempt{Steps: atPar})
	frame.CatchUp()
	m.holds(scoreName, "25", "cmi.interactions.0.id", "task-01")
}

// rowOf is a board of spots in a row, with a debt at one end.
func rowOf(spots int, par int64) Task {
	var lines []graph.Line
	for spot := range graph.Spot(spots - 1) {
		lines = append(lines, graph.Line{A: spot, B: spot + 1})
	}
	dollars := make([]int64, spots)
	dollars[0] = -dollar.MaxDollars
	return Task{Name: "Row", Board: dollar.Board{Graph: must(graph.New(spots, lines)), Dollars: dollars}, Par: par}
}

// Whatever the builder passes must resume, even after poor attempts.
func TestFiftyTasksResume(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	crowd := Task{Name: "Crowd", Race: &Race{Course: race.Course{Finish: 18}, Computers: 7, Level: race.Careless}}
	for name, c := range map[string]struct {
		task Task
		all  bool
	}{"original": {sample().Tasks[0], true}, "borrowing": {sample().Tasks[1], true}, "20 spots": {rowOf(20, 100), true}, "races": {crowd, true}, "200 spots": {rowOf(200, 5000), false}} {
		a := Activity{Tasks: slices.Repeat([]Task{c.task}, MaxTasks)}
		if err := a.CheckResume(); (err == nil) != c.all {
			t.Errorf("%s: %v", name, err)
		}
		for a.CheckResume() != nil {
			a.Tasks = a.Tasks[1:]
		}
		progress := Progress{Name: strings.Repeat("𝔞", MaxName), Seconds: 9999, At: len(a.Tasks) - 1}
		for range a.Tasks {
			var attempt Attempt
			if c.task.Race != nil {
				attempt = raced(c.task, random.Uint64N(1<<seedBits), odds.Rule{First: 6, Second: 6})
			} else {
				// Spot 2 alone could pay the debt, so it lends only once.
				script := make(dollar.Script, len(c.task.Board.Dollars))
				for range 10 * c.task.Par {
					script[random.IntN(len(script))]++
				}
				script[1] = 1
				attempt.Steps = dollar.WriteSteps([]dollar.Step{script.Step()})
			}
			progress.Tasks = append(progress.Tasks, Work{Tries: 3, Best: attempt, Score: 10, Latest: &attempt})
		}
		code, fits := a.resumeCode(progress)
		got, err := a.parseResume(code)
		if !fits || err != nil || a.ResultCode(got) != a.ResultCode(progress) || !reflect.DeepEqual(got.Tasks[got.At], progress.Tasks[got.At]) {
			t.Errorf("%s: %d tasks in %d characters do not resume: %v", name, len(a.Tasks), len(code), err)
		}
	}
}

func TestLMSNeedsNoStorage(t *testing.T) {
	m := newMoodle(t, "ada")
	m.pending = maps.Clone(m.stored)
	s := Sit(sample(), store.New(store.Config{Warn: func(err error) { t.Errorf("the pupil is told: %v", err) }}))
	s.Connect(m.call)
	s.Finish(0, Attempt{Steps: atPar})
	m.holds(scoreName, "25")
}
