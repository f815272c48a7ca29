package play

import (
	"slices"
	"time"

	"dicedollars/app/internal/dollar/saves"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
	"dicedollars/engine/review"
	"dicedollars/engine/solve"
)

const (
	reviewLimit = 5 * time.Second
	// mostRoundsShown is how many rounds cancel one by one. More go in that many lots.
	mostRoundsShown = 4
	// AllSteps is the place in a Review where the counts of the whole game show.
	AllSteps = -1
)

// A Review looks back over a game: first at its counts, and then step by step.
// Its fields are for reading.
type Review struct {
	Game  *dollar.Game
	Tally review.Tally
	// Found is nil until the search has answered.
	Found *review.Comparison
	// At indexes the step that is about to be played, or is AllSteps.
	At int
	job
	setup saves.Setup
	// stages are the counts as more and more cancels, and stage is the one shown.
	stages []Counts
	stage  int
}

// Counts are a game's moves by spot: a script, and lends that a borrow undid.
type Counts struct {
	Script dollar.Script
	Pairs  []int64
}

// Moves counts them all.
func (c Counts) Moves() int64 { return c.Script.Moves() + 2*dollar.Script(c.Pairs).Moves() }

// NewReview starts from what is known of par, which may be nothing.
func NewReview(search Search, setup saves.Setup, steps string, par solve.Result) (*Review, error) {
	session, err := Resume(saves.Saved{Setup: setup, Attempt: saves.Attempt{Steps: steps}})
	if err != nil {
		return nil, err
	}
	r := &Review{Game: session.Game, Tally: review.Cancel(session.Game), At: AllSteps, setup: setup}
	net := session.Script()
	r.stages = []Counts{{net, r.Tally.Pairs}}
	if slices.Max(r.Tally.Pairs) > 0 {
		r.stages = append(r.stages, Counts{Script: net})
	}
	lots := min(mostRoundsShown, max(slices.Max(r.Tally.Rounds), -slices.Min(r.Tally.Rounds)))
	for lot := range lots {
		script := slices.Clone(net)
		for spot, rounds := range r.Tally.Rounds {
			script[spot] -= rounds * (lot + 1) / lots
		}
		r.stages = append(r.stages, Counts{Script: script})
	}
	r.run = search.Review(ReviewQuestion{setup, steps, par, reviewLimit}, func(found review.Comparison) { r.Found = &found })
	return r, nil
}

// Counts are the player's, less what has been cancelled so far.
func (r *Review) Counts() Counts { return r.stages[r.stage] }

// Cancelled reports whether nothing is left to cancel.
func (r *Review) Cancelled() bool { return r.stage == len(r.stages)-1 }

// Cancel takes away the pairs, or else the next round.
func (r *Review) Cancel() { r.At, r.stage = AllSteps, min(r.stage+1, len(r.stages)-1) }

// Spare lists the spots that, after cancelling, moved more than in the best way.
func (r *Review) Spare() (spots []graph.Spot) {
	if r.Found == nil || r.Found.Best == nil {
		return nil
	}
	for spot, own := range r.Tally.Left {
		if best := r.Found.Best[spot]; own > max(best, 0) || own < min(best, 0) {
			spots = append(spots, graph.Spot(spot))
		}
	}
	return spots
}

// Show goes to a step, or to AllSteps.
func (r *Review) Show(step int) {
	if step >= AllSteps && step < len(r.Game.Played()) && r.Ordered() {
		r.At = step
	}
}

// Ordered reports whether the game has steps to go through, and not only counts.
func (r *Review) Ordered() bool { return len(r.Game.Played()) > 1 }

// Slip indexes the step after which par was out of reach, if that is known.
func (r *Review) Slip() (step int, known bool) {
	if r.Found == nil || r.Found.Slip < 0 || !r.Ordered() {
		return 0, false
	}
	return r.Found.Slip, true
}

// Before is the game as it stood before a step.
func (r *Review) Before(step int) *dollar.Game {
	game := dollar.NewGame(r.Game.Start(), r.Game.Rule())
	for _, played := range r.Game.Played()[:step] {
		_ = game.Play(played) // it has been played once
	}
	return game
}

// From is the step that a new try would start before: the one shown, or else the slip.
func (r *Review) From() int {
	if r.At != AllSteps {
		return r.At
	}
	slip, _ := r.Slip()
	return slip
}

// CanReview reports whether the game, as it stands, is a win that may be reviewed.
func (c *Controller) CanReview() bool {
	return c.Permits().Hints && c.Session.Won() && c.Session.Moves() > 0
}

// Review opens the review of the game just won, or gives nil.
func (c *Controller) Review() *Review {
	if !c.CanReview() {
		return nil
	}
	c.Session.reviewed = true
	c.save()
	r, _ := NewReview(c.search, c.Session.Setup, c.Session.Attempt().Steps, c.Par.Result) // the steps have been played
	return r
}

// ReviewCosts reports whether ReviewRecord would mark an attempt that has had no
// help so far, so that the player is asked first.
func (c *Controller) ReviewCosts() bool { return !c.Session.Over() && !c.Session.Helped() }

// ReviewRecord opens the review of the board's record, or gives nil. It shows a
// best way, and so counts as a hint in a game that is not over.
func (c *Controller) ReviewRecord() *Review {
	best, _ := c.Record.Best()
	if best == nil || best.Moves == 0 || !c.Permits().Hints {
		return nil
	}
	r, err := NewReview(c.search, c.Session.Setup, best.Steps, c.Par.Result)
	if err != nil {
		c.watcher.Failed(err)
		return nil
	}
	c.DropHint()
	c.Session.reviewed = true
	c.save()
	c.CountAsHint()
	return r
}
