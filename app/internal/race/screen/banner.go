package screen

import (
	"strconv"

	"dicedollars/app/internal/race/board"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/race"
)

// An afterword is what a host adds to the winner's banner. Any of it may be empty.
type afterword struct {
	// picture takes the place of the winners' pieces.
	picture *view.Node
	prize   string
	stars   *view.Node
	note    string
	// next is the one main button.
	next *view.Node
}

func (g *game) drawBanner() *view.Node {
	saved, after := g.race.Saved(), g.host.afterword(g.race)
	winners := view.E("div.race-winners", after.picture)
	for _, seat := range g.race.Position.Winners() {
		winners.Add(view.If(after.picture == nil, board.Piece(saved.Piece(seat))))
	}
	return view.E("div.race-banner.card",
		winners,
		view.E("div.race-words",
			view.E("h2").Attr("tabindex", "-1").Text(g.race.Headline()),
			view.If(after.prize != "", view.E("p.race-prize").Text(prizeLine(after.prize))),
			view.If(after.note != "", view.Note(after.note)),
			after.stars,
		),
		view.E("div.race-buttons", view.Button("", text.T("noun|Review"), g.openReview), after.next),
	)
}

func (g *game) openReview() {
	g.closeDialog()
	g.review = reviewOf(g.race.Saved(), g.race.Game)
	g.openDialog(func() *view.Node { return view.Dialog(text.T("noun|Review"), g.closeDialog, g.review.Render()) })
}

func drawConfetti() *view.Node {
	confetti := view.E("div.race-confetti").Attr("aria-hidden", "true")
	for i := range 24 {
		confetti.Add(view.E("i."+board.Colour(i%race.MaxPlayers)).Attr("style", "--x:"+strconv.Itoa(2+i*4)+"%;--lag:"+strconv.Itoa(i*7%12)))
	}
	return confetti
}
