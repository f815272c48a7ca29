package progress

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/codes"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/testkit/classroomtest"
)

var (
	atPar   = activity.Attempt{Steps: classroomtest.AtPar}
	overPar = activity.Attempt{Steps: classroomtest.OverPar}
)

// tabOn opens an activity on a device that other tabs may share.
func tabOn(device store.Memory, a activity.Activity) *Tracker {
	return Track(a, store.New(store.Config{Device: device}), time.Now)
}

func begin(t *testing.T, a activity.Activity, device store.Memory, name string) *Tracker {
	t.Helper()
	tracker := tabOn(device, a)
	if err := tracker.Begin(name); err != nil {
		t.Fatal(err)
	}
	return tracker
}

func resumeOf(t *Tracker) string {
	code, _ := ResumeCode(t.Activity, t.Progress)
	return code
}

func playSome(t *Tracker, random *rand.Rand) {
	for range random.IntN(12) {
		index := random.IntN(len(t.Activity.Tasks))
		t.Retry(index)
		t.Finish(index, classroomtest.Play(t.Activity.Tasks[index], t.Open(index), random))
	}
}

func TestJoinIsTheSameInAnyOrderAndLosesNothing(t *testing.T) {
	a, random := classroomtest.EveryKind(), rand.New(rand.NewPCG(4, 4))
	for range 50 {
		origin := begin(t, a, store.Memory{}, "Ada")
		playSome(origin, random)
		var copies [3]Progress
		for i := range copies {
			tab := tabOn(store.Memory{}, a)
			if err := tab.Receive("", resumeOf(origin)); err != nil {
				t.Fatal(err)
			}
			playSome(tab, random)
			copies[i] = tab.Progress
			copies[i].Pupil, copies[i].Seconds = uint16(random.IntN(2)), random.IntN(2)
		}
		p, q, r := copies[0], copies[1], copies[2]
		both := p.Join(q)
		if !reflect.DeepEqual(both, q.Join(p)) || !reflect.DeepEqual(both, both.Join(p)) || !reflect.DeepEqual(p, p.Join(p)) || !reflect.DeepEqual(both.Join(r), p.Join(q.Join(r))) {
			t.Fatalf("order or repetition shows in joining\n%+v\n%+v\n%+v", p, q, r)
		}
		for i, work := range both.Tasks {
			mark, err := a.Tasks[i].Mark(work.Best)
			if work.Done() != (p.Tasks[i].Done() || q.Tasks[i].Done()) || work.Score != max(p.Tasks[i].Score, q.Tasks[i].Score) || work.Done() && (err != nil || mark.Score != work.Score) {
				t.Fatalf("%+v and %+v give %+v", p.Tasks[i], q.Tasks[i], work)
			}
		}
		// A copy that has been through a code never displaces the one that it came from.
		if joined := origin.Progress.Join(classroomtest.Must(ParseResume(a, resumeOf(origin)))); ResultCode(a, joined) != ResultCode(a, origin.Progress) {
			t.Fatalf("%+v comes back as %+v", origin.Progress, joined)
		}
	}
}

func TestWorseRetryNeverLowersAScore(t *testing.T) {
	s := begin(t, classroomtest.Sample(), store.Memory{}, "Ada")
	for _, attempt := range []activity.Attempt{overPar, atPar, atPar, overPar} {
		s.Finish(0, attempt)
	}
	if work := s.Progress.Tasks[0]; work.Score != 100 || work.Best != atPar || work.Tries != 3 {
		t.Errorf("got %+v; the same ending twice in a row is one try", work)
	}
	s.Retry(0)
	if s.Open(0) != (activity.Attempt{}) {
		t.Error("a retry starts with moves played")
	}
}

func TestPupilsShareADevice(t *testing.T) {
	device := store.Memory{}
	ada := begin(t, classroomtest.Sample(), device, "Ada")
	// The clock was a day fast for Ada, and Ben is the later pupil all the same.
	ada.now = func() time.Time { return time.Now().Add(24 * time.Hour) }
	ada.Save(0, activity.Attempt{Steps: "1 2"})
	dice := ada.Open(3)
	ben := begin(t, classroomtest.Sample(), device, " Ben\n")
	if ben.Open(0) != (activity.Attempt{}) || ben.Begin(" \t") == nil {
		t.Error("Ben has Ada's moves, or a blank name is taken")
	}
	if err := ben.Begin("ADA "); err == nil || !strings.Contains(err.Error(), "Someone called Ada") {
		t.Errorf("a second Ada: %v", err)
	}
	pupils := ben.Pupils()
	if len(pupils) != 2 || pupils[0].Name != "Ben" || !ben.Resume(pupils[1].Seat) || ben.Open(0).Steps != "1 2" || ben.Open(3) != dice {
		t.Errorf("Ada's work is not kept: %+v, %+v", pupils, ben.Progress)
	}
}

