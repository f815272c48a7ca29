package editor

import (
	"math/rand/v2"
	"slices"
	"time"

	"dicedollars/app/internal/store"
	"dicedollars/app/internal/text"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
	"dicedollars/engine/layout"
)

// Config is what an editor is handed.
type Config struct {
	Store  *store.Store
	Folder Folder
	Now    func() time.Time
	// Tell hears what each command did, or why it was refused.
	Tell func(spoken string, err error)
	// NoGame says that the drawing is not on its way to being played.
	NoGame bool
	// Judge finds out whether a board can be won, at once or later.
	Judge func(board dollar.Board, answer func(winnable bool)) (stop func())
}

// An Editor is a draft with its history. A command that is refused, or whose
// spot has gone, changes nothing.
type Editor struct {
	version
	// Doubles makes joining two joined spots draw another line, not remove one.
	Doubles bool

	config   Config
	earlier  []version
	chosen   SpotID
	lastSpot SpotID
	finished bool

	winnable, judged bool
	stopJudging      func()
}

func (e *Editor) show(v version) {
	e.Close()
	e.version, e.judged, e.finished = v, false, false
	if e.Typed && e.Stage == Arrange && len(e.Points) > 0 {
		board, _ := e.Board() // commands make only sound drafts, and the store checks them
		e.stopJudging = e.config.Judge(board, func(winnable bool) { e.winnable, e.judged = winnable, true })
	}
}

// Close stops the editor's search.
func (e *Editor) Close() {
	if e.stopJudging != nil {
		e.stopJudging()
		e.stopJudging = nil
	}
}

// Winnable says whether the player's own dollars can be won, once that is known.
func (e *Editor) Winnable() (winnable, known bool) { return e.winnable, e.judged }

// SpotIDs lists the spots in order. The slice never changes.
func (e *Editor) SpotIDs() []SpotID { return e.spots }

// Spot finds where in the draft a spot now is.
func (e *Editor) Spot(id SpotID) (spot graph.Spot, found bool) {
	i := slices.Index(e.spots, id)
	return graph.Spot(i), i >= 0
}

// Chosen is the spot that was picked, if any.
func (e *Editor) Chosen() SpotID {
	if !slices.Contains(e.spots, e.chosen) {
		return NoSpot
	}
	return e.chosen
}

// Choose picks a spot, or NoSpot.
func (e *Editor) Choose(id SpotID) { e.chosen = id }

// Tap picks a spot or lets it go. Among Lines, it joins it to the one picked before.
func (e *Editor) Tap(id SpotID) {
	spot, found := e.Spot(id)
	switch {
	case !found:
	case id == e.chosen:
		e.chosen = NoSpot
	case e.Stage == Lines && e.Chosen() != NoSpot:
		e.ToggleLine(e.chosen, id)
	default:
		e.chosen = id
		e.config.Tell(text.T("Spot {spot} chosen.", text.Num("spot", spot.Number())), nil)
	}
}

// Instruction says what to do at this stage.
func (e *Editor) Instruction() string {
	switch {
	case e.Stage == Lines && e.Doubles:
		return text.T("Tap two spots to join them. Do it again for a double line.")
	case e.Stage == Arrange && e.config.NoGame:
		return text.T("Drag the spots until you like the shape.")
	}
	return text.T(instructions[e.Stage])
}

var instructions = [...]text.Message{
	Spots:   "Tap to place a spot. Hold and slide to fine-tune.",
	Lines:   "Tap two spots to join them. Do it again to remove the line.",
	Arrange: "Drag the spots until you like the shape, then press Play.",
}

// GoTo moves to a stage, forwards or back.
func (e *Editor) GoTo(stage Stage) {
	if err := e.ready(stage); err != nil {
		e.config.Tell("", err)
		return
	}
	e.Stage, e.chosen = stage, NoSpot
	e.show(e.version)
	if !e.starter {
		e.save()
	}
	e.config.Tell(e.Instruction(), nil)
}

// AddSpot places a spot as near the point as there is room. One too many
// moves on to Lines.
func (e *Editor) AddSpot(near graph.Point) {
	if len(e.Points) == graph.MaxSpots {
		e.GoTo(Lines)
		e.config.Tell("", text.Error("200 spots is the most that a board can hold. Now join them with lines."))
		return
	}
	e.chosen = NoSpot
	e.change(e.withSpot(near), append(slices.Clip(e.spots), e.newSpotID()), text.T("Spot {spot} placed.", text.Num("spot", len(e.Points)+1)))
}

