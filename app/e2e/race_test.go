//go:build !js

package e2e

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"dicedollars/engine/odds"
	"dicedollars/engine/race"
)

func (p *tab) raceState(state string) {
	p.t.Helper()
	p.see(`[data-game=race][data-state=` + state + `]`)
}

// raceSquares waits for the pieces to stand on these squares, in turn order.
func (p *tab) raceSquares(squares ...race.Square) {
	p.t.Helper()
	p.until(`want => "[" + [...document.querySelectorAll("[data-player]")].map(e => e.dataset.square).join(" ") + "]" === want`, fmt.Sprint(squares))
}

// raceToTheEnd keeps every first roll.
func (p *tab) raceToTheEnd() {
	p.t.Helper()
	for p.attr("[data-game=race]", "data-state") != "won" {
		p.press("Roll")
		p.press("Keep")
		p.until(`() => !document.querySelector(".race-keep, [data-state=moving]")`)
	}
}

// raceByEngine is the race that raceToTheEnd plays against experts.
func raceByEngine(ending race.Ending, computers int, seed uint64) race.Position {
	strategies := append(slices.Repeat([]odds.Strategy{odds.Best{}}, computers), odds.Rule{First: 1, Second: 1})
	return (&odds.Dice{Seed: seed}).Race(race.Course{Finish: 18, Ending: ending}, strategies)
}

func (p *tab) raceEndsAs(end race.Position) {
	p.t.Helper()
	p.raceState("won")
	p.raceSquares(end.Squares[:end.Players]...)
	for _, seat := range end.Winners() {
		p.see(`[data-winner][data-player="` + strconv.Itoa(seat+1) + `"]`)
	}
	if personWon := slices.Contains(end.Winners(), end.Players-1); personWon != (p.count(".race-confetti") > 0) {
		p.t.Error("confetti is for a person's win")
	}
	if p.count("[data-winner]") != len(end.Winners()) || p.has("Roll") {
		p.t.Error("the race shows other winners too, or can be played on")
	}
}

func TestRaceAgainstSevenComputers(t *testing.T) {
	p := open(t, "#/")
	for _, ending := range []race.Ending{race.First, race.Furthest} {
		p.follow("#/race?people=1&computers=7&seed=7&prize=%3Cb%3Ea+pear&ending=" + ending.String())
		p.raceState("choosing")
		p.raceToTheEnd()
		end := raceByEngine(ending, 7, 7)
		p.raceEndsAs(end)
		p.reads(".race-banner", "Prize: <b>a pear")
		p.keys(input.Space, input.KeyK)
		p.reload()
		p.raceEndsAs(end)
	}
	p.audit("race-won")
	p.mainButtonInView("race-won")
	p.press("Review")
	p.press("Every choice, and the luck")
	p.reads("dialog", "estimates")
	p.press("Close")
	p.press("New race")
	p.reads(".race-setup tbody tr", "\t2") // two races, each counted once
}

func TestRaceSetUp(t *testing.T) {
	p := open(t, "#/race")
	p.pick("Who plays for player 1", "Expert bot")
	p.press("Start race")
	p.reads("[role=alert]", "at least one person")
	p.pick("Who plays for player 1", "Person")
	p.fill("Name of player 1", "Ana")
	for range 7 {
		p.press("Add a computer")
	}
	p.reads("[role=alert]", "1 to 8 players")
	p.press("More choices")
	p.fill("Seed (the same number gives the same dice)", "x")
	p.press("Start race")
	p.reads("[role=alert]", "whole number")
	p.fill("Seed (the same number gives the same dice)", "5")
	p.audit("race-setup")
	p.reload()
	p.press("More choices")
	p.press("As listed")
	p.press("Start race")
	p.raceSquares(1, 1, 1, 1, 1, 1, 1, 1)
	p.reads(".race-headline", "Ana’s turn")
	for i, layout := range []string{"3x6", "2x9", "1x18"} {
		p.fitsTheWindow(layout)
		p.shot("race-" + layout)
		p.press("More")
		p.press([]string{"2×9", "1×18", "3×6"}[i])
		p.press("Close")
	}
	p.press("More")
	p.axe("race-more")
	p.press("How to play")
	p.reads("dialog", "kudeta")
	p.audit("race-rules")
}

