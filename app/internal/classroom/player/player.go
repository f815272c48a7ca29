// Package player is what happens while a pupil does an activity: who is at it,
// which task is open, the answers, and the links that lead on. It has no browser.
package player

import (
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/form"
	"dicedollars/app/internal/classroom/progress"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/text"
)

// List stands for the list of tasks, where a task's index may be.
const List = -1

// A Player lasts as long as the page: an LMS allows one session for each load,
// a preview keeps its work off the device, and Back must not change the pupil.
type Player struct {
	Store *store.Store
	Now   func() time.Time
	// Connect starts a session with the LMS, and is called at most once.
	Connect func() progress.LMS
	// Ready finds an activity that comes with the app.
	Ready func(id string) (activity.Activity, bool)

	launched *progress.Tracker
	preview  *store.Store
	lastSeat string
	// LastLink leads back to the activity that a pupil last opened on this page.
	LastLink string
}

// A Visit is an activity as one link has opened it.
type Visit struct {
	*progress.Tracker
	// Task is the one to show, from 0, or List.
	Task int
	// Preview is the key of the teacher's activity that is being tried out.
	Preview string
	// Presumed says that the pupil is only taken to be the last one here.
	Presumed bool
	// Launched says that this visit began a session with an LMS, and Moved that
	// the address bar should show Link(Task) in place of the link followed.
	Launched, Moved bool
	// Form is where the teacher wants the result code, if the link says.
	Form form.Form
	// Trouble is why the work or the form that the link carried could not be read.
	Trouble error

	player *Player
	// base is what every link of the visit has.
	base url.Values
}

// Open follows a link: to a task, if it names one of a pupil on this device,
// and otherwise to the list.
func (p *Player) Open(query url.Values) (*Visit, error) {
	v := &Visit{player: p, Preview: query.Get("preview"), Presumed: !query.Has("pupil"), base: url.Values{}}
	a, err := v.find(query)
	if err != nil {
		return nil, err
	}
	v.findForm(query)
	v.track(a, query)
	if v.Preview == "" {
		p.LastLink = link(v.base)
	}
	meant := v.seat(query)
	v.KeepDrafts()
	p.lastSeat = v.Seat
	number, _ := strconv.Atoi(query.Get("task")) // 0 is the list
	v.Task = number - 1
	switch {
	case !meant:
		v.Task = List
	case v.Launched && v.Progress.Tasks[v.Progress.At].UnderWay() && v.Presumed:
		v.Task = v.Progress.At
	case number < 1 || number > len(a.Tasks):
		v.Task = List
	}
	v.Moved = v.Launched || query.Has("work") || !meant && query.Has("pupil")
	return v, nil
}

func (v *Visit) find(query url.Values) (activity.Activity, error) {
	if id := readyID(query.Get("ready")); id != "" {
		a, found := v.player.Ready(id)
		if !found {
			return a, text.Error("This version of the app has no activity called “{id}”. Check the link, or update the app.", text.Str("id", id))
		}
		v.base.Set("ready", id)
		return a, nil
	}
	a, err := activity.Parse(query.Get("code"))
	if err == nil && len(a.Tasks) == 0 {
		err = text.Error("This activity has no tasks yet.")
	}
	v.base.Set("code", a.Code())
	return a, err
}

// findForm lets the activity open without its form, as the code can be handed in another way.
func (v *Visit) findForm(query url.Values) {
	var err error
	if v.Form, err = form.OfLink(query); err != nil {
		v.Trouble = text.Error("The form on this link cannot be used. You can still do the tasks, and give your teacher the result code.")
	} else if !v.Form.IsZero() {
		v.base.Set("form", v.Form.String())
	}
}

// track decides where the work is kept, and whether an LMS is told of it.
func (v *Visit) track(a activity.Activity, query url.Values) {
	p := v.player
	v.Tracker = progress.Track(a, p.Store, p.Now)
	if v.Preview != "" {
		if p.preview == nil || !query.Has("pupil") {
			p.preview = store.New(store.Config{})
		}
		v.base.Set("preview", v.Preview)
		v.Tracker = progress.Track(a, p.preview, p.Now)
		return
	}
	if query.Get("lms") != "1" {
		return
	}
	v.base.Set("lms", "1")
	switch {
	case p.launched == nil:
		p.launched = v.Tracker
		v.Connect(p.Connect(), query.Get("pupil"))
		v.Launched = v.InSession()
	case p.launched.Activity.ID() == a.ID():
		v.Tracker = p.launched
	default:
		v.Connect(nil, "")
	}
}

// seat finds the pupil, and reports whether it is the one whom the link means.
func (v *Visit) seat(query url.Values) bool {
	seat := query.Get("pupil")
	if v.InSession() {
		return true
	}
	if query.Has("work") {
		err := v.Receive(seat, query.Get("work"))
		if err == nil {
			return true
		}
		v.Trouble = err
	}
	// The history still holds the links of whoever had the device before.
	for _, candidate := range []string{v.player.lastSeat, seat} {
		found := v.Resume(candidate)
		if found {
			return candidate == seat
		}
	}
	if pupils := v.Pupils(); len(pupils) > 0 {
		v.Resume(pupils[0].Seat)
	}
	return false
}

// Start seats a new pupil.
func (v *Visit) Start(name string) error {
	if err := v.Begin(name); err != nil {
		return err
	}
	v.CarryOn(v.Seat)
	return nil
}

// Suggestion is the name to offer a pupil who has not started: the last one
// typed on this device, unless that has work on this activity already.
func (v *Visit) Suggestion() string {
	name := v.LastName()
	if slices.ContainsFunc(v.Pupils(), func(p progress.Pupil) bool { return strings.EqualFold(p.Name, name) }) {
		return ""
	}
	return name
}

// CarryOn seats a pupil who has work on this device.
func (v *Visit) CarryOn(seat string) {
	v.Resume(seat)
	v.KeepDrafts()
	v.Presumed, v.player.lastSeat = false, v.Seat
}

// Play gives the link to a task, which starts afresh if its last attempt has ended.
func (v *Visit) Play(task int) string {
	v.Retry(task)
	return v.Link(task)
}

// Link leads to a task, or to the List.
func (v *Visit) Link(task int) string { return link(v.query(task)) }

// LinkWithWork is Link for a new tab, which may have neither this one's storage nor its LMS.
func (v *Visit) LinkWithWork(task int) string {
	query := v.query(task)
	query.Del("lms")
	if v.Seat != "" {
		code, _ := progress.ResumeCode(v.Activity, v.Progress) // a link has room for more than an LMS
		query.Set("work", code)
	}
	return link(query)
}

func (v *Visit) query(task int) url.Values {
	query := maps.Clone(v.base)
	if v.Seat != "" {
		query.Set("pupil", v.Seat)
	}
	if task != List {
		query.Set("task", strconv.Itoa(task+1))
	}
	return query
}

func link(query url.Values) string { return "#/activity?" + query.Encode() }
