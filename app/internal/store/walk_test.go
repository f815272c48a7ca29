package store

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// tasks are the numbers of a pupil's finished tasks.
var tasks = Define(Kind[[]int]{Name: "tasks", Join: func(mine, theirs []int) []int {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(mine, theirs))))
}})

// A claim is something that a tab has done: finished a task, or deleted a pupil's work.
type claim struct {
	tab   *fakeTab
	pupil string
	// task is 0 for a deletion.
	task int
}

// A walk does things at random, and keeps track of what must hold at the end.
type walk struct {
	*fakeBrowser
	random *rand.Rand
	log    []string
	pupils []string
	made   int
	// secondFills has the second home fill up, where other walks have the first cleared.
	secondFills bool
	// doubtful claims are on their way, or have been refused.
	doubtful []claim
	// firstOnly claims are in the first home alone so far. Only a clear can undo them.
	firstOnly []claim
	safe      []claim
}

func (w *walk) note(format string, args ...any) { w.log = append(w.log, fmt.Sprintf(format, args...)) }

func (w *walk) step() {
	at := w.random.IntN(len(w.tabs))
	tab := w.tabs[at]
	switch choice := w.random.IntN(100); {
	case choice < 22:
		w.finishTask(at)
	case choice < 25:
		w.deletePupil(at)
	case choice < 50:
		w.note("call")
		w.runCall()
	case choice < 75:
		w.note("answer %d", at)
		tab.deliverAnswer()
	case choice < 83:
		w.note("events %d", at)
		tab.deliverEvents()
	case choice < 88:
		w.note("settle")
		w.settle()
	case choice < 92:
		w.changeRoom()
	case choice < 95 && w.secondFills:
		w.secondFull = !w.secondFull
		w.note("second home full: %v", w.secondFull)
	case choice < 95 && !w.noSecond:
		w.note("clear")
		w.clear()
		// A tab that is still open has sent its work on. One that was killed first may not have.
		w.doubtful, w.firstOnly = append(w.doubtful, w.firstOnly...), nil
	case choice >= 96:
		w.note("kill %d", at)
		tab.kill()
		w.open()
	}
	w.sortClaims()
}

func (w *walk) changeRoom() {
	w.local.room = []int{0, w.local.used() + w.random.IntN(150), plenty}[w.random.IntN(3)]
	w.note("room %d", w.local.room)
}

func (w *walk) finishTask(at int) {
	tab, pupil := w.tabs[at], w.pupils[w.random.IntN(len(w.pupils))]
	w.made++
	w.note("tab %d: %s finishes %d", at, pupil, w.made)
	tasks.SaveJoined(tab.Store, pupil, []int{w.made})
	done := claim{tab, pupil, w.made}
	if _, held := tab.held[tasks.key(pupil)]; held {
		w.doubtful = append(w.doubtful, done)
	} else {
		w.firstOnly = append(w.firstOnly, done)
	}
}

// deletePupil first lets the tabs agree: to delete in one what is being added to in another has no right answer.
func (w *walk) deletePupil(at int) {
	w.settle()
	w.sortClaims()
	place := w.random.IntN(len(w.pupils))
	tab, pupil := w.tabs[at], w.pupils[place]
	if slices.ContainsFunc(w.tabs, func(t *fakeTab) bool { return !t.Saving() }) {
		return
	}
	w.note("settle; tab %d deletes %s", at, pupil)
	if tab.Discard(PupilWork, pupil, tasks.Take(tab.Store, pupil)) == "" {
		return
	}
	w.pupils[place] = "p" + strconv.Itoa(len(w.log))
	if note, _ := w.local.Get(duePrefix + tasks.key(pupil)); note == dueDeletion {
		w.firstOnly = append(w.firstOnly, claim{tab, pupil, 0})
	} else {
		w.doubtful = append(w.doubtful, claim{tab, pupil, 0})
	}
}

// sortClaims makes safe those of each open tab that says that it is saving and has had every answer.
func (w *walk) sortClaims() {
	promote := func(c claim) bool {
		settled := slices.Contains(w.tabs, c.tab) && c.tab.Saving() && c.tab.second.inFlight == 0
		if settled {
			w.safe = append(w.safe, c)
		}
		return settled
	}
	w.doubtful, w.firstOnly = slices.DeleteFunc(w.doubtful, promote), slices.DeleteFunc(w.firstOnly, promote)
}

// broken says what a store has lost or brought back, if anything.
func (w *walk) broken(s *Store) string {
	inBin := map[string][]int{}
	for _, thing := range s.Bin() {
		inBin[thing.Name], _ = tasks.decode(thing.Items[tasks.key(thing.Name)])
	}
	for _, c := range slices.Concat(w.safe, w.firstOnly) {
		kept, found := tasks.Load(s, c.pupil)
		if c.task == 0 && found {
			return c.pupil + " came back"
		}
		if c.task != 0 && !slices.Contains(kept, c.task) && !slices.Contains(inBin[c.pupil], c.task) {
			return fmt.Sprintf("%s lost task %d", c.pupil, c.task)
		}
	}
	return ""
}

func TestAWalkOfTwoTabsLosesNothingThatWasCalledSaved(t *testing.T) {
	checked := 0
	for seed := range uint64(2000) {
		w := &walk{fakeBrowser: newBrowser(), random: rand.New(rand.NewPCG(seed, 17)), pupils: []string{"ann", "bob"}}
		w.noLocal, w.noSecond = seed%8 == 0, seed%8 == 1
		w.secondFills = seed%8 == 2
		w.open()
		w.open()
		for range 10 + seed%120 {
			w.step()
		}
		for len(w.tabs) > 0 {
			w.tabs[0].kill()
		}
		w.secondFull = false
		last := w.start()
		fault := w.broken(last.Store)
		// After one quiet start, the second home alone has it all.
		if last.kill(); fault == "" && !w.noSecond {
			w.note("a start, and a clear")
			w.clear()
			fault = w.broken(w.start().Store)
		}
		if fault != "" {
			t.Fatalf("seed %d: %s, after\n%s\nleaving %q\nand %q", seed, fault, strings.Join(w.log, "\n"),
				w.local.Memory, slices.Sorted(maps.Values(w.records)))
		}
		checked += len(w.safe)
	}
	if checked < 10_000 {
		t.Errorf("only %d things were called saved", checked)
	}
}
