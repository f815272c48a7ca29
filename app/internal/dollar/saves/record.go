package saves

import (
	"errors"

	"dicedollars/engine/dollar"
)

// A Score is a finished attempt, with the moves that earned it. For a board
// rightly called unwinnable it has none.
type Score struct {
	Moves int64  `json:"moves"`
	Steps string `json:"steps,omitempty"`
}

// A Record is a board's best scores under one rule. Each kind of help has its
// own, so that a helped win never wipes out one earned alone.
type Record struct {
	Own    *Score `json:"own,omitempty"`
	Hinted *Score `json:"hinted,omitempty"`
	Shown  *Score `json:"shown,omitempty"`
}

// RecordID names the record of a board, wherever its spots stand.
func RecordID(board dollar.Board, rule dollar.Rule) string {
	if rule == dollar.WithBorrowing {
		return board.Key() + "-borrow"
	}
	return board.Key()
}

// Check says why a stored record cannot be right.
func (r Record) Check() error {
	for _, score := range []*Score{r.Own, r.Hinted, r.Shown} {
		if score != nil && (score.Moves < 0 || (score.Moves == 0) != (score.Steps == "")) {
			return errors.New("a score's moves are missing")
		}
	}
	return nil
}

func better(a, b *Score) *Score {
	if a == nil || b != nil && b.Moves < a.Moves {
		return b
	}
	return a
}

// either is better, but breaks a tie the same way in either order.
func either(a, b *Score) *Score {
	if a != nil && b != nil && a.Moves == b.Moves && b.Steps < a.Steps {
		return b
	}
	return better(a, b)
}

// Join keeps the better of each score.
func (r Record) Join(other Record) Record {
	return Record{either(r.Own, other.Own), either(r.Hinted, other.Hinted), either(r.Shown, other.Shown)}
}

// Best is the lowest score, or nil, and whether it needed help.
func (r Record) Best() (score *Score, helped bool) {
	score = better(r.Own, better(r.Hinted, r.Shown))
	return score, score != r.Own
}

// MostStars is what par earns.
const MostStars = 3

// Stars is three for par, two for half as much again, and one for any win.
// Hints allow two at most, and Show Solution none.
func (r Record) Stars(par int64) int {
	return max(r.Own.stars(par), min(r.Hinted.stars(par), MostStars-1))
}

func (s *Score) stars(par int64) int {
	switch {
	case s == nil:
		return 0
	case s.Moves <= par:
		return MostStars
	case s.Moves <= par+max(2, par/2):
		return 2
	}
	return 1
}
