package scorm

import (
	"fmt"
	"hash/crc32"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/progress"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/testkit/classroomtest"
	"dicedollars/app/internal/testkit/scormtest"
	"dicedollars/engine/odds"
)

var (
	atPar      = activity.Attempt{Steps: classroomtest.AtPar}
	overPar    = activity.Attempt{Steps: classroomtest.OverPar}
	unwinnable = activity.Attempt{CalledUnwinnable: true}
	ada        = scormtest.Visit{Pupil: "ada"}
)

// A frame is the app in Moodle's player page.
type frame struct {
	*progress.Tracker
	page   *scormtest.Page
	device store.Memory
}

func tabOn(device store.Memory, a activity.Activity) *progress.Tracker {
	return progress.Track(a, store.New(store.Config{Device: device}), time.Now)
}

func load(page *scormtest.Page, device store.Memory, a activity.Activity, seat string) frame {
	f := frame{tabOn(device, a), page, device}
	f.Connect(Connect(page.Call, time.Now), seat)
	if !f.InSession() {
		f.Resume(seat)
	}
	return f
}

func launch(m *scormtest.Moodle, device store.Memory) frame {
	return load(m.Launch(ada), device, classroomtest.Sample(), "")
}

func (f frame) hide(hidden bool) { f.page.Hidden, f.Hidden = hidden, hidden }

func (f frame) leave() {
	f.hide(true)
	f.Leave()
	f.hide(false)
}

func (f frame) reload() frame {
	f.leave()
	return load(f.page, f.device, f.Activity, f.Seat)
}

func (f frame) newTab(t *testing.T) *progress.Tracker {
	t.Helper()
	tab := tabOn(f.device, f.Activity)
	code, _ := progress.ResumeCode(f.Activity, f.Progress)
	if err := tab.Receive(f.Seat, code); err != nil {
		t.Fatal(err)
	}
	return tab
}

func (f frame) finishAll() {
	f.Finish(0, overPar)
	f.Finish(1, activity.Attempt{Steps: classroomtest.AtPar, Hinted: true})
	f.Finish(2, unwinnable)
	f.Finish(3, classroomtest.Raced(f.Activity.Tasks[3], 7, odds.Rule{First: 6, Second: 6}))
}

func holds(t *testing.T, m *scormtest.Moodle, pairs ...string) {
	t.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		if got := m.Gradebook("ada").Elements[pair[0]]; got != pair[1] {
			t.Errorf("%s is %q, want %q", pair[0], got, pair[1])
		}
	}
}

func TestLeaveResumeAndFinish(t *testing.T) {
	m, clock := scormtest.NewMoodle(t), time.Now()
	page := m.Launch(ada)
	f := frame{Tracker: tabOn(store.Memory{}, classroomtest.Sample()), page: page}
	f.Connect(Connect(page.Call, func() time.Time { return clock }), "")
	holds(t, m, statusName, incomplete, scoreName, "")
	f.Finish(0, atPar)
	f.Save(1, activity.Attempt{Steps: "2"})
	f.Save(1, activity.Attempt{Steps: "2 6x-1"})
	if commits, _ := m.Traffic(); len(commits) != 2 {
		t.Errorf("%d commits, want one at the start and one for the task", len(commits))
	}
	clock = clock.Add(3725 * time.Second)
	f.leave()
	f.leave()
	holds(t, m, scoreName, "25", "cmi.core.exit", "suspend", "cmi.core.session_time", "01:02:05", "cmi.objectives.0.score.raw", "100",
		"cmi.interactions.0.id", "task-01", "cmi.interactions.0.result", "correct")

	f = launch(m, store.Memory{})
	if _, finishes := m.Traffic(); f.Progress.At != 1 || f.Open(1).Steps != "2 6x-1" || f.Progress.Name != "Pupil, ada" || finishes != 1 {
		t.Errorf("after %d ends, resumed as %+v", finishes, f.Progress)
	}
	f.finishAll()
	score := strconv.Itoa(f.Progress.Score())
	holds(t, m, statusName, incomplete, scoreName, score, "cmi.objectives.0.score.raw", "100", "cmi.interactions.1.result", "70")

	m.Put("ada", suspendName, "")
	launch(m, store.Memory{}).Finish(0, overPar)
	holds(t, m, scoreName, score, "cmi.interactions.4.student_response", progress.ResultCode(f.Activity, f.Progress))
}

