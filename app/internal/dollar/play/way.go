package play

import (
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
	"dicedollars/engine/solve"
)

// A Way is a way to win. While the player follows it, hints need no new search.
type Way saves.Way

// NewWay joins the moves played so far to a winning result from there.
func NewWay(played dollar.Script, moves int64, rest solve.Result) *Way {
	way := &Way{From: played, To: make(dollar.Script, len(played)), Moves: moves + rest.Moves, Floor: moves + rest.Floor}
	for spot := range played {
		way.To[spot] = played[spot] + rest.Script[spot]
	}
	return way
}

// wayFromStart is a whole script as a way.
func wayFromStart(script dollar.Script, floor int64) *Way {
	return &Way{From: make(dollar.Script, len(script)), To: script, Moves: script.Moves(), Floor: floor}
}

// wayIfFits drops a stored way that is not for the game.
func wayIfFits(way *saves.Way, game *dollar.Game) *Way {
	spots := len(game.Start().Dollars)
	if way == nil || len(way.From) != spots {
		return nil
	}
	if way.To != nil && (len(way.To) != spots || !game.Start().After(way.To).Won()) {
		return nil
	}
	return (*Way)(way)
}

// Left is what remains of the way, or nil if the game has left it.
func (w *Way) Left(game *dollar.Game) dollar.Script {
	if w == nil || w.To == nil {
		return nil
	}
	left := game.Script()
	for spot := range graph.Spot(len(left)) {
		// Behind where the way began, an Undo may have opened a shorter one.
		low, high := min(w.From[spot], w.To[spot]), max(w.From[spot], w.To[spot])
		if left[spot] < low || left[spot] > high {
			return nil
		}
		left[spot] = w.To[spot] - left[spot]
	}
	if game.Moves()+left.Moves() != w.Moves {
		return nil
	}
	return left
}

// A Reach says whether par can still be made.
type Reach int

// The answers. With par or the way unproven, it may not be known.
const (
	Unknown Reach = iota
	InReach
	OutOfReach
)

// Reach compares the way with what is known of par.
func (w *Way) Reach(par solve.Result) Reach {
	switch {
	case !par.Winnable:
		return Unknown
	case w.Moves <= par.Floor:
		return InReach
	case w.Floor > par.Moves:
		return OutOfReach
	}
	return Unknown
}
