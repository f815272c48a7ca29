// Package play is what the Dollar Game's screen does, without the screen: a
// Controller takes the player's commands, and keeps each game in a Library.
package play

import (
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/text/faults"
	"dicedollars/engine/dollar"
	"dicedollars/engine/format"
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

// A Setup is a board as it is offered for play.
type Setup struct {
	// Board is in the compact form.
	Board  string `json:"board"`
	Borrow bool   `json:"borrow,omitempty"`
	Name   string `json:"name,omitempty"`
	// Entry says where in the catalog the board comes from, if it does.
	Entry string `json:"entry,omitempty"`
}

// NewSetup offers a board under a rule.
func NewSetup(board dollar.Board, rule dollar.Rule) Setup {
	return Setup{Board: format.Compact(board), Borrow: rule == dollar.WithBorrowing}
}

// Rule is the rule that the board is played under.
func (s Setup) Rule() dollar.Rule {
	if s.Borrow {
		return dollar.WithBorrowing
	}
	return dollar.LendOnly
}

// Same reports whether two setups have one link.
func (s Setup) Same(other Setup) bool { return s.Board == other.Board && s.Borrow == other.Borrow }

// Link is the fragment that opens the board.
func (s Setup) Link() string {
	if s.Borrow {
		return "#/dollar?code=" + s.Board + "&borrow=1"
	}
	return "#/dollar?code=" + s.Board
}

// Open reads the board.
func (s Setup) Open() (dollar.Board, error) {
	board, err := format.ParseCompact(s.Board)
	if err == nil {
		err = Playable(board)
	}
	return board, faults.Error(err)
}

// Parsed is the board of a setup that is known to open, because it came from the catalog, the store or a reader.
func (s Setup) Parsed() dollar.Board {
	board, err := format.ParseCompact(s.Board)
	if err != nil {
		panic(err)
	}
	return board
}

// Playable says why a board cannot start a game, if it cannot.
func Playable(board dollar.Board) error {
	if len(board.Graph.Lines()) == 0 {
		return text.Error("The board needs at least one line.")
	}
	return faults.Error(board.Check())
}

// Saved is a session as storage holds it: the start and the moves.
type Saved struct {
	// ID is the library's, or "" for a game that it does not hold.
	ID string `json:"-"`
	Setup
	Attempt
	// Redo holds the steps undone, next first.
	Redo string `json:"redo,omitempty"`
	// Plan is nil outside plan mode, when its counts wait in ClosedPlan.
	Plan       *Plan `json:"plan,omitempty"`
	ClosedPlan *Plan `json:"closedPlan,omitempty"`
	// Before is the game that Undo returns to, with no move left to take back.
	Before string `json:"before,omitempty"`
	// Beat is a friend's score, or 0.
	Beat int64 `json:"beat,omitempty"`
	// Reviewed says that the win has been set beside a best way, so that to undo
	// it and play on is to play with help.
	Reviewed bool `json:"reviewed,omitempty"`
}

// blank reports whether the player has put nothing into the game.
func (s Saved) blank() bool {
	return s.Attempt == Attempt{} && s.Redo == "" && s.Plan.empty() && s.ClosedPlan.empty()
}

// Untouched reports whether the board has only been looked at.
func (s Saved) Untouched() bool { return s.blank() && s.Before == "" }

// Over reports whether the game cannot be played on.
func (s Saved) Over() bool {
	session, err := Resume(s)
	return err != nil || session.Over()
}

// A Session is a game in progress.
type Session struct {
	Setup
	*dollar.Game
	Hinted, Shown, CalledUnwinnable bool
	Plan                            *Plan
	Beat                            int64
	closedPlan                      *Plan
	reviewed                        bool
	id, before                      string
}

// Resume replays a saved session.
func Resume(saved Saved) (*Session, error) {
	board, err := saved.Open()
	if err != nil {
		return nil, err
	}
	game := dollar.NewGame(board, saved.Rule())
	if err := game.Replay(saved.Steps); err != nil {
		return nil, faults.Error(err)
	}
	played := len(game.Played())
	if err := game.Replay(saved.Redo); err != nil {
		return nil, faults.Error(err)
	}
	for len(game.Played()) > played {
		game.Undo()
	}
	return &Session{
		Setup: saved.Setup, Game: game, Hinted: saved.Hinted, Shown: saved.Shown, CalledUnwinnable: saved.CalledUnwinnable,
		Plan: saved.Plan.ifFits(game), closedPlan: saved.ClosedPlan.ifFits(game), Beat: saved.Beat, id: saved.ID, before: saved.Before,
		reviewed: saved.Reviewed,
	}, nil
}

// Rule is the rule that the game is played under.
func (s *Session) Rule() dollar.Rule { return s.Game.Rule() }

// Attempt is the try so far.
func (s *Session) Attempt() Attempt {
	return Attempt{dollar.WriteSteps(s.Played()), s.Hinted, s.Shown, s.CalledUnwinnable}
}

// Save is the opposite of Resume.
func (s *Session) Save() Saved {
	return Saved{s.id, s.Setup, s.Attempt(), dollar.WriteSteps(s.Undone()), s.Plan, s.closedPlan, s.before, s.Beat, s.reviewed}
}

// Over reports whether the board is won, or rightly given up.
func (s *Session) Over() bool { return s.Won() || s.CalledUnwinnable }

// Fresh reports whether a restart would change nothing.
func (s *Session) Fresh() bool {
	return len(s.Played()) == 0 && !s.Hinted && !s.Shown && !s.CalledUnwinnable
}

// A Position is the numbers that a screen shows.
type Position struct {
	Board  dollar.Board
	Script dollar.Script
	Moves  int64
}

// PositionOf is where a game stands.
func PositionOf(game *dollar.Game) Position { return Position{game.Now(), game.Script(), game.Moves()} }
