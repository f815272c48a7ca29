package lms

import (
	"errors"
	"fmt"
	"math"
	"unicode/utf8"
)

// maxResume is the most characters that SCORM 1.2 keeps between sessions.
const maxResume = 4096

var errOtherActivity = errors.New("it is for another activity")

// ResultCode is what a pupil hands in: a name, and each task's help, tries and
// best attempt. It holds no score, which is worked out by replaying.
func (a Activity) ResultCode(progress Progress) string {
	return seal(resultMark, a.packResult(progress).bytes)
}

func (a Activity) packResult(progress Progress) *packer {
	p := &packer{}
	p.field(uint64(a.ID()), 32)
	p.field(uint64(progress.Pupil), 16)
	p.text(progress.Name)
	p.count(progress.Seconds)
	for i, work := range progress.Tasks {
		p.count(int(work.Help))
		if p.count(work.Tries); work.Done() {
			a.Tasks[i].pack(p, work.Best, false)
		}
	}
	return p
}

// unpackOwner reads the part of a result that needs no activity.
func unpackOwner(u *unpacker) (activity uint32, progress Progress) {
	return uint32(u.field(32)), Progress{Pupil: uint16(u.field(16)), Name: Line(u.text(), MaxName), Seconds: u.count(math.MaxInt32)}
}

func (a Activity) unpackBests(u *unpacker) []Work {
	tasks := make([]Work, len(a.Tasks))
	for i, task := range a.Tasks {
		tasks[i].Help = Help(u.count(int(Solution)))
		if tasks[i].Tries = u.count(math.MaxInt32); tasks[i].Done() {
			tasks[i].Best = task.unpack(u, false)
		}
	}
	return tasks
}

// How much a resume code says of the attempts under way, from most to least.
const (
	allInOrder = iota
	allAsCounts
	currentAsCounts
	noneUnderWay
)

// resumeCode is a result with its scores and the attempts under way. It says
// as much of those as SCORM has room for, and reports whether it fits at all.
func (a Activity) resumeCode(progress Progress) (code string, fits bool) {
	for detail := allInOrder; detail <= noneUnderWay && !fits; detail++ {
		p := a.packResult(progress)
		p.count(progress.At)
		p.flag(detail == allInOrder)
		for i, work := range progress.Tasks {
			if work.Done() {
				p.field(uint64(work.Score), 7)
			}
			kept := work.UnderWay() && (detail < currentAsCounts || detail == currentAsCounts && i == progress.At)
			if p.flag(kept); kept {
				a.Tasks[i].pack(p, *work.Latest, detail == allInOrder)
			}
		}
		code = seal(resumeMark, p.bytes)
		fits = len(code) < maxResume // a resend adds one character
	}
	return code, fits
}

func (a Activity) parseResume(code string) (Progress, error) {
	u, err := open(resumeMark, code)
	if err != nil {
		return Progress{}, err
	}
	id, progress := unpackOwner(u)
	if id != a.ID() {
		return Progress{}, errOtherActivity
	}
	progress.Tasks = a.unpackBests(u)
	progress.At = u.count(len(a.Tasks) - 1)
	inOrder := u.flag()
	for i := range progress.Tasks {
		work := &progress.Tasks[i]
		if work.Done() {
			work.Score = min(100, int(u.field(7)))
		}
		if u.flag() {
			work.Latest = new(a.Tasks[i].unpack(u, inOrder))
		}
	}
	if !u.finished() || !progress.fits(a) {
		return Progress{}, errDamaged
	}
	return progress, nil
}

// CheckResume says which tasks an LMS would have no room to remember, allowing
// for the longest name, poor attempts, and one more attempt under way.
func (a Activity) CheckResume() error {
	const (
		fixedBits   = 8 * (32 + utf8.UTFMax*MaxName)
		bitsPerTask = 3 + 7 + 7 + 1 // help, tries, score, and whether it is under way
	)
	room, largest := (maxResume-len(resumeMark)-2)*5-fixedBits, 0
	for i, task := range a.Tasks {
		largest = max(largest, task.roomFor())
		if room -= task.roomFor() + bitsPerTask; room < largest {
			return fmt.Errorf("an LMS keeps only 4,096 characters of a pupil's work, and these tasks need more from task %d (%s) on. "+
				"Split the activity there, or use smaller boards", i+1, task.Name)
		}
	}
	return nil
}
