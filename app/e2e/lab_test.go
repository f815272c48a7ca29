//go:build !js

package e2e

import (
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
)

// showsEveryColumn checks that a phone need not scroll a table to find the answer.
func (p *tab) showsEveryColumn(name string) {
	p.t.Helper()
	p.resize(360, 640)
	p.speak("de")
	p.eval(`() => document.querySelector(".lab .table").scrollIntoView()`)
	p.shot(name + "-table")
	p.until(`() => [...document.querySelectorAll(".lab .table")].every(e => e.scrollWidth <= e.clientWidth)`)
	p.useCatalogue("en", "{}")
	p.resize(1366, 768)
}

func TestLabOneTurnByKeyboard(t *testing.T) {
	p := open(t, "#/race/lab?keep=4,3")
	p.tabTo("Your guess: 0.0")
	p.keys(input.ArrowRight)
	for _, run := range [][2]string{{"1 turn", "1 turn"}, {"10 turns", "11 turns"}, {"100,000 turns", "100,011 turns"}} {
		p.tabTo("Roll " + run[0])
		p.keys(input.Enter)
		p.reads(".lab-try [aria-busy=false]", run[1]+" so far")
	}
	p.reads(".lab-try", "Average move: 4.3") // 4.361, give or take 0.005
	if p.count(".chart-exact") != 0 {
		t.Error("the answer shows before it is revealed")
	}
	p.tabTo("Reveal")
	p.keys(input.Enter)
	p.reload()
	p.reads(".lab-answer", "157/36")
	p.reads(".lab", "Your guess: 0.1")
	p.reads(".lab-try", "100,011 turns so far")
	p.press("See the numbers")
	p.audit("lab-turn")
	p.showsEveryColumn("lab-turn")
	if name, csv := p.download("Download CSV"); name != "one-turn.csv" || !strings.Contains(string(csv), "\r\n-5,0,0.00%,0.00%,0\r\n") ||
		!strings.Contains(string(csv), ",26.85%,29 in 108\r\n") {
		t.Errorf("%s is %q", name, csv)
	}

	p.fill("Any number", "0")
	p.keys(input.Enter)
	p.reads("[role=alert]", "from 1 to 10,000,000")
	p.follow("#/race/lab?keep=8,1")
	p.reads("[role=alert]", "from 1 to 7")
	p.reads(".lab-try", "100,011 turns so far")
}

func TestLabExperiments(t *testing.T) {
	p := open(t, "#/race/lab?ending=first")
	p.press("216 ways")
	p.pick("Light up", "A move of −2")
	p.reads(".lab-try", "16 of the 216 ways")
	if lit := p.count(".lab-grid .lit"); lit != 16 {
		t.Errorf("%d cells are lit", lit)
	}
	p.press("Reveal")
	p.reads(".lab-answer", "55 of the 216")
	p.audit("lab-grid")
	p.press("Tree")
	p.reads(".lab-tree", "1 − 3 = −2")
	p.resize(360, 640)
	p.speak("ar")
	p.eval(`() => document.querySelector(".lab-tree").scrollIntoView()`)
	p.reads(".lab-tree", "1 − 3 = ")
	p.shot("ar-lab-tree")
	p.useCatalogue("en", "{}")
	p.axe("lab-tree")
	p.resize(1366, 768)

	p.press("Rule race")
	p.press("Rival’s rule")
	p.press("Run 1,000 races")
	p.reads(".lab-try [aria-busy=false]", "1,000 races so far")
	p.press("Reveal")
	p.reads(".lab-answer", "In the long run")
	p.audit("lab-rules")
	p.showsEveryColumn("lab-rules")

	p.press("Best choices")
	p.click(`[data-map="17"]`)
	p.reads(`[data-map="17"]`, "Either") // any second roll finishes too
	p.press("Reveal")
	p.press("Against a rival")
	p.reads(".lab-answer", "depends on your rival")
	p.audit("lab-map")

	p.press("Board length")
	p.press("Reveal")
	p.reads(".lab-answer", "4.27 turns")
	p.audit("lab-length")

	p.press("Is it fair?")
	p.press("Reveal")
	p.reads(".lab-answer", "share is 72.4% when the first to finish wins, and 49.0%")
	p.press("8")
	p.press("Reveal") // other settings are predicted afresh
	p.reads(".lab-answer", "These are estimates")
	p.press("Run 100,000 races")
	p.reads(".lab-try [aria-busy=true]", "races so far") // the page answers while the worker is busy
	p.see(".lab-try progress")
	p.press("Stop")
	p.reads(".lab-try [aria-busy=false]", "races so far")
	p.press("See the numbers")
	p.audit("lab-fair")
	p.showsEveryColumn("lab-fair")
}
