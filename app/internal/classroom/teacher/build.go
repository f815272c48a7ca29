package teacher

import (
	"fmt"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/builder"
	"dicedollars/app/internal/classroom/form"
	"dicedollars/app/internal/classroom/library"
	"dicedollars/app/internal/classroom/progress"
	"dicedollars/app/internal/classroom/qr"
	"dicedollars/app/internal/classroom/ready"
	"dicedollars/app/internal/classroom/tile"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/app/internal/worker"
	"dicedollars/engine/race"
)

// A buildPage draws a Builder.
type buildPage struct {
	activityPage
	builder *builder.Builder
	// The texts as typed: the activity holds them tidied.
	title, instructions string
	// reading is the picker's work on pasted boards.
	reading *worker.Run
	// form goes on the link, and so counts towards its length.
	form form.Form
	// openedAs is the activity's ID before these edits.
	openedAs uint32
	// linked says that the address bar names the activity.
	linked bool
}

// OpenBuilder edits the link's activity, or else a new one.
func OpenBuilder(env *page.Env, link page.Link) page.Screen {
	l := library.Library{Store: env.Store}
	b := builder.New(l, searchPar)
	if link.Query.Has("id") {
		b = builder.Open(l, link.Query.Get("id"), searchPar)
	}
	if link.Query.Has("id") && !b.Stored {
		return notHere(env, link)
	}
	p := &buildPage{builder: b, openedAs: b.ID(), linked: b.Stored, form: l.Form()}
	p.activityPage = newActivityPage(env, link, &b.Entry)
	p.showWords()
	if link.Query.Has("add") {
		p.addLinked(link)
	}
	return p
}

func (p *buildPage) Reload(page.Change) {
	p.builder.Reload()
	p.showWords()
}

func (p *buildPage) showWords() {
	p.title, p.instructions = ready.Say(p.builder.Title), ready.Say(p.builder.Instructions)
}

func (p *buildPage) Close() {
	p.reading.Stop()
	p.builder.Close()
}

// stored follows a command that may have been a new activity's first.
func (p *buildPage) stored() {
	if p.builder.Stored && !p.linked {
		p.linked = true
		p.env.ShowLink(p.linkTo(buildStep))
		browser.Persist()
	}
}

func (p *buildPage) set(edit func(*activity.Activity)) {
	p.builder.Set(edit)
	p.stored()
}

// editAdded opens a task that the builder has just added, or says why it could not.
func (p *buildPage) editAdded(id string, err error) {
	if err != nil {
		p.env.Toast(err.Error())
		return
	}
	p.stored()
	p.edit(id)
}

func (p *buildPage) Render() *view.Node {
	b := p.builder
	some := len(b.Tasks) > 0
	return p.sheet(buildStep, b.Waiting() || !b.Stored,
		view.E("div.builder",
			p.drawWords(),
			view.E("section.card.stack",
				view.E("div.card-head", view.E("h2").Attr("id", "tasks").Attr("tabindex", "-1").Text(text.T("Tasks")),
					view.Note(text.T("{count} of up to {limit}", text.Num("count", len(b.Tasks)), text.Num("limit", activity.MaxTasks)))),
				p.drawTasks(),
				view.If(b.Waiting(), drawSearching()),
				p.drawAdders(),
				p.drawLimits(),
				p.drawVersions(),
			),
		),
		view.If(some && !b.Waiting(), view.Row(
			view.Button("person", text.T("Preview as a pupil"), func() { p.env.Go(b.Link() + "&preview=" + b.Key) }),
			view.LinkButton("next", text.T("Next: hand it out"), p.env.Href(p.linkTo(shareStep))).Class("primary", true),
		).Class("onward", true)),
	)
}

func (p *buildPage) drawAdders() *view.Node {
	b := p.builder
	return view.E("div.task-adders",
		view.Button("spots", text.T("Add boards"), func() { p.env.OpenDialog(newPicker(p).render) }).Class("primary", len(b.Tasks) == 0),
		view.Button("coin", text.T("Add “What will it have?”"), func() { p.editAdded(b.AddSet(activity.Predict{Name: ready.PredictName})) }),
		view.Button("die", text.T("Add a race"), func() { p.editAdded(b.Add(ready.Race(ready.RaceName, 1, race.RuleOfThumb, race.Furthest))) }),
		view.Button("help", text.T("Add “Keep or roll?”"), func() { p.editAdded(b.AddSet(activity.KeepOrRoll{Name: ready.KeepOrRollName})) }),
		view.Button("edit", text.T("Add a question"), func() {
			p.editAdded(b.Add(activity.Question{Name: ready.QuestionName, Text: ready.FirstQuestion}))
		}),
	)
}

