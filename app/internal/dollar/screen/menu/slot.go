package menu

import (
	"slices"
	"strings"

	"dicedollars/app/internal/dollar/board"
	"dicedollars/app/internal/dollar/jobs"
	"dicedollars/app/internal/dollar/play"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/dollar"
)

// A candidate is the board in progress, which the ? slot offers a place on the menu.
type candidate struct {
	setup            play.Setup
	board            dollar.Board
	name             parts.NameBox
	winnable, judged bool
}

func (m *screen) openSlot() {
	dialog := func(body ...*view.Node) *view.Node {
		return view.Dialog(text.T("Add a game to your menu"), m.closeDialog, append(body, view.Note(text.T("Your menu and your records are kept on this device only.")))...)
	}
	tell := func(words text.Message) { m.dialog = func() *view.Node { return dialog(view.P(text.T(words))) } }
	current, found := play.CurrentSetup(m.env.Store)
	if !found {
		tell("A game can join if its spots are all connected, it can be won, it is not already won, and it has a name. Draw or paste one, then come back.")
		return
	}
	c := &candidate{setup: current, board: current.Parsed(), name: parts.NameBox{Name: parts.BoardTitle(current)}}
	if parts.Secret(m.env, c.board) {
		tell("Only a board that can be won may join. Can this one? Find out first, then come back.")
		return
	}
	m.stop = parts.StopAll(m.stop, jobs.Judge(c.board, func(winnable bool) { c.winnable, c.judged = winnable, true }))
	m.dialog = func() *view.Node {
		checks, failure := c.checks()
		return dialog(
			view.P(text.T("This is the board that you are playing. It can join if:")),
			view.E("div.candidate", board.Thumbnail(c.board), checks),
			c.name.Render(text.T("Add to my menu"), func(name string) error {
				if failure != nil {
					return failure
				}
				return m.add(play.Setup{Board: c.setup.Board, Borrow: c.setup.Borrow, Name: name})
			}),
		)
	}
}

func (c *candidate) checks() (list *view.Node, failure error) {
	if !c.judged {
		return view.Progress(text.T("Checking the board"), -1), text.Error("The board is still being checked.")
	}
	list = view.E("ul.checks")
	for _, check := range []struct {
		met           bool
		rule, failure text.Message
	}{
		{len(c.board.Graph.Parts()) == 1, "Its spots are all connected", "Some spots are cut off from the rest."},
		{c.winnable, "It can be won", "This board cannot be won."},
		{!c.board.Won(), "It is not already won", "Nobody starts in debt on this board."},
		{strings.TrimSpace(c.name.Name) != "", "It has a name", "Give the board a name first."},
	} {
		mark, spoken := "check", text.T("Yes")
		if !check.met {
			mark, spoken, failure = "close", text.T("No"), text.Error(check.failure)
		}
		list.Add(view.E("li", view.Icon(mark), view.T(text.T(check.rule)), view.E("span.unseen").Text(spoken)).Class("unmet", !check.met))
	}
	return list, failure
}

func (m *screen) add(setup play.Setup) error {
	_, twin := saves.Menu.Find(m.env.Store, setup.Same)
	if i := slices.IndexFunc(m.presets, func(t *parts.Tile) bool { return t.Kept.Same(setup) }); i >= 0 {
		twin = m.presets[i].Kept
	}
	if twin.Same(setup) {
		return text.Error("This board is on the menu already, as “{name}”.", text.Str("name", parts.BoardTitle(twin.Setup)))
	}
	saves.Menu.Keep(m.env.Store, saves.Board{Setup: setup})
	m.added.pager.Rewind()
	m.added.load()
	m.closeDialog()
	parts.ToastKept(m.env, "Added to your menu.")
	return nil
}
