package play

import (
	"slices"
	"strings"

	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/text"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
)

// mostPlanned is above any count that a best script can need.
const mostPlanned int64 = 99_999_999_999

// planIfFits drops a stored plan that is not for the game.
func planIfFits(p *saves.Plan, game *dollar.Game) *saves.Plan {
	forbidden := func(count int64) bool { return allowed(count, game.Rule()) != nil }
	if p == nil || len(p.Counts) != len(game.Start().Dollars) || slices.ContainsFunc(p.Counts, forbidden) {
		return nil
	}
	return p
}

func withCount(p *saves.Plan, spot graph.Spot, count int64) *saves.Plan {
	changed := &saves.Plan{Together: p.Together, Counts: slices.Clone(p.Counts)}
	changed.Counts[spot] = count
	return changed
}

func allowed(count int64, rule dollar.Rule) error {
	switch {
	case count < 0 && rule == dollar.LendOnly:
		return text.Error("A count must be 0 or more, as borrowing is off.")
	case count < -mostPlanned || count > mostPlanned:
		return text.Error("A count must be below {limit}.", text.Num("limit", mostPlanned+1))
	}
	return nil
}

func (c *Controller) emptyPlan(together bool) *saves.Plan {
	return &saves.Plan{Together: together, Counts: make(dollar.Script, len(c.Session.Start().Dollars))}
}

func (c *Controller) setPlan(plan *saves.Plan) {
	if old := c.Session.Plan; old != nil && (!old.Empty() || !plan.Empty()) {
		c.plans = append(c.plans, old)
	}
	c.Session.Plan = plan
	c.DropHint()
	c.keep()
}

// OpenPlan enters plan mode, with the counts that it was left with.
func (c *Controller) OpenPlan() {
	if s := c.Session; s.Plan == nil && !s.Over() {
		plan := s.closedPlan
		if plan == nil {
			plan = c.emptyPlan(false)
		}
		s.closedPlan = nil
		c.setPlan(plan)
	}
}

// ClearPlan starts an empty plan of either kind. Undo brings back the last.
func (c *Controller) ClearPlan(together bool) {
	c.OpenPlan()
	if !c.Session.Over() {
		c.setPlan(c.emptyPlan(together))
	}
}

// ClosePlan leaves plan mode. Counts are kept for next time.
func (c *Controller) ClosePlan() {
	s := c.Session
	if s.Plan == nil {
		return
	}
	if !s.Plan.Empty() && !s.Plan.Together {
		s.closedPlan = s.Plan
	}
	s.Plan, c.plans = nil, nil
	c.keep()
}

// Planning is the open plan, or nil.
func (c *Controller) Planning() *saves.Plan {
	if c.Session.Over() {
		return nil
	}
	return c.Session.Plan
}

// PlanSpot adds a move to a spot's count, or picks it for a group or out again.
func (c *Controller) PlanSpot(spot graph.Spot) error {
	switch plan := c.Planning(); {
	case plan == nil || !c.has(spot):
		return nil
	case plan.Together:
		return c.SetCount(spot, 1-plan.Counts[spot])
	default:
		return c.SetCount(spot, plan.Counts[spot]+c.direction())
	}
}

// SetCount changes a spot's planned count, unless the rule forbids the new one.
func (c *Controller) SetCount(spot graph.Spot, count int64) error {
	plan := c.Planning()
	if plan == nil || !c.has(spot) || plan.Counts[spot] == count {
		return nil
	}
	if err := allowed(count, c.Session.Rule()); err != nil {
		return err
	}
	c.setPlan(withCount(plan, spot, count))
	return nil
}

// canUndoPlan holds after a reload too, which forgets the order of the counts.
func (c *Controller) canUndoPlan() bool {
	plan := c.Planning()
	if plan == nil {
		return false
	}
	// A group stays picked after it has lent, and then Undo is for that move.
	mayHaveLent := plan.Together && len(c.Session.Played()) > 0
	return len(c.plans) > 0 || !plan.Empty() && !mayHaveLent
}

func (c *Controller) undoPlan() {
	if last := len(c.plans) - 1; last >= 0 {
		c.Session.Plan, c.plans = c.plans[last], c.plans[:last]
	} else {
		moves := c.Session.Plan.Counts.Step()
		move := moves[len(moves)-1]
		c.Session.Plan = withCount(c.Session.Plan, move.Spot, move.Times-sign(move.Times))
	}
	c.keep()
}

// PlayPlan plays a group at once, or counts in a shuffled order, which it returns.
func (c *Controller) PlayPlan() (order []dollar.Step) {
	plan := c.Planning()
	if plan.Empty() {
		return nil
	}
	if !plan.Together {
		c.Session.Plan = c.emptyPlan(false)
		return c.playShuffled(plan.Counts)
	}
	step := plan.Counts.Step()
	for i := range step {
		step[i].Times = c.direction()
	}
	c.play(step, []dollar.Step{step})
	return nil
}

func (c *Controller) playShuffled(counts dollar.Script) []dollar.Step {
	order := Shuffled(counts, c.library.Random)
	c.play(counts.Step(), order)
	return order
}

// Reshuffle plays the last step again in another order, to show that order never matters.
func (c *Controller) Reshuffle() (order []dollar.Step) {
	s := c.Session
	if len(s.Played()) == 0 || s.CalledUnwinnable {
		return nil
	}
	counts := make(dollar.Script, len(s.Start().Dollars))
	for _, m := range s.Played()[len(s.Played())-1] {
		counts[m.Spot] += m.Times
	}
	if counts.Moves() == 0 {
		return nil
	}
	s.Undo()
	return c.playShuffled(counts)
}

// ParseWhole reads a field that is being typed in. Nothing at all, or only a
// sign so far, is zero, and thousands may be set apart: "1,200".
func ParseWhole(typed string) (int64, error) {
	if number, ok := text.ParseWhole(typed + "0"); ok && number == 0 {
		return 0, nil
	}
	groups := strings.Split(strings.ReplaceAll(typed, " ", ""), ",")
	// "1,5" is a decimal in much of the world, and must not be read as 15.
	grouped := !slices.ContainsFunc(groups[1:], func(group string) bool { return len(group) != 3 })
	number, ok := text.ParseWhole(strings.Join(groups, ""))
	if !grouped || !ok {
		return 0, text.Error("Type a whole number, such as 3.")
	}
	return number, nil
}
