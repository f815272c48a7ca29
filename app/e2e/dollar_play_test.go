//go:build !js

package e2e

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

func TestCoinsFlyTogetherAndClicksCanWait(t *testing.T) {
	p := open(t, "#/dollar?code="+original)
	p.eval(`() => localStorage.setItem("dicedollars/settings/all", '{"v":1,"data":{"waitForCoins":true}}')`)
	p.animate()
	p.reload()
	p.see(dollarBoard + `[data-par="26"]`)
	// One task of the page's, so that the coins cannot land between the clicks.
	inFlight := p.eval(`() => {
		const click = n => document.querySelector('[data-spot="' + n + '"]').dispatchEvent(new MouseEvent("click", { bubbles: true }));
		click(2);
		click(1);
		return document.querySelectorAll("[data-coin]").length + " " + document.querySelector("[data-game]").dataset.state;
	}`).Str()
	if inFlight != "3 moving" {
		t.Errorf("after a click: %q, want three coins moving", inFlight)
	}
	p.moves(1)
	p.dollarsAre(-3, 1, -2, 3, -4, 8)
	p.gone("[data-coin]")
	p.reads("#spoken", "Spot 2 lent 3 dollars. 3 spots in debt.")
	if up, down := p.spotAt(2), p.spotAt(4); up.Y >= down.Y {
		t.Error("y must point up")
	}
}

func TestSlipsCanBeUndone(t *testing.T) {
	p := open(t, "#/dollar?code="+original)
	p.lend(2)
	p.lend(6)
	p.press("Undo")
	p.moves(1)
	p.reload()
	p.press("Redo")
	p.dollarsAre(-3, 2, -2, 3, -4, 7)
	for _, slip := range []string{"Restart", "New $$"} {
		p.press(slip)
		p.moves(0)
		p.reload()
		p.press("Undo")
		p.moves(2)
		p.dollarsAre(-3, 2, -2, 3, -4, 7)
	}
	p.press("More")
	p.press("Show how often each spot has lent")
	p.audit("dollar-more")
	p.press("Close")
	p.reads(spot(6)+" ~ .count", "×1")
	p.shot("dollar-play")
	p.press("More")
	p.press("Full screen")
	p.until(`() => !!document.fullscreenElement`)
}

func TestBorrowingByKeyboardHasItsOwnParAndRecord(t *testing.T) {
	p := open(t, "#/dollar?code="+original+"&borrow=1")
	p.see(dollarBoard + `[data-par="20"]`)
	p.keys(input.ArrowRight)
	p.see(spot(1) + ":focus")
	p.keys(input.KeyB, input.Enter)
	p.dollarsAre(-1, 3, -3, 2, -5, 7)
	p.keys(input.KeyU, input.KeyB, input.ArrowRight, input.Enter)
	p.dollarsAre(-3, 1, -2, 3, -4, 8)
	p.shot("dollar-borrow")
	p.keys(input.KeyR)
	p.moves(0)
	for move := range 20 {
		p.hintKeys()
		for p.count(".hinted :focus") == 0 {
			p.keys(input.PageDown)
		}
		p.keys(input.Enter)
		p.moves(move + 1)
	}
	p.reads(".counters", "Record 20 with help")
	p.follow("#/dollar?code=" + original)
	p.see(dollarBoard + `[data-par="26"]`)
	if strings.Contains(p.text(".counters"), "Record") {
		t.Error("a record with borrowing shows under lend-only")
	}
}

func TestHintsAndSolution(t *testing.T) {
	p := open(t, "#/dollar?code="+original)
	p.press("Hint")
	p.reads(".advice", "These 5 spots need 4 from the rest.")
	if needy, paying := p.count(".needy"), p.count(".paying"); needy != 5 || paying != 1 || p.count(".hinted") > 0 {
		t.Errorf("the idea marks %d needy and %d paying spots", needy, paying)
	}
	p.shot("dollar-hint")
	p.lend(6)
	p.lend(5)
	p.lend(6)
	p.press("Hint")
	p.reads(".advice", "Par is out of reach")
	p.press("Go back")
	p.moves(1)
	p.press("Hint")
	p.press("Which spot?")
	p.reads(".advice", "25 more, 26 in all. Par is still in reach.")
	p.audit("dollar-hint-spot")
	p.press("Show Solution")
	p.see(dollarBoard + "[data-state=won]")
	p.reads(".counters", "with help")
	p.press("Undo")
	p.moves(1)
	p.reads(".advice", "still counts as helped")
	p.press("Start afresh")
	p.moves(0)

	p.animate()
	p.press("More")
	p.press("Show Solution")
	p.see("[data-coin]")
	p.press("Skip")
	p.see(dollarBoard + "[data-state=won]")
}

