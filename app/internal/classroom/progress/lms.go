package progress

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"dicedollars/app/internal/store"
)

// lmsSeat starts the seats that belong to a pupil of an LMS.
const lmsSeat = "lms"

func isOfLMS(seat string) bool { return strings.HasPrefix(seat, lmsSeat) }

// An LMS is one session with a learning management system.
type LMS interface {
	// Launch is called first. It is told if the page has only been reloaded.
	Launch(reloaded bool) Launch
	// Report sends everything, and gives the LMS's answer, which proves nothing either way.
	Report(r Report, when Moment) (accepted bool)
}

// A Report is all that an LMS is told.
type Report struct {
	Progress
	// Result and Resume are its codes. An empty resume code leaves the LMS's as it is.
	Result, Resume string
	// Final ends the attempt.
	Final bool
}

// A Launch is what an LMS held when the session began.
type Launch struct {
	PupilID, PupilName, Resume string
	Score                      int
	// Attempt is the Progress.Pupil last reported, if HasAttempt. It outlasts a lost resume code.
	Attempt    uint16
	HasAttempt bool
	// Ended says that the attempt was reported as final before.
	Ended bool
	// NoCredit says that this is a preview or a review, which must change nothing.
	NoCredit bool
	// Echo says that, after a reload, the LMS's page may be repeating what it was
	// told rather than what arrived.
	Echo bool
}

// A Moment is when a report is made.
type Moment int

// The moments. Out of view, reports may arrive in any order; Leaving ends the session.
const (
	InView Moment = iota
	Hidden
	Leaving
)

// A Delivery is what is known of the pupil's finished work reaching an LMS.
type Delivery int

// The deliveries.
const (
	// NoLMS is for an activity that was opened by its link.
	NoLMS Delivery = iota
	// InOtherTab is for an LMS's pupil in a tab of their own.
	InOtherTab
	// Unreached says that no session would start, and CutOff that the pupil was
	// in one before the page was reloaded.
	Unreached
	CutOff
	// NoCredit says that nothing is saved or sent.
	NoCredit
	// Refused and Unconfirmed are the LMS's answers to the last report.
	Refused
	Unconfirmed
	// Confirmed says that it is Held.
	Confirmed
)

// A course is a Tracker's dealings with an LMS.
type course struct {
	lms      LMS
	delivery Delivery
	ended    bool
	launch   Launch
	// held is the work in the launch's resume code.
	held Progress
	// own starts the seats of all this pupil's attempts.
	own string
	// others are the seats of the pupil's other attempts, the latest first.
	others []string
}

// Connect seats the pupil of an LMS, and joins the LMS's copy of this attempt
// with the device's. After a reload, seat is the one that the page had. The LMS
// is nil if it would not start a session.
func (t *Tracker) Connect(lms LMS, seat string) {
	if lms == nil {
		t.course.delivery = Unreached
		return
	}
	launch := lms.Launch(seat != "")
	own := fmt.Sprintf("%s%08x", lmsSeat, crc32.ChecksumIEEE([]byte(launch.PupilID)))
	t.course = course{lms: lms, delivery: Unconfirmed, launch: launch, own: own}
	// With no ID, there is no telling whose work the device holds.
	if launch.PupilID == "" {
		t.store = store.New(store.Config{})
	}
	t.findAttempt(seat)
	t.Seat = fmt.Sprintf("%s-%04x", own, t.Progress.Pupil)
	joined := t.joinAttempt()
	// With no storage, its warning would be untrue, as the LMS keeps the work.
	if launch.NoCredit || !t.store.Saving() {
		t.store = store.New(store.Config{})
	}
	if launch.NoCredit {
		t.Seat = store.NewID()
		t.course.delivery, t.course.others = NoCredit, nil
	}
	t.absorb(joined...)
	t.Report()
}

// Delivery says what is known of the pupil's work reaching an LMS.
func (t *Tracker) Delivery() Delivery {
	delivery, ofLMS := t.course.delivery, isOfLMS(t.Seat)
	switch {
	case delivery == NoLMS && ofLMS:
		return InOtherTab
	case delivery == Unreached && ofLMS:
		return CutOff
	case delivery != NoCredit && t.Held():
		return Confirmed
	}
	return delivery
}

// Held reports whether the LMS gave all the finished work back at the launch.
func (t *Tracker) Held() bool {
	sameWork := func(mine, held Work) bool {
		return mine.Done() == held.Done() && mine.Score == held.Score && mine.Best.Text == held.Best.Text
	}
	launch := t.course.launch
	if t.course.lms == nil || launch.Echo {
		return false
	}
	hasEnding := launch.Ended || !t.Final()
	return hasEnding && launch.Score >= t.Progress.Score() && slices.EqualFunc(t.Progress.Tasks, t.course.held.Tasks, sameWork)
}

// Final reports whether the attempt ends with this session. Moodle then opens
// only a review, so that waits until the pupil hands in or can do no better.
func (t *Tracker) Final() bool {
	if t.handedIn || t.course.launch.Ended {
		return true
	}
	for i, work := range t.Progress.Tasks {
		if work.canBeBettered(t.Activity.Tasks[i]) {
			return false
		}
	}
	return true
}

// HandIn ends the pupil's attempt in the LMS.
func (t *Tracker) HandIn() {
	if !t.reporting() || t.Final() {
		return
	}
	t.pull()
	t.handedIn = true
	t.save()
	t.Report()
}

// InSession reports whether an LMS has named the pupil, and is still there.
func (t *Tracker) InSession() bool { return t.course.lms != nil && !t.course.ended }

func (t *Tracker) reporting() bool { return t.InSession() && t.course.delivery != NoCredit }

// Report sends everything to the LMS, if there is one. That may block, so it
// is for the end of a task and for when the page is hidden.
func (t *Tracker) Report() {
	if t.Hidden {
		t.report(Hidden)
	} else {
		t.report(InView)
	}
}

// Leave reports for the last time.
func (t *Tracker) Leave() { t.report(Leaving) }

func (t *Tracker) report(when Moment) {
	if !t.InSession() {
		return
	}
	t.KeepDrafts()
	resume, fits := ResumeCode(t.Activity, t.Progress)
	if !fits {
		resume = ""
	}
	taken := t.course.lms.Report(Report{t.Progress, ResultCode(t.Activity, t.Progress), resume, t.Final()}, when)
	t.course.ended = when == Leaving
	// Out of view, the answer says nothing at all.
	if t.course.delivery == NoCredit || when != InView {
		return
	}
	t.course.delivery = Refused
	if taken && fits {
		t.course.delivery = Unconfirmed
	}
	if taken && t.receipt == refused {
		t.receipt = accepted
		t.save()
	}
}

// CatchUp takes in what other tabs, a backup or the second home have brought,
// and reports any task that they have finished.
func (t *Tracker) CatchUp() {
	if t.Seat == "" {
		return
	}
	before := t.Progress
	t.pull()
	t.gather()
	if !t.reporting() {
		return
	}
	if joined := t.joinAttempt(); slices.ContainsFunc(joined, func(seat string) bool { return seat != t.Seat }) {
		t.absorb(joined...)
	}
	if !slices.EqualFunc(before.Tasks, t.Progress.Tasks, func(a, b Work) bool { return a.Tries == b.Tries && a.Best == b.Best }) {
		t.Report()
	}
}
