package course

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/store"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
)

func TestRandomTapsEndEveryWorkedStepOnItsOwnMoves(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, chapter := range slices.Repeat(catalog.Course(), 20) {
		w := Begin(chapter.Step())
		var first catalog.Answer
		for range 400 {
			if random.IntN(10) == 0 {
				guess := w.Answers[random.IntN(len(w.Answers))]
				if first == "" {
					first = guess
				}
				w.Answer(guess)
			}
			spot := graph.Spot(random.IntN(len(w.Played) + 1))
			allowed := first != "" && slices.Contains(w.Rings(), spot)
			if _, played := w.Tap(spot); played != allowed {
				t.Fatalf("%s: a tap on %d played: %v", chapter.Title, spot.Number(), played)
			}
		}
		game := dollar.NewGame(w.Board, dollar.WithBorrowing)
		if err := game.Replay(dollar.WriteSteps(w.Moves)); err != nil || w.Phase() != Reveal || w.Guess != first || !slices.Equal(w.Played, game.Script()) {
			t.Fatalf("%s ends as %+v", chapter.Title, w)
		}
	}
}

func date(month, day int) time.Time {
	return time.Date(2027, time.Month(month), day, 0, 0, 0, 0, time.UTC)
}

func TestTheCalendarShowsStarsAndTheStreak(t *testing.T) {
	s := store.New(store.Config{})
	finish := func(month, day int, over int64, shown bool) {
		entry := catalog.Daily(2027, month, day)
		record := saves.Record{Own: &saves.Score{Moves: entry.Par + over, Steps: "1"}}
		if shown {
			record = saves.Record{Shown: record.Own}
		}
		saves.Records.Save(s, saves.RecordID(entry.Board, entry.Rule), record)
	}
	// Late on 2 March where the pupil is, though it is 3 March in UTC.
	c := NewCalendar(time.Date(2027, 3, 2, 23, 30, 0, 0, time.FixedZone("", -8*3600)))
	streakIs := func(want int) {
		t.Helper()
		c.Learn(s, c.MonthQuery(s).Days())
		if c.Streak() != want {
			t.Errorf("the streak is %d, not %d", c.Streak(), want)
		}
	}
	streakIs(0)
	finish(2, 10, 0, false)
	finish(2, 26, 0, false)
	finish(2, 27, 0, true)
	finish(2, 28, 40, false)
	finish(3, 1, 1, false)
	streakIs(2)
	finish(3, 2, 0, false)
	streakIs(3)
	finish(2, 27, 0, false)
	streakIs(5)

	small := catalog.SmallDaily(date(2, 25))
	saves.Records.Save(s, saves.RecordID(small.Board, small.Rule), saves.Record{Own: &saves.Score{Moves: small.Par, Steps: "1"}})
	streakIs(6)
	if c.Stars(date(2, 25), true) != 3 || c.Stars(date(2, 25), false) != 0 {
		t.Error("a day's two boards share their stars")
	}

	c.Turn(1)
	if weeks := c.Weeks(); len(weeks) != 5 || !weeks[0].Equal(date(3, 1)) {
		t.Errorf("March has the weeks %v", weeks)
	}
	c.Turn(-1)
	streakIs(6)
	for day, want := range map[time.Time]int{date(2, 9): 0, date(2, 10): 3, date(2, 28): 1, date(3, 1): 2} {
		if c.Best(day) != want {
			t.Errorf("%v has %d stars, not %d", day, c.Best(day), want)
		}
	}
	c.Turn(-1)
	if weeks := c.Weeks(); len(weeks) != 5 || !weeks[0].Equal(date(1, -3)) {
		t.Errorf("January has the weeks %v", weeks)
	}
}

func TestTheCalendarFollowsTheClock(t *testing.T) {
	s := store.New(store.Config{})
	win(s, catalog.SmallDaily(date(3, 31)))
	// One instant, before and after the clocks go forward.
	winter := time.Date(2027, 3, 31, 23, 30, 0, 0, time.UTC)
	summer := winter.In(time.FixedZone("", 3600))
	c := NewCalendar(winter)
	for _, step := range []struct {
		now, today time.Time
		changed    bool
		streak     int
	}{
		{winter.Add(time.Minute), date(3, 31), false, 1},
		{summer, date(4, 1), true, 1},
		{summer.AddDate(1, 0, 0), date(4, 1).AddDate(1, 0, 0), true, 0},
		{winter, date(3, 31), true, 1},
	} {
		changed := c.SetClock(step.now)
		c.Learn(s, c.StreakQuery(s).Days())
		if changed != step.changed || !c.Today.Equal(step.today) || c.Month.Month() != step.today.Month() || c.Streak() != step.streak {
			t.Errorf("at %v the calendar is %+v, with a streak of %d", step.now, c, c.Streak())
		}
	}
}

func TestOnlyRecordsThatMayBeADaysNeedTheWorker(t *testing.T) {
	s := store.New(store.Config{})
	win(s, catalog.Presets()[0])
	win(s, catalog.Course()[6].First())
	if records := NewCalendar(date(3, 1)).StreakQuery(s).Records; len(records) > 0 {
		t.Errorf("the query asks about %v", records)
	}
}
