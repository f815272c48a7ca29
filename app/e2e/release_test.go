//go:build !js

package e2e

import (
	"io/fs"
	"net/http"
	"path"
	"sync/atomic"
	"testing"

	"dicedollars/app/internal/testkit/release"
)

func TestABrowserWithTheFirstReleaseUpdatesWithAllItsWork(t *testing.T) { updateFrom(t, release.First) }

func TestABrowserWithTheSecondReleaseUpdatesWithAllItsWork(t *testing.T) {
	updateFrom(t, release.Second)
}

// releasedSite builds a release from history.
func releasedSite(t *testing.T, commit string) fs.FS {
	folder := t.TempDir()
	if err := release.Unpack(checkout, commit, folder); err != nil {
		missing(t, err.Error())
	}
	files, err := release.Site(folder)
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// updateFrom uses a release offline, updates it, and finds its work again, also once local storage has been cleared.
func updateFrom(t *testing.T, commit string) {
	p := newTab(t)
	files := releasedSite(t, commit)
	var updated, down atomic.Bool
	p.site = siteAt(serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch name := path.Base(r.URL.Path); {
		case down.Load():
			panic(http.ErrAbortHandler)
		case updated.Load():
			built.ServeHTTP(w, r)
		case path.Ext(name) == "":
			http.ServeFileFS(w, r, files, "index.html")
		default:
			http.ServeFileFS(w, r, files, name)
		}
	})))
	p.load("#/teach")
	p.readyOffline()
	down.Store(true)

	activity := homework().Link()
	if commit == release.First {
		// It cannot read today's codes.
		p.click(".ready-list li button")
		activity = p.text(".share-link textarea")[len(p.site):]
	} else {
		p.fill("Activity link", activity)
		p.press("Open")
		p.see(".task-list")
	}
	p.load(activity)
	p.fill("Your name or number", "Ada")
	p.press("Start")
	p.press("Start the first task")
	if commit == release.First {
		p.lend(1)
	} else {
		p.playScript(scriptFor(homework().Tasks[0]))
	}
	p.see("[data-state=won]")
	p.load("#/race?people=1&computers=1&ending=first&seed=7")
	p.press("Roll")
	p.press("Keep")
	p.raceState("choosing")
	squares := p.attr(`[data-player="1"]`, "data-square") + " " + p.attr(`[data-player="2"]`, "data-square")
	p.load("#/dollar/new")
	p.clickAt(p.onStage(-100, 0))
	p.load("#/dollar?code=" + pair)
	p.lend(1)
	p.lend(1)
	p.see("[data-state=won]")
	p.load("#/dollar?code=" + original)
	p.lend(2)
	p.moves(1)

	old := p.version()
	down.Store(false)
	updated.Store(true)
	p.checkForUpdate()
	down.Store(true)
	p.press("Update")
	p.until(`old => (document.querySelector("#loader")?.dataset.version ?? old) !== old`, old)
	p.moves(1)
	p.secondHome()
	p.eval(`() => localStorage.clear()`)
	p.load("#/dollar?code=" + pair)
	p.reads(".counters", "Record 2")
	p.follow("#/dollar/new")
	p.see(spot(1))
	p.follow("#/race")
	if got := p.attr(`[data-player="1"]`, "data-square") + " " + p.attr(`[data-player="2"]`, "data-square"); got != squares {
		t.Errorf("the pieces are on %s, and were on %s", got, squares)
	}
	p.follow(activity)
	p.reads(".activity-pupil", "Ada")
	p.reads(".activity-pupil", "1 of ")
	p.follow("#/teach")
	p.see(`a[href*="id="]`)
	if p.count(".banner") > 0 {
		t.Errorf("the update says: %s", p.text(".banner"))
	}
}