func TestWorkOutlastsAnOutage(t *testing.T) {
	for state, told := range map[scormtest.State]progress.Delivery{
		scormtest.Offline: progress.Unconfirmed, scormtest.Busy: progress.Refused, scormtest.LoggedOut: progress.Refused,
	} {
		m, device := scormtest.NewMoodle(t), store.Memory{}
		f := launch(m, device)
		m.Set(state)
		f.Finish(0, atPar)
		f.hide(true)
		f.Report() // answered "true"
		if f.Delivery() != told {
			t.Errorf("state %d: the pupil is told %d, want %d", state, f.Delivery(), told)
		}
		f.leave()
		holds(t, m, scoreName, "")
		m.Set(scormtest.Up)
		f = launch(m, device)
		holds(t, m, scoreName, "25")
		if f.Progress.Done() != 1 || f.Delivery() != progress.Unconfirmed || launch(m, device).Delivery() != progress.Confirmed {
			t.Errorf("state %d: %d done, and only the next launch may confirm it", state, f.Progress.Done())
		}
	}
}

func TestEveryReportCarriesScoreAndResume(t *testing.T) {
	for name, report := range map[string]func(frame){
		"again": func(f frame) { f.Report() }, "hidden": func(f frame) { f.hide(true); f.Report() }, "leaving": frame.leave,
	} {
		for _, state := range []scormtest.State{scormtest.Offline, scormtest.Busy} {
			m := scormtest.NewMoodle(t)
			f := launch(m, store.Memory{})
			m.Set(state)
			f.finishAll()
			f.HandIn()
			m.Set(scormtest.Up)
			report(f)
			resume, _ := progress.ResumeCode(f.Activity, f.Progress)
			holds(t, m, scoreName, strconv.Itoa(f.Progress.Score()), suspendName, resume,
				"cmi.interactions.0.student_response", "81", "cmi.interactions.4.student_response", progress.ResultCode(f.Activity, f.Progress))
			if name == "again" || state == scormtest.Busy {
				holds(t, m, statusName, completed, "cmi.objectives.3.id", "task-04")
			}
		}
	}
}

// Beacons may overtake each other, so each must be fit to be the last.
func TestNoBeaconTakesCompletionBack(t *testing.T) {
	m := scormtest.NewMoodle(t)
	f := launch(m, store.Memory{})
	f.finishAll()
	f.HandIn()
	before, _ := m.Traffic()
	f.hide(true)
	f.Report()
	f.leave()
	commits, _ := m.Traffic()
	for _, commit := range commits[len(before):] {
		score, _ := strconv.ParseFloat(commit.Get(scoreName), 64)
		if commit.Has(statusName) || math.Abs(score-float64(f.Progress.Score())) > 1e-5 || !commit.Has(suspendName) {
			t.Errorf("a beacon holds %v", commit)
		}
	}
}

func TestNewTabWhileTheFrameIsInMidTask(t *testing.T) {
	m, device := scormtest.NewMoodle(t), store.Memory{}
	f := launch(m, device)
	f.Save(0, activity.Attempt{Steps: "1"})
	tab := f.newTab(t)
	tab.Finish(0, atPar)
	f.CatchUp()
	holds(t, m, scoreName, "25", "cmi.interactions.0.id", "task-01")
	f.Save(1, activity.Attempt{Steps: "1"})
	f.leave()
	tab.Finish(2, unwinnable)
	f = launch(m, device)
	if f.Progress.Done() != 2 || tab.Delivery() != progress.InOtherTab {
		t.Errorf("the next launch has %+v", f.Progress)
	}
	holds(t, m, scoreName, "50")
}

func TestTwoDevicesAreJoined(t *testing.T) {
	m, school, home := scormtest.NewMoodle(t), store.Memory{}, store.Memory{}
	f := launch(m, school)
	m.Set(scormtest.Offline)
	f.Finish(0, atPar)
	m.Set(scormtest.Up)
	launch(m, home).Finish(2, unwinnable)
	m.Put("ada", suspendName, "") // the location still names the attempt
	launch(m, home)
	launch(m, school)
	holds(t, m, scoreName, "50")
}

func TestNewAttemptStartsAfresh(t *testing.T) {
	m, device := scormtest.NewMoodle(t), store.Memory{}
	launch(m, device).Finish(0, atPar)
	launch(m, device)
	for _, other := range []string{"ben", ""} {
		if f := load(m.Launch(scormtest.Visit{Pupil: other}), device, classroomtest.Sample(), ""); f.Progress.Done()+len(f.Pupils())+len(f.Earlier()) != 0 {
			t.Errorf("%q sees %+v, %+v and %+v", other, f.Progress, f.Pupils(), f.Earlier())
		}
	}
	m.NewAttempt("ada")
	f := launch(m, device)
	earlier := f.Earlier()
	if len(earlier) != 1 || earlier[0].Score() != 25 || earlier[0].Unseen {
		t.Fatalf("the earlier work is %+v", earlier)
	}
	f.Adopt(earlier[0].Seat)
	if launch(m, device).Progress.Done() != 0 {
		t.Error("the new attempt has the old one's work")
	}
	holds(t, m, scoreName, "")
}

