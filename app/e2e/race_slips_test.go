//go:build !js

package e2e

import (
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

// raceDoubleClick lets the page draw between the two halves, as a person's pace does.
func (p *tab) raceDoubleClick(name string) {
	p.t.Helper()
	p.press(name)
	p.check(p.page.Mouse.Click(proto.InputMouseButtonLeft, 2))
	p.drawn()
}

func TestRaceFromOneTapAndFoundAgain(t *testing.T) {
	p := open(t, "#/")
	p.click(`a.game-card[href*="race"]`)
	p.press("Roll")
	p.raceDoubleClick("Roll Again")
	p.see(".race-third") // the third roll is still to be chosen
	p.axe("race-third")
	first := p.text(".race-words")

	p.follow("#/race?people=2&table=1")
	p.press("Rolled 3")
	if undos := p.eval(`() => [...document.querySelectorAll("button")].filter(e => (e.ariaLabel ?? e.innerText).startsWith("Undo")).length`).Int(); undos != 1 {
		t.Errorf("%d buttons are named Undo", undos)
	}
	p.press("New race")
	p.press("Add a person")
	p.press("Add a person")
	p.eval(`() => { const remove = document.querySelector('[aria-label="Remove player 4"]'); remove.click(); remove.click() }`)
	p.until(`() => document.querySelectorAll(".race-entrants li").length === 3`)
	p.press("More choices")
	p.fill("Seed (the same number gives the same dice)", "5")
	p.reload()
	p.reads(".race-start", "Seed 5")
	p.press("Delete this race")
	p.press("Bring back")
	p.until(`() => document.querySelectorAll(".race-unfinished li").length === 2`)
	p.axe("race-unfinished")
	p.fitsOtherLanguages("race-unfinished")
	p.press("Start race")
	p.press("Roll")

	p.eval(`() => history.back()`)
	p.reads(".race-headline", "Player 1 rolled 3")
	p.eval(`() => history.forward()`)
	p.see(`[data-player="3"]`)
	p.see(".race-keep")
	p.press("New race")
	p.click(".race-unfinished li:last-child .button")
	p.reads(".race-words", first)
}

func TestRealDieTaps(t *testing.T) {
	p := open(t, "#/race?setup=1")
	p.press("Remove player 2")
	p.press("Use a real die, and type the rolls in")
	p.press("Start race")
	p.keys(input.Space)
	p.raceDoubleClick("Rolled 6") // a long hop, of which even a busy browser draws a frame
	p.keys(input.Space)
	if dice := p.count(".race-slot:not(.empty)"); dice != 1 {
		t.Errorf("%d rolls were entered", dice)
	}
	p.animate()
	p.eval(`() => {
		new MutationObserver((_, observer) => {
			if (!document.querySelector("[data-state=moving]")) return;
			observer.disconnect();
			document.querySelector('[aria-label="Rolled 4"]').click();
		}).observe(document.body, { subtree: true, attributes: true });
	}`)
	p.press("Keep")
	p.reads(".race-words", "Keep goes to square 11")
}

func TestRaceOnASmallPhone(t *testing.T) {
	p := open(t, "#/race?setup=1")
	p.resize(360, 640)
	p.pick("Who plays for player 2", "Person")
	for range 6 {
		p.press("Add a person")
	}
	p.fill("Name of player 1", "Alexandra")
	p.fill("Name of player 2", "Alexander")
	p.shot("race-names-360")
	p.press("Start race")
	const squares = `() => JSON.stringify([...document.querySelectorAll(".race-tile")].map(e => e.getBoundingClientRect()))`
	const allRead = `() => [...document.querySelectorAll(".race-players li")].every(e => e.scrollWidth <= e.clientWidth && e.querySelector("bdi").offsetHeight < 20)`
	p.press("Roll")
	before := p.eval(squares).Str()
	p.press("Coach")
	p.see(".race-option")
	p.drawn()
	if p.eval(squares).Str() != before {
		t.Error("the coach moved the board")
	}
	p.until(allRead)
	p.shot("race-eight-360")
	p.press("Roll Again")
	p.see(".race-third")
	p.drawn()
	if p.eval(squares).Str() != before {
		t.Error("the third roll's picture moved the board")
	}

	p.follow("#/race?people=8&table=1&finish=6")
	for _, face := range []input.Key{input.Digit6, input.Digit6, input.Digit5, input.Digit6, input.Digit6, input.Digit6, input.Digit6} {
		p.keys(face, input.KeyK)
	}
	p.reads(".race-over", "+1")
	p.until(allRead)
	p.until(`() => [...document.querySelectorAll(".race-runner:has(.race-badge)")].every(e =>
		e.querySelector(".race-smile").getBoundingClientRect().bottom <= e.querySelector(".race-badge").getBoundingClientRect().top)`)
	p.shot("race-overshoots-360")

	p.follow("#/race?people=2&finish=50&seed=1")
	p.press("Roll")
	p.until(`() => [...document.querySelectorAll(".race-tile")].map(e => e.getBoundingClientRect()).every(r => Math.min(r.width, r.height) > 30)`)
	p.shot("race-fifty-360")
}

func TestRaceOnAProjectorAndPassedOn(t *testing.T) {
	p := open(t, "#/race?people=2&seed=7")
	p.press("Coach")
	p.follow("#/race?people=1&computers=1&seed=7&projector=1")
	p.press("Roll")
	hidden := func() {
		t.Helper()
		if p.count(".race-chance") > 0 || strings.Contains(p.text("main"), "%") {
			t.Error("the odds show before they are revealed")
		}
	}
	hidden()
	p.press("Reveal")
	p.reads(".race-coach", "is better")
	p.fitsTheWindow("race-projector")
	p.shot("race-projector")
	p.press("Roll Again")
	hidden()
	p.eval(`() => { navigator.share = async shared => { window.shared = shared.url } }`)
	p.press("More")
	p.press("Pass on with the same dice")
	_, link, _ := strings.Cut(p.until(`() => window.shared`).Str(), "#")
	friend := open(t, "#"+link)
	friend.press("Roll")
	friend.press("Roll Again")
	friend.reads(".race-words", p.text(".race-words"))
}

func TestLabKeepsItsWork(t *testing.T) {
	p := open(t, "#/race/lab?topic=length")
	p.press("Lock in")
	p.reads(".lab-guessed", "Your guess: 0%")
	p.press("Run 10 races")
	p.reads(".lab-try [aria-busy=false]", "10 races so far")
	p.press("Run 100,000 races")
	stop := p.centre(p.control("Stop", buttons))
	p.clickAt(stop)
	p.see(".lab-try [aria-busy=false]")
	runs := p.text(".lab-try [aria-busy]")
	p.clickAt(stop) // too late
	p.tabTo("Board length: 18 squares")
	p.keys(input.ArrowRight)
	p.axe("lab-earlier")
	p.press("18 squares")
	p.reads(".lab-try", runs)
	p.press("Clear")
	p.reads(".lab-try", "Try some")
	p.reload()
	p.press("Recently deleted")
	p.press("Bring back")
	p.reads(".lab-try", runs)
	p.press("Reveal")
	p.see(".chart-line")
	p.see(".chart-bar")
	p.reads(".lab-guessed", "Your guess: 0%")
	p.shot("lab-revealed")
}
