package teacher

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/codes"
	"dicedollars/app/internal/classroom/library"
	"dicedollars/app/internal/classroom/marking"
	"dicedollars/app/internal/classroom/tile"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/app/internal/worker"
)

type markRequest struct {
	Activity, Pasted string
	Titles           []string
}

var markJob = worker.Define("teach-mark", func(request markRequest, _ func(marking.Class)) marking.Class {
	a, _ := activity.Parse(request.Activity) // the page has just written it
	return marking.Collect(a, request.Pasted, request.Titles...)
})

// A resultsPage marks whatever a teacher pastes, drops or scans.
type resultsPage struct {
	activityPage
	results *library.Results
	// version is a place in the entry's Versions, and chosen says that the teacher picked it.
	version int
	chosen  bool
	// others are the teacher's activities, by the IDs that they mark.
	others          map[uint32]library.Entry
	notice, refusal error
	typing          view.Timer
	run             *worker.Run
	stopDrops       func()
	// report is nil until the text has been marked against this version.
	report *report
	hidden bool
	// rows is how many pupils and notes are shown, and board the task whose ways are.
	rows, board int
	wanted      string
	attempt     *attemptDialog
}

// OpenResults marks results of the link's activity.
func OpenResults(env *page.Env, link page.Link) page.Screen {
	l := library.Library{Store: env.Store}
	entry, found := l.Load(link.Query.Get("id"))
	if !found {
		return notHere(env, link)
	}
	r := &resultsPage{results: l.Results(entry), others: map[uint32]library.Entry{}, hidden: link.Query.Get("names") == "0", rows: rowsAtOnce, board: -1}
	r.activityPage = newActivityPage(env, link, &entry, watchStorage(r.reload))
	for _, other := range l.List() {
		for _, version := range other.Versions() {
			for _, id := range version.IDs(other.Titles) {
				r.others[id] = other
			}
		}
	}
	r.stopDrops = acceptDrops(r.addFile)
	r.mark()
	return r
}

func acceptDrops(take func(browser.File)) (stop func()) {
	stopOver := browser.Listen("dragover", browser.Event.Prevent)
	stopDrop := browser.Listen("drop", func(e browser.Event) {
		if file, ok := e.File(); ok {
			e.Prevent()
			take(file)
		}
	})
	return func() {
		stopDrop()
		stopOver()
	}
}

func (r *resultsPage) Close() {
	r.unwatch()
	r.stopDrops()
	r.attempt.close()
	r.typing.Stop()
	r.run.Stop()
}

func (r *resultsPage) reload() {
	shown := r.results.Text
	r.results.Reload()
	if r.results.Text != shown {
		r.mark()
	}
}

func (r *resultsPage) paste(typed string) {
	r.notice, r.refusal = nil, nil
	if len(typed) > marking.MaxMegabytes<<20 {
		r.refusal = marking.ErrTooLong
		return
	}
	r.env.OfferBack(r.results.Replace(typed))
	r.typing.After(250*time.Millisecond, r.mark)
}

func (r *resultsPage) addFile(file browser.File) {
	file.Read(marking.MaxMegabytes, func(data []byte, err error) {
		view.Do(func() {
			r.notice, r.refusal = nil, err
			var found string
			if err == nil {
				found, r.notice, r.refusal = marking.ReadFile(data)
			}
			if r.refusal == nil {
				r.add(found)
			}
		})
	})
}

// takeCodes puts pasted codes at the end. Where the caret is, they could land inside another pupil's.
func (r *resultsPage) takeCodes(e browser.Event) {
	if pasted := e.Pasted(); strings.Contains(strings.ToUpper(pasted), codes.Result) {
		e.Prevent()
		r.notice, r.refusal = nil, nil
		r.add(pasted)
	}
}

func (r *resultsPage) add(more string) {
	if len(r.results.Text)+len(more) > marking.MaxMegabytes<<20 {
		r.refusal = marking.ErrTooLong
		return
	}
	r.results.Add(more)
	r.mark()
}

func (r *resultsPage) mark() {
	r.run.Stop()
	versions := r.entry.Versions()
	if len(versions) == 0 || strings.TrimSpace(r.results.Text) == "" {
		r.report = nil
		return
	}
	a := versions[r.version]
	r.run = markJob.Start(markRequest{a.Code(), r.results.Text, r.entry.Titles}, func(class marking.Class, _ bool) {
		// With no pupils here, turn to an earlier version that has some.
		earlier := slices.IndexFunc(class.Notes, func(note marking.Note) bool { return r.versionOf(note) > r.version })
		if len(class.Pupils) == 0 && earlier >= 0 && !r.chosen {
			r.version = r.versionOf(class.Notes[earlier])
			r.mark()
			return
		}
		r.report = newReport(a, class, r.hidden)
		r.env.Say(countPupils(len(class.Pupils)) + " · " + countNotes(class))
	})
}

