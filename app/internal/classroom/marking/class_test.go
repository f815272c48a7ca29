package marking

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/handin"
	"dicedollars/app/internal/classroom/library"
	"dicedollars/app/internal/classroom/progress"
	"dicedollars/app/internal/sheet"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/testkit/classroomtest"

	"dicedollars/engine/odds"
	"dicedollars/engine/race"
)

func TestResultSurvivesItsJourney(t *testing.T) {
	s := finishedSample(t)
	code := progress.ResultCode(s.Activity, s.Progress)
	if len(code) > 95 {
		t.Errorf("four tasks take %d characters", len(code))
	}
	for how, text := range classroomtest.Mangled(code) {
		class := Collect(s.Activity, text)
		if len(class.Pupils) != 1 || len(class.Notes) != 0 || class.Pupils[0].Name != "Zoë" || class.Pupils[0].Score() != s.Progress.Score() ||
			Moves(class.Pupils[0].Tasks[0]) != 32 || Moves(class.Pupils[0].Tasks[1]) != 28 {
			t.Errorf("%s: got %+v", how, class)
		}
	}
}

func TestNoCodeIsDropped(t *testing.T) {
	a, other := classroomtest.Sample(), classroomtest.Sample()
	other.Title = "Last week"
	code := func(a activity.Activity, name string, pupil uint16, steps string) string {
		tasks := make([]progress.Work, len(a.Tasks))
		tasks[0] = progress.Work{Tries: 1, Best: activity.Attempt{Steps: steps}, Score: 100}
		return progress.ResultCode(a, progress.Progress{Name: name, Pupil: pupil, Tasks: tasks})
	}
	ben := code(a, "Pupil 10", 2, classroomtest.OverPar)
	class := Collect(a, strings.Join([]string{
		"Here you go " + code(a, "Pupil 9", 1, classroomtest.AtPar),
		"Cy: " + ben[:20],
		ben + ben,
		code(a, "pupil 9", 1, classroomtest.OverPar),
		code(a, "Pupil 9", 3, classroomtest.OverPar),
		code(other, "Di", 4, classroomtest.AtPar),
		"Ed: " + ben[2:],
		code(a, "Flo", 5, "1 2 3"),
		"> Do this: https://school.example/" + a.Link()[:60] + "\n> " + a.Link()[60:],
		"RESULT3" + ben[7:],
		"Message-ID: 0123456789ABCDEF0123456789ABCDEF, result 1 of 2. Send your RESULT1 code, or RESULT2.",
		"Gus: " + a.Link() + "&pupil=my2f17kspbm1",
	}, "\n"))
	var got []string
	for _, i := range class.ByName() {
		got = append(got, fmt.Sprint(class.Pupils[i].Name, " ", class.Pupils[i].Tasks[0].Score))
	}
	for _, note := range class.Notes {
		got = append(got, fmt.Sprintf("%.3s %.17s", note.Who, string(note.Fault)))
	}
	want := []string{"pupil 9 100", "Pupil 9 81", "Pupil 10 81",
		"Cy: The code stops ea", "Pup ", "Ed: The start of the ", "Flo Its moves do not ", "RES The code is from ", "Gus This is the addre"}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
	if score, finished := class.TaskMean(0); score != 87 || finished != 3 || class.Mean() != 22 {
		t.Errorf("means: %d of %d pupils, and %d", score, finished, class.Mean())
	}
}

func TestPooledDiceCountEachPupilOnce(t *testing.T) {
	s := finishedSample(t)
	code := progress.ResultCode(s.Activity, s.Progress)
	s.Progress.Name = "Ben"
	dice := Collect(s.Activity, code+code+progress.ResultCode(s.Activity, s.Progress)).Dice
	game, faces := classroomtest.Must(s.Activity.Tasks[3].(activity.Race).Replay(s.Progress.Tasks[3].Best)), [race.Faces]int{}
	for _, turn := range game.Turns() {
		for _, face := range turn.Rolls[:turn.Rolls.Count()] {
			if game.Settings().Players[turn.Before.Seat].Kind == race.Person {
				faces[face-1] += 2
			}
		}
	}
	if dice.Faces != faces || dice.Thirds == 0 || dice.DueBackwards > float64(dice.Thirds) {
		t.Errorf("got %+v, want faces %v", dice, faces)
	}
}

// The backup holds the first version of each code and stored kind. Every
// release must read it, and mark it alike.
func TestVersionOneIsKept(t *testing.T) {
	device := store.New(store.Config{})
	if count := classroomtest.Must(device.Restore(classroomtest.Must(os.ReadFile("testdata/version1.json")))); count != (store.Restored{Merged: 3}) {
		t.Fatalf("restored %+v", count)
	}
	l := library.Library{Store: device}
	entry := l.List()[0]
	if want := classroomtest.Sample(); entry.Title != want.Title || !reflect.DeepEqual(entry.Tasks, want.Tasks) {
		t.Errorf("the activity reads as %+v", entry.Activity)
	}
	code := handin.Files{Store: device}.Of(entry.ID())[0].Code
	if rows := spreadsheet(t, entry.Activity, code); strings.Join(rows[1], ",") != "Zoë,86,4,9,81,70,100,92,1,32,,1,28,hint,1,0,,1,7," {
		t.Errorf("the result reads as %q", rows)
	}
	s := progress.Track(entry.Activity, device, time.Now)
	s.Resume(s.Pupils()[0].Seat)
	if s.Progress.Score() != 86 {
		t.Errorf("the pupil's work reads as %+v", s.Progress)
	}
}