func TestTwoTabsAndABackupLoseNothing(t *testing.T) {
	device, a := store.Memory{}, classroomtest.Sample()
	one, two, elsewhere := begin(t, a, device, "Ada"), tabOn(device, a), tabOn(store.Memory{}, a)
	two.Resume(one.Seat)
	one.Save(1, activity.Attempt{Steps: "2 1x-1 3+4"})
	if err := elsewhere.Receive(one.Seat, resumeOf(one)); err != nil || elsewhere.Open(1).Steps != "2 1x-1 3+4" {
		t.Fatalf("the work did not travel: %v, %+v", err, elsewhere.Progress)
	}
	elsewhere.Save(1, activity.Attempt{Steps: "2"}) // an undo is later, though shorter
	one.Finish(0, atPar)
	two.Finish(0, overPar)
	elsewhere.Finish(2, activity.Attempt{CalledUnwinnable: true})
	classroomtest.Must(one.store.Restore(elsewhere.store.Backup()))
	one.CatchUp()
	if one.Progress.Score() != 50 || one.Progress.Tasks[0].Tries != 2 || one.Open(1).Steps != "2" {
		t.Errorf("got %+v", one.Progress)
	}
}

func TestBackupAfterTheNameWasTyped(t *testing.T) {
	a, device := classroomtest.Sample(), store.Memory{}
	old := begin(t, a, store.Memory{}, "Ada")
	old.Finish(0, atPar)
	fresh := begin(t, a, device, "ada")
	classroomtest.Must(fresh.store.Restore(old.store.Backup()))
	fresh.CatchUp()
	if fresh.Progress.Done() != 1 || fresh.Progress.Pupil != old.Progress.Pupil {
		t.Errorf("the open page has %+v", fresh.Progress)
	}
	fresh.Finish(1, atPar)
	for _, seat := range []string{old.Seat, fresh.Seat} {
		if later := tabOn(device, a); !later.Resume(seat) || later.Progress.Done() != 2 || len(later.Pupils()) != 1 {
			t.Errorf("a later visit has %+v among %+v", later.Progress, later.Pupils())
		}
	}
}

func TestHelpFromAnyAttemptIsKept(t *testing.T) {
	for _, c := range []struct {
		score    int
		help     activity.Help
		attempts []activity.Attempt
	}{
		{100, activity.Solution, []activity.Attempt{{Steps: atPar.Steps, Shown: true}, {}, atPar}},
		{100, activity.Hint, []activity.Attempt{{Hinted: true}, {}, atPar}},
		{81, activity.Solution, []activity.Attempt{{Steps: "1", Shown: true}, {Hinted: true}, overPar}},
		{100, activity.NoHelp, []activity.Attempt{atPar, {Steps: atPar.Steps, Shown: true}}},
	} {
		s := begin(t, classroomtest.Sample(), store.Memory{}, "Ada")
		for _, attempt := range c.attempts { // each on another device
			code := resumeOf(s)
			s = tabOn(store.Memory{}, s.Activity)
			if err := s.Receive("", code); err != nil {
				t.Fatal(err)
			}
			s.Finish(0, attempt)
		}
		if work := s.Progress.Tasks[0]; work.Score != c.score || work.Help != c.help {
			t.Errorf("%+v give %+v", c.attempts, work)
		}
	}
}

func TestFirstAnswersStand(t *testing.T) {
	device, a := store.Memory{}, classroomtest.EveryKind()
	one, two := begin(t, a, device, "Ada"), tabOn(device, a)
	two.Resume(one.Seat)
	one.Finish(4, activity.Attempt{Steps: "k"})
	two.Finish(4, activity.Attempt{Steps: "r"})
	two.Finish(4, activity.Attempt{Steps: "rr"})
	two.Finish(4, activity.Attempt{Steps: "krrr"})
	one.Retry(4)
	one.Finish(4, activity.Attempt{Steps: "kkkk"})
	if work := one.Progress.Tasks[4]; one.Open(4).Steps != "krrr" || work.Tries != 1 || work.Score != 75 && work.Score != 25 {
		t.Errorf("got %+v", work)
	}
}

func TestAnUnfinishedSetEarnsItsRightAnswers(t *testing.T) {
	set := activity.DealKeepOrRoll("", 4, activity.Easy, 1)
	a := activity.Activity{Tasks: []activity.Task{activity.MarkedByQuestion(set)}}
	s := begin(t, a, store.Memory{}, "Ada")
	s.Finish(0, set.Answered(s.Open(0), set.Items[0].Keep))
	earlier := classroomtest.Must(ParseResume(a, resumeOf(s)))
	s.Finish(0, set.Answered(s.Open(0), set.Items[1].Keep))
	read, _ := ReadResult(a, codes.FindResults(ResultCode(a, s.Progress))[0])
	scores := [...]int{earlier.Score(), s.Progress.Score(), read.Score(), earlier.Join(read).Score(), read.Join(earlier).Score()}
	if scores != [...]int{25, 50, 50, 50, 50} || read.Done() != 0 {
		t.Errorf("one right answer and then two score %v", scores)
	}
}

func TestAnotherWayOfPlayingStartsAfresh(t *testing.T) {
	device, helped := store.Memory{}, classroomtest.Sample()
	begin(t, helped, device, "Ada").Finish(0, atPar)
	unhelped := helped
	unhelped.Hints = false
	if len(tabOn(device, unhelped).Pupils()) != 0 || len(tabOn(device, helped).Pupils()) != 1 {
		t.Error("practice with hints counts as work without them")
	}
}
