//go:build !js

package e2e

import (
	"fmt"
	"html"
	"net/http"
	"strings"
	"testing"

	"github.com/go-rod/rod"
)

// lockedDown is a frame with no storage, service worker, clipboard, full
// screen, printing or downloads.
const lockedDown = `sandbox="allow-scripts"`

func iframe(address, attributes string) string {
	return `<iframe width="800" height="500" style="border:0" src="` + html.EscapeString(address) + `" ` + attributes + `></iframe>`
}

// host opens a course page on a port of its own. It keeps the messages that it
// is sent in `heard`.
func (p *tab) host(body string) {
	p.t.Helper()
	server := serve(p.t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `<!doctype html><meta charset="utf-8"><script>heard = []; onmessage = e => heard.push(e.data)</script>`, body)
	}))
	p.visit(server.URL)
}

// frame is the page's nth iframe, from 0, once the app in it has started.
func (p *tab) frame(n int) *tab {
	p.t.Helper()
	p.until(`n => document.readyState === "complete" && frames.length > n`, n)
	element, err := p.page.ElementByJS(rod.Eval(`n => document.querySelectorAll("iframe")[n]`, n))
	p.check(err)
	page, err := element.Frame()
	p.check(err)
	inside := &tab{t: p.t, profile: p.profile, page: page, site: p.site}
	inside.started()
	return inside
}

// hears waits for the nth message about a finished game, from 0.
func (p *tab) hears(n int, want string) {
	p.t.Helper()
	got := p.until(`n => JSON.stringify(heard.filter(m => m.subject === "dicedollars.finished")[n])`, n).Str()
	if !strings.Contains(got, want) {
		p.t.Errorf("message %d is %s, want %s in it", n, got, want)
	}
}

// fitsItsFrame checks that nothing needs scrolling.
func (p *tab) fitsItsFrame() {
	p.t.Helper()
	if size := p.eval(`() => [document.documentElement.scrollWidth - innerWidth, document.documentElement.scrollHeight - innerHeight]`); size.Get("0").Int() > 0 || size.Get("1").Int() > 0 {
		p.t.Errorf("the page overflows its frame by %v", size)
	}
}

// inNewTab follows "Open in a new tab" on a device that has nothing stored.
func (p *tab) inNewTab() *tab {
	p.t.Helper()
	other := newTab(p.t)
	other.visit(p.attr("[aria-label='Open in a new tab']", "href"))
	other.started()
	return other
}

// openToAll serves the site as hosts such as GitHub Pages do, with CORS.
func openToAll(t *testing.T) *tab {
	p := newTab(t)
	p.site = siteAt(serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*")
		built.ServeHTTP(w, r)
	})))
	return p
}

func TestBothGamesInLockedDownFrames(t *testing.T) {
	p := openToAll(t)
	p.host(iframe(p.site+"#/dollar?board=kite&nav=0&edit=0&hints=0", lockedDown) +
		iframe(p.site+"#/race?people=1&computers=1&seed=7&nav=0&coach=0", lockedDown))
	board := p.frame(0)
	board.reads(".banner", "not allowed to save")
	board.see("[data-par='3']")
	board.fitsItsFrame()
	p.shot("embed-locked-down")
	for _, name := range []string{"Home", "Menu", "Edit", "New $$", "Hint"} {
		if board.has(name) {
			t.Errorf("%s is offered", name)
		}
	}
	board.press("Dismiss")
	board.press("Code")
	board.click("dialog .copier button")
	board.reads("dialog", "The text is selected")
	board.press("Close")
	board.playScript(scriptFor(homework().Tasks[0]))
	p.hears(0, `{"subject":"dicedollars.finished","version":1,"game":"dollar","moves":3,"par":3}`)
	if board.count(".banner") > 0 {
		t.Error("the warning came back")
	}
	board.inNewTab().moves(3)

	race := p.frame(1)
	race.press("Roll")
	if race.fitsItsFrame(); race.has("Coach") {
		t.Error("the coach is offered")
	}
	race.inNewTab().reads(".race-detail", race.text(".race-detail"))
	race.press("Keep")
	race.raceToTheEnd()
	p.hears(1, `"game":"race","score":`)
	p.until(`() => heard.some(m => m.subject === "lti.frameResize" && m.height === 500)`)
}

func TestTwoEmbedsKeepApartAndTakeNoOrders(t *testing.T) {
	p := open(t, "#/teach/embed")
	p.audit("teach-embed")
	snippet := p.text(".copier textarea")
	p.press("Dice Race")
	p.pick("Computers", "2")
	p.host(snippet + snippet + p.text(".copier textarea"))
	p.frame(0).lend(1)
	p.frame(1).lend(2)
	p.frame(1).lend(2)
	if pieces := p.frame(2).count("[data-player]"); pieces != 3 {
		t.Errorf("the race has %d players", pieces)
	}
	p.eval(`() => { for (const order of ["#/race", {subject: "restart"}, "accept"]) frames[0].postMessage(order, "*") }`)
	p.frame(0).lend(1)
	p.frame(0).lend(1)
	p.eval(`() => { window.old = true; location.reload() }`)
	p.until(`() => !window.old`)
	p.frame(0).moves(3)
	p.frame(1).moves(2)
}

func TestActivityInALockedDownFrame(t *testing.T) {
	activity := homework()
	p := openToAll(t)
	p.host(iframe(p.site+activity.Link()+"&nav=0&hints=0", lockedDown) + iframe(p.site+"#/teach/notes", lockedDown))
	pupil := p.frame(0)
	pupil.startAs("Ada")
	pupil.press("Start the first task")
	pupil.winTask(activity.Tasks[0])
	pupil.fitsItsFrame()
	p.shot("embed-activity")
	p.hears(0, `"game":"dollar","score":100,"moves":3,"par":3,"activity":{"task":1,"tasks":3,"done":1,"score":33}}`)
	pupil.press("Next task")
	pupil.reads("h1", "2 of 3")
	if pupil.lend(2); pupil.has("Hint") {
		t.Error("hints are offered")
	}
	outside := pupil.inNewTab()
	outside.reload()
	outside.moves(1)
	outside.press("All tasks")
	if got := outside.handedIn(activity); got.Name != "Ada" || got.Score() != 33 {
		t.Errorf("the new tab has %+v", got)
	}

	notes := p.frame(1)
	notes.press("Print these pages")
	notes.reads(".toast", "may not print")
	p.until(`() => heard.some(m => m.subject === "lti.frameResize" && m.height > 800)`)
}
