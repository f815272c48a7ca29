// Package course holds the screens of the course: its map, its worked steps and
// endings, the calendar of daily boards, and what Home shows of them.
package course

import (
	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/dollar/course"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

const mapLink = "#/dollar/course"

type mapScreen struct {
	env      *page.Env
	progress course.Progress
	// next is the zero value once the course is finished.
	next   catalog.Place
	streak *Streak
}

// Open shows the course as a path, at the next board to play.
func Open(env *page.Env, _ page.Link) page.Screen {
	m := &mapScreen{env: env, streak: NewStreak(env)}
	m.Reload(page.Restored)
	env.WhenLeft(parts.AcceptBoards(env))
	view.AfterRender(func() { browser.Find(".stop.next").Centre(browser.Find(".path")) })
	return m
}

func (m *mapScreen) Reload(page.Change) {
	m.progress = course.Read(m.env.Store)
	m.next, _ = m.progress.Next()
	m.streak.Refresh()
}

func (m *mapScreen) Title() string { return text.T("Course") }

func (m *mapScreen) Render() *view.Node {
	finished := view.E("p.finished").Text(text.T("You have finished the course. Well done!"))
	path := view.E("div.path", view.If(m.next.ID == "", finished)).Attr("tabindex", "-1")
	backwards := false
	for i := range catalog.Course() {
		chapter := &catalog.Course()[i]
		stops := m.stops(chapter)
		path.Add(view.E("section.leg", m.chapterHead(chapter), wind(stops, backwards)).Int("data-chapter", chapter.Number))
		backwards = backwards != (rowsFor(len(stops))%2 == 1)
	}
	return view.E("div.fill.course-map", m.wayside(), path)
}

// wayside holds what stands beside the path.
func (m *mapScreen) wayside() *view.Node {
	return view.E("div.wayside",
		view.E("div.tallies", StarTally(m.progress.Total()), m.streak.Render()),
		shelf(m.progress),
		view.E("div.side-stops",
			m.streak.stop(true),
			m.streak.stop(false),
			sideStop("shuffle", text.T("Endless boards"), nil, m.askEndless),
		),
	)
}

// StarTally says how many stars are earned, and of how many.
func StarTally(earned, most int) *view.Node {
	words := text.N(most, "{earned} of {n} star", "{earned} of {n} stars", text.Num("earned", earned))
	return view.E("p.star-tally", view.Icon("star").Class("earned", true), view.T(words))
}

func (m *mapScreen) chapterHead(chapter *catalog.Chapter) *view.Node {
	earned, most := m.progress.InChapter(chapter)
	return view.E("div.leg-head", view.E("h2").Text(chapterTitle(chapter)), view.If(earned > 0, StarTally(earned, most)))
}

func chapterTitle(chapter *catalog.Chapter) string {
	return text.Number(chapter.Number) + ". " + text.T(chapter.Title)
}

func (m *mapScreen) askEndless() {
	var kind catalog.Kind
	m.env.Ask("Endless boards", func(func()) *view.Node {
		sizes := []string{text.T("board size|Small"), text.T("board size|Medium"), text.T("board size|Large")}
		levels := []string{text.T("Easy"), text.T("Tricky"), text.T("Hard")}
		play := func() { parts.Launch(m.env, parts.EndlessSetup(kind)) }
		return view.E("div.stack",
			view.Choice(text.T("Size"), sizes, int(kind.Size), func(i int) { kind.Size = catalog.Size(i) }),
			view.Choice(text.T("Difficulty"), levels, int(kind.Level), func(i int) { kind.Level = catalog.Level(i) }),
			view.Button("play", text.T("Play a new board"), play).Class("primary", true),
		)
	})
}
