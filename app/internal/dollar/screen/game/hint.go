package game

import (
	"dicedollars/app/internal/dollar/board"
	"dicedollars/app/internal/dollar/play"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/graph"
)

func (g *game) askHint() {
	g.settle()
	g.play.AskHint()
}

func (g *game) showSolution() {
	g.settle()
	g.play.ShowSolution()
}

func (g *game) Advised() {
	g.settle()
	hint, spoken := g.play.Hint, g.hintWords()
	named := func(spots []graph.Spot) text.Arg {
		labels := make([]string, len(spots))
		for i, spot := range spots {
			labels[i] = board.Label(g.play.Session.Start(), spot)
		}
		return text.Str("spots", text.List(labels...))
	}
	switch hint.Kind {
	case play.Idea:
		g.surface.Reveal(hint.Reason.Needy[0])
		spoken = text.Sentences(spoken, text.T("Ringed: {spots}.", named(hint.Reason.Needy)))
	case play.Spot:
		g.surface.Reveal(hint.Move.Spot)
		spoken = text.Sentences(spoken, text.T("Ringed: {spots}.", named([]graph.Spot{hint.Move.Spot})))
	}
	g.env.Say(spoken)
}

// hintMarks draws the hint on the board.
func (g *game) hintMarks(marks map[graph.Spot]board.Mark) {
	switch hint := g.play.Hint; hint.Kind {
	case play.Idea:
		if hint.Move.Times > 0 { // a borrow is made among the needy, so nothing must point away from them
			for _, spot := range hint.Reason.Payers {
				marks[spot] = board.Paying
			}
		}
		for _, spot := range hint.Reason.Needy {
			marks[spot] = board.Needy
		}
	case play.Guide, play.Spot:
		marks[hint.Move.Spot] = board.Hinted
	}
}

func reasonWords(hint play.Hint) string {
	r, need := hint.Reason, text.Num("need", hint.Reason.Need)
	switch borrow := hint.Move.Times < 0; {
	case len(r.Needy) > 1 && borrow:
		group := text.N(len(r.Needy), "This {n} spot needs {need} from the rest.", "These {n} spots need {need} from the rest.", need)
		return text.Sentences(group, text.T("One of them can borrow."))
	case len(r.Needy) > 1:
		return text.N(len(r.Needy), "This {n} spot needs {need} from the rest.", "These {n} spots need {need} from the rest.", need)
	case borrow:
		return text.T("This spot owes {need}. It can borrow from all its neighbours at once.", need)
	}
	return text.N(len(r.Payers),
		"This spot owes {need}, and only its {n} neighbour can pay it.",
		"This spot owes {need}, and only its {n} neighbours can pay it.", need)
}

// hintWords are "" where no hint has words.
func (g *game) hintWords() string {
	hint := g.play.Hint
	outOfReach := ""
	if g.play.Reach() == play.OutOfReach {
		outOfReach = text.T("Par is out of reach from here.")
	}
	switch hint.Kind {
	case play.CanBeWon:
		return text.T("Oh yes, it can! Keep going. That counts as a hint.")
	case play.CannotBeWon:
		return text.T("This board cannot be won. Explain shows why.")
	case play.SlipUnknown:
		return text.T("There was not time to find the move that lost par.")
	case play.Idea:
		return text.Sentences(reasonWords(hint), outOfReach)
	case play.Spot:
		move, reach := text.T("Let the ringed spot lend."), outOfReach
		if hint.Move.Times < 0 {
			move = text.T("Let the ringed spot borrow.")
		}
		switch g.play.Reach() {
		case play.InReach:
			reach = text.T("Par is still in reach.")
		case play.Unknown:
			reach = text.T("Nobody knows yet if that is par.")
			if g.play.Par.Proven { // it is the hint's own search that ran out of time
				reach = text.T("Par is {par}. Can you get there?", text.Num("par", g.play.Par.Moves))
			}
		}
		all := text.Num("all", g.play.Session.Moves()+hint.More)
		return text.Sentences(move, text.N(hint.More, "To win: {n} more, {all} in all.", "To win: {n} more, {all} in all.", all), reach)
	}
	return ""
}

// offersSolution reports whether the line of advice has the Show Solution button.
func (g *game) offersSolution() bool {
	return g.play.Hint.Kind == play.Spot && g.play.Reach() != play.OutOfReach
}

func (g *game) hintButton() *view.Node {
	switch hint := g.play.Hint; {
	case g.play.Reach() == play.OutOfReach:
		return parts.Transient("back", view.Button("", text.T("undo moves|Go back"), g.play.GoBack))
	case hint.Kind == play.Idea:
		return parts.Transient("spot", view.Button("", text.T("Which spot?"), g.askHint))
	case g.offersSolution():
		return parts.Transient("solution", view.Button("", text.T("Show Solution"), g.showSolution))
	}
	return nil
}

// advice is the one line under the counters.
func (g *game) advice(now play.Position) *view.Node {
	if g.play.Helping() {
		looking := text.T("Looking for the best way…")
		stop := parts.Transient("stop", view.Button("", text.T("Stop"), g.play.StopHelping))
		return view.E("div.advice", view.P(looking), view.Progress(looking, -1), stop)
	}
	words, button := debtWords(now.Board), (*view.Node)(nil)
	left, aiming := g.play.Aim()
	switch hint, tip := g.hintWords(), g.host.tip(g); {
	case hint != "":
		words, button = hint, g.hintButton()
	case g.flight.Active() && g.flight.Long:
		button = parts.Transient("skip", view.Button("", text.T("Skip"), g.flight.Finish))
	case g.fire() != nil:
		words = "" // the board shows the proof, and not the game's debts
	case g.play.Session.Over(), g.play.Planning() != nil, g.explain != nil:
	case g.play.Session.Shown:
		words = text.T("You have seen the solution, so this try still counts as helped.")
		button = parts.Transient("fresh", view.Button("", text.T("Start afresh"), g.restart))
	case g.play.FindingAim():
		words = text.T("Looking for the best way…")
	case aiming && left == nil:
		words = text.T("You have left the best way. Undo goes back to it.")
	case aiming && borrows(left):
		words = text.Sentences(text.T("The badges show the moves still to make, in any order."), text.T(minusMeans))
	case aiming:
		words = text.T("The badges show the moves still to make, in any order.")
	case g.counts && borrows(now.Script):
		words = text.T(minusMeans)
	case tip != "":
		words = text.T(tip)
	case now.Moves == 0 && g.play.Borrowing:
		words = text.T("Tap a spot to borrow $1 along each of its lines. Get everyone out of debt!")
	case now.Moves == 0:
		words = text.T("Tap a spot to lend $1 along each of its lines. Get everyone out of debt!")
	}
	return view.E("div.advice", view.P(words), nil, button)
}
