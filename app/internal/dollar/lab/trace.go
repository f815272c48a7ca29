package lab

import (
	"slices"

	"dicedollars/app/internal/dollar/editor"
	"dicedollars/engine/divisor"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
	"dicedollars/engine/solve"
)

// A Method is an algorithm that can be followed step by step.
type Method int

// The methods.
const (
	Greedy Method = iota
	Burning
)

// mostSteps is far more than anyone clicks through. Large sums can take billions.
const mostSteps = 1000

// A Trace is an algorithm's steps, and the one on view.
type Trace struct {
	Method Method
	Source graph.Spot
	// At counts the steps taken. steps[0] is the start.
	At    int
	board dollar.Board
	steps []divisor.Step
	// cut says that steps were left out after mostSteps.
	cut bool
}

func newTrace(board dollar.Board, method Method, source graph.Spot) *Trace {
	start := divisor.Step{Dollars: board.Dollars, Script: make(dollar.Script, len(board.Dollars))}
	t := &Trace{Method: method, Source: source, board: board, steps: []divisor.Step{start}}
	steps := divisor.GreedySteps(board)
	if method == Burning {
		steps = divisor.ReduceSteps(board, source)
	}
	for step := range steps {
		if len(t.steps) > mostSteps {
			t.cut = true
			t.steps = append(t.steps, t.outcome(board))
			break
		}
		t.steps = append(t.steps, step)
	}
	return t
}

// outcome is the last step, which the solver reaches in a few leaps.
func (t *Trace) outcome(board dollar.Board) divisor.Step {
	if t.Method == Greedy {
		script, winnable := solve.Greedy(board, dollar.WithBorrowing)
		if !winnable {
			last := t.steps[len(t.steps)-1]
			return divisor.Step{Act: divisor.Hopeless, Dollars: last.Dollars, Script: last.Script}
		}
		return divisor.Step{Act: divisor.Won, Dollars: board.After(script).Dollars, Script: script}
	}
	script := solve.ScriptToReduce(board, t.Source)
	lastFire := slices.Collect(divisor.ReduceSteps(board.After(script), t.Source))
	end := lastFire[len(lastFire)-1]
	end.Script = script
	return end
}

// Step is the one on view.
func (t *Trace) Step() divisor.Step { return t.steps[t.At] }

// Last is the number of the last step.
func (t *Trace) Last() int { return len(t.steps) - 1 }

// Lost reports whether the step on view is an end that shows that the board cannot be won.
func (t *Trace) Lost() bool {
	step := t.Step()
	return step.Act == divisor.Hopeless || step.Act == divisor.Reduced && step.Dollars[t.Source] < 0
}

// Arrows are those that the last fire leaves, if it shows that the board cannot be won.
func (t *Trace) Arrows() []graph.Line {
	if !t.Lost() {
		return nil
	}
	return divisor.Arrows(t.board.Graph, t.Step().Burning)
}

// Trace is the one on view, or nil.
func (l *Lab) Trace() *Trace { return l.trace }

// Source is the spot that the fire starts at: the first, until one is chosen.
func (l *Lab) Source() graph.Spot {
	spot, _ := l.Spot(l.source)
	return max(spot, 0)
}

// Run starts a method's steps.
func (l *Lab) Run(method Method) {
	l.method = method
	l.Open(Steps)
	l.Seek(0)
}

// Light starts the burning at a spot.
func (l *Lab) Light(id editor.SpotID) {
	if slices.Contains(l.SpotIDs(), id) {
		l.source = id
		l.Run(Burning)
	}
}

// ShowWhyNot goes to the end of the burning that shows that the position cannot be won.
func (l *Lab) ShowWhyNot() {
	if l.now.Graph == nil {
		return
	}
	if proof := solve.WhyNot(l.now); proof != nil {
		l.Light(l.SpotIDs()[proof.At])
		l.Seek(l.trace.Last())
	}
}

// Seek goes to a step, and returns the script that leads there from the last on view.
func (l *Lab) Seek(at int) dollar.Script {
	t := l.trace
	if t == nil || at < 0 || at > t.Last() {
		return nil
	}
	script := slices.Clone(t.steps[at].Script)
	for spot, times := range t.Step().Script {
		script[spot] -= times
	}
	t.At = at
	l.config.Tell(t.Words(), nil)
	return script
}
