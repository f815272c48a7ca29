package scorm

import (
	"fmt"
	"slices"
	"strconv"

	"dicedollars/app/internal/classroom/progress"
)

// A value is one element of the LMS's record.
type value struct {
	name, text string
	// other is a second legal text for it, and harmless says that it would do as well.
	other    string
	harmless bool
	// needed marks an element that SCORM does not let an LMS refuse.
	needed bool
}

// respellable is a value whose other text would do as well.
func respellable(name, text, other string) value {
	return value{name: name, text: text, other: other, harmless: true}
}

// values is the whole record.
func (s *session) values(p progress.Progress, next standing, pieces []string) []value {
	spent := max(0, int(s.now().Sub(s.started).Seconds()))
	status := value{name: statusName, text: next.status, other: incomplete, needed: true}
	if next.status != completed || s.held.status == completed && !s.launch.Echo {
		status.other = ""
	}
	values := []value{
		status,
		{name: "cmi.core.exit", text: "suspend", needed: true},
		{name: "cmi.core.session_time", text: fmt.Sprintf("%02d:%02d:%02d", min(9999, spent/3600), spent/60%60, spent%60), needed: true},
		{name: locationName, text: taskID(p.At) + inAttempt + strconv.Itoa(int(p.Pupil))},
	}
	if next.resume != "" {
		values = append(values, value{suspendName, next.resume, next.resume + ".", true, true})
	}
	if next.score != "" {
		values = append(values, value{name: "cmi.core.score.min", text: "0"}, value{name: "cmi.core.score.max", text: "100"},
			value{scoreName, next.score, nudged(p.Score()), true, true})
	}
	// Once these lists are stored, Moodle's page cannot start a second session, so they wait for some work.
	if !p.Started() || p.Score() < s.launch.Score {
		return values
	}
	return slices.Concat(values, objectives(p), s.interactions(p, pieces))
}

func objectives(p progress.Progress) (values []value) {
	for i, work := range p.Tasks {
		objective := "cmi.objectives." + strconv.Itoa(i)
		values = append(values, value{name: objective + ".id", text: taskID(i), other: taskID(i) + "."})
		if work.Done() {
			values = append(values, value{name: objective + ".status", text: completed, other: incomplete})
		}
		if work.Done() && !work.Unmarked {
			values = append(values, respellable(objective+".score.raw", strconv.Itoa(work.Score), nudged(work.Score)))
		}
	}
	return values
}

// nudged differs from the score as a number, by less than a gradebook's five decimals.
func nudged(score int) string {
	if score == 100 {
		return "99.999999"
	}
	return strconv.Itoa(score) + ".000001"
}

// respelt gives the values their other texts: all, or only the harmless ones.
func respelt(values []value, all bool) []value {
	others := make([]value, len(values))
	for i, v := range values {
		if v.other != "" && (all || v.harmless) {
			v.text = v.other
		}
		others[i] = v
	}
	return others
}
