package activity_test

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/testkit/classroomtest"
	"dicedollars/engine/dollar"
	"dicedollars/engine/odds"
)

var difficulties = []activity.Difficulty{activity.Easy, activity.Medium, activity.Hard}

func TestKeepOrRollIsDealtFairly(t *testing.T) {
	scoreOf := func(set activity.KeepOrRoll, strategy odds.Strategy) int {
		var attempt activity.Attempt
		for _, item := range set.Items {
			attempt = set.Answered(attempt, strategy.Plan(item.Position).Keeps(item.Rolls))
		}
		return classroomtest.Must(set.Mark(attempt)).Score
	}
	for _, difficulty := range difficulties {
		for seed := range uint64(20) {
			set := activity.DealKeepOrRoll("", 8, difficulty, seed)
			for _, item := range set.Items {
				if stake := odds.For(item.Position.Course).Outlook(item.Position).Advise(item.Rolls).Stake(); stake < 0.04 {
					t.Errorf("only %.3f hangs on %+v", stake, item)
				}
			}
			thumb := 100
			if difficulty == activity.Hard {
				thumb = 50
			}
			for strategy, want := range map[odds.Strategy]int{
				odds.Best{}: 100, odds.Rule{First: 1, Second: 1}: 50, odds.Rule{First: odds.Never, Second: odds.Never}: 50, odds.Rule{First: 4, Second: 3}: thumb,
			} {
				if got := scoreOf(set, strategy); got != want || set.Check() != nil {
					t.Errorf("difficulty %d, seed %d: %v scores %d, want %d", difficulty, seed, strategy, got, want)
				}
			}
		}
	}
}

func TestPredictAgreesWithTheGame(t *testing.T) {
	for _, difficulty := range difficulties {
		for seed := range uint64(50) {
			set := activity.DealPredict("", activity.MaxItems, difficulty, seed)
			var right, signless activity.Attempt
			for _, item := range set.Items {
				script := make(dollar.Script, len(item.Dollars))
				script[item.Spot] = 1
				after := item.Board().After(script).Dollars
				lender := after[item.Spot]
				right = set.Answered(right, activity.Amounts{Lender: lender, Neighbour: after[item.Neighbour]})
				signless = set.Answered(signless, activity.Amounts{Lender: max(lender, -lender), Neighbour: after[item.Neighbour]})
				if slip := item.Before().Lender - 1; slip == lender || slip == -lender && lender < 0 || (lender < 0) != (difficulty > activity.Easy) {
					t.Errorf("difficulty %d deals %+v", difficulty, item)
				}
			}
			want := 50
			if difficulty == activity.Easy {
				want = 100
			}
			if set.Check() != nil || classroomtest.Must(set.Mark(right)).Score != 100 || classroomtest.Must(set.Mark(signless)).Score != want {
				t.Errorf("difficulty %d, seed %d: %v and %v", difficulty, seed, set.Results(right), set.Results(signless))
			}
		}
	}
}

func TestAShortDealAsksNoSumTwice(t *testing.T) {
	for _, difficulty := range []activity.Difficulty{activity.Easy, activity.Hard} {
		for seed := range uint64(50) {
			lent, got := map[[2]int64]bool{}, map[int64]bool{}
			for _, item := range activity.DealPredict("", 4, difficulty, seed).Items {
				lent[[2]int64{item.Before().Lender, int64(item.Lines())}], got[item.Before().Neighbour] = true, true
			}
			if len(lent)+len(got) != 8 {
				t.Errorf("difficulty %d, seed %d asks %v and %v", difficulty, seed, lent, got)
			}
		}
	}
}

// Ready-made activities are dealt from seeds, and their links keep their tasks.
func TestASeedDealsTheSameForGood(t *testing.T) {
	var a activity.Activity
	for seed := range uint64(5) {
		for _, difficulty := range difficulties {
			a.Tasks = append(a.Tasks, activity.DealKeepOrRoll("", 7, difficulty, seed), activity.DealPredict("", 7, difficulty, seed))
		}
	}
	if got := fmt.Sprintf("%08x", a.ID()); got != "0a204dda" {
		t.Errorf("the deals have the ID %s", got)
	}
}

