package play_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/dollar/play"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
	"dicedollars/engine/review"
	"dicedollars/engine/solve"
)

func TestUndoInPlanTakesBackACount(t *testing.T) {
	p := newDevice().open(t)
	p.Start(setup("original"))
	p.tap(1)
	p.Restart()
	p.OpenPlan()
	for _, spot := range []graph.Spot{5, 1, 1, 0} {
		_ = p.PlanSpot(spot)
	}
	for _, step := range []struct {
		do   func()
		want dollar.Script
	}{
		{p.Undo, dollar.Script{0, 2, 0, 0, 0, 1}},
		{func() { p.ClearPlan(true); p.Undo() }, dollar.Script{0, 2, 0, 0, 0, 1}},
		{func() { p.AskHint(); p.answer(); p.reload(); p.OpenPlan() }, dollar.Script{0, 2, 0, 0, 0, 1}},
		{func() { p.Undo(); p.Undo() }, dollar.Script{0, 1, 0, 0, 0, 0}},
	} {
		step.do()
		if plan := p.Planning(); plan == nil || plan.Together || !slices.Equal(plan.Counts, step.want) {
			t.Fatalf("the plan is %+v, want %v", plan, step.want)
		}
	}
	p.Undo()
	p.Undo()
	p.has("1")
}

func TestHelpIsMarkedOnlyOnceItIsGiven(t *testing.T) {
	p := newDevice().open(t)
	p.Start(setup("original"))
	p.AskHint()
	p.tap(5)
	p.answer()
	if p.Session.Hinted || p.Hint.Kind != play.NoHint {
		t.Errorf("a hint that a move overtook gave %+v", p.Hint)
	}
	p.permits.Hints = false
	p.AskHint()
	p.ShowSolution()
	p.answer()
	if p.Session.Attempt() != (saves.Attempt{Steps: "5"}) {
		t.Errorf("with hints off: %+v", p.Session.Attempt())
	}
}

func TestAHintGoesBackToWhereParWasInReach(t *testing.T) {
	p := newDevice().open(t)
	p.Start(setup("original"))
	p.tap(6, 2, 1, 1, 6, 5)
	p.AskHint()
	p.answer()
	if p.Hint.Kind != play.Idea || p.Reach() != play.OutOfReach || !p.Session.Hinted {
		t.Fatalf("the hint is %+v", p.Hint)
	}
	p.GoBack()
	p.answer()
	p.has("6 2 1")
	p.AskHint()
	p.answer()
	p.AskHint()
	if p.Hint.Kind != play.Spot || p.Reach() != play.InReach || p.Hint.More != 23 || len(p.Session.Undone()) != 3 {
		t.Errorf("the hint is %+v", p.Hint)
	}
}

func builtIn() []catalog.Entry {
	entries := slices.Clone(catalog.Presets())
	for _, chapter := range catalog.Course() {
		entries = append(entries, chapter.Boards...)
	}
	return slices.DeleteFunc(entries, func(e catalog.Entry) bool { return e.Unwinnable })
}

func TestEveryHintsReasonIsTrueAndLeadsToPar(t *testing.T) {
	groups := 0
	for _, entry := range builtIn() {
		p := newDevice().open(t)
		p.Start(saves.SetupOf(entry))
		for !p.Session.Won() {
			p.AskHint()
			p.answer()
			hint, now := p.Hint, p.Session.Now()
			held := func(b dollar.Board) (sum int64) {
				for _, spot := range hint.Reason.Needy {
					sum += b.Dollars[spot]
				}
				return sum
			}
			for spot := range graph.Spot(len(now.Dollars)) {
				lend := make(dollar.Script, len(now.Dollars))
				lend[spot] = 1
				if pays := held(now.After(lend)) > held(now); pays != slices.Contains(hint.Reason.Payers, spot) {
					t.Fatalf("%s: %+v is wrong about spot %d", entry.ID, hint, spot.Number())
				}
			}
			p.AskHint()
			p.Move(hint.Move.Spot)
			if hint.Reason.Need <= 0 || hint.Reason.Need != -held(now) || held(p.Session.Now()) <= held(now) || p.Session.Moves()+hint.More-1 != entry.Par {
				t.Fatalf("%s at %v: %+v", entry.ID, now.Dollars, hint)
			}
			groups += min(1, len(hint.Reason.Needy)-1)
		}
		if stars, _ := p.Stars(); stars != 2 {
			t.Errorf("%s: par with hints earns %d stars", entry.ID, stars)
		}
	}
	if groups == 0 {
		t.Error("no hint was about a group")
	}
}

func TestAReviewLeadsToParAsAHelpedAttempt(t *testing.T) {
	p := newDevice().open(t)
	p.Start(setup("kite"))
	p.answer()
	p.tap(1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 6)
	for _, m := range p.Par.Script.Step() {
		p.tap(slices.Repeat([]int{m.Spot.Number()}, int(m.Times))...)
	}
	r := p.Review()
	p.answer()
	var shown []int64
	for ; !r.Cancelled(); r.Cancel() {
		shown = append(shown, r.Counts().Moves())
	}
	if !slices.Equal(shown, []int64{15, 9}) || !slices.Equal(r.Counts().Script, r.Found.Best) || r.Spare() != nil {
		t.Fatalf("counts of %v cancel to %v, beside %+v", shown, r.Counts(), r.Found)
	}
	p.TryFrom(r)
	for left, aiming := p.Aim(); aiming; left, aiming = p.Aim() {
		p.Move(left.Step()[0].Spot)
	}
	if record := p.Record; record.Own.Moves != 15 || record.Hinted.Moves != 3 {
		t.Errorf("the record is %+v alone and %+v with help", record.Own, record.Hinted)
	}
	p.Restart()
	if p.ReviewRecord() == nil || !p.Session.Hinted {
		t.Error("a record's review showed a best way, unmarked")
	}
	p.permits.Hints = false
	p.Undo()
	if !p.Session.Won() || p.Review() != nil || p.ReviewRecord() != nil {
		t.Error("a review opens with hints off")
	}
}

