package game

import (
	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/dollar/play"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

func (g *game) Key(e browser.Event) {
	switch key := parts.Letter(e); {
	case key == "escape":
		g.escape()
	case g.review != nil:
		g.review.key(e)
		return
	case parts.IsUndo(e):
		g.undo()
	case key == "y" || key == "z" && e.Ctrl():
		g.play.Redo()
	case e.Ctrl():
		return
	case key == "r":
		g.restart()
	case key == "h" && g.play.Permits().Hints:
		g.askHint()
		if hint := g.play.Hint; hint.Kind == play.Spot {
			g.surface.Focus(hint.Move.Spot) // so that Enter plays it
		}
	case key == "b" && g.play.Session.Borrow:
		g.setBorrowing(!g.play.Borrowing)
	default:
		g.surface.EnterFrom(e)
		return
	}
	e.Prevent()
}

// escape closes the nearest thing.
func (g *game) escape() {
	switch {
	case g.flight.Active():
		g.flight.Finish()
	case g.explain != nil || g.review != nil:
		g.settle()
	default:
		g.play.ClosePlan()
		g.play.DropHint()
	}
}

func howToPlay() *view.Node {
	return view.Fold(text.T("How to play"),
		view.P(text.T("Tap a spot, and it lends $1 along each of its lines, even if that puts it in debt. You win when no spot is in debt.")),
		view.P(text.T("Par is the fewest moves that can win. Make par for three stars. With hints you can earn two.")),
		view.Table(text.T("keyboard|Keys"), []string{text.T("keyboard|Key"), text.T("Does")}, [][]string{
			{text.T("Arrows, Page Up, Page Down"), text.T("Move between spots")},
			{text.T("keyboard|Enter"), text.T("Lend")},
			{text.T("Shift+Enter"), text.T("Pick spots to lend together")},
			{text.T("U or Ctrl+Z"), text.T("Undo")},
			{text.T("Y or Ctrl+Y"), text.T("Redo")},
			{"R", text.T("Restart")},
			{"H", text.T("Hint")},
			{"B", text.T("Lend or borrow")},
		}),
	)
}
