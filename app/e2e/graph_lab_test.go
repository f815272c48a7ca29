//go:build !js

package e2e

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
)

func (p *tab) tapSpots(spots ...int) {
	p.t.Helper()
	for _, number := range spots {
		p.click(spot(number))
	}
}

// glanceAt checks that a state of a screen fits a phone and a laptop, which costs far less than an audit.
func (p *tab) glanceAt(name string) {
	p.t.Helper()
	for _, size := range [][2]int{{360, 640}, {1366, 768}} {
		label := fmt.Sprint(name, "-", size[0])
		p.resize(size[0], size[1])
		p.until(`width => innerWidth === width`, size[0])
		p.drawn()
		p.drawn() // a board learns its new size a frame late
		p.shot(label)
		p.fitsTheWindow(label)
	}
}

func TestGraphLabFreePlay(t *testing.T) {
	p := open(t, "#/dollar/menu")
	p.press("Graph lab")
	p.holds("3 0 0 0")
	p.audit("graph-lab")
	p.press("Play")
	p.reads("[role=alert]", "Nobody is in debt")
	p.animate()
	p.tapSpots(1)
	p.holds("0 1 1 1")
	p.press("Borrow")
	p.tapSpots(2)
	p.holds("-1 4 0 0")
	p.press("Set")
	p.tapSpots(2, 3)
	p.press("Lend together")
	p.holds("1 2 -2 2")
	p.press("Dollars")
	p.tapSpots(4)
	p.check(p.page.InsertText("-12"))
	p.holds("1 2 -2 -12")
	p.tapSpots(3)
	p.keys(input.Digit1, input.Digit2, input.Digit3, input.Digit4, input.Digit5)
	p.reads("[role=alert]", "9,999")
	p.holds("1 2 -2 -12")
	p.glanceAt("graph-lab-typing")

	p.press("Lend")
	p.press("Edit")
	p.press("Lines")
	p.tapSpots(1, 2)
	p.reads(".counters", "Lines 7")
	p.press("Done")
	p.reload()
	p.holds("1 2 -2 -12")
	p.tapSpots(1)
	p.holds("-3 4 -1 -11")
	p.keys(input.KeyU)
	p.holds("1 2 -2 -12")

	// Another graph leaves this one as it is.
	p.press("Graphs")
	p.pick("Named graph", "Rook")
	p.fill("Rows", "99")
	p.reads("dialog [role=alert]", "from 2 to 12")
	p.fill("Rows", "2")
	p.audit("graph-lab-graphs")
	p.press("Open")
	p.holds("0 0 0 0 0 0")
	p.tapSpots(1)
	p.press("Graphs")
	p.press("Your graphs")
	p.click("[data-drawing]:last-child .tile-button")
	p.holds("1 2 -2 -12")

	p.press("Play")
	p.see("[data-game=dollar]")
	p.holds("1 2 -2 -12")

	p.follow("#/dollar/lab?graph=path-3")
	p.tapSpots(1)
	p.holds("-1 1 0")
	p.press("Undo")
	p.holds("0 0 0")
	p.reload()
	p.holds("0 0 0")
	p.tapSpots(1)
	p.press("Graphs")
	p.press("Add to an activity")
	p.until(`() => location.hash.startsWith("#/teach/build")`)
	p.see("main .thumbnail, main .board-picture")
	p.shot("graph-lab-added")
}

func TestGraphLabTools(t *testing.T) {
	p := open(t, "#/dollar/lab?code="+original)
	p.stepAndCompare()
	p.readRankAndFacts()
	p.beatTheThief()
}

