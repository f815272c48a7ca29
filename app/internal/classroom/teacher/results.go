package teacher

import (
	"slices"
	"strconv"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/handin"
	"dicedollars/app/internal/classroom/library"
	"dicedollars/app/internal/classroom/markbook"
	"dicedollars/app/internal/classroom/ready"
	"dicedollars/app/internal/classroom/tile"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/app/internal/worker"
)

var pileJob = worker.Define("teach-mark", func(pile markbook.Pile, _ func(markbook.Marked)) markbook.Marked { return pile.Mark() })

// openResults marks the class and the version that a link names, in the worker, and calls marked each time that it has.
func openResults(env *page.Env, link page.Link, entry library.Entry, marked func(*markbook.Results)) *markbook.Results {
	var results *markbook.Results
	marker := func(pile markbook.Pile, done func(markbook.Marked)) func() {
		return pileJob.Start(pile, func(reply markbook.Marked, _ bool) {
			done(reply)
			marked(results)
		}).Stop
	}
	results = markbook.OpenResults(env.Store, entry, link.Query.Get("class"), link.Query.Get("activity"), marker)
	return results
}

// resultsLink opens the results of the activity with an ID, wherever it is kept.
func resultsLink(id uint32) string { return "#" + resultsStep.path + "?activity=" + handin.Hex(id) }

// A resultsPage shows one activity's hand-ins, and takes more.
type resultsPage struct {
	activityPage
	results *markbook.Results
	inbox   *inbox
	remarks markbook.Remarks
	// report draws what the results last marked.
	report *report
	// others are the activities that the last hand-ins were for, besides this one. One that is not here has no tasks.
	others []otherActivity
	// rows is how many pupils are shown.
	rows   int
	wanted string
}

type otherActivity struct {
	id uint32
	activity.Activity
}

// OpenResults marks results of the link's activity, which it names by key or by ID.
func OpenResults(env *page.Env, link page.Link) page.Screen {
	l := library.Library{Store: env.Store}
	entry, found := l.Load(link.Query.Get("id"))
	if id, named := handin.ParseHex(link.Query.Get("activity")); named && !found {
		entry, found = l.MarkingOrReady(id)
	}
	if !found {
		return notHere(env, link)
	}
	r := &resultsPage{activityPage: newActivityPage(env, link, &entry), remarks: markbook.NewRemarks(env.Store), rows: rowsAtOnce}
	r.inbox = newInbox(env, r.add)
	r.results = openResults(env, link, entry, func(results *markbook.Results) {
		r.report = newReport(results.Activity(), results.Marked.Class, r.namesHidden)
		env.Say(countPupils(len(r.report.Order)))
	})
	return r
}

func (r *resultsPage) Close() { r.results.Close() }

func (r *resultsPage) Reload(page.Change) {
	r.remarks = markbook.NewRemarks(r.env.Store)
	r.results.Refresh()
}

func (r *resultsPage) Back() (label, fragment string) {
	class, _ := r.results.Choices()
	for _, known := range r.results.Classes {
		if known.ID == class && r.lesson == nil && !r.namesHidden {
			return text.T("Markbook"), markbookLink(class)
		}
	}
	return r.activityPage.Back()
}

func (r *resultsPage) add(list []handin.HandIn) handin.Receipt {
	receipt := r.results.Add(list)
	r.others = nil
	ids := slices.DeleteFunc(slices.Clone(receipt.Activities), func(id uint32) bool { return r.entry.VersionOf(id) >= 0 })
	if len(ids) == 0 {
		return receipt
	}
	own := library.Library{Store: r.env.Store}.ByID()
	for _, id := range ids {
		version, here := own[id]
		if !here {
			version.Activity, _, _ = ready.Marking(id)
		}
		r.others = append(r.others, otherActivity{id, version.Activity})
	}
	return receipt
}

// query names the class and the version that the teacher chose.
func (r *resultsPage) query() (query string) {
	class, version := r.results.Choices()
	if class != "" {
		query += "&class=" + class
	}
	if version != "" {
		query += "&activity=" + version
	}
	return query
}

func (r *resultsPage) showLink() { r.env.ShowLink(r.linkTo(resultsStep) + r.query()) }

func (r *resultsPage) hide(on bool) {
	r.namesHidden, r.wanted = on, ""
	r.report = newReport(r.report.Activity, r.report.Class, on)
	r.showLink()
}

func (r *resultsPage) delete() {
	r.inbox.forget()
	r.env.OfferBack(r.results.Delete())
}

func (r *resultsPage) Render() *view.Node {
	if len(r.entry.Versions()) == 0 {
		return r.drawEmpty(resultsStep)
	}
	notes := codeNotes{faulty: r.results.Faulty, namesHidden: r.namesHidden, dismiss: func(h handin.HandIn) {
		handin.Files{Store: r.env.Store}.Dismiss(h)
		r.results.Refresh()
	}}
	var report *view.Node
	if marked := r.results.Marked; marked != nil {
		report, notes.notes = r.drawReport(), marked.Class.Notes
	}
	deletable := report != nil || notes.count() > 0
	return r.sheet(resultsStep, false,
		view.E("section.card.stack.no-print",
			r.inbox.render(r.results.Marking, r.namesHidden), r.drawOthers(), r.drawChoices(), view.If(notes.count() > 0, view.Row(notes.drawTally()))),
		report, notes.draw(),
		view.E("div.card-head.no-print",
			view.Note(text.T("Each result is checked by replaying its moves. That is no proof against cheating: a pupil can get help, or make a code under any name.")),
			view.If(deletable, view.Button("delete", text.T("Delete these results"), r.delete).Class("quiet", true)),
		),
	)
}

