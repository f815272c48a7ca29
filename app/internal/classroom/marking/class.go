// Package marking turns the codes that a class hands in into marks, each pupil's
// skills and habits, and what is worth discussing.
package marking

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/codes"
	"dicedollars/app/internal/classroom/handin"
	"dicedollars/app/internal/classroom/progress"
	"dicedollars/app/internal/sorting"
	"dicedollars/app/internal/text"
)

// A Class is some pupils' work on one activity. Its parts name a pupil by their
// place in Pupils.
type Class struct {
	// Pupils are in the order of their first codes.
	Pupils []Pupil
	// Notes lists the codes that the teacher should look at.
	Notes []Note
	Dice  activity.Dice
	Keeps KeepRates
	// Mistakes are the commonest wrong answers, one to a question, the commonest first.
	Mistakes []Mistake
	// Ways has, for each task that is a board, the class's ways to win it, the shortest first.
	Ways [][]Way
	// Unlucky races were lost on good choices, and Lucky ones won on poor ones.
	Unlucky, Lucky []Cell
}

// A Pupil is one pupil's progress as replaying found it, over all that they handed in.
type Pupil struct {
	progress.Progress
	Habits []Finding
	// Seat is that of their Papers, and When the time of the latest.
	Seat string
	When int64
	// Author tells whose code the written answers are from, whatever list the pupil is on.
	Author string

	evidence Evidence
}

// A Cell is one pupil's work on one task.
type Cell struct{ Pupil, Task int }

// A Note is about a code that did not simply become a row.
type Note struct {
	Who string
	// Fault says why the code is left out. Without one, it is a namesake's, and has a row of its own.
	Fault codes.Fault `json:",omitempty"`
}

const unfit text.Message = "Its moves do not fit the tasks."

// A Paper is a hand-in to be marked.
type Paper struct {
	handin.HandIn
	// Seat and ListName are set where a class's list has said whose it is.
	Seat, ListName string
}

// A marker gathers a class, one code after another.
type marker struct {
	activity activity.Activity
	class    Class
	rows     map[identity]int
	// names holds those of the pupils who are on no list.
	names map[string]bool
}

// An identity is a seat, or else a code's name and number.
type identity struct {
	seat, name string
	number     uint16
}

// Mark checks each paper by replaying its moves, and joins those of one pupil. Its time is linear in their number.
func Mark(a activity.Activity, papers []Paper) Class {
	m := marker{activity: a, rows: make(map[identity]int, len(papers)), names: make(map[string]bool, len(papers))}
	for _, paper := range papers {
		m.take(paper)
	}
	m.class.study(a)
	return m.class
}

// Collect marks the codes in a text that are for this activity, under any of its titles, without keeping them.
func Collect(a activity.Activity, pasted string, formerTitles ...string) Class {
	var papers []Paper
	ids := a.IDs(formerTitles)
	for _, h := range handin.FromText(pasted) {
		if id, _ := h.Owner(); h.Fault != "" || slices.Contains(ids, id) {
			papers = append(papers, Paper{HandIn: h})
		}
	}
	return Mark(a, papers)
}

func (m *marker) take(paper Paper) {
	code := codes.ReadResult(paper.Code)
	if paper.Fault != "" || code.Err != nil {
		m.class.Notes = append(m.class.Notes, Note{cmp.Or(paper.Name, paper.Code), cmp.Or(paper.Fault, codes.Fault(unfit))})
		return
	}
	result, fits := progress.ReadResult(m.activity, code)
	if !fits || !m.score(result) {
		m.class.Notes = append(m.class.Notes, Note{cmp.Or(paper.ListName, result.Name), codes.Fault(unfit)})
		return
	}
	pupil := m.rowFor(paper, result)
	before := pupil.Progress
	pupil.Progress = result
	if before.Tasks != nil {
		pupil.Progress = before.Join(result)
	}
	if before.Tasks == nil || !slices.EqualFunc(before.Tasks, pupil.Tasks, sameWords) {
		pupil.Author = fmt.Sprintf("%x-%x", result.Pupil, crc32.ChecksumIEEE([]byte(result.Name)))
	}
	pupil.Name = cmp.Or(paper.ListName, pupil.Name)
	pupil.When = max(pupil.When, paper.When())
	for i, work := range pupil.Tasks {
		if !work.Done() {
			pupil.Tasks[i].Score = activity.Earned(m.activity.Tasks[i], work.Furthest)
		}
	}
}

func sameWords(a, b progress.Work) bool { return a.Best.Text == b.Best.Text }

// rowFor finds the pupil that a paper is from, or adds one.
func (m *marker) rowFor(paper Paper, result progress.Progress) *Pupil {
	who := identity{seat: paper.Seat}
	if paper.Seat == "" {
		who = identity{name: strings.ToLower(norm.NFC.String(result.Name)), number: result.Pupil}
	}
	if _, seen := m.rows[who]; !seen {
		m.rows[who] = len(m.class.Pupils)
		m.class.Pupils = append(m.class.Pupils, Pupil{Seat: paper.Seat})
		if paper.Seat == "" && m.names[who.name] {
			m.class.Notes = append(m.class.Notes, Note{Who: result.Name})
		}
		m.names[who.name] = true
	}
	return &m.class.Pupils[m.rows[who]]
}

// score marks the best attempt at each task, and reports whether all replay.
func (m *marker) score(result progress.Progress) bool {
	for i, task := range m.activity.Tasks {
		work := &result.Tasks[i]
		work.Latest, work.Counted = nil, false
		if work.Done() {
			mark, err := task.Mark(work.Best)
			if err != nil {
				return false
			}
			work.Score = mark.Score
		}
	}
	return true
}

// ByName lists the pupils in the order of the language in use.
func (c Class) ByName() []int {
	names := make([]string, len(c.Pupils))
	for i := range names {
		names[i] = c.Pupils[i].Name
	}
	return text.Order(names)
}

// Shuffled lists the pupils in an order that gives no name away.
func (c Class) Shuffled() []int {
	order := make([]int, len(c.Pupils))
	for i := range order {
		order[i] = i
	}
	sorting.By(order, func(a, b int) int { return int(c.Pupils[a].Pupil) - int(c.Pupils[b].Pupil) })
	return order
}

// Mean is the class's mean score.
func (c Class) Mean() int {
	sum := 0
	for _, pupil := range c.Pupils {
		sum += pupil.Score()
	}
	return progress.Mean(sum, len(c.Pupils))
}

// TaskMean is the mean score of those who finished a task, and their number.
func (c Class) TaskMean(task int) (score, finished int) {
	for _, pupil := range c.Pupils {
		if work := pupil.Tasks[task]; work.Done() {
			score, finished = score+work.Score, finished+1
		}
	}
	return progress.Mean(score, finished), finished
}
