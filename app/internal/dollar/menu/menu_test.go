package menu

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/dollar/play"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/store"
	"dicedollars/engine/dollar"
	"dicedollars/engine/format"
	"dicedollars/engine/solve"
)

const (
	pair     = "2$2$-80$0$-2$80$0$1$1$2$0$"
	hopeless = "3$1$-100$-60$-1$100$-60$0$0$90$3$1$2$2$3$3$1$1$"
)

func coded(t *testing.T, code string) saves.Setup {
	t.Helper()
	loaded, err := format.Parse([]byte(code))
	if err != nil {
		t.Fatal(err)
	}
	return saves.NewSetup(loaded.Board, dollar.LendOnly)
}

func builtIn(id string) saves.Setup {
	entry, _ := catalog.Find(id)
	return saves.SetupOf(entry)
}

func TestWhichBoardsMayJoinTheMenu(t *testing.T) {
	s := store.New(store.Config{Device: store.Memory{}})
	if _, err := Nominate(s); !errors.Is(err, errNoGame) {
		t.Errorf("with no game: %v", err)
	}
	for _, c := range []struct {
		setup         saves.Setup
		name, refusal string
	}{
		{coded(t, hopeless), "Mine", "cannot be won"},
		{coded(t, "3$2$-80$0$-2$80$0$0$0$90$1$1$2$-1$"), "Mine", "cut off"},
		{coded(t, "2$2$-80$0$0$80$0$1$1$2$0$"), "Mine", "Nobody starts in debt"},
		{coded(t, pair), " ", "name first"},
		{builtIn("kite"), "Mine", "as “Kite”"},
		{builtIn("flag"), "Mine", "Find out first"},
		{builtIn("padlock"), "Mine", "Find out first"},
		{coded(t, pair), "Mine", ""},
		{coded(t, pair), "Again", "as “Mine”"},
	} {
		play.NewLibrary(s).Start(c.setup)
		candidate, err := Nominate(s)
		if err == nil {
			if candidate.Add(c.name) == nil {
				t.Errorf("%+v joined before it was judged", c.setup)
			}
			candidate.Judge(solve.Winnable(candidate.Board))
			err = candidate.Add(c.name)
		}
		if (err == nil) != (c.refusal == "") || err != nil && !strings.Contains(err.Error(), c.refusal) {
			t.Errorf("%+v gives %v, want %q", c.setup, err, c.refusal)
		}
	}
	if added := saves.Menu.IDs(s); len(added) != 1 {
		t.Errorf("%d boards joined", len(added))
	}
}

// A queue is a search whose answers wait to be called.
type queue struct {
	play.Search
	waiting []*run
}

type run struct {
	answer  func()
	stopped bool
}

func (r *run) Running() bool { return !r.stopped }
func (r *run) Stop()         { r.stopped = true }

func (q *queue) Par(question play.ParQuestion, report func(solve.Result, bool)) play.Run {
	r := &run{answer: func() { report(question.Answer(nil), true) }}
	q.waiting = append(q.waiting, r)
	return r
}

func (q *queue) answerAll() (answered int) {
	for ; len(q.waiting) > 0; q.waiting = q.waiting[1:] {
		if next := q.waiting[0]; next.Running() {
			next.answer()
			answered++
		}
	}
	return answered
}

func TestMissingParsAreFoundOnceAndADeletedBoardStaysGone(t *testing.T) {
	s, search := store.New(store.Config{Device: store.Memory{}}), &queue{}
	for _, setup := range []saves.Setup{builtIn("fish"), coded(t, pair), coded(t, hopeless)} {
		saves.Boards.Keep(s, saves.Board{Setup: setup})
	}
	list := NewList(s, saves.Boards, search, func(ids []string) []string { return ids })
	list.Load()
	list.Delete(list.Items[slices.IndexFunc(list.Items, func(item Item) bool { return item.Name == "Fish" })])
	searched := search.answerAll()
	list.Load()
	var pars []int64
	for _, item := range list.Items {
		pars = append(pars, item.Par)
	}
	slices.Sort(pars)
	if again := search.answerAll(); searched != 2 || again != 0 || !slices.Equal(pars, []int64{saves.Unwinnable, 2}) {
		t.Errorf("%d searches and then %d more found the pars %v", searched, again, pars)
	}
}
