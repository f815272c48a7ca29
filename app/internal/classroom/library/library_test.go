package library

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"dicedollars/app/internal/classroom/activity"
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

// full takes nothing more once it is set.
type full struct {
	store.Memory
	set bool
}

func (f *full) Set(key, text string) error {
	if f.set {
		return store.ErrFull
	}
	return f.Memory.Set(key, text)
}

func TestAFullDeviceKeepsWhatWasScanned(t *testing.T) {
	device, a := &full{Memory: store.Memory{}}, classroomtest.Sample()
	l := Library{store.New(store.Config{Device: device})}
	l.File(a.ID(), codeOf("Ada"))
	entry, _ := l.Load(l.Adopt(a))
	device.set = true
	l.Results(entry)
	if text := tabOn(device.Memory).Results(entry).Text; soundCodes(text) != 1 {
		t.Errorf("the next visit has %q", text)
	}
}

func TestDeletedActivitiesAndResultsComeBackWhole(t *testing.T) {
	l := tabOn(store.Memory{})
	key := l.Adopt(classroomtest.Sample())
	entry := l.edit(key, func(e *Entry) { e.Tasks = e.Tasks[1:] })
	pasted := codeOf("Ada") + "\n" + codeOf("Ben") + "\n"
	results := l.Results(entry)
	if results.Replace(pasted+"tpyo") != "" || results.Replace(pasted) != "" {
		t.Error("mending a typo went to the bin")
	}
	for results.Text != "" { // Backspace is held down
		results.Replace(results.Text[:len(results.Text)-1])
	}
	if bin := l.Store.Bin(); len(bin) != 1 {
		t.Fatalf("the bin holds %v", bin)
	}
	results.Add(codeOf("Cy"))
	l.Store.Recover(l.Store.Bin()[0].ID)
	binned := l.Delete(key)
	if len(l.List()) != 0 || l.Delete(key) != "" {
		t.Error("it was not deleted just once")
	}
	l.Store.Recover(binned)
	if back, _ := l.Load(key); !reflect.DeepEqual(back, entry) || soundCodes(l.Results(back).Text) != 3 {
		t.Errorf("it came back as %+v with %q", back, l.Results(back).Text)
	}
}

func TestTwoTabsAndABackupJoin(t *testing.T) {
	device := store.Memory{}
	one, two, laptop := tabOn(device), tabOn(device), tabOn(store.Memory{})
	key := one.Add(classroomtest.Sample())
	entry, _ := one.Load(key)
	here, there := one.Results(entry), two.Results(entry)
	here.Replace(codeOf("Ada"))
	there.Replace(codeOf("Ben"))
	classroomtest.Must(laptop.Store.Restore(one.Store.Backup()))
	first := one.edit(key, func(e *Entry) { e.Tasks = e.Tasks[:1] })
	last := laptop.edit(key, func(e *Entry) { e.Tasks = e.Tasks[3:] })
	here.Add(codeOf("Cy"))
	laptop.Results(entry).Add(codeOf("Di"))
	backup := laptop.Store.Backup()
	for range 2 {
		classroomtest.Must(one.Store.Restore(backup))
	}
	joined, _ := one.Load(key)
	if text := one.Results(joined).Text; joined.VersionOf(first.ID()) < 0 || joined.VersionOf(last.ID()) < 0 || soundCodes(text) != 4 {
		t.Errorf("joined as %+v with %q", joined, text)
	}
}

func TestJoinsHaveNoOrderAndLoseNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var versions, pieces []string
	for i, a := 0, classroomtest.Sample(); i < 4; i++ {
		versions = append(versions, activity.Activity{Tasks: a.Tasks[:i]}.Code())
		code := codeOf(strings.Repeat("Al", i+1))
		pieces = append(pieces, code+"\n", code[:8]+"\n"+code[8:]+"\n", "Thanks\n")
	}
	someRecord := func() (r record) {
		for range random.IntN(3) {
			r.remember(versions[random.IntN(4)])
		}
		r.Code, r.Changed = versions[random.IntN(4)], random.Int64N(2)
		return r
	}
	someText := func() (text string) {
		for range random.IntN(4) {
			text += pieces[random.IntN(len(pieces))]
		}
		return text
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
		x, y := someText(), someText()
		if text := joinTexts(x, y); loses(x, text) || loses(y, text) || text != joinTexts(y, x) || text != joinTexts(text, x) || text != joinTexts(text, y) {
			t.Fatalf("%q and %q join as %q", x, y, text)
		}
	}
}

func TestAScannedResultWaitsForItsActivity(t *testing.T) {
	l, a := tabOn(store.Memory{}), classroomtest.Sample()
	for _, name := range []string{"Ada", "Ben", "Ada"} {
		if _, filed := l.File(a.ID(), codeOf(name)); filed {
			t.Error("filed under nothing")
		}
	}
	if len(l.Unfiled()) != 2 {
		t.Errorf("waiting: %q", l.Unfiled())
	}
	key, _ := l.Open(a)
	entry, filed := l.File(a.ID(), codeOf("Cy"))
	if text := l.Results(entry).Text; !filed || entry.Key != key || soundCodes(text) != 3 || len(l.Unfiled()) != 0 {
		t.Errorf("the results are %q", text)
	}
}
