package editor

import (
	"errors"
	"slices"

	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
	"dicedollars/engine/layout"
)

// ErrFull is AddSpot's answer to one spot too many.
var ErrFull = errors.New("200 spots is the most that a board can hold. Now join them with lines")

const mostUndos = 500

// An Editor is a draft with its history. A refused change changes nothing.
type Editor struct {
	Draft
	earlier []Draft
}

// Saved is an editor as storage holds it. One earlier draft is kept, so that
// a slip can still be undone after a reload.
type Saved struct {
	Draft  Draft  `json:"draft"`
	Before *Draft `json:"before,omitempty"`
}

// Check says why a stored editor cannot be resumed.
func (s Saved) Check() error {
	_, err := s.Draft.Board()
	if err == nil && s.Before != nil {
		_, err = s.Before.Board()
	}
	return err
}

// Resume opens a stored editor. The zero Saved gives an empty one.
func Resume(saved Saved) *Editor {
	e := &Editor{Draft: saved.Draft}
	if saved.Before != nil {
		e.earlier = []Draft{*saved.Before}
	}
	return e
}

// Save is the opposite of Resume.
func (e *Editor) Save() Saved {
	saved := Saved{Draft: e.Draft}
	if e.CanUndo() {
		saved.Before = &e.earlier[len(e.earlier)-1]
	}
	return saved
}

// Replace swaps in another draft, which Undo can take back.
func (e *Editor) Replace(next Draft) {
	e.earlier = append(e.earlier[max(0, len(e.earlier)-mostUndos):], e.Draft)
	e.Draft = next
}

// CanUndo reports whether there is a change to take back.
func (e *Editor) CanUndo() bool { return len(e.earlier) > 0 }

// Undo takes back the last change.
func (e *Editor) Undo() {
	if last := len(e.earlier) - 1; last >= 0 {
		e.Draft, e.earlier = e.earlier[last], e.earlier[:last]
	}
}

// GoTo moves to a stage, forwards or back.
func (e *Editor) GoTo(stage Stage) error {
	err := e.ready(stage)
	if err == nil {
		e.Stage = stage
	}
	return err
}

// AddSpot places a spot as near the point as there is room. One too many
// moves on to Lines.
func (e *Editor) AddSpot(near graph.Point) error {
	if len(e.Points) == graph.MaxSpots {
		e.Stage = Lines
		return ErrFull
	}
	e.Replace(e.withSpot(near))
	return nil
}

// MoveSpot puts a spot as near the point as there is room.
func (e *Editor) MoveSpot(spot graph.Spot, near graph.Point) {
	next := e.Draft
	next.Points = slices.Clone(next.Points)
	next.Points[spot] = e.Room(near, spot)
	e.Replace(next)
}

// RemoveSpot deletes a spot and its lines.
func (e *Editor) RemoveSpot(spot graph.Spot) { e.Replace(e.withoutSpot(spot)) }

// ToggleLine joins two different spots, or parts them if they are joined.
func (e *Editor) ToggleLine(a, b graph.Spot) (joined bool, err error) {
	line, next := graph.Line{A: a, B: b}, e.reshaped()
	existing := slices.IndexFunc(e.Lines, func(l graph.Line) bool { return l.Ordered() == line.Ordered() })
	switch {
	case existing >= 0:
		next.Lines = without(e.Lines, existing)
	case len(e.Lines) == graph.MaxLines:
		return false, errors.New("2,000 lines is the most that a board can hold")
	default:
		next.Lines = append(slices.Clip(e.Lines), line)
	}
	e.Replace(next)
	return existing < 0, nil
}

// Tidy lays the spots out afresh.
func (e *Editor) Tidy() {
	if board, err := e.Board(); err == nil && board.Graph != nil {
		next := e.Draft
		next.Points = layout.Place(board.Graph)
		e.Replace(next)
	}
}

// TypeDollars switches between the player's own dollars and a deal.
func (e *Editor) TypeDollars(on bool) {
	next := e.Draft
	if next.Typed = on; !on {
		next.Dollars = nil
	} else if next.Dollars == nil {
		next.Dollars = make([]int64, len(next.Points))
	}
	e.Replace(next)
}

// SetDollars changes one of the player's own dollars.
func (e *Editor) SetDollars(spot graph.Spot, dollars int64) error {
	if dollars < -dollar.MaxDollars || dollars > dollar.MaxDollars {
		return errors.New("a spot can start with −9,999 to 9,999 dollars")
	}
	if e.Dollars[spot] != dollars {
		next := e.Draft
		next.Dollars = slices.Clone(next.Dollars)
		next.Dollars[spot] = dollars
		e.Replace(next)
	}
	return nil
}
