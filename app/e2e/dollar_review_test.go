//go:build !js

package e2e

import (
	"strconv"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/engine/dollar"
)

// badgesAre waits for the badges of one kind to read so, in the spots' order.
func (p *tab) badgesAre(kind, want string) {
	p.t.Helper()
	p.until(`(kind, want) => [...document.querySelectorAll(".badge." + kind)].map(b => b.textContent).join(" ") === want`, kind, want)
}

func (p *tab) tapSpot(number int) { p.t.Helper(); p.touch(p.spotAt(number)) }

func TestKiteLeadsThroughReviewToPar(t *testing.T) {
	p := open(t, "#/dollar?board=kite")
	p.useTouch()
	p.reads(".caption", "Kite")
	for range 2 {
		for number := range 6 {
			p.tapSpot(number + 1)
		}
	}
	for _, m := range p.bestScript().Step() {
		for range m.Times {
			p.tapSpot(m.Spot.Number())
		}
	}
	p.reads(".win", "15 moves. Par is 3.")
	p.shot("kite-1-won")
	// From here on, only the brightest button and the badges.
	p.reads(".win .primary", "Review")
	p.tap("Review")
	p.see(`[data-spare-rounds="2"] .badge.best`)
	p.shot("kite-2-counts")
	p.touch(p.centre(p.element(".panel .primary")))
	p.reads(".panel", "15 − 12 = 3. That is par")
	p.badgesAre("count", strings.ReplaceAll(p.eval(`() => [...document.querySelectorAll(".badge.best")].map(b => b.textContent).join(" ")`).Str(), "★", "×"))
	p.shot("kite-3-cancelled")
	p.reads(".panel .primary", "Try from here")
	p.tap("Try from here")
	p.see(".count")
	p.reload()
	p.see(".count")
	p.shot("kite-4-trying")
	for p.attr(dollarBoard, "data-state") != "won" {
		number, err := strconv.Atoi(p.attr(".spot:has(.count) [data-spot]", "data-spot"))
		p.check(err)
		p.tapSpot(number)
	}
	p.reads(".win", "3 moves. That is par")
	p.see(`.win [aria-label="2 of 3 stars"]`)
	p.reads(".counters", "Record 3 with help")
	p.shot("kite-5-par")
}

func TestReviewShowsPairsSpareLendsAndTheSlip(t *testing.T) {
	p := open(t, "#/dollar?code="+pair+"&borrow=1&steps=2+2x-1+1+1")
	p.press("Review")
	p.badgesAre("count", "×2 ×1−1")
	p.reads(".counters", "A minus means borrowing")
	p.animate()
	p.press("Cancel them out")
	p.reads(".panel", "4 − 2 = 2")
	p.media("prefers-reduced-motion", "reduce")

	p.follow("#/dollar?code=3$5$-150$0$0$0$60$-1$150$0$2$1$2$2$3$0$&steps=1+1+1+1+2")
	p.press("Review")
	p.reads(".panel", "1 spot lent too often")
	p.see(`[data-spare-rounds="0"] .spare ` + spot(1))
	p.shot("dollar-review-spare")

	p.follow("#/dollar?code=" + original + "&steps=6+6+2+1+1+2x7+3x3+4x3+5+6x13")
	p.press("Review")
	p.badgesAre("best", "★1 ★7 ★2 ★2 ★0 ★14")
	p.audit("dollar-review")
	p.click(".chips .slip")
	p.reads(".finding", "Spot 1 lent 3 dollars. After this, par was out of reach.")
	p.shot("dollar-review-step")
	p.press("Step back")
	p.reads(".finding", "Par was still in reach")
	p.press("Try from here")
	p.moves(3)
	p.lend(5)
	p.reads(".advice", "left the best way")
}

