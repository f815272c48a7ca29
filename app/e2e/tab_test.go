//go:build !js

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/proto"
	"github.com/ysmood/gson"
)

// patience is how long a test waits for a state before it gives up.
const patience = 60 * time.Second

// A tab is a page, or a frame of one, as its user sees it.
type tab struct {
	t       *testing.T
	profile *rod.Browser
	page    *rod.Page
	// site is the app's address without a fragment.
	site string
}

// newTab opens a blank laptop-sized tab in a profile of its own. It asks for
// reduced motion, so that games play instantly: see animate.
func newTab(t *testing.T) *tab {
	t.Helper()
	sideBySide(t)
	profile, err := chrome.Incognito()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = profile.Close() })
	return (&tab{t: t, profile: profile}).sibling()
}

// running holds the tests that have been set to run beside others.
var running sync.Map

// sideBySide is t.Parallel for a test that may open several tabs. Each has its
// own profile and host, so no test can see another.
func sideBySide(t *testing.T) {
	// A subtest keeps its turn, as it may depend on the one before.
	if _, already := running.LoadOrStore(t, true); !already && !strings.Contains(t.Name(), "/") {
		t.Parallel()
	}
}

// sibling opens another blank tab in the same profile.
func (p *tab) sibling() *tab {
	p.t.Helper()
	page, err := p.profile.Page(proto.TargetCreateTarget{})
	p.check(err)
	other := &tab{t: p.t, profile: p.profile, page: page, site: p.site}
	p.check(proto.EmulationSetFocusEmulationEnabled{Enabled: true}.Call(page))
	other.resize(1366, 768)
	other.media("prefers-reduced-motion", "reduce")
	return other
}

// open serves the site and opens a link of it in a new profile.
func open(t *testing.T, fragment string) *tab {
	t.Helper()
	p := newTab(t)
	p.site = siteAt(serve(t, built))
	p.load(fragment)
	return p
}

func (p *tab) check(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

// visit goes to any address, without waiting for an app.
func (p *tab) visit(address string) {
	p.t.Helper()
	p.check(p.page.Timeout(patience).Navigate("about:blank")) // or a change of fragment would load nothing
	p.check(p.page.Timeout(patience).Navigate(address))
}

// load opens a link of the site afresh, and waits for the app.
func (p *tab) load(fragment string) {
	p.t.Helper()
	p.visit(p.site + fragment)
	p.started()
}

func (p *tab) started() { p.t.Helper(); p.see(".app:not(#loading) main > *") }

func (p *tab) reload() {
	p.t.Helper()
	p.eval(`() => { window.beforeReload = true }`)
	p.check(proto.PageReload{}.Call(p.page))
	p.until(`() => !window.beforeReload`)
	p.started()
}

// follow changes the link without loading the page again.
func (p *tab) follow(fragment string) {
	p.t.Helper()
	p.eval(`fragment => { window.oldScreen = document.querySelector("main > *"); location.hash = fragment }`, fragment)
	p.until(`() => !window.oldScreen.isConnected`)
}

func (p *tab) resize(width, height int) {
	p.t.Helper()
	p.check(p.page.SetViewport(&proto.EmulationSetDeviceMetricsOverride{Width: width, Height: height, DeviceScaleFactor: 1}))
}

// media replaces the emulated media features, given as name, value, name, value.
func (p *tab) media(pairs ...string) {
	p.t.Helper()
	var features []*proto.EmulationMediaFeature
	for i := 0; i < len(pairs); i += 2 {
		features = append(features, &proto.EmulationMediaFeature{Name: pairs[i], Value: pairs[i+1]})
	}
	p.check(proto.EmulationSetEmulatedMedia{Features: features}.Call(p.page))
}

// animate turns motion on, as most players have it.
func (p *tab) animate() { p.t.Helper(); p.media("prefers-reduced-motion", "no-preference") }

// eval calls a JavaScript function, and awaits its promise if it gives one.
func (p *tab) eval(function string, args ...any) gson.JSON {
	p.t.Helper()
	result, err := p.page.Timeout(patience).Eval(function, args...)
	p.check(err)
	return result.Value
}

// until polls a JavaScript function for a true result, across page loads too.
func (p *tab) until(function string, args ...any) gson.JSON {
	p.t.Helper()
	end := time.Now().Add(patience)
	// Each question costs the browser time, so a long wait asks less often.
	for pause := 5 * time.Millisecond; ; pause = min(2*pause, 80*time.Millisecond) {
		result, err := p.page.Timeout(patience).Eval(`async (...args) => (await (`+function+`)(...args)) || null`, args...)
		if err == nil && !result.Value.Nil() {
			return result.Value
		}
		if time.Now().After(end) {
			p.t.Errorf("never true: %s %v (%v)", function, args, err)
			// A tab that has crashed answers nothing, so this asks only once.
			says, err := p.page.Timeout(time.Second).Eval(`() => document.body.innerText`)
			p.check(err)
			p.shot("failed-" + strings.ReplaceAll(p.t.Name(), "/", "-"))
			p.t.Fatalf("the page says:\n%.1500s", says.Value.Str())
		}
		<-time.After(pause)
	}
}

func (p *tab) see(selector string) {
	p.t.Helper()
	p.until(`s => !!document.querySelector(s)`, selector)
}

func (p *tab) gone(selector string) {
	p.t.Helper()
	p.until(`s => !document.querySelector(s)`, selector)
}

// reads waits for some match of the selector to show the text.
func (p *tab) reads(selector, text string) {
	p.t.Helper()
	p.until(`(s, text) => [...document.querySelectorAll(s)].some(e => (e.innerText ?? e.textContent).includes(text))`, selector, text)
}

func (p *tab) text(selector string) string {
	p.t.Helper()
	return p.until(`s => { const e = document.querySelector(s); return e && [e.value ?? e.innerText ?? e.textContent] }`, selector).Get("0").Str()
}

func (p *tab) attr(selector, name string) string {
	p.t.Helper()
	p.see(selector)
	return p.eval(`(s, name) => document.querySelector(s).getAttribute(name) ?? ""`, selector, name).Str()
}

func (p *tab) count(selector string) int {
	p.t.Helper()
	return p.eval(`s => document.querySelectorAll(s).length`, selector).Int()
}

// drawn waits for a frame that shows the outcome of the last event.
func (p *tab) drawn() {
	p.t.Helper()
	p.until(`() => new Promise(done => requestAnimationFrame(() => done(!window.diceDollars?.stale)))`)
}

// screenshot gives the window as a PNG.
func (p *tab) screenshot() []byte {
	p.t.Helper()
	picture, err := p.page.Timeout(patience).Screenshot(false, nil)
	p.check(err)
	return picture
}

// shot keeps a screenshot, if SHOTS names a folder.
func (p *tab) shot(name string) {
	p.t.Helper()
	if folder := os.Getenv("SHOTS"); folder != "" {
		p.check(os.MkdirAll(folder, 0o755))
		p.check(os.WriteFile(filepath.Join(folder, name+".png"), p.screenshot(), 0o644))
	}
}
