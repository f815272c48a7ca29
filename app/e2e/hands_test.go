//go:build !js

package e2e

import (
	"os"
	"path/filepath"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

// named finds a visible, enabled control by its spoken name or its text. An open
// dialog hides the rest of the page.
const named = `(name, kinds) => {
	const words = e => (e?.innerText ?? "").replace(/\s+/g, " ").trim();
	return [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(kinds)].find(e =>
		e.checkVisibility() && !e.disabled && e.ariaDisabled !== "true" &&
		[e.ariaLabel, words(e), words(e.labels?.[0]?.querySelector("span"))].includes(name));
}`

const (
	buttons = "button, a, summary, [role=button]"
	fields  = "input, textarea, select"
)

func (p *tab) control(name, kinds string) *rod.Element {
	p.t.Helper()
	p.until(`(name, kinds) => !!(`+named+`)(name, kinds)`, name, kinds)
	element, err := p.page.Timeout(patience).ElementByJS(rod.Eval(named, name, kinds))
	p.check(err)
	return element
}

// has reports whether a button or link of that name can be pressed now.
func (p *tab) has(name string) bool {
	p.t.Helper()
	return p.eval(`(name, kinds) => !!(`+named+`)(name, kinds)`, name, buttons).Bool()
}

func (p *tab) element(selector string) *rod.Element {
	p.t.Helper()
	p.see(selector)
	element, err := p.page.Timeout(patience).Element(selector)
	p.check(err)
	return element
}

// centre scrolls to an element and gives its middle, for the mouse or a finger.
func (p *tab) centre(element *rod.Element) proto.Point {
	p.t.Helper()
	p.check(proto.DOMScrollIntoViewIfNeeded{ObjectID: element.Object.ObjectID}.Call(element))
	shape, err := element.Shape()
	p.check(err)
	box := shape.Box()
	return proto.Point{X: box.X + box.Width/2, Y: box.Y + box.Height/2}
}

func (p *tab) clickAt(point proto.Point) {
	p.t.Helper()
	p.check(p.page.Mouse.MoveTo(point))
	p.check(p.page.Mouse.Click(proto.InputMouseButtonLeft, 1))
	p.drawn()
}

// press clicks the button or link of that name with the mouse.
func (p *tab) press(name string) { p.t.Helper(); p.clickAt(p.centre(p.control(name, buttons))) }

// click clicks the selector's first match with the mouse.
func (p *tab) click(selector string) { p.t.Helper(); p.clickAt(p.centre(p.element(selector))) }

// fill replaces the text of the field of that name.
func (p *tab) fill(name, text string) {
	p.t.Helper()
	_, err := p.control(name, fields).Eval(`() => { this.focus(); this.select() }`)
	p.check(err)
	if text == "" {
		p.keys(input.Backspace)
		return
	}
	p.check(p.page.InsertText(text))
	p.drawn()
}

// pick chooses an option of the list of that name.
func (p *tab) pick(name, option string) {
	p.t.Helper()
	p.check(p.control(name, fields).Select([]string{option}, true, rod.SelectorTypeText))
	p.drawn()
}

// keys presses keys one after another.
func (p *tab) keys(keys ...input.Key) {
	p.t.Helper()
	for _, key := range keys {
		p.check(p.page.Keyboard.Type(key))
		p.drawn()
	}
}

// tabTo presses Tab until the button or field of that name has the keyboard.
func (p *tab) tabTo(name string) {
	p.t.Helper()
	p.control(name, buttons+", "+fields)
	for range 120 {
		if p.eval(`(name, kinds) => (`+named+`)(name, kinds) === document.activeElement`, name, buttons+", "+fields).Bool() {
			return
		}
		p.check(p.page.Keyboard.Type(input.Tab))
	}
	p.t.Fatalf("Tab never reaches %q", name)
}

// upload gives a file to the file button of that name.
func (p *tab) upload(button, name string, content []byte) {
	p.t.Helper()
	p.uploadAll(button, map[string][]byte{name: content})
}

// uploadAll gives several files at once to the file button of that name.
func (p *tab) uploadAll(button string, files map[string][]byte) {
	p.t.Helper()
	var paths []string
	for name, content := range files {
		path := filepath.Join(p.t.TempDir(), name)
		p.check(os.WriteFile(path, content, 0o600))
		paths = append(paths, path)
	}
	p.check(p.control(button, "input[type=file]").SetFiles(paths))
}

// download presses a button and returns the file that it hands over.
func (p *tab) download(button string) (name string, content []byte) {
	p.t.Helper()
	folder := p.t.TempDir()
	wait := p.profile.Timeout(patience).WaitDownload(folder)
	p.press(button)
	started := wait()
	if started == nil {
		p.t.Fatalf("%q downloads nothing", button)
	}
	content, err := os.ReadFile(filepath.Join(folder, started.GUID))
	p.check(err)
	return started.SuggestedFilename, content
}
