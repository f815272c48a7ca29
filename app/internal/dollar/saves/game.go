package saves

import (
	"dicedollars/app/internal/text/faults"
	"dicedollars/engine/dollar"
)

// An Attempt is one try at a board. Restart begins another.
type Attempt struct {
	// Steps are the moves played, as dollar.WriteSteps has them.
	Steps  string `json:"steps,omitempty"`
	Hinted bool   `json:"hinted,omitempty"`
	// Shown says that Show Solution was used, even if it was then undone.
	Shown bool `json:"shown,omitempty"`
	// CalledUnwinnable says that the player rightly answered "This can't be won".
	CalledUnwinnable bool `json:"calledUnwinnable,omitempty"`
}

// A Plan is moves that have been set out and not yet played. It never changes in place.
type Plan struct {
	// Together makes it a set of spots that each move once, at the same time.
	Together bool          `json:"together,omitempty"`
	Counts   dollar.Script `json:"counts"`
}

// Empty reports whether nothing is planned.
func (p *Plan) Empty() bool { return p == nil || p.Counts.Moves() == 0 }

// A Way is a way to win, counted from the start of the game. It never changes in place.
type Way struct {
	// From is the script that had been played when the way was looked for.
	From dollar.Script `json:"from"`
	// To is the script that wins, or nil until the search has found one.
	To dollar.Script `json:"to,omitempty"`
	// Moves includes those played before the way was found, and Floor is the
	// least that was possible from there.
	Moves int64 `json:"moves"`
	Floor int64 `json:"floor"`
}

// Saved is a game as storage holds it: the start and the moves.
type Saved struct {
	// ID is the one that it is stored under, or "" for a game that is not stored.
	ID string `json:"-"`
	Setup
	Attempt
	// Redo holds the steps undone, next first.
	Redo string `json:"redo,omitempty"`
	// Plan is nil outside plan mode, when its counts wait in ClosedPlan.
	Plan       *Plan `json:"plan,omitempty"`
	ClosedPlan *Plan `json:"closedPlan,omitempty"`
	// Aim is the way that badges count down, in an attempt begun from a review.
	Aim *Way `json:"aim,omitempty"`
	// Before is the game that Undo returns to, with no move left to take back.
	Before string `json:"before,omitempty"`
	// Beat is a friend's score, or 0.
	Beat int64 `json:"beat,omitempty"`
	// ByLink says that a link brought this board of the course, so that it has every control.
	ByLink bool `json:"byLink,omitempty"`
	// Reviewed says that the win has been set beside a best way, so that to undo
	// it and play on is to play with help.
	Reviewed bool `json:"reviewed,omitempty"`
}

// Blank reports whether the player has put nothing into the game.
func (s Saved) Blank() bool {
	nothingPlanned := s.Plan.Empty() && s.ClosedPlan.Empty()
	return s.Attempt == Attempt{} && s.Redo == "" && nothingPlanned
}

// Untouched reports whether the board has only been looked at.
func (s Saved) Untouched() bool { return s.Blank() && s.Before == "" }

// Over reports whether the game cannot be played on.
func (s Saved) Over() bool {
	game, err := s.Replay()
	return err != nil || game.Won() || s.CalledUnwinnable
}

// Replay plays the game's steps, and leaves those that were undone ready for Redo.
func (s Saved) Replay() (*dollar.Game, error) {
	board, err := s.Open()
	if err != nil {
		return nil, err
	}
	game := dollar.NewGame(board, s.Rule())
	if err := game.Replay(s.Steps); err != nil {
		return nil, faults.Error(err)
	}
	played := len(game.Played())
	if err := game.Replay(s.Redo); err != nil {
		return nil, faults.Error(err)
	}
	for len(game.Played()) > played {
		game.Undo()
	}
	return game, nil
}

// Check says why a game cannot be resumed.
func (s Saved) Check() error {
	_, err := s.Replay()
	return err
}
