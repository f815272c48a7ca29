//go:build !js

package e2e

import (
	"archive/zip"
	"bytes"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/ysmood/gson"

	"dicedollars/engine/dollar"
)

type members = map[string]any

// A driver is just enough of WebDriver to play, in a browser that is not Chromium.
type driver interface {
	navigate(address string)
	// evaluate awaits an expression that gives a string.
	evaluate(expression string) string
	perform(actions []members)
}

// An other is a user of such a browser.
type other struct {
	t *testing.T
	driver
}

func (o other) load(address string) {
	o.navigate("about:blank") // or a change of fragment would load nothing
	o.navigate(address)
}

// until polls an expression for a true value.
func (o other) until(expression string) gson.JSON {
	o.t.Helper()
	answer := gson.NewFrom(o.evaluate(fmt.Sprintf(`(async () => {
		const $ = s => document.querySelector(s);
		const button = name => [...document.querySelectorAll("button, a")].find(b => (b.ariaLabel === name || b.textContent === name) && !b.disabled && b.ariaDisabled !== "true");
		for (const end = Date.now() + %d; Date.now() < end; await new Promise(requestAnimationFrame)) {
			const value = !window.diceDollars?.stale && (%s);
			if (value) return JSON.stringify({ value });
		}
		return JSON.stringify({ page: document.body.innerText });
	})()`, patience.Milliseconds(), expression)))
	if !answer.Has("value") {
		o.t.Fatalf("never true: %s\nthe page says:\n%.1500s", expression, answer.Get("page").Str())
	}
	return answer.Get("value")
}

// clickBeside presses the mouse so far right of an element's middle. It goes by
// coordinates, as WebKit calls an SVG spot "not interactable".
func (o other) clickBeside(element string, offset float64) {
	o.t.Helper()
	box := o.until(`(e => (e?.scrollIntoView({ block: "nearest" }), e?.getBoundingClientRect()))(` + element + ")")
	x, y := int(box.Get("x").Num()+box.Get("width").Num()/2+offset), int(box.Get("y").Num()+box.Get("height").Num()/2)
	// These browsers count two clicks on one place as a double click, so the mouse first clicks elsewhere.
	var steps []members
	for _, at := range [][2]int{{1, 1}, {x, y}} {
		steps = append(steps, members{"type": "pointerMove", "x": at[0], "y": at[1]}, members{"type": "pointerDown", "button": 0}, members{"type": "pointerUp", "button": 0})
	}
	o.perform([]members{{"type": "pointer", "id": "mouse", "actions": steps}})
}

func (o other) click(element string) { o.t.Helper(); o.clickBeside(element, 0) }

func (o other) press(name string) { o.t.Helper(); o.click(fmt.Sprintf("button(%q)", name)) }

func (o other) write(words string) {
	var steps []members
	for _, letter := range words {
		steps = append(steps, members{"type": "keyDown", "value": string(letter)}, members{"type": "keyUp", "value": string(letter)})
	}
	o.perform([]members{{"type": "key", "id": "keys", "actions": steps}})
}

func (o other) playScript(script dollar.Script) {
	o.t.Helper()
	moves := 0
	for i, times := range script {
		for range times {
			moves++
			o.click(`$('` + spot(i+1) + `')`)
			o.until(fmt.Sprintf(`$('[data-moves="%d"]:not([data-state=moving])')`, moves))
		}
	}
	o.until(`$("[data-state=won]")`)
}

// playEverything goes through both games, the editor, an activity and the lab, with reloads.
func (o other) playEverything(site string) {
	o.t.Helper()
	o.load(site + "#/dollar?code=" + pair)
	o.until(`$('[data-par="2"]')`) // from the worker
	o.playScript(dollar.Script{2, 0})
	o.load(site + "#/dollar")
	o.until(`$(".counters")?.innerText.includes("Record 2")`)

	o.load(site + "#/dollar/new")
	o.clickBeside(`$("[data-editor=spots]")`, -100)
	o.until(`$('` + spot(1) + `')`)
	o.clickBeside(`$("[data-editor=spots]")`, 100)
	o.until(`$('` + spot(2) + `')`)
	o.press("Spots Done")
	o.click(`$('[data-editor=lines] ` + spot(1) + `')`)
	o.click(`$('` + spot(2) + `')`)
	o.load(site + "#/dollar/new")
	o.until(`$(".counters")?.innerText.includes("Lines 1")`)

	o.load(site + "#/race?people=1&computers=1&seed=7")
	for o.until(`$("[data-game=race]:not([data-state=moving])")?.dataset.state`).Str() != "won" {
		before := o.until(`[$("main").innerText]`).JSON("", "")
		o.click(`button("Keep") ?? button("Roll")`)
		o.until(`$("main").innerText !== ` + before + `[0]`)
	}
	o.until(`$("[data-winner]")`)

	o.load(site + homework().Link())
	o.click(`$("main input")`)
	o.write("Ada")
	o.until(`$("main input").value === "Ada"`)
	o.press("Start")
	o.press("Start the first task")
	o.playScript(scriptFor(homework().Tasks[0]))
	o.load(site + homework().Link())
	o.click(`button("All tasks") ?? $(".activity-pupil")`)
	o.until(`$(".activity-pupil")?.innerText.includes("1 of 3")`)

	o.load(site + "#/race/lab")
	o.click(`$(".lab-try button")`)
	o.until(`$(".lab-try")?.innerText.includes("so far")`)
}

// survivesClearingAndFilling goes on from playEverything.
func (o other) survivesClearingAndFilling(site string) {
	o.t.Helper()
	lendAfter := func(script string, moves int) {
		o.until(`(() => { ` + script + `; return true })()`)
		o.click(`$('` + spot(2) + `')`)
		shown := fmt.Sprintf(`$('[data-moves="%d"]')`, moves)
		o.until(shown)
		o.evaluate(readSecond)
		o.load(site + "#/dollar")
		o.until(shown)
	}
	o.load(site + "#/dollar?code=" + original)
	o.until(`$('[data-moves="0"]')`)
	lendAfter(`localStorage.clear()`, 1)
	lendAfter(`localStorage.clear(); `+fillLocal, 2)
	o.load(site + "#/dollar?code=" + pair)
	o.until(`$(".counters")?.innerText.includes("Record 2") && !$(".banner")`)
}

// unzipped serves a zip's files as an LMS does.
func unzipped(t *testing.T, upload []byte) string {
	archive, err := zip.NewReader(bytes.NewReader(upload), int64(len(upload)))
	if err != nil {
		t.Fatal(err)
	}
	return serve(t, http.FileServerFS(archive)).URL + "/"
}

func TestFirefox(t *testing.T) {
	sideBySide(t)
	server, o := serve(t, built), other{t, startFirefox(t)}
	o.load(siteAt(server))
	o.until(`navigator.serviceWorker.controller`)
	shutDown(server)
	single := filepath.Join(t.TempDir(), "games.html")
	if err := os.WriteFile(single, fromDist(t, "dice-and-dollars.html"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, site := range []string{siteAt(server), unzipped(t, fromDist(t, "dice-and-dollars-scorm.zip")), "file://" + single} {
		t.Log(site)
		o.playEverything(site)
	}
	o.survivesClearingAndFilling(siteAt(server))
}

func TestWebKit(t *testing.T) {
	sideBySide(t)
	o, site := other{t, startWebKit(t)}, siteAt(serve(t, built))
	o.playEverything(site)
	o.survivesClearingAndFilling(site)
}
