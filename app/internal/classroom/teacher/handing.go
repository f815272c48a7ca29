package teacher

import (
	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/library"
	"dicedollars/app/internal/classroom/qr"
	"dicedollars/app/internal/classroom/ready"
	"dicedollars/app/internal/classroom/tile"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// adopt puts an activity in the library, unless it is there, and gives it as the teacher has it.
func adopt(env *page.Env, a activity.Activity) library.Entry {
	browser.Persist()
	l := library.Library{Store: env.Store}
	entry, _ := l.Load(l.Adopt(a))
	return entry
}

// handOutNow puts a ready-made activity's QR code and link on the screen.
func handOutNow(env *page.Env, a activity.Activity) { showToClass(env, a, "") }

// showToClass is handOutNow with more of a query for the link to the Hand out page.
func showToClass(env *page.Env, a activity.Activity, query string) {
	entry := adopt(env, a)
	handIn := library.Library{Store: env.Store}.Form()
	link := qr.Address(handIn.On(ready.Link(entry.Activity)))
	more := text.Message("Other ways to hand it out")
	if handIn.IsZero() {
		more = "Add a form, or hand it out another way"
	}
	var copier view.Copier
	env.OpenDialog(func() *view.Node {
		return view.Dialog(scanHeading(tile.Heading(entry.Activity)), env.CloseDialog,
			drawLarge(link), drawOnlyHere(), copier.Render(text.T("noun|Link"), link),
			view.Row(view.LinkButton("", text.T(more), env.Href(shareStep.link(entry.Key)+query)).Class("quiet", true)),
		)
	})
}
