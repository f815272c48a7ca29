package library

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/handin"
	"dicedollars/app/internal/classroom/progress"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/testkit/classroomtest"
)

func tabOn(device store.Memory) Library { return Library{store.New(store.Config{Device: device})} }

func (l Library) edit(key string, edit func(*Entry)) Entry {
	entry, _ := l.Load(key)
	edit(&entry)
	l.Save(entry)
	entry, _ = l.Load(key)
	return entry
}

func codeOf(name string) string {
	a := classroomtest.Sample()
	return progress.ResultCode(a, progress.Progress{Name: name, Tasks: make([]progress.Work, len(a.Tasks))})
}

func TestAnEmptiedActivityStillMarksAndItsLinkBringsItBack(t *testing.T) {
	l, a := tabOn(store.Memory{}), classroomtest.Sample()
	key := l.Adopt(a)
	shorter := l.edit(key, func(e *Entry) { e.Tasks = e.Tasks[1:] })
	if opened, earlier := l.Open(a); opened != key || !earlier || shorter.VersionOf(a.ID()) != 1 {
		t.Errorf("the old link opens %s, %v", opened, earlier)
	}
	if emptied := l.edit(key, func(e *Entry) { e.Tasks = nil }); emptied.VersionOf(a.ID()) != 0 {
		t.Errorf("it marks against %+v", emptied.Versions())
	}
	opened, _ := l.Open(a)
	if entry, _ := l.Load(opened); opened != key || entry.Code() != a.Code() || len(entry.Earlier) != 0 {
		t.Errorf("the old link gives %+v", entry)
	}
}

func TestTurningHelpOffMakesANewVersion(t *testing.T) {
	l, a := tabOn(store.Memory{}), classroomtest.Sample()
	key := l.Adopt(a)
	for want, edit := range []func(*Entry){
		func(e *Entry) { e.Instructions = "Mended" },
		func(e *Entry) { e.Hints = false },
		func(e *Entry) {
			race := e.Tasks[3].(activity.Race)
			race.Coach = false
			e.Tasks[3] = race
		},
	} {
		if got := l.edit(key, edit).VersionOf(a.ID()); got != want {
			t.Errorf("the first codes are marked by version %d from the last, not %d", got, want)
		}
		l.KeepVersion(key)
	}
}

func (l Library) handIn(names ...string) {
	for _, name := range names {
		handin.Files{Store: l.Store}.Add(handin.FromText(codeOf(name)), handin.Drop{At: time.Now()})
	}
}

func (l Library) handedIn() int {
	return len(handin.Files{Store: l.Store}.Of(classroomtest.Sample().ID()))
}

func TestADeletedActivityTakesItsResultsAndComesBackWhole(t *testing.T) {
	l := tabOn(store.Memory{})
	key, twin := l.Adopt(classroomtest.Sample()), l.Add(classroomtest.Sample())
	entry := l.edit(key, func(e *Entry) { e.Tasks = e.Tasks[1:] })
	l.handIn("Ada", "Ben")
	if l.Delete(twin); l.handedIn() != 2 {
		t.Error("a copy took the results of the activity that stays")
	}
	binned := l.Delete(key)
	if len(l.List()) != 0 || l.handedIn() != 0 || l.Delete(key) != "" {
		t.Error("it was not deleted just once")
	}
	l.handIn("Cy")
	l.Store.Recover(binned)
	if back, _ := l.Load(key); !reflect.DeepEqual(back, entry) || l.handedIn() != 3 {
		t.Errorf("it came back as %+v with %d hand-ins", back, l.handedIn())
	}
}

func TestAResultWaitsForItsActivity(t *testing.T) {
	l := tabOn(store.Memory{})
	if l.handIn("Ada", "Ben", "Ada"); len(l.Unfiled()) != 2 {
		t.Errorf("waiting: %v", l.Unfiled())
	}
	if l.Open(classroomtest.Sample()); l.handedIn() != 2 || len(l.Unfiled()) != 0 {
		t.Errorf("still waiting: %v", l.Unfiled())
	}
}

func TestTwoTabsAndABackupJoin(t *testing.T) {
	device := store.Memory{}
	one, two, laptop := tabOn(device), tabOn(device), tabOn(store.Memory{})
	key := one.Add(classroomtest.Sample())
	one.handIn("Ada")
	two.handIn("Ben")
	classroomtest.Must(laptop.Store.Restore(one.Store.Backup()))
	first := one.edit(key, func(e *Entry) { e.Tasks = e.Tasks[:1] })
	last := laptop.edit(key, func(e *Entry) { e.Tasks = e.Tasks[3:] })
	one.handIn("Cy")
	laptop.handIn("Di")
	backup := laptop.Store.Backup()
	for range 2 {
		classroomtest.Must(one.Store.Restore(backup))
	}
	joined, _ := one.Load(key)
	if joined.VersionOf(first.ID()) < 0 || joined.VersionOf(last.ID()) < 0 || one.handedIn() != 4 {
		t.Errorf("joined as %+v with %d hand-ins", joined, one.handedIn())
	}
}

func TestJoinsHaveNoOrderAndLoseNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var versions []string
	for i, a := 0, classroomtest.Sample(); i < 4; i++ {
		versions = append(versions, activity.Activity{Tasks: a.Tasks[:i]}.Code())
	}
	someRecord := func() (r record) {
		for range random.IntN(3) {
			r.remember(versions[random.IntN(4)])
		}
		r.Code, r.Changed = versions[random.IntN(4)], random.Int64N(2)
		return r
	}
	for range 500 {
		a, b := someRecord(), someRecord()
		joined := joinRecords(a, b)
		lost := slices.ContainsFunc(slices.Concat(a.HandedOut, b.HandedOut, []string{a.Code, b.Code}), func(code string) bool {
			return code != versions[0] && code != joined.Code && !slices.Contains(joined.HandedOut, code)
		})
		if lost || !reflect.DeepEqual(joined, joinRecords(b, a)) || !reflect.DeepEqual(joined, joinRecords(joined, a)) {
			t.Fatalf("%v and %v join as %v", a, b, joined)
		}
	}
}
