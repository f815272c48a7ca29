package marking

import (
	"os"
	"slices"
	"strings"
	"testing"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/codes"
	"dicedollars/app/internal/classroom/progress"
	"dicedollars/app/internal/classroom/ready"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/testkit/classroomtest"
	"dicedollars/app/internal/testkit/seeded"
)

var (
	dollarHabits = []string{"drops-minus", "stuck", "spare-rounds", "leans-on-hints", "takes-one"}
	raceHabits   = []string{"keeps-low", "rolls-high"}
)

func codeOf(t *testing.T, a activity.Activity, pupil seeded.Pupil) string {
	s := begin(t, a, store.Memory{}, pupil.Name)
	pupil.Play(s, 0, len(a.Tasks))
	return progress.ResultCode(a, s.Progress) + "\n"
}

func habitsOf(pupil Pupil) (ids []string) {
	for _, finding := range pupil.Habits {
		ids = append(ids, finding.Habit.Words().ID)
	}
	return slices.Sorted(slices.Values(ids))
}

func TestEachLessonNamesTheRightPupils(t *testing.T) {
	for id, habits := range map[string][]string{"lending": dollarHabits, "par": slices.Delete(slices.Clone(dollarHabits), 3, 4), "keep": raceHabits, "luck": raceHabits} {
		a, _ := ready.Find(id)
		pupils, pasted := seeded.Class(habits...), ""
		for _, pupil := range pupils {
			pasted += codeOf(t, a, pupil)
		}
		class := Collect(a, pasted)
		for i, pupil := range pupils {
			if got := habitsOf(class.Pupils[i]); !slices.Equal(got, slices.Sorted(slices.Values(pupil.Habits))) {
				t.Errorf("%s: %+v is found to have %+v", id, pupil, class.Pupils[i].Habits)
			}
			if faultless := pupil.Habits == nil && !pupil.Slips && pupil.Leaves == 0; faultless && class.Pupils[i].Score() != 100 {
				t.Errorf("%s: %s is faultless and scores %d", id, pupil.Name, class.Pupils[i].Score())
			}
		}
	}
}

// The release wrote these codes, for seeded pupils on its ready-made activities.
// Each line ends with the pupil's habit, if there is one.
func TestHabitsShowInVersionOneCodes(t *testing.T) {
	for line := range strings.Lines(string(classroomtest.Must(os.ReadFile("testdata/habits1.txt")))) {
		id, _ := progress.Owner(codes.FindResults(line)[0])
		a, _, _ := ready.Marking(id)
		pupil := Collect(a, line).Pupils[0]
		if want := strings.Fields(line)[1:]; !strings.HasPrefix(line, "RESULT1") || !slices.Equal(habitsOf(pupil), want) {
			t.Errorf("%s, %s: found %+v, not %q", a.Title, pupil.Name, pupil.Habits, want)
		}
	}
}

// Slips can fall together, and dice can hide a habit, so this allows for a few of each.
func TestHabitsHoldOverManySeeds(t *testing.T) {
	const pupils = 100
	a, _ := ready.Find("keep")
	for _, habits := range [][]string{nil, {"keeps-low"}, {"rolls-high"}} {
		wrong := 0
		for seed := range uint64(pupils) {
			class := Collect(a, codeOf(t, a, seeded.Pupil{Name: "Ada", Habits: habits, Slips: true, Seed: 100 + seed}))
			if !slices.Equal(habitsOf(class.Pupils[0]), habits) {
				wrong++
			}
		}
		if wrong > 2 {
			t.Errorf("%d of %d pupils with %q are named wrongly", wrong, pupils, habits)
		}
	}
}

func TestKeepingSixesHidesNoHabit(t *testing.T) {
	set := activity.DealKeepOrRoll("", 12, activity.Easy, 5) // of its six high rolls, three are sixes
	a := activity.Activity{Tasks: []activity.Task{set}}
	if got := Collect(a, codeOf(t, a, seeded.Pupil{Name: "Ada", Habits: []string{"rolls-high"}})).Pupils[0].Habits; !slices.Equal(got, []Finding{{RollsHigh, 3, 6, 0}}) {
		t.Errorf("holding out for a six shows as %+v", got)
	}
}

