package play

import (
	"time"

	"dicedollars/app/internal/dollar/saves"
	"dicedollars/engine/dollar"
	"dicedollars/engine/review"
	"dicedollars/engine/solve"
)

// A ParQuestion asks for a board's fewest moves.
type ParQuestion struct {
	Setup saves.Setup
	// Played, if set, asks for the fewest from after this script.
	Played dollar.Script
	Limit  time.Duration
}

// Answer searches, and tells progress of the best so far.
func (q ParQuestion) Answer(progress func(solve.Result)) solve.Result {
	board, err := q.Setup.Open()
	if err != nil {
		return solve.Result{}
	}
	return solve.Par(board.After(q.Played), solve.Options{Rule: q.Setup.Rule(), Deadline: time.Now().Add(q.Limit), Progress: progress})
}

// A ReviewQuestion asks how some steps compare with a board's best ways.
type ReviewQuestion struct {
	Setup saves.Setup
	Steps string
	// Par is what is known already.
	Par   solve.Result
	Limit time.Duration
}

// Answer searches.
func (q ReviewQuestion) Answer() review.Comparison {
	session, err := Resume(saves.Saved{Setup: q.Setup, Attempt: saves.Attempt{Steps: q.Steps}})
	if err != nil {
		return review.Comparison{Slip: review.SlipUnknown}
	}
	return review.Compare(session.Game, q.Par, time.Now().Add(q.Limit))
}

// Search has questions answered without holding up play.
type Search interface {
	Par(q ParQuestion, report func(soFar solve.Result, final bool)) Run
	Review(q ReviewQuestion, report func(review.Comparison)) Run
}

// A Run is a search under way. Nothing is reported after Stop.
type Run interface {
	Running() bool
	Stop()
}

// A job is a Run, or none.
type job struct{ run Run }

// Running reports whether more will be reported.
func (j *job) Running() bool { return j.run != nil && j.run.Running() }

// Stop ends the search.
func (j *job) Stop() {
	if j.run != nil {
		j.run.Stop()
	}
}

// Par is what is known of a board's fewest moves, and the search for more.
type Par struct {
	solve.Result
	// Known is false until the first report.
	Known bool
	job
	search   Search
	question ParQuestion
}

func (p *Par) begin(search Search, setup saves.Setup, proven int64) {
	p.Stop()
	*p = Par{search: search, question: ParQuestion{Setup: setup}}
	if proven > 0 {
		p.learn(solve.Result{Winnable: true, Moves: proven, Floor: proven})
		return
	}
	p.KeepLooking()
}

// KeepLooking searches for ten seconds at first, and three times longer each time after.
func (p *Par) KeepLooking() {
	if !p.Running() {
		p.question.Limit = max(10*time.Second, 3*p.question.Limit)
		p.run = p.search.Par(p.question, func(result solve.Result, _ bool) { p.learn(result) })
	}
}

// learn keeps the best of all searches, and of the player's own wins.
func (p *Par) learn(result solve.Result) {
	if p.Known {
		result.Floor = max(result.Floor, p.Floor)
		if p.Moves <= result.Moves {
			result.Moves, result.Script = p.Moves, p.Script
		}
	}
	result.Proven = result.Winnable && result.Floor == result.Moves
	p.Result, p.Known = result, true
}

func (p *Par) offer(session *Session) {
	if session.Won() {
		p.learn(solve.Result{Winnable: true, Script: session.Script(), Moves: session.Script().Moves()})
	}
}

// RulesOut reports whether it is proven that no win takes as few as these moves.
func (p *Par) RulesOut(moves int64) bool { return p.Known && (!p.Winnable || moves < p.Floor) }
