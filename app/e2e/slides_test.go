//go:build !js

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"dicedollars/app/internal/classroom/ready"
	"dicedollars/app/internal/testkit/seeded"
)

// discuss runs the open lesson as far as its first slide, for a class that has done its activity.
func (p *tab) discuss(id string, class []seeded.Pupil) {
	p.t.Helper()
	a, _ := ready.Find(id)
	pasted := ""
	for _, pupil := range class {
		pasted += pupil.Code(a) + "\n"
	}
	p.press("Discuss these results")
	p.press("Add results")
	p.fill(resultsField, pasted)
	p.see("[data-pupil]")
	p.press("Discuss these results")
	p.see(".slide")
}

// showsNoName checks the page for the names that no word of the app contains.
func (p *tab) showsNoName() {
	p.t.Helper()
	words := p.text("body")
	for _, name := range []string{"Ada", "Ángel", "Chloé", "Fatima", "Kofi", "Omar", "Quinn", "Ravi", "Yusuf", "Zoë", "Xena"} {
		if strings.Contains(words, name) {
			p.t.Fatalf("%s shows in\n%s", name, words)
		}
	}
}

// turnTo goes on to the first slide with a match for the selector. On a projector, none may need scrolling.
func (p *tab) turnTo(selector string) {
	p.t.Helper()
	for {
		p.showsNoName()
		if p.eval(`() => { const e = document.querySelector(".slide"); return e.scrollHeight > e.clientHeight + 1 }`).Bool() {
			p.t.Errorf("slide %s does not fit", p.text(".slide-count"))
		}
		if p.count(selector) > 0 {
			return
		}
		p.press("Next slide")
	}
}

// shotLargeAndSmall leaves the tab laptop-sized.
func (p *tab) shotLargeAndSmall(name string) {
	p.t.Helper()
	for _, size := range [][2]int{{360, 640}, {1366, 768}} {
		p.resize(size[0], size[1])
		p.drawn()
		p.shot(fmt.Sprint(name, "-", size[0]))
	}
}

func TestADollarLessonOnTheProjector(t *testing.T) {
	p := open(t, "#/teach")
	p.shotLargeAndSmall("teach-first")
	p.press("Run a lesson")
	p.see(".lesson-steps")
	p.audit("lesson-plan")
	p.press("Hand out this")
	if link := p.text("dialog textarea"); link != p.site+"#/activity?ready=lending-2" {
		t.Errorf("the link is %s", link)
	}
	p.press("Add a form, or hand it out another way")
	p.shotLargeAndSmall("teach-form")
	p.fill("Form link", formLink)
	p.press("Save")
	p.press("Back to the lesson")
	p.press("Hand out this")
	if link := p.text("dialog textarea"); p.scan() != link || !strings.Contains(link, "?ready=lending-2&form=https") {
		t.Errorf("the QR code is not %s, or that lacks the form", link)
	}
	p.audit("lesson-hand-out")
	p.press("Close")

	p.discuss("lending-2", seeded.Class("drops-minus", "spare-rounds", "takes-one"))
	p.showsNoName()
	if strings.Contains(p.text(".slide"), "=") || p.count("textarea") > 0 {
		t.Errorf("the first slide says %s", p.text(".slide"))
	}
	p.press("Show the answer")
	p.reads(".slide", "=")
	p.press("Who?")
	p.reads(".slide-names", "Ada")
	p.shotLargeAndSmall("slide-named")
	p.press("Who?")
	p.audit("slide-mistake")
	p.press("Who?")
	p.keys(input.PageDown)
	p.gone(".slide-names")
	p.reload()
	p.reads(".slide-count", "2 of")
	p.turnTo(".slide-way")
	p.press("Show the answer")
	p.reads(".slide", "spare round")
	p.shotLargeAndSmall("slide-ways")

	p.press("Back to the lesson")
	p.press("Results")
	p.press("Build")
	p.press("Results")
	p.see("[data-pupil]")
	p.showsNoName()
}

func TestARaceLessonOnTheProjector(t *testing.T) {
	p := open(t, "#/teach/notes?game=race")
	p.discuss("keep-2", seeded.Class("keeps-low", "rolls-high"))
	p.press("Show the answer")
	p.reads(".slide", "is better.")
	p.shotLargeAndSmall("slide-dilemma")
	p.turnTo(".slide .chart")
	p.press("Show the answer")
	p.reads(".slide", "Best play keeps")
	p.shotLargeAndSmall("slide-keeps")
	p.turnTo(".unlucky")
	p.shotLargeAndSmall("slide-luck")
	p.click(".unlucky button")
	p.reads("dialog h2", "Chose well and lost")
	p.showsNoName()
	p.shot("slide-race-review")
	p.press("Close")
	p.turnTo(".slide .chart")
	p.reads(".slide", "16.7%")
	p.shotLargeAndSmall("slide-dice")
}

func TestShowThisStartsAfreshAndLeadsBack(t *testing.T) {
	p := open(t, "#/teach/notes")
	p.press("Show this")
	p.click("[data-spot='1']")
	p.see("[data-moves='1']")
	p.reload()
	p.see("[data-moves='1']")
	p.press("Back to the lesson")
	p.press("Show this")
	p.see("[data-moves='0']")
	for _, query := range []string{"dollar&lesson=1", "dollar&lesson=2", "race&lesson=1", "race&lesson=2"} {
		p.follow("#/teach/notes?game=" + query)
		for _, step := range []string{"1", "4"} {
			p.click(".lesson-steps li:nth-child(" + step + ") a")
			p.see("[data-game], .lab")
			p.gone(".banner.failure")
			p.press("Back to the lesson")
			p.until(`link => location.hash === link`, "#/teach/notes?game="+query)
		}
	}
}
