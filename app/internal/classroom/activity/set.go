package activity

import "dicedollars/app/internal/text"

// MaxItems is the most questions in a Set.
const MaxItems = 12

// A Set is a task of short questions, the same for the whole class. The first
// answer to each counts, so it cannot be tried again.
type Set interface {
	Task
	Len() int
	// Difficulty is read from the questions, as a code does not say how they were dealt.
	Difficulty() Difficulty
	// Results says of each answer given whether it is wholly right.
	Results(Attempt) []bool
}

// MarkedByQuestion gives a set in which each wholly right question earns its
// share as soon as it is answered. Every new set is of this sort. One from an
// earlier release earns nothing until it is finished, and gives half a question
// for each right amount. Any other task comes back as it is.
func MarkedByQuestion(task Task) Task {
	switch set := task.(type) {
	case KeepOrRoll:
		set.ByQuestion = true
		return set
	case Predict:
		set.ByQuestion = true
		return set
	}
	return task
}

func isMarkedByQuestion(task Task) bool {
	switch set := task.(type) {
	case KeepOrRoll:
		return set.ByQuestion
	case Predict:
		return set.ByQuestion
	}
	return false
}

// Earned is the score of an attempt that does not finish its task. Only a set
// that is marked by question has one.
func Earned(task Task, unfinished Attempt) int {
	if !isMarkedByQuestion(task) || !task.Replays(unfinished) {
		return 0
	}
	return shareRight(task.(Set), unfinished)
}

// shareRight scores the wholly right answers, out of all the set's questions.
func shareRight(set Set, a Attempt) int {
	right := 0
	for _, result := range set.Results(a) {
		if result {
			right++
		}
	}
	return Percent(right, set.Len())
}

// A Difficulty says which questions a Set is dealt.
type Difficulty int

// The difficulties. The same one with the same seed deals the same for good.
const (
	Easy Difficulty = iota
	Medium
	Hard
)

var errBadSet = text.Error("A set holds 1 to {limit} questions, each with an answer.", text.Num("limit", MaxItems))

func checkSet[Item interface{ valid() bool }](items []Item) error {
	if len(items) < 1 || len(items) > MaxItems {
		return errBadSet
	}
	for _, item := range items {
		if !item.valid() {
			return errBadSet
		}
	}
	return nil
}
