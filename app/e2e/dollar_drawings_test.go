//go:build !js

package e2e

import (
	"strconv"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
)

func (p *tab) addSpots(n int) {
	p.t.Helper()
	for range n {
		p.press("Add spot")
	}
}

func (p *tab) pasteOnPage(text string) {
	p.t.Helper()
	p.eval(`text => {
		const clipboardData = new DataTransfer();
		clipboardData.setData("text", text);
		document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
	}`, text)
}

func TestTwoDeletesBeforeARedrawDeleteOneSpot(t *testing.T) {
	p := open(t, "#/dollar/new")
	p.addSpots(4)
	p.click(spot(2))
	_, err := p.control("Delete", buttons).Eval(`() => { this.click(); this.click() }`)
	p.check(err)
	p.drawn()
	p.reads(".counters", "Spots 3")
	left := p.eval(`s => {
		const spot = document.querySelector(s);
		const press = () => spot.dispatchEvent(new KeyboardEvent("keydown", { key: "Delete", bubbles: true, cancelable: true }));
		press();
		const between = document.querySelectorAll("[data-spot]").length;
		press();
		return between;
	}`, spot(1)).Int()
	p.drawn()
	// If a frame fell due between the presses, the second was on a picture with another spot 1, and deletes that.
	p.reads(".counters", "Spots "+strconv.Itoa(left-1))
}

func TestEarlierDrawingsCanBeFoundDeletedAndBroughtBack(t *testing.T) {
	p := open(t, "#/dollar/new")
	p.addSpots(3)
	for range 2 {
		p.press("Menu")
		p.press("New Game")
		p.reads(".counters", "Spots 0")
	}
	p.addSpots(2)
	for range 2 {
		p.follow("#/dollar?code=" + original)
		p.press("Edit")
		p.reads(".counters", "Spots 6")
	}
	p.reload()
	p.press("Tidy")
	p.press("New Game")
	if n := p.eval(`() => [...document.querySelectorAll("button")].filter(b => b.innerText.trim() === "Undo").length`).Int(); n != 1 {
		t.Errorf("%d buttons are named Undo", n)
	}
	p.press("Drawings")
	p.shot("editor-drawings")
	if n := p.count("[data-drawing]"); n != 3 {
		t.Errorf("%d drawings, want 3", n)
	}
	p.click("[data-drawing]:last-child button")
	p.reads(".counters", "Spots 3")

	p.press("Menu")
	p.press("Delete this drawing")
	p.gone("[data-drawing]:nth-child(3)")
	p.reload()
	p.press("Recently deleted")
	p.audit("menu-drawings")
	p.press("Bring back")
	p.reads("[data-drawing]", "6 spots")
}

func TestARestoreWithDrawOpenShowsItsDrawing(t *testing.T) {
	p := open(t, "#/dollar/new")
	p.addSpots(3)
	p.press("Settings")
	name, backup := p.download("Download a backup")
	other := open(t, "#/dollar/new")
	other.press("Settings")
	other.upload("Restore a backup", name, backup)
	other.reads(".counters", "Spots 3")
}

func TestTheDollarsFieldShowsOnlyItsOwnSpot(t *testing.T) {
	p := open(t, "#/dollar/new?code="+original)
	p.press("Dollars")
	p.press("My own")
	shows := func(want string) {
		t.Helper()
		p.until(`want => document.querySelector(".stepper input")?.value === want`, want)
	}
	p.click(spot(1))
	p.keys(input.KeyX)
	p.click(spot(5)) // it has the same dollars
	shows("-4")
	p.keys(input.Digit3)
	p.click(spot(6))
	shows("7")
	p.keys(input.Digit9, input.Digit9, input.Digit9, input.Digit9)
	p.press("Delete")
	p.click(spot(5))
	shows("3")
	p.press("Undo")
	p.click(spot(6))
	shows("9999")
}

func TestPastingWorksOnHomeAndCourse(t *testing.T) {
	p := open(t, "#/dollar")
	for _, link := range []string{"#/", "#/dollar/course", "#/dollar/menu"} {
		p.follow(link)
		p.pasteOnPage("hello")
		p.see("[role=alert]")
		p.pasteOnPage(original)
		p.reads("h1", "The Original")
	}
}

func TestTwoReadingsAnOldEncodingAndTikZ(t *testing.T) {
	p := open(t, "#/dollar/menu")
	p.pasteOnPage("4 3\n0 1\n1 2\n2 3")
	p.see(dollarBoard)
	first := p.linkedBoard()
	p.press("Read as…")
	p.see("dialog .tile:nth-child(2) .thumbnail")
	p.audit("dollar-read-as")
	p.click("dialog .tile:nth-child(2) button")
	p.gone("dialog")
	p.gone(spot(first.Graph.Spots()))

	p.follow("#/dollar/menu")
	p.press("Paste a code")
	p.upload("Open a file", "friends.csv", []byte("Ann,Bo\nBo,Zo\xeb\nZo\xeb,Ann\n"))
	p.reads(".tag", "Zoë")
	p.reads(".toast", "Windows-1252")
	p.press("Code")
	p.press("Save as a file")
	if name, content := p.download("LaTeX (TikZ)"); !strings.HasSuffix(name, ".tex") || !strings.Contains(string(content), `\begin{tikzpicture}`) {
		t.Errorf("%s holds %s", name, content)
	}
}

func TestSavingTwiceMakesOneTileAndAFullDeviceNeverSaysSaved(t *testing.T) {
	p := openWithOneHome(t, "#/dollar?code="+pair)
	p.saveAs("Twice")
	p.saveAs("Twice")
	p.press("Menu")
	p.reads(".tile:has(.tile-tools)", "Twice")
	if n := p.count(".tile-tools"); n != 1 {
		t.Errorf("%d tiles, want 1", n)
	}
	p.follow("#/dollar?code=" + original)
	p.fillStorage()
	p.saveAs("No room")
	p.reads(".toast", "could not save it")
}

func TestNothingGivesAwayWhetherACourseBoardCanBeWon(t *testing.T) {
	p := open(t, riddle(true))
	p.saveAs("Mine")
	p.press("Menu")
	p.reads(".tile:has(.tile-tools)", "Can it be won?")
	p.click(".slot button")
	p.reads("dialog", "Find out first")
	if shown := p.text("main"); strings.Contains(strings.ToLower(shown), "cannot be won") {
		t.Errorf("the answer shows: %s", shown)
	}
}
