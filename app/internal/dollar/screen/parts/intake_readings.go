package parts

import (
	"dicedollars/app/internal/dollar/board"
	"dicedollars/app/internal/dollar/intake"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/text/faults"
	"dicedollars/app/internal/view"
)

// ReadAs draws a picture of each reading of a text, to pick from.
func ReadAs(choices []intake.Choice, pick func(intake.Board)) *view.Node {
	list := view.E("ul.tiles")
	for _, choice := range choices {
		b := choice.Board.Parsed()
		spots, lines := text.N(b.Graph.Spots(), "{n} spot", "{n} spots"), text.N(len(b.Graph.Lines()), "{n} line", "{n} lines")
		list.Add(view.E("li.tile", view.E("button.tile-button",
			board.Thumbnail(b),
			view.E("b").Text(faults.Reading(choice.Reading)),
			view.E("span.note").Text(spots+" · "+lines),
		).Attr("type", "button").Attr("data-reading", string(choice.Reading)).Click(func() { pick(choice.Board) })))
	}
	return list
}

// offerReadings puts "Read as" on the notice of a board that has just been taken.
func offerReadings(env *page.Env, read intake.Board, take func(intake.Board)) {
	if read.Choices == nil {
		return
	}
	env.ToastAction(read.Notice(), text.T("Read as…"), func() {
		env.Ask("Read as…", func(done func()) *view.Node {
			return ReadAs(read.Choices, func(picked intake.Board) {
				done()
				take(picked)
			})
		})
	})
}
