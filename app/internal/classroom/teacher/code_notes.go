package teacher

import (
	"strings"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/handin"
	"dicedollars/app/internal/classroom/marking"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// codeNotes are the hand-ins that a teacher should look at.
type codeNotes struct {
	faulty      []handin.HandIn
	notes       []marking.Note
	namesHidden bool
	dismiss     func(handin.HandIn)
}

func (c codeNotes) count() int { return len(c.faulty) + len(c.notes) }

func (c codeNotes) heading() string {
	return text.N(c.count(), "{n} code to look at", "{n} codes to look at")
}

// drawTally says, where codes are pasted, that some need a look: their list is far below.
func (c codeNotes) drawTally() *view.Node {
	return view.If(c.count() > 0, view.Button("warning", c.heading(), func() {
		view.Focus(".code-notes")
		browser.Find(".code-notes").Reveal()
	}))
}

func (c codeNotes) draw() *view.Node {
	if c.count() == 0 {
		return nil
	}
	list := view.E("ul.code-notes").Attr("tabindex", "-1")
	// Dismissing some brings up the next.
	faulty, notes := c.faulty[:min(rowsAtOnce, len(c.faulty))], c.notes[:min(rowsAtOnce, len(c.notes))]
	for _, h := range faulty {
		who := strings.Trim(strings.Join([]string{h.Name, h.Address, activity.Line(h.Code, 2*activity.MaxName)}, " "), " ")
		dismiss := view.Button("", text.T("Dismiss"), func() { c.dismiss(h) }).Class("quiet no-print", true)
		list.Add(c.drawNote(marking.Note{Who: who, Fault: h.Fault}).Add(dismiss))
	}
	for _, note := range notes {
		list.Add(c.drawNote(note))
	}
	more := c.count() - len(faulty) - len(notes)
	return card("warning", c.heading(), list, view.If(more > 0, view.Note(text.T("and {count} more", text.Num("count", more)))))
}

func (c codeNotes) drawNote(note marking.Note) *view.Node {
	label, why := text.T("Same name"), text.T("Another pupil has this name, or this one started again, so both rows are shown.")
	if note.Fault != "" {
		label, why = text.T("code|Damaged"), note.Fault.Error()
	}
	return view.E("li",
		view.E("span.trouble").Class("damaged", note.Fault != "").Text(label),
		view.E("p", view.If(!c.namesHidden, view.Name(note.Who)), view.E("span.note").Text(why)),
	)
}
