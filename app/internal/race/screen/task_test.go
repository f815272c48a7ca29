package screen

import (
	"strings"
	"testing"

	"dicedollars/app/internal/page"
	"dicedollars/engine/race"
)

func TestTaskReportsEveryStepAndNeedsNoStore(t *testing.T) {
	env := &page.Env{Settings: page.Settings{Speed: "instant"}} // a nil Store panics if it is touched
	players, _ := race.Seat(1, 2, race.Expert)
	var reported race.History
	finishes := 0
	task := Task{
		Settings: race.Settings{Course: race.Course{Finish: 18}, Players: players, Seed: 5},
		Changed: func(g *race.Game) {
			if len(g.History()) != len(reported)+1 {
				t.Errorf("%q follows %q", g.History(), reported)
			}
			reported = g.History()
		},
		Finished: func(*race.Game) { finishes++ },
	}
	var g *game
	for finishes == 0 {
		task.History = reported // as after a reload
		opened, err := task.Open(env)
		if err != nil {
			t.Fatal(err)
		}
		g = opened.(*game)
		g.step(race.Step("rk"[g.race.Rolls.Count()]))()
	}
	if html := g.drawTools().HTML(); finishes != 1 || !g.race.Game.Over() || strings.Contains(html, "Coach") || strings.Contains(html, "New race") {
		t.Errorf("%d finishes, with the tools %s", finishes, html)
	}
	task.History = reported + "r"
	if _, err := task.Open(env); err == nil {
		t.Error("a step after the end is accepted")
	}
}
