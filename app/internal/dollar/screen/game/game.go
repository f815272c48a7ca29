// Package game is the screen on which a Dollar Game board is played and reviewed.
package game

import (
	"dicedollars/app/internal/dollar/board"
	"dicedollars/app/internal/dollar/jobs"
	"dicedollars/app/internal/dollar/play"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/dollar/screen/explain"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/graph"
)

// A host is what a board is played in: free play, or a task.
type host interface {
	play.Host
	// opened follows each change of game.
	opened(*game)
	// tip is the line of advice that goes with the board, or "".
	tip(*game) text.Message
	// caption stands over the counters.
	caption(*game) *view.Node
	// offer stands beside the counters.
	offer(*game) *view.Node
	// arrival says which controls are in view.
	arrival() play.Arrival
	// ending is the host's part of the card of a finished board.
	ending(*game) ending
}

// game is the screen on which a board is played. It draws a play.Controller,
// and keeps only what a reload may forget.
type game struct {
	env     *page.Env
	host    host
	play    *play.Controller
	options saves.Options

	surface board.Surface
	radius  float64
	hue     int
	flight  parts.Flight
	// counts shows how often each spot has lent.
	counts bool
	// projector is the view for a whole class, in which par waits to be revealed.
	projector, revealed bool

	planner planner
	explain *explain.Panel
	// proof follows a right "This can't be won".
	proof  *explain.Fire
	review *Review
	sharer view.Sharer
}

func newGame(env *page.Env, h host, library *play.Library) *game {
	g := &game{env: env, host: h, options: saves.LoadOptions(env.Store)}
	g.play = play.New(library, h, jobs.Search{}, g)
	g.surface.Activate = g.activate
	g.flight = parts.NewFlight(env, &g.surface)
	return g
}

func (g *game) Title() string {
	if s := g.play.Session; s.Name != "" {
		return parts.BoardTitle(s.Setup)
	}
	return text.T("The Dollar Game")
}

func (g *game) Close() {
	g.settle()
	g.play.Close()
}

// settle ends whatever is on show in place of the position.
func (g *game) settle() {
	if g.flight.Active() {
		g.flight.Stop()
		g.syncState()
	}
	g.closeExplain()
	g.closeReview()
}

// Opened is for the controller, as are Moved, Advised and Failed.
func (g *game) Opened(sameBoard bool) {
	s := g.play.Session
	g.settle()
	g.planner = noPlanner
	if !sameBoard {
		g.radius, g.hue = board.RadiusFor(s.Start().Points), parts.Hue(s.Start())
		g.counts, g.revealed = g.options.ShowCounts, false
		g.surface.ShowAll()
	}
	g.host.opened(g)
}

func (g *game) Moved(motion play.Motion) {
	g.settle()
	g.planner.order = ""
	spoken := text.T("Undone.")
	if !motion.Back {
		spoken = moveWords(motion.From.Board, motion.Step)
	}
	g.flight.Start(motion, func() { g.landed(spoken) })
	if g.flight.Active() {
		// Not left to the next render, so that a program that reads the page right
		// after its click is not told "playing".
		g.surface.SetAttr("data-state", g.state())
	}
}

func (g *game) Failed(err error) { g.env.Fail(err) }

// syncState makes up for Moved's writing behind go-app's back.
func (g *game) syncState() {
	view.AfterRender(func() { g.surface.SetAttr("data-state", g.state()) })
}

func (g *game) landed(spoken string) {
	g.syncState()
	if g.play.Session.Won() {
		g.celebrate(spoken)
		return
	}
	g.env.Say(text.Sentences(spoken, debtWords(g.play.Session.Now())))
}

func (g *game) position() play.Position {
	if g.flight.Active() {
		return g.flight.Shown
	}
	return play.PositionOf(g.play.Session.Game)
}

func (g *game) state() string {
	switch {
	case g.flight.Active():
		return "moving"
	case g.play.Session.Over():
		return "won"
	}
	return "playing"
}

func (g *game) activate(spot graph.Spot, shift bool) {
	if g.play.Session.Over() || g.flight.Active() && g.env.Settings.WaitForCoins {
		return
	}
	if shift && g.play.Planning() == nil {
		g.play.ClearPlan(true)
	}
	if g.play.Planning() != nil {
		g.planSpot(spot)
		return
	}
	g.play.Move(spot)
}

// announce runs a command, and says so if it led to another game.
func (g *game) announce(command func(), news text.Message) {
	before := g.play.Session
	command()
	if g.play.Session != before {
		g.env.Say(text.Sentences(text.T(news), debtWords(g.play.Session.Now())))
	}
}

func (g *game) undo() {
	g.closeExplain()
	g.planner.count = parts.Stepper{}
	g.announce(g.play.Undo, "Back to the game before.")
}

func (g *game) restart() { g.announce(g.play.Restart, "Restarted. Undo brings your moves back.") }

func (g *game) newDollars() {
	g.announce(func() { g.play.Deal(g.options.Deal()) }, "New dollars dealt.")
}

func (g *game) setBorrowing(on bool) {
	g.play.SetBorrowing(on)
	if on {
		g.env.Say(text.T("Spots now borrow."))
	} else {
		g.env.Say(text.T("Spots now lend."))
	}
}

func (g *game) toggleExplain() {
	wasOpen := g.explain != nil
	g.settle()
	if wasOpen {
		return
	}
	g.play.DropHint()
	g.explain = explain.Open(g.play)
	view.Focus(".panel h2")
}

func (g *game) closeExplain() {
	if g.explain != nil {
		g.explain.Close()
	}
	g.proof.Stop()
	g.explain, g.proof = nil, nil
	g.showProof()
}

// fire is the proof on the board, or nil.
func (g *game) fire() *explain.Fire {
	if g.explain != nil {
		return g.explain.Fire()
	}
	return g.proof
}