func TestUndoingAReviewedWinCountsAsHelp(t *testing.T) {
	for _, reviewed := range []bool{false, true} {
		p := newDevice().open(t)
		p.Start(setup("kite"))
		p.tap(1, 2, 3, 4, 5, 6, 2, 4, 6)
		if reviewed {
			p.Review()
		}
		p.reload()
		won := p.Session.Won() && !p.Session.Hinted
		p.Undo()
		if !won || p.Session.Hinted != reviewed {
			t.Errorf("reviewed: %v, won alone: %v, then %+v", reviewed, won, p.Session.Attempt())
		}
	}
}

func TestEveryBuiltInBoardIsReviewedExactly(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	for _, entry := range builtIn() {
		game := dollar.NewGame(entry.Board, entry.Rule)
		for range 40 {
			_ = game.Play(dollar.Step{{Spot: graph.Spot(random.IntN(len(entry.Board.Dollars))), Times: 1}}) // refused once it is won
		}
		found := play.ReviewQuestion{Setup: saves.SetupOf(entry), Steps: dollar.WriteSteps(game.Played()), Limit: time.Minute}.Answer()
		if !found.Nearest || found.Slip == review.SlipUnknown || found.Best.Moves() != entry.Par {
			t.Errorf("%s: %+v", entry.ID, found)
		}
	}
}

func TestSeededWalk(t *testing.T) {
	boards := []saves.Setup{setup("cherries"), setup("kite"), setup("original"), setup("tent")}
	for _, chapter := range catalog.Course() {
		if i := slices.IndexFunc(chapter.Boards, func(e catalog.Entry) bool { return e.Unwinnable }); i >= 0 {
			boards = append(boards, saves.SetupOf(chapter.Boards[i]))
		}
	}
	finished := 0
	for seed := range uint64(12) {
		random, d := rand.New(rand.NewPCG(seed, 1)), newDevice()
		tabs := []*player{d.open(t), d.open(t)}
		var oldIDs []string
		var oldReview *play.Review
		for step := range 300 {
			p := tabs[random.IntN(8)/7]
			p.lesson.Ask = seed%2 == 0
			spot, board := graph.Spot(random.IntN(9)-1), boards[random.IntN(len(boards))]
			move := func() { p.Move(spot) }
			commands := []func(){
				move, move, move, move, move, move, p.Undo, p.Undo, p.Redo, p.answer, p.answer, p.Restart, p.AskHint, p.AskHint, p.GoBack,
				p.ShowSolution, p.StopHelping, p.CallUnwinnable, p.OpenPlan, p.ClosePlan, p.Restored, p.reload,
				func() { _ = p.PlanSpot(spot) }, func() { _ = p.SetCount(spot, random.Int64N(5)-1) }, func() { p.PlayPlan() }, func() { p.Reshuffle() },
				func() { p.ClearPlan(spot%2 == 0) }, func() { p.SetBorrowing(spot%2 == 0) }, func() { p.AllowBorrowing(spot%2 == 0) },
				func() { p.Deal(dollar.Even) }, func() { p.Start(board) }, func() { p.Load(saves.Saved{Setup: board}) }, func() { p.follow(saves.Saved{Setup: board}) },
				func() { p.Return(oldIDs[random.IntN(len(oldIDs))]) }, func() { oldReview = p.ReviewRecord() },
				func() {
					if oldReview != nil {
						oldReview.Show(random.IntN(9) - 2)
						p.TryFrom(oldReview)
					}
				},
			}
			session, before := p.Session, p.Session.Save()
			recordID := saves.RecordID(session.Start(), session.Rule())
			record := p.library.Record(recordID)
			oldIDs = append(oldIDs, before.ID)
			_, wasStored := p.library.Game(before.ID)
			command := random.IntN(len(commands))
			commands[command]()

			now := p.Session.Save()
			fail := func(what string) {
				t.Fatalf("seed %d, step %d, command %d: %s\nbefore: %+v\nafter: %+v", seed, step, command, what, before, now)
			}
			stored, found := p.library.Game(now.ID)
			_, stillStored := p.library.Game(before.ID)
			switch after := p.library.Record(recordID); {
			case p.Session.Now().Total() != p.Session.Start().Total():
				fail("money was made or lost")
			case found && !reflect.DeepEqual(stored, now) && stored.Before == now.Before, !found && now.ID != before.ID && now.ID != "":
				fail("what is stored is not what is shown")
			case p.reported != now.Attempt:
				fail("the host was not told")
			case p.Session != session && wasStored && !stillStored && before.Steps != "" && (now.Steps != before.Steps || now.Borrow != before.Borrow):
				fail("a game was lost")
			case p.Session == session && (before.Hinted && !now.Hinted || before.Shown && !now.Shown):
				fail("a mark came off")
			case p.Hint.Kind > play.Guide && !now.Hinted:
				fail("a hint is not marked")
			case after.Stars(3) < record.Stars(3), record.Own != nil && after.Own.Moves > record.Own.Moves:
				fail("a record got worse")
			case p.Session == session && (now.Hinted || now.Shown) && !reflect.DeepEqual(after.Own, record.Own):
				fail("a helped win was recorded as unhelped")
			case now.CalledUnwinnable && solve.Winnable(p.Session.Start()):
				fail("a wrong call was taken")
			}
		}
		finished += tabs[0].finished
	}
	if finished < 30 {
		t.Errorf("only %d games were finished", finished)
	}
}
