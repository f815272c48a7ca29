package pupil

import (
	"dicedollars/app/internal/classroom/progress"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// notices say what is out of the ordinary about the work's way to an LMS.
var notices = map[progress.Delivery]text.Message{
	progress.InOtherTab: "Your score reaches your course through its own tab. " +
		"Go back there when you finish, and check that it shows your score. If not, hand in the result code.",
	progress.Unreached: "This page could not reach your course, so your score is not sent. " +
		"Open the activity again from your course, or give your teacher the result code.",
	progress.CutOff: "This page has lost touch with your course. " +
		"Open the activity again from your course, on this device, to send your work.",
	progress.NoCredit: "Your course opened this as a preview or a review. Nothing that you do here is saved, or changes your grade.",
	progress.Refused: "Your course did not save your work when asked. " +
		"Keep going, then give your teacher the result code from the list of tasks.",
}

const whatHandInEnds text.Message = "Until you hand in, you can come back and better your score. " +
	"Once you have handed in and left, you can only look at your work."

// drawCourse is the hand-in of a pupil whose LMS takes the work as it is done.
func (o *overview) drawCourse() *view.Node {
	if o.Delivery() == progress.Refused {
		return view.E("section.card.stack.hand-in",
			view.Alert(text.Error("Your course did not save your work when asked. Copy this code and give it to your teacher.")),
			o.drawCode(),
			view.Row(view.Button("restart", text.T("Try saving again"), o.reportAgain)))
	}
	if !o.Progress.Started() {
		return nil
	}
	code := view.Fold(text.T("Show my result code"), o.drawCode())
	arrival := text.T("Your course has your score")
	var doubt *view.Node
	if !o.Held() {
		if o.Delivery() == progress.NoCredit {
			return code
		}
		arrival = text.T("Check your score in your course")
		doubt = view.Note(text.T("This page cannot see whether your score arrived. " +
			"If your course does not show it, open the activity again on this device, or hand in your result code."))
	}
	if o.Final() || o.Delivery() == progress.NoCredit {
		ended := view.If(o.Delivery() != progress.NoCredit, view.P(text.T("This attempt is finished. Next time, you can only look at your work.")))
		return view.Keyed("ended", o.handInCard(arrival, ended, doubt, code))
	}
	return o.handInCard(o.handInHeading(),
		view.P(text.T(whatHandInEnds)),
		view.Row(view.Button("share", text.T("Hand in"), o.askToHandIn).Class("primary", o.Progress.Complete()).Final()),
		view.If(o.Held(), view.Note(arrival)), doubt, code)
}

// askToHandIn asks again only if a slip would cost the pupil whole tasks.
func (o *overview) askToHandIn() {
	handIn := func() {
		o.HandIn()
		view.Focus(".hand-in h2, .hand-in button")
	}
	left := len(o.Progress.Tasks) - o.Progress.Done()
	if left == 0 {
		handIn()
		return
	}
	o.env.Ask("Hand in", func(done func()) *view.Node {
		return view.E("div.stack",
			view.P(text.N(left, "You still have {n} task to do. Hand in all the same?", "You still have {n} tasks to do. Hand in all the same?")),
			view.Row(
				view.Button("", text.T("Cancel"), done).Class("primary", true).Attr("data-first", "true"),
				view.Button("share", text.T("Hand in"), func() {
					done()
					handIn()
				}).Final(),
			))
	})
}

func (o *overview) reportAgain() {
	o.Report()
	if o.Delivery() == progress.Refused {
		o.env.Toast(text.T("Your course still does not answer."))
	} else {
		view.Focus(".activity h2")
	}
}

// drawUnseen offers work of which every report may have been lost.
func (o *overview) drawUnseen() *view.Node {
	for _, earlier := range o.earlier {
		if earlier.Unseen {
			return view.E("section.card.stack.unseen-work",
				view.P(text.T("This device has earlier work of yours that your course does not have. "+
					"If you are not meant to start again, you can carry on from it.")),
				view.Row(view.Button("undo", text.T("Use my earlier work"), func() {
					o.Adopt(earlier.Seat)
					o.refresh()
					view.Focus(".activity h2")
				})))
		}
	}
	return nil
}

// drawEarlier keeps the codes of the pupil's other attempts within reach.
func (o *overview) drawEarlier() *view.Node {
	var codes []*view.Node
	for _, earlier := range o.earlier {
		label := text.N(len(earlier.Tasks), "{done} of {n} task done", "{done} of {n} tasks done", text.Num("done", earlier.Done()))
		codes = append(codes, o.earlierResult.Render(label, progress.ResultCode(o.Activity, earlier.Progress)))
	}
	return view.If(codes != nil, view.Fold(text.T("Result codes of my earlier attempts"), codes...).Class("earlier-work", true))
}