func (p *buildPage) drawWords() *view.Node {
	return view.E("section.card.stack",
		view.Field(text.T("Title"), view.TextInput(p.title, func(typed string) {
			p.title = typed
			p.set(func(a *activity.Activity) { a.Title = typed })
		}).Int("maxlength", activity.MaxTitle).Attr("dir", "auto").Attr("placeholder", text.T("Year 7 homework"))),
		view.Field(text.T("Instructions (if you like)"), view.TextArea(p.instructions, func(typed string) {
			p.instructions = typed
			p.set(func(a *activity.Activity) { a.Instructions = typed })
		}).Int("maxlength", activity.MaxInstructions).Attr("dir", "auto").Attr("rows", "4")),
		view.E("div.switches",
			view.Switch(text.T("Allow hints on boards"), p.builder.Hints, func(on bool) { p.set(func(a *activity.Activity) { a.Hints = on }) }),
			view.Note(text.T("A hint caps that try at {cap}, and Show Solution scores 0.", text.Num("cap", activity.HintCap))),
		),
	)
}

func (p *buildPage) drawLimits() *view.Node {
	b, limits := p.builder, view.E("div.stack").Attr("role", "status")
	if len(b.Titles) > 0 && b.ID() != p.openedAs {
		limits.Add(warning(text.T("If pupils have the old link, their codes can still be marked. The new link starts them afresh.")))
	}
	if err := progress.CheckResume(b.Activity); err != nil {
		limits.Add(warning(text.Sentences(text.T("This is too big for a SCORM zip."), err.Error())))
	}
	if _, err := qr.Version(qr.Address(p.form.On(ready.Link(b.Activity)))); err != nil {
		limits.Add(warning(err.Error()))
	}
	return limits
}

func (p *buildPage) drawTasks() *view.Node {
	b := p.builder
	if len(b.Tasks) == 0 {
		return view.E("p.empty").Text(text.T("No tasks yet. Add some below."))
	}
	list := view.E("ol.task-list")
	for i, task := range b.Tasks {
		id, number := b.TaskIDs[i], text.Num("number", i+1)
		list.Add(view.E("li",
			tile.Picture(task),
			view.E("div", view.E("b", tile.Numbered(i, task)), view.Note(tile.Details(task))),
			view.E("div.task-tools",
				view.IconButton("edit", text.T("Edit task {number}", number), func() { p.edit(id) }),
				view.IconButton("up", text.T("Move task {number} up", number), func() { p.move(id, -1, "up") }).
					Class("up", true).Flag("aria-disabled", i == 0),
				view.IconButton("down", text.T("Move task {number} down", number), func() { p.move(id, 1, "down") }).
					Class("down", true).Flag("aria-disabled", i == len(b.Tasks)-1),
				view.IconButton("delete", text.T("Remove task {number}", number), func() { p.remove(id) }),
			),
		))
	}
	return list
}

func (p *buildPage) move(id string, way int, button string) {
	if p.builder.Move(id, way) {
		task, place := p.builder.Task(id)
		p.env.Say(text.T("{name} is now task {number}.", text.Str("name", ready.Say(task.Title())), text.Num("number", place+1)))
		view.Focus(fmt.Sprintf(".task-list li:nth-child(%d) .%s", place+1, button))
	}
}

func (p *buildPage) remove(id string) {
	task, _ := p.builder.Task(id)
	putBack := p.builder.Remove(id)
	if task == nil || putBack == nil {
		return
	}
	p.env.ToastUndo(text.T("Removed “{name}”.", text.Str("name", ready.Say(task.Title()))), func() { p.env.Fail(putBack()) })
	view.Focus("#tasks")
}

func (p *buildPage) drawVersions() *view.Node {
	list, earlier, stamps := view.E("ul.versions"), p.builder.Earlier, p.builder.Stamps()
	for i, version := range earlier {
		place := len(stamps) - len(earlier) + i
		list.Add(view.E("li", strip(version), view.E("div", view.Name(versionName(p.entry, place))),
			view.Button("", text.T("Go back to version {number}", text.Num("number", stamps[place].Number)), func() {
				p.builder.Revert(version.ID())
				p.showWords()
				view.Focus("#tasks")
			}).Class("quiet", true)))
	}
	return view.If(len(earlier) > 0, view.Fold(text.T("Earlier versions"), list))
}
