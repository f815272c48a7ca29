//go:build !js

package e2e

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"

	"dicedollars/app/internal/dollar/play"
	"dicedollars/app/internal/dollar/saves"
)

// pair is won by two lends from spot 1.
const pair = "2$2$-80$0$-2$80$0$1$1$2$0$"

func (p *tab) stored(key string) string {
	p.t.Helper()
	return p.eval(`key => localStorage.getItem("dicedollars/" + key) ?? ""`, key).Str()
}

func (p *tab) saveAs(name string) {
	p.t.Helper()
	p.press("Save")
	p.fill("Name", name)
	p.click("dialog .primary")
}

func TestAKilledTabResumesWithCoinsInFlight(t *testing.T) {
	p := open(t, "#/dollar?code="+original)
	p.animate()
	p.eval(`() => document.querySelector('[data-spot="2"]').dispatchEvent(new MouseEvent("click", { bubbles: true }))`)
	next := p.sibling()
	p.check(p.page.Close())
	next.load("")
	next.reads(".game-card", "Continue")
	next.click(".game-card")
	next.moves(1)
	next.dollarsAre(-3, 1, -2, 3, -4, 8)
}

func TestTwoTabsKeepEachOthersWork(t *testing.T) {
	first := open(t, "#/dollar?code="+pair)
	second := first.sibling()
	second.load("#/dollar?code=" + pair)
	first.playScript([]int64{2})
	first.saveAs("First")
	second.lend(2)
	second.playScript([]int64{3})
	second.reads(".counters", "Record 2")

	second.follow("#/dollar?code=" + original)
	second.saveAs("Second")
	second.lend(6)
	first.reload()
	first.moves(2)
	first.press("Menu")
	first.reads("main", "First")
	first.reads("main", "Second")

	first.press("Draw")
	first.press("Add spot")
	second.press("Edit")
	second.click(".toolbar .primary")
	second.moves(1)
	first.reload()
	first.reads(".counters", "Spots 1")
}

func TestDamagedAndNewerSavesNeverLockTheApp(t *testing.T) {
	const future = `{"v":99,"data":"from the future"}`
	p := open(t, "#/dollar?code="+original)
	p.saveAs("Kept")
	for _, bad := range []string{`{"v":1,"data":{"board":"B1`, `{"v":1,"data":{"board":"x","draft":{"stage":7},"points":3}}`, `{"v":1,"data":[]}`, future} {
		p.visit(p.site + "manifest.json")
		p.eval(`bad => {
			for (const kind of ["dollar-game/current", "dollar-drawing/current", "dollar-saved/0", "dollar-menu/0", "dollar-options/all", "settings/all"])
				localStorage.setItem("dicedollars/" + kind, bad);
		}`, bad)
		p.load("#/dollar")
		p.lend(1)
		p.see(".banner")
		p.follow("#/dollar/new")
		p.follow("#/dollar/menu")
		p.reads("main", "Kept")
		if all := p.eval(`() => Object.values(localStorage).join("\n")`).Str(); strings.Count(all, bad) < 6 {
			t.Errorf("%s was not kept: %s", bad, all)
		}
	}
	if p.stored("dollar-game/current") != future {
		t.Error("a newer version's game was overwritten")
	}
}

func TestBackUpForgetAndRestore(t *testing.T) {
	p := open(t, "#/dollar?code="+pair)
	p.playScript([]int64{2})
	p.saveAs("My quokka")
	p.press("Settings")
	p.press("Forget everything on this device")
	p.audit("forget")
	name, backup := p.download("Download a backup")
	p.press("Forget everything")
	p.see(".app:not(#loading) .game-card")
	if left := p.eval(`() => localStorage.length + sessionStorage.length`).Int(); left != 0 {
		t.Errorf("%d items are left", left)
	}
	if left := p.secondHome(); left != "" {
		t.Errorf("the second home still has %s", left)
	}

	p.follow("#/dollar?code=" + pair)
	p.lend(2)
	p.playScript([]int64{3})
	p.follow("#/dollar/menu")
	p.press("Settings")
	p.upload("Restore a backup", name, backup[:len(backup)/2])
	p.reads("dialog [role=alert]", "cut short")
	p.upload("Restore a backup", name, backup)
	p.reads("dialog", "Restored")
	p.press("Close")
	p.reads(".tile:has(.tile-tools)", "Record 2")
}

