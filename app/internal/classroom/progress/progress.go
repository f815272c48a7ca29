// Package progress is one pupil's work on one activity: how it is kept, joined
// and written as a code.
package progress

import (
	"cmp"
	"slices"

	"dicedollars/app/internal/classroom/activity"
)

// Progress is one pupil's work on one activity. Its JSON is permanent.
type Progress struct {
	Name string `json:"name"`
	// Pupil is drawn at random. It tells namesakes apart, and one attempt in an
	// LMS from the next.
	Pupil   uint16 `json:"pupil"`
	Seconds int    `json:"seconds"`
	// At is the task last opened, from 0.
	At    int    `json:"at"`
	Tasks []Work `json:"tasks"`
}

// Done counts the tasks that have been finished.
func (p Progress) Done() (done int) {
	for _, work := range p.Tasks {
		if work.Done() {
			done++
		}
	}
	return done
}

// Complete reports whether every task has been finished.
func (p Progress) Complete() bool { return p.Done() == len(p.Tasks) }

// Started reports whether any task has been finished or tried.
func (p Progress) Started() bool {
	return slices.ContainsFunc(p.Tasks, func(w Work) bool { return w.Done() || w.Tried() })
}

// Marked reports whether any task counts towards a score.
func (p Progress) Marked() bool {
	return slices.ContainsFunc(p.Tasks, func(w Work) bool { return !w.Unmarked })
}

// Score is the mean over the marked tasks, in which one not done counts as what it has earned so far.
func (p Progress) Score() int {
	sum, count := 0, 0
	for _, work := range p.Tasks {
		if !work.Unmarked {
			sum, count = sum+work.Score, count+1
		}
	}
	return Mean(sum, count)
}

// Mean rounds a mean of scores, but never up to full marks. That of none is 0.
func Mean(sum, count int) int { return activity.Percent(sum, 100*max(1, count)) }

// Minutes is the time spent, rounded up.
func (p Progress) Minutes() int { return (p.Seconds + 59) / 60 }

// Next gives the first task not done, looking on from this one and round.
func (p Progress) Next(from int) (task int, found bool) {
	for i := range p.Tasks {
		task = (from + i) % len(p.Tasks)
		if !p.Tasks[task].Done() {
			return task, true
		}
	}
	return 0, false
}

// Join makes one of two copies, wherever they are from: two tabs, an LMS, a
// link or a backup. It gives the same in any order and when repeated, and loses
// no finished task.
func (p Progress) Join(q Progress) Progress {
	// The copy that leads gives the name and the time. Any order would do that is the same both ways round.
	order := cmp.Or(
		cmp.Compare(len(p.Tasks), len(q.Tasks)),
		cmp.Compare(p.Seconds, q.Seconds),
		cmp.Compare(p.At, q.At),
		cmp.Compare(p.Pupil, q.Pupil),
		cmp.Compare(p.Name, q.Name),
	)
	if order < 0 {
		p, q = q, p
	}
	p.Tasks = slices.Clone(p.Tasks)
	for i, work := range q.Tasks {
		p.Tasks[i] = p.Tasks[i].join(work)
	}
	return p
}

// fits reports whether the progress belongs to this activity, step by step.
func (p Progress) fits(a activity.Activity) bool {
	return slices.EqualFunc(a.Tasks, p.Tasks, func(task activity.Task, w Work) bool {
		return task.Replays(w.Best) && task.Replays(w.Furthest) && task.Replays(w.latest())
	})
}

// settle fills in what version 1 did not keep, and what follows from the tasks.
func (p Progress) settle(a activity.Activity) {
	for i, task := range a.Tasks {
		p.Tasks[i].settle(task)
	}
}
