package play

import (
	"testing"

	"dicedollars/app/internal/race/rivals"
	"dicedollars/app/internal/race/saves"
	"dicedollars/app/internal/store"
	"dicedollars/engine/odds"
	"dicedollars/engine/race"
)

// climb answers every rival's questions and races each once, all by one strategy.
func climb(strategy odds.Strategy, seed uint64) Library {
	l := newTab(store.Memory{}, "")
	l.Seed = func() uint64 {
		seed += 1000
		return seed
	}
	for _, rival := range rivals.Ladder {
		quiz := rivals.OpenQuiz(l.Store, rival, 1)
		for i, q := range rival.Questions {
			quiz.Answer(i+1, strategy.Plan(rival.Position(q)).Step(q.Rolls))
			quiz.Next(i + 1)
		}
		c := l.Challenge(rival)
		for c.Skip(); c.Phase != Won; c.Skip() {
			c.Play(c.Game.History(), strategy.Plan(c.Position).Step(c.Rolls))
		}
	}
	return l
}

func TestABetterRuleEarnsMoreStars(t *testing.T) {
	const seeds = 20
	before := -1
	for _, strategy := range []odds.Strategy{
		odds.Rule{First: odds.Never, Second: odds.Never}, odds.Rule{First: 1, Second: 1}, odds.Rule{First: 4, Second: 1},
		odds.Rule{First: 4, Second: 3}, odds.Best{},
	} {
		total := 0
		for seed := range uint64(seeds) {
			stars, _ := rivals.Load(climb(strategy, seed).Store).Stars()
			total += stars
		}
		t.Logf("%v earns %.1f stars", strategy, float64(total)/seeds)
		if total <= before {
			t.Errorf("%v earns %d stars, and a worse rule %d", strategy, total, before)
		}
		before = total
	}
}

func TestBadDiceNeverHoldBackBestPlay(t *testing.T) {
	lost := 0
	for seed := range uint64(20) {
		standings := rivals.Load(climb(odds.Best{}, seed).Store)
		if stars, outOf := standings.Stars(); stars != outOf || standings.Next() != nil {
			t.Errorf("seed %d: best play earns %d of %d stars", seed, stars, outOf)
		}
		for _, s := range standings {
			if !s.Won {
				lost++
			}
		}
	}
	if lost == 0 {
		t.Error("no race was lost")
	}
}

func TestRivalsKeepTheirHabitsAndOnlyAWinEarnsThePrize(t *testing.T) {
	for seed := range uint64(5) {
		l := climb(odds.Rule{First: 3, Second: 3}, seed)
		for _, r := range saves.AllRaces(l.Store) {
			c := l.Look(r)
			rival := c.Rival()
			for _, turn := range c.Game.Turns() {
				if r.Computer(turn.Before.Seat) && rival.Strategy.Plan(turn.Before).Used(turn.Rolls) != turn.Rolls {
					t.Errorf("%s played %v", rival.ID, turn.Rolls)
				}
			}
			if rival.Standing(l.Store).Won != c.PersonWon() {
				t.Errorf("seed %d: %s’s prize does not follow %q", seed, rival.ID, c.Headline())
			}
		}
	}
}

func TestAWinFromBeforeTheLadderEarnsTheFirstPrize(t *testing.T) {
	l := newTab(store.Memory{"dicedollars/race-results/all": `{"v":1,"data":{"a":[{"won":true}]}}`}, "")
	if all := rivals.Load(l.Store); !all[0].Won || all[1].Won {
		t.Errorf("the standings are %+v", all)
	}
}

func TestAChallengeResumesItsRace(t *testing.T) {
	l := newTab(store.Memory{}, "")
	first := l.Challenge(rivals.Ladder[1])
	first.Skip()
	first.Play(first.Game.History(), race.Roll)
	l.Challenge(rivals.Ladder[2])
	if again := l.Challenge(rivals.Ladder[1]); again.Game.History() != first.Game.History() {
		t.Errorf("%q became %q", first.Game.History(), again.Game.History())
	}
}
