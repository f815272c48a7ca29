package lab

import (
	"slices"

	"dicedollars/app/internal/dollar/editor"
	"dicedollars/app/internal/text"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
)

// Lend has the spots lend together, or borrow. It returns what was played, or nil.
func (l *Lab) Lend(borrow bool, ids ...editor.SpotID) dollar.Script {
	spots := l.spotsOf(ids)
	if len(spots) == 0 {
		return nil
	}
	times := int64(1)
	if borrow {
		times = -1
	}
	script := make(dollar.Script, len(l.Points))
	for _, spot := range spots {
		script[spot] = times
	}
	if !l.done(l.put("", l.now.After(script).Dollars, moveWords(l.now, spots, times))) {
		return nil
	}
	return script
}

// Pick adds a spot to the set, or takes it out.
func (l *Lab) Pick(id editor.SpotID) {
	i := slices.Index(l.picked, id)
	if i >= 0 {
		l.picked = slices.Concat(l.picked[:i], l.picked[i+1:])
	} else {
		l.picked = append(slices.Clip(l.picked), id)
	}
}

// Picked lists the set's spots.
func (l *Lab) Picked() []graph.Spot { return l.spotsOf(l.picked) }

// LendPicked is Lend for the set.
func (l *Lab) LendPicked(borrow bool) dollar.Script { return l.Lend(borrow, l.picked...) }

// Type sets a spot's dollars. It returns its refusal, which belongs beside the field.
func (l *Lab) Type(id editor.SpotID, dollars int64) error {
	spot, found := l.Spot(id)
	if !found || l.now.Dollars[spot] == dollars {
		return nil
	}
	next := slices.Clone(l.now.Dollars)
	next[spot] = dollars
	return l.put("", next, "")
}

// Clear takes all dollars off the board: in the puzzle, the puzzle's own.
func (l *Lab) Clear() {
	name, dollars := l.position()
	if slices.ContainsFunc(dollars, func(d int64) bool { return d != 0 }) {
		l.done(l.put(name, l.orZeros(nil), text.T("Every spot has $0.")))
	}
}

// Kept is the position to compare with, or nil.
func (l *Lab) Kept() []int64 { return l.Others[keptName] }

// Keep sets the present position aside, to compare with.
func (l *Lab) Keep() {
	if !slices.Equal(l.Kept(), l.now.Dollars) {
		l.done(l.put(keptName, l.now.Dollars, text.T("This position is kept.")))
	}
}

// Swap exchanges the present position with the kept one.
func (l *Lab) Swap() {
	if l.Kept() != nil && !slices.Equal(l.Kept(), l.now.Dollars) {
		l.Replace(with(with(l.Draft, "", l.Kept()), keptName, l.now.Dollars), text.T("The two positions are swapped."))
	}
}

// A Preview is a position that is put on view, without being played.
type Preview struct {
	Caption text.Message
	Dollars []int64
	Marked  []graph.Spot
}

// Preview is the one on view, or nil.
func (l *Lab) Preview() *Preview { return l.preview }

// Show puts a position of this graph on view.
func (l *Lab) Show(preview Preview) {
	if len(preview.Dollars) == len(l.Points) {
		l.preview = &preview
		l.config.Tell(text.T(preview.Caption), nil)
	}
}

// Hide goes back from a preview, or from the puzzle's steps.
func (l *Lab) Hide() {
	l.preview = nil
	if l.tool != Steps {
		l.trace = nil
	}
}

// Adopt makes the picture on view the position to play on: in the puzzle, the puzzle's own.
func (l *Lab) Adopt() {
	shown, picture := l.Shown()
	name, dollars := l.position()
	if !picture || name == guardsName && !shown.Won() {
		return
	}
	if !slices.Equal(shown.Dollars, dollars) && !l.done(l.put(name, shown.Dollars, text.T("This is now the position."))) {
		return
	}
	l.Hide()
	if l.tool == Steps {
		l.Open(FreePlay)
	}
}

// position is the one that a tap changes, with its name for put.
func (l *Lab) position() (name string, dollars []int64) {
	if l.tool == Thief {
		return guardsName, l.guards
	}
	return "", l.now.Dollars
}
