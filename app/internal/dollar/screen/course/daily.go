package course

import (
	"time"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/dollar/course"
	"dicedollars/app/internal/dollar/jobs"
	"dicedollars/app/internal/dollar/play"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/app/internal/worker"
)

// daily is the calendar of daily boards. The course shows its streak too.
type daily struct {
	env      *page.Env
	calendar *course.Calendar
	run      *worker.Run
	sharer   view.Sharer
	stop     func()
}

// OpenCalendar shows the daily boards of today and before.
func OpenCalendar(env *page.Env, _ page.Link) page.Screen {
	d := &daily{env: env, calendar: course.NewCalendar(time.Now())}
	d.stop = parts.StopAll(parts.AcceptBoards(env), browser.Listen("storage", func(browser.Event) { view.Do(d.load) }))
	d.load()
	return d
}

func (d *daily) load() { d.ask(d.calendar.Query(d.env.Store)) }

func (d *daily) ask(query course.Query) {
	d.run.Stop()
	if len(query.Records) > 0 {
		d.run = jobs.Days.Start(query, func(days []course.Day, _ bool) { d.calendar.Learn(d.env.Store, days) })
	}
}

func (d *daily) Title() string { return text.T("Daily board") }

func (d *daily) Close() {
	d.run.Stop()
	d.stop()
}

func (d *daily) play(day time.Time) {
	parts.Launch(d.env, saves.SetupOf(catalog.Daily(day.Year(), int(day.Month()), day.Day())))
}

// card offers today's board. Its day is read at the click, as a tab may stay open overnight.
func (d *daily) card(extra *view.Node) *view.Node {
	line := view.Note(text.T("{date}. The same for everyone.", text.Str("date", text.Date(d.calendar.Today, text.DayAndMonth))))
	if streak := d.calendar.Streak(); streak > 0 {
		line = view.E("p.streak", view.Icon("fire"), view.T(text.N(streak, "Streak: {n} day", "Streak: {n} days"))).Int("data-streak", streak)
	}
	return view.E("section.card.stack",
		view.E("h2", view.Icon("calendar"), view.T(text.T("Daily board"))),
		line,
		view.Row(view.Button("", text.T("Play today’s board"), func() { d.play(time.Now()) }), extra),
	)
}

func (d *daily) share() *view.Node {
	today := d.calendar.Today
	earned := d.calendar.Stars(today)
	return view.If(earned > 0, parts.ShareStars(&d.sharer, play.Setup{Entry: catalog.DailyID(today), Name: catalog.DailyName(today)}, earned))
}

func (d *daily) Render() *view.Node {
	c := d.calendar
	turn := func(icon, label string, months int) *view.Node {
		return view.IconButton(icon, label, func() {
			c.Turn(months)
			d.load()
		}).Flag("aria-disabled", !c.CanTurn(months)).Repeats()
	}
	month, head, weeks := text.Date(c.Month, text.MonthAndYear), view.E("tr"), view.E("tbody")
	for i := range 7 {
		head.Add(view.E("th").Attr("scope", "col").Text(text.Date(c.Weeks()[0].AddDate(0, 0, i), text.Weekday)))
	}
	for _, monday := range c.Weeks() {
		week := view.E("tr")
		for i := range 7 {
			week.Add(view.E("td", d.day(monday.AddDate(0, 0, i))))
		}
		weeks.Add(week)
	}
	return view.E("div.sheet.calendar",
		view.E("div.offers", d.card(d.share())),
		view.E("section.card.stack",
			view.E("div.month", turn("back", text.T("Earlier month"), -1), view.E("h2").Attr("aria-live", "polite").Text(month), turn("next", text.T("Later month"), 1)),
			view.E("table", view.E("thead", head), weeks).Label(month).Flag("aria-busy", d.run.Running()),
			view.Note(text.T("Missed a day? Win its board now, and it joins your streak.")),
		),
	)
}

func (d *daily) day(day time.Time) *view.Node {
	number, earned := view.E("b").Text(text.Number(day.Day())), d.calendar.Stars(day)
	switch {
	case day.Month() != d.calendar.Month.Month():
		return nil
	case day.After(d.calendar.Today):
		return view.E("span.day", number)
	}
	button := view.E("button.day", number, view.If(earned > 0, parts.Stars(earned))).Class("won", earned > 0)
	if day.Equal(d.calendar.Today) {
		button.Attr("aria-current", "date")
	}
	return button.Attr("type", "button").Attr("data-day", day.Format(time.DateOnly)).Click(func() { d.play(day) })
}