func TestABusySpotsCoinsFollowTheirLines(t *testing.T) {
	const leaves = 60
	var star strings.Builder
	for leaf := range leaves {
		angle := 2 * math.Pi * float64(leaf) / leaves
		fmt.Fprintf(&star, "-2$%.0f$%.0f$", 220*math.Cos(angle), 160*math.Sin(angle))
	}
	fmt.Fprintf(&star, "200$0$0$%d$", leaves)
	for leaf := range leaves {
		fmt.Fprintf(&star, "%d$%d$", leaf+1, leaves+1)
	}
	p := open(t, fmt.Sprintf("#/dollar?code=%d$%s0$", leaves+1, star.String()))
	p.animate()
	p.reload()
	for _, move := range []struct {
		selector string
		ends     [2]int
	}{{spot(leaves + 1), [2]int{leaves + 1, 1}}, {`button:has([href$="undo"])`, [2]int{1, leaves + 1}}} {
		p.see(dollarBoard + "[data-state=playing]")
		got := p.eval(`(selector, ends) => {
			document.querySelector(selector).dispatchEvent(new MouseEvent("click", { bubbles: true }));
			const coins = document.querySelectorAll("[data-coin]"), flights = document.querySelector(".coins").getAnimations({ subtree: true });
			const centre = element => { const r = element.getBoundingClientRect(); return [r.x + r.width / 2, r.y + r.height / 2] };
			const onSpots = ends.map((spot, end) => {
				flights[0].currentTime = end * flights[0].effect.getTiming().duration;
				const [x, y] = centre(coins[0]), [spotX, spotY] = centre(document.querySelector('[data-spot="' + spot + '"]'));
				return Math.hypot(x - spotX, y - spotY) < 3;
			});
			return [coins.length, flights.length, ...onSpots].join();
		}`, move.selector, move.ends).Str()
		if got != "60,1,true,true" {
			t.Errorf("%s: coins, animations, and whether a coin starts and ends on its spots: %s", move.selector, got)
		}
	}
}

func TestPlanShowsItsOutcomeAndOrderNeverMatters(t *testing.T) {
	p := open(t, "#/dollar?code="+original)
	p.press("Plan")
	p.click(spot(6))
	p.fill("Count for spot 6", "-2")
	p.reads("[role=alert]", "borrowing is off")
	p.fill("Count for spot 6", "14")
	p.click(spot(2))
	p.fill("Count for spot 2", "7")
	p.dollarsAre(3, -3, 4, 3, -4, 0)
	p.moves(0)
	p.audit("dollar-plan")
	p.reload()
	p.press("Play in a shuffled order")
	p.moves(21)
	p.press("Try another order")
	p.moves(21)
	p.dollarsAre(3, -3, 4, 3, -4, 0)

	p.press("Together")
	for _, number := range []int{1, 3, 4} {
		p.click(spot(number))
	}
	p.shot("dollar-together")
	p.press("Lend together")
	p.moves(24)
	p.dollarsAre(1, -1, 2, 2, -1, 0)
}

func TestExplain(t *testing.T) {
	p := open(t, "#/dollar?code=3$5$-100$-60$-2$100$-60$0$0$90$3$1$2$2$3$3$1$1$")
	p.press("Explain")
	p.reads(".panel", "Stuck?")
	if strings.Contains(p.text(".panel"), "loops") {
		t.Error("the genus is not folded")
	}
	p.audit("dollar-explain")
	p.press("Total, genus and rank")
	p.reads(".panel", "Any 2 dollars could be taken away and you could still win")

	p.follow("#/dollar?code=" + hopeless)
	p.reads(".counters", "Cannot be won")
	p.press("Explain")
	p.press("Show me why")
	p.press("Light the fire")
	p.see(".burning")
	p.press("Next")
	p.see(".burnt")
	p.audit("dollar-fire")
	p.press("Watch it all")
	p.reads(".panel", "Everything burnt")
	p.press("Close")
	p.dollarsAre(1, -1, 0)

	p.follow("#/dollar?code=4$0$-100$60$-1$100$60$1$-100$-60$0$100$-60$2$1$2$3$4$-1$")
	for _, button := range []string{"Explain", "Show me why", "Watch it all"} {
		p.press(button)
	}
	p.reads(".panel", "This whole part burnt")
}