// versionOf finds the other version that a code is for, or gives −1.
func (r *resultsPage) versionOf(note marking.Note) int {
	if note.Trouble != marking.OtherActivity || r.others[note.Activity].Key == "" {
		return -1
	}
	return r.entry.VersionOf(note.Activity)
}

func (r *resultsPage) Render() *view.Node {
	if len(r.entry.Versions()) == 0 {
		return r.drawEmpty(resultsStep)
	}
	var report, notes, notice *view.Node
	if r.report != nil {
		report, notes = r.drawReport(), r.drawNotes()
	}
	if r.notice != nil {
		notice = warning(r.notice.Error())
	}
	return r.sheet(resultsStep, false,
		view.E("section.card.stack.no-print",
			view.Field(text.T("Paste your class’s result codes"), view.TextArea(r.results.Text, r.paste).Attr("rows", "3").Attr("spellcheck", "false").
				Class("code", true).Attr("dir", "ltr").Class("veiled", r.hidden).On("paste", r.takeCodes).
				Attr("placeholder", text.T("Whole emails or a chat will do, or drop an exported sheet on this page. The codes are picked out for you."))),
			view.Alert(r.refusal), notice, r.drawTally(),
			view.E("div.card-head",
				view.Note(text.T("Each result is checked by replaying its moves. That is no proof against cheating: a pupil can get help, or make a code under any name.")),
				view.Row(
					view.FileButton("open", text.T("Add a file"), r.addFile),
					view.If(r.results.Text != "", view.Button("delete", text.T("Delete these results"), func() { r.paste("") }).Class("quiet", true)),
				),
			),
			r.drawVersions(),
			view.If(r.run.Running(), view.Progress(text.T("Marking"), -1)),
		),
		report, notes, r.attempt.render(r.closeAttempt),
	)
}

func (r *resultsPage) versionNumber(i int) text.Arg {
	return text.Num("number", len(r.entry.Versions())-i)
}

func (r *resultsPage) drawVersions() *view.Node {
	var names []string
	for i, version := range r.entry.Versions() {
		names = append(names, text.N(len(version.Tasks), "Version {number}: {title}, {n} task", "Version {number}: {title}, {n} tasks", r.versionNumber(i), text.Str("title", tile.Heading(version))))
	}
	return view.If(len(names) > 1, view.Field(text.T("Mark against"), view.Select(names, r.version, func(i int) {
		r.version, r.chosen, r.report = i, true, nil
		r.mark()
	})))
}

func (r *resultsPage) hide(on bool) {
	r.hidden, r.wanted = on, ""
	if r.report != nil {
		r.report = newReport(r.report.Activity, r.report.Class, on)
	}
	link := r.linkTo(resultsStep)
	if on {
		link += "&names=0"
	}
	r.env.ShowLink(link)
}

func (r *resultsPage) closeAttempt() {
	r.attempt.close()
	r.attempt = nil
}

func (r *resultsPage) drawReport() *view.Node {
	shown := r.report
	if len(shown.Order) == 0 {
		return nil
	}
	pupils := shown.named(r.wanted)
	return view.E("div.report-cards",
		shown.drawHead(r.hide),
		view.Row(r.discussButton("")),
		view.Pure(needs{shown}),
		view.Pure(written{shown, r.rows}),
		view.E("section.card.stack",
			view.If(len(shown.Order) > rowsAtOnce || r.wanted != "",
				view.Field(text.T("Find a pupil"), view.TextInput(r.wanted, func(typed string) { r.wanted = typed })).Class("no-print", true)),
			view.Pure(classTable{shown, pupils[:min(r.rows, len(pupils))]}),
			r.drawMore(len(pupils)),
		),
	).On("click", func(e browser.Event) {
		if button := e.Target().Closest("[data-cell]"); button.Exists() {
			number, _ := strconv.Atoi(button.Attr("data-cell")) // opener wrote it
			r.closeAttempt()
			r.attempt = openAttempt(r.env, shown, cellOf(number))
		}
	})
}

func (r *resultsPage) drawMore(total int) *view.Node {
	return view.If(total > r.rows, view.Row(
		view.Note(text.T("These are the first {count} of {all}.", text.Num("count", r.rows), text.Num("all", total))),
		view.Button("", text.T("Show more"), func() { r.rows += rowsAtOnce }).Repeats(),
	))
}
