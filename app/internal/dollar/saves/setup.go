package saves

import (
	"sync"

	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/text/faults"
	"dicedollars/engine/dollar"
	"dicedollars/engine/format"
)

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

// SetupOf offers a board of the catalog for play.
func SetupOf(entry catalog.Entry) Setup {
	setup := NewSetup(entry.Board, entry.Rule)
	setup.Name, setup.Entry = entry.Name, entry.ID
	return setup
}

// Starter is the board for someone who has played none.
var Starter = sync.OnceValue(func() Setup { return SetupOf(catalog.Course()[0].Boards[0]) })
