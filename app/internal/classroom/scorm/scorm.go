// Package scorm speaks SCORM 1.2 to an LMS. It is the one place that knows cmi.*.
package scorm

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"dicedollars/app/internal/classroom/codes"
	"dicedollars/app/internal/classroom/progress"
)

// An API calls a method of an LMS's SCORM 1.2 object.
type API func(method string, arguments ...string) string

const (
	statusName   = "cmi.core.lesson_status"
	scoreName    = "cmi.core.score.raw"
	locationName = "cmi.core.lesson_location"
	suspendName  = "cmi.suspend_data"

	completed, incomplete = "completed", "incomplete"
	// inAttempt stands between the task and the attempt's ID in a location.
	inAttempt = ".attempt-"
)

// A session is one visit of a pupil to an LMS.
type session struct {
	api     API
	now     func() time.Time
	started time.Time
	launch  progress.Launch
	// held is what the LMS gave at the launch, and sent what the last report said.
	held, sent standing
	// refused says that the last report was turned down, or may have been.
	refused bool
}

// A standing is the part of the record that must arrive.
type standing struct{ status, score, resume string }

// Connect starts a session. It gives nil if the LMS will not, or the API is nil.
func Connect(api API, now func() time.Time) progress.LMS {
	if api == nil {
		return nil
	}
	s := &session{api: api, now: now, started: now()}
	begun := api("LMSInitialize", "") == "true"
	id := s.get("cmi.core.student_id")
	// After a reload of the frame alone, the old session may still be open.
	if !begun && id == "" {
		return nil
	}
	s.held = standing{s.get(statusName), s.get(scoreName), s.get(suspendName)}
	score, _ := strconv.ParseFloat(s.held.score, 64) // empty until there is a score
	_, attempt, _ := strings.Cut(s.get(locationName), inAttempt)
	number, err := strconv.ParseUint(attempt, 10, 16)
	mode := s.get("cmi.core.lesson_mode")
	s.launch = progress.Launch{
		PupilID: id, PupilName: s.get("cmi.core.student_name"), Resume: s.held.resume, Score: int(math.Round(score)),
		Attempt: uint16(number), HasAttempt: err == nil, Echo: !begun,
		Ended:    s.held.status == completed || s.held.status == "passed",
		NoCredit: mode == "browse" || mode == "review" || s.get("cmi.core.credit") == "no-credit",
	}
	return s
}

func (s *session) Launch(reloaded bool) progress.Launch {
	if reloaded || s.launch.Echo {
		s.launch.Echo = true
		s.sent, s.refused = s.held, true
	}
	return s.launch
}

func (s *session) get(name string) string { return s.api("LMSGetValue", name) }

func (s *session) set(name, value string) bool { return s.api("LMSSetValue", name, value) == "true" }

// Report gets round Moodle's sending only what differs from its last commit,
// even one that was lost: it commits other spellings first, and then the true ones.
func (s *session) Report(r progress.Report, when progress.Moment) bool {
	if s.launch.NoCredit {
		// Moodle records "completed" for a session that finishes as "not attempted".
		if when == progress.Leaving && s.held.status != "not attempted" && s.held.status != "" {
			s.api("LMSFinish", "")
		}
		return true
	}
	next, pieces := s.standing(r), codes.Pieces(r.Result)
	values := s.values(r.Progress, next, pieces)
	resend := s.mustResend(next, pieces)
	s.sent = next
	if resend {
		// Out of view the two may arrive in either order, so a spelling that
		// changes the meaning is risked only after a refusal.
		s.setAll(respelt(values, when == progress.InView || s.refused))
		s.commit()
	}
	taken := s.setAll(values)
	// LMSFinish sends too, so the last report needs no second commit.
	if when != progress.Leaving || !resend {
		taken = s.commit() && taken
	}
	if when == progress.Leaving {
		s.api("LMSFinish", "")
	}
	s.refused = !taken
	return taken
}

// mustResend reports whether a plain commit might leave out something that never arrived.
func (s *session) mustResend(next standing, pieces []string) bool {
	first := s.sent == standing{}
	seenThere := next == s.held && !s.launch.Echo
	if first || seenThere {
		return false
	}
	sameScore := next.score != "" && next.score == s.sent.score
	sameEnding := next.status == completed && s.sent.status == completed
	// A code in several pieces is no use if one of them is missing.
	inPieces := len(pieces) > 1
	return s.refused || next.resume == s.sent.resume || sameScore || sameEnding || inPieces
}

// standing never lowers the LMS's score or status, even if the work that earned
// them is lost.
func (s *session) standing(r progress.Report) standing {
	next := standing{status: incomplete, resume: r.Resume}
	if s.launch.Ended {
		next.status = s.held.status
	} else if r.Final {
		next.status = completed
	}
	scored := r.Marked() && (r.Done() > 0 || r.Score() > 0)
	if scored && r.Score() >= s.launch.Score {
		next.score = strconv.Itoa(r.Score())
	}
	return next
}

func (s *session) commit() bool { return s.api("LMSCommit", "") == "true" }

func (s *session) setAll(values []value) bool {
	taken := true
	for _, v := range values {
		taken = (s.set(v.name, v.text) || !v.needed) && taken
	}
	return taken
}

func taskID(task int) string { return fmt.Sprintf("task-%02d", task+1) }