func TestARecordsReviewAsksFirstAndFollowsTheOption(t *testing.T) {
	p := open(t, "#/dollar?code="+pair)
	p.lend(2)
	p.playScript(dollar.Script{3})
	p.press("Replay")
	p.press("Record 4")
	p.reads("dialog", "count as helped")
	p.shot("dollar-record-asks")
	p.press("Cancel")
	p.playScript(dollar.Script{2})
	p.see(`.win [aria-label="3 of 3 stars"]`)
	p.reads(".win", "New record!")
	p.press("Replay")
	p.press("Record 2")
	p.press("Review")
	p.see(`[data-spare-rounds="0"]`)
	p.press("Close")
	p.playScript(dollar.Script{2})
	p.reads(".win", "With help")
	p.load("#/dollar?hints=0")
	p.see(".win")
	if p.has("Review") || p.count("button.record") > 0 {
		t.Error("a review is offered with hints off")
	}
}

func TestAChallengeIsSentAndAnswered(t *testing.T) {
	p := open(t, "#/dollar?code="+pair)
	p.eval(`() => { navigator.share = async sent => { window.sent = sent } }`)
	p.lend(2)
	p.playScript(dollar.Script{3})
	p.press("Challenge a friend")
	sent := p.until(`() => window.sent`)
	if !strings.Contains(sent.Get("text").Str(), "4 moves") {
		t.Errorf("the sheet got %s", sent.JSON("", ""))
	}

	friend := newTab(t)
	friend.visit(sent.Get("url").Str())
	friend.see(dollarBoard + `[data-beat="4"]`)
	friend.lend(1)
	friend.reload()
	friend.reads(".counters", "To beat 4")
	friend.lend(1)
	friend.reads(".win", "You beat your friend’s 4 moves!")
	friend.audit("dollar-beaten")
	friend.eval(`() => { navigator.share = undefined }`)
	friend.press("Answer your friend")
	if answer := friend.text("dialog textarea"); !strings.HasSuffix(answer, "&beat=2") {
		t.Errorf("the answer is %s", answer)
	}
	friend.shot("dollar-answer")

	friend.press("Close")
	friend.pasteOnPage("Beat this: " + p.site + "#/dollar?board=kite&beat=2.")
	friend.reads(".counters", "impossible")
	friend.press("Menu")
	friend.click(".tile-button")
	friend.see(dollarBoard + `[data-beat="2"]`)
	friend.follow("#/dollar?board=fish&beat=soon")
	friend.reads("[role=alert]", "soon")
	friend.see(dollarBoard + ":not([data-beat])")
}

func TestStarsAreSharedWithoutMovesAndCountUnderOneRule(t *testing.T) {
	p := open(t, "#/dollar?board=daily-2026-06-01")
	p.eval(`() => { navigator.share = async sent => { window.sent = sent } }`)
	p.playScript(p.bestScript())
	p.shot("dollar-daily-won")
	p.press("Share my stars")
	if sent := p.until(`() => window.sent`); !strings.HasSuffix(sent.Get("text").Str(), " ★★★") || sent.Get("url").Str() != p.site+"#/dollar?board=daily-2026-06-01" {
		t.Errorf("the sheet got %s", sent.JSON("", ""))
	}

	p.follow("#/dollar?board=tent&borrow=1")
	p.playScript(p.bestScript())
	p.reads(".win", "stars are won without borrowing")
	if p.count(".win .stars") > 0 {
		t.Error("stars show that the course will not count")
	}
}

func TestTheProjectorHoldsParBack(t *testing.T) {
	p := open(t, "#/dollar?board=kite&projector=1")
	p.audit("dollar-projector")
	p.reload()
	p.badgesAre("number", "1 2 3 4 5 6")
	p.playScript(p.bestScript())
	if page := p.text("main"); strings.Contains(page, "is par") || strings.Contains(page, "Par") || p.count("[data-par], .stars") > 0 {
		t.Errorf("par shows: %s", page)
	}
	p.press("Reveal par")
	p.see(`[data-par="3"]`)
	p.follow("#/dollar?board=kite&projector=1&fresh=1")
	p.moves(0)
	p.lend(2)
	p.reload()
	p.moves(1)
	position := p.eval(`() => [...document.querySelectorAll("[data-spot]")].map(spot => spot.dataset.dollars).join(" ")`).Str()
	p.press("More")
	p.press("Graph lab")
	p.gone(dollarBoard)
	p.holds(position)
}

