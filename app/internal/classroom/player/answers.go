package player

import (
	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/text"
)

// An Ending is an attempt that has just been counted.
type Ending struct {
	activity.Mark
	Counted bool
}

// End keeps an attempt at the open task, and counts it if it ends the task.
func (v *Visit) End(attempt activity.Attempt) Ending {
	mark, counted := v.Finish(v.Task, attempt)
	return Ending{mark, counted}
}

// Choose answers one position of the open "Keep or roll?". If that has its
// answer already, from a first tap or another tab, it does nothing.
func (v *Visit) Choose(item int, keep bool) Ending {
	set, is := v.Activity.Tasks[v.Task].(activity.KeepOrRoll)
	given := v.Open(v.Task)
	if !is || given.Size() != int64(item) {
		return Ending{}
	}
	return v.End(set.Answered(given, keep))
}

// Amount reads what a pupil has typed for a spot. What is not one is asked for again.
func Amount(typed string) (int64, error) {
	amount, ok := text.ParseWhole(typed)
	switch {
	case !ok:
		return 0, text.Error("Type a whole number, such as 3 or −2.")
	case amount > activity.MaxAmount || amount < -activity.MaxAmount:
		return 0, text.Error("That number is too long. Check it and type it again.")
	}
	return amount, nil
}

// Predict is Choose for one board of "What will it have?".
func (v *Visit) Predict(item int, answer activity.Amounts) Ending {
	set, is := v.Activity.Tasks[v.Task].(activity.Predict)
	given := v.Open(v.Task)
	if !is || given.Size() != int64(item) {
		return Ending{}
	}
	return v.End(set.Answered(given, answer))
}

// Draft keeps what is being typed for the open question. KeepDrafts puts it in the result.
func (v *Visit) Draft(typed string) { v.Save(v.Task, activity.Attempt{Text: typed}) }

// Answered reports whether the pupil has given these words as the answer to the open question.
func (v *Visit) Answered(typed string) bool {
	work := v.Progress.Tasks[v.Task]
	return work.Done() && !work.UnderWay() && work.Best.Text == activity.Line(typed, activity.MaxAnswer)
}

// Answer gives the answer to the open question, in place of any earlier one.
func (v *Visit) Answer(typed string) (Ending, error) {
	if v.Answered(typed) {
		return Ending{}, nil
	}
	v.Draft(typed)
	attempt := activity.Question{}.Answered(v.Progress.Tasks[v.Task].Best, typed)
	if attempt.Text == "" {
		return Ending{}, text.Error("Type your answer first.")
	}
	return v.End(attempt), nil
}
