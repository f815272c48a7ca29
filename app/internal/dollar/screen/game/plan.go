package game

import (
	"dicedollars/app/internal/dollar/board"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
)

// planner is plan mode's own state. The counts belong to the controller.
type planner struct {
	spot  graph.Spot
	count parts.Stepper
	// order is how the last step was played, if it was a plan.
	order string
}

var noPlanner = planner{spot: board.None}

func (g *game) togglePlan() {
	showing := g.play.Planning() != nil && g.explain == nil
	g.settle()
	g.planner = noPlanner
	if showing {
		g.play.ClosePlan()
	} else {
		g.play.OpenPlan()
	}
}

func (g *game) clearPlan(together bool) {
	g.planner = noPlanner
	g.play.ClearPlan(together)
}

func (g *game) planSpot(spot graph.Spot) {
	g.settle()
	g.planner = planner{spot: spot}
	g.planner.count.Failure = g.play.PlanSpot(spot)
	g.sayPlan()
}

func (g *game) sayPlan() {
	plan, now := g.play.Planning(), g.play.Session.Now()
	switch {
	case plan == nil || g.planner.spot == board.None:
	case plan.Together:
		g.env.Say(text.N(plan.Counts.Moves(), "{n} spot picked.", "{n} spots picked."))
	default:
		spot := g.planner.spot
		planned := text.T("Planned for spot {spot}: {count}.", parts.SpotArg(now, spot), text.Num("count", plan.Counts[spot]))
		g.env.Say(text.Sentences(planned, debtWords(now.After(plan.Counts))))
	}
}

// inOrder plays a plan by the command, and notes the order.
func (g *game) inOrder(command func() []dollar.Step) func() {
	return func() { g.planner = planner{spot: board.None, order: orderFigures(command())} }
}

// reshuffle offers the plan just played again, to show that order never matters.
func (g *game) reshuffle() *view.Node {
	if g.planner.order == "" {
		return nil
	}
	return view.E("div.stack",
		view.Note(text.T("Order: {spots}. Any other order ends just the same.", text.Str("spots", g.planner.order))),
		view.Button("shuffle", text.T("Try another order"), g.inOrder(g.play.Reshuffle)),
	)
}

func (g *game) countField(count int64) *view.Node {
	spot := g.planner.spot
	name := parts.SpotArg(g.play.Session.Start(), spot)
	return g.planner.count.Render(text.T("Count for spot {spot}", name), text.T("Spot {spot}", name), count, func(count int64) error {
		defer g.sayPlan()
		return g.play.SetCount(spot, count)
	})
}

func (g *game) planPanel() *view.Node {
	plan := g.play.Session.Plan
	mode, icon, label := 0, "shuffle", text.Message("Play in a shuffled order")
	body := view.Note(text.T("Tap a spot to add to its count, and see the dollars that you would end with."))
	switch again := g.reshuffle(); {
	case plan.Together:
		mode, icon, label = 1, "", "Lend together"
		if g.play.Borrowing {
			label = "Borrow together"
		}
		body = view.Note(text.T("Tap some spots. Coins between them cancel out, so money only leaves the group."))
	case g.planner.spot != board.None:
		body = g.countField(plan.Counts[g.planner.spot])
	case again != nil:
		body, label = again, ""
	}
	actions := view.If(label != "", view.E("div.row.plan-actions",
		view.Button(icon, text.T(label), g.inOrder(g.play.PlayPlan)).Class("primary", true).Flag("disabled", plan.Counts.Moves() == 0),
		view.IconButton("delete", text.T("Clear the plan"), func() { g.clearPlan(plan.Together) }),
	))
	return parts.Panel(text.T("noun|Plan"), g.play.ClosePlan,
		view.Choice(text.T("Kind of plan"), []string{text.T("Counts"), text.T("Together")}, mode, func(i int) {
			if i != mode {
				g.clearPlan(i == 1)
			}
		}).Class("bare", true),
		view.E("div.stack", body), parts.Transient("action", actions),
	).Class("steady", true)
}
