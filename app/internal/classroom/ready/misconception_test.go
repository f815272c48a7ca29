package ready_test

import (
	"slices"
	"testing"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/marking"
	"dicedollars/app/internal/classroom/progress"
	"dicedollars/app/internal/classroom/ready"
	"dicedollars/app/internal/testkit/classroomtest"
	"dicedollars/engine/dollar"
	"dicedollars/engine/odds"
	"dicedollars/engine/solve"
)

// A thinker is faultless, but for what is set here.
type thinker struct {
	sum         func(before, change int64) int64
	keeps       func(activity.Dilemma) bool
	spareRounds int64
}

func abs(n int64) int64 { return max(n, -n) }

var thinkers = map[string]thinker{
	"faultless":           {},
	"drops-minus":         {sum: func(before, change int64) int64 { return abs(before + change) }},
	"overlooks a debt":    {sum: func(before, change int64) int64 { return abs(before) + change }},
	"drops every minus":   {sum: func(before, change int64) int64 { return abs(abs(before) + change) }},
	"takes-one":           {sum: func(before, change int64) int64 { return before + max(change, -1) }},
	"spare-rounds":        {spareRounds: 1},
	"keeps-low":           {keeps: func(d activity.Dilemma) bool { return d.Keep || d.Rolls.Move() <= 3 }},
	"rolls-high":          {keeps: func(d activity.Dilemma) bool { return d.Keep && d.Rolls.Move() != 4 && d.Rolls.Move() != 5 }},
	"ignores the squares": {keeps: func(d activity.Dilemma) bool { return odds.Rule{First: 4, Second: 3}.Plan(d.Position).Keeps(d.Rolls) }},
}

func (p thinker) attempt(task activity.Task) (a activity.Attempt) {
	switch task := task.(type) {
	case activity.Board:
		script := solve.Par(task.Board, solve.Options{Rule: task.Rule}).Script
		for spot := range script {
			script[spot] += p.spareRounds
		}
		a.Steps = dollar.WriteSteps([]dollar.Step{script.Step()})
	case activity.Predict:
		for _, item := range task.Items {
			typed := item.Right()
			if p.sum != nil {
				typed = activity.Amounts{Lender: p.sum(item.Before().Lender, -int64(item.Lines())), Neighbour: p.sum(item.Before().Neighbour, 1)}
			}
			a = task.Answered(a, typed)
		}
	case activity.KeepOrRoll:
		for _, item := range task.Items {
			keep := item.Keep
			if p.keeps != nil {
				keep = p.keeps(item)
			}
			a = task.Answered(a, keep)
		}
	}
	return a
}

func (p thinker) score(a activity.Activity) int {
	sum := 0
	marked := slices.DeleteFunc(a.Tasks, func(task activity.Task) bool { return !task.Marked() })
	for _, task := range marked {
		sum += classroomtest.Must(task.Mark(p.attempt(task))).Score
	}
	return progress.Mean(sum, len(marked))
}

func TestAMisconceptionScoresUnder60(t *testing.T) {
	for id, names := range map[string][]string{
		"lending-2":             {"drops-minus", "overlooks a debt", "drops every minus", "takes-one"},
		"par-2":                 {"spare-rounds"},
		"keep-2":                {"keeps-low", "rolls-high"},
		"luck-2":                {"ignores the squares"},
		"practice-drops-minus":  {"drops-minus"},
		"practice-takes-one":    {"takes-one"},
		"practice-spare-rounds": {"spare-rounds"},
		"practice-keeps-low":    {"keeps-low"},
		"practice-rolls-high":   {"rolls-high"},
	} {
		for _, name := range append(names, "faultless") {
			a, _ := ready.Find(id)
			score := thinkers[name].score(a)
			t.Logf("%s: %s scores %d", id, name, score)
			if name == "faultless" && score != 100 || name != "faultless" && score >= 60 {
				t.Errorf("%s: %s scores %d", id, name, score)
			}
		}
	}
}

func TestAnUnfinishedSetEarnsItsRightAnswers(t *testing.T) {
	for _, a := range ready.Activities() {
		for _, set := range activity.Only[activity.Set](a.Tasks) {
			var half activity.Set
			switch set := set.(type) {
			case activity.Predict:
				half = activity.Predict{Items: set.Items[:set.Len()/2]}
			case activity.KeepOrRoll:
				half = activity.KeepOrRoll{Items: set.Items[:set.Len()/2]}
			}
			if got := activity.Earned(set, thinker{}.attempt(half)); got != 50 {
				t.Errorf("%s: half a set earns %d", a.Title, got)
			}
		}
	}
	released, _ := ready.Find("lending")
	set := released.Tasks[0].(activity.Predict)
	if got := activity.Earned(set, set.Answered(activity.Attempt{}, set.Items[0].Right())); got != 0 {
		t.Errorf("a released set, left unfinished, now earns %d", got)
	}
}

func TestEveryHabitHasAPractice(t *testing.T) {
	for habit := range marking.Habits {
		if len(ready.Practice(habit.Words().ID).Tasks) == 0 {
			t.Errorf("%s has none", habit.Words().ID)
		}
	}
}
