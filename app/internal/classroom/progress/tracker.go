package progress

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/sorting"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/text"
)

// A Tracker follows the pupil who is doing an activity on this device. Every
// change is saved at once, on top of what other tabs have saved.
type Tracker struct {
	Activity activity.Activity
	// Seat names the pupil's record on this device, and is "" until there is one.
	Seat     string
	Progress Progress
	// Hidden says that the page is out of view, where an LMS reports differently.
	Hidden bool

	store  *store.Store
	prefix string
	now    func() time.Time
	active time.Time
	course course
	// lastSaved is the latest time on any record that has been read or written.
	lastSaved int64
	// These three are kept in the pupil's record, beside the progress.
	receipt         receipt
	typed, handedIn bool
}

// Track opens an activity that has tasks, with nobody at it yet.
func Track(a activity.Activity, device *store.Store, now func() time.Time) *Tracker {
	return &Tracker{Activity: a, store: device, prefix: keyPrefix(a), now: now}
}

// A Pupil has work on this activity on this device.
type Pupil struct {
	Seat, Name string
	saved      int64
}

// Pupils lists them, the latest first. Those of an LMS are private to it.
func (t *Tracker) Pupils() []Pupil {
	var seated, pupils []Pupil
	for _, seat := range t.seats("") {
		if r, found := t.load(seat); found && !isOfLMS(seat) {
			seated = append(seated, Pupil{seat, r.Progress.Name, r.Saved})
		}
	}
	sorting.By(seated, func(a, b Pupil) int { return cmp.Compare(b.saved, a.saved) })
	for _, pupil := range seated {
		if !slices.ContainsFunc(pupils, pupil.sameName) {
			pupils = append(pupils, pupil)
		}
	}
	return pupils
}

func (p Pupil) sameName(other Pupil) bool { return strings.EqualFold(p.Name, other.Name) }

// Begin seats a new pupil. Other pupils' work is kept. It refuses a name that
// has work here, as nobody could tell the two apart afterwards.
func (t *Tracker) Begin(name string) error {
	name = activity.Line(name, activity.MaxName)
	if name == "" {
		return text.Error("Type your name or number first.")
	}
	for _, pupil := range t.Pupils() {
		if strings.EqualFold(pupil.Name, name) {
			return text.Error("Someone called {name} has started here already. "+
				"If that is you, tap your name below. If not, add a letter of your last name.", text.Str("name", pupil.Name))
		}
	}
	t.sit(store.NewID(), record{Progress: t.blank(name), Typed: true})
	t.save()
	return nil
}

// sit puts a pupil in place of whoever was here.
func (t *Tracker) sit(seat string, r record) {
	t.Seat, t.Progress = seat, r.Progress
	t.receipt, t.typed, t.handedIn = r.Receipt, r.Typed, r.HandedIn
}

func (t *Tracker) blank(name string) Progress {
	p := Progress{Name: name, Pupil: uint16(rand.Uint32()), Tasks: make([]Work, len(t.Activity.Tasks))}
	p.settle(t.Activity)
	return p
}

// Resume seats a pupil who has work on this device, and reports whether so.
func (t *Tracker) Resume(seat string) bool {
	r, found := t.load(seat)
	if found {
		t.sit(seat, r)
		t.gather()
	}
	return found
}

// gather joins the work that a backup or a link has brought under the pupil's
// name. On one device a name is one pupil, as Begin sees to.
func (t *Tracker) gather() {
	if isOfLMS(t.Seat) {
		return
	}
	for _, seat := range t.seats("") {
		r, found := t.load(seat)
		if !found || isOfLMS(seat) || !strings.EqualFold(r.Progress.Name, t.Progress.Name) {
			continue
		}
		// The copy with work in it may have been handed in under its own number.
		if !t.Progress.Started() && r.Progress.Started() {
			t.Progress.Pupil = r.Progress.Pupil
		}
		t.take(r)
	}
}

// Receive seats the pupil whose resume code a link has brought from another
// tab. If the device has work of theirs, the two are joined.
func (t *Tracker) Receive(seat, code string) error {
	p, err := ParseResume(t.Activity, code)
	if err != nil {
		return err
	}
	if !t.Resume(seat) {
		// An LMS may well have had it.
		t.sit(cmp.Or(seat, store.NewID()), record{Progress: p, Receipt: accepted})
		t.gather()
	}
	t.take(record{Progress: p})
	t.save()
	return nil
}

// change alters one task's work, and counts the time since the last change.
func (t *Tracker) change(index int, alter func(activity.Task, *Work)) {
	// A longer pause than this is a break, not thought.
	const longestThought = 3 * time.Minute
	t.pull()
	now := t.now().Truncate(time.Second)
	if !t.active.IsZero() {
		t.Progress.Seconds += int(max(0, min(longestThought, now.Sub(t.active))).Seconds())
	}
	t.active, t.Progress.At = now, index
	task, work := t.Activity.Tasks[index], &t.Progress.Tasks[index]
	alter(task, work)
	work.settle(task)
	t.save()
}

// Open gives the attempt to show for a task: the latest, or a new one.
func (t *Tracker) Open(index int) activity.Attempt {
	t.change(index, func(task activity.Task, w *Work) {
		if w.Latest == nil || !task.Replays(*w.Latest) {
			w.Latest, w.Counted = new(activity.NewAttempt(task)), false
		}
	})
	return t.Progress.Tasks[index].latest()
}

// Retry puts a finished attempt away, so that Open starts a new one. The
// answers of a set stay.
func (t *Tracker) Retry(index int) {
	t.change(index, func(task activity.Task, w *Work) {
		if _, isSet := task.(activity.Set); w.Counted && !isSet {
			w.show(task, activity.NewAttempt(task))
		}
	})
}

// Save keeps an attempt as it stands.
func (t *Tracker) Save(index int, attempt activity.Attempt) {
	t.change(index, func(task activity.Task, w *Work) {
		if w.admits(task, attempt) {
			w.show(task, attempt)
		}
	})
}

// KeepDrafts puts what has been typed for a question into the pupil's result,
// though they have not said that it is their answer. Doing so at every key
// would leave the first letter of an answer that is then rubbed out.
func (t *Tracker) KeepDrafts() {
	if t.Seat == "" {
		return
	}
	t.pull()
	changed := false
	for i := range t.Progress.Tasks {
		changed = t.Progress.Tasks[i].keepDraft() || changed
	}
	if changed {
		t.save()
	}
}

// admits refuses to change an answer that has been given in a set, as a second
// tap or a tab that is behind would.
func (w Work) admits(task activity.Task, attempt activity.Attempt) bool {
	if _, isSet := task.(activity.Set); !isSet {
		return true
	}
	given := w.Furthest
	return !w.Done() && task.Replays(attempt) && attempt.Size() > given.Size() && strings.HasPrefix(attempt.Steps, given.Steps)
}

// Finish is Save, and then, if the attempt ends its task, scores it, keeps it
// if it is the best, and tells the LMS. An attempt is counted once.
func (t *Tracker) Finish(index int, attempt activity.Attempt) (mark activity.Mark, counted bool) {
	mark, err := t.Activity.Tasks[index].Mark(attempt)
	t.change(index, func(task activity.Task, w *Work) {
		if !w.admits(task, attempt) {
			return
		}
		w.show(task, attempt)
		if err == nil && !w.Counted {
			w.offer(attempt, mark.Score)
			w.Tries++
			w.Counted, counted = true, true
		}
	})
	if counted && t.reporting() {
		t.Report()
	}
	return mark, counted
}
