package lms

import (
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"dicedollars/app/internal/store"

	"dicedollars/engine/race"
)

func TestResultSurvivesItsJourney(t *testing.T) {
	s := finishedSample(t)
	code := s.Activity.ResultCode(s.Progress)
	if len(code) > 90 {
		t.Errorf("four tasks take %d characters", len(code))
	}
	for how, text := range mangled(code) {
		class := s.Activity.Collect(text)
		if len(class.Pupils) != 1 || len(class.Notes) != 0 || class.Pupils[0].Name != "Zoë" || class.Pupils[0].Score() != s.Progress.Score() ||
			!slices.Equal(class.Pupils[0].Moves, []int64{32, 28, 0, 0}) {
			t.Errorf("%s: got %+v", how, class)
		}
	}
}

func TestNoCodeIsDropped(t *testing.T) {
	a, other := sample(), sample()
	other.Title = "Last week"
	code := func(a Activity, name string, pupil uint16, steps string) string {
		tasks := make([]Work, len(a.Tasks))
		tasks[0] = Work{Tries: 1, Best: Attempt{Steps: steps}, Score: 100}
		return a.ResultCode(Progress{Name: name, Pupil: pupil, Tasks: tasks})
	}
	ben := code(a, "Pupil 10", 2, overPar)
	class := a.Collect(strings.Join([]string{
		"Here you go " + code(a, "Pupil 9", 1, atPar),
		"Cy: " + ben[:20],
		ben + ben,
		code(a, "pupil 9", 1, overPar),
		code(a, "Pupil 9", 3, overPar),
		code(other, "Di", 4, atPar),
		"Ed: " + ben[2:],
		code(a, "Flo", 5, "1 2 3"),
		"> Do this: https://school.example/" + a.Link()[:60] + "\n> " + a.Link()[60:],
		"RESULT2" + ben[7:],
		"Message-ID: 0123456789ABCDEF0123456789ABCDEF, result 1 of 2",
		"Gus: " + a.Link() + "&pupil=my2f17kspbm1",
	}, "\n"))
	var got []string
	for _, pupil := range class.Pupils {
		got = append(got, fmt.Sprint(pupil.Name, " ", pupil.Tasks[0].Score))
	}
	for _, note := range class.Notes {
		got = append(got, fmt.Sprintf("%d %s %.3s", note.Line, note.Trouble, note.Who))
	}
	want := []string{"pupil 9 100", "Pupil 9 81", "Pupil 10 81",
		"2 Damaged Cy:", "3 Repeated Pup", "4 Repeated pup", "5 Same name Pup", "6 Other activity Di", "7 Damaged Ed:", "8 Damaged Flo", "11 Damaged RES", "13 Damaged Gus"}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
	if score, finished := class.TaskMean(0); score != 87 || finished != 3 || class.Mean() != 22 {
		t.Errorf("means: %d of %d pupils, and %d", score, finished, class.Mean())
	}
}

func TestTeacherSeesHelpFromAnyAttempt(t *testing.T) {
	par, over := Attempt{Steps: atPar}, Attempt{Steps: overPar}
	for want, attempts := range map[string][]Attempt{
		"100 solution": {{Steps: atPar, Shown: true}, {}, par},
		"100 hint":     {{Hinted: true}, {}, par},
		"81 solution":  {{Steps: "1", Shown: true}, {Hinted: true}, over},
		"100 ":         {par, {Steps: atPar, Shown: true}},
	} {
		m := newMoodle(t, "ada")
		var s *Sitting
		for _, attempt := range attempts { // each on another device
			s = m.launch(sample(), store.Memory{})
			s.Finish(0, attempt)
			s.Leave()
		}
		head, rows := s.Activity.Collect(s.Activity.ResultCode(s.Progress)).Spreadsheet(s.Activity)
		if got := rows[0][slices.Index(head, "Task 1: Original")] + " " + rows[0][slices.Index(head, "Task 1 help")]; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestPooledDiceCountEachPupilOnce(t *testing.T) {
	s := finishedSample(t)
	code := s.Activity.ResultCode(s.Progress)
	s.Progress.Name = "Ben"
	dice := s.Activity.Collect(code + code + s.Activity.ResultCode(s.Progress)).Dice
	game, faces := must(s.Activity.Tasks[3].replayRace(s.Progress.Tasks[3].Best)), [race.Faces]int{}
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
	if count := must(device.Restore(must(os.ReadFile("testdata/version1.json")))); count != (store.Restored{Merged: 3}) {
		t.Fatalf("restored %+v", count)
	}
	shelf := Shelf{device}
	entry := shelf.List()[0]
	if !reflect.DeepEqual(entry.Activity, sample()) {
		t.Errorf("the activity reads as %+v", entry.Activity)
	}
	head, rows := entry.Collect(shelf.Pasted(entry.Key)).Spreadsheet(entry.Activity)
	if got := strings.Join(rows[0], ","); got != "Zoë,86,4,9,81,70,100,92,1,32,,1,28,hint,1,0,,1,7" || len(head) != len(rows[0]) {
		t.Errorf("the result reads as %s under %q", got, head)
	}
	s := Sit(entry.Activity, device)
	s.Resume(s.Pupils()[0].Seat)
	resumed := must(entry.parseResume(s.sent))
	if code := shelf.Pasted(entry.Key); entry.ResultCode(s.Progress) != code || entry.ResultCode(resumed) != code || resumed.Score() != s.Progress.Score() {
		t.Errorf("the pupil's work reads as %+v, and from the LMS as %+v", s.Progress, resumed)
	}
}

func TestMendingTheTitleKeepsTheClassTogether(t *testing.T) {
	shelf := Shelf{tabOn(store.Memory{})}
	key, codes := shelf.Add(sample()), ""
	for _, title := range []string{"Homwork", "Homework"} {
		activity := shelf.Change(key, func(a *Activity) { a.Title = title })
		shelf.HandOut(key)
		sitting := Sit(activity, tabOn(store.Memory{}))
		if err := sitting.Begin("Pupil of " + title); err != nil {
			t.Fatal(err)
		}
		code := activity.ResultCode(sitting.Progress)
		codes += "<div>" + code[:20] + "</div><div>" + code[20:] + "</div>\nCut: " + strings.ToLower(code[8:]) + "\n"
	}
	entry, _ := shelf.Load(key)
	if class := entry.Collect(codes, entry.Titles...); len(entry.Earlier) != 0 || len(class.Pupils) != 2 || len(class.Notes) != 2 {
		t.Errorf("%d earlier versions, and %+v", len(entry.Earlier), class)
	}
}

func TestShelf(t *testing.T) {
	device := store.Memory{}
	one, two := Shelf{tabOn(device)}, Shelf{tabOn(device)}
	key := one.Add(Activity{})
	one.HandOut(key) // no version, as it has no tasks
	one.Change(key, func(a *Activity) { *a = sample() })
	one.HandOut(key)
	one.Change(key, func(a *Activity) { a.Title = "Renamed" })
	two.Change(key, func(a *Activity) { a.Tasks = a.Tasks[1:] })
	one.Paste(key, "", "Ada's")
	two.Paste(key, "", "Ben's")
	undo := one.Delete(key)
	if len(two.List()) != 0 {
		t.Error("not deleted")
	}
	undo()
	entry, _ := two.Load(key)
	if entry.Title != "Renamed" || len(entry.Tasks) != 3 || len(entry.Earlier) != 1 || entry.Earlier[0].ID() != sample().ID() || two.Pasted(key) != "Ben's\nAda's" {
		t.Errorf("got %+v with %q", entry, two.Pasted(key))
	}
}
