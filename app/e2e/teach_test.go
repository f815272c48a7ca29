//go:build !js

package e2e

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/progress"
	"dicedollars/app/internal/classroom/ready"
	"dicedollars/app/internal/store"
	"dicedollars/engine/dollar"
	"dicedollars/engine/odds"
	"dicedollars/engine/race"
)

// resultOf is the code of a pupil who does the first few tasks of homework.
func resultOf(t *testing.T, set activity.Activity, name string, tasks int) string {
	t.Helper()
	s := progress.Track(set, store.New(store.Config{}), time.Now)
	if err := s.Begin(name); err != nil {
		t.Fatal(err)
	}
	for i, task := range set.Tasks[:tasks] {
		attempt := activity.Attempt{Seed: uint64(len(name)), Hinted: len(name)%2 == 0}
		if _, is := task.(activity.Board); is {
			attempt.Steps = dollar.WriteSteps([]dollar.Step{scriptFor(task).Step()})
		} else {
			game, _ := race.Replay(task.(activity.Race).Settings(attempt.Seed), "")
			for game.Play(odds.Computer(race.Careless).Plan(race.Position{}).Step(game.Rolls())) == nil {
				attempt.Steps = string(game.History())
			}
		}
		s.Save(i, activity.Attempt{Shown: name == "Christopher" && i == 1})
		s.Finish(i, attempt)
	}
	return progress.ResultCode(set, s.Progress)
}

func TestTeacherMarksAClass(t *testing.T) {
	activity := homework()
	ada := resultOf(t, activity, "Ada", 3)
	pasted := fmt.Sprintf("From: Ada\n> %s\n> %s\nmine is %s!\n%s\nBen: %s\n%s\n%s\n", ada[:30], ada[30:], resultOf(t, activity, awkwardName, 1),
		resultOf(t, activity, "Christopher", 3), ada[:25], ada, resultOf(t, ready.Activities()[0], "Di", 0))
	p := open(t, "#/")
	p.adopt(activity)
	p.press("Results")
	p.fill("Paste your class’s result codes", pasted)
	p.reads("main", "3 pupils")
	p.reads(".receipt", "4 new hand-ins. 1 was here already. 1 cannot be read.")
	p.reads(".code-notes", "Damaged")
	p.reads(".code-notes", "Ben: RESULT")
	p.reads(".other-activities", ready.Activities()[0].Title)
	p.reads("main", "no proof against cheating")
	p.reads(".class-table tbody tr:nth-child(3) .helped", "7 moves · solution on another try")
	_, file := p.download("Download CSV")
	rows, err := csv.NewReader(bytes.NewReader(file)).ReadAll()
	if err != nil || len(rows) != 4 || !slices.Equal(rows[1][:7], []string{"'" + awkwardName, "23", "1", "0", "70", "", ""}) || rows[2][0] != "Ada" {
		t.Errorf("the CSV is %q, %v", rows, err)
	}

	p.press("Build")
	p.press("Remove task 1")
	p.press("Results")
	p.reads("main", "3 pupils") // it turns to the version that has codes
	p.pick("Mark against", "Version 2")
	p.reads(".results-choices", "Another version of this activity has results.")
	p.pick("Mark against", "Version 1")
	p.upload("Add a file", "codes.xlsx", []byte("PK\x03\x04\x14\x00\x00\x00\x08\x00"))
	p.reads("[role=alert]", "workbook is damaged")
	p.upload("Add a file", "list.txt", []byte("Ada, Ben"))
	p.reads("[role=alert]", "no result code in that file")
	p.upload("Add a file", "late.txt", []byte("\xff\xfe"+strings.Join(strings.Split(resultOf(t, activity, "Ed", 2), ""), "\x00")+"\x00"))
	p.reads("main", "4 pupils")
}

func TestForgetEverythingOffersABackup(t *testing.T) {
	p := open(t, homework().Link())
	p.startAs("Ada")
	p.follow("#/teach?code=" + homework().Code())
	p.press("All activities")
	p.press("Forget everything on this device")
	_, backup := p.download("Download a backup")
	p.press("Forget everything")
	p.see(".home")
	if left := p.eval(`() => Object.keys(localStorage)`).Arr(); len(left) > 0 {
		t.Errorf("still stored: %v", left)
	}
	p.load("#/teach")
	p.upload("Restore a backup", "backup.json", backup)
	p.reads(".own-activities", awkwardTitle)
	p.follow(homework().Link())
	p.reads(".activity-pupil", "Ada")
}
