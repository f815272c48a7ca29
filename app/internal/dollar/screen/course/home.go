package course

import (
	"dicedollars/app/internal/dollar/board"
	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/dollar/course"
	"dicedollars/app/internal/dollar/play"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// A Standing is what Home shows of the Dollar Game.
type Standing struct {
	env      *page.Env
	progress course.Progress
	onward   course.Onward
}

// ReadStanding finds where the player left off.
func ReadStanding(env *page.Env) Standing {
	progress := course.Read(env.Store)
	return Standing{env, progress, progress.Onward()}
}

// Stars counts those earned in the course.
func (s Standing) Stars() int {
	earned, _ := s.progress.Total()
	return earned
}

// Begun reports whether there is anything to carry on from.
func (s Standing) Begun() bool { return s.Stars() > 0 || s.onward.Unfinished }

// Line names what comes next.
func (s Standing) Line() *view.Node {
	switch {
	case s.onward.Board.Board == "":
		return view.P(text.T("You have finished the course. Well done!"))
	case s.onward.Unfinished && s.onward.Board.Name == "":
		return view.P(text.T("Lend coins until nobody is in debt."))
	case s.onward.Unfinished:
		return view.E("p", parts.BoardName(s.onward.Board))
	}
	return view.P(text.T("Next board: {board}", text.Str("board", parts.BoardTitle(s.onward.Board))))
}

// Picture shows the board that comes next, the stars and the shelf of badges.
func (s Standing) Picture() *view.Node {
	mark := view.Icon("check")
	if s.onward.Board.Board != "" {
		mark = board.Thumbnail(s.onward.Board.Parsed())
	}
	return view.E("div.standing",
		view.E("span.stop-mark", mark),
		view.E("div", starTally(s.progress.Total()), shelf(s.progress).Attr("aria-hidden", "true")),
	)
}

// Link leads to where the player carries on.
func (s Standing) Link() string {
	switch {
	case s.onward.Board.Board == "":
		return mapLink
	case s.onward.Step != nil:
		return catalog.StepLink(s.onward.Step)
	}
	return "#/dollar"
}

// CarryOn follows the link, once the board that comes next is the one in play.
func (s Standing) CarryOn() {
	if s.onward.Board.Board != "" && s.onward.Step == nil && !s.onward.Unfinished {
		play.NewLibrary(s.env.Store).Start(s.onward.Board)
	}
	s.env.Go(s.Link())
}

// DailyLink leads to the daily boards. A beginner's calendar opens on the small ones.
func (s Standing) DailyLink() string {
	if s.progress.HasBadge(&catalog.Course()[2]) {
		return calendarLink
	}
	return calendarLink + "?size=small"
}