func TestAPanicShowsAWayBack(t *testing.T) {
	p := open(t, "#/dollar?code="+original)
	p.lend(2)
	p.eval(`() => { Element.prototype.setAttribute = () => { throw new Error("broken on purpose") } }`)
	p.check(p.page.Mouse.Click("left", 1))
	p.reads("#stopped [role=alert]", "had to stop")
	p.click("#stopped-again")
	p.started()
	p.moves(2)
}

// openFixture starts on a device that holds all of a release's backup. Those files are never rewritten.
func openFixture(t *testing.T, name string) (*tab, []byte) {
	p := newTab(t)
	fixture, err := os.ReadFile("testdata/" + name)
	p.check(err)
	p.site = siteAt(serve(t, built))
	p.visit(p.site + "manifest.json")
	p.eval(`text => Object.entries(JSON.parse(text).items).forEach(([key, value]) => localStorage.setItem("dicedollars/" + key, value))`,
		string(fixture))
	p.load("#/dollar")
	return p, fixture
}

// restoresWhole checks that every item of a backup can be read.
func (p *tab) restoresWhole(backup []byte) {
	p.t.Helper()
	p.press("Settings")
	p.upload("Restore a backup", "backup.json", backup)
	p.reads("dialog", "Restored")
	if p.count(".banner") > 0 || strings.Contains(p.text("dialog"), "left out") {
		p.t.Errorf("not everything opened: %s", p.text("body"))
	}
}

func TestTheFirstReleasesStorageOpensWhole(t *testing.T) {
	p, fixture := openFixture(t, "storage-v1.json")
	p.see("html[data-theme=dark]")
	p.reads(".counters", "Moves 2 + 1")
	p.press("Close")
	p.dollarsAre(-3, 2, -2, 3, -4, 7)
	p.reads(".count", "×1")
	p.press("Redo")
	p.moves(3)
	p.press("Draw")
	p.reads(".counters", "Lines 1")
	p.press("Menu")
	p.reads(".tile:nth-child(11)", "On the menu")
	p.reads(".tile:has(.tile-tools)", "Par 2 · Record 2")
	p.follow("#/race")
	p.raceSquares(8, 5)
	p.reads("main", "You rolled 3")
	p.press("New race")
	p.reads(".race-setup tbody tr", "Ana")
	p.follow("#/race/lab")
	p.reads(".lab-try", "10 turns so far")
	p.follow("#/teach")
	p.reads("main", "Homework")
	p.follow("#/activity?code=" + regexp.MustCompile(`ACTIVITY1\w+`).FindString(string(fixture)))
	p.reads("main", "Ada")
	p.restoresWhole(fixture)
}

