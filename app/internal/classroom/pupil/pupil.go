// Package pupil is an activity as a pupil sees it: the name, the list of tasks,
// each task, and the code to hand in.
package pupil

import (
	"time"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/classroom/player"
	"dicedollars/app/internal/classroom/progress"
	"dicedollars/app/internal/classroom/ready"
	"dicedollars/app/internal/classroom/scorm"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

var pagePlayer = player.Player{
	Now:     time.Now,
	Connect: func() progress.LMS { return scorm.Connect(browser.FindLMS(), time.Now) },
	Ready:   ready.Find,
}

// LastLink leads back to the activity that was last open on this page, or is "".
func LastLink() string { return pagePlayer.LastLink }

// A visit is what the pupil's screens share.
type visit struct {
	*player.Visit
	env *page.Env
}

// Open shows the activity of a link.
func Open(env *page.Env, link page.Link) page.Screen {
	pagePlayer.Store = env.Store
	opened, err := pagePlayer.Open(link.Query)
	if err != nil {
		return &brokenLink{env: env, failure: err}
	}
	v := visit{opened, env}
	if link.Query.Get("lms") == "1" {
		browser.ShowWholeFrame()
	}
	if v.Launched {
		followPage(v.Tracker)
	}
	if v.Moved {
		env.ShowLink(v.Link(v.Task))
	}
	if v.Trouble != nil {
		env.Fail(v.Trouble)
	}
	if v.Task == player.List {
		return openOverview(v)
	}
	return openTask(v)
}

// followPage reports to the LMS as the page comes and goes, whatever screen it shows.
func followPage(tracker *progress.Tracker) {
	// These two cannot wait for a render: the page may be about to go.
	browser.Listen("pagehide", func(browser.Event) { tracker.Leave() })
	browser.Listen("visibilitychange", func(browser.Event) {
		tracker.Hidden = browser.Hidden()
		if tracker.Hidden {
			tracker.Report()
			view.Refresh()
		}
	})
	browser.Listen("online", func(browser.Event) { view.Do(tracker.Report) })
	browser.Listen("pageshow", func(browser.Event) {
		if !tracker.InSession() { // back from the browser's page cache
			browser.Reload()
		}
	})
}

// risk says why the pupil's work may be lost when they leave, or is "". An LMS
// keeps the work itself, and a teacher's preview is not meant to last.
func (v visit) risk() text.Message {
	switch {
	case v.InSession() || v.Preview != "":
		return ""
	case !v.env.Store.Saving():
		return "This device is not saving your work."
	case browser.StorageMayNotLast():
		return "Here your work may not last once the browser closes."
	}
	return ""
}

func (v visit) showList() { v.env.Go(v.Link(player.List)) }

func (v visit) play(task int) { v.env.Go(v.Play(task)) }
