//go:build !js

package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/proto"

	"dicedollars/app/internal/dollar/catalog"
)

// workThrough taps the ringed spots of a worked step until it tells why.
func (p *tab) workThrough() {
	p.t.Helper()
	p.see("[data-step=try]")
	for p.attr("[data-step]", "data-step") == "try" {
		p.click(".hinted")
	}
}

// winAtPar wins the board of the course that has this name, once it is open.
func (p *tab) winAtPar(name string) {
	p.t.Helper()
	p.reads("h1", name)
	p.moves(0)
	p.playScript(p.bestScript())
	p.see(`.win [aria-label="3 of 3 stars"]`)
}

// inView waits for an element to be where a finger would hit it, with no scrolling.
func (p *tab) inView(selector string) {
	p.t.Helper()
	p.until(`s => {
		const e = document.querySelector(s), box = e.getBoundingClientRect();
		return e.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
	}`, selector)
}

func TestANewChildPlaysTwoChaptersOnAPhone(t *testing.T) {
	chapters := catalog.Course()
	p := open(t, "#/")
	p.resize(360, 640)
	p.see(`.home[data-stars="0"]`)
	p.shot("journey-home-new")
	p.click(".game-card")
	for _, chapter := range chapters[:2] {
		if chapter.Number > 1 {
			p.press(chapter.Step().Right.Words())
			p.workThrough()
			p.press("Play " + chapter.First().Name)
		}
		for _, board := range chapter.Boards {
			p.reads("h1", board.Name)
			p.shot("journey-" + board.ID)
			p.winAtPar(board.Name)
			p.shot("journey-" + board.ID + "-won")
			p.click(".win .primary")
		}
		p.see(fmt.Sprintf(`[data-chapter="%d"][data-badge=true]`, chapter.Number))
		p.inView(".ending .primary")
		p.shot(fmt.Sprint("journey-ending-", chapter.Number))
		p.click(".ending .primary")
	}

	p.load("#/")
	p.see(`.home[data-stars="30"]`)
	p.reads(".game-card", "Next board: Slingshot")
	if badges := p.count(".medal.earned"); badges != 2 {
		t.Errorf("Home shows %d badges", badges)
	}
	p.shot("journey-home")
	p.press("Course")
	p.see(`[data-board=lamp][data-stars="3"]`)
	p.inView(`[data-board=slingshot][data-stars="0"]`)
	p.shot("journey-map")
	p.audit("dollar-course")

	other := p.sibling()
	other.load("#/dollar?board=slingshot")
	other.winAtPar("Slingshot")
	p.see(`[data-board=slingshot][data-stars="3"]`)
	other.press("Home")
	other.click(".game-card")
	other.reads("h1", "Antlers")
	other.follow("#/race?people=1&computers=1&seed=7")
	other.raceToTheEnd()
	other.press("Home")
	other.reads(".game-card", "Next rival: ")
	other.audit("home")
	other.follow(catalog.EndingLink(&chapters[1]))
	other.audit("course-ending")
}

func TestEachChapterOpensWithAWorkedStepAndEndsWithItsIdea(t *testing.T) {
	chapters := catalog.Course()
	p := open(t, "#/dollar/course")
	p.inView("[data-board=cherries][aria-current=step]")
	p.shot("course-new")
	p.press("Try the idea")
	p.reads(".panel", "Your goal: get every spot out of debt")
	p.click(".hinted")
	p.reads(".toast", "Pick an answer first")
	p.audit("step-predict")
	p.press("3")
	p.click(spot(2))
	p.dollarsAre(4, -1, -1, 0)
	p.workThrough()
	p.dollarsAre(1, 0, 0, 1)
	p.reads(".panel h2", "The answer: 1")
	p.press("Play Cherries")
	p.reads("h1", "Cherries")

	for i, chapter := range chapters[1:] {
		p.follow(catalog.EndingLink(&chapters[i]))
		p.reads("[data-badge=false]", "Earn a star on "+chapters[i].Last().Name)
		p.shot(fmt.Sprint("ending-", i+1))
		p.click(".ending .quiet")
		p.press(chapter.Step().Right.Words())
		p.workThrough()
		p.reads(".panel h2", "You are right!")
		p.press("Play " + chapter.First().Name)
		p.reads("h1", chapter.First().Name)
	}

	for _, unwinnable := range []bool{false, true} {
		p.follow(riddle(unwinnable))
		if counters := p.text(".counters"); strings.Contains(counters, "Par") || strings.Contains(counters, "Cannot") {
			t.Errorf("the answer shows: %s", counters)
		}
		p.press("This can't be won")
		p.reads("main", map[bool]string{false: "Oh yes, it can", true: "You are right"}[unwinnable])
	}
	p.follow(catalog.EndingLink(&chapters[8]))
	p.shot("ending-9")
	p.click(".ending .quiet")
	p.reads("main", "3 of 156 stars")
	p.inView("[data-board=padlock][aria-current=step]")

	p.follow("#/dollar/ending?after=kite")
	p.reads("[role=alert]", "no board of the course")

	// A worked step counts taps that are made while coins fly.
	p.animate()
	p.follow(catalog.StepLink(&chapters[4].Boards[0]))
	p.see("[data-step=predict]")
	p.press("6")
	for _, number := range []int{3, 3, 3, 2, 2} { // spot 3 once too often
		p.click(spot(number))
	}
	p.see("[data-step=reveal]")
	p.dollarsAre(0, 0, 0)
	p.press("Replay")
	p.dollarsAre(-2, 2, 0)
}

