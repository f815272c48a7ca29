//go:build !js

package e2e

import (
	"slices"
	"testing"

	"dicedollars/app/internal/dollar/catalog"
)

func TestMenuPlaysInOneTapAndShowsTheRecord(t *testing.T) {
	p := open(t, "#/dollar/menu")
	if n := p.count(".tile .thumbnail"); n != 10 {
		t.Errorf("the menu has %d games", n)
	}
	p.click(".tile-button")
	p.playScript(p.bestScript())
	p.see(`.win [aria-label="3 of 3 stars"]`)
	p.shot("dollar-won")
	p.press("Next board")
	p.reads("h1", catalog.Presets()[1].Name)
	p.press("Menu")
	p.reads(".tile:first-child", "Record")
	p.shot("dollar-menu")
}

func TestSavedGames(t *testing.T) {
	const name = `<i>Mine</i> & "yours"`
	p := open(t, "#/dollar?code="+pair)
	p.press("Save")
	p.click("dialog .primary")
	p.reads("dialog [role=alert]", "name")
	p.fill("Name", name)
	p.click("dialog .primary")
	p.press("Menu")
	p.press("Rename " + name)
	p.fill("Name", "Два")
	p.press("Rename")
	p.press("Delete Два")
	p.reads("main", "None yet")
	p.click(".toast button")
	p.reload()
	p.reads(".tile:has(.tile-tools)", "Par 2")
	p.click(".tile:has(.tile-tools) .tile-button")
	p.reads("h1", "Два")

	p.follow("#/dollar?board=kite")
	p.saveAs("My kite")
	p.press("Menu")
	p.click(".tile:has(.tile-tools) .tile-button")
	p.reads("h1", "My kite")
}

func TestTheSlotChecksABoardBeforeItJoins(t *testing.T) {
	p := open(t, "#/dollar?code="+hopeless)
	add := func() {
		p.press("Menu")
		p.click(".slot button")
		p.fill("Name", "Mine")
		p.press("Add to my menu")
	}
	add()
	p.reads("dialog [role=alert]", "cannot be won")
	p.audit("dollar-slot")
	p.follow("#/dollar?code=" + pair)
	add()
	p.reads(".tile:nth-child(11)", "Par 2")
}

// riddle links to a board of the chapter that asks whether it can be won.
func riddle(unwinnable bool) string {
	chapters := catalog.Course()
	boards := chapters[slices.IndexFunc(chapters, func(c catalog.Chapter) bool { return c.AskUnwinnable })].Boards
	return "#/dollar?board=" + boards[slices.IndexFunc(boards, func(e catalog.Entry) bool { return e.Unwinnable == unwinnable })].ID
}
