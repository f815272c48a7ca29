// Package play is what the Dollar Game's screen does, without the screen: a
// game with the help that it has had, hints, plans and stars.
package play

import (
	"errors"
	"fmt"
	"slices"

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
	return board, err
}

// Playable says why a board cannot start a game, if it cannot.
func Playable(board dollar.Board) error {
	if len(board.Graph.Lines()) == 0 {
		return errors.New("the board needs at least one line")
	}
	return board.Check()
}

// Saved is a session as storage holds it: the start and the moves.
type Saved struct {
	Setup
	Attempt
	// Redo holds the steps undone, next first.
	Redo string `json:"redo,omitempty"`
	Plan *Plan  `json:"plan,omitempty"`
	// Undoable says that Undo, with no move left to take back, returns to the
	// first of Past: this game came from Restart or New $$.
	Undoable bool `json:"undoable,omitempty"`
	// Past holds the games that this one replaced, latest first.
	Past []Saved `json:"past,omitempty"`
}

const mostPast = 4

// Replace returns next, with s kept to go back to. Catalog boards that were
// only looked at are forgotten first, so browsing never costs a game.
func (s Saved) Replace(next Saved) Saved {
	past := slices.Clone(s.Past)
	s.Past = nil
	for i := len(past) - 1; i >= 0 && len(past) >= mostPast; i-- {
		if past[i].Entry != "" && past[i].Steps == "" {
			past = slices.Delete(past, i, i+1)
		}
	}
	next.Past = slices.Concat([]Saved{s}, past[:min(len(past), mostPast-1)])
	return next
}

// Previous returns the game that s replaced. Unless s is no loss, it goes to
// the end of the queue, so going back again and again visits every game.
func (s Saved) Previous() (Saved, bool) {
	if len(s.Past) == 0 {
		return Saved{}, false
	}
	previous := s.Past[0]
	previous.Past = s.Past[1:]
	if s.Steps != "" || s.Entry == "" && !s.Undoable {
		s.Past, s.Undoable, previous.Undoable = nil, false, false
		previous.Past = slices.Concat(previous.Past, []Saved{s})
	}
	return previous, true
}

// Unfinished reports whether the game has moves and can be played on.
func (s Saved) Unfinished() bool {
	if s.Steps == "" {
		return false
	}
	session, err := Resume(s)
	return err == nil && !session.Over()
}

// Earlier returns to the latest past game of a setup, if that was left unfinished.
func (s Saved) Earlier(setup Setup) (Saved, bool) {
	i := slices.IndexFunc(s.Past, func(past Saved) bool { return past.Same(setup) })
	if i < 0 || !s.Past[i].Unfinished() {
		return Saved{}, false
	}
	earlier := s.Past[i]
	earlier.Undoable, s.Past = false, slices.Concat(s.Past[:i], s.Past[i+1:])
	return s.Replace(earlier), true
}

// A Session is a game in progress.
type Session struct {
	Setup
	*dollar.Game
	Hinted, Shown, CalledUnwinnable bool
	// Plan is nil outside plan mode.
	Plan     *Plan
	undoable bool
	past     []Saved
}

// Resume replays a saved session.
func Resume(saved Saved) (*Session, error) {
	board, err := saved.Open()
	if err != nil {
		return nil, err
	}
	game := dollar.NewGame(board, saved.Rule())
	if err := game.Replay(saved.Steps); err != nil {
		return nil, fmt.Errorf("the moves do not fit the board: %w", err)
	}
	played := len(game.Played())
	if err := game.Replay(saved.Redo); err != nil {
		return nil, fmt.Errorf("the undone moves do not fit the board: %w", err)
	}
	for len(game.Played()) > played {
		game.Undo()
	}
	if saved.Plan != nil && !saved.Plan.fits(game) {
		saved.Plan = nil
	}
	return &Session{saved.Setup, game, saved.Hinted, saved.Shown, saved.CalledUnwinnable, saved.Plan, saved.Undoable, saved.Past}, nil
}

// Rule is the rule that the game is played under.
func (s *Session) Rule() dollar.Rule { return s.Game.Rule() }

// Attempt is the try so far.
func (s *Session) Attempt() Attempt {
	return Attempt{dollar.WriteSteps(s.Played()), s.Hinted, s.Shown, s.CalledUnwinnable}
}

// Save is the opposite of Resume.
func (s *Session) Save() Saved {
	return Saved{s.Setup, s.Attempt(), dollar.WriteSteps(s.Undone()), s.Plan, s.undoable, s.past}
}

// Over reports whether the board is won, or rightly given up.
func (s *Session) Over() bool { return s.Won() || s.CalledUnwinnable }

// Fresh reports whether a restart would change nothing.
func (s *Session) Fresh() bool {
	return len(s.Played()) == 0 && !s.Hinted && !s.Shown && !s.CalledUnwinnable
}

// Restart returns a new attempt at a setup, which Undo can take back.
func (s *Session) Restart(setup Setup) Saved {
	return s.Save().Replace(Saved{Setup: setup, Undoable: true})
}

// UndoesRestart reports whether Undo would now go back to the previous game.
func (s *Session) UndoesRestart() bool {
	return len(s.Played()) == 0 && s.undoable && len(s.past) > 0
}

// HasPrevious reports whether there is an earlier game to go back to.
func (s *Session) HasPrevious() bool { return len(s.past) > 0 }
