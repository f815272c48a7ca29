package store

import (
	"strconv"
	"strings"
	"testing"
	"time"
)

var (
	currentScore = DefinePointer("score-current")
	_            = Retire(Kind[int]{Name: "old-score"}, func(s *Store, slot string, old int) {
		scores.SaveJoined(s, strconv.Itoa(old), old)
		currentScore.Adopt(s, slot, strconv.Itoa(old))
	})
)

const oldKey = "dicedollars/old-score/current"

func TestRetiredValuesMoveWithEachTabsOwn(t *testing.T) {
	device := Memory{oldKey: `{"v":1,"data":7}`}
	s := New(Config{Device: device, Tab: Memory{oldKey: `{"v":1,"data":8}`}})
	want(t, s, "7", 7)
	want(t, s, "8", 8)
	if _, left := device[oldKey]; left || currentScore.Get(s) != "8" || currentScore.Get(New(Config{Device: device})) != "7" {
		t.Error(device)
	}
}

func TestARetiredValueStaysUntilItsSuccessorFits(t *testing.T) {
	device := &fullDevice{Memory{oldKey: `{"v":1,"data":7}`}, true}
	want(t, New(Config{Device: device}), "7", 7)
	device.full = false
	want(t, New(Config{Device: device}), "7", 7)
}

func TestAnOldBackupIsMigratedBesideTheWorkInProgress(t *testing.T) {
	s := New(Config{Device: Memory{oldKey: `{"v":1,"data":8}`}})
	if _, err := s.Restore([]byte(`{"name":"Dice & Dollars backup","version":1,"items":{"old-score/current":"{\"v\":1,\"data\":7}"}}`)); err != nil {
		t.Fatal(err)
	}
	want(t, s, "7", 7)
	if currentScore.Get(s) != "8" || strings.Contains(string(s.Backup()), "old-score") {
		t.Error(string(s.Backup()))
	}
}

func TestDeletedThingsComeBackWholeAndJoined(t *testing.T) {
	s := New(Config{Device: Memory{}})
	scores.Save(s, "a", 3)
	scores.Save(s, "b", 4)
	id := s.Discard(Board, "Kite", scores.Take(s, "a"), scores.Take(s, "b"), scores.Part("c", 5))
	if again := s.Discard(Board, "Kite", scores.Take(s, "a")); again != "" || len(scores.IDs(s)) != 0 || len(s.Bin(Activity)) != 0 || s.Bin(Board)[0].Name != "Kite" {
		t.Fatal(again, s.Bin())
	}
	scores.Save(s, "b", 1)
	s.Recover(id)
	s.Recover(id)
	for id, score := range map[string]int{"a": 3, "b": 1, "c": 5} {
		want(t, s, id, score)
	}
	if len(s.Bin()) != 0 {
		t.Error(s.Bin())
	}
}

func TestTheBinCountsDaysOfUseWhateverTheClockSays(t *testing.T) {
	device := Memory{}
	s := New(Config{Device: device})
	bin.Save(s, "old", Deleted{Sort: Board, At: 1})
	s.Discard(Board, "new", scores.Part("a", 1))
	for day := 1; day <= BinDays+1; day++ {
		if len(s.Bin()) != 2 {
			t.Fatalf("on day %d the bin holds %v", day, s.Bin())
		}
		counted, _ := ages.Load(s, agesID)
		counted.Today = "some other day"
		ages.Save(s, agesID, counted)
		New(Config{Device: device})
		s = New(Config{Device: device}) // a second start on one day counts for nothing
	}
	if len(s.Bin()) != 0 {
		t.Error(s.Bin())
	}
}

func TestNextIDSortsAfterThoseOfAFastClock(t *testing.T) {
	s := New(Config{})
	fast := idAt(time.Now().AddDate(1, 0, 0).UnixMilli())
	scores.Save(s, fast, 1)
	if next, slow := scores.NextID(s), idAt(5000); next <= fast || slow >= NewID() {
		t.Errorf("after %s came %s, and 1970 is %s", fast, next, slow)
	}
}

func TestOnAFullDeviceADeletedThingStaysUntilTheBinHasIt(t *testing.T) {
	device := &fullDevice{Memory: Memory{}}
	s := New(Config{Device: device})
	scores.Save(s, "a", 3)
	device.full = true
	id := s.Discard(Board, "Kite", scores.Take(s, "a"))
	if s.Binned(id) || s.Saving() || len(scores.IDs(s)) != 0 {
		t.Errorf("binned: %v, saving: %v, listed: %v", s.Binned(id), s.Saving(), scores.IDs(s))
	}
	want(t, New(Config{Device: device}), "a", 3)
	s.Purge(id)
	if len(device.Memory) != 0 || !s.Saving() {
		t.Errorf("deleting for good left %v", device.Memory)
	}
}
