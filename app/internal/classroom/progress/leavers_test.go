package progress

import (
	"slices"
	"testing"
	"time"

	"dicedollars/app/internal/store"
)

func TestOnlyIdlePupilsGoToTheBinAndTheyComeBackWhole(t *testing.T) {
	s, now := store.New(store.Config{Device: store.Memory{}}), time.Date(2026, time.September, 1, 0, 0, 0, 0, time.UTC)
	keep := func(id, name string, monthsAgo int) {
		work := Progress{Name: name, Tasks: make([]Work, 1)}
		records.Save(s, id, record{Progress: work, Saved: now.AddDate(0, -monthsAgo, 0).UnixMilli()})
	}
	keep("a-ann", "Ann", 9)
	keep("b-ann", "ann", 0)
	keep("a-bob", "Bob", 9)
	keep("b-bob", "Bob", 8)
	keep("a-cat", "Cat", 2)
	keep("a-dev", "Dev", -12) // by a clock that was fast
	register, all := ReadRegister(s), records.IDs(s)
	for months, want := range map[int]int{6: 1, 1: 2, 0: 4} {
		if got := register.Idle(months, now).Pupils(); got != want {
			t.Errorf("%d pupils are idle for %d months, want %d", got, months, want)
		}
	}
	binned := register.Idle(6, now).Discard(s)
	if left := records.IDs(s); !slices.Equal(left, []string{"a-ann", "a-cat", "a-dev", "b-ann"}) {
		t.Errorf("%v are left", left)
	}
	if s.Recover(binned); !slices.Equal(records.IDs(s), all) {
		t.Errorf("%v came back", records.IDs(s))
	}
}
