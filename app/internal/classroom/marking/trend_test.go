package marking

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/progress"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/testkit/classroomtest"
)

func historyOf(habit Habit, counts ...count) (history []*Summary) {
	for _, c := range counts {
		var s Summary
		s.Evidence.counts[habit] = c
		history = append(history, &s)
	}
	return history
}

func TestHabitsPoolAndGo(t *testing.T) {
	of := func(seen, chances int) count { return count{seen: seen, chances: chances} }
	for name, c := range map[string]struct {
		habit  Habit
		counts []count
		want   string
	}{
		"too little in each":        {DropsMinus, []count{of(2, 2), of(2, 2)}, "4 of 4"},
		"after a long clean run":    {DropsMinus, []count{of(0, 30), of(2, 2), of(0, 0), of(2, 3)}, "4 of 5"},
		"slips":                     {DropsMinus, []count{of(1, 10), of(2, 12), of(1, 8), of(1, 12)}, ""},
		"gone":                      {DropsMinus, []count{of(8, 8), of(6, 7), of(1, 9)}, "14 of 15, gone 1 of 9"},
		"no chance to show it":      {DropsMinus, []count{of(8, 8), of(0, 0), of(0, 2)}, "8 of 8"},
		"gone over two":             {DropsMinus, []count{of(8, 8), of(0, 2), of(0, 2), of(0, 5)}, "8 of 8, gone 0 of 9"},
		"back again":                {DropsMinus, []count{of(8, 8), of(0, 9), of(5, 6)}, "5 of 6"},
		"only sixes to keep":        {RollsHigh, []count{of(6, 6), {chances: 5, plain: 5}}, "6 of 6"},
		"one board at a time":       {SpareRounds, []count{of(1, 1), of(1, 1)}, "2 of 2"},
		"two hard boards in a year": {Stuck, []count{of(1, 6), of(0, 6), of(1, 6)}, ""},
	} {
		got := ""
		for _, trend := range Trends(historyOf(c.habit, c.counts...)) {
			if got += trend.Share(); trend.Gone {
				got += ", gone " + trend.After.Share()
			}
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestAYearOfSlipsSeldomEndsInAHabit(t *testing.T) {
	random, named := rand.New(rand.NewPCG(1, 2)), 0
	for range 500 {
		counts := make([]count, 20)
		for i := range counts {
			for counts[i].chances < 8 {
				counts[i].chances++
				counts[i].seen += random.IntN(12) / 11
			}
		}
		if trends := Trends(historyOf(DropsMinus, counts...)); len(trends) > 0 && !trends[0].Gone {
			named++
		}
	}
	if named > 5 {
		t.Errorf("%d of 500 pupils who slip once in twelve are named", named)
	}
}

func TestPupilsAndSummariesSurviveTheWire(t *testing.T) {
	a, random, pasted := classroomtest.EveryKind(), rand.New(rand.NewPCG(3, 4)), ""
	for i := range 20 {
		s := begin(t, a, store.Memory{}, fmt.Sprint(`"Zoë" \ `, i))
		for task := range a.Tasks {
			attempt := classroomtest.Play(a.Tasks[task], activity.Attempt{}, random)
			if _, err := a.Tasks[task].Mark(attempt); err == nil {
				s.Finish(task, attempt)
			} else {
				s.Save(task, attempt)
			}
		}
		pasted += progress.ResultCode(a, s.Progress) + "\n"
	}
	class := Collect(a, pasted)
	var carried Class
	if err := json.Unmarshal(classroomtest.Must(json.Marshal(class)), &carried); err != nil || len(carried.Pupils) != 20 {
		t.Fatal(err, carried)
	}
	for i, pupil := range class.Pupils {
		summary, kept := pupil.Summary(a), Summary{}
		if err := json.Unmarshal(classroomtest.Must(json.Marshal(summary)), &kept); err != nil || !reflect.DeepEqual(summary, kept) {
			t.Errorf("%+v came back as %+v, %v", summary, kept, err)
		}
		if pupil.evidence = (Evidence{}); !reflect.DeepEqual(pupil, carried.Pupils[i]) {
			t.Errorf("%+v came back as %+v", pupil, carried.Pupils[i])
		}
	}
}
