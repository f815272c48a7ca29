package course

import (
	"testing"

	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/dollar/play"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/store"
)

func atPar(entry catalog.Entry) *saves.Score {
	if entry.Unwinnable {
		return &saves.Score{}
	}
	return &saves.Score{Moves: entry.Par, Steps: "1"}
}

func win(s *store.Store, entry catalog.Entry) {
	saves.Records.Save(s, saves.RecordID(entry.Board, entry.Rule), saves.Record{Own: atPar(entry)})
}

func TestFollowingNextPlaysTheWholeCourse(t *testing.T) {
	s, badges := store.New(store.Config{}), 0
	for i, want := range boards() {
		p := Read(s)
		next, _ := p.Next()
		onward := p.Onward()
		if earned, _ := p.Total(); next.ID != want.ID || onward.Board.Entry != want.ID || onward.Unfinished || earned != 3*i {
			t.Fatalf("with %d stars, %s is next in place of %s", earned, next.ID, want.ID)
		}
		if stepDue := next.Number == 1 && i > 0; stepDue != (onward.Step != nil) {
			t.Errorf("the way to %s leads through a worked step: %v", want.ID, !stepDue)
		}
		win(s, want)
		if p = Read(s); p.HasBadge(next.Chapter) != next.EndsChapter() || p.Tools() != want.Tools {
			t.Errorf("after %s, the badge is %v and the tools go up to %d", want.ID, p.HasBadge(next.Chapter), p.Tools())
		}
		if p.HasBadge(next.Chapter) {
			badges++
		}
	}
	p := Read(s)
	if earned, most := p.Total(); earned != most || most != 156 || badges != 9 || !p.Onward().None() {
		t.Errorf("the course ends with %d of %d stars, %d badges and %+v", earned, most, badges, p.Onward())
	}
}

func TestAShownSolutionEarnsNoBadge(t *testing.T) {
	s, chapter := store.New(store.Config{}), &catalog.Course()[0]
	last := chapter.Last()
	id := saves.RecordID(last.Board, last.Rule)
	saves.Records.Save(s, id, saves.Record{Shown: atPar(last)})
	if Read(s).HasBadge(chapter) {
		t.Error("a shown solution earns the badge")
	}
	saves.Records.Save(s, id, saves.Record{Hinted: atPar(last)})
	if p := Read(s); !p.HasBadge(chapter) || p.Stars(last) != 2 {
		t.Error("a win with a hint should earn the badge, and two stars")
	}
}

func TestAPlayerCarriesOnFromWhereTheyAre(t *testing.T) {
	s, trees := store.New(store.Config{}), catalog.Course()[2]
	open := func(entry catalog.Entry) { play.NewLibrary(s).Start(saves.SetupOf(entry)) }
	nextIs := func(want catalog.Entry) {
		t.Helper()
		if next, _ := Read(s).Next(); next.ID != want.ID {
			t.Errorf("%s is next, not %s", next.ID, want.ID)
		}
	}
	open(trees.First())
	nextIs(trees.First())
	p := Read(s)
	if next, _ := p.Next(); p.StepIsDue(next) {
		t.Error("the worked step is due for a board that is already open")
	}
	win(s, trees.First())
	nextIs(trees.Boards[1])

	final := catalog.Course()[8].Last()
	open(final)
	win(s, final)
	nextIs(catalog.Course()[0].First())

	open(catalog.Presets()[0])
	nextIs(catalog.Course()[0].First())
	if onward := Read(s).Onward(); !onward.Unfinished || onward.Board.Entry != "kite" {
		t.Errorf("Home leads to %+v, not to the game in progress", onward)
	}
}