func TestEveryReportOfAnAttemptIsLost(t *testing.T) {
	for state, knownLost := range map[scormtest.State]bool{scormtest.Busy: true, scormtest.Offline: false} {
		m, device := scormtest.NewMoodle(t), store.Memory{}
		m.Set(state)
		f := launch(m, device)
		f.Finish(0, atPar)
		f.leave()
		m.Set(scormtest.Up)
		f = launch(m, device)
		// Reports that were answered "true" look like an attempt that the teacher has reset.
		if earlier := f.Earlier(); len(earlier) == 1 && earlier[0].Unseen && !knownLost && f.Progress.Done() == 0 {
			f.Adopt(earlier[0].Seat)
		}
		holds(t, m, scoreName, "25")
		if len(f.Earlier()) != 0 {
			t.Errorf("still earlier: %+v", f.Earlier())
		}
	}
}

func TestPreviewAndReviewChangeNothing(t *testing.T) {
	m, device := scormtest.NewMoodle(t), store.Memory{}
	for done, mode := range []string{"browse", ""} {
		before := m.Gradebook("ada").Elements
		f := load(m.Launch(scormtest.Visit{Pupil: "ada", Mode: mode}), device, classroomtest.Sample(), "")
		if f.Progress.Done() != done || f.Delivery() != progress.NoCredit || f.Held() != (done == 1) {
			t.Errorf("%s opens as %+v", mode, f.Progress)
		}
		f.finishAll()
		f.newTab(t).Finish(0, atPar)
		f.leave()
		if after := m.Gradebook("ada").Elements; !maps.Equal(before, after) {
			t.Errorf("%s changed %v to %v", mode, before, after)
		}
		f = launch(m, device)
		f.Finish(0, overPar)
		f.HandIn()
		holds(t, m, scoreName, "20", statusName, completed)
	}
}

func TestReloadOfTheFrameAlone(t *testing.T) {
	m, device := scormtest.NewMoodle(t), store.Memory{}
	f := launch(m, device)
	dice := f.Open(3)
	f = f.reload()
	if f.Open(3) != dice || !f.InSession() {
		t.Fatalf("before any interaction, a reload gives %+v", f.Progress)
	}
	m.Set(scormtest.Offline)
	f.Finish(0, atPar)
	m.Set(scormtest.Up)
	// With no pagehide the session stays open, and repeats a score that never arrived.
	f = load(f.page, device, f.Activity, f.Seat)
	holds(t, m, scoreName, "25")
	if f.Delivery() != progress.Unconfirmed {
		t.Errorf("an open session is taken as %d", f.Delivery())
	}
	f = f.reload()
	f.Finish(2, unwinnable)
	if f.Delivery() != progress.CutOff {
		t.Errorf("a session that will not start is taken as %d", f.Delivery())
	}
	launch(m, device)
	holds(t, m, scoreName, "50")
}

// The first release kept a pupil's work under their student ID alone.
func TestReleasedWorkIsJoinedWithTheLMSs(t *testing.T) {
	a := classroomtest.Sample()
	m, elsewhere := scormtest.NewMoodle(t), store.Memory{}
	f := launch(m, elsewhere)
	f.Finish(2, unwinnable)
	key := fmt.Sprintf("dicedollars/pupil-work/%08x-lms%08x", a.ID(), crc32.ChecksumIEEE([]byte("ada")))
	device := store.Memory{key: fmt.Sprintf(`{"v":1,"data":{"progress":{"name":"Ada","pupil":%d,"seconds":9,"at":0,"tasks":[`+
		`{"tries":1,"best":{"steps":%q},"score":100},{"best":{}},{"best":{}},{"best":{}}]},"saved":1,"sent":"RESUME1"}}`, f.Progress.Pupil, atPar.Steps)}
	launch(m, device)
	holds(t, m, scoreName, "50")
	if _, left := device[key]; left || len(device) != 1 {
		t.Errorf("the device holds %v", device)
	}
}

func TestLMSNeedsNoStorage(t *testing.T) {
	m := scormtest.NewMoodle(t)
	tracker := progress.Track(classroomtest.Sample(), store.New(store.Config{Warn: func(err error) { t.Errorf("the pupil is told: %v", err) }}), time.Now)
	tracker.Connect(Connect(m.Launch(ada).Call, time.Now), "")
	tracker.Finish(0, atPar)
	holds(t, m, scoreName, "25")
}