func TestEveryQuickTapCounts(t *testing.T) {
	p := open(t, "#/dollar?code="+original)
	p.animate()
	p.eval(`() => { for (let i = 0; i < 14; i++) document.querySelector('[data-spot="6"]').dispatchEvent(new MouseEvent("click", { bubbles: true })) }`)
	p.moves(14)
	p.dollarsAre(-4, 18, -3, 3, -4, -7)
	p.gone("[data-coin]")
}

func TestATapMaySlideOrHaveCompany(t *testing.T) {
	p := open(t, "#/dollar?code="+original)
	p.useTouch()
	p.drawn()
	at := p.spotAt(6)
	p.touch(proto.Point{X: at.X, Y: at.Y - 10}, at, proto.Point{X: at.X, Y: at.Y + 10})
	p.moves(1)
	p.touch(at, proto.Point{X: at.X - 60, Y: at.Y + 60})
	for _, resting := range []proto.Point{p.onStage(-170, -20), p.spotAt(3)} {
		p.fingers(proto.InputDispatchTouchEventTypeTouchStart, resting)
		p.fingers(proto.InputDispatchTouchEventTypeTouchStart, resting, at)
		second := 1.0
		p.check(proto.InputDispatchTouchEvent{Type: proto.InputDispatchTouchEventTypeTouchEnd, TouchPoints: []*proto.InputTouchPoint{{X: at.X, Y: at.Y, ID: &second}}}.Call(p.page))
		p.fingers(proto.InputDispatchTouchEventTypeTouchEnd)
	}
	p.moves(3)
	p.dollarsAre(-4, 7, -3, 3, -4, 4)
}

func TestBackToACourseBoardKeepsItsSecret(t *testing.T) {
	p := open(t, riddle(true))
	name := p.text("h1")
	for _, board := range []string{"kite", "fish", "gem", "tent", "house"} {
		p.follow("#/dollar?board=" + board)
	}
	p.eval(`() => history.go(-5)`)
	p.reads("h1", name)
	if counters := p.text(".counters"); strings.Contains(counters, "Cannot") {
		t.Errorf("the answer shows: %s", counters)
	}
	p.press("This can't be won")
	p.press("Light the fire")
	p.see(".burning")
	p.shot("dollar-right")
}

func TestABorrowingBoardKeepsItsRuleOrSaysThatItCannot(t *testing.T) {
	p := open(t, "#/dollar?code="+original+"&borrow=1")
	p.press("Code")
	p.reads("dialog", "no room to say that borrowing is allowed")
	p.press("Save as a file")
	name, content := p.download("JSON")
	p.follow("#/dollar?board=kite")
	p.press("Code")
	p.upload("Open a file", name, content)
	p.see(dollarBoard + `[data-par="20"]`)
}

func TestRestoreReplacesTheUntouchedStarter(t *testing.T) {
	old := open(t, "#/dollar?code="+original)
	old.lend(2)
	old.press("Settings")
	name, backup := old.download("Download a backup")
	p := open(t, "#/dollar")
	p.reload()
	p.press("Settings")
	p.upload("Restore a backup", name, backup)
	p.moves(1)
	p.reload()
	p.dollarsAre(-3, 1, -2, 3, -4, 8)
}

func TestPlanAndMoreFitAPhone(t *testing.T) {
	p := open(t, "")
	p.resize(360, 640)
	for _, entry := range catalog.Presets() {
		p.follow("#/dollar?board=" + entry.ID)
		p.press("Plan")
		p.click(spot(1) + " .face")
		p.click(spot(3) + " .face")
		p.drawn()
		if pixels := p.eval(`() => 12 * document.querySelector(".count text").getScreenCTM().a`).Num(); pixels < 11 {
			t.Errorf("%s: a count is %.1f px high", entry.ID, pixels)
		}
	}

	p.follow("#/dollar?board=kite")
	p.hintKeys()
	p.press("More")
	for _, width := range []int{1366, 360} {
		p.resize(width, 640)
		p.drawn()
		names := p.eval(`() => [...document.querySelectorAll("main button")].filter(b => b.checkVisibility() && b.innerText).map(b => b.innerText).sort()`).Arr()
		for i := 1; i < len(names); i++ {
			if names[i].Str() == names[i-1].Str() {
				t.Errorf("at %d px, there are two of %s", width, names[i].Str())
			}
		}
	}
	p.reads(".dialog-body > :first-child", "How to play")
}