func TestTheSecondReleasesStorageOpensWhole(t *testing.T) {
	p, fixture := openFixture(t, "storage-v2.json")
	p.see("html[data-theme=dark]")
	p.moves(2)
	p.dollarsAre(-3, 2, -2, 3, -4, 7)
	p.reads(".count", "×1")
	p.follow("#/dollar/new")
	p.reads(".counters", "Spots 2")
	p.follow("#/dollar/lab")
	p.holds("-1 -1 1 0 1")
	p.follow("#/dollar/menu")
	p.reads(".tile:nth-child(11)", "On the menu")
	p.reads(".tile:has(.tile-tools)", "Par 2 · Record 2")
	p.press("Recently deleted")
	p.press("Bring back")
	p.reads(".tile:has(.tile-tools)", "Binned")
	p.follow("#/race")
	p.raceSquares(8, 5)
	p.reads("main", "You rolled 3")
	p.press("New race")
	p.reads(".race-setup tbody tr", "Ana")
	p.reads(".race-setup tbody tr", "18\t6")
	p.follow("#/race/lab")
	p.reads(".lab-try", "10 turns so far")
	p.follow("#/activity?code=" + regexp.MustCompile(`ACTIVITY2\w+`).FindString(string(fixture)))
	p.reads(".activity-pupil", "Ada")
	p.reads(".activity-pupil", "1 of 3")
	p.follow("#/teach")
	p.reads("main", "is waiting for its activity")
	p.follow("#/teach/results?id=" + regexp.MustCompile(`"activity/(\w+)`).FindStringSubmatch(string(fixture))[1])
	p.see(`[data-pupil="Ada"]`)
	p.restoresWhole(fixture)
}

// act makes moves and presses tools from inside the page, which is quick enough
// for thousands. After each it notes what is shown and what is saved.
const act = `async actions => {
	const seen = [], stored = key => JSON.parse(localStorage.getItem("dicedollars/" + key)).data;
	for (const action of actions) {
		const tool = [...document.querySelectorAll(".toolbar button")].find(b => b.textContent === action);
		const target = tool ?? document.querySelector('[data-spot="' + action + '"]') ?? document.body;
		target.dispatchEvent(target === document.body ? new KeyboardEvent("keydown", { key: action, bubbles: true }) : new MouseEvent("click", { bubbles: true }));
		while (diceDollars.stale) await new Promise(turn => setTimeout(turn));
		const board = document.querySelector("[data-game]");
		seen.push({
			state: board.dataset.state,
			moves: Number(board.dataset.moves),
			dollars: [...board.querySelectorAll("[data-spot]")].map(s => Number(s.dataset.dollars)),
			saved: stored("dollar-play/" + stored("dollar-playing/current")),
		});
	}
	return JSON.stringify(seen);
}`

func TestRandomPlayConservesMoneyAndShowsWhatIsSaved(t *testing.T) {
	const rounds, perRound, total = 12, 100, 3
	choices := strings.Split("1,2,3,4,5,6,1,2,3,4,5,6,6,6,2,b,Undo,Undo,Undo,Redo,Redo,Restart,New $$,Explain", ",")
	random, settled := rand.New(rand.NewPCG(2026, 1)), 0
	p := open(t, "#/dollar?borrow=1&code="+original)
	for round := range rounds {
		// Every fourth round has coins in flight, and is reloaded among them.
		if p.media("prefers-reduced-motion", "reduce"); round%4 == 3 {
			p.animate()
		}
		actions := make([]string, perRound)
		for i := range actions {
			actions[i] = choices[random.IntN(len(choices))]
		}
		var seen []struct {
			State   string
			Moves   int64
			Dollars []int64
			Saved   saves.Saved
		}
		p.check(json.Unmarshal([]byte(p.eval(act, actions).Str()), &seen))
		var saved *play.Session
		for i, s := range seen {
			var err error
			saved, err = play.Resume(s.Saved)
			p.check(err)
			shown := saved.Now()
			if shown.Dollars = s.Dollars; shown.Total() != total {
				t.Fatalf("round %d, after %v: the spots hold %v", round, actions[:i+1], s.Dollars)
			}
			if s.State == "moving" {
				continue
			}
			if settled++; shown.Key() != saved.Now().Key() || s.Moves != saved.Moves() || (s.State == "won") != saved.Won() {
				t.Fatalf("round %d, after %v: shown %+v, saved %v", round, actions[:i+1], s, saved.Now().Dollars)
			}
		}
		p.reload()
		p.dollarsAre(saved.Now().Dollars...)
	}
	if settled < rounds*perRound*3/4 {
		t.Errorf("only %d actions were compared", settled)
	}
}
