package activity_test

import (
	"reflect"
	"regexp"
	"strings"
	"testing"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/testkit/classroomtest"

	"dicedollars/engine/odds"
)

func TestActivitySurvivesItsJourney(t *testing.T) {
	a := classroomtest.Sample()
	if !regexp.MustCompile(`^[0-9A-Z]{1,400}$`).MatchString(a.Code()) {
		t.Errorf("the code is long, or has more than capitals and digits: %s", a.Code())
	}
	for how, text := range classroomtest.Mangled("https://school.example/maths/" + a.Link()) {
		if got, err := activity.Parse(text); err != nil || !reflect.DeepEqual(got, a) {
			t.Errorf("%s: got %+v, %v", how, got, err)
		}
	}
}

func TestDamagedActivityIsRefused(t *testing.T) {
	const alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	code := classroomtest.Sample().Code()
	for i := range len(code) - 1 {
		other := string(alphabet[(strings.IndexByte(alphabet, code[i])+33)%32])
		for _, text := range []string{code[:i], code[:i] + other + code[i+1:], code[:i] + code[i+1:]} {
			if got, err := activity.Parse(text); err == nil && !reflect.DeepEqual(got, classroomtest.Sample()) {
				t.Fatalf("%s loads as %+v", text, got)
			}
		}
	}
	for text, cause := range map[string]string{
		code[:100]:                          "stops early",
		code[:50] + "ZZZZ" + code[54:]:      "was changed",
		"ACTIVITY4" + code[9:]:              "newer version",
		"my activity 2 is about the result": "no activity here",
	} {
		if _, err := activity.Parse(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", text, err, cause)
		}
	}
}

func TestLimits(t *testing.T) {
	a := activity.Activity{Title: "a\x00\u202e\n" + strings.Repeat("é", 200), Instructions: strings.Repeat("骰", 2000)}
	for range activity.MaxTasks {
		if err := a.Add(classroomtest.Sample().Tasks[0]); err != nil {
			t.Fatal(err)
		}
	}
	if err := a.Add(classroomtest.Sample().Tasks[0]); err == nil || !strings.Contains(err.Error(), "50 tasks") {
		t.Errorf("a 51st task: %v", err)
	}
	got := classroomtest.Must(activity.Parse(a.Code()))
	if got.Title != "a "+strings.Repeat("é", activity.MaxTitle-2) || got.Instructions != strings.Repeat("骰", activity.MaxInstructions) || got.ID() != a.ID() {
		t.Errorf("got %q, with ID %x for %x", got.Title, got.ID(), a.ID())
	}
	won := classroomtest.Sample().Tasks[2].(activity.Board)
	won.Board.Dollars = []int64{0, 0, 0}
	if err := new(activity.Activity).Add(won); err == nil {
		t.Error("a board that starts won was added")
	}
}

func TestIDFollowsOnlyWhatIsMarked(t *testing.T) {
	reworded, harder, retitled := classroomtest.Sample(), classroomtest.Sample(), classroomtest.Sample()
	reworded.Instructions, reworded.Tasks[0] = "Mended", reworded.Tasks[0].Renamed("Renamed")
	board := harder.Tasks[1].(activity.Board)
	board.Par--
	harder.Tasks[1] = board
	retitled.Title = "Year 8"
	if id := classroomtest.Sample().ID(); reworded.ID() != id || harder.ID() == id || retitled.ID() == id {
		t.Error("the ID follows the wrong changes")
	}
}

func TestScores(t *testing.T) {
	tasks := classroomtest.Sample().Tasks
	nearPar, generous := tasks[0].(activity.Board), tasks[0].(activity.Board)
	nearPar.Par, generous.Par = 6025, 30
	const unfinished = -1
	for name, c := range map[string]struct {
		task    activity.Task
		attempt activity.Attempt
		want    int
	}{
		"par":                     {tasks[0], activity.Attempt{Steps: classroomtest.AtPar}, 100},
		"over par":                {tasks[0], activity.Attempt{Steps: classroomtest.OverPar}, 81},
		"one in 6,000 over par":   {nearPar, activity.Attempt{Steps: "1x1000+2x1000+3x1000+4x1000+5x1000+6x1000 " + classroomtest.AtPar}, 99},
		"beats the best known":    {generous, activity.Attempt{Steps: classroomtest.AtPar}, 100},
		"hinted":                  {tasks[0], activity.Attempt{Steps: classroomtest.AtPar, Hinted: true}, 70},
		"hinted, below the cap":   {tasks[1], activity.Attempt{Steps: classroomtest.OverPar, Hinted: true}, 63},
		"shown":                   {tasks[0], activity.Attempt{Steps: classroomtest.AtPar, Shown: true}, 0},
		"shown, then undone":      {tasks[0], activity.Attempt{Shown: true}, unfinished},
		"not won":                 {tasks[0], activity.Attempt{Steps: "1 2"}, unfinished},
		"borrows against the law": {tasks[0], activity.Attempt{Steps: "1x-1 1 " + classroomtest.AtPar}, unfinished},
		"rightly unwinnable":      {tasks[2], activity.Attempt{Steps: "1", CalledUnwinnable: true}, 100},
		"wrongly unwinnable":      {tasks[0], activity.Attempt{CalledUnwinnable: true}, unfinished},
		"half a race":             {tasks[3], activity.Attempt{Steps: "rk"}, unfinished},
	} {
		mark, err := c.task.Mark(c.attempt)
		if err != nil {
			mark.Score = unfinished
		}
		if mark.Score != c.want {
			t.Errorf("%s: got %d (%v), want %d", name, mark.Score, err, c.want)
		}
	}
}

func TestBestPlayScoresFullMarksWhoeverWins(t *testing.T) {
	task, winners := classroomtest.Sample().Tasks[3].(activity.Race), map[int]bool{}
	for range 30 {
		attempt := classroomtest.Raced(task, activity.NewAttempt(task).Seed, odds.Best{})
		winners[classroomtest.Must(task.Replay(attempt)).Position().Winners()[0]] = true
		if mark := classroomtest.Must(task.Mark(attempt)); mark.Score != 100 {
			t.Fatalf("best play scores %d", mark.Score)
		}
	}
	if len(winners) < 2 {
		t.Error("every attempt had the same winner, as if it had the same dice")
	}
}
