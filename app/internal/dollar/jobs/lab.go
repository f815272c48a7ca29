package jobs

import (
	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/dollar/intake"
	"dicedollars/app/internal/dollar/lab"
	"dicedollars/app/internal/worker"
)

var labJob = worker.Define("graph-lab", lab.Question.Work)

// AskLab answers a question of the graph lab.
func AskLab(q lab.Question, hear func(lab.Answer, bool)) (stop func()) {
	if !q.Searches() && small(q.Spots) {
		hear(q.Work(nil), true)
		return func() {}
	}
	return labJob.Start(q, hear).Stop
}

// ReadGraph reads one graph for the lab, in the worker.
func ReadGraph(data []byte, done func([]intake.Board, error)) *worker.Run {
	request, err := intake.Count(data, 1, browser.Now())
	if err != nil {
		done(nil, err)
		return nil
	}
	request.Bare = true
	return intakeJob.Start(request, func(reply intake.Reply, _ bool) { done(request.Outcome(reply)) })
}
