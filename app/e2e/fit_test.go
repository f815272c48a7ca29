//go:build !js

package e2e

import (
	"cmp"
	"encoding/json"
	"os"
	"strings"
)

// cutOff lists the words that leave the window, are clipped, or spill out of
// their button. A user's own words may be shortened, a table may scroll, and the
// race's log lets its oldest lines go.
const cutOff = `() => {
	const found = [], range = document.createRange();
	const walker = document.createTreeWalker(document.querySelector("dialog[open]") ?? document.querySelector(".app"), NodeFilter.SHOW_TEXT);
	words: while (walker.nextNode()) {
		const node = walker.currentNode, parent = node.parentElement;
		if (!node.data.trim() || parent.closest("svg, .unseen, .race-log, [translate=no], textarea, select") || !parent.checkVisibility({ visibilityProperty: true })) continue;
		range.selectNodeContents(node);
		const text = range.getBoundingClientRect();
		const outside = box => text.left < box.left - 1.5 || text.right > box.right + 1.5;
		let cut = false;
		for (let e = parent; e && !cut; e = e.parentElement) {
			const style = getComputedStyle(e);
			if (style.clipPath !== "none" || e.clientWidth === 1) continue words;
			if (/auto|scroll/.test(style.overflowX) && !e.matches(".dialog-body")) continue words;
			if (style.overflowX !== "visible" || e.matches("button, .button, html")) cut = outside(e.getBoundingClientRect());
		}
		const heading = parent.closest(".bar h1");
		if (cut || heading?.scrollHeight > 1.2 * heading?.clientHeight) found.push({ words: node.data, heading: !!heading });
	}
	return found;
}`

// wrappedToolbar gives the words of a toolbar that takes a row from the board.
const wrappedToolbar = `() => [...document.querySelectorAll(".toolbar")].filter(bar => {
	const boxes = [...bar.children].filter(tool => tool.checkVisibility()).map(tool => tool.getBoundingClientRect());
	return boxes.some(box => box.top >= boxes[0].bottom);
}).map(bar => bar.innerText.replaceAll("\n", " | ")).join()`

func (p *tab) fitsTheWindow(label string) {
	p.t.Helper()
	if over := p.eval(`() => document.documentElement.scrollWidth - innerWidth`).Int(); over > 0 {
		p.t.Errorf("%s: the page is %d px too wide", label, over)
	}
}

// speak changes the language in place, and waits for the screen to follow.
func (p *tab) speak(tag string) {
	p.t.Helper()
	data, err := json.Marshal(p.catalogue(tag))
	p.check(err)
	p.useCatalogue(tag, string(data))
}

func (p *tab) useCatalogue(tag, messages string) {
	p.t.Helper()
	settings := p.eval(`(tag, messages) => (diceDollars.useLanguage(tag, messages), JSON.parse(messages).Settings?.[0] ?? "Settings")`, tag, messages).Str()
	p.see(`.bar [aria-label="` + settings + `"]`)
	p.drawn()
	p.drawn() // a board learns its new size a frame late
}

// fitsOtherLanguages looks at an English screen on a phone in a long language, a
// right-to-left one and one with no spaces, or in those that LANGUAGES lists.
func (p *tab) fitsOtherLanguages(name string) {
	p.t.Helper()
	p.resize(360, 640)
	heading := p.eval(`() => document.querySelector("h1").textContent`).Str()
	for tag := range strings.SplitSeq(cmp.Or(os.Getenv("LANGUAGES"), "de,ar,ja"), ",") {
		p.speak(tag)
		p.shot(tag + "-" + name)
		for _, cut := range p.eval(cutOff).Arr() {
			// A heading that no language changes is a user's title.
			if words := cut.Get("words").Str(); !cut.Get("heading").Bool() || words != heading {
				p.t.Errorf("%s in %s: cut off: %s", name, tag, words)
			}
		}
		p.fitsTheWindow(name + " in " + tag)
		if wrapped := p.eval(wrappedToolbar).Str(); wrapped != "" {
			p.t.Errorf("%s in %s: the toolbar needs two rows: %s", name, tag, wrapped)
		}
		if tag == "ar" {
			p.see("html[dir=rtl]")
			p.axe(name + " in Arabic")
		}
	}
	p.resize(1366, 768)
	p.useCatalogue("en", "{}")
}
