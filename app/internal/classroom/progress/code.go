package progress

import (
	"math"
	"unicode/utf8"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/codes"
	"dicedollars/app/internal/text"
)

// maxResume is the most characters that SCORM 1.2 keeps between sessions.
const maxResume = 4096

// How much a code says of unfinished attempts, from most to least.
const (
	allInOrder = iota
	allAsCounts
	currentAsCounts
	furthestOnly
	answersOnly
)

// ResultCode is what a pupil hands in: a name, and each task's help, tries and
// best or furthest attempt. It holds no score, which is worked out by replaying.
func ResultCode(a activity.Activity, p Progress) string {
	return packResult(a, p, furthestOnly).Seal(codes.Result, codes.Latest)
}

func packResult(a activity.Activity, p Progress, detail int) *codes.Writer {
	w := &codes.Writer{}
	w.Field(uint64(a.ID()), 32)
	w.Field(uint64(p.Pupil), 16)
	w.Text(p.Name)
	w.Count(p.Seconds)
	for i, work := range p.Tasks {
		_, isSet := a.Tasks[i].(activity.Set)
		hasRoom := detail < answersOnly || isSet
		shown := work.Done() || work.Furthest.Steps != "" && hasRoom
		w.Count(int(work.Help))
		w.Count(work.Tries)
		w.Number(max(0, work.Spent-work.Attempt().Size()))
		if !work.Done() {
			w.Flag(shown)
		}
		if shown {
			a.Tasks[i].Pack(w, work.Attempt(), false)
		}
	}
	return w
}

// Owner reads the part of a result that needs no activity.
func Owner(code codes.Found) (activityID uint32, p Progress) { return unpackOwner(code.Reader()) }

// ReadResult reads a result of this activity. Its scores are left to marking.
func ReadResult(a activity.Activity, code codes.Found) (p Progress, fits bool) {
	r := code.Reader()
	_, p = unpackOwner(r)
	p.Tasks = unpackTasks(a, r)
	// Marking replays the finished attempts.
	for i, work := range p.Tasks {
		if !work.Done() && !a.Tasks[i].Replays(work.Furthest) {
			return p, false
		}
	}
	p.settle(a)
	return p, r.Finished()
}

func unpackOwner(r *codes.Reader) (activityID uint32, p Progress) {
	activityID = uint32(r.Field(32))
	p.Pupil = uint16(r.Field(16))
	p.Name = activity.Line(r.Text(), activity.MaxName)
	p.Seconds = r.Count(math.MaxInt32)
	return activityID, p
}

func unpackTasks(a activity.Activity, r *codes.Reader) []Work {
	tasks := make([]Work, len(a.Tasks))
	for i, task := range a.Tasks {
		work := Work{Help: activity.Help(r.Count(int(activity.Solution))), Tries: r.Count(math.MaxInt32)}
		tried := false
		if r.Version > 1 {
			work.Spent = r.Number()
			tried = !work.Done() && r.Flag()
		}
		if work.Done() {
			work.Best = task.Unpack(r, false)
		} else if tried {
			work.Furthest = task.Unpack(r, false)
		}
		if _, is := task.(activity.Board); is {
			work.Spent += work.Attempt().Size()
		}
		tasks[i] = work
	}
	return tasks
}

// ResumeCode is a result with its scores and the attempts under way. It says
// as much of those as SCORM has room for, and reports whether it fits at all.
func ResumeCode(a activity.Activity, p Progress) (code string, fits bool) {
	for detail := allInOrder; detail <= answersOnly && !fits; detail++ {
		w := packResult(a, p, detail)
		w.Count(p.At)
		w.Flag(detail == allInOrder)
		for i, work := range p.Tasks {
			if work.Done() {
				w.Field(uint64(work.Score), 7)
			}
			_, isSet := a.Tasks[i].(activity.Set)
			hasRoom := detail < currentAsCounts || detail == currentAsCounts && i == p.At
			kept := work.UnderWay() && hasRoom && !isSet
			// An attempt that is left out must not be outranked by its own absence.
			if kept || !work.UnderWay() {
				w.Count(work.Changes)
			} else {
				w.Count(0)
			}
			w.Flag(kept)
			if kept {
				a.Tasks[i].Pack(w, *work.Latest, detail == allInOrder)
			}
		}
		code = w.Seal(codes.Resume, codes.Latest)
		fits = len(code) < maxResume // a resend adds one character
	}
	return code, fits
}

// ParseResume reads the first resume code in a text.
func ParseResume(a activity.Activity, code string) (Progress, error) {
	r, err := codes.Open(codes.Resume, code)
	if err != nil {
		return Progress{}, err
	}
	id, p := unpackOwner(r)
	if id != a.ID() {
		return Progress{}, text.Error("This code is for another activity.")
	}
	p.Tasks = unpackTasks(a, r)
	p.At = r.Count(len(a.Tasks) - 1)
	inOrder := r.Flag()
	for i := range p.Tasks {
		work := &p.Tasks[i]
		if work.Done() {
			work.Score = min(100, int(r.Field(7)))
		}
		if r.Version > 1 {
			work.Changes = r.Count(math.MaxInt32)
		}
		if r.Flag() {
			work.Latest = new(a.Tasks[i].Unpack(r, inOrder))
		}
	}
	if !r.Finished() || !p.fits(a) {
		return Progress{}, codes.ErrDamaged
	}
	p.settle(a)
	return p, nil
}

// CheckResume says which tasks an LMS would have no room to remember, allowing
// for the longest name, poor attempts, and one more game under way.
func CheckResume(a activity.Activity) error {
	const (
		fixedBits   = 8 * (32 + utf8.UTFMax*activity.MaxName)
		bitsPerTask = 3 + 7 + 19 + 7 + 19 + 1 // help, tries, moves spent, score, changes, and whether it is under way
	)
	room, largest := (maxResume-len(codes.Resume)-2)*5-fixedBits, 0
	for i, task := range a.Tasks {
		if task.Marked() {
			largest = max(largest, task.Room())
		}
		room -= task.Room() + bitsPerTask
		if room < largest {
			return text.Error("An LMS keeps only 4,096 characters of a pupil's work, "+
				"and these tasks need more from task {number} ({name}) on. "+
				"Split the activity there, or use smaller boards and fewer typed questions.",
				text.Num("number", i+1), text.Str("name", task.Title()))
		}
	}
	return nil
}
