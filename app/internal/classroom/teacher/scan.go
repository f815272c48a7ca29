package teacher

import (
	"time"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/classroom/codes"
	"dicedollars/app/internal/classroom/handin"
	"dicedollars/app/internal/classroom/library"
	"dicedollars/app/internal/classroom/tile"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// A scanPage says what became of a result that a camera app has opened.
type scanPage struct {
	env     *page.Env
	pupil   string
	entry   library.Entry
	filed   bool
	failure error
}

// OpenScan files the link's result under its activity, or keeps it until that is here.
func OpenScan(env *page.Env, link page.Link) page.Screen {
	s, code := &scanPage{env: env, failure: codes.ErrNone}, link.Query.Get("result")
	found := handin.FromText(code)
	if len(found) == 0 {
		return s
	}
	if found[0].Fault != "" {
		s.failure = found[0].Fault
		return s
	}
	handin.Files{Store: env.Store}.Add(found, handin.Drop{At: time.Now()})
	id, owner := found[0].Owner()
	s.pupil, s.failure = owner.Name, nil
	s.entry, s.filed = library.Library{Store: env.Store}.MarkingOrReady(id)
	browser.Persist()
	return s
}

func (s *scanPage) Title() string { return text.T(title) }

func (s *scanPage) Render() *view.Node {
	outcome, onward := view.Alert(s.failure), view.LinkButton("list", text.T("All activities"), s.env.Href("#/teach"))
	icon := "warning"
	if s.filed {
		onward = view.LinkButton("chart", text.T("See the results"), s.env.Href(resultsStep.link(s.entry.Key)))
	}
	switch {
	case s.failure != nil:
	case !s.env.Store.Saving():
		outcome = warning(text.T("This result is not saved on this device, and is kept only until you close this page."))
	case s.filed:
		icon, outcome = "check", view.P(text.T("This result is filed under “{title}”. You can scan the next one.", text.Str("title", tile.Heading(s.entry.Activity))))
	default:
		icon, outcome = "check", view.P(text.T("This result is kept on this device until you open its activity’s link under “For teachers”. You can scan the next one."))
	}
	return view.E("div.sheet.teach", view.E("section.card.stack.scanned",
		view.Icon(icon), view.If(s.pupil != "", view.E("h2", view.Name(s.pupil))), outcome, onward.Class("primary", true)))
}
