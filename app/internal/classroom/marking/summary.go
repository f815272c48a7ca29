package marking

import (
	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/progress"
	"dicedollars/app/internal/text"
)

// A Skill is a kind of work that is scored apart from the others.
type Skill int

// The skills, and how many there are.
const (
	Amounts Skill = iota
	Boards
	Choices
	Skills
)

// SkillWords explain a skill to a teacher.
type SkillWords struct {
	// ID is permanent: a markbook gives it in data-skill.
	ID            string
	Name, Counted text.Message
}

var skillWords = [Skills]SkillWords{
	Amounts: {"amounts", "Amounts", "The share of typed amounts that were right."},
	Boards:  {"boards", "Boards", "The mean score of the boards tried."},
	Choices: {"choices", "Race choices", "The share of best answers in “Keep or roll?”."},
}

// Words explains the skill.
func (s Skill) Words() SkillWords { return skillWords[s] }

// A Tally is points out of those that could have been earned.
type Tally struct{ Points, OutOf int }

// Score is from 0 to 100, if anything was tried.
func (t Tally) Score() (score int, tried bool) {
	return activity.Percent(t.Points, max(1, t.OutOf)), t.OutOf > 0
}

// Add pools another tally with this one.
func (t *Tally) Add(other Tally) {
	t.Points += other.Points
	t.OutOf += other.OutOf
}

func (t *Tally) count(right bool) {
	t.OutOf++
	if right {
		t.Points++
	}
}

// These stand in place of a score.
const (
	// NotDone has no work in it, and Tried is begun but has earned nothing.
	NotDone = -1 - iota
	Tried
	// Unscored is done, but is not the kind of work that is marked.
	Unscored
)

// A Summary is what a markbook needs of one pupil's work on one activity.
type Summary struct {
	Seat, Author string
	When         int64
	// Score is the activity's, and Tasks has each task's.
	Score    int
	Tasks    []int
	Skills   [Skills]Tally
	Evidence Evidence
	// Written has the answer to each question, in the order of the tasks.
	Written []string
}

// Summary sums up a pupil as Mark gave them.
func (p Pupil) Summary(a activity.Activity) Summary {
	s := Summary{Seat: p.Seat, Author: p.Author, When: p.When, Score: Unscored, Evidence: p.evidence}
	if p.Marked() {
		s.Score = p.Score()
	}
	for i, work := range p.Tasks {
		s.Tasks = append(s.Tasks, taskScore(work))
		switch task := a.Tasks[i].(type) {
		case activity.Question:
			s.Written = append(s.Written, work.Best.Text)
		case activity.Board:
			if work.Done() || work.Tried() {
				s.Skills[Boards].Add(Tally{work.Score, 100})
			}
		case activity.KeepOrRoll:
			for _, best := range task.Results(work.Attempt()) {
				s.Skills[Choices].count(best)
			}
		case activity.Predict:
			for item, typed := range task.Answers(work.Attempt()) {
				s.Skills[Amounts].count(typed.Lender == task.Items[item].Right().Lender)
				s.Skills[Amounts].count(typed.Neighbour == task.Items[item].Right().Neighbour)
			}
		}
	}
	return s
}

func taskScore(work progress.Work) int {
	switch {
	case work.Done() && work.Unmarked:
		return Unscored
	case work.Done(), work.Score > 0:
		return work.Score
	case work.Tried():
		return Tried
	}
	return NotDone
}