func TestDailyBoardsKeepAStreakAndFollowTheClock(t *testing.T) {
	p := newTab(t)
	p.site = siteAt(serve(t, built))
	moveTo := func(zone string) time.Time {
		p.check(proto.EmulationSetTimezoneOverride{}.Call(p.page))
		p.check(proto.EmulationSetTimezoneOverride{TimezoneID: zone}.Call(p.page))
		day, err := time.Parse(time.DateOnly, p.eval(`() => new Date().toLocaleDateString("sv")`).Str())
		p.check(err)
		return day
	}
	square := func(day time.Time) string { return `[data-day="` + day.Format(time.DateOnly) + `"]` }
	opens := func(want catalog.Entry) {
		t.Helper()
		p.moves(0)
		if p.linkedBoard().Key() != want.Board.Key() {
			t.Fatalf("the board is not %s", want.ID)
		}
	}

	// These two zones are a whole day apart, so one is always on the other's tomorrow.
	first := moveTo("Etc/GMT+10")
	p.load("#/dollar/daily")
	opens(catalog.Today(first, false))
	p.playScript(p.bestScript())
	p.see(`.win [data-streak="1"]`)
	p.follow("#/dollar/calendar")
	second := first.AddDate(0, 0, 1)
	p.see(square(first) + `[aria-current] [aria-label="3 of 3 stars"]`)
	p.gone(square(second))
	p.press("Share my stars")
	if line, want := p.text("dialog textarea"), " ★★★ "+p.site+"#/dollar?board="+catalog.DailyID(first); !strings.HasSuffix(line, want) {
		t.Errorf("the line to share is %q", line)
	}
	p.press("Close")

	moveTo("Etc/GMT-14")
	p.see(square(second) + "[aria-current]")
	p.press("Small daily board")
	opens(catalog.SmallDaily(second))
	p.playScript(p.bestScript())
	p.see(`.win [data-streak="2"]`)

	p.press("Home")
	p.see(`[data-streak="2"]`)
	p.press("Daily board")
	missed := first.AddDate(0, 0, -1)
	if missed.Month() != second.Month() {
		p.press("Earlier month")
	}
	p.click(square(missed))
	opens(catalog.SmallDaily(missed))
	p.playScript(p.bestScript())
	p.follow("#/dollar/calendar")
	p.see(`[data-streak="3"]`)
	p.audit("dollar-calendar")
	p.follow("#/dollar/daily?size=small")
	p.reads("h1", "Small Daily Board, "+second.Format("2 January"))

	p.follow("#/dollar/course")
	p.reads(".streak", "Streak: 3 days")
	p.press("Endless boards")
	p.press("Large")
	p.shot("course-endless")
	p.press("Play a new board")
	p.moves(0)
	endless := p.linkedBoard()
	if endless.Graph.Spots() < 15 {
		t.Errorf("a large board has %d spots", endless.Graph.Spots())
	}
	p.press("More")
	p.press("Show Solution")
	p.press("Another")
	p.moves(0)
	if p.linkedBoard().Key() == endless.Key() {
		t.Error("Another is the same board")
	}
}
