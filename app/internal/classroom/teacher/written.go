package teacher

import (
	"dicedollars/app/internal/classroom/markbook"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// drawAnswer shows a written answer under its heading, with the teacher's tick and comment.
func drawAnswer(remarks markbook.Remarks, answer markbook.Answer, heading *view.Node) *view.Node {
	ticked, comment := remarks.On(answer)
	tick := view.IconButton("check", text.T("verb|Tick"), func() { remarks.Tick(answer, !ticked) }).Flag("aria-pressed", ticked)
	field := view.TextInput(comment, func(typed string) { remarks.Comment(answer, typed) }).
		Label(text.T("noun|Comment")).Attr("placeholder", text.T("noun|Comment")).Attr("dir", "auto").Int("maxlength", markbook.MaxComment)
	return view.Keyed(answer.Key(), view.E("li",
		heading,
		view.E("p", view.Name(answer.Text)),
		view.E("div.remark", tick, field, view.E("p.printed", view.Name(comment))),
	).Class("ticked", ticked))
}
