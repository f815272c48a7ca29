package game

import (
	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/dollar/course"
	"dicedollars/app/internal/dollar/play"
	"dicedollars/app/internal/dollar/saves"
	coursescreen "dicedollars/app/internal/dollar/screen/course"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/solve"
)

// freePlay hosts the player's own games, with what the catalog says of them.
type freePlay struct {
	env     *page.Env
	library *play.Library
	// place is the zero value for a board that is in neither menu nor course.
	place   catalog.Place
	arrived play.Arrival
	// hasWonBefore spares a player the line that says how to play.
	hasWonBefore bool
	// streak is nil until a daily board has been won.
	streak *coursescreen.Streak
}

func (f *freePlay) Permits() play.Permits {
	return play.Permits{Hints: !f.env.Options.NoHints, Making: !f.env.Options.LockEditor, Sharing: true}
}

func (f *freePlay) Lesson(s *play.Session) play.Lesson { return play.LessonOf(s) }

func (f *freePlay) Changed(*play.Session) { f.library.NoteChange(f.arrived) }

func (f *freePlay) Finished(s *play.Session, par solve.Result) {
	finish := page.Finish{Game: "dollar", Moves: s.Moves(), Helped: s.Helped()}
	if par.Proven {
		finish.Par = par.Moves
	}
	f.env.Finished(finish)
	f.countStreak(s)
}

func isDaily(s *play.Session) bool {
	_, daily := catalog.DailyDate(s.Entry)
	return daily
}

func (f *freePlay) countStreak(s *play.Session) {
	if !isDaily(s) || !s.Won() {
		return
	}
	if f.streak == nil {
		f.streak = coursescreen.NewStreak(f.env)
	}
	f.streak.Refresh()
}

func (f *freePlay) opened(g *game) {
	s := g.play.Session
	place := play.PlaceOf(s.Start())
	if place.Counts && place.ID != f.place.ID {
		g.counts = true
	}
	f.place = place
	f.hasWonBefore = len(saves.Records.IDs(f.env.Store)) > 0
	f.arrived = play.Everything
	if !g.projector {
		f.arrived = f.library.Arrival(s, func() catalog.Tool { return course.Read(f.env.Store).Tools() })
	}
	f.countStreak(s)
	f.env.ShowLink(g.link())
}

func (f *freePlay) arrival() play.Arrival { return f.arrived }

// tip gives way to a new tool's introduction once the player has begun.
func (f *freePlay) tip(g *game) text.Message {
	begun := g.position().Moves > 0
	switch {
	case begun && g.offers(f.arrived.New):
		return f.arrived.New.Introduction()
	case f.place.Chapter != nil, f.hasWonBefore && !begun:
		return f.place.Tip
	}
	return ""
}

// caption says where the board stands. Its name is for where the top bar has no room.
func (f *freePlay) caption(g *game) *view.Node {
	s := g.play.Session
	if s.Name == "" {
		return nil
	}
	caption := view.E("p.caption", view.E("b", parts.BoardName(s.Setup))).Class("plain", f.place.Chapter == nil)
	if p := f.place; p.Chapter != nil {
		caption.Add(
			view.E("span").Text(text.T(p.Chapter.Title)),
			view.E("span").Text(text.T("{number} of {all}", text.Num("number", p.Number), text.Num("all", p.Of))),
		)
	}
	return caption
}

func (f *freePlay) ending(g *game) ending {
	e := ending{onward: f.onward(g)}
	// The course keeps a child going. Its review comes first only after a poor win, or on the board that introduces it.
	if f.place.Chapter != nil && f.arrived.New != catalog.ReviewTool {
		stars, _ := g.play.Stars()
		e.goesOn = stars > 1 || f.place.EndsChapter()
	}
	if f.streak != nil && isDaily(g.play.Session) {
		e.streak = f.streak.Render()
	}
	return e
}

// offer is the button for sound, on the board of a first win.
func (f *freePlay) offer(g *game) *view.Node {
	if g.state() != "won" || !g.play.FirstWin() || g.projector {
		return nil
	}
	return f.env.SoundOffer()
}

func (f *freePlay) onward(g *game) *view.Node {
	start := func(setup saves.Setup) {
		g.play.Start(setup)
		f.env.Say(text.Sentences(g.Title(), text.T(f.place.Tip)))
		g.surface.Focus(0)
	}
	s, making := g.play.Session, f.Permits().Making
	dealAgain := view.If(making, view.Button("coin", text.T("Deal again"), g.newDollars))
	kind, endless := catalog.KindOf(s.Entry)
	switch {
	case endless && (making || !f.env.Options.HideNav):
		return view.Button("next", text.T("board|Another"), func() { start(parts.EndlessSetup(kind)) })
	case f.env.Options.HideNav:
		return dealAgain
	case f.place.EndsChapter():
		return view.LinkButton("next", text.T("Finish the chapter"), f.env.Href(catalog.EndingLink(f.place.Chapter)))
	case f.place.Next != nil:
		return view.Button("next", text.T("Next board"), func() { start(saves.SetupOf(*f.place.Next)) })
	case isDaily(s):
		return parts.CalendarButton(f.env)
	case s.Entry != "" || !making:
		return view.LinkButton("grid", text.T("More boards"), f.env.Href(courseLink))
	}
	return dealAgain
}
