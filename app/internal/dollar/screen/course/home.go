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
func (s Standing) Stars() (earned, most int) { return s.progress.Total() }

// Begun reports whether there is anything to carry on from.
func (s Standing) Begun() bool {
	earned, _ := s.Stars()
	return earned > 0 || s.onward.Unfinished
}

// Line names what comes next.
func (s Standing) Line() *view.Node {
	switch {
	case s.onward.None():
		return view.P(text.T("You have finished the course. Well done!"))
	case s.onward.Unfinished && s.onward.Board.Name == "":
		return view.P(text.T("Lend coins until nobody is in debt."))
	case s.onward.Unfinished:
		return view.E("p", parts.BoardName(s.onward.Board))
	}
	return view.P(text.T("Next board: {board}", text.Str("board", parts.BoardTitle(s.onward.Board))))
}

// Picture shows the board that comes next, or a tick if there is none.
func (s Standing) Picture() *view.Node {
	if s.onward.None() {
		return view.Icon("check")
	}
	return board.Thumbnail(s.onward.Board.Parsed())
}

// Badges draws the shelf of the chapters' badges.
func (s Standing) Badges() *view.Node { return shelf(s.progress) }

// Link leads to where the player carries on.
func (s Standing) Link() string {
	switch {
	case s.onward.None():
		return mapLink
	case s.onward.Step != nil:
		return catalog.StepLink(s.onward.Step)
	}
	return "#/dollar"
}

// CarryOn follows the link, once the board that comes next is the one in play.
func (s Standing) CarryOn() {
	if startsBoard := !s.onward.None() && s.onward.Step == nil; startsBoard && !s.onward.Unfinished {
		play.NewLibrary(s.env.Store).Start(s.onward.Board)
	}
	s.env.Go(s.Link())
}

// DailyLink leads to the daily boards. A beginner's calendar opens on the small ones.
func (s Standing) DailyLink() string {
	// The large boards begin at about the level of the third chapter.
	if s.progress.HasBadge(&catalog.Course()[2]) {
		return calendarLink
	}
	return calendarLink + "?size=small"
}
