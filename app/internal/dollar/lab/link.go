package lab

import (
	"maps"
	"net/url"
	"slices"

	"dicedollars/app/internal/dollar/editor"
	"dicedollars/app/internal/dollar/intake"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/text/faults"
	"dicedollars/engine/dollar"
	"dicedollars/engine/family"
	"dicedollars/engine/format"
)

// A Starter is a graph to open. With no Graph it is a blank drawing.
type Starter struct {
	dollar.Board
	// Name is the graph's own, if it is a named one with $0 everywhere.
	Name string
	// Borrow is the rule of the game that the board came from, and goes back to.
	Borrow bool
	// Puzzle puts the dollars in the thief's puzzle too, unless there is a debt.
	Puzzle bool
}

func (s Starter) draft() editor.Draft {
	if s.Graph == nil {
		return editor.Draft{}
	}
	draft := editor.From(s.Board, dollar.LendOnly)
	draft.Stage, draft.Typed, draft.Borrow = editor.Spots, true, s.Borrow
	if s.Puzzle && s.Won() {
		draft = with(draft, guardsName, s.Dollars)
	}
	return draft
}

// query is the part of a link that opens the starter.
func (s Starter) query() url.Values {
	query := url.Values{}
	switch {
	case s.Graph == nil:
		query.Set("blank", "1")
	case s.Name != "":
		query.Set("graph", s.Name)
	default:
		query.Set("code", format.Compact(s.Board))
	}
	flag(query, "borrow", s.Borrow)
	flag(query, "puzzle", s.Puzzle)
	return query
}

func flag(query url.Values, name string, on bool) {
	if on {
		query.Set(name, "1")
	}
}

// Follow opens what a link asks for, with a notice of anything that had to be
// repaired. After an error the lab is still open, on the current graph.
func Follow(config Config, query url.Values) (l *Lab, notice string, err error) {
	var starter Starter
	switch {
	case query.Has("code"):
		starter, notice, err = readCode(query.Get("code"))
	case query.Has("graph"):
		starter.Name = query.Get("graph")
		starter.Board, err = family.Named(starter.Name)
		err = faults.Error(err)
	case query.Has("drawing"):
		if _, found := config.Folder.Load(config.Store, query.Get("drawing")); !found {
			err = text.Error("That drawing is not on this device.")
		}
	}
	starter.Borrow = starter.Borrow || query.Get("borrow") == "1"
	starter.Puzzle = query.Get("puzzle") == "1"
	switch {
	case err != nil:
		l = Resume(config, "")
	case starter.Graph != nil || query.Has("blank"):
		l = Start(config, starter)
	default:
		l = Resume(config, query.Get("drawing"))
	}
	l.Projector = query.Get("projector") == "1"
	l.Open(Tool(query.Get("tool")))
	return l, notice, err
}

func readCode(code string) (starter Starter, notice string, err error) {
	request := intake.Request{Inputs: [][]byte{[]byte(code)}, Bare: true}
	boards, err := request.Outcome(request.Read())
	if err != nil {
		return Starter{}, "", err
	}
	return Starter{Board: boards[0].Parsed(), Borrow: boards[0].Borrow}, boards[0].Notice(), nil
}

// SwitchTo closes the lab, and opens another graph with the same tool and view.
func (l *Lab) SwitchTo(starter Starter) *Lab {
	l.Close()
	// What is opened in the puzzle is a solution to look at.
	starter.Puzzle = l.tool == Thief && starter.Graph != nil && starter.Name == ""
	next := Start(l.handed, starter)
	next.Projector = l.Projector
	next.Open(l.tool)
	return next
}

// Address is the query that opens the lab as it is, on this device. A starter
// is not stored, so it has to stand in the link, also when Undo has led back to it.
func (l *Lab) Address() url.Values {
	query := url.Values{}
	switch {
	case len(l.Points) == 0:
		query = Starter{}.query()
	case l.Starter():
		maps.Copy(query, l.origin)
	}
	flag(query, "projector", l.Projector)
	return withTool(query, l.tool)
}

// Portable is Address for another device: it holds the dollars that a tap would change.
func (l *Lab) Portable() url.Values {
	starter := Starter{Board: l.now, Borrow: l.Borrow, Puzzle: l.tool == Thief}
	if starter.Puzzle {
		starter.Board = l.Guards()
	}
	query := withTool(starter.query(), l.tool)
	flag(query, "projector", l.Projector)
	return query
}

func withTool(query url.Values, tool Tool) url.Values {
	if tool != FreePlay {
		query.Set("tool", string(tool))
	}
	return query
}

// Share gives the position on view, and the query that shows it to someone else.
func (l *Lab) Share() (saves.Setup, url.Values, error) {
	shown, picture := l.Shown()
	if shown.Graph == nil {
		return saves.Setup{}, nil, text.Error("The board has no spots.")
	}
	if pastLimit(shown.Dollars) {
		return saves.Setup{}, nil, errPastLimit
	}
	starter := Starter{Board: shown, Borrow: l.Borrow}
	tool := FreePlay
	if l.tool == Thief && (!picture || l.preview != nil) {
		starter.Puzzle, tool = true, Thief
	}
	return saves.Setup{Board: format.Compact(shown), Borrow: l.Borrow}, withTool(starter.query(), tool), nil
}

// Game gives the position on view as a board to play, or says why it is none.
func (l *Lab) Game() (saves.Setup, error) {
	setup, _, err := l.Share()
	if err != nil {
		return setup, err
	}
	board, err := setup.Open()
	if err == nil && board.Won() {
		err = text.Error("Nobody is in debt, so there is nothing to play. Give a spot a minus number.")
	}
	return setup, err
}

func pastLimit(dollars []int64) bool {
	return slices.Max(dollars) > dollar.MaxDollars || slices.Min(dollars) < -dollar.MaxDollars
}
