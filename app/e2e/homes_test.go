//go:build !js

package e2e

import (
	"strings"
	"testing"
)

const (
	// fillLocal leaves no room at all in local storage.
	fillLocal = `{ for (let size = 1 << 20, n = 0; size >= 1; ) try { localStorage.setItem("f" + n++, "x".repeat(size)) } catch { size >>= 1 } }`
	// readSecond gives the second home's names and texts, once every earlier write has landed.
	readSecond = `diceDollars.second.read().then(records => records.join(" "))`
)

func (p *tab) fillStorage() { p.t.Helper(); p.eval(`() => ` + fillLocal) }

// freeStorage takes away what fillStorage put there.
func (p *tab) freeStorage() {
	p.t.Helper()
	p.eval(`() => Object.keys(localStorage).filter(key => /^f\d+$/.test(key)).forEach(key => localStorage.removeItem(key))`)
}

// blockSecondHome takes IndexedDB away from the pages that this tab loads from now on.
func (p *tab) blockSecondHome() {
	p.t.Helper()
	_, err := p.page.EvalOnNewDocument(`IDBFactory.prototype.open = () => { throw new DOMException("blocked", "SecurityError") }`)
	p.check(err)
}

// openWithOneHome is open where IndexedDB is blocked.
func openWithOneHome(t *testing.T, fragment string) *tab {
	t.Helper()
	p := newTab(t)
	p.site = siteAt(serve(t, built))
	p.blockSecondHome()
	p.load(fragment)
	return p
}

func (p *tab) secondHome() string { p.t.Helper(); return p.eval(`() => ` + readSecond).Str() }

func TestClearedAndFullStorageLoseNothing(t *testing.T) {
	p := open(t, "#/dollar?code="+pair)
	p.playScript([]int64{2})
	p.saveAs("Quokka")
	p.follow("#/dollar?code=" + original)
	p.lend(2)
	p.moves(1)
	p.eval(`() => localStorage.clear()`)
	p.lend(6)
	p.moves(2)
	p.until(`() => Object.values(localStorage).join().includes("Quokka") && localStorage.getItem("dicedollars.mark") === "whole"`)

	_, err := p.page.EvalOnNewDocument(`{ const all = IDBObjectStore.prototype.getAll;
		IDBObjectStore.prototype.getAll = function () { window.secondRead = true; return all.call(this) } }`)
	p.check(err)
	p.load("#/dollar")
	p.moves(2)
	if p.eval(`() => window.secondRead`).Bool() {
		t.Error("a warm start read the second home")
	}

	p.visit(p.site + "manifest.json")
	p.eval(`() => localStorage.clear()`)
	p.fillStorage()
	p.load("#/dollar")
	p.moves(2)
	p.lend(1)
	p.moves(3)
	p.saveAs("Wombat")
	p.secondHome()
	p.load("#/dollar")
	p.moves(3)
	p.follow("#/dollar/menu")
	p.reads("main", "Quokka")
	p.reads("main", "Wombat")
	if p.count(".banner") > 0 {
		t.Errorf("work that is saved brings a warning: %s", p.text(".banner"))
	}
}

func TestWithNoRoomAnywherePlayGoesOnAndIsSavedLater(t *testing.T) {
	p := openWithOneHome(t, "#/dollar?code="+pair)
	p.fillStorage()
	p.playScript([]int64{2})
	p.reads(".banner", "storage is full")
	p.reads(".counters", "Record 2")
	p.freeStorage()
	p.gone(".banner")
	p.reload()
	p.reads(".counters", "Record 2")
}

func TestASharedDeviceDropsPupilsWorkByWayOfTheBin(t *testing.T) {
	p := open(t, homework().Link())
	p.startAs("Ada")
	p.follow("#/dollar?code=" + pair)
	p.saveAs("A board with a rather long name")
	p.follow("#/dollar/menu")
	p.press("Delete A board with a rather long name")
	p.press("Settings")
	p.reads("dialog", "Room in use: 0.01 MB")
	p.press("Pupils’ work")
	if p.has("Delete the work of 1 pupil") {
		t.Error("Ada was here today")
	}
	p.press("Everyone")
	p.resize(360, 640)
	p.centre(p.element("dialog .fold"))
	p.shot("pupils-phone")
	p.resize(1366, 768)
	p.press("Delete the work of 1 pupil")
	p.shot("pupils-dropped")
	p.click("dialog .toast button") // not behind the dialog
	p.press("Pupils’ work")
	p.press("Delete the work of 1 pupil")
	p.press("Recently deleted")
	p.press("Delete for good")
	p.see("dialog .purging button:focus")
	p.shot("bin-asking")
	if !strings.Contains(p.secondHome(), "Ada") {
		t.Error("one tap deleted it for good")
	}
	p.click("dialog .purging .danger")
	p.gone("[data-deleted=pupil-work]")
	p.see("dialog summary:focus")
	if all := p.secondHome() + p.eval(`() => Object.values(localStorage).join()`).Str(); strings.Contains(all, "Ada") {
		t.Errorf("Ada is still in %s", all)
	}
	p.resize(360, 640)
	p.press("Delete for good")
	p.shot("bin-asking-phone")
	p.press("Cancel")
	p.shot("bin-phone")
	p.press("Delete for good")
	p.audit("bin")
}
