package player

import (
	"cmp"
	"math/rand/v2"
	"net/url"
	"strconv"
	"strings"
	"testing"
	"time"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/progress"
	"dicedollars/app/internal/classroom/scorm"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/testkit/classroomtest"
	"dicedollars/app/internal/testkit/scormtest"
)

var lesson = classroomtest.EveryKind()

// pageOn loads the app on a device that other tabs may share.
func pageOn(device store.Memory) *Player {
	return &Player{Store: store.New(store.Config{Device: device}), Now: time.Now,
		Connect: func() progress.LMS { return nil },
		Ready:   func(id string) (activity.Activity, bool) { return lesson, id == "lesson" }}
}

func follow(p *Player, link string) (*Visit, error) {
	_, query, _ := strings.Cut(link, "?")
	return p.Open(classroomtest.Must(url.ParseQuery(query)))
}

func started(t *testing.T, p *Player, link, name string) *Visit {
	t.Helper()
	v := classroomtest.Must(follow(p, link))
	if err := v.Start(name); err != nil {
		t.Fatal(err)
	}
	return v
}

func TestShortLinkIsTheSameActivity(t *testing.T) {
	device := store.Memory{}
	v := started(t, pageOn(device), "?ready=lesson", "Ada")
	if link := v.Link(2); link != "#/activity?pupil="+v.Seat+"&ready=lesson&task=3" {
		t.Errorf("the third task is at %s", link)
	}
	if long := classroomtest.Must(follow(pageOn(device), lesson.Link())); long.Seat != v.Seat || !long.Presumed {
		t.Errorf("the long link opens seat %q", long.Seat)
	}
	for link, cause := range map[string]string{"?ready=gone": "no activity called", activity.Activity{}.Link(): "no tasks", "?code=": "no activity here"} {
		if _, err := follow(pageOn(device), link); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v", link, err)
		}
	}
}

func TestPreviewStaysOffTheDevice(t *testing.T) {
	device := store.Memory{}
	p := pageOn(device)
	v := started(t, p, "?ready=lesson&preview=key", "Teacher")
	classroomtest.Must(follow(p, v.Play(0))).End(activity.Attempt{Steps: classroomtest.AtPar})
	if classroomtest.Must(follow(p, v.Link(List))).Progress.Done() != 1 || len(device) != 0 || classroomtest.Must(follow(p, "?ready=lesson&preview=key")).Seat != "" {
		t.Errorf("a preview forgets its work too early or too late; the device has %v", device)
	}
}

func TestLaunchGoesToTheTaskUnderWay(t *testing.T) {
	m := scormtest.NewMoodle(t)
	launch := func() (*Player, *Visit) {
		p := pageOn(store.Memory{})
		p.Connect = func() progress.LMS { return scorm.Connect(m.Launch(scormtest.Visit{Pupil: "ada"}).Call, time.Now) }
		return p, classroomtest.Must(follow(p, "?ready=lesson&lms=1"))
	}
	p, v := launch()
	classroomtest.Must(follow(p, v.Play(4))).Choose(0, true)
	if other := classroomtest.Must(follow(p, classroomtest.Sample().Link()+"&lms=1")); v.Task != List || other.Delivery() != progress.Unreached {
		t.Errorf("a first launch opens task %d, and another activity is told %d", v.Task, other.Delivery())
	}
	v.Leave()
	if _, v = launch(); v.Task != 4 || !v.Moved || v.Open(4).Steps != "k" {
		t.Errorf("the second launch opens task %d with %+v", v.Task, v.Progress)
	}
}

func TestAmountsAreReadAsChildrenTypeThem(t *testing.T) {
	for _, typed := range []string{"−3", "-3", "- 3", "$-3", "-$3", "-٣", "－３", " –3 "} {
		if got, err := Amount(typed); got != -3 || err != nil {
			t.Errorf("%q is read as %d, %v", typed, got, err)
		}
	}
	for _, typed := range []string{"", "-", "three", "3.5", "2-5", "3 4", "1000", "-9223372036854775808"} {
		if got, err := Amount(typed); err == nil {
			t.Errorf("%q is read as %d", typed, got)
		}
	}
}

