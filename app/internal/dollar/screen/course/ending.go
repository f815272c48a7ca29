package course

import (
	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/dollar/course"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// ending is the screen that closes a chapter.
type ending struct {
	env      *page.Env
	chapter  *catalog.Chapter
	progress course.Progress
}

// OpenEnding shows the ending of the chapter that the link's board is in.
func OpenEnding(env *page.Env, link page.Link) page.Screen {
	e := &ending{env: env, chapter: chapterOf(env, link.Query.Get("after"))}
	e.Reload(page.Restored)
	return e
}

// chapterOf finds the chapter of a link's board, or says that it falls back on the first.
func chapterOf(env *page.Env, id string) *catalog.Chapter {
	if place, _ := catalog.PlaceOf(id); place.Chapter != nil {
		return place.Chapter
	}
	if id != "" {
		env.Fail(text.Error("This link names no board of the course, so this is the first chapter."))
	}
	return &catalog.Course()[0]
}

func (e *ending) Reload(page.Change) { e.progress = course.Read(e.env.Store) }

func (e *ending) Title() string { return text.T("Course") }

func (e *ending) Back() (label, fragment string) { return text.T("Course"), mapLink }

// HidesTabs leaves the screen to the badge.
func (e *ending) HidesTabs() bool { return true }

func (e *ending) Render() *view.Node {
	earned := e.progress.HasBadge(e.chapter)
	news := text.T("You earned a badge!")
	if !earned {
		news = text.T("Earn a star on {board} to get this badge.", boardArg(e.chapter.Last()))
	}
	return view.E("div.fill.ending",
		view.E("div.ending-body",
			view.E("div.award",
				view.E("div.rays", Badge(e.chapter, earned)),
				view.E("h2").Text(chapterTitle(e.chapter)),
				view.P(news),
				view.If(earned, StarTally(e.progress.InChapter(e.chapter))),
			),
			view.E("figure.idea", view.Pure(ideaPicture{e.chapter.Number}), view.E("figcaption").Text(text.T(e.chapter.Idea))),
		).Attr("tabindex", "0").Attr("role", "group").Label(text.T(e.chapter.Title)),
		e.onward(earned),
	).Int("data-chapter", e.chapter.Number).Flag("data-badge", earned)
}

func (e *ending) onward(earned bool) *view.Node {
	last := e.chapter.Last()
	ahead := view.LinkButton("flag", text.T("Course"), e.env.Href(mapLink))
	if place, _ := catalog.PlaceOf(last.ID); place.Next != nil {
		following, _ := catalog.PlaceOf(place.Next.ID)
		label := text.T("Next chapter: {chapter}", text.Str("chapter", text.T(following.Chapter.Title)))
		ahead = view.LinkButton("next", label, e.env.Href(catalog.StepLink(place.Next)))
	}
	if earned {
		return view.Row(ahead.Class("primary big", true))
	}
	play := view.Button("play", text.T("Play {board}", boardArg(last)), func() { parts.Launch(e.env, saves.SetupOf(last)) })
	return view.Row(play.Class("primary", true), ahead.Class("quiet", true))
}

func boardArg(entry catalog.Entry) text.Arg {
	return text.Str("board", catalog.Title(entry.ID, entry.Name))
}
