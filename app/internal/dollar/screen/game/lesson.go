package game

import (
	"time"

	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/dollar/play"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/dollar"
	"dicedollars/engine/solve"
)

// freePlay hosts the player's own games, with what the catalog says of them.
type freePlay struct {
	env *page.Env
	// place is the zero value for a board that is in neither menu nor course.
	place catalog.Place
	// hasWonBefore spares a player the line that says how to play.
	hasWonBefore bool
}

// placeOf goes by the puzzle, so that no way of opening a board loses its lesson.
func placeOf(s *play.Session) catalog.Place {
	entry, _ := catalog.Recognise(s.Start())
	place, _ := catalog.PlaceOf(entry.ID)
	return place
}

func (f *freePlay) Permits() play.Permits {
	return play.Permits{Hints: !f.env.Options.NoHints, Making: !f.env.Options.LockEditor, Sharing: true}
}

func (f *freePlay) Lesson(s *play.Session) play.Lesson {
	place := placeOf(s)
	lesson := play.Lesson{Ask: place.Ask, Guided: place.Guided, Unrated: (place.ID != "" || s.Entry != "") && s.Rule() != place.Rule}
	switch s.Rule() {
	case place.Rule:
		lesson.Par = place.Par
	case dollar.WithBorrowing:
		lesson.Par = place.BorrowPar
	}
	return lesson
}

func (f *freePlay) Changed(*play.Session) {}

func (f *freePlay) Finished(s *play.Session, par solve.Result) {
	finish := page.Finish{Game: "dollar", Moves: s.Moves(), Helped: s.Hinted || s.Shown}
	if par.Proven {
		finish.Par = par.Moves
	}
	f.env.Finished(finish)
}

func (f *freePlay) opened(g *game) {
	place := placeOf(g.play.Session)
	g.counts = g.counts || place.Counts && place.ID != f.place.ID
	f.place, f.hasWonBefore = place, len(saves.Records.IDs(f.env.Store)) > 0
	f.env.ShowLink(g.link())
}

func (f *freePlay) tip(g *game) text.Message {
	if f.place.Chapter != nil || f.hasWonBefore && g.position().Moves == 0 {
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

func (f *freePlay) onward(g *game, primary bool) *view.Node {
	start := func(setup play.Setup) {
		g.play.Start(setup)
		f.env.Say(text.Sentences(g.Title(), text.T(f.place.Tip)))
		g.surface.Focus(0)
	}
	kind, endless := catalog.KindOf(g.play.Session.Entry)
	_, daily := catalog.DailyDate(g.play.Session.Entry)
	hideNav, making := f.env.Options.HideNav, f.Permits().Making
	var button *view.Node
	switch next := f.place.Next; {
	case hideNav && !making:
		return nil
	case endless:
		button = view.Button("next", text.T("board|Another"), func() { start(parts.EndlessSetup(kind)) })
	case f.place.OpensChapter && !hideNav:
		button = view.LinkButton("next", text.T("Next board"), f.env.Href(catalog.StepLink(next)))
	case next != nil && !hideNav:
		button = view.Button("next", text.T("Next board"), func() { start(saves.SetupOf(*next)) })
	case daily && !hideNav:
		button = parts.CalendarButton(f.env)
	case g.play.Session.Entry != "" && !hideNav, !making:
		button = view.LinkButton("grid", text.T("More boards"), f.env.Href("#/dollar/course"))
	default:
		button = view.Button("coin", text.T("Deal again"), g.newDollars)
	}
	return button.Class("primary", primary)
}

func dailySetup() play.Setup {
	year, month, day := time.Now().Date()
	return saves.SetupOf(catalog.Daily(year, int(month), day))
}

// OpenDaily plays today's board.
func OpenDaily(env *page.Env, link page.Link) page.Screen {
	return openFree(env, &play.Saved{Setup: dailySetup()}, link.Query.Get("projector") == "1")
}
