package menu

import (
	"dicedollars/app/internal/dollar/board"
	"dicedollars/app/internal/dollar/jobs"
	"dicedollars/app/internal/dollar/menu"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// openSlot offers the board in progress a place on the menu.
func (m *screen) openSlot() {
	ask := func(body func() *view.Node) {
		m.env.Ask("Add a game to your menu", func(func()) *view.Node {
			return view.E("div.stack", body(), view.Note(text.T("Your menu and your records are kept on this device only.")))
		})
	}
	candidate, err := menu.Nominate(m.env.Store)
	if err != nil {
		ask(func() *view.Node { return view.P(err.Error()) })
		return
	}
	m.env.WhenLeft(jobs.Judge(candidate.Board, candidate.Judge))
	box := &parts.NameBox{Name: parts.BoardTitle(candidate.Setup)}
	ask(func() *view.Node {
		return view.E("div.stack",
			view.P(text.T("This is the board that you are playing. It can join if:")),
			view.E("div.candidate", board.Thumbnail(candidate.Board), checks(candidate, box.Name)),
			box.Render(text.T("Add to my menu"), func(name string) error { return m.add(candidate, name) }),
		)
	})
}

func checks(candidate *menu.Candidate, name string) *view.Node {
	if !candidate.Judged {
		return view.Progress(text.T("Checking the board"), -1)
	}
	list := view.E("ul.checks")
	for _, check := range candidate.Checks(name) {
		mark, spoken := "check", text.T("Yes")
		if !check.Met {
			mark, spoken = "close", text.T("No")
		}
		list.Add(view.E("li", view.Icon(mark), view.T(text.T(check.Rule)), view.E("span.unseen").Text(spoken)).Class("unmet", !check.Met))
	}
	return list
}

func (m *screen) add(candidate *menu.Candidate, name string) error {
	if err := candidate.Add(name); err != nil {
		return err
	}
	m.added.pager.Rewind()
	m.added.load()
	m.env.CloseDialog()
	parts.ToastKept(m.env, "Added to your menu.")
	return nil
}
