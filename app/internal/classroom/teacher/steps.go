package teacher

import (
	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/classroom/library"
	"dicedollars/app/internal/classroom/tile"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// A step is one of the three pages of an activity.
type step struct {
	path string
	name text.Message
}

var (
	buildStep   = step{"/teach/build", "verb|Build"}
	shareStep   = step{"/teach/share", "Hand out"}
	resultsStep = step{"/teach/results", "Results"}
	// discussStep is the slides, which stand apart from the three.
	discussStep = step{"/teach/discuss", "lesson step|Discuss"}
)

func (s step) link(key string) string { return "#" + s.path + "?id=" + key }

// An activityPage is what the three pages share: the activity, and the way between them.
type activityPage struct {
	env   *page.Env
	entry *library.Entry
	// lesson is the one that the teacher came from, if any.
	lesson *lessonChoice
	// namesHidden lasts from page to page, as the class may be watching.
	namesHidden bool
}

func newActivityPage(env *page.Env, link page.Link, entry *library.Entry) activityPage {
	p := activityPage{env: env, entry: entry, namesHidden: link.Query.Get("names") == "0"}
	if link.Query.Has("id") {
		browser.Persist()
	}
	if link.Query.Has("lesson") {
		p.lesson = new(lessonOf(link))
	}
	return p
}

func (p *activityPage) linkTo(s step) string {
	link := s.link(p.entry.Key)
	if p.lesson != nil {
		link += "&" + p.lesson.query()
	}
	if p.namesHidden {
		link += "&names=0"
	}
	return link
}

// notHere opens the list in place of an activity that this device lacks.
func notHere(env *page.Env, link page.Link) page.Screen {
	env.Fail(text.Error("That activity is not saved on this device. Pupils need the link from “Hand out”, and you can open that link below."))
	return Open(env, link)
}

func (p *activityPage) Title() string { return tile.Heading(p.entry.Activity) }

func (p *activityPage) Back() (label, fragment string) {
	if p.lesson != nil {
		return text.T("Back to the lesson"), p.lesson.link()
	}
	return text.T("All activities"), "#/teach"
}

// LinkWithProgress takes the activity to a new tab, which may not see a frame's storage.
func (p *activityPage) LinkWithProgress() string { return "#/teach?code=" + p.entry.Code() }

// sheet draws a page under the three steps. The others are out of reach while it is held.
func (p *activityPage) sheet(current step, held bool, children ...*view.Node) *view.Node {
	steps := view.E("nav.steps").Label(text.T("Steps"))
	for _, s := range []step{buildStep, shareStep, resultsStep} {
		link := view.E("a").Text(text.T(s.name))
		switch {
		case s == current:
			link.Attr("aria-current", "step")
		case held:
			link.Attr("role", "link").Flag("aria-disabled", true)
		default:
			link.Attr("href", p.env.Href(p.linkTo(s)))
		}
		steps.Add(link)
	}
	return view.E("div.sheet.teach", steps).Add(children...)
}

// drawEmpty stands in for a page that needs tasks.
func (p *activityPage) drawEmpty(current step) *view.Node {
	return p.sheet(current, false, view.E("div.card.stack.empty",
		view.P(text.T("This activity has no tasks yet.")),
		view.LinkButton("plus", text.T("Add tasks"), p.env.Href(p.linkTo(buildStep))).Class("primary", true),
	))
}

// card is a titled box.
func card(icon, heading string, children ...*view.Node) *view.Node {
	return view.E("section.card.stack", view.E("h2.with-icon", view.Icon(icon), view.T(heading))).Add(children...)
}

func warning(words string) *view.Node { return view.E("p.notice.warning").Text(words) }

// translated is a table's messages in the language in use.
func translated(messages ...text.Message) (words []string) {
	for _, message := range messages {
		words = append(words, text.T(message))
	}
	return words
}

// versionName tells apart the one at this place among an entry's Versions.
func versionName(entry *library.Entry, place int) string {
	version, stamp := entry.Versions()[place], entry.Stamps()[place]
	name := text.N(len(version.Tasks), "Version {number}: {title}, {n} task", "Version {number}: {title}, {n} tasks",
		text.Num("number", stamp.Number), text.Str("title", tile.Heading(version)))
	if stamp.Date.IsZero() {
		return name
	}
	return name + " · " + text.Date(stamp.Date, text.FullDate)
}

func countTasks(tasks int) string { return text.N(tasks, "{n} task", "{n} tasks") }
