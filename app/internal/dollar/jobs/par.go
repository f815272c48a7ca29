// Package jobs runs the Dollar Game's long searches in the worker, for any screen that needs one.
package jobs

import (
	"time"

	"dicedollars/app/internal/dollar/play"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/worker"
	"dicedollars/engine/dollar"
	"dicedollars/engine/review"
	"dicedollars/engine/solve"
)

// small reports whether a board has so few spots that the page finds its answers sooner than a worker could start.
func small(spots int) bool { return spots <= 30 }

var parJob = worker.Define("par", func(q play.ParQuestion, report func(solve.Result)) solve.Result {
	// Reports are rationed, but unspent rations keep: a burst of news followed
	// by a long silence must not leave the page with the start of the burst.
	const firstRations, newRationEvery = 20, 100 * time.Millisecond
	start, reports := time.Now(), 0
	return q.Answer(func(soFar solve.Result) {
		if reports < firstRations+int(time.Since(start)/newRationEvery) {
			reports++
			report(soFar)
		}
	})
})

var reviewJob = worker.Define("review", func(q play.ReviewQuestion, _ func(review.Comparison)) review.Comparison { return q.Answer() })

// Search answers the controller's questions in the worker.
type Search struct{}

// Par reports the best way so far, until the question's limit.
func (Search) Par(q play.ParQuestion, report func(solve.Result, bool)) play.Run {
	return parJob.Start(q, report)
}

// Review reports once.
func (Search) Review(q play.ReviewQuestion, report func(review.Comparison)) play.Run {
	const glance = 400 * time.Millisecond // a few small boards need longer, and go to the worker after all
	if small(q.Setup.Parsed().Graph.Spots()) {
		quick := q
		quick.Limit = glance
		if found := quick.Answer(); found.Best == nil || found.Nearest && found.Slip != review.SlipUnknown {
			report(found)
			return nil
		}
	}
	return reviewJob.Start(q, func(found review.Comparison, _ bool) { report(found) })
}

// SearchPar looks for a board's par in the worker, and reports its best so far.
func SearchPar(setup saves.Setup, limit time.Duration, report func(result solve.Result, final bool)) *worker.Run {
	return parJob.Start(play.ParQuestion{Setup: setup, Limit: limit}, report)
}

var winnableJob = worker.Define("winnable", func(setup saves.Setup, _ func(bool)) bool { return solve.Winnable(setup.Parsed()) })

// Judge says whether a board can be won, as soon as that is known.
func Judge(b dollar.Board, answer func(winnable bool)) (stop func()) {
	if small(b.Graph.Spots()) {
		answer(solve.Winnable(b))
		return func() {}
	}
	return winnableJob.Start(saves.NewSetup(b, dollar.LendOnly), func(winnable, _ bool) { answer(winnable) }).Stop
}