func TestSetsRefuseWhatIsNoAnswer(t *testing.T) {
	tasks := classroomtest.EveryKind().Tasks
	for index, all := range map[int][]string{4: {"kkkkk", "kx", "1"}, 5: {"1,1 1,1 1,1 1,1", "1", "1,x", "1000,0", fmt.Sprint(math.MinInt64, ",0")}, 6: {"1"}} {
		for _, steps := range all {
			if _, err := tasks[index].Mark(activity.Attempt{Steps: steps}); err == nil || tasks[index].Replays(activity.Attempt{Steps: steps}) {
				t.Errorf("task %d takes %q", index+1, steps)
			}
		}
	}
	for _, task := range []activity.Task{activity.KeepOrRoll{}, activity.Predict{}, activity.Question{Text: " \n"}} {
		if task.Check() == nil {
			t.Errorf("%#v can be set", task)
		}
	}
}

func TestEveryKindSurvivesItsCode(t *testing.T) {
	a := classroomtest.EveryKind()
	if got, err := activity.Parse(a.Code()); err != nil || !reflect.DeepEqual(got, a) {
		t.Errorf("got %+v, %v", got, err)
	}
	if _, err := activity.Parse(strings.Replace(a.Code(), "ACTIVITY2", "ACTIVITY1", 1)); err == nil {
		t.Error("a changed version digit goes unnoticed")
	}
}

func TestASetMarkedByQuestionIsAnotherTaskInANewerCode(t *testing.T) {
	released, a := classroomtest.EveryKind(), classroomtest.EveryKind()
	for i, task := range a.Tasks {
		a.Tasks[i] = activity.MarkedByQuestion(task)
	}
	if got, err := activity.Parse(a.Code()); err != nil || !reflect.DeepEqual(got, a) || got.ID() == released.ID() {
		t.Errorf("got %+v, %v", got, err)
	}
	if !strings.HasPrefix(a.Code(), "ACTIVITY3") || !strings.HasPrefix(released.Code(), "ACTIVITY2") {
		t.Errorf("the codes begin %.9s and %.9s", a.Code(), released.Code())
	}
}

func TestAnyChangeToHowATaskIsPlayedMakesANewVersion(t *testing.T) {
	const released = "ACTIVITY1RM0J1J1A1E9G7E81W5WSJ6WK9E1T7WR1640H2WDPEHK7T3KMSSTRW5C19MJSE1V2YRK0E0GQ4VKT5M1KAQAR84GMJC195BGABFF0N6B1KVJD5KPJVK1DH00V5G7NV12RTHSF4W8GPDVRHFBEK9ERK2PQCNJ74BA8QPM3HNE8QP0E66MBXYZ2H89Q76WVFESMPWSP20EB8CBJ25NNKHY1SH7C3NHAZ6V6AYHE4X8SK5E0PMHF5973AWHFW2WCDRNV5Y34MBHDSKPRSBCCM4YQ9VB1C2C5802DGAGVWV9Y2C0DP0V1P3XK1ADGP6S547CV6543Y"
	withRace := func(change func(*activity.Race)) func(*activity.Activity) {
		return func(a *activity.Activity) {
			task := a.Tasks[3].(activity.Race)
			change(&task)
			a.Tasks[3] = task
		}
	}
	for _, code := range []string{released, classroomtest.Sample().Code()} {
		reworded := classroomtest.Must(activity.Parse(code))
		ids := []uint32{reworded.ID()}
		reworded.Instructions, reworded.Tasks[0] = "Mended", reworded.Tasks[0].Renamed("Renamed")
		if classroomtest.Must(activity.Parse(reworded.Code())).ID() != ids[0] {
			t.Errorf("mending the words of %.9s starts its pupils afresh", code)
		}
		for name, change := range map[string]func(*activity.Activity){
			"hints":    func(a *activity.Activity) { a.Hints = false },
			"coach":    withRace(func(r *activity.Race) { r.Coach = false }),
			"practice": withRace(func(r *activity.Race) { r.Practice = true }),
			"question": func(a *activity.Activity) { a.Tasks = append(a.Tasks, activity.Question{Text: "Why?"}) },
			"reworded": func(a *activity.Activity) { a.Tasks = append(a.Tasks, activity.Question{Text: "How?"}) },
		} {
			a := classroomtest.Must(activity.Parse(code))
			change(&a)
			if slices.Contains(ids, a.ID()) || classroomtest.Must(activity.Parse(a.Code())).ID() != a.ID() {
				t.Errorf("%s: %.9s keeps its ID, or loses the new one", name, code)
			}
			ids = append(ids, a.ID())
		}
	}
}
