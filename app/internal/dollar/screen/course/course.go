// Package course holds the screens of the course: its boards, its worked steps and the calendar of daily boards.
package course

import (
	"time"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/dollar/board"
	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/dollar/course"
	"dicedollars/app/internal/dollar/play"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

type courseScreen struct {
	env     *page.Env
	tiles   [][]*parts.Tile
	endless catalog.Kind
	daily   daily
	stop    func()
}

// Open lists the course's chapters, the daily board and endless boards.
func Open(env *page.Env, _ page.Link) page.Screen {
	c := &courseScreen{env: env, daily: daily{env: env, calendar: course.NewCalendar(time.Now())}}
	c.stop = parts.StopAll(parts.AcceptBoards(env), browser.Listen("storage", func(browser.Event) { view.Do(c.load) }))
	c.load()
	return c
}

func (c *courseScreen) load() {
	c.tiles = nil
	streak := c.daily.calendar.Query(c.env.Store)
	streak.Month = time.Time{}
	c.daily.ask(streak)
	for _, chapter := range catalog.Course() {
		c.tiles = append(c.tiles, parts.CatalogTiles(c.env, chapter.Boards))
	}
}

func (c *courseScreen) Title() string { return text.T("Course") }

func (c *courseScreen) Close() {
	c.daily.run.Stop()
	c.stop()
}

func (c *courseScreen) Render() *view.Node {
	sheet := view.E("div.sheet", view.E("div.offers", c.progress(), c.daily.card(parts.CalendarButton(c.env)), c.endlessCard()))
	for i, chapter := range catalog.Course() {
		heading := view.E("div", view.E("h2").Text(chapterTitle(chapter)), view.P(text.T(chapter.Idea)))
		sheet.Add(view.E("section.chapter", heading, parts.TileList(c.env, c.tiles[i], c.stepTile(chapter))))
	}
	return sheet
}

func chapterTitle(chapter catalog.Chapter) string {
	return text.Number(chapter.Number) + ". " + text.T(chapter.Title)
}

func (c *courseScreen) stepTile(chapter catalog.Chapter) *view.Node {
	return view.E("li.tile.step", view.E("button.tile-button",
		board.Thumbnail(chapter.Step().Board),
		view.E("b").Text(text.T("Start here")),
		view.E("span.note").Text(text.T("Predict, then try it")),
	).Attr("type", "button").Click(func() { c.env.Go(catalog.StepLink(&chapter.Boards[0])) }))
}

// start plays a board, by way of its worked step if it opens a chapter.
func (c *courseScreen) start(t *parts.Tile) {
	if place, _ := catalog.PlaceOf(t.ID); place.Number == 1 {
		c.env.Go(catalog.StepLink(&place.Entry))
	} else {
		parts.Launch(c.env, t.Kept.Setup)
	}
}

func (c *courseScreen) progress() *view.Node {
	var next *parts.Tile
	earned, most := 0, 0
	for _, tiles := range c.tiles {
		for _, t := range tiles {
			earned, most = earned+t.Stars(), most+play.MostStars
			if next == nil && t.Stars() == 0 {
				next = t
			}
		}
	}
	onward := view.P(text.T("You have finished the course. Well done!"))
	if next != nil {
		onward = view.Button("play", text.T("Play {board}", text.Str("board", parts.BoardTitle(next.Kept.Setup))), func() { c.start(next) }).Class("primary", true)
	}
	return view.E("section.card.stack",
		view.E("h2", view.Icon("star").Class("earned", true), view.T(text.N(most, "{earned} of {n} star", "{earned} of {n} stars", text.Num("earned", earned)))),
		view.Progress(text.T("Stars earned"), float64(earned)/float64(most)),
		onward,
	)
}

func (c *courseScreen) endlessCard() *view.Node {
	sizes := []string{text.T("board size|Small"), text.T("board size|Medium"), text.T("board size|Large")}
	levels := []string{text.T("Easy"), text.T("Tricky"), text.T("Hard")}
	return view.E("section.card.stack",
		view.E("h2", view.Icon("shuffle"), view.T(text.T("Endless boards"))),
		view.E("div.pair",
			view.Select(sizes, int(c.endless.Size), func(i int) { c.endless.Size = catalog.Size(i) }).Label(text.T("Size")),
			view.Select(levels, int(c.endless.Level), func(i int) { c.endless.Level = catalog.Level(i) }).Label(text.T("Difficulty")),
		),
		view.Button("", text.T("Play a new board"), func() { parts.Launch(c.env, parts.EndlessSetup(c.endless)) }),
	)
}
