package menu

import (
	"strings"

	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/dollar/play"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/text"
	"dicedollars/engine/dollar"
)

// A Candidate is the board in progress, which the ? slot offers a place on the menu.
type Candidate struct {
	Setup saves.Setup
	Board dollar.Board
	// Judged is false until it is known whether the board can be won.
	Judged   bool
	winnable bool
	store    *store.Store
}

var (
	errNoGame = text.Error("A game can join if its spots are all connected, it can be won, it is not already won, and it has a name. Draw or paste one, then come back.")
	errSecret = text.Error("Only a board that can be won may join. Can this one? Find out first, then come back.")
)

// Nominate gives the candidate, or says why there is none. The caller finds out whether it can be won, and tells Judge.
func Nominate(s *store.Store) (*Candidate, error) {
	current, found := play.CurrentSetup(s)
	if !found {
		return nil, errNoGame
	}
	c := &Candidate{Setup: current, Board: current.Parsed(), store: s}
	if play.Secret(s, c.Board) {
		return nil, errSecret
	}
	return c, nil
}

// Judge takes the answer to whether the board can be won.
func (c *Candidate) Judge(winnable bool) { c.winnable, c.Judged = winnable, true }

// A Check is one rule for joining the menu.
type Check struct {
	Met           bool
	Rule, Failure text.Message
}

// Checks lists the rules, for the candidate under this name.
func (c *Candidate) Checks(name string) []Check {
	return []Check{
		{len(c.Board.Graph.Parts()) == 1, "Its spots are all connected", "Some spots are cut off from the rest."},
		{c.winnable, "It can be won", "This board cannot be won."},
		{!c.Board.Won(), "It is not already won", "Nobody starts in debt on this board."},
		{strings.TrimSpace(name) != "", "It has a name", "Give the board a name first."},
	}
}

// Add puts the candidate on the menu, or says why it may not join.
func (c *Candidate) Add(name string) error {
	if !c.Judged {
		return text.Error("The board is still being checked.")
	}
	for _, check := range c.Checks(name) {
		if !check.Met {
			return text.Error(check.Failure)
		}
	}
	if twin, found := c.twin(); found {
		return text.Error("This board is on the menu already, as “{name}”.", text.Str("name", catalog.Title(twin.Entry, twin.Name)))
	}
	saves.Menu.Keep(c.store, saves.Board{Setup: saves.Setup{Board: c.Setup.Board, Borrow: c.Setup.Borrow, Name: name}})
	return nil
}

func (c *Candidate) twin() (saves.Setup, bool) {
	for _, preset := range catalog.Presets() {
		if setup := saves.SetupOf(preset); setup.Same(c.Setup) {
			return setup, true
		}
	}
	id, added := saves.Menu.Find(c.store, c.Setup.Same)
	return added.Setup, id != ""
}