func TestOneLongTryIsStuckOnlyWhileThePupilIsStillThere(t *testing.T) {
	a := classroomtest.Sample()
	s := begin(t, a, store.Memory{}, "Ada")
	stuck := func() bool {
		_, has := Collect(a, progress.ResultCode(a, s.Progress)).Pupils[0].Finding(Stuck)
		return has
	}
	s.Save(0, activity.Attempt{Steps: "1x40"})
	begun := stuck()
	s.Save(0, activity.Attempt{Steps: "1x140"})
	long := stuck()
	s.Finish(1, activity.Attempt{Steps: classroomtest.AtPar})
	if begun || !long || stuck() {
		t.Errorf("stuck after 40 moves: %v, after 140: %v, and after moving on: %v", begun, long, stuck())
	}
}

func TestAWrongAmountPointsToOneHabit(t *testing.T) {
	for _, c := range []struct {
		sum   Sum
		typed int64
		want  string
	}{
		{Sum{-2, -3}, 5, "drops-minus"}, {Sum{-2, -3}, -1, "drops-minus"}, {Sum{-2, -3}, -3, "takes-one"}, {Sum{-2, -3}, -5, ""}, {Sum{-2, -3}, -6, ""},
		{Sum{-4, 1}, 3, "drops-minus"}, {Sum{-4, 1}, 5, "drops-minus"}, {Sum{5, -3}, 4, "takes-one"}, {Sum{5, -1}, 4, ""},
		{Sum{2, -3}, 1, ""}, // either would give it
	} {
		got := ""
		if habit, known := c.sum.Habit(c.typed); known {
			got = habit.Words().ID
		}
		if got != c.want {
			t.Errorf("%d for %+v points to %q", c.typed, c.sum, got)
		}
	}
}

func TestWhatTheClassCanDiscuss(t *testing.T) {
	a := ready.General()
	pasted := ""
	for i, habits := range [][]string{nil, nil, {"spare-rounds", "takes-one", "keeps-low"}, {"takes-one"}, {"takes-one"}} {
		pasted += codeOf(t, a, seeded.Pupil{Name: string(rune('A' + i)), Habits: habits, Seed: uint64(i)})
	}
	class := Collect(a, pasted)
	first := activity.Only[activity.Predict](a.Tasks)[0].Items[0]
	if m := class.Mistakes[0]; len(class.Mistakes) != mostMistakes || m.Typed != first.Before().Lender-1 || !slices.Equal(m.Pupils, []int{2, 3, 4}) || m.Answered != 5 {
		t.Errorf("the mistakes are %+v", class.Mistakes)
	}
	if ways := class.Ways[0]; len(ways) != 2 || ways[0].Moves != 3 || !slices.Equal(ways[0].Pupils, []int{0, 1, 3, 4}) || (ways[1].Moves-3)%6 != 0 {
		t.Errorf("the ways to win Kite are %+v", ways)
	}
	if twos, sixes := class.Keeps[0][1], class.Keeps[0][5]; twos.Kept <= twos.Best || twos.Kept == twos.Choices || sixes.Kept != sixes.Best {
		t.Errorf("the keep rates are %+v", class.Keeps)
	}
	var unlucky []Cell
	for _, pupil := range []int{0, 1, 3, 4} {
		game := classroomtest.Must(a.Tasks[6].(activity.Race).Replay(class.Pupils[pupil].Tasks[6].Best))
		if game.Position().Winners()[0] == 0 {
			unlucky = append(unlucky, Cell{pupil, 6})
		}
	}
	if len(unlucky) == 0 || !slices.Equal(slices.DeleteFunc(class.Unlucky, func(c Cell) bool { return c.Pupil == 2 }), unlucky) {
		t.Errorf("%v chose well and lost, not %v", unlucky, class.Unlucky)
	}
}
