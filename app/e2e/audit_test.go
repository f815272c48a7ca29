//go:build !js

package e2e

import "fmt"

// audit checks the screen as it stands: axe-core finds no WCAG 2.2 AA fault,
// light or dark, and nothing scrolls sideways on a phone, in an LMS frame or at
// 200% zoom. It keeps a screenshot of each, and leaves the tab laptop-sized.
func (p *tab) audit(name string) {
	p.t.Helper()
	for _, look := range []struct {
		width, height int
		scheme        string
		axe           bool
	}{{360, 640, "dark", true}, {683, 384, "light", false}, {800, 500, "light", false}, {1366, 768, "light", true}} {
		label := fmt.Sprintf("%s-%d-%s", name, look.width, look.scheme)
		p.resize(look.width, look.height)
		p.media("prefers-reduced-motion", "reduce", "prefers-color-scheme", look.scheme)
		p.until(`(scheme, width) => document.documentElement.dataset.theme === scheme && innerWidth === width`, look.scheme, look.width)
		p.drawn()
		p.drawn() // a board learns its new size a frame late
		p.shot(label)
		if over := p.eval(`() => document.documentElement.scrollWidth - innerWidth`).Int(); over > 0 {
			p.t.Errorf("%s: the page is %d px too wide", label, over)
		}
		if look.axe {
			p.axe(label)
		}
	}
}

func (p *tab) axe(label string) {
	p.t.Helper()
	if !p.eval(`() => !!window.axe`).Bool() {
		p.eval(`source => { (0, eval)(source) }`, npmFile(p.t, "axe-core/axe.min.js"))
	}
	faults := p.eval(`async () => {
		const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
		const { violations } = await axe.run({ runOnly: tags, resultTypes: ["violations"], iframes: false, preload: false });
		return violations.map(v => v.id + ": " + v.nodes.slice(0, 3).map(n => n.html.slice(0, 160) + " " + n.failureSummary).join("\n"));
	}`)
	for _, fault := range faults.Arr() {
		p.t.Errorf("%s: %s", label, fault.Str())
	}
}
