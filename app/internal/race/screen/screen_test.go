package screen

import (
	"math"
	"strings"
	"testing"

	"dicedollars/app/internal/page"
	"dicedollars/app/internal/race/lab"
	"dicedollars/app/internal/race/saves"
	"dicedollars/app/internal/store"
	"dicedollars/engine/odds"
	"dicedollars/engine/race"
)

func TestADilemmaGivesNothingAwayUntilItIsAnswered(t *testing.T) {
	p, _ := race.Course{Finish: 18}.At(12, 9)
	p.Seat = 1
	d := Dilemma{Position: p, Rolls: race.Rolls{4, 2}}
	asked := d.Draw().HTML()
	for _, words := range []string{"You are on square 9.", "square 12, and has moved", "Keep goes to square 11.", "minus 2"} {
		if !strings.Contains(asked, words) {
			t.Errorf("%q is missing", words)
		}
	}
	d.Answered = true
	for _, answer := range []string{"is better", "race-chance", "Goes further"} {
		if strings.Contains(asked, answer) || !strings.Contains(d.Draw().HTML(), answer) {
			t.Errorf("%q shows too soon, or never", answer)
		}
	}
}

func TestAnUnfinishedRaceHasAReview(t *testing.T) {
	for history, want := range map[race.History]string{"": "No turn", "4": "No turn", "1k6k2": "Chance now", "6k6k6k6k6k6k": "Share of the win"} {
		saved := saves.Race{Settings: race.Settings{Course: race.Course{Finish: 18}, Players: make([]race.Player, 2), Table: true}, History: history}
		game, _ := saved.Game()
		r := &Review{found: odds.Reviewed(game), saved: saved, turns: game.Turns(), over: game.Over(), unit: 2}
		if !strings.Contains(r.Render().HTML(), want) {
			t.Errorf("%q has no %q", history, want)
		}
	}
}

func TestEqualChancesLookEqualInTheLab(t *testing.T) {
	l := &labScreen{env: &page.Env{}, Lab: lab.Open(store.New(store.Config{}), lab.Jobs{})}
	l.Reveal(l.Question())
	if table := l.turn().numbers.HTML(); strings.Count(table, "8.33%") != 3 || strings.Count(table, "1/12") != 3 {
		t.Errorf("the table is %s", table)
	}
}

func TestNoSliderStartsOnItsAnswer(t *testing.T) {
	l := &labScreen{env: &page.Env{}, Lab: lab.Open(store.New(store.Config{}), lab.Jobs{})}
	for n := range 49 {
		s := saves.Setup{Course: race.Course{Finish: 8}, Rule: odds.Rule{First: 1 + n/7, Second: 1 + n%7}, ByRule: true, Players: 2, After: n % 7, Other: race.Square(n / 7)}
		for topic, answer := range map[saves.Topic]float64{
			saves.Turn: 10 * s.Rule.Spread().Mean().Float(),
			saves.Ways: float64(lab.Backwards(s.Rule.Spread())),
			saves.Map:  float64(lab.LowestKept(lab.MapAt(s, 1))),
			saves.Duel: 100 * lab.Solve(s.Ask(saves.Duel), nil).Shares[s.Ending][0],
			saves.Fair: 100 * lab.Solve(s.Ask(saves.Fair), nil).Shares[race.First][0],
		} {
			l.Show(topic, s)
			if start := topics[topic].draw(l).guess.start; math.Abs(float64(start)-answer) < 1 {
				t.Errorf("topic %d starts on its answer, %d, for %+v", topic, start, s)
			}
		}
	}
}