func TestRaceReloadNeverRerolls(t *testing.T) {
	const link = "#/race?people=1&computers=2&seed=11"
	p := open(t, "#/")
	p.animate()
	p.eval(`() => new MutationObserver(() => { window.tumbled ||= !!document.querySelector(".race-cube") })
		.observe(document.body, { childList: true, subtree: true })`)
	p.follow(link)
	p.until(`() => window.tumbled`)
	p.reload() // among the computers' turns
	p.raceState("choosing")
	p.press("Roll")
	p.reload()
	p.control("Keep", buttons)
	rolled := p.text(".race-words")
	p.load(link)
	p.reads(".race-words", rolled)
	// The page presses Skip itself, as the chance to do so passes in seconds.
	p.eval(`() => new MutationObserver(() => {
		[...document.querySelectorAll(".tool[aria-disabled=false]")].find(e => e.innerText === "Skip")?.click();
	}).observe(document.body, { childList: true, subtree: true, attributes: true })`)
	p.press("Keep")
	p.reads(".race-detail", "Round 2")
	p.raceState("choosing")
	p.reads("#spoken", "Your turn")
	if spoken := p.text("#spoken"); !strings.Contains(spoken, "Chip") {
		t.Errorf("the skipped turns are not told together: %q", spoken)
	}
	p.media("prefers-reduced-motion", "reduce")
	p.raceToTheEnd()
	p.raceEndsAs(raceByEngine(race.Furthest, 2, 11))
}

func TestRaceBadLinksAndHurriedKeys(t *testing.T) {
	p := open(t, "#/race?people=2&table=1")
	p.keys(input.Digit4, input.KeyK)
	for query, cause := range map[string]string{
		"people=2&computers=7": "1 to 8 players", "ending=last": "furthest, first", "finish=51": "6 to 50", "race=1abc": "damaged",
	} {
		p.follow("#/race?" + query)
		p.reads("[role=alert]", cause)
		p.raceSquares(5, 1)
	}
	p.follow("#/race?people=3")
	p.raceSquares(1, 1, 1)
	p.press("Go back")
	p.raceSquares(5, 1)

	// A roll that is typed during a hop counts.
	p.animate()
	p.keys(input.Digit6)
	p.see(".race-keep")
	p.raceState("choosing")
	p.eval(`() => ["k", "4"].forEach(key => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true })))`)
	p.reads(".race-headline", "Player 1 rolled 4")
}

