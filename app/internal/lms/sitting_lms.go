package lms

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"strings"

	"dicedollars/app/internal/store"
)

// lmsSeat starts the seats that belong to a pupil of an LMS.
const lmsSeat = "lms"

// Connect starts a session with an LMS and seats its pupil. It reports false,
// and sets Refused, if the LMS will not start one.
func (s *Sitting) Connect(api API) bool {
	if s.lms = connect(api, s.now()); s.lms == nil {
		s.refused = true
		return false
	}
	id, held := s.lms.get("cmi.core.student_id"), s.lms.get(suspendName)
	// With no ID, there is no telling whose work the device holds. With no
	// storage, its warning would be untrue, as the LMS saves the work.
	if id == "" || !s.store.Saving() {
		s.store = store.New(store.Config{})
	}
	s.Seat = fmt.Sprintf("%s%08x", lmsSeat, crc32.ChecksumIEEE([]byte(id)))
	var err error
	if r, found := s.load(s.Seat); found && r.Sent == held {
		s.Progress = r.Progress
	} else if s.Progress, err = s.Activity.parseResume(held); err != nil {
		s.Progress = s.blank(cmp.Or(Line(s.lms.get("cmi.core.student_name"), MaxName), Line(id, MaxName), "Pupil"))
	}
	s.sent = held
	s.save()
	s.Report()
	return true
}

// Connected reports whether an LMS is being told of the pupil's work.
func (s *Sitting) Connected() bool { return s.lms != nil && !s.lms.ended }

// AwayFromLMS reports whether this is an LMS's pupil in a tab of their own.
func (s *Sitting) AwayFromLMS() bool { return !s.Connected() && strings.HasPrefix(s.Seat, lmsSeat) }

// Refused reports whether the LMS has failed to take the latest work.
func (s *Sitting) Refused() bool { return s.refused }

// Report sends everything to the LMS, if there is one. That may block, so it
// is for the end of a task and for when the page is hidden.
func (s *Sitting) Report() {
	if !s.Connected() {
		return
	}
	s.pull()
	resume, fits := s.Activity.resumeCode(s.Progress)
	if !fits {
		resume = ""
	}
	if s.refused = !s.lms.save(s.lms.values(s.Progress, resume, s.now())) || !fits; !s.refused {
		s.sent = resume
		s.save()
	}
}

// Leave reports for the last time.
func (s *Sitting) Leave() {
	if s.Connected() {
		s.Report()
		s.lms.end()
	}
}

// CatchUp takes in what other tabs have saved, and reports any task that they
// have finished.
func (s *Sitting) CatchUp() {
	before := s.Progress
	s.pull()
	news := false
	for i, work := range s.Progress.Tasks {
		if s.Connected() && work.Tries > before.Tasks[i].Tries {
			s.lms.log(i, work.Score, s.now())
			news = true
		}
	}
	if news {
		s.Report()
	}
}
