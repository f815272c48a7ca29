package lms

import (
	"fmt"
	"slices"
	"strings"
)

// A Class is what a teacher's pasted text held.
type Class struct {
	// Pupils are in order of name.
	Pupils []Result
	// Notes lists every code that did not simply become a row.
	Notes []Note
	Dice  Dice
}

// A Result is a pupil's progress as replaying found it.
type Result struct {
	Progress
	// Moves gives the moves of each task's best attempt; a race has none.
	Moves []int64
	dice  Dice
}

// A Trouble is what is the matter with a code.
type Trouble string

// The troubles. A namesake's code is counted, and the others' are not.
const (
	Damaged       Trouble = "Damaged"
	Repeated      Trouble = "Repeated"
	OtherActivity Trouble = "Other activity"
	Namesake      Trouble = "Same name"
)

// A Note points to a code in the pasted text.
type Note struct {
	Trouble Trouble
	Line    int
	// Who is the pupil's name, or else the text where the code starts.
	Who, Why string
	// Activity is the ID that an OtherActivity code is for.
	Activity uint32
}

// A marker gathers a class, one code after another.
type marker struct {
	activity Activity
	ids      []uint32
	class    Class
	// lines gives the line on which each code's content was first seen.
	lines map[string]int
	// rows finds a pupil's result by name and number, and names by name alone.
	rows  map[string]int
	names map[string]bool
}

// Collect finds the result codes in pasted text and checks each by replaying
// its moves. Its time is linear in the text, but for sorting the names.
func (a Activity) Collect(pasted string, formerTitles ...string) Class {
	m := marker{activity: a, ids: a.IDs(formerTitles), lines: map[string]int{}, rows: map[string]int{}, names: map[string]bool{}}
	for _, code := range resultCodes(pasted) {
		note := Note{Trouble: Damaged, Who: code.excerpt}
		if code.err != nil {
			note.Why = code.err.Error()
		} else {
			note = m.take(code.content, code.line)
		}
		if note.Line = code.line; note.Trouble != "" {
			m.class.Notes = append(m.class.Notes, note)
		}
	}
	for _, pupil := range m.class.Pupils {
		m.class.Dice.add(pupil.dice)
	}
	m.class.Pupils = sortedBy(m.class.Pupils, func(r Result) string { return byName(r.Name) })
	return m.class
}

// HasResults reports whether the text holds any result code, sound or not.
func HasResults(text string) bool { return len(resultCodes(text)) > 0 }

// A pastedCode is a find with its place in the text.
type pastedCode struct {
	find
	line    int
	excerpt string
}

// resultCodes is a step of its own so that the haystack, six times the size of
// the text, is freed before the replaying starts.
func resultCodes(pasted string) []pastedCode {
	h := newHaystack(pasted)
	finds := h.withStrays(h.find(resultMark))
	codes := make([]pastedCode, len(finds))
	line, counted := 1, 0
	for i, found := range finds {
		at := int(h.places[found.start])
		line, counted = line+strings.Count(h.text[counted:at], "\n"), at
		if codes[i] = (pastedCode{find: found, line: line}); found.err != nil {
			codes[i].excerpt = excerpt(h.text, at)
		}
	}
	return codes
}

// excerpt is a code's start with what stands before it on its line, which is
// often the pupil's name.
func excerpt(text string, at int) string {
	const before, after = 48, 16
	lead := text[max(0, at-before):at]
	code, _, _ := strings.Cut(text[at:min(len(text), at+after)], "\n")
	return Line(strings.ToValidUTF8(lead[strings.LastIndexByte(lead, '\n')+1:]+code, ""), before+after) + "…"
}

// take adds a sound code to the class. The note's Trouble is "" if all is well.
func (m *marker) take(content []byte, line int) Note {
	u := &unpacker{bytes: content}
	id, progress := unpackOwner(u)
	note := func(trouble Trouble, why string) Note {
		return Note{Trouble: trouble, Who: progress.Name, Why: why, Activity: id}
	}
	if !slices.Contains(m.ids, id) {
		return note(OtherActivity, errOtherActivity.Error())
	}
	if first, seen := m.lines[string(content)]; seen {
		return note(Repeated, fmt.Sprintf("it is the same code as on line %d", first))
	}
	m.lines[string(content)] = line
	if progress.Tasks = m.activity.unpackBests(u); !u.finished() {
		return note(Damaged, "its moves do not fit the tasks")
	}
	result, err := m.activity.replay(progress)
	if err != nil {
		return note(Damaged, err.Error())
	}
	name := strings.ToLower(progress.Name)
	who := fmt.Sprint(progress.Pupil, " ", name)
	if row, seen := m.rows[who]; seen {
		m.class.Pupils[row], _ = m.activity.replay(result.joined(m.class.Pupils[row].Progress)) // both have replayed
		return note(Repeated, "this pupil handed in more than once, so the best of each task is shown")
	}
	m.rows[who] = len(m.class.Pupils)
	m.class.Pupils = append(m.class.Pupils, result)
	if m.names[name] {
		return note(Namesake, "another pupil has this name, or this one started again, so both rows are shown")
	}
	m.names[name] = true
	return Note{}
}

// replay marks the best attempt at each task.
func (a Activity) replay(progress Progress) (Result, error) {
	result := Result{Progress: progress, Moves: make([]int64, len(a.Tasks))}
	for i, task := range a.Tasks {
		if work := &result.Tasks[i]; work.Done() {
			mark, err := task.Mark(work.Best)
			if err != nil {
				return Result{}, fmt.Errorf("task %d does not replay: %w", i+1, err)
			}
			work.Score, result.Moves[i] = mark.Score, mark.Moves
			result.dice.add(mark.dice)
		}
	}
	return result, nil
}

// Mean is the class's mean score.
func (c Class) Mean() int {
	sum := 0
	for _, pupil := range c.Pupils {
		sum += pupil.Score()
	}
	return mean(sum, len(c.Pupils))
}

// TaskMean is the mean score of those who finished a task, and their number.
func (c Class) TaskMean(task int) (score, finished int) {
	for _, pupil := range c.Pupils {
		if work := pupil.Tasks[task]; work.Done() {
			score, finished = score+work.Score, finished+1
		}
	}
	return mean(score, finished), finished
}

// Minutes is the time spent, rounded up.
func (p Progress) Minutes() int { return (p.Seconds + 59) / 60 }