func TestGraphLabOnAProjector(t *testing.T) {
	p := open(t, "#/dollar/lab?projector=1&tool=rank&code="+url.QueryEscape(
		"graph { node [dollars=0]; Ann [dollars=-1]; Bo [dollars=2]; Ann -- Bo -- Cy -- Ann -- Di -- Cy -- Di -- Bo }"))
	p.see("[data-fact=rank] .reveal")
	if says := p.text(".panel"); strings.Contains(says, "−1") || strings.Contains(says, "cannot be won") {
		t.Errorf("the panel gives its answer away: %s", says)
	}
	p.glanceAt("graph-lab-projector")
	p.click("[data-fact=rank] .reveal")
	p.press("Show me why")
	p.see(".board .arrows")
	p.reads(".step-words", "spot “Ann”")
	p.reads(".arrow-words", "arrows (7) − spots (4)")
	p.audit("graph-lab-arrows")
	p.press("Facts")
	p.click("[data-fact=trees] .reveal")
	p.reads("[data-fact=trees] .formula", "24")
	p.see("[data-fact=jacobian] .reveal")
	p.glanceAt("graph-lab-projector-facts")
	p.press("Facts")
	p.press("Play")
	p.see(".projector [data-game=dollar]")

	p.press("Explain")
	p.press("Show me why")
	p.press("Watch it all")
	p.see(".board .arrows")
	p.glanceAt("dollar-arrows")
}

func (p *tab) stepAndCompare() {
	p.press("Compare")
	p.press("Keep this position")
	p.press("Steps")
	p.press("Last step")
	p.reads(".step-words", "Nobody is in debt.")
	p.press("Burning")
	p.tapSpots(2)
	p.reads(".step-words", "spot 2")
	p.tapSpots(1)
	p.press("Last step")
	p.holds("2 0 0 0 1 0")
	p.press("Step back")
	p.see(".spot.burning")
	p.glanceAt("graph-lab-steps")
	p.press("Use this position")
	p.press("Compare")
	p.reads("[data-fact=equivalent]", "Yes")
	p.glanceAt("graph-lab-compare")
	p.press("Dollars")
	p.tapSpots(1)
	p.press("One less")
	p.reads("[data-fact=equivalent]", "The totals differ")
	p.tapSpots(2)
	p.press("One more")
	p.reload()
	p.reads("[data-fact=equivalent]", "no moves lead")
	p.press("Swap")
	p.holds("-4 4 -3 3 -4 7")
}

func (p *tab) readRankAndFacts() {
	p.follow("#/dollar/lab?graph=petersen&tool=facts")
	p.reads("[data-fact=gonality][data-proven=true] h3", "4")
	p.reads("[data-fact=trees]", "2000")
	p.reads("[data-fact=jacobian]", "ℤ/2 × (ℤ/10)³")
	p.audit("graph-lab-facts")
	p.press("Show the matrix")
	p.reads(".matrix", " 3 -1  0  0 -1 -1  0  0  0  0")
	p.shot("graph-lab-laplacian")
	p.press("Close")
	p.press("Show an answer")
	p.press("Use this position")
	p.press("Rank")
	p.reads("[data-fact=rank][data-proven=true] h3", "1")
	p.reads("[data-fact=riemann-roch]", "1 − 2 = −1")
	p.reads("[data-fact=riemann-roch]", "4 + 1 − 6 = −1")
	p.press("Show the loss")
	p.see(".surface.preview .spot.chosen")
	p.until(`() => document.querySelector(".sides").getBoundingClientRect().bottom <= document.querySelector(".toolbar").getBoundingClientRect().top`)
	p.glanceAt("graph-lab-rank")

	p.follow("#/dollar/lab?graph=grid-14x14&tool=facts")
	p.reads("[data-fact=gonality][data-proven=false] h3", " to ")
	p.reads("[data-fact=jacobian]", "ℤ/")
	p.press("Stop")
	p.reads(".working", "Not proven yet.")
	p.shot("graph-lab-large")
	p.press("Search longer")
	p.press("Stop")

	p.follow("#/dollar/lab?graph=peterson")
	p.reads("[role=alert]", "No graph is named")
	p.see(`[data-spot="10"]`)
}

