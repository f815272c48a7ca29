//go:build !js

package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
)

func TestHomeAndSettings(t *testing.T) {
	p := open(t, "")
	p.reads("h1", "Dice & Dollars")
	p.press("About")
	p.reads("dialog", "gregatku")
	p.press("Close")
	p.press("Settings")
	p.audit("settings")
	p.press("Dark")
	p.keys(input.Escape)
	p.gone("dialog")
	p.see("[aria-label=Settings]:focus")
	p.reload()
	p.see("html[data-theme=dark]")
}

func TestUnknownLinkNamesItself(t *testing.T) {
	p := open(t, "#/100%/<b>")
	p.reads("[role=alert]", "no page called")
	p.see(".game-card")
}

func TestTheSecondHalfOfADoubleClickDoesNothing(t *testing.T) {
	p := open(t, "#/dollar/menu")
	again := func(selector string) {
		p.check(p.page.Mouse.MoveTo(p.centre(p.element(selector))))
		p.check(p.page.Mouse.Click("left", 2))
		p.drawn()
	}
	p.click(".tile-button")
	again(spot(1))
	p.moves(0)
	p.lend(1)
	again(spot(1)) // but a spot takes quick taps
	p.moves(2)
	p.press("Settings")
	again("[aria-label=Settings]")
	p.see("dialog[open]")
}
