package course

import (
	"time"

	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// calendarScreen offers today's two boards, and those of the days before.
type calendarScreen struct {
	streak *Streak
	// small says which board a day of the calendar opens.
	small  bool
	sharer view.Sharer
}

// OpenCalendar shows the daily boards of today and before.
func OpenCalendar(env *page.Env, link page.Link) page.Screen {
	c := &calendarScreen{streak: NewStreak(env), small: link.Query.Get("size") == "small"}
	c.streak.wholeMonth = true
	c.streak.Refresh()
	env.WhenLeft(parts.AcceptBoards(env))
	return c
}

func (c *calendarScreen) Reload(page.Change) { c.streak.Refresh() }

func (c *calendarScreen) Title() string { return text.T("Daily board") }

func (c *calendarScreen) Render() *view.Node {
	return view.E("div.sheet.calendar",
		view.E("section.card.stack.today",
			view.E("div.today-head", view.E("h2").Text(text.Date(c.streak.calendar.Today, text.DayAndMonth)), c.streak.Render()),
			view.E("div.side-stops", c.streak.stop(true), c.streak.stop(false)),
			c.share(),
		),
		view.E("section.card.stack", c.monthHead(), c.month(), c.sizeChoice(),
			view.Note(text.T("Missed a day? Win either of its boards now, and it joins your streak.")),
		),
	)
}

// share sends today's stars: the large board's, if it has any.
func (c *calendarScreen) share() *view.Node {
	calendar := c.streak.calendar
	small := calendar.Stars(calendar.Today, false) == 0
	earned := calendar.Stars(calendar.Today, small)
	if earned == 0 {
		return nil
	}
	id, name := catalog.DailyLabel(calendar.Today, small)
	return parts.ShareStars(&c.sharer, saves.Setup{Entry: id, Name: name}, earned)
}

func (c *calendarScreen) monthName() string {
	return text.Date(c.streak.calendar.Month, text.MonthAndYear)
}

func (c *calendarScreen) monthHead() *view.Node {
	turn := func(icon, label string, months int) *view.Node {
		return view.IconButton(icon, label, func() {
			c.streak.calendar.Turn(months)
			c.streak.Refresh()
		}).Flag("aria-disabled", !c.streak.calendar.CanTurn(months)).Repeats()
	}
	return view.E("div.month",
		turn("back", text.T("Earlier month"), -1),
		view.E("h2").Attr("aria-live", "polite").Text(c.monthName()),
		turn("next", text.T("Later month"), 1),
	)
}

func (c *calendarScreen) month() *view.Node {
	mondays := c.streak.calendar.Weeks()
	head, weeks := view.E("tr"), view.E("tbody")
	for i := range 7 {
		head.Add(view.E("th").Attr("scope", "col").Text(text.Date(mondays[0].AddDate(0, 0, i), text.Weekday)))
	}
	for _, monday := range mondays {
		week := view.E("tr")
		for i := range 7 {
			week.Add(view.E("td", c.day(monday.AddDate(0, 0, i))))
		}
		weeks.Add(week)
	}
	return view.E("table", view.E("thead", head), weeks).Label(c.monthName()).Flag("aria-busy", c.streak.run.Running())
}

func (c *calendarScreen) day(day time.Time) *view.Node {
	calendar, number := c.streak.calendar, view.E("b").Text(text.Number(day.Day()))
	switch {
	case day.Month() != calendar.Month.Month():
		return nil
	case day.After(calendar.Today):
		return view.E("span.day", number)
	}
	earned := calendar.Best(day)
	button := view.E("button.day", number, view.If(earned > 0, parts.Stars(earned))).Class("won", earned > 0)
	if day.Equal(calendar.Today) {
		button.Attr("aria-current", "date")
	}
	return button.Attr("type", "button").Attr("data-day", day.Format(time.DateOnly)).Click(func() { c.streak.play(day, c.small) })
}

func (c *calendarScreen) sizeChoice() *view.Node {
	chosen := 1
	if c.small {
		chosen = 0
	}
	return view.Choice(text.T("Size"), []string{text.T("board size|Small"), text.T("board size|Large")}, chosen, func(i int) {
		c.small = i == 0
		// The link holds the choice, so that Back from a board returns to it.
		if c.small {
			c.streak.env.ShowLink(calendarLink + "?size=small")
		} else {
			c.streak.env.ShowLink(calendarLink)
		}
	})
}

const calendarLink = "#/dollar/calendar"
