package play_test

import (
	"slices"
	"testing"

	"dicedollars/app/internal/dollar/play"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/engine/dollar"
	"dicedollars/engine/solve"
)

func TestTryFromAnyMoveGuidesToAWinAndSurvivesAReload(t *testing.T) {
	for step := range 9 {
		p := newDevice().open(t)
		p.Start(setup("kite"))
		p.tap(1, 1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 6)
		p.ShowSolution()
		p.answer()
		r := p.Review()
		p.answer()
		r.Show(step)
		p.TryFrom(r)
		p.reload() // before any search has answered
		p.answer()
		if step%2 == 1 {
			p.Undo()
			p.answer()
		}
		p.reload()
		fewest := p.Session.Moves() + solve.Par(p.Session.Now(), solve.Options{}).Moves
		for left, aiming := p.Aim(); aiming && left != nil; left, aiming = p.Aim() {
			p.Move(left.Step()[0].Spot)
		}
		if !p.Session.Won() || p.Session.Moves() != fewest || !p.Session.Hinted {
			t.Errorf("from step %d, the badges lead to %+v, not to a win in %d", step, p.Session.Attempt(), fewest)
		}
	}
}

func TestAHintLearnsThatParIsProven(t *testing.T) {
	p := newDevice().open(t)
	p.Start(setup("original"))
	p.tap(6)
	p.AskHint()
	last := len(p.searches) - 1
	hint := p.searches[last]
	p.searches = p.searches[:last]
	hint.answer()
	before := p.Reach()
	p.answer()
	if before != play.Unknown || p.Reach() != play.InReach {
		t.Errorf("the reach is %v before par is proven, and %v after", before, p.Reach())
	}
}

func TestANewRecordIsOneThatChangesWhatIsShown(t *testing.T) {
	p := newDevice().open(t)
	p.Start(setup("kite"))
	p.answer()
	win := func(rounds int) bool {
		p.Restart()
		p.tap(slices.Repeat([]int{1, 2, 3, 4, 5, 6}, rounds)...)
		p.tap(2, 4, 6)
		return p.NewRecord
	}
	if first, better := win(3), win(2); first || !better {
		t.Errorf("a first win is a new record: %v; a better one: %v", first, better)
	}
	p.Restart()
	if !p.ReviewCosts() {
		t.Error("the record's review would mark a fresh attempt without asking")
	}
	p.ShowSolution()
	p.answer()
	if win(1) {
		t.Error("9 moves are called a new record, beside a record of 3 with help")
	}
}

func TestStarsCountOnlyUnderTheBoardsOwnRule(t *testing.T) {
	borrowing, own := setup("tent"), saves.NewSetup(setup("tent").Parsed().After(dollar.Script{1, 0, 0, 0, 0, 0}), dollar.WithBorrowing)
	borrowing.Borrow = true
	for board, want := range map[saves.Setup]play.Lesson{setup("tent"): {Par: 2}, borrowing: {Par: 2, Unrated: true}, own: {}} {
		session, err := play.Resume(saves.Saved{Setup: board})
		if err != nil {
			t.Fatal(err)
		}
		if got := play.LessonOf(session); got != want {
			t.Errorf("%+v has the lesson %+v, want %+v", board, got, want)
		}
	}
}
