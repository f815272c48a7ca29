// Package course is what the course's own pages do, without the screen: how far
// the player has come, a chapter's worked step, and the calendar of daily boards.
package course

import (
	"slices"

	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
)

// A Phase is how far a worked step has come.
type Phase int

// The phases, in order.
const (
	Predict Phase = iota
	Try
	Reveal
)

// A Walkthrough is a worked step being played.
type Walkthrough struct {
	catalog.WorkedStep
	// Guess is "" until the pupil has predicted.
	Guess catalog.Answer
	// Played counts each spot's moves so far.
	Played dollar.Script
	taps   int64
}

// Begin starts a worked step.
func Begin(step catalog.WorkedStep) *Walkthrough {
	return &Walkthrough{WorkedStep: step, Played: make(dollar.Script, len(step.Board.Dollars))}
}

// Phase says what the pupil is to do now.
func (w *Walkthrough) Phase() Phase {
	switch {
	case w.Guess == "":
		return Predict
	case len(w.due()) > 0:
		return Try
	}
	return Reveal
}

// due lists the moves that may come next.
func (w *Walkthrough) due() dollar.Step {
	wanted := make(dollar.Script, len(w.Played))
	for _, step := range w.Moves {
		for _, move := range step {
			wanted[move.Spot] += move.Times
		}
		if wanted.Moves() > w.taps {
			return slices.DeleteFunc(slices.Clone(step), func(m dollar.Move) bool { return w.Played[m.Spot] == wanted[m.Spot] })
		}
	}
	return nil
}

// Rings lists the spots to look at, or to tap.
func (w *Walkthrough) Rings() (spots []graph.Spot) {
	if w.Phase() == Predict {
		return w.Ringed
	}
	for _, move := range w.due() {
		spots = append(spots, move.Spot)
	}
	return spots
}

// Answer takes the pupil's prediction. The first one counts.
func (w *Walkthrough) Answer(guess catalog.Answer) {
	if w.Phase() == Predict {
		w.Guess = guess
	}
}

// Tap plays one move of a ringed spot. It does nothing for any other, or
// before the pupil has predicted.
func (w *Walkthrough) Tap(spot graph.Spot) (move dollar.Move, played bool) {
	due := w.due()
	i := slices.IndexFunc(due, func(m dollar.Move) bool { return m.Spot == spot })
	if i < 0 || w.Phase() != Try {
		return move, false
	}
	move = dollar.Move{Spot: spot, Times: min(max(due[i].Times, -1), 1)}
	w.Played = slices.Clone(w.Played)
	w.Played[spot] += move.Times
	w.taps++
	return move, true
}
