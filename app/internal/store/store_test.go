package store

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
)

var scores = Define(Kind[int]{
	Name: "score",
	Check: func(n int) error {
		if n < 0 {
			return errors.New("negative")
		}
		return nil
	},
	Join: func(mine, theirs int) int { return min(mine, theirs) },
})

// watched is a store that lists its warnings.
func watched(config Config) (*Store, *[]error) {
	var warnings []error
	config.Warn = func(err error) { warnings = append(warnings, err) }
	return New(config), &warnings
}

func want(t *testing.T, s *Store, id string, score int) {
	t.Helper()
	if got, found := scores.Load(s, id); !found || got != score {
		t.Errorf("%s is %d (found: %v), want %d", id, got, found, score)
	}
}

func warned(t *testing.T, got *[]error, want ...error) {
	t.Helper()
	if !slices.Equal(*got, want) {
		t.Errorf("warned of %v, want %v", *got, want)
	}
}

func TestDamageIsSetAsideAndTheRestLoads(t *testing.T) {
	for _, text := range []string{"", "{", "7", `{"v":1}`, `{"v":1,"data":null}`, `{"v":0,"data":1}`, `{"v":1,"data":"x"}`, `{"v":1,"data":-1}`} {
		device := Memory{"dicedollars/score/a": text, "dicedollars/score/b": `{"v":1,"data":5}`, "dicedollars/damaged/score/a": "earlier"}
		s, warnings := watched(Config{Device: device})
		if _, found := scores.Load(s, "a"); found {
			t.Errorf("%q loaded", text)
		}
		want(t, s, "b", 5)
		warned(t, warnings, ErrDamaged)
		if kept, found := device["dicedollars/damaged/score/a/2"]; !found || kept != text || device["dicedollars/damaged/score/a"] != "earlier" {
			t.Errorf("%q was not kept: %v", text, device)
		}
	}
}

func TestNewerDataIsLeftUntouched(t *testing.T) {
	const future = `{"v":2,"data":{"best":3}}`
	device := Memory{"dicedollars/score/a": future}
	s, warnings := watched(Config{Device: device})
	if _, found := scores.Load(s, "a"); found {
		t.Error("a newer value loaded")
	}
	scores.Save(s, "a", 9)
	want(t, s, "a", 9)
	scores.Delete(s, "a")
	warned(t, warnings, ErrNewer)
	if len(device) != 1 || device["dicedollars/score/a"] != future {
		t.Errorf("the device now holds %v", device)
	}
}

type fullDevice struct {
	Memory
	full bool
}

func (d *fullDevice) Set(key, text string) error {
	if d.full {
		return errors.New("quota")
	}
	return d.Memory.Set(key, text)
}

func TestPlayGoesOnWithoutStorage(t *testing.T) {
	for trouble, config := range map[error]Config{ErrBlocked: {}, ErrFull: {Device: &fullDevice{Memory{}, true}}} {
		s, warnings := watched(config)
		scores.Save(s, "a", 1)
		scores.Save(s, "b", 2)
		want(t, s, "b", 2)
		warned(t, warnings, trouble)
		if s.Saving() || !strings.Contains(string(s.Backup()), "score/a") {
			t.Errorf("%v: unsaved work must be admitted to, and be in a backup", trouble)
		}
	}
}

func TestHeldWorkIsSavedOnceThereIsRoom(t *testing.T) {
	device := &fullDevice{Memory{}, true}
	s := New(Config{Device: device})
	scores.Save(s, "a", 1)
	device.full = false
	scores.Save(s, "b", 2)
	want(t, New(Config{Device: device}), "a", 1)
}

func TestEachTabAndFrameResumesItsOwnWork(t *testing.T) {
	device, firstTab := Memory{}, Memory{}
	scores.SaveCurrent(New(Config{Device: device, Tab: firstTab}), 1)
	scores.SaveCurrent(New(Config{Device: device}), 2)
	scores.SaveCurrent(New(Config{Device: device, Tab: firstTab, Frame: "x"}), 3)
	for score, config := range map[int]Config{1: {Tab: firstTab}, 2: {}, 3: {Frame: "x"}} {
		config.Device = device
		if got, _ := scores.LoadCurrent(New(config)); got != score {
			t.Errorf("%+v resumed %d, want %d", config, got, score)
		}
	}
}

func TestRestoreMergesAndRemovesNothing(t *testing.T) {
	old := New(Config{Device: Memory{"dicedollars/score/bad": "{", "dicedollars/later/x": "kept"}})
	scores.Save(old, "better", 1)
	scores.Save(old, "worse", 9)
	scores.Save(old, "theirs", 4)
	file := string(old.Backup())
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(file)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for _, saved := range []string{file, "\ufeff" + strings.ReplaceAll(file, "\n", "\r\n"), string(wide)} {
		device := Memory{}
		s := New(Config{Device: device})
		for _, id := range []string{"better", "worse", "mine"} {
			scores.Save(s, id, 5)
		}
		if count, err := s.Restore([]byte(saved)); err != nil || count != (Restored{Merged: 4, Unreadable: 1}) {
			t.Fatal(count, err)
		}
		for id, score := range map[string]int{"better": 1, "worse": 5, "theirs": 4, "mine": 5} {
			want(t, s, id, score)
		}
		if device["dicedollars/later/x"] != "kept" {
			t.Error("a kind that this version does not know was dropped")
		}
	}
}

func TestRestoreNamesWhatIsWrong(t *testing.T) {
	s := New(Config{})
	scores.Save(s, "a", 1)
	file := string(s.Backup())
	for bad, cause := range map[string]string{
		"":                 "not a Dice",
		`{"items":{}}`:     "not a Dice",
		file[:len(file)-9]: "cut short",
		strings.Replace(file, `"version": 1`, `"version": 2`, 1): "newer version",
	} {
		if _, err := s.Restore([]byte(bad)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: %v, want %q", bad, err, cause)
		}
	}
}

func TestForgetSparesOtherApps(t *testing.T) {
	device, tab := Memory{"other": "x"}, Memory{}
	s := New(Config{Device: device, Tab: tab})
	scores.SaveCurrent(s, 1)
	s.Forget(func() {})
	if len(device) != 1 || len(tab) != 0 {
		t.Error(device, tab)
	}
}