func TestBadInputLeavesTheGameAlone(t *testing.T) {
	p := open(t, "#/dollar?code="+original)
	p.lend(2)
	for link, cause := range map[string]string{
		"code=2$1$0$0$-1$50$0$1$1$9$0$":    "spot 9",
		"code=" + original + "&borrow=yes": "0 or 1",
		"code=" + original + "&steps=7":    "no spot 7",
		"board=nowhere":                    "nowhere",
		"code=%E0%A4%A":                    "cannot be opened",
	} {
		p.follow("#/dollar?" + link)
		p.reads("[role=alert]", cause)
		p.moves(1)
	}
	p.press("Code")
	p.fill("Paste a code", original[:40])
	p.press("Play")
	p.see("dialog [role=alert]")
	p.audit("dollar-code")
	p.upload("Open a file", "big.txt", make([]byte, 2<<20))
	p.reads("dialog [role=alert]", "1 MB")
	p.reload()
	p.moves(1)
}

func TestBoardsComeAndGoInEveryFormat(t *testing.T) {
	p := open(t, "#/dollar?code="+original)
	p.press("Code")
	if code := p.text(".copier textarea"); code != original {
		t.Errorf("the code shows as %s", code)
	}
	if link := p.text(".copier ~ .copier textarea"); strings.Contains(link, "$") || strings.Contains(link, "%24") {
		t.Errorf("the link holds a dollar sign: %s", link)
	}
	p.press("Close")
	for _, kind := range []string{"JSON", "TXT", "DOT"} {
		p.lend(1)
		p.press("Code")
		p.press("Save as a file")
		name, content := p.download(kind)
		p.upload("Open a file", name, content)
		p.gone("dialog")
		p.moves(0)
		p.dollarsAre(-4, 4, -3, 3, -4, 7)
	}
	p.eval(`() => {
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File(["<b>Ann</b>,Bo\nBo,Cy\nCy,<b>Ann</b>\nCy,Di\n"], "friends.csv"));
		document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
	}`)
	p.reads(".tag", "<b>Ann</b>")
	p.reads(".toast", "dealt")
	p.eval(`code => {
		const clipboardData = new DataTransfer();
		clipboardData.setData("text", code);
		document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
	}`, hopeless)
	p.dollarsAre(1, -1, 0)
	if undos := p.eval(`() => [...document.querySelectorAll("button")].filter(b => b.innerText === "Undo").length`).Int(); undos != 1 {
		t.Errorf("%d buttons are named Undo", undos)
	}
	p.press("Undo")
	p.reads(".tag", "<b>Ann</b>")
}

func TestBigBoardsPanAndZoomAndStackedOnesSpreadOut(t *testing.T) {
	p := open(t, "#/dollar?code="+gridCode(20, 10))
	p.see(spot(200))
	p.shot("dollar-big")
	from := p.spotAt(110)
	p.drag(from, proto.Point{X: from.X + 90, Y: from.Y})
	if now := p.spotAt(110); now.X < from.X+85 {
		t.Errorf("a drag of 90 px panned by %.0f", now.X-from.X)
	}
	gap := func() float64 { return p.spotAt(111).X - p.spotAt(110).X }
	before := gap()
	p.check(p.page.Mouse.Scroll(0, -300, 1))
	p.until(`gap => { const x = n => document.querySelector('[data-spot="' + n + '"]').getBoundingClientRect().x; return x(111) - x(110) > 1.5 * gap }`, before)
	p.moves(0)
	p.lend(110)

	p.press("Show the whole board")
	p.useTouch()
	p.drawn()
	before = gap()
	a, b := p.spotAt(108), p.spotAt(113)
	p.fingers(proto.InputDispatchTouchEventTypeTouchStart, a, b)
	p.fingers(proto.InputDispatchTouchEventTypeTouchMove, proto.Point{X: a.X - 50, Y: a.Y}, proto.Point{X: b.X + 50, Y: b.Y})
	p.fingers(proto.InputDispatchTouchEventTypeTouchEnd)
	if after := gap(); after < 1.8*before {
		t.Errorf("a pinch took the gap between spots from %.0f to %.0f px", before, after)
	}
	p.shot("dollar-big-pinched")
	p.moves(1)

	p.follow("#/dollar?code=2$1$0$0$-1$0$0$1$1$2$0$")
	p.reads(".toast", "spread out")
	p.lend(1)
	p.see(dollarBoard + "[data-state=won]")
}

