package progress

import (
	"cmp"
	"slices"
	"strings"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/sorting"
)

// findAttempt starts from the LMS's copy. If that names no attempt, this is a
// new one, unless the page was only reloaded.
func (t *Tracker) findAttempt(reloaded string) {
	launch, own := t.course.launch, t.course.own
	name := cmp.Or(activity.Line(launch.PupilName, activity.MaxName), activity.Line(launch.PupilID, activity.MaxName), "?")
	t.Progress = t.blank(name)
	held, err := ParseResume(t.Activity, launch.Resume)
	proof := readBack
	if launch.Echo {
		proof = accepted
	}
	before, found := t.load(reloaded)
	switch {
	case err == nil:
		t.course.held = held
		t.Progress.Pupil, t.receipt = held.Pupil, proof
		t.take(record{Progress: held})
	case launch.HasAttempt:
		t.Progress.Pupil, t.receipt = launch.Attempt, proof
	case found && strings.HasPrefix(reloaded, own):
		t.Progress.Pupil = before.Progress.Pupil
	default:
		for slices.ContainsFunc(t.seats(own), t.sameAttempt) {
			t.Progress.Pupil++
		}
	}
}

func (t *Tracker) sameAttempt(seat string) bool {
	r, found := t.load(seat)
	return found && r.Progress.Pupil == t.Progress.Pupil
}

// joinAttempt takes the device's copies of this attempt, and any work that the
// LMS has never accepted and so cannot belong to an earlier one.
func (t *Tracker) joinAttempt() (joined []string) {
	t.course.others = nil
	saved := map[string]int64{}
	for _, seat := range t.seats(t.course.own) {
		r, found := t.load(seat)
		if found && (r.Progress.Pupil == t.Progress.Pupil || r.Receipt == refused) {
			t.take(r)
			joined = append(joined, seat)
		} else if found {
			t.course.others, saved[seat] = append(t.course.others, seat), r.Saved
		}
	}
	sorting.By(t.course.others, func(a, b string) int { return cmp.Compare(saved[b], saved[a]) })
	return joined
}

// absorb saves the work, and then drops the copies that have gone into it.
func (t *Tracker) absorb(seats ...string) {
	t.save()
	for _, seat := range seats {
		if seat != t.Seat && t.store.Saving() {
			records.Delete(t.store, t.prefix+seat)
		}
	}
}

// Earlier is work on this device that the LMS does not count as this attempt's.
type Earlier struct {
	Seat string
	Progress
	// Unseen says that no launch has ever shown the LMS to hold this work. Either
	// a teacher has reset the attempt, or every report of it was lost. The app
	// cannot tell which, so the pupil is asked whether to carry on from it.
	Unseen bool
}

// Earlier lists such work, the latest first.
func (t *Tracker) Earlier() (all []Earlier) {
	for _, seat := range t.course.others {
		if r, found := t.load(seat); found && r.Progress.Started() {
			all = append(all, Earlier{seat, r.Progress, r.Receipt < readBack})
		}
	}
	return all
}

// Adopt joins earlier work that is Unseen to this attempt.
func (t *Tracker) Adopt(seat string) {
	r, found := t.load(seat)
	if found && r.Receipt < readBack && slices.Contains(t.course.others, seat) {
		t.pull()
		t.take(r)
		t.absorb(seat)
		t.Report()
	}
}
