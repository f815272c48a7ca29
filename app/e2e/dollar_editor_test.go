//go:build !js

package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/input"

	"dicedollars/engine/graph"
)

func TestEditorWithAMouse(t *testing.T) {
	p := open(t, "#/dollar/new")
	p.press("Spots Done")
	p.reads("[role=alert]", "two spots")
	for _, at := range [][2]float64{{-150, 0}, {0, 100}, {150, 0}, {-150, 0}, {-120, 15}} {
		p.clickAt(p.onStage(at[0], at[1]))
	}
	if n := p.count("[data-spot]"); n != 4 {
		t.Fatalf("%d spots, want 4: a click on a spot adds none, and nor does a button", n)
	}
	p.drag(p.onStage(0, -100), p.centre(p.control("Undo", buttons)))
	p.gone(spot(5))
	p.shot("editor-spots")
	p.press("Spots Done")
	for _, number := range []int{1, 2, 2, 3, 3, 4, 4, 3, 1, 3} {
		p.click(spot(number))
	}
	p.drag(p.spotAt(4), p.spotAt(2))
	p.reload()
	p.reads(".counters", "Lines 4")
	p.click(spot(1))
	p.audit("editor-lines")
	p.press("Lines Done")
	p.drag(p.spotAt(4), p.onStage(40, -120))
	p.press("New Game")
	p.gone("[data-spot]")
	p.press("Undo")
	p.click(".toolbar .primary")
	board := p.linkedBoard()
	if at := board.Points[3]; at.Distance(graph.Point{X: 40, Y: -120}) > 2 || len(board.Graph.Lines()) != 4 || board.Won() {
		t.Errorf("spot 4 is at %v, with lines %v and dollars %v", at, board.Graph.Lines(), board.Dollars)
	}
}

func TestEditorByKeyboardWithOwnDollars(t *testing.T) {
	p := open(t, "#/dollar/new")
	p.tabTo("Add spot")
	p.keys(input.Enter, input.Enter, input.Enter)
	p.eval(`() => document.querySelector(".counters button:last-child").focus()`)
	p.keys(input.Tab, input.ArrowUp, input.Enter)
	p.see(spot(4))
	p.keys(input.Tab, input.Delete)
	p.gone(spot(4))
	p.tabTo("Spots Done")
	p.keys(input.Enter, input.ArrowLeft, input.Home)
	for range 3 {
		p.keys(input.Enter, input.PageDown, input.Enter)
	}
	p.tabTo("Lines Done")
	p.keys(input.Enter)
	p.tabTo("Dollars")
	p.keys(input.Enter)
	p.tabTo("My own")
	p.keys(input.Enter)
	p.reads(".panel", "Nobody is in debt yet")
	p.click(spot(1))
	p.keys(input.Digit1, input.Enter, input.PageDown, input.Enter, input.Minus, input.Digit1)
	p.reads(".panel", "This board cannot be won")
	p.fill("Dollars on spot 2", "-10000")
	p.reads("[role=alert]", "9,999")
	p.fill("Dollars on spot 2", "-1")
	p.keys(input.Enter, input.PageDown, input.Enter, input.Digit1)
	p.reads(".panel", "This board can be won")
	p.audit("editor-dollars")
	p.click(".toolbar .primary")
	p.see(dollarBoard)
	p.dollarsAre(1, -1, 1)
}

func TestEditKeepsMovesAndRecordWhenSpotsAreOnlyDragged(t *testing.T) {
	p := open(t, "#/dollar?code="+pair)
	p.lend(1)
	p.lend(1)
	p.press("Replay")
	p.lend(1)
	p.press("Edit")
	p.see("[data-editor=arrange]")
	p.drag(p.spotAt(2), p.onStage(100, 90))
	p.click(".toolbar .primary")
	p.moves(1)
	p.reads(".counters", "Record 2")
	if y := p.linkedBoard().Points[1].Y; y < 85 {
		t.Errorf("the dragged spot is at y = %v", y)
	}
}

func TestOneSpotTooManyMovesOnToLines(t *testing.T) {
	p := open(t, "#/dollar/new")
	p.check(p.page.Mouse.MoveTo(p.centre(p.control("Add spot", buttons))))
	for range graph.MaxSpots {
		p.check(p.page.Mouse.Click("left", 1))
	}
	p.see(spot(200))
	p.shot("editor-full")
	p.press("Add spot")
	p.reads("[role=alert]", "200 spots")
	p.see("[data-editor=lines]")
}
