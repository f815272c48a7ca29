package course

import (
	"time"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/dollar/course"
	"dicedollars/app/internal/dollar/jobs"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/app/internal/worker"
)

// A Streak knows how the daily boards went, for as long as its screen is open.
type Streak struct {
	env      *page.Env
	calendar *course.Calendar
	// wholeMonth asks about the month in view too.
	wholeMonth bool
	run        *worker.Run
	// watch looks at the device's clock, from the first Refresh on.
	watch *time.Timer
}

// NewStreak knows of no day until Refresh is called.
func NewStreak(env *page.Env) *Streak {
	s := &Streak{env: env, calendar: course.NewCalendar(browser.Now())}
	env.WhenLeft(func() {
		s.run.Stop()
		if s.watch != nil {
			s.watch.Stop()
		}
	})
	return s
}

// Refresh reads the records again, as it will whenever the day changes.
func (s *Streak) Refresh() {
	s.calendar.SetClock(browser.Now())
	if s.watch == nil {
		s.watchClock()
	}
	ask := s.calendar.StreakQuery
	if s.wholeMonth {
		ask = s.calendar.MonthQuery
	}
	s.run.Stop()
	if query := ask(s.env.Store); len(query.Records) > 0 {
		s.run = jobs.Days.Start(query, func(days []course.Day, _ bool) { s.calendar.Learn(s.env.Store, days) })
	} else {
		s.calendar.Learn(s.env.Store, nil)
	}
}

// watchClock polls, because a timer set for midnight knows nothing of a device
// that slept or a clock that was changed.
func (s *Streak) watchClock() {
	const every = 2 * time.Second
	s.watch = time.AfterFunc(every, func() {
		s.watch.Reset(every)
		if s.calendar.SetClock(browser.Now()) {
			view.Do(s.Refresh)
		}
	})
}

// Render draws the streak, or nothing if there is none.
func (s *Streak) Render() *view.Node {
	days := s.calendar.Streak()
	if days == 0 {
		return nil
	}
	return view.E("p.streak", view.Icon("fire"), view.T(text.N(days, "Streak: {n} day", "Streak: {n} days"))).Int("data-streak", days)
}

func (s *Streak) play(day time.Time, small bool) {
	parts.Launch(s.env, saves.SetupOf(catalog.Today(day, small)))
}

// stop offers one of today's boards, with its stars.
func (s *Streak) stop(small bool) *view.Node {
	icon, name := "calendar", text.T("Daily board")
	if small {
		icon, name = "seedling", text.T("Small daily board")
	}
	earned := s.calendar.Stars(s.calendar.Today, small)
	return sideStop(icon, name, view.If(earned > 0, parts.Stars(earned)), func() { s.play(browser.Now(), small) }).Class("won", earned > 0)
}

// sideStop is a small stop beside the course's path.
func sideStop(icon, name string, stars *view.Node, open func()) *view.Node {
	return view.E("button.side-stop", view.E("span.stop-mark", view.Icon(icon), stars), view.E("span").Text(name)).
		Attr("type", "button").Click(open)
}
