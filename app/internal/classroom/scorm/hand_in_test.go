package scorm

import (
	"slices"
	"strings"
	"testing"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/codes"
	"dicedollars/app/internal/classroom/progress"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/testkit/classroomtest"
	"dicedollars/app/internal/testkit/scormtest"
)

// reported reads and marks the one result code in Moodle's report.
func reported(t *testing.T, m *scormtest.Moodle, a activity.Activity) progress.Progress {
	t.Helper()
	row := strings.Join(m.Report()[1], "\t")
	found := codes.FindResults(row)
	if len(found) != 1 || found[0].Err != nil {
		t.Fatalf("%s holds %+v", row, found)
	}
	p, fits := progress.ReadResult(a, found[0])
	if !fits {
		t.Fatalf("%s is not a result of the activity", row)
	}
	for i, work := range p.Tasks {
		if work.Done() {
			p.Tasks[i].Score = classroomtest.Must(a.Tasks[i].Mark(work.Best)).Score
		}
	}
	return p
}

func enter(m *scormtest.Moodle, device store.Memory, tasks ...activity.Task) frame {
	return load(m.Launch(ada), device, activity.Activity{Tasks: tasks}, "")
}

func TestAScoreCanBeBetteredAtTheNextLaunch(t *testing.T) {
	m, device, every := scormtest.NewMoodle(t), store.Memory{}, classroomtest.EveryKind().Tasks
	board, set := every[0], every[4]
	f := enter(m, device, board, set)
	f.Finish(0, overPar)
	f.Finish(1, activity.Attempt{Steps: "kkkk"})
	f.leave()
	holds(t, m, statusName, incomplete)
	// The set cannot be tried again, so the board at par leaves nothing to better.
	f = enter(m, device, board, set)
	f.Finish(0, atPar)
	holds(t, m, statusName, completed, "cmi.interactions.0.student_response", "100")
	if f = enter(m, device, board, set); f.Delivery() != progress.NoCredit || !f.Held() || f.Progress.Tasks[1].Score == 100 {
		t.Errorf("an attempt that has ended opens as %d with %+v", f.Delivery(), f.Progress)
	}
}

func TestARefusedHandInIsToldAndSentAgain(t *testing.T) {
	m, device := scormtest.NewMoodle(t), store.Memory{}
	launch(m, device).Finish(0, overPar)
	f := launch(m, device)
	m.Set(scormtest.Busy)
	f.HandIn()
	if f.Delivery() != progress.Refused {
		t.Errorf("the pupil is told %d", f.Delivery())
	}
	m.Set(scormtest.Up)
	launch(m, device)
	holds(t, m, statusName, completed, scoreName, "20")
	m.NewAttempt("ada")
	if launch(m, device).Final() {
		t.Error("the new attempt is handed in too")
	}
}

func TestEachTaskKeepsItsColumnAndALongCodeItsPieces(t *testing.T) {
	m, device, question := scormtest.NewMoodle(t), store.Memory{}, activity.Question{Text: "Why?"}
	board := classroomtest.Sample().Tasks[0]
	f := enter(m, device, board, question, board)
	f.Finish(2, overPar)
	if got := m.Report()[1][7:10]; !slices.Equal(got, []string{"", "", "81"}) {
		t.Errorf("the third task alone gives %q", got)
	}
	for _, answer := range []string{strings.Repeat("骰", activity.MaxAnswer), "Short"} {
		m.Set(scormtest.Offline)
		f.Finish(1, question.Answered(f.Progress.Tasks[1].Best, answer))
		m.Set(scormtest.Up)
		f.Finish(0, activity.Attempt{Steps: atPar.Steps, Hinted: answer != "Short"})
		if got := reported(t, m, f.Activity); got.Tasks[1].Best.Text != answer || got.Score() != f.Progress.Score() {
			t.Errorf("the report holds %+v", got)
		}
	}
}

func TestHalfAnAnswerIsReportedButEndsNothing(t *testing.T) {
	m, question := scormtest.NewMoodle(t), activity.Question{Text: "Why?"}
	f := enter(m, store.Memory{}, question)
	f.Save(0, activity.Attempt{Text: "Beca"})
	f.leave()
	holds(t, m, statusName, incomplete, "cmi.interactions.0.student_response", "Beca")
	f = enter(m, store.Memory{}, question)
	holds(t, m, statusName, incomplete)
	f.Finish(0, question.Answered(f.Progress.Tasks[0].Best, "Because"))
	holds(t, m, statusName, completed)
	if got := reported(t, m, f.Activity).Tasks[0].Best.Text; got != "Because" {
		t.Errorf("the code holds %q", got)
	}
}
