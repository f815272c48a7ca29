package saves

import (
	"slices"
	"testing"

	"dicedollars/app/internal/store"
)

func named(name string) Board {
	return Board{Setup: Setup{Board: "D10lwnayzoZ970WuRrEQBX", Name: name}}
}

func savedGames(s *store.Store) (boards []Board) {
	read, _ := Boards.Read(s, Boards.IDs(s))
	for _, id := range Boards.IDs(s) {
		boards = append(boards, Board{Setup: read[id].Setup, Par: read[id].Par})
	}
	return boards
}

func TestSavingABoardTwiceMakesOneTile(t *testing.T) {
	s := store.New(store.Config{Device: store.Memory{}})
	solved := named("Zed")
	solved.Par = 2
	Boards.Keep(s, solved)
	Boards.Keep(s, named("Zed"))
	if got := savedGames(s); !slices.Equal(got, []Board{solved}) {
		t.Errorf("the saved games are %+v", got)
	}

	other := store.New(store.Config{Device: store.Memory{}})
	Boards.Keep(other, named("Zed"))
	if _, err := s.Restore(other.Backup()); err != nil || !slices.Equal(savedGames(s), []Board{solved}) {
		t.Errorf("after a restore (%v), the saved games are %+v", err, savedGames(s))
	}
	Boards.Keep(s, named("Abe"))
	if got := savedGames(s); len(got) != 2 {
		t.Errorf("another name wrote over the first: %+v", got)
	}
}

func TestADeletedBoardIgnoresCommandsAndComesBackWhole(t *testing.T) {
	s := store.New(store.Config{Device: store.Memory{}})
	Boards.Keep(s, named("Mine"))
	id := Boards.IDs(s)[0]
	Boards.NotePar(s, id, 2, true)
	whole, _ := Boards.Load(s, id)
	deleted := s.Discard(store.Board, "Mine", Boards.Take(s, id))
	Boards.Rename(s, id, "Late")
	Boards.NotePar(s, id, 1, true)
	if len(Boards.IDs(s)) > 0 {
		t.Error("a command brought a deleted board back")
	}
	s.Recover(deleted)
	if got, _ := Boards.Load(s, id); got != whole || got.Par != 2 {
		t.Errorf("it came back as %+v, not %+v", got, whole)
	}
}

func TestBoardsJoinTheSameInEitherOrder(t *testing.T) {
	copies := []Board{named("A"), named("B"), named("A"), named("C")}
	copies[0].Par, copies[1].Par, copies[1].Proven, copies[2].Renamed = 9, 7, true, 5
	for _, a := range copies {
		for _, b := range copies {
			if ab := a.join(b); ab != b.join(a) || ab != ab.join(b) {
				t.Errorf("joining %+v and %+v", a, b)
			}
		}
	}
	if got := copies[1].join(copies[2]).join(copies[0]); got.Name != "A" || got.Par != 7 || !got.Proven {
		t.Errorf("the join is %+v", got)
	}
}

func TestTheFirstFormatsDrawingsMoveOverWhole(t *testing.T) {
	const (
		two   = `{"stage":1,"points":[{"X":-204,"Y":0},{"X":144,"Y":-99}],"lines":[{"A":0,"B":1}],"names":["a","b"],"dollars":[1,-1],"typed":true,"borrow":true}`
		one   = `{"stage":0,"points":[{"X":-204,"Y":0}]}`
		other = `{"stage":0,"points":[{"X":5,"Y":5}]}`
	)
	for _, c := range []struct {
		after, draft, before       string
		drawings, current, earlier int
	}{
		{"a step", two, one, 1, 2, 0},
		{"Edit", two, other, 2, 2, 1},
		{"Play", `{"stage":0}`, two, 1, 0, 2},
	} {
		for slot, frame := range map[string]string{"current": "", "frame-x": "x"} {
			old := `{"v":1,"data":{"draft":` + c.draft + `,"before":` + c.before + `}}`
			device := store.Memory{}
			var s *store.Store
			for range 2 { // as when a tab of the old version writes it again
				device["dicedollars/dollar-drawing/"+slot] = old
				s = store.New(store.Config{Device: device, Frame: frame})
			}
			current, _ := Drawings.Load(s, Drawings.Current.Get(s))
			earlier, _ := Drawings.Load(s, Drawings.Previous.Get(s))
			if len(Drawings.IDs(s)) != c.drawings || len(current.Draft.Points) != c.current || len(earlier.Draft.Points) != c.earlier {
				t.Errorf("after %s, the device holds %v", c.after, device)
			}
			if d := current.Draft; c.current > 0 && (!d.Typed || !d.Borrow || d.Names[1] != "b" || d.Dollars[1] != -1 || len(current.Before.Points) != 1) {
				t.Errorf("after %s, the drawing is %+v", c.after, current)
			}
		}
	}
}