func TestAQuestionIsReportedWithoutAScore(t *testing.T) {
	m, question := scormtest.NewMoodle(t), activity.Question{Text: "Why?"}
	load(m.Launch(ada), store.Memory{}, activity.Activity{Tasks: []activity.Task{question}}, "").Finish(0, question.Answered(activity.Attempt{}, "Because"))
	holds(t, m, statusName, completed, scoreName, "", "cmi.interactions.0.student_response", "Because", "cmi.interactions.0.result", "neutral")
}

// A walk is one pupil with two devices and bad luck. It keeps its own account
// of the best work done.
type walk struct {
	t       *testing.T
	random  *rand.Rand
	moodle  *scormtest.Moodle
	devices [2]store.Memory
	frame   frame
	tab     *progress.Tracker
	best    map[int]int
}

func (w *walk) play(on *progress.Tracker, counts bool) {
	index := w.random.IntN(len(on.Activity.Tasks))
	on.Retry(index)
	task := on.Activity.Tasks[index]
	mark, counted := on.Finish(index, classroomtest.Play(task, on.Open(index), w.random))
	if counted && counts {
		w.best[index] = max(w.best[index], mark.Score)
	}
}

func (w *walk) launch(device int, visit scormtest.Visit) {
	if w.frame.Tracker != nil && w.random.IntN(3) > 0 { // or else the tab is killed
		w.frame.leave()
	}
	w.frame = load(w.moodle.Launch(visit), w.devices[device], classroomtest.EveryKind(), "")
	for _, earlier := range w.frame.Earlier() {
		w.frame.Adopt(earlier.Seat)
	}
}

func (w *walk) step() {
	counts := w.frame.Delivery() != progress.NoCredit
	switch n := w.random.IntN(20); {
	case n < 7:
		w.play(w.frame.Tracker, counts)
	case n < 9 && w.tab != nil:
		w.play(w.tab, true)
		w.frame.CatchUp()
	case n < 10 && counts:
		w.tab = w.frame.newTab(w.t)
	case n < 13:
		w.moodle.Set(scormtest.State(w.random.IntN(4)))
	case n < 15:
		w.frame.hide(!w.frame.Hidden)
		w.frame.Report()
	case n < 16 && counts:
		w.frame = w.frame.reload()
	case n < 17:
		w.launch(w.random.IntN(2), scormtest.Visit{Pupil: "ada", Mode: "browse"})
	default:
		w.launch(w.random.IntN(2), ada)
	}
	if grade := w.moodle.Gradebook("ada"); w.frame.Delivery() == progress.Confirmed && math.Round(grade.Score) < float64(w.frame.Progress.Score()) {
		w.t.Fatalf("the pupil is told that the course has %d, and it has %v", w.frame.Progress.Score(), grade.Score)
	}
}

func (w *walk) check() {
	w.moodle.Set(scormtest.Up)
	w.launch(0, ada)
	w.launch(1, ada)
	sum, marked, a := 0, 0, w.frame.Activity
	for i, task := range a.Tasks {
		if task.Marked() {
			sum, marked = sum+w.best[i], marked+1
		}
	}
	grade := w.moodle.Gradebook("ada")
	held, err := progress.ParseResume(a, grade.Resume)
	want := progress.Mean(sum, marked)
	resumes := err == nil && held.Score() == want && held.Done() == len(w.best)
	inReport := len(w.best) == 0 || reported(w.t, w.moodle, a).Score() == want
	if !resumes || !inReport || grade.Score != float64(want) || grade.Status != incomplete {
		w.t.Fatalf("the best work is %v, worth %d; the gradebook has %v, %s and %d done (%v)", w.best, want, grade.Score, grade.Status, held.Done(), err)
	}
}

func TestGradebookEndsWithTheBestWork(t *testing.T) {
	seeds := uint64(60)
	if testing.Short() {
		seeds = 8
	}
	for seed := range seeds {
		t.Run(strconv.FormatUint(seed, 10), func(t *testing.T) {
			w := &walk{t: t, random: rand.New(rand.NewPCG(seed, 10)), moodle: scormtest.NewMoodle(t), devices: [2]store.Memory{{}, {}}, best: map[int]int{}}
			w.moodle.Set(scormtest.State(seed % 4))
			w.launch(0, ada)
			for range 6 {
				for range 15 {
					w.step()
				}
				w.check()
			}
			w.moodle.Set(scormtest.State(seed % 4))
			w.frame.HandIn()
			w.moodle.Set(scormtest.Up)
			w.launch(1, ada)
			holds(t, w.moodle, statusName, completed)
		})
	}
}