func (p *tab) beatTheThief() {
	p.follow("#/dollar/lab?graph=ring-5&tool=thief")
	p.tapSpots(1)
	p.press("Let the thief try")
	p.reads(".verdict", "The thief wins.")
	p.glanceAt("graph-lab-robbed")
	p.press("Show me why")
	p.holds("1 -1 0 0 0")
	p.press("Last step")
	p.reads(".step-words", "cannot be won")
	p.press("Go back")
	p.tapSpots(2, 3)
	p.press("Let the thief try")
	p.reads(".verdict", "It can be done with fewer")
	p.press("Take back")
	p.tapSpots(2)
	p.press("Let the thief try")
	p.reads(".verdict", "Nobody can do it with fewer")
	p.press("Graphs")
	p.press("Share this board")
	_, solution, _ := strings.Cut(p.text(".copier textarea"), "#")
	p.press("Close")
	p.press("Play after a theft")
	p.see("[data-game=dollar]")
	p.holds("1 -1 1 0 0")
	p.eval(`() => history.back()`)
	p.see("[data-game=lab]")
	p.holds("1 0 1 0 0")

	p.follow("#/dollar/lab?graph=path-2")
	p.follow("#" + solution)
	p.holds("1 0 1 0 0")
	p.see(".verdict")
}

func TestGraphLabOpensAndSavesFiles(t *testing.T) {
	p := open(t, "#/dollar/lab")
	p.press("Graphs")
	p.press("Open a code or a file")
	p.upload("Open a file", "pair.dot", []byte("graph { a -- b; a -- b; b -- c }"))
	p.holds("0 0 0")
	p.tapSpots(1)
	p.holds("-2 2 0")
	p.press("Graphs")
	p.press("Subdivide the lines")
	p.holds("-2 2 0 0 0 0")
	p.press("Graphs")
	p.press("Share this board")
	_, saved := p.download("LaTeX (TikZ)")
	if !strings.Contains(string(saved), `\begin{tikzpicture}`) {
		t.Errorf("the TikZ file holds %.80q", saved)
	}
	_, fragment, _ := strings.Cut(p.text(".copier textarea"), "#")
	p.follow("#/dollar/lab?graph=path-2")
	p.follow("#" + fragment)
	p.holds("-2 2 0 0 0 0")

	p.press("Graphs")
	p.press("Open a code or a file")
	p.fill("Paste a code", "4 3\n0 1\n1 2\n2 3")
	p.press("Load")
	p.see(".toast")
	if notice := p.text(".toast"); strings.Contains(notice, "dealt") {
		t.Errorf("nothing was dealt, but: %s", notice)
	}
	p.glanceAt("graph-lab-notice")
	p.press("Read as…")
	before := p.count("[data-spot]")
	p.click("li + li [data-reading]")
	p.until(`before => document.querySelectorAll("[data-game=lab] [data-spot]").length !== before`, before)

	p.press("Graphs")
	p.press("Draw a new graph")
	p.press("Add spot")
	p.press("Done")
	p.press("Facts")
	p.reads("[data-fact=gonality][data-proven=true] h3", "1")

	p.press("Graphs")
	p.press("Your graphs")
	drawings := p.count("[data-drawing]")
	p.click("[data-drawing]:last-child .tile-tools button")
	p.until(`n => document.querySelectorAll("[data-drawing]").length < n`, drawings)
	p.click("dialog .toast .button")
	p.until(`n => document.querySelectorAll("[data-drawing]").length === n`, drawings)
}

func TestGraphLabInTwoTabs(t *testing.T) {
	p := open(t, "#/dollar/lab?graph=path-2")
	p.tapSpots(1)
	p.holds("-1 1")
	other := p.sibling()
	other.load("#/dollar/lab")
	other.tapSpots(1)
	other.holds("-2 2")
	p.tapSpots(2, 2)
	p.holds("1 -1")
	other.reload()
	other.holds("-2 2")
	p.reload()
	p.holds("1 -1")

	p.follow("#/dollar/lab?edit=0")
	p.see("[data-game=dollar]")
}
