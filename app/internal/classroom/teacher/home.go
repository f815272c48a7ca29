// Package teacher is the teacher's pages: building activities, handing them out,
// marking what comes back, lessons, embedding a game, and printing.
package teacher

import (
	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/lesson"
	"dicedollars/app/internal/classroom/library"
	"dicedollars/app/internal/classroom/player"
	"dicedollars/app/internal/classroom/ready"
	"dicedollars/app/internal/classroom/tile"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

const title text.Message = "For teachers"

type home struct {
	env     *page.Env
	library library.Library
	entries []library.Entry
	// unfiled counts scanned results whose activity is not here.
	unfiled int
	ready   []activity.Activity
	link    string
	refusal error
	data    page.DataControls
}

// Open lists the teacher's activities, and takes in one that the link carries.
func Open(env *page.Env, link page.Link) page.Screen {
	h := &home{env: env, library: library.Library{Store: env.Store}, ready: ready.Activities(), link: link.Query.Get("code")}
	h.load()
	if h.link != "" {
		env.ShowLink("#/teach") // so that Back does not open it again
		h.openLink()
	}
	return h
}

func (h *home) load() { h.entries, h.unfiled = h.library.List(), len(h.library.Unfiled()) }

func (h *home) Reload(page.Change) { h.load() }

func (h *home) Title() string { return text.T(title) }

func (h *home) Render() *view.Node {
	return view.E("div.sheet.teach",
		h.drawStart(),
		h.drawOwn(),
		view.E("section.stack", view.E("h2").Text(text.T("Ready to hand out")), h.drawReady()),
		view.E("div.teach-columns",
			card("open", text.T("Open an activity’s link"),
				view.Note(text.T("To edit a colleague’s activity, or to mark your own on another computer.")),
				view.If(h.unfiled > 0, warning(text.N(h.unfiled, "{n} scanned result is waiting for its activity.", "{n} scanned results are waiting for their activity."))),
				view.E("div.inline-form",
					view.Field(text.T("Activity link"), view.TextInput(h.link, func(typed string) { h.link = typed }).Enter(h.openLink)),
					view.Button("", text.T("verb|Open"), h.openLink),
				),
				view.Alert(h.refusal),
			),
			card("save", text.T("Activities, results and games"), h.data.Render(h.env)),
		),
		view.Row(
			view.LinkButton("spots", text.T("Graph lab"), h.env.Href("#/dollar/lab")).Class("quiet", true),
			view.LinkButton("chart", text.T("Dice lab"), h.env.Href("#/race/lab")).Class("quiet", true),
		),
	)
}

// firstSteps are the teacher's guide in short.
var firstSteps = [...]struct {
	icon, link    string
	action, words text.Message
}{
	{"person", "#/teach/classes", "Make a class", "Paste your pupils’ names. They stay on this device: there are no accounts."},
	{"teach", "#/teach/notes", "Run a lesson", "Show the game, hand out one link, and discuss the wrong answers as slides."},
	{"chart", "#/teach/classes", "Read the markbook", "Drop in what pupils handed in, and see who needs help with what."},
}

func (h *home) drawStart() *view.Node {
	steps := view.E("ol.first-steps")
	for i, step := range firstSteps {
		steps.Add(view.E("li",
			view.LinkButton(step.icon, text.T(step.action), h.env.Href(step.link)).Class("primary", i == 1),
			view.P(text.T(step.words))))
	}
	return view.E("section.teach-hero", view.E("h2").Text(text.T("From one lesson to a markbook")), steps)
}

func strip(a activity.Activity) *view.Node {
	pictures := view.E("span.task-strip")
	for _, task := range a.Tasks[:min(3, len(a.Tasks))] {
		pictures.Add(tile.Picture(task))
	}
	return pictures
}

func (h *home) openLink() {
	a, err := player.ActivityIn(h.link)
	h.refusal = err
	if err != nil {
		return
	}
	key, earlier := h.library.Open(a)
	switch entry, _ := h.library.Load(key); {
	case earlier:
		h.env.Toast(text.T("That link is an earlier version of this activity. Its results can still be marked here."))
	case entry.Code() != a.Code():
		h.env.Toast(text.T("You have this activity already, in other words. Your own words are kept."))
	}
	h.env.Go(buildStep.link(key))
}

func (h *home) drawReady() *view.Node {
	list := view.E("ul.ready-list")
	for _, a := range h.ready {
		list.Add(view.E("li", view.E("button.task-card",
			strip(a), view.E("b", tile.Title(a)),
			view.E("span.note").Text(countTasks(len(a.Tasks))+" · "+text.T("{minutes} min", text.Num("minutes", lesson.Minutes(a)))),
		).Attr("type", "button").Click(func() { h.env.Go(shareStep.link(h.library.Adopt(a))) })))
	}
	return list
}

func (h *home) drawOwn() *view.Node {
	list := view.E("ul.own-activities")
	for _, entry := range h.entries {
		name := text.Str("name", tile.Heading(entry.Activity))
		open := func(icon string, label, spoken text.Message, s step) *view.Node {
			return view.LinkButton(icon, text.T(label), h.env.Href(s.link(entry.Key))).Class("quiet", true).Label(text.T(spoken, name))
		}
		list.Add(view.E("li.card",
			strip(entry.Activity),
			view.E("div", view.E("h3", tile.Title(entry.Activity)),
				view.Note(countTasks(len(entry.Tasks))+" · "+text.Date(entry.Changed, text.FullDate))),
			view.Row(
				open("edit", "Edit", "Edit: {name}", buildStep),
				open("share", "Hand out", "Hand out: {name}", shareStep),
				open("chart", "Results", "Results: {name}", resultsStep),
				view.IconButton("copy", text.T("Make a copy of {name}", name), func() {
					entry.Title = text.T("Copy of {name}", name)
					h.env.Go(buildStep.link(h.library.Add(entry.Activity)))
				}),
				view.IconButton("delete", text.T("Delete {name}", name), func() {
					h.env.OfferBack(h.library.Delete(entry.Key))
					h.load()
					view.Focus("h1")
				}),
			),
		))
	}
	return view.E("section.stack",
		view.E("div.card-head",
			view.E("h2").Text(text.T("Your activities")),
			view.LinkButton("plus", text.T("New activity"), h.env.Href("#"+buildStep.path))),
		view.If(len(h.entries) > 0, list),
		view.If(len(h.entries) == 0, view.Note(text.T("What you build or hand out is listed here."))),
	)
}