func TestLinkOptionsTurnThingsOff(t *testing.T) {
	p := open(t, "#/dollar?code="+original+"&nav=0&edit=0&hints=0")
	p.lend(2)
	p.reload()
	p.moves(1)
	p.keys(input.KeyH)
	shown := slices.DeleteFunc([]string{"Hint", "Edit", "New $$", "Menu", "Home", "Undo"}, func(name string) bool { return !p.has(name) })
	if !slices.Equal(shown, []string{"Undo"}) || p.count(".hinted") > 0 {
		t.Errorf("still offered: %v", shown)
	}
	p.follow("#/dollar/new?edit=0")
	p.reads("[role=alert]", "turned off")
}

func TestTheKeyboardOutlivesWhatLeavesTheScreen(t *testing.T) {
	const onASpot, onThePanel = "[data-spot]:focus", ".panel h2:focus"
	p := open(t, "#/dollar?board=kite")
	enter := func(button string) { p.tabTo(button); p.keys(input.Enter) }
	enter("Explain")
	p.see(onThePanel)
	p.keys(input.Escape)
	p.see(onASpot)
	enter("Plan")
	p.click(spot(2) + " .face")
	enter("Play in a shuffled order")
	p.see(onThePanel)
	p.hintKeys()
	p.see(onASpot)
	p.tabTo("Show Solution")
	p.keys(input.KeyU)
	p.see(onASpot)
	p.hintKeys()
	enter("Show Solution")
	p.see(onThePanel)
	p.reads(".win .primary", "Replay")
	p.keys(input.KeyR)
	p.see(onASpot)

	p.follow("#/dollar?code=" + hopeless)
	for _, button := range []string{"Explain", "Show me why", "Watch it all"} {
		enter(button)
	}
	p.reads(".panel", "Everything burnt")
	p.see(onThePanel)
}

func TestAHalfDoneBoardIsThereToComeBackTo(t *testing.T) {
	p := open(t, "#/dollar?board=fish")
	p.lend(2)
	p.follow("#/dollar?board=kite")
	p.follow("#/dollar?board=fish")
	p.moves(1)
	p.press("Restart")
	p.follow("#/dollar?board=kite")
	p.press("More")
	p.press("Earlier games")
	p.audit("dollar-earlier")
	p.click(".earlier button")
	p.moves(1)
	p.follow("#/dollar?board=kite")
	p.press("Menu")
	p.click(".tile:nth-child(2) button")
	p.reads("h1", "Fish")
	p.moves(1)
}

// deafAtFirst checks that the selector's first match ignores taps as it appears, and then takes them.
func (p *tab) deafAtFirst(selector string, bringOn func()) {
	p.t.Helper()
	p.eval(`s => new MutationObserver(() => {
		const button = document.querySelector(s);
		window.atFirst ||= button && getComputedStyle(button).pointerEvents;
	}).observe(document.body, { childList: true, subtree: true })`, selector)
	bringOn()
	if got := p.until(`() => window.atFirst`).Str(); got != "none" {
		p.t.Errorf("%s appears with pointer-events: %s", selector, got)
	}
	p.until(`s => getComputedStyle(document.querySelector(s)).pointerEvents !== "none"`, selector)
}

func TestOneTapTooManyLeavesAResultAlone(t *testing.T) {
	p := open(t, "#/dollar")
	p.animate()
	p.reload()
	p.deafAtFirst(".win .primary", func() { p.lend(1) })
	p.load("#/race?table=1&finish=6")
	p.deafAtFirst(".race-banner .primary", func() {
		p.press("Rolled 6")
		p.press("Keep")
	})
}