func TestRaceAtATableWithCoachAndReview(t *testing.T) {
	p := open(t, "#/race?people=2&table=1&ending=first")
	if p.count(".race-coach") != 0 {
		t.Error("the coach is on by default")
	}
	p.press("Coach")
	p.reads(".race-players", "72.4%")
	p.keys(input.Digit7)
	p.reads("[role=alert]", "from 1 to 6")
	p.press("Rolled 6")
	p.reads(".race-verdict", "Keeping is better")
	p.reads(".race-chance", "7/36")
	p.keys(input.KeyK, input.Digit4, input.Digit5, input.Digit2)
	p.reads(".race-tray", "2 − 4 = −2, stay on square 1")
	p.raceSquares(7, 1)
	p.press("Undo")
	p.reads(".race-headline", "Player 2 rolled 5")
	p.audit("race-table")
	p.keys(input.KeyK)
	p.press("Let me guess first")
	p.keys(input.Digit1)
	if p.count(".race-option, .race-chance") != 0 {
		t.Error("the coach answers before the guess")
	}
	p.press("Keeping")
	p.reads(".race-verdict", "Not quite. Rolling again is better")
	p.press("Why?")
	p.reads("dialog", "Where rolling again may land")
	p.audit("race-why")
	p.keys(input.Escape, input.KeyK, input.Digit6, input.KeyK, input.Digit6, input.KeyK, input.Digit3, input.KeyK, input.Digit6, input.KeyK)
	p.raceSquares(20, 15)
	p.reads(".race-badge", "+2")
	p.reads(".race-prize", "a round of applause")
	p.shot("race-overshoot")
	p.press("Review")
	p.reads(".race-opening", "worth another look")
	p.reads(".race-highlight", "On square 7: kept")
	if strings.Contains(p.text("dialog"), "Luck of the dice") {
		t.Error("the sums are not folded")
	}
	p.shot("race-review-folded")
	p.press("Every choice, and the luck")
	p.reads(".race-score", "Best play in 3 of 4 choices")
	p.reads(".race-grade", "Cost")
	p.press("See the numbers")
	if _, csv := p.download("Download CSV"); !strings.Contains(string(csv), "\r\n0,,,,72.4%,27.6%\r\n1,Player 1,6,6,") {
		t.Errorf("the CSV is %q", csv)
	}
	p.audit("race-review")

	p.follow("#/race?people=1&computers=3&seed=3")
	p.press("Let me guess first")
	p.press("Roll")
	p.see(".race-chance")
	p.audit("race-coach")
	p.resize(360, 640)
	for _, tag := range []string{"es", "fr"} {
		p.speak(tag)
		p.until(`() => {
			const words = document.createRange(), why = document.querySelector(".race-why .icon").getBoundingClientRect();
			words.selectNodeContents(document.querySelector(".race-verdict"));
			return words.getBoundingClientRect().right <= why.left;
		}`)
	}
	p.useCatalogue("en", "{}")
	p.follow("#/race?coach=0")
	if p.has("Coach") || p.count(".race-coach, .race-chance") != 0 {
		t.Error("coach=0 leaves the coach on")
	}
}

func TestRaceByKeyboardAndOnAPhoneOnItsSide(t *testing.T) {
	p := open(t, "#/race")
	p.tabTo("Remove player 2")
	p.keys(input.Enter)
	p.tabTo("Start race")
	p.keys(input.Enter)
	turns := 0
	for ; p.attr("[data-game=race]", "data-state") != "won"; turns++ {
		p.keys(input.Space)
		p.reads("#spoken", "Keep goes to")
		p.keys(input.KeyK)
		p.gone(".race-keep")
	}
	p.reads("#spoken", fmt.Sprintf("Finished in %d turns", turns))
	p.reads(".race-banner", fmt.Sprintf("Your record is %d turns", turns))
	p.tabTo("Review")
	p.keys(input.Enter)
	p.press("Every choice, and the luck")
	p.reads(".race-account", "Turns taken")
	p.keys(input.Escape)
	p.tabTo("Play again")
	p.keys(input.Enter)
	p.raceSquares(1)
	p.see(".race-roll:focus")
	p.until(`() => { const svg = document.querySelector(".race-board > svg"); return Math.abs(svg.viewBox.baseVal.width - svg.clientWidth) < 1 }`)

	p.follow("#/race?people=2&table=1&ending=first&finish=6")
	p.keys(input.Digit4, input.KeyK, input.Digit6, input.KeyK)
	p.reads(".race-players", "1→5")
	p.see(".race-banner h2:focus")
	p.keys(input.KeyU)
	p.see(".race-roll:focus")

	p.resize(640, 360)
	p.follow("#/race?people=1&computers=7&seed=7")
	p.raceToTheEnd()
	p.until(`() => [...document.querySelectorAll(".race-status")].every(e => e.scrollWidth <= e.clientWidth)`)
	p.follow("#/race?people=2&seed=7")
	p.press("Coach")
	p.keys(input.Space) // rolls, though Coach was pressed last
	p.see(".race-option")
	p.until(`() => document.querySelector(".race-option + .race-option").getBoundingClientRect().bottom
		<= document.querySelector(".race-side").getBoundingClientRect().bottom`)
}
