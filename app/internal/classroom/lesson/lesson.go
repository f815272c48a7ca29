// Package lesson holds the lesson plans, as steps that a teacher can run.
package lesson

import (
	"slices"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/ready"
	"dicedollars/app/internal/text"
)

// A Lesson takes about 45 minutes.
type Lesson struct {
	Title, Aim text.Message
	Steps      []Step
	// LookFor is what a good answer to the exit question says.
	LookFor text.Message
	// Questions each carry their answer.
	Questions []text.Message
	Extension text.Message
}

// ExitQuestion is the last task of the lesson's activity.
func (l Lesson) ExitQuestion() activity.Question {
	work := l.Steps[slices.IndexFunc(l.Steps, func(s Step) bool { return s.Action == HandOut })].Activity()
	return work.Tasks[len(work.Tasks)-1].(activity.Question)
}

// A Game has two lessons.
type Game struct {
	// ID is permanent, as links hold it.
	ID         string
	Name       text.Message
	Lessons    [2]Lesson
	Curriculum text.Message
}

// Games lists both.
var Games = [...]Game{dollarGame, diceRace}

// An Action is what a step's button does.
type Action int

// The actions. The last two hand an activity out.
const (
	Show Action = iota
	Discuss
	HandOut
	Homework
)

// A Step is one part of a lesson.
type Step struct {
	Action Action
	// Target is the link to show, or the ID of a ready-made activity.
	Target string
	// talk is the minutes of a step that the teacher leads.
	talk  int
	Words text.Message
}

// Minutes is how long the step takes. That of an activity follows from its tasks.
func (s Step) Minutes() int {
	if s.Action < HandOut {
		return s.talk
	}
	return Minutes(s.Activity())
}

// Activity is the one that a step hands out or discusses.
func (s Step) Activity() activity.Activity {
	a, _ := ready.Find(s.Target) // a test finds them all
	return a
}

// Minutes estimates how long pupils need for an activity.
func Minutes(a activity.Activity) int {
	const (
		joinAndHandIn      = 120
		board, move        = 45, 15
		choice, prediction = 25, 35
		race, question     = 150, 150
	)
	seconds := joinAndHandIn
	for _, task := range a.Tasks {
		switch task := task.(type) {
		case activity.Board:
			seconds += board + move*int(task.Par)
		case activity.Race:
			seconds += race
		case activity.KeepOrRoll:
			seconds += choice * task.Len()
		case activity.Predict:
			seconds += prediction * task.Len()
		case activity.Question:
			seconds += question
		}
	}
	return (seconds + 59) / 60
}
