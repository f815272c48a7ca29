package pupil

import (
	"strconv"

	"dicedollars/app/internal/classroom/player"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// A brokenLink lets a pupil paste a link that an email has broken in two.
type brokenLink struct {
	env     *page.Env
	failure error
	pasted  string
	// tries makes each refusal a new alert, even if its words are the same.
	tries int
}

func (b *brokenLink) Title() string { return text.T("Open an activity") }

func (b *brokenLink) Render() *view.Node {
	return view.E("div.sheet.activity.narrow", view.E("div.card.stack",
		view.Keyed(strconv.Itoa(b.tries), view.Alert(b.failure)),
		view.P(text.T("A long link can get broken on its way. "+
			"Copy the whole message that it came in and paste it here, or ask your teacher for it again.")),
		view.Field(text.T("The link, or the message with it"), view.TextArea(b.pasted, func(typed string) { b.pasted = typed }).Attr("rows", "5")),
		view.Row(view.Button("play", text.T("verb|Open"), b.open).Class("primary", true)),
	))
}

func (b *brokenLink) open() {
	link, err := player.LinkIn(b.pasted)
	if err != nil {
		b.failure = err
		b.tries++
		return
	}
	b.env.Go(link)
}
