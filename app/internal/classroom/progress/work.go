package progress

import (
	"cmp"

	"dicedollars/app/internal/classroom/activity"
)

// Work is what a pupil has done on one task. Its JSON is permanent.
type Work struct {
	// Tries counts the finished attempts. Best and Score are the best of them.
	// Until there is one, Score is what Furthest has earned.
	Tries int              `json:"tries,omitempty"`
	Best  activity.Attempt `json:"best"`
	Score int              `json:"score,omitempty"`
	// Unmarked leaves the task out of the activity's score.
	Unmarked bool `json:"unmarked,omitempty"`
	// Help is the most used on any attempt, finished or not, before full marks.
	Help activity.Help `json:"help,omitempty"`
	// Furthest is the longest attempt, until one is finished.
	Furthest activity.Attempt `json:"furthest,omitzero"`
	// Spent counts a board's moves over all attempts, those undone too.
	Spent int64 `json:"spent,omitempty"`
	// Latest is the attempt on the screen, and Counted says that it has ended.
	Latest  *activity.Attempt `json:"latest,omitempty"`
	Counted bool              `json:"counted,omitempty"`
	// Changes counts the changes to Latest, so that the later of two copies is
	// known without trusting a clock.
	Changes int `json:"changes,omitempty"`
}

// Done reports whether some attempt has been finished.
func (w Work) Done() bool { return w.Tries > 0 }

// Tried reports whether the pupil has worked on the task without finishing it.
func (w Work) Tried() bool {
	return !w.Done() && (w.Furthest.Steps != "" || w.Help != activity.NoHelp)
}

// Attempt is the one that a teacher sees: the best, or else the furthest.
func (w Work) Attempt() activity.Attempt {
	if w.Done() {
		return w.Best
	}
	return w.Furthest
}

// UnderWay reports whether an attempt has been begun and not finished.
func (w Work) UnderWay() bool { return !w.Counted && w.latest() != activity.Attempt{} }

func (w Work) latest() activity.Attempt {
	if w.Latest == nil {
		return activity.Attempt{}
	}
	return *w.Latest
}

// show makes an attempt the latest.
func (w *Work) show(task activity.Task, attempt activity.Attempt) {
	if w.Score < 100 {
		w.Help = max(w.Help, attempt.Help())
	}
	if w.Latest != nil && *w.Latest == attempt {
		return
	}
	if _, is := task.(activity.Board); is {
		w.Spent += max(0, attempt.Size()-w.latest().Size())
	}
	w.Latest, w.Counted = &attempt, false
	w.Changes++
}

// offer takes a finished attempt if it is better: by its score, then as a later
// answer, then for less help, then for fewer moves.
func (w *Work) offer(attempt activity.Attempt, score int) {
	better := cmp.Or(
		cmp.Compare(score, w.Score),
		cmp.Compare(attempt.Revision, w.Best.Revision),
		cmp.Compare(w.Best.Help(), attempt.Help()),
		cmp.Compare(w.Best.Size(), attempt.Size()),
		attempt.Compare(w.Best),
	) > 0
	if better || !w.Done() {
		w.Best, w.Score = attempt, score
	}
}

// keepDraft makes the words in a question's field its answer, and reports
// whether they are new. The attempt stays under way, as they may stop in mid-word.
func (w *Work) keepDraft() bool {
	answer := activity.Question{}.Answered(w.Best, w.latest().Text)
	if w.Counted || answer.Text == "" || answer.Text == w.Best.Text {
		return false
	}
	w.Best, w.Tries = answer, max(1, w.Tries)
	return true
}

// canBeBettered reports whether more work on the task could change what is handed in for the better.
func (w Work) canBeBettered(task activity.Task) bool {
	if !w.Done() {
		return true
	}
	switch task.(type) {
	case activity.Set:
		return false // first answers stand
	case activity.Question:
		return w.UnderWay()
	}
	return task.Marked() && w.Score < 100
}

// reach takes an attempt as the furthest if it is longer.
func (w *Work) reach(attempt activity.Attempt) {
	if w.Done() {
		w.Furthest = activity.Attempt{}
		return
	}
	longer := cmp.Or(cmp.Compare(attempt.Size(), w.Furthest.Size()), attempt.Compare(w.Furthest)) > 0
	if longer && attempt.Steps != "" {
		w.Furthest = attempt
	}
}

// A stage is how far the latest attempt has got.
type stage int

const (
	unopened stage = iota
	opened
	ended
)

func (w Work) stage() stage {
	switch {
	case w.Latest == nil:
		return unopened
	case w.Counted:
		return ended
	}
	return opened
}

// join takes the greater of each part, which is why order makes no difference.
func (w Work) join(v Work) Work {
	if v.Done() {
		w.offer(v.Best, v.Score)
	}
	w.Tries = max(w.Tries, v.Tries)
	w.Help = max(w.Help, v.Help)
	w.Spent = max(w.Spent, v.Spent)
	w.Unmarked = w.Unmarked || v.Unmarked
	w.reach(v.Furthest)
	if !w.Done() && w.Furthest == v.Furthest {
		w.Score = v.Score
	}
	later := cmp.Or(cmp.Compare(v.Changes, w.Changes), cmp.Compare(v.stage(), w.stage()), v.latest().Compare(w.latest())) > 0
	if later {
		w.Latest, w.Counted, w.Changes = v.Latest, v.Counted, v.Changes
	}
	return w
}

func (w *Work) settle(task activity.Task) {
	w.Unmarked = !task.Marked()
	w.reach(w.latest())
	if !w.Done() {
		w.Score = activity.Earned(task, w.Furthest)
	}
	switch task.(type) {
	case activity.Board:
		w.Spent = max(w.Spent, w.Attempt().Size())
	case activity.Set:
		// First answers stand, whichever copy was changed last.
		if w.Done() || w.Tried() {
			w.Latest, w.Counted = new(w.Attempt()), w.Done()
		}
	}
}