func TestMendingTheTitleKeepsTheClassTogether(t *testing.T) {
	l, codes := library.Library{Store: tabOn(store.Memory{})}, ""
	entry, _ := l.Load(l.Add(classroomtest.Sample()))
	for _, title := range []string{"Homwork", "Homework"} {
		entry.Title = title
		l.Save(entry)
		l.KeepVersion(entry.Key)
		a := entry.Activity
		tracker := progress.Track(a, tabOn(store.Memory{}), time.Now)
		if err := tracker.Begin("Pupil of " + title); err != nil {
			t.Fatal(err)
		}
		code := progress.ResultCode(a, tracker.Progress)
		codes += "<div>" + code[:20] + "</div><div>" + code[20:] + "</div>\nCut: " + strings.ToLower(code[8:]) + "\n"
	}
	entry, _ = l.Load(entry.Key)
	if class := Collect(entry.Activity, codes, entry.Titles...); len(entry.Earlier) != 0 || len(class.Pupils) != 2 || len(class.Notes) != 2 {
		t.Errorf("%d earlier versions, and %+v", len(entry.Earlier), class)
	}
}

func spreadsheet(t *testing.T, a activity.Activity, pasted string) [][]string {
	t.Helper()
	file := bytes.TrimPrefix(sheet.CSV(Collect(a, pasted).Spreadsheet(a)), []byte("\ufeff"))
	return classroomtest.Must(csv.NewReader(bytes.NewReader(file)).ReadAll())
}

func TestTheSpreadsheetHasNamesAnswersAndHabits(t *testing.T) {
	choices, sums := activity.DealKeepOrRoll("Choices", 12, activity.Easy, 1), activity.DealPredict("Sums", 2, activity.Hard, 1)
	question := activity.Question{Name: "Why?", Text: "Why?"}
	a, pasted := activity.Activity{Tasks: []activity.Task{classroomtest.Sample().Tasks[0], choices, sums, question}}, ""
	for _, name := range []string{"Zoe", "4,5", "Ángel", "3/4"} {
		s := begin(t, a, store.Memory{}, name)
		s.Save(0, activity.Attempt{Steps: "1x9"})
		s.Finish(1, activity.Attempt{Steps: strings.Repeat(string(race.Keep), 12)})
		s.Save(2, sums.Answered(activity.Attempt{}, activity.Amounts{Lender: -30, Neighbour: 40}))
		s.Finish(3, question.Answered(activity.Attempt{}, "=1+1"))
		pasted += progress.ResultCode(a, s.Progress) + "\n"
	}
	rows := spreadsheet(t, a, pasted)
	if names := []string{rows[1][0], rows[2][0], rows[3][0], rows[4][0]}; !slices.Equal(names, []string{"'3/4", "'4,5", "Ángel", "Zoe"}) {
		t.Errorf("the names are %q", names)
	}
	for heading, want := range map[string]string{
		"Task 1: Original": "", "Task 1 moves": "9", "Task 2: Choices": "50", "Task 2.12": "Keep", "Task 3.1 lender": "-30",
		"Task 3.1 neighbour": "40", "Task 3.2 lender": "", "Task 4: Why?": "'=1+1", "Habits": "Keeps low rolls (6 of 6)",
	} {
		if column := slices.Index(rows[0], heading); column < 0 || rows[1][column] != want {
			t.Errorf("%s is not %q in %q", heading, want, rows[:2])
		}
	}
}

// tabOn opens a store on a device that other tabs may share.
func tabOn(device store.Memory) *store.Store { return store.New(store.Config{Device: device}) }

func begin(t *testing.T, a activity.Activity, device store.Memory, name string) *progress.Tracker {
	t.Helper()
	s := progress.Track(a, tabOn(device), time.Now)
	if err := s.Begin(name); err != nil {
		t.Fatal(err)
	}
	return s
}

func finishAll(s *progress.Tracker) {
	s.Finish(0, activity.Attempt{Steps: classroomtest.OverPar})
	s.Finish(1, activity.Attempt{Steps: "5x-1 5 " + classroomtest.AtPar, Hinted: true})
	s.Finish(2, activity.Attempt{CalledUnwinnable: true})
	s.Finish(3, classroomtest.Raced(s.Activity.Tasks[3], 7, odds.Rule{First: 6, Second: 6}))
}

func finishedSample(t *testing.T) *progress.Tracker {
	t.Helper()
	s := begin(t, classroomtest.Sample(), store.Memory{}, "Zoë")
	if finishAll(s); !s.Progress.Complete() {
		t.Fatalf("not complete: %+v", s.Progress)
	}
	return s
}

func TestAPracticeRaceHasNoMarkInTheSpreadsheet(t *testing.T) {
	a := activity.Activity{Tasks: classroomtest.EveryKind().Tasks[7:]}
	s := begin(t, a, store.Memory{}, "Ada")
	s.Finish(0, classroomtest.Raced(a.Tasks[0], 7, odds.Best{}))
	if row := spreadsheet(t, a, progress.ResultCode(a, s.Progress))[1]; row[1] != "" || row[4] != "practice" {
		t.Errorf("the row is %q", row)
	}
}