// An account is the walk's own record of what a pupil has done.
type account struct {
	best    map[int]int
	answers map[int]int
	given   map[int]string
}

// work does something at the open task, with commands that may be out of date.
func (a account) work(v *Visit, random *rand.Rand) {
	item, task := a.answers[v.Task]-random.IntN(2), v.Activity.Tasks[v.Task]
	var ending Ending
	switch set := task.(type) {
	case activity.KeepOrRoll:
		keep := random.IntN(2) == 0
		ending = v.Choose(item, keep)
		if item == a.answers[v.Task] && item < set.Len() {
			a.answers[v.Task], a.given[v.Task] = item+1, set.Answered(activity.Attempt{Steps: a.given[v.Task]}, keep).Steps
		}
	case activity.Predict:
		answer := activity.Amounts{Lender: random.Int64N(5) - 4, Neighbour: random.Int64N(5)}
		ending = v.Predict(item, answer)
		if item == a.answers[v.Task] && item < set.Len() {
			a.answers[v.Task], a.given[v.Task] = item+1, set.Answered(activity.Attempt{Steps: a.given[v.Task]}, answer).Steps
		}
	case activity.Question:
		typed := strings.Repeat(strconv.Itoa(random.IntN(99)), random.IntN(3))
		ending, _ = v.Answer(typed) // an empty one is refused
		v.Draft("")
		a.given[v.Task] = cmp.Or(typed, a.given[v.Task])
	default:
		ending = v.End(classroomtest.Play(task, activity.Attempt{}, random))
	}
	if ending.Counted {
		a.best[v.Task] = max(a.best[v.Task], ending.Score)
	}
}

// Pupils take turns in two tabs of one device, with reloads, Back and new tabs.
func TestRandomWalk(t *testing.T) {
	for seed := range uint64(15) {
		random, device, accounts := rand.New(rand.NewPCG(seed, 9)), store.Memory{}, map[string]account{}
		var tabs [2]*Visit
		history := []string{"?ready=lesson"}
		for i := range tabs {
			tabs[i] = classroomtest.Must(follow(pageOn(device), history[0]))
		}
		for range 150 {
			tab := random.IntN(len(tabs))
			v := tabs[tab]
			next := func(p *Player, link string) {
				history, tabs[tab] = append(history, link), classroomtest.Must(follow(p, link))
				if tabs[tab].Seat != v.Seat && v.Seat != "" && p == v.player {
					t.Fatalf("seed %d: %s took %s's seat", seed, link, v.Progress.Name)
				}
			}
			switch n := random.IntN(12); {
			case v.Seat == "" || n == 0:
				name := "Pupil " + strconv.Itoa(random.IntN(3))
				_, known := accounts[name]
				if err := v.Start(name); (err != nil) != known {
					t.Fatalf("seed %d: starting as %s: %v", seed, name, err)
				} else if !known {
					accounts[name] = account{map[int]int{}, map[int]int{}, map[int]string{}}
				}
				v.CarryOn(v.Pupils()[random.IntN(len(accounts))].Seat)
			case n == 1:
				next(v.player, history[random.IntN(len(history))])
			case n == 2:
				next(pageOn(device), v.Link(v.Task))
			case n == 3:
				tabs[1-tab] = classroomtest.Must(follow(pageOn(device), v.LinkWithWork(v.Task)))
			case n < 7 || v.Task == List:
				next(v.player, v.Play(random.IntN(len(lesson.Tasks))))
			default:
				accounts[v.Progress.Name].work(v, random)
			}
			v = tabs[tab]
			v.CatchUp()
			for i, work := range v.Progress.Tasks {
				want := accounts[v.Progress.Name]
				best, done := want.best[i]
				if given, has := want.given[i]; work.Done() != done || work.Score != best || has && work.Attempt().Steps+work.Attempt().Text != given {
					t.Fatalf("seed %d: %s has %+v for task %d, want %+v", seed, v.Progress.Name, work, i+1, want)
				}
			}
		}
	}
}
