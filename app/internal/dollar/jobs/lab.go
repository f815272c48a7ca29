package jobs

import (
	"dicedollars/app/internal/dollar/lab"
	"dicedollars/app/internal/worker"
)

var labJob = worker.Define("graph-lab", lab.Question.Work)

// AskLab answers a question of the graph lab.
func AskLab(q lab.Question, hear func(lab.Answer, bool)) (stop func()) {
	if q.Quick() {
		hear(q.Work(nil), true)
		return func() {}
	}
	return labJob.Start(q, hear).Stop
}
