package pupil

import (
	"cmp"
	"unicode/utf8"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/tile"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// A question takes a short answer in the pupil's own words.
type question struct {
	frame   *taskScreen
	task    activity.Question
	typed   string
	refusal error
}

func openQuestion(frame *taskScreen, task activity.Question, saved activity.Attempt) *question {
	// A pupil who turns to another tab may hand in from there.
	frame.env.WhenLeft(browser.Listen("blur", func(browser.Event) { view.Do(frame.KeepDrafts) }))
	return &question{frame: frame, task: task, typed: cmp.Or(saved.Text, frame.work().Best.Text)}
}

func (q *question) Render() *view.Node {
	field := view.TextArea(q.typed, func(typed string) {
		q.typed, q.refusal = typed, nil
		q.frame.Draft(typed)
	}).Int("maxlength", activity.MaxAnswer).Attr("rows", "4").Attr("dir", "auto").Enter(q.answer)
	action := view.Button("check", text.T("That’s my answer"), q.answer).Class("primary", true)
	given := q.frame.Answered(q.typed)
	if given {
		action = q.frame.drawOnward()
	}
	kept := view.E("p.notice").Text(text.T("Your answer is in your result. You can still change it."))
	left := activity.MaxAnswer - utf8.RuneCountInString(q.typed)
	return view.E("div.sheet.activity.narrow", view.E("section.card.stack.question",
		view.E("h2", tile.Words(q.task.Text)).Attr("dir", "auto"),
		view.Field(text.T("Your answer"), field),
		view.Note(text.N(left, "Room for {n} more character.", "Room for {n} more characters.")),
		view.Alert(q.refusal),
		view.E("div", view.If(given, kept)).Attr("role", "status"),
		view.Row(action).Class("onward", true),
	))
}

// Close gives what is typed as the answer, which can still be changed. A pupil
// who goes Back instead of pressing the button would otherwise hand in nothing.
func (q *question) Close() {
	// A tab that only looked must not write over another's answer.
	if work := q.frame.work(); work.UnderWay() && work.Latest.Text == q.typed {
		q.answer()
	}
}

func (q *question) answer() {
	ending, err := q.frame.Answer(q.typed)
	q.refusal = err
	q.frame.ended(ending, page.Finish{Game: "question"})
}
