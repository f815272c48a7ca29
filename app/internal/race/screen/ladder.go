package screen

import (
	"fmt"

	"dicedollars/app/internal/page"
	"dicedollars/app/internal/race/board"
	"dicedollars/app/internal/race/rivals"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

const ladderLink = "#/race/rivals"

func rivalLink(r *rivals.Rival) string { return ladderLink + "?rival=" + r.ID }

// A ladder is #/race/rivals: every rival, with the stars and prizes so far.
type ladder struct {
	env       *page.Env
	standings rivals.Standings
}

// OpenRivals shows the ladder, or the one rival that the link names.
func OpenRivals(env *page.Env, link page.Link) page.Screen {
	id := link.Query.Get("rival")
	if rival := rivals.Find(id); rival != nil {
		return openMeeting(env, rival, link)
	}
	if id != "" {
		env.Fail(text.Error("There is no rival called “{name}”.", text.Str("name", fmt.Sprintf("%.20s", id))))
	}
	return &ladder{env, rivals.Load(env.Store)}
}

func (l *ladder) Title() string { return text.T("Rivals") }

func (l *ladder) Reload(page.Change) { l.standings = rivals.Load(l.env.Store) }

func (l *ladder) Render() *view.Node {
	rungs := view.E("ol.ladder")
	for i, s := range l.standings {
		rungs.Add(l.drawRung(i+1, s))
	}
	earned, outOf := l.standings.Stars()
	stars := view.E("p.ladder-stars", view.Icon("star").Class("earned", true)).
		Text(text.N(outOf, "{earned} of {n} star", "{earned} of {n} stars", text.Num("earned", earned)))
	return view.E("div.sheet.rivals", view.E("div.ladder-head", drawShelf(l.standings), stars), rungs)
}

func drawShelf(standings rivals.Standings) *view.Node {
	shelf := view.E("div.prize-shelf")
	for _, s := range standings {
		shelf.Add(drawPrize(s))
	}
	return shelf
}

func (l *ladder) drawRung(number int, s rivals.Standing) *view.Node {
	next := s.Rival == l.standings.Next()
	link := view.E("a.rung",
		Face(s.Rival),
		view.E("div.rung-words", view.E("h2").Text(s.Name()), view.P(text.T(s.Idea)), drawStars(s.Stars())),
		view.If(next, view.E("span.button.primary").Text(text.T("Play"))),
		view.If(!next && s.Won, drawPrize(s)),
		view.If(s.Won, view.E("span.unseen").Text(prizeLine(text.T(s.Prize)))),
	).Attr("href", l.env.Href(rivalLink(s.Rival))).Int("data-rival", number).Int("data-stars", s.Stars())
	if next {
		link.Attr("aria-current", "step")
	}
	return view.E("li."+board.Colour(s.Piece), link).Class("passed", s.Stage() == rivals.Passed)
}

func prizeLine(prize string) string { return text.T("Prize: {prize}", text.Str("prize", prize)) }

func drawStars(earned int) *view.Node {
	row := view.E("span.stars").Attr("role", "img").Label(text.N(earned, "{n} of 3 stars", "{n} of 3 stars"))
	for i := range rivals.MostStars {
		row.Add(view.Icon("star").Class("earned", i < earned))
	}
	return row
}

// Face is a rival's portrait, 1em square. It is not spoken.
func Face(r *rivals.Rival) *view.Node { return drawSymbol("rival-face", "rival-"+r.ID) }

// drawPrize is the picture of a rival's prize, which is pale until it is won.
func drawPrize(s rivals.Standing) *view.Node {
	return drawSymbol("rival-prize", "prize-"+s.ID).Class("unwon", !s.Won)
}

// drawSymbol shows a picture from web/icons/rivals.svg.
func drawSymbol(class, id string) *view.Node {
	return view.E("svg."+class, view.E("use").Attr("href", "#"+id)).Attr("aria-hidden", "true")
}
