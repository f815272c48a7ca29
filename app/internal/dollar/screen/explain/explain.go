// Package explain draws the Explain panel, and the fire that proves that a board cannot be won.
package explain

import (
	"dicedollars/app/internal/dollar/jobs"
	"dicedollars/app/internal/dollar/play"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/app/internal/worker"
	"dicedollars/engine/dollar"
	"dicedollars/engine/review"
	"dicedollars/engine/solve"
)

// A Panel is Explain, for the game that a controller has in play.
type Panel struct {
	play *play.Controller
	// run is nil while the verdict is withheld.
	run   *worker.Run
	facts *jobs.Findings
	fire  *Fire
}

// Open starts to work out the facts, unless the verdict is for the player to find.
func Open(c *play.Controller) *Panel {
	p := &Panel{play: c}
	if !c.Asking() {
		p.findFacts()
	}
	return p
}

func (p *Panel) findFacts() {
	if p.run == nil {
		p.run = jobs.Facts.Start(p.play.Session.Setup, func(found jobs.Findings, _ bool) { p.facts = &found })
	}
}

// Close stops the search and the fire.
func (p *Panel) Close() {
	p.run.Stop()
	p.fire.Stop()
}

// Fire is the proof that the panel has put on the board, or nil.
func (p *Panel) Fire() *Fire { return p.fire }

const canItBeWon text.Message = "Can it be won?"

// Render draws the panel, whose Close button calls dismiss.
func (p *Panel) Render(dismiss func()) *view.Node {
	b := p.play.Session.Start()
	if p.fire != nil {
		return parts.Panel(text.T("Why not?"), dismiss, p.fire.Render(true)).Class("steady", true)
	}
	var verdict, rule, rank *view.Node
	switch {
	case p.run == nil:
		verdict = parts.Fact(canItBeWon, "?", text.T("That is for you to find out. The total and the genus may help.")).Add(
			parts.Transient("tell", view.Button("hint", text.T("Tell me, as a hint"), func() {
				p.play.CountAsHint()
				p.findFacts()
			})))
	case p.facts != nil:
		verdict, rule, rank = p.verdict(p.facts.Proof), view.Note(text.T(genusRule(b))), rankFact(p.facts)
	}
	if p.run.Running() {
		stop := view.Button("", text.T("Stop"), p.run.Stop)
		rank = parts.Transient("stop", view.E("div.advice", view.Progress(text.T("Working it out"), -1), stop))
	}
	genus := text.T("How many loops the board has: lines ({lines}) − spots ({spots}) + parts ({parts}).",
		text.Num("lines", len(b.Graph.Lines())), text.Num("spots", b.Graph.Spots()), text.Num("parts", len(b.Graph.Parts())))
	return parts.Panel(text.T("Explain"), dismiss,
		verdict,
		view.If(p.facts == nil || p.facts.Proof == nil, p.ideas()),
		view.Fold(text.T("Total, genus and rank"),
			parts.Fact("Total", text.Number(b.Total()), text.T("All the dollars, less all the debts. Moves never change it.")),
			parts.Fact("Genus", text.Number(b.Graph.Genus()), genus),
			rule, rank,
		),
	)
}

// ideas are for a player who is stuck. They hold on every board, so they are no hint.
func (p *Panel) ideas() *view.Node {
	rounds := text.T("If every spot lends once, nothing changes. So leave one spot out.")
	if spare := review.SpareRounds(p.play.Session.Script()); spare > 0 {
		rounds = parts.SpareWords(spare)
	}
	return view.E("div.fact", view.E("h3").Text(text.T("Stuck?")), view.E("ul",
		view.E("li").Text(text.T("Pick a spot in debt, and let its neighbours lend.")),
		view.E("li").Text(text.T("A spot may go into debt on the way. The order never matters.")),
		view.E("li").Text(rounds),
	))
}

func genusRule(b dollar.Board) text.Message {
	switch {
	case len(b.Graph.Parts()) > 1:
		return "No money can cross between the parts, so each part must be won by itself."
	case b.Total() < 0:
		return "With a total below zero, no board can be won."
	case b.Total() >= int64(b.Graph.Genus()):
		return "When the total is at least the genus, there is always a way."
	}
	return "With a total below the genus, some boards can be won and some cannot."
}

func (p *Panel) verdict(proof *solve.Proof) *view.Node {
	b := p.play.Session.Start()
	reason := text.T("A pretend fire shows that one spot can never be paid.")
	switch {
	case proof == nil:
		return parts.Fact(canItBeWon, text.T("Yes"), text.T("No move can spoil that."))
	case len(b.Graph.Parts()) > 1:
		reason = text.T("No money can cross between the parts, and the part with spot {spot} cannot pay its debts.", parts.SpotArg(b, proof.At))
	case proof.Total < 0:
		reason = text.T("The debts are bigger than all the dollars put together.")
	}
	return parts.Fact(canItBeWon, text.T("No"), reason).Add(view.Button("fire", text.T("Show me why"), func() {
		p.fire = NewFire(b, proof)
		view.Focus(".panel .primary")
	}).Class("primary", true))
}

func rankFact(f *jobs.Findings) *view.Node {
	const name text.Message = "Rank"
	meaning := text.T("Rank counts the dollars to spare.")
	spare := text.N(f.Rank,
		"Any {n} dollar could be taken away and you could still win.",
		"Any {n} dollars could be taken away and you could still win.")
	switch {
	case f.Proof != nil:
		return parts.Fact(name, text.Number(-1), text.Sentences(meaning, text.T("A board that cannot be won has rank −1.")))
	case !f.RankExact && f.Rank == 0:
		return parts.Fact(name, "?", text.Sentences(meaning, text.T("There were too many cases to check in the time.")))
	case !f.RankExact:
		atLeast := text.T("at least {rank}", text.Num("rank", f.Rank))
		return parts.Fact(name, atLeast, text.Sentences(spare, text.T("There was not time to check for more.")))
	case f.Rank == 0:
		return parts.Fact(name, text.Number(0), text.T("No dollar to spare: take one away from the wrong spot, and you could not win."))
	}
	return parts.Fact(name, text.Number(f.Rank), spare)
}
