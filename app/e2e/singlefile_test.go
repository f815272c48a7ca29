//go:build !js

package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"testing"
)

// madeOffline downloads homework by one of the hand-out's buttons, after the
// site's host has gone.
func madeOffline(t *testing.T, button string) []byte {
	t.Helper()
	p, server := newTab(t), serve(t, built)
	p.site = siteAt(server)
	p.load("#/")
	p.eval(`async () => { await navigator.serviceWorker.ready }`)
	shutDown(server)
	p.load("#/")
	p.adopt(homework())
	p.press("Hand out")
	p.press("Other ways")
	_, file := p.download(button)
	return file
}

// fromDist is one of the files that `make dist` writes.
func fromDist(t *testing.T, name string) []byte {
	t.Helper()
	folder := t.TempDir()
	if err := built.Write(folder); err != nil {
		t.Fatal(err)
	}
	file, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func (p *tab) openFile(content []byte) {
	p.t.Helper()
	path := filepath.Join(p.t.TempDir(), "my class.html")
	p.check(os.WriteFile(path, content, 0o600))
	p.visit("file://" + path)
	p.started()
}

func TestSingleFileFromAStickAndInASandbox(t *testing.T) {
	activity, file := homework(), madeOffline(t, "Download HTML file")
	doFirstTask := func(p *tab) {
		p.reads("h1", awkwardTitle)
		p.startAs("Ada")
		p.press("Start the first task")
		p.winTask(activity.Tasks[0])
		p.press("All tasks")
		if got := p.handedIn(activity); got.Score() != 33 {
			t.Errorf("handed in %+v", got)
		}
	}
	p := newTab(t)
	_, err := p.page.EvalOnNewDocument(`addEventListener("hashchange", () => { window.followedAgain = true })`)
	p.check(err)
	p.openFile(file)
	p.see("#pupil-name")
	p.drawn()
	if p.eval(`() => !!window.followedAgain`).Bool() {
		t.Error("the start link was followed after the app had opened it")
	}
	doFirstTask(p)
	p.reload()
	p.press("Home")
	p.press("Your activity")
	p.reads(".activity-pupil", "1 of 3")

	p.host(iframe(serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(file) })).URL, lockedDown))
	doFirstTask(p.frame(0))
}

func TestGeneralSingleFileMakesCopiesToo(t *testing.T) {
	p := newTab(t)
	p.openFile(fromDist(t, "dice-and-dollars.html"))
	p.press("For teachers")
	p.click(".ready-list li:nth-child(2) button")
	p.reads(".share-link", "only here")
	p.fill("Form link", formLink)
	p.press("Save")
	p.press("Other ways")
	name, copied := p.download("Download HTML file")
	if name != "can-you-make-par.html" {
		t.Errorf("the file is called %s", name)
	}
	p.openFile(copied)
	p.reads("h1", "Can you make par?")
	p.until(`() => location.hash.includes("form=https")`)
}

func TestTheSitesPageOnADiskSaysWhatToUse(t *testing.T) {
	path := filepath.Join(t.TempDir(), "index.html")
	p := newTab(t)
	p.check(os.WriteFile(path, built.Files["index.html"], 0o600))
	p.visit("file://" + path)
	p.reads("[role=alert]", "single file")
}
