//go:build !js

package e2e

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"dicedollars/app/internal/race/rivals"
	"dicedollars/app/internal/race/saves"
	"dicedollars/engine/odds"
	"dicedollars/engine/race"
)

// rivalRaceInProgress reads the stored race, whose dice were drawn at random.
func (p *tab) rivalRaceInProgress(r *rivals.Rival) saves.Race {
	p.t.Helper()
	seed := p.eval(`id => Object.keys(localStorage).filter(key => key.startsWith("dicedollars/race-game/"))
		.map(key => JSON.parse(localStorage[key]).data).find(race => race.rival === id).settings.seed`, r.ID)
	return r.Race(uint64(seed.Int()))
}

// raceRivalWell plays the race on show in the best way, and reports whether that won it.
func (p *tab) raceRivalWell(r *rivals.Rival) (won bool) {
	p.t.Helper()
	p.raceState("choosing")
	game, err := p.rivalRaceInProgress(r).Game()
	p.check(err)
	for !game.Over() {
		at := game.Position()
		step := r.Strategy.Plan(at).Step(game.Rolls())
		if at.Seat == r.Seat() {
			step = odds.Best{}.Plan(at).Step(game.Rolls())
			p.keys(map[race.Step]input.Key{race.Roll: input.Space, race.Keep: input.KeyK}[step])
		}
		p.check(game.Play(step))
	}
	p.raceState("won")
	end := game.Position()
	p.raceSquares(end.Squares[:2]...)
	return end.Squares[r.Seat()] == end.Lead()
}

// mainButtonInView checks the winner's banner on the smallest screens, and leaves a phone's size.
func (p *tab) mainButtonInView(name string) {
	p.t.Helper()
	for _, size := range [][2]int{{320, 520}, {667, 330}, {360, 640}} {
		p.resize(size[0], size[1])
		p.until(`width => {
			const [main, ...others] = document.querySelectorAll(".race-banner .primary"), box = main.getBoundingClientRect();
			return innerWidth === width && !others.length && main.contains(document.elementFromPoint(box.x + box.width / 2, box.bottom - 3));
		}`, size[0])
		p.drawn()
		p.shot(fmt.Sprintf("%s-%d", name, size[0]))
	}
}

func TestANewChildPlaysTwoRivals(t *testing.T) {
	chip, zip := rivals.Ladder[0], rivals.Ladder[1]
	p := open(t, "#/")
	p.resize(360, 640)
	p.click(`a.game-card[href*="race"]`)
	p.raceState("choosing")
	opening := p.text(".race-players")
	p.reload() // before a first roll
	p.reads(".race-players", opening)
	p.shot("rival-race")
	if won := p.raceRivalWell(chip); won != (p.count(".race-prize") == 1) {
		t.Errorf("a win is %v, but the banner says %q", won, p.text(".race-banner"))
	}
	p.mainButtonInView("rival-won")
	p.press("Review")
	p.reads(".race-opening", "good choices")
	p.see(".race-highlight .race-target")
	p.shot("rival-review")
	p.press("Close")

	p.press("Earn stars")
	p.shot("rival-card-new")
	p.press("Start")
	p.shot("rival-question")
	p.press("Keep") // on a 1
	p.keys(input.KeyR)
	p.reload()
	p.reads(".question-panel", "Not quite. Rolling again is better.")
	p.audit("rival-answer")
	p.resize(360, 640)
	for _, key := range []input.Key{input.KeyK, input.KeyK, input.KeyR} {
		p.press("Next")
		p.keys(key)
		p.reads(".question-panel", "Right!")
	}
	p.press("Next")
	p.reads(".rival-score", "3 of 4")
	p.audit("rival-card")
	p.resize(360, 640)

	p.press("Next rival")
	p.press("How to play")
	p.keys(input.Escape)
	p.press("Start")
	for i, q := range zip.Questions {
		p.see(".question-panel h2:focus")
		p.shot("rival-zip-" + strconv.Itoa(i+1))
		p.keys(map[race.Step]input.Key{race.Roll: input.KeyR, race.Keep: input.KeyK}[q.Best])
		p.see(".question-panel .primary:focus")
		p.shot("rival-zip-answer-" + strconv.Itoa(i+1))
		p.keys(input.Enter)
	}
	p.click(".rival-actions .primary")
	p.raceRivalWell(zip)
	p.control("Next rival", buttons)
	p.shot("rival-zip-end")

	p.load("#/race/rivals")
	for i, stars := range []int{2, 3, 0, 0, 0, 0} {
		p.see(fmt.Sprintf(`[data-rival="%d"][data-stars="%d"]`, i+1, stars))
	}
	p.see(`[data-rival="3"][aria-current]`)
	p.audit("rivals")
	p.follow("#/race/rivals?rival=nobody")
	p.reads("[role=alert]", "no rival called")
	p.follow("#/")
	p.click(`a.game-card[href*="race"]`)
	p.reads(".rival-card", "Being behind")
}
