//go:build !js

package e2e

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

// controlsAre checks the names of all that can be pressed, besides the spots.
func (p *tab) controlsAre(want string) {
	p.t.Helper()
	p.until(`want => [...document.querySelectorAll("button, a[href], summary, input, select")].filter(e => e.checkVisibility())
		.map(e => e.ariaLabel ?? e.innerText.trim()).join(", ") === want`, want)
}

// winGuided taps the spot that a guided board points at, until it is won.
func (p *tab) winGuided() {
	p.t.Helper()
	for p.attr(dollarBoard, "data-state") != "won" {
		p.click(".hinted .face")
	}
}

func TestControlsArriveWhenANewcomerNeedsThem(t *testing.T) {
	const bar = "Home, Settings, "
	p := open(t, "#/dollar")
	p.resize(360, 640)
	p.reload()
	p.controlsAre(bar + "Course, More")
	p.shot("new-1-first")
	p.press("More")
	for _, tool := range []string{"Undo", "Hint", "Review", "Plan", "Explain", "Menu", "New Game"} {
		p.reads("dialog .actions > *", tool)
	}
	p.shot("new-2-more")
	p.press("Close")
	p.winGuided()
	p.controlsAre(bar + "Sound, Next board, Course, More")
	p.see(".lit-up")
	p.shot("new-3-won")
	p.press("Sound")
	p.reload()
	p.see(".sound-offer[aria-pressed=true]")
	p.audit("dollar-first-won")
	p.resize(360, 640)
	for range 2 {
		p.press("Next board")
		p.moves(0)
		p.winGuided()
		p.gone(".sound-offer")
	}
	p.shot("new-4-house")
	p.press("Next board")
	p.controlsAre(bar + "Course, Undo, More")
	p.lend(1)
	p.reads(".advice", "New: Undo")
	p.see(".tool.arriving")
	p.shot("new-5-undo")

	p.follow("#/dollar?board=cartwheel")
	p.press("Hint")
	p.reads(".advice", "It can borrow")
	p.gone(".paying")
	p.shot("new-6-link")
	p.lend(4)
	p.reads(".win", "That is par")
}

func TestAWinCardsOneMainButtonIsAlwaysInView(t *testing.T) {
	catalogues, err := filepath.Glob(checkout + "/web/languages/*.po")
	if err != nil || len(catalogues) == 0 {
		t.Fatalf("no languages: %v", err)
	}
	// The fullest card: help, a friend's score, and a win above par.
	p := open(t, "#/dollar?board=kite&beat=4&help=h&steps=1+2+3+4+5+6+2+4+6")
	p.see(".win")
	for _, catalogue := range catalogues {
		tag := strings.TrimSuffix(filepath.Base(catalogue), ".po")
		p.speak(tag)
		for _, size := range [][2]int{{320, 520}, {667, 330}} {
			p.resize(size[0], size[1])
			p.drawn()
			label := fmt.Sprintf("win-%s-%d", tag, size[0])
			if tag == "de" {
				p.shot(label)
			}
			if !p.eval(`() => {
				const main = document.querySelectorAll(".win .primary"), box = main[0].getBoundingClientRect();
				const hit = y => main[0].contains(document.elementFromPoint(box.x + box.width / 2, y));
				return main.length === 1 && hit(box.top + 2) && hit(box.bottom - 2);
			}`).Bool() {
				t.Errorf("%s: the main button is not alone, or not in view", label)
			}
		}
	}
}

func TestBadgesKeepApartOnALargeBoard(t *testing.T) {
	p := open(t, "#/dollar?board=endless-large-hard-1&borrow=1")
	p.resize(360, 640)
	p.shot("large-playing")
	p.press("More")
	p.press("Show Solution")
	p.see(".win")
	p.shot("large-won")
	p.press("Review")
	p.see(".badge.best")
	p.drawn()
	p.drawn() // a board learns its new size a frame late
	p.shot("large-review")
	if covered := p.eval(`() => {
		const boxes = [...document.querySelectorAll(".badge rect")].map(badge => badge.getBoundingClientRect());
		const shared = (a, b) => Math.min(Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
		return boxes.filter((a, i) => boxes.slice(0, i).some(b => shared(a, b) > 2)).length;
	}`).Int(); covered > 0 {
		t.Errorf("%d badges cover another", covered)
	}
}
