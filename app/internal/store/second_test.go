package store

import (
	"strings"
	"testing"
)

func TestAWarmStartDoesNotReadTheSecondHome(t *testing.T) {
	b := newBrowser()
	tab := b.start()
	if len(b.local.Memory) != 0 {
		t.Errorf("a visit that saved nothing left %v", b.local.Memory)
	}
	scores.Save(tab.Store, "a", 1)
	b.settle()
	scores.Save(tab.Store, "b", 2)
	tab.kill()
	reads, ready := b.reads, false
	b.open().WhenReady(func() { ready = true })
	if b.settle(); !ready || b.reads != reads || len(b.records) != 2 || len(b.local.Keys(duePrefix)) != 0 {
		t.Errorf("ready: %v, after %d reads; the homes hold %v and %v", ready, b.reads-reads, b.local.Memory, b.records)
	}
}

func TestWorkFromBeforeTheSecondHomeIsCopiedThere(t *testing.T) {
	b := newBrowser()
	b.local.Memory["dicedollars/score/a"], b.local.Memory[oldKey] = `{"v":1,"data":5}`, `{"v":1,"data":7}`
	b.start().kill()
	b.clear()
	s := b.start().Store
	want(t, s, "a", 5)
	want(t, s, "7", 7)
}

func TestAClearInMidGameIsJoinedWithWhatComesAfter(t *testing.T) {
	b := newBrowser()
	first := b.start()
	scores.Save(first.Store, "seen", 1)
	scores.Save(first.Store, "unseen", 1)
	currentScore.Set(first.Store, "seen")
	b.settle()
	first.kill()
	tab := b.start()
	want(t, tab.Store, "seen", 1)
	clear(b.local.Memory) // by a script of the page itself, which sends no event
	want(t, tab.Store, "seen", 1)
	scores.Save(tab.Store, "seen", 8) // a change to a copy that the tab had is not undone by a join
	scores.SaveJoined(tab.Store, "unseen", 9)
	currentScore.Set(tab.Store, "unseen")
	b.settle()
	next := b.start().Store
	want(t, next, "seen", 8)
	want(t, next, "unseen", 1)
	if tab.restores != 1 || currentScore.Get(next) != "unseen" || b.local.Memory[markKey] != whole {
		t.Errorf("%d restores left %v", tab.restores, b.local.Memory)
	}
}

func TestWhatDoesNotFitLivesInTheSecondHome(t *testing.T) {
	b := newBrowser()
	tab := b.start()
	scores.Save(tab.Store, "a", 1)
	currentScore.Set(tab.Store, "a")
	b.settle()
	b.local.room = 0
	scores.Save(tab.Store, "a", 1000)
	scores.Save(tab.Store, "bob", 2)
	currentScore.Set(tab.Store, "bob")
	if b.settle(); !tab.Saving() || len(tab.warnings) > 0 {
		t.Errorf("saving: %v, with %v", tab.Saving(), tab.warnings)
	}
	for _, room := range []int{0, plenty} {
		b.local.room = room
		s := b.start().Store
		want(t, s, "a", 1000)
		want(t, s, "bob", 2)
		if isWhole := b.local.Memory[markKey] == whole; currentScore.Get(s) != "bob" || isWhole != (room > 0) {
			t.Errorf("with room for %d, the device holds %v", room, b.local.Memory)
		}
	}
}

func TestAMovedValueIsNeverInNeitherPlace(t *testing.T) {
	b := newBrowser()
	tab := b.start()
	scores.Save(tab.Store, "old", 1)
	b.settle()
	b.local.room = 0
	scores.Save(tab.Store, "new", 1)
	scores.Delete(tab.Store, "old")
	tab.kill()
	want(t, b.start().Store, "old", 1)
}

func TestWithNoRoomInEitherHomeThePageIsToldEachTime(t *testing.T) {
	b := newBrowser()
	b.noSecond = true
	tab := b.start()
	for _, id := range []string{"ann", "bob"} {
		b.local.room = 0
		scores.Save(tab.Store, id, 1)
		if b.settle(); tab.Saving() {
			t.Errorf("%s is called saved", id)
		}
		warned(t, &tab.warnings, ErrFull)
		b.local.room = plenty
		if tab.Retry(); !tab.Saving() {
			t.Errorf("freed room did not save %s", id)
		}
		warned(t, &tab.warnings)
		want(t, b.start().Store, id, 1)
	}
}

func TestABlockedSecondHomeDoesNotFillTheFirst(t *testing.T) {
	b := newBrowser()
	b.noSecond = true
	tab := b.start()
	for move := range 100 {
		scores.Save(tab.Store, strings.Repeat("x", move+1), move)
		scores.Delete(tab.Store, strings.Repeat("x", move))
		b.settle()
	}
	if len(b.local.Memory) > 3 || !tab.Saving() {
		t.Error(b.local.Memory)
	}
}

func TestWhatIsForgottenNeverComesBack(t *testing.T) {
	for _, killed := range []bool{false, true} {
		b := newBrowser()
		tab, other := b.start(), b.start()
		scores.Save(other.Store, "a", 1)
		b.settle()
		done := false
		tab.Forget(func() { done = true })
		if killed {
			tab.kill()
		}
		b.settle()
		scores.Save(other.Store, "a", 1)
		if b.start(); done == killed || len(b.local.Memory)+len(b.records) > 0 {
			t.Errorf("killed: %v, done: %v; the homes hold %v and %v", killed, done, b.local.Memory, b.records)
		}
	}
}

func TestTheSecondHomeMendsDamageInTheFirst(t *testing.T) {
	b := newBrowser()
	tab := b.start()
	scores.Save(tab.Store, "a", 4)
	b.settle()
	b.local.Memory["dicedollars/score/a"] = "{"
	scores.Load(tab.Store, "a")
	b.settle()
	want(t, tab.Store, "a", 4)
}
