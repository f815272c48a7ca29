package scorm

import (
	"strconv"

	"dicedollars/app/internal/classroom/progress"
)

// interactions has one for each task, and then one for each piece of the result
// code. Moodle's report of a class shows them by their place and without their
// IDs, so each keeps its place. An LMS that has no such list is sent none.
func (s *session) interactions(p progress.Progress, pieces []string) (values []value) {
	held, err := strconv.Atoi(s.get("cmi.interactions._count"))
	if err != nil {
		return nil
	}
	for i, work := range p.Tasks {
		values = append(values, taskInteraction(i, work)...)
	}
	for i, piece := range pieces {
		at := interaction(len(p.Tasks) + i)
		values = append(values,
			dotted(at+"id", "result-code-"+strconv.Itoa(i+1)),
			value{name: at + "type", text: "fill-in"},
			dotted(at+"student_response", piece),
			value{name: at + "result", text: "neutral"},
		)
	}
	// A longer code that was sent before has left pieces behind.
	for i := len(p.Tasks) + len(pieces); i < held; i++ {
		values = append(values, value{name: interaction(i) + "student_response"})
	}
	return values
}

// dotted is a value that is sent again with a full stop after it.
func dotted(name, text string) value { return respellable(name, text, text+".") }

func interaction(place int) string { return "cmi.interactions." + strconv.Itoa(place) + "." }

// taskInteraction gives a task's best score, or a question's answer.
func taskInteraction(task int, work progress.Work) []value {
	at := interaction(task)
	id := dotted(at+"id", taskID(task))
	if !work.Done() {
		return []value{id}
	}
	score := strconv.Itoa(work.Score)
	kind, response := "numeric", respellable(at+"student_response", score, score+".0")
	if answer := work.Best.Text; answer != "" {
		kind, response = "fill-in", respellable(at+"student_response", answer, answer+" ")
	}
	return []value{id, {name: at + "type", text: kind}, response, {name: at + "result", text: result(work)}}
}

func result(work progress.Work) string {
	switch {
	case work.Unmarked:
		return "neutral"
	case work.Score == 100:
		return "correct"
	case work.Score == 0:
		return "wrong"
	}
	return strconv.Itoa(work.Score)
}