func (r *resultsPage) drawOthers() *view.Node {
	if r.inbox.receipt == nil || len(r.others) == 0 {
		return nil
	}
	links, unknown := view.E("ul.pupil-chips"), false
	for _, other := range r.others {
		if other.Tasks == nil {
			unknown = true
			continue
		}
		link := resultsLink(other.id)
		if r.namesHidden {
			link += "&names=0"
		}
		links.Add(view.E("li", view.E("a", tile.Title(other.Activity)).Attr("href", r.env.Href(link))))
	}
	return view.E("div.stack.other-activities",
		view.Note(text.T("Some codes are for other activities, and are filed under those.")), links, view.If(unknown, drawWaiting()))
}

func drawWaiting() *view.Node {
	return warning(text.T("Some codes are for an activity that is not on this device. Open its link under “For teachers”, and they will be marked."))
}

func (r *resultsPage) drawChoices() *view.Node {
	class, version := r.drawClasses(), r.drawVersions()
	var notes []string
	if marked := r.results.Marked; marked != nil && marked.Others > 0 {
		notes = append(notes, text.N(marked.Others, "{n} hand-in is from outside this class.", "{n} hand-ins are from outside this class."))
	}
	if r.results.Elsewhere {
		notes = append(notes, text.T("Another version of this activity has results."))
	}
	return view.If(class != nil || version != nil,
		view.E("div.field-pair.results-choices", class, version, view.If(notes != nil, view.Note(text.Sentences(notes...)))))
}

func (r *resultsPage) drawClasses() *view.Node {
	if len(r.results.Classes) == 0 || r.results.Marked == nil {
		return nil
	}
	ids, names := []string{markbook.Everyone}, []string{text.T("Everyone")}
	for _, class := range r.results.Classes {
		ids, names = append(ids, class.ID), append(names, class.Name)
	}
	return view.Field(text.T("Class"), view.Select(names, slices.Index(ids, r.results.Marked.Shown), func(i int) {
		r.results.ChooseClass(ids[i])
		r.showLink()
	}).Attr("translate", "no"))
}

func (r *resultsPage) drawVersions() *view.Node {
	if len(r.entry.Versions()) < 2 {
		return nil
	}
	var names []string
	for place := range r.entry.Versions() {
		names = append(names, versionName(r.entry, place))
	}
	return view.Field(text.T("Mark against"), view.Select(names, r.results.Version, func(place int) {
		r.results.ChooseVersion(place)
		r.showLink()
	}))
}

func (r *resultsPage) drawReport() *view.Node {
	shown := r.report
	if len(shown.Order) == 0 {
		return nil
	}
	pupils := shown.named(r.wanted)
	search := view.Field(text.T("Find a pupil"), view.TextInput(r.wanted, func(typed string) { r.wanted = typed })).Class("no-print", true)
	return view.E("div.report-cards",
		shown.drawHead(r.hide, r.discussButton(r.query()).Class("primary", true)),
		view.Pure(needs{shown}),
		view.E("section.card.stack",
			view.If(len(shown.Order) > rowsAtOnce || r.wanted != "", search),
			view.Pure(classTable{shown, pupils[:min(r.rows, len(pupils))]}),
			r.drawMore(len(pupils)),
		),
		r.drawWritten(pupils[:min(r.rows, len(pupils))]),
	).On("click", func(e browser.Event) {
		handOutPractice(r.env, e)
		if button := e.Target().Closest("[data-cell]"); button.Exists() {
			number, _ := strconv.Atoi(button.Attr("data-cell")) // opener wrote it
			cell := cellOf(number)
			openAttempt(r.env, shown.Activity, shown.name(cell.Pupil), cell.Task, shown.Class.Pupils[cell.Pupil].Tasks[cell.Task])
		}
	})
}

func (r *resultsPage) drawMore(total int) *view.Node {
	return view.If(total > r.rows, view.Row(
		view.Note(text.T("These are the first {count} of {all}.", text.Num("count", r.rows), text.Num("all", total))),
		view.Button("", text.T("Show more"), func() { r.rows += rowsAtOnce }).Repeats(),
	))
}

// drawWritten shows these pupils' answers to each question.
func (r *resultsPage) drawWritten(pupils []int) *view.Node {
	shown, cards := r.report, view.E("div.report-cards")
	for _, task := range shown.Questions.Tasks {
		list := view.E("ul.written")
		for _, i := range pupils {
			if pupil := &shown.Class.Pupils[i]; pupil.Tasks[task].Done() {
				answer := shown.Questions.Answer(task, pupil.Author, pupil.Tasks[task].Best.Text)
				list.Add(drawAnswer(r.remarks, answer, view.E("p.note", view.Name(shown.name(i)))))
			}
		}
		question := shown.Activity.Tasks[task].(activity.Question)
		cards.Add(view.E("section.card.stack",
			view.E("h2.with-icon", view.Icon("edit"), tile.Numbered(task, question)), view.E("p.asked", tile.Words(question.Text)), list))
	}
	return cards
}