// MoveSpot puts a spot as near the point as there is room.
func (e *Editor) MoveSpot(id SpotID, near graph.Point) {
	if spot, found := e.Spot(id); found {
		next := e.Draft
		next.Points = slices.Clone(next.Points)
		next.Points[spot] = e.Room(near, spot)
		e.change(next, e.spots, text.T("Moved."))
	}
}

// RemoveSpot deletes a spot and its lines.
func (e *Editor) RemoveSpot(id SpotID) {
	if spot, found := e.Spot(id); found {
		e.chosen = NoSpot
		spoken := text.N(len(e.spots)-1, "Spot deleted. {n} spot left.", "Spot deleted. {n} spots left.")
		e.change(e.withoutSpot(spot), without(e.spots, int(spot)), spoken)
	}
}

// ToggleLine joins two spots, or parts them if they are joined.
func (e *Editor) ToggleLine(from, to SpotID) {
	a, foundA := e.Spot(from)
	b, foundB := e.Spot(to)
	if !foundA || !foundB || a == b {
		return
	}
	e.chosen = NoSpot
	line, next := graph.Line{A: a, B: b}, e.reshaped()
	ends := []text.Arg{text.Num("a", a.Number()), text.Num("b", b.Number())}
	switch existing := slices.IndexFunc(e.Lines, func(l graph.Line) bool { return l.Ordered() == line.Ordered() }); {
	case existing >= 0 && !e.Doubles:
		next.Lines = without(e.Lines, existing)
		e.change(next, e.spots, text.T("Line removed between spots {a} and {b}.", ends...))
	case len(e.Lines) == graph.MaxLines:
		e.config.Tell("", text.Error("2,000 lines is the most that a board can hold."))
	default:
		next.Lines = append(slices.Clip(e.Lines), line)
		e.change(next, e.spots, text.T("Line drawn between spots {a} and {b}.", ends...))
	}
}

// Replace makes a change of the caller's own. The draft must be sound, and may
// have more spots at its end.
func (e *Editor) Replace(next Draft, spoken string) {
	spots := slices.Clip(e.spots)
	for len(spots) < len(next.Points) {
		spots = append(spots, e.newSpotID())
	}
	e.change(next, spots, spoken)
}

// Tidy lays the spots out afresh.
func (e *Editor) Tidy() {
	if board, _ := e.Board(); board.Graph != nil {
		next := e.Draft
		next.Points = layout.Place(board.Graph)
		e.change(next, e.spots, text.T("Tidied."))
	}
}

// TypeDollars switches between the player's own dollars and a deal.
func (e *Editor) TypeDollars(on bool) {
	next := e.Draft
	next.Typed = on
	if !on {
		next.Dollars = nil
	} else if next.Dollars == nil {
		next.Dollars = make([]int64, len(next.Points))
	}
	if next.fingerprint() != e.fingerprint() {
		e.change(next, e.spots, "")
	}
}

// SetDollars changes one of the player's own dollars. It returns its refusal,
// which belongs beside the field.
func (e *Editor) SetDollars(id SpotID, dollars int64) error {
	if dollars < -dollar.MaxDollars || dollars > dollar.MaxDollars {
		return text.Error("A spot can start with −9,999 to 9,999 dollars.")
	}
	if spot, found := e.Spot(id); found && e.Typed && e.Dollars[spot] != dollars {
		next := e.Draft
		next.Dollars = slices.Clone(next.Dollars)
		next.Dollars[spot] = dollars
		e.change(next, e.spots, "")
	}
	return nil
}

// AllowBorrowing sets the rule that the board will be played under.
func (e *Editor) AllowBorrowing(allow bool) {
	if next := e.Draft; next.Borrow != allow {
		next.Borrow = allow
		e.change(next, e.spots, "")
	}
}

// Finish puts the drawing away and gives its board to play, once.
func (e *Editor) Finish(deal dollar.Deal, random *rand.Rand) (dollar.Board, bool) {
	board, err := e.dealt(deal, random)
	if err != nil || e.finished {
		e.config.Tell("", err)
		return board, false
	}
	e.finished = true
	e.putAway()
	return board, true
}
