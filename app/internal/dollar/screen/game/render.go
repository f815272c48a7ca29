package game

import (
	"strconv"

	"dicedollars/app/internal/dollar/board"
	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/dollar/play"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/graph"
)

func (g *game) Render() *view.Node {
	now := g.position()
	var table *view.Node
	if g.review != nil {
		table = parts.Transient("review", g.review.table(g.describe(now)))
	} else {
		heading := view.E("div.heading", g.host.caption(g), g.counters(now))
		table = view.E("div.table-top", view.E("div.play-area", heading, g.advice(now), g.board(now)), g.panel())
	}
	return view.E("div.fill.dollar", table, view.If(g.review == nil, g.toolbar())).Class("projector", g.projector)
}

// concealed keeps par from a class until the teacher reveals it.
func (g *game) concealed() bool { return g.projector && !g.revealed }

// parHidden also keeps par from giving away whether the board can be won.
func (g *game) parHidden() bool { return g.play.Asking() || g.concealed() }

func (g *game) counters(now play.Position) *view.Node {
	var par, record, mode, call *view.Node
	moves := text.Number(now.Moves)
	if plan := g.play.Planning(); plan != nil && !plan.Together && plan.Counts.Moves() > 0 {
		moves = text.Maths(moves + " + " + text.Number(plan.Counts.Moves()))
	}
	switch {
	case g.play.Asking():
		call = parts.Transient("call", view.Button("flag", text.T("This can't be won"), g.callUnwinnable))
	case g.concealed():
		call = parts.Transient("reveal", view.Button("", text.T("Reveal par"), func() { g.revealed = true }))
	default:
		par, record = parStat(&g.play.Par), g.recordStat()
	}
	if g.play.Session.Borrow && g.state() != "won" {
		chosen := 0
		if g.play.Borrowing {
			chosen = 1
		}
		modes := []string{text.T("Lend"), text.T("Borrow")}
		mode = view.Choice(text.T("What a tap does"), modes, chosen, func(i int) { g.setBorrowing(i == 1) }).Class("bare", true)
	}
	stats := view.E("div.stats", parts.Stat(text.T("Moves"), moves), par, record, g.beatStat())
	return view.E("div.counters", stats, mode, call, g.host.offer(g))
}

// recordStat opens the record's review, where there may be one.
func (g *game) recordStat() *view.Node {
	best, _ := g.play.Record.Best()
	winInTheAir := g.flight.Active() && g.play.Session.Won()
	if best == nil || best.Moves == 0 || winInTheAir {
		return nil
	}
	record := parts.Stat(text.T("noun|Record"), recordWords(g.play.Record))
	if !g.play.Permits().Hints || !g.host.arrival().Has(catalog.ReviewTool) {
		return record
	}
	return view.E("button.record", record).Attr("type", "button").Attr("title", text.T("Review your record")).Click(g.reviewRecord)
}

func (g *game) board(now play.Position) *view.Node {
	scene := board.Scene{Board: now.Board, Radius: g.radius, Marks: map[graph.Spot]board.Mark{}, Hue: g.hue}
	few := len(now.Script) <= parts.MostCheering
	scene.Faces = few && g.fire() == nil
	scene.Lit = g.state() == "won" && g.play.Session.Won()
	if left, aiming := g.play.Aim(); aiming {
		scene.Counts, scene.CountsAre = left, board.ToGo
	} else if g.counts {
		scene.Counts = now.Script
	}
	if !g.flight.Active() {
		g.hintMarks(scene.Marks)
	}
	plan, preview := g.play.Planning(), false
	planning, explaining := plan != nil || g.planner.order != "", g.explain != nil || g.fire() != nil
	scene.Numbered = g.projector || planning || explaining
	switch {
	case g.fire() != nil:
		g.fire().Burn(&scene)
	case plan == nil || g.explain != nil:
	case plan.Together:
		for _, m := range plan.Counts.Step() {
			scene.Marks[m.Spot] = board.Chosen
		}
	case plan.Counts.Moves() > 0:
		preview = true
		scene.Board, scene.Counts, scene.CountsAre = now.Board.After(plan.Counts), plan.Counts, board.Planned
		scene.Marks[g.planner.spot] = board.Chosen
	}
	return g.surface.Render(scene, func(svg *view.Node) {
		g.describe(now)(svg)
		svg.Class("cheering", scene.Lit && few)
	}).Class("preview", preview)
}

// describe gives the board its page attributes.
func (g *game) describe(now play.Position) func(svg *view.Node) {
	return func(svg *view.Node) {
		svg.Label(text.T("Board")).Attr("data-game", "dollar")
		svg.Attr("data-state", g.state()).Attr("data-moves", strconv.FormatInt(now.Moves, 10))
		if g.play.Par.Proven && !g.parHidden() {
			svg.Attr("data-par", strconv.FormatInt(g.play.Par.Moves, 10))
		}
		if beat := g.play.Session.Beat; beat > 0 {
			svg.Attr("data-beat", strconv.FormatInt(beat, 10))
		}
	}
}

func (g *game) panel() *view.Node {
	switch {
	case g.explain != nil:
		return parts.Transient("explain", g.explain.Render(g.closeExplain))
	case g.state() == "won":
		return parts.Transient("win", g.winPanel())
	case g.play.Session.Plan != nil:
		return parts.Transient("plan", g.planPanel())
	}
	return nil
}
