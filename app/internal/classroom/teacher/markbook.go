package teacher

import (
	"maps"
	"net/url"
	"slices"
	"strings"
	"time"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/handin"
	"dicedollars/app/internal/classroom/markbook"
	"dicedollars/app/internal/classroom/ready"
	"dicedollars/app/internal/classroom/roster"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/sheet"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/app/internal/worker"
)

var columnsJob = worker.Define("teach-markbook", func(work markbook.Work, _ func([]markbook.Column)) []markbook.Column { return work.Mark() })

func markColumns(work markbook.Work, done func([]markbook.Column)) (stop func()) {
	return columnsJob.Start(work, func(columns []markbook.Column, _ bool) { done(columns) }).Stop
}

func markbookLink(class string) string { return "#/teach/markbook?class=" + url.QueryEscape(class) }

// A markbookPage shows a class's term, and takes its hand-ins.
type markbookPage struct {
	env    *page.Env
	book   *markbook.Controller
	inbox  *inbox
	faulty []handin.HandIn
	// chosen holds what is picked in each sender's list, until it is confirmed.
	chosen map[string]string
}

// OpenMarkbook shows the link's class.
func OpenMarkbook(env *page.Env, link page.Link) page.Screen {
	m := &markbookPage{env: env, book: markbook.Open(env.Store, link.Query.Get("class"), markColumns), chosen: map[string]string{}}
	if m.book.Gone {
		return noSuchClass(env, link)
	}
	m.faulty = m.book.Faulty()
	m.inbox = newInbox(env, func(list []handin.HandIn) handin.Receipt {
		receipt := m.book.Add(list)
		m.faulty = m.book.Faulty()
		return receipt
	})
	return m
}

func noSuchClass(env *page.Env, link page.Link) page.Screen {
	env.Fail(text.Error("That class is not on this device. A backup can bring it from another."))
	return OpenClasses(env, link)
}

func (m *markbookPage) Reload(page.Change) {
	m.book.Refresh()
	m.faulty = m.book.Faulty()
	if m.book.Gone {
		m.env.Go(classesLink)
	}
}

func (m *markbookPage) Close() { m.book.Close() }

func (m *markbookPage) Title() string { return m.book.Book.Class.Name }

func (m *markbookPage) Back() (label, fragment string) { return text.T("Classes"), classesLink }

func (m *markbookPage) Render() *view.Node {
	book := m.book.Book
	notes := codeNotes{faulty: m.faulty, notes: book.Notes, dismiss: func(h handin.HandIn) {
		handin.Files{Store: m.env.Store}.Dismiss(h)
		m.faulty = m.book.Faulty()
	}}
	download := func() {
		rows := m.book.Book.Spreadsheet(markbook.NewRemarks(m.env.Store))
		browser.Download(fileName(activity.Activity{Title: book.Class.Name})+"-markbook.csv", "text/csv", sheet.CSV(rows))
	}
	edit := func() { editClass(m.env, book.Class, func() { m.Reload(page.Restored) }) }
	return view.E("div.sheet.teach",
		view.E("section.card.stack.no-print",
			m.inbox.render(m.book.Marking, false), view.If(book.Waiting > 0, drawWaiting()), view.If(notes.count() > 0, view.Row(notes.drawTally()))),
		m.drawStrangers(),
		view.E("div.card-head.report-head",
			view.E("p.print-title", view.Name(book.Class.Name)),
			view.E("h2").Text(countPupils(len(book.Rows))+" · "+text.N(len(book.Columns), "{n} activity", "{n} activities")),
			view.Row(
				view.Button("edit", text.T("Edit the class"), edit),
				view.If(len(book.Columns) > 0, view.Button("download", text.T("Download CSV"), download)),
			).Class("no-print", true),
		),
		view.If(len(book.Rows) > 0, view.Pure(bookTable{book, m.env.Options})),
		view.E("div.report-cards", view.Pure(bookNeeds{book, m.env.Options})).On("click", func(e browser.Event) { handOutPractice(m.env, e) }),
		notes.draw(),
		m.drawMatched(),
	)
}

func drawSender(sender roster.Sender) *view.Node {
	return view.Name(strings.Join(slices.DeleteFunc([]string{sender.Name, sender.RowName, sender.Address}, func(s string) bool { return s == "" }), " · "))
}

func dayOf(milliseconds int64) string {
	return text.Date(time.UnixMilli(milliseconds), text.DayAndMonth)
}

// drawStrangers lists the senders to be matched. Matching some brings up the next.
func (m *markbookPage) drawStrangers() *view.Node {
	const atOnce = 10
	strangers, list := m.book.Book.Strangers, view.E("ul.strangers")
	for _, stranger := range strangers[:min(atOnce, len(strangers))] {
		details := text.N(stranger.HandIns, "{n} hand-in", "{n} hand-ins") + " · " + dayOf(stranger.When) + " · "
		list.Add(view.Keyed(stranger.Key(), view.E("li",
			view.E("p", drawSender(stranger.Sender), view.E("span.note").Text(details).Add(view.Name(ready.Say(stranger.Title)))),
			m.drawMatcher(stranger.Sender),
		).Attr("data-unmatched", stranger.Name)))
	}
	more := len(strangers) - atOnce
	return view.If(len(strangers) > 0, card("person", text.N(len(strangers), "{n} name to match", "{n} names to match"),
		list, view.If(more > 0, view.Note(text.T("and {count} more", text.Num("count", more))))).Class("no-print", true))
}

// drawMatcher waits for its button, as arrow keys change a closed list at every step.
func (m *markbookPage) drawMatcher(sender roster.Sender) *view.Node {
	// No pupil's ID has a space in it.
	const newPupil, nobody = "new pupil", "no pupil"
	ids, names := []string{""}, []string{text.T("Who is this?")}
	for _, pupil := range m.book.Book.Class.Pupils {
		ids, names = append(ids, pupil.ID), append(names, strings.TrimSpace(roster.WriteList([]roster.Pupil{pupil})))
	}
	ids = append(ids, newPupil, nobody)
	names = append(names, text.T("A new pupil in this class"), text.T("Nobody in this class"))
	chosen := m.chosen[sender.Key()]
	match := func() {
		switch chosen {
		case "":
			return
		case newPupil:
			m.book.Enrol(sender)
		case nobody:
			m.book.Match(sender, "")
		default:
			m.book.Match(sender, chosen)
		}
		delete(m.chosen, sender.Key())
		view.Focus(".strangers select, .report-head button")
	}
	list := view.Select(names, slices.Index(ids, chosen), func(i int) { m.chosen[sender.Key()] = ids[i] })
	return view.Row(
		list.Label(text.T("Who is this?")).Attr("translate", "no"),
		view.Button("check", text.T("verb|Match"), match).Flag("aria-disabled", chosen == ""),
	)
}

func (m *markbookPage) drawMatched() *view.Node {
	class, list, some := m.book.Book.Class, view.E("ul.strangers"), false
	for _, key := range slices.Sorted(maps.Keys(class.Matches)) {
		match, settled := class.Settled(class.Matches[key].Sender)
		if !settled {
			continue
		}
		who := view.T(text.T("Nobody in this class"))
		if pupil, found := class.Pupil(match.Pupil); found {
			who = view.Name(pupil.Name)
		}
		some = true
		list.Add(view.Keyed(key, view.E("li",
			view.E("p", drawSender(match.Sender), view.E("span.note", who)),
			view.Button("undo", text.T("Undo"), func() { m.book.Unmatch(match.Sender) }).Class("quiet", true),
		)))
	}
	return view.If(some, view.Fold(text.T("Names matched by hand"), list).Class("no-print", true))
}
