package lab

import (
	"slices"

	"dicedollars/app/internal/dollar/editor"
	"dicedollars/app/internal/text"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
)

// Guard puts a dollar of the puzzle down on a spot, or takes one back.
func (l *Lab) Guard(id editor.SpotID, takeBack bool) {
	spot, found := l.Spot(id)
	if !found || takeBack && l.guards[spot] == 0 {
		return
	}
	next := slices.Clone(l.guards)
	if takeBack {
		next[spot]--
	} else {
		next[spot]++
	}
	spoken := text.T("Spot {spot} has {dollars}.", spotArg(l.now, spot), text.Str("dollars", text.Dollars(next[spot])))
	l.done(l.put(guardsName, next, spoken))
}

// Guards is the graph with the puzzle's dollars.
func (l *Lab) Guards() dollar.Board {
	board := l.now
	board.Dollars = l.guards
	return board
}

// Challenge lets the thief try every spot.
func (l *Lab) Challenge() {
	if l.tool == Thief {
		l.Hide()
		l.challenged = true
		l.inquire()
	}
}

// A Verdict is how the puzzle stands.
type Verdict int

// The verdicts.
const (
	Untried Verdict = iota
	Trying
	// Robbed: there is a spot whose debt could never be paid.
	Robbed
	// Safe, with nothing known about doing it with fewer.
	Safe
	// Wasteful is safe, but fewer are known to do.
	Wasteful
	// Fewest is safe, and fewer are proven not to do.
	Fewest
)

// Verdict judges the puzzle's dollars.
func (l *Lab) Verdict() Verdict {
	raid, best := l.Inquiry(Raid), l.Inquiry(Gonality)
	total := int(l.Guards().Total())
	switch {
	case !l.challenged:
		return Untried
	case !raid.Known:
		return Trying
	case len(raid.Weak) > 0:
		return Robbed
	case best.Known && total == best.Placement.Floor:
		return Fewest
	case best.Known && total > best.Placement.Total:
		return Wasteful
	}
	return Safe
}

// Theft is the puzzle's board once the thief has struck: at a weak spot if there
// is one, or else at the poorest.
func (l *Lab) Theft() (dollar.Board, graph.Spot) {
	board := l.Guards().After(nil)
	spot := graph.Spot(slices.Index(board.Dollars, slices.Min(board.Dollars)))
	if l.Verdict() == Robbed {
		spot = l.Inquiry(Raid).Weak[0]
	}
	board.Dollars[spot]--
	return board, spot
}

// ExplainTheft starts the steps that show why the thief has won.
func (l *Lab) ExplainTheft() {
	if l.Verdict() == Robbed {
		board, spot := l.Theft()
		l.preview, l.trace = nil, newTrace(board, Burning, spot)
		l.Seek(0)
	}
}
