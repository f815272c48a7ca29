package pupil

import (
	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/classroom/progress"
	"dicedollars/app/internal/classroom/qr"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// drawNotice says what is out of the ordinary about where the work goes.
func (o *overview) drawNotice() *view.Node {
	if o.Preview != "" {
		return view.E("p.notice").Text(text.T("This is a preview of what pupils see. Nothing that you do here is saved."))
	}
	var sentences []string
	// The hand-in's own card tells of a refusal.
	if notice := notices[o.Delivery()]; notice != "" && o.Delivery() != progress.Refused {
		sentences = append(sentences, text.T(notice))
	}
	if risk := o.risk(); risk != "" {
		advice := text.T("Hand in or copy your result code before you leave.")
		if o.env.Store.Saving() {
			advice = text.T("Copy your result code before you leave, or use “Open in a new tab” at the top.")
		}
		sentences = append(sentences, text.T(risk), advice)
	}
	return view.If(sentences != nil, view.E("p.notice").Text(text.Sentences(sentences...)))
}

// codeIsUrgent reports whether the result code may be all that is left of the work.
func (o *overview) codeIsUrgent() bool {
	return o.Delivery() == progress.Refused || o.risk() != "" && o.Progress.Started()
}

func (o *overview) code() string { return progress.ResultCode(o.Activity, o.Progress) }

func (o *overview) drawCode() *view.Node {
	return view.E("div.result-code", o.result.Render(text.T("Result code"), o.code()))
}

func (o *overview) handInHeading() string {
	if o.Progress.Complete() || o.codeIsUrgent() {
		return text.T("Hand in your result")
	}
	return text.T("Out of time?")
}

func (o *overview) handInCard(heading string, parts ...*view.Node) *view.Node {
	return view.E("section.card.stack.hand-in", view.E("h2").Attr("tabindex", "-1").Text(heading)).Add(parts...).
		Class("due", o.Progress.Complete() || o.codeIsUrgent())
}

func (o *overview) drawHandIn() *view.Node {
	if o.InSession() {
		return o.drawCourse()
	}
	words := text.T("You can hand in what you have done so far.")
	if o.Progress.Complete() {
		words = text.T("If you better a score later, hand in again.")
	}
	button := view.Button("share", text.T("Hand in"), func() { o.env.Ask("Hand in", o.drawWays) })
	var where *view.Node
	if !o.Form.IsZero() {
		button = view.LinkButton("new-tab", text.T("Hand in"), o.Form.Filled(o.code())).Attr("target", "_blank").Attr("rel", "noreferrer")
		where = view.P(text.T("This opens a form at {host}, with your code filled in. Then press the form’s own button to send it.",
			text.Str("host", o.Form.Host())))
	}
	return o.handInCard(o.handInHeading(), view.E("div.hand-in-ways",
		view.E("div.stack", button.Class("primary", o.Progress.Complete()).Class("big", o.Progress.Complete()), where, view.Note(words)),
		o.drawCode(),
	))
}

// drawWays is for a class that has no form.
func (o *overview) drawWays(func()) *view.Node {
	// An LMS's own address would send the teacher's phone to its login page.
	var picture *view.Node
	if qr.Reachable() && o.Delivery() == progress.NoLMS {
		picture = view.E("div.result-qr",
			qr.Picture(qr.Address("#/teach/scan?result="+o.code())),
			view.E("b", view.Name(o.Progress.Name)),
			view.Note(text.T("Hold this up for your teacher to scan with their camera.")))
	}
	return view.E("div.stack",
		view.If(browser.CanShare() && !o.shareRefused, view.Button("share", text.T("Share the code"), o.share).Class("primary", true)),
		view.If(o.shareRefused, view.Alert(text.Error("This page may not share. Copy the code instead."))),
		picture,
		view.P(text.T("Copy this code and send it to your teacher.")),
		o.drawCode(),
	)
}

// share puts the name before the code, so that the teacher sees whose it is without reading it in.
func (o *overview) share() {
	browser.Share(o.Progress.Name+"\n"+o.code(), "", func(err error) { view.Do(func() { o.shareRefused = err != nil }) })
}
