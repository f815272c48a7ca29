// Package seeded plays pupils with known habits, for tests and benchmarks.
package seeded

import (
	"math/rand/v2"
	"slices"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/progress"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
	"dicedollars/engine/odds"
	"dicedollars/engine/race"
	"dicedollars/engine/solve"
)

// A Pupil plays faultlessly, but for what is set here.
type Pupil struct {
	Name string
	// Habits are named by their IDs.
	Habits []string
	// Slips gets one answer in twelve wrong, plays one spare round and takes one hint.
	Slips bool
	// Leaves is how many of the last tasks are not finished. The first of them is barely begun.
	Leaves int
	Seed   uint64
}

// Class has 28 pupils: three for each habit, two with a pair of habits, and the
// rest faultless, slipping or unfinished.
func Class(habits ...string) []Pupil {
	names := []string{"Ada", "Ángel", "Ben", "Chloé", "Dev", "Eli", "Fatima", "Gus", "Hana", "Ivan", "Jo", "Kofi", "Lena", "Mei",
		"Nia", "Omar", "Pia", "Quinn", "Ravi", "Sam", "Tess", "Uma", "Vik", "Wen", "Xena", "Yusuf", "Zoë", "3/4"}
	class := make([]Pupil, len(names))
	for i := range class {
		// Nine and 28 have no common factor, so every name is used once.
		class[i] = Pupil{Name: names[9*i%len(names)], Seed: uint64(i), Slips: i%2 == 1}
		switch rest := i - 3*len(habits); {
		case rest < 0:
			class[i].Habits = habits[i/3 : i/3+1]
		case rest < 2:
			class[i].Habits = []string{habits[0], habits[len(habits)-1]}
		case rest < 6:
			class[i].Leaves = rest - 1
		}
	}
	return class
}

// Play does the tasks from one up to another, for a tracker that has seated the pupil.
func (p Pupil) Play(t *progress.Tracker, from, to int) {
	tasks := t.Activity.Tasks
	last := len(tasks) - p.Leaves
	for i := from; i < min(to, last+1, len(tasks)); i++ {
		turn := turn{Pupil: p, random: rand.New(rand.NewPCG(p.Seed, uint64(i))), begun: i == last, boards: len(activity.Only[activity.Board](tasks[:i]))}
		attempt := turn.attempt(tasks[i])
		t.Open(i)
		if _, err := tasks[i].Mark(attempt); err != nil {
			t.Save(i, attempt)
		} else {
			t.Finish(i, attempt)
		}
	}
}

// A turn is a pupil at one task.
type turn struct {
	Pupil
	random *rand.Rand
	// begun leaves the task after its first step, and boards counts those before it.
	begun  bool
	boards int
	// answers counts those given, which places the slips.
	answers int
}

func (t *turn) has(habit string) bool { return slices.Contains(t.Habits, habit) }

func (t *turn) slips() bool {
	if t.answers == 0 {
		t.answers = t.random.IntN(12)
	}
	t.answers++
	return t.Slips && t.answers%12 == 0
}

func (t *turn) attempt(task activity.Task) (a activity.Attempt) {
	count := func(set activity.Set) int {
		if t.begun {
			return 1
		}
		return set.Len()
	}
	switch task := task.(type) {
	case activity.Board:
		return t.board(task)
	case activity.Race:
		return t.race(task)
	case activity.KeepOrRoll:
		for _, item := range task.Items[:count(task)] {
			a = task.Answered(a, t.keeps(item.Rolls, item.Keep))
		}
	case activity.Predict:
		for _, item := range task.Items[:count(task)] {
			a = task.Answered(a, t.amounts(item))
		}
	case activity.Question:
		if !t.begun {
			a = task.Answered(a, []string{"It has −5, because it pays each of its three neighbours.", "I think it is −3.", "<b>5</b> =SUM(A1)"}[t.Seed%3])
		}
	}
	return a
}

func (t *turn) board(task activity.Board) activity.Attempt {
	poorest := graph.Spot(slices.Index(task.Board.Dollars, slices.Min(task.Board.Dollars)))
	steps := []dollar.Step{solve.Par(task.Board, solve.Options{Rule: task.Rule}).Script.Step()}
	switch {
	case t.begun:
		steps = []dollar.Step{{{Spot: poorest, Times: 1}}}
	case t.has("stuck") && t.boards > 2:
		steps = []dollar.Step{{{Spot: poorest, Times: 40}}}
	case t.has("spare-rounds"), t.Slips && t.boards == 1:
		rounds := slices.Repeat(dollar.Script{1 + t.random.Int64N(3)}, len(task.Board.Dollars))
		steps = append([]dollar.Step{rounds.Step()}, steps...)
	}
	return activity.Attempt{Steps: dollar.WriteSteps(steps), Hinted: t.has("leans-on-hints") || t.Slips && t.boards == 2}
}

func (t *turn) race(task activity.Race) activity.Attempt {
	a := activity.Attempt{Seed: t.random.Uint64N(1 << 30)}
	game, _ := task.Replay(a) // it has no steps yet
	for !game.Over() && (!t.begun || len(game.Turns()) <= task.Computers) {
		position, rolls := game.Position(), game.Rolls()
		step := odds.Computer(task.Level).Plan(position).Step(rolls)
		if position.Seat == task.Computers && rolls.Count() > 0 {
			step = race.Roll
			if t.keeps(rolls, odds.Best{}.Plan(position).Keeps(rolls)) {
				step = race.Keep
			}
		}
		_ = game.Play(step) // either choice is legal
	}
	a.Steps = string(game.History())
	return a
}

func (t *turn) keeps(rolls race.Rolls, best bool) bool {
	switch face := rolls.Move(); {
	case t.has("keeps-low") && face <= 3:
		best = true
	case t.has("rolls-high") && (face == 4 || face == 5):
		best = false
	}
	return best != t.slips()
}

func (t *turn) amounts(item activity.Lending) activity.Amounts {
	typed := item.Right()
	slipped := t.slips()
	if t.has("takes-one") {
		typed.Lender = item.Before().Lender - 1
	}
	if t.has("drops-minus") || slipped {
		typed = activity.Amounts{Lender: max(typed.Lender, -typed.Lender), Neighbour: max(typed.Neighbour, -typed.Neighbour)}
	}
	return typed
}
