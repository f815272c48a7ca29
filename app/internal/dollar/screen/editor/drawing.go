// Package editor is the screen on which a board is drawn.
package editor

import (
	"math/rand/v2"
	"time"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/dollar/board"
	"dicedollars/app/internal/dollar/editor"
	"dicedollars/app/internal/dollar/jobs"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/dollar"
	"dicedollars/engine/format"
	"dicedollars/engine/graph"
)

// A Screen is the editor's screen. The graph lab uses its play area too.
type Screen struct {
	env     *page.Env
	editor  *editor.Editor
	options saves.Options
	surface board.Surface
	// board and radius follow from the draft, and are slow to work out per frame.
	board  dollar.Board
	radius float64
	// secret keeps the verdict on a course board from the player.
	secret bool
	// drawn are the spots of the picture in view, which events speak of.
	drawn []editor.SpotID

	held, thread *grip
	dollarsOpen  bool
	amount       parts.Stepper
	// linked says that the address bar holds a starter, not yet changed.
	linked bool
}

// A grip is a spot, or a ghost, that follows the pointer.
type grip struct {
	spot       editor.SpotID
	at, offset graph.Point
}

// Open opens the link's drawing or board, or else resumes the current drawing.
func Open(env *page.Env, link page.Link) page.Screen {
	d := New(env)
	d.linked = link.Query.Has("code") || link.Query.Has("blank")
	if d.linked {
		d.editor = editor.Start(d.config(), starter(env, link))
	} else {
		id := link.Query.Get("drawing")
		if _, found := saves.Drawings.Load(env.Store, id); id != "" && !found {
			env.Fail(text.Error("That drawing is not on this device."))
		}
		d.editor = editor.Resume(d.config(), id)
		env.ShowLink(parts.EditorLink)
	}
	d.dollarsOpen = d.editor.Typed
	d.derive()
	env.WhenLeft(parts.AcceptBoards(env))
	return d
}

func (d *Screen) config() editor.Config {
	return editor.Config{Store: d.env.Store, Folder: saves.Drawings, Now: time.Now, Tell: d.Told, Judge: jobs.Judge}
}

// Reload shows a drawing that has come back, in place of an empty stage.
func (d *Screen) Reload(change page.Change) {
	if change == page.Restored && d.editor.Starter() && len(d.editor.Points) == 0 {
		d.editor = editor.Resume(d.config(), "")
		d.Told("", nil)
	}
}

// New still needs its editor.
func New(env *page.Env) *Screen {
	d := &Screen{env: env, options: saves.LoadOptions(env.Store)}
	d.surface = board.Surface{Activate: d.activate, Grab: d.grab, Drag: d.drag, Drop: d.drop, Key: d.boardKey}
	return d
}

func starter(env *page.Env, link page.Link) editor.Draft {
	read, err := jobs.ReadAddress(env.Store, link.Path, link.Query)
	if read == nil {
		env.Fail(err)
		return editor.Draft{}
	}
	return editor.From(read.Parsed(), read.Rule())
}

// Title is the heading.
func (d *Screen) Title() string { return text.T("Draw a board") }

// Close stops the check of the draft.
func (d *Screen) Close() {
	d.editor.Close()
}

func (d *Screen) derive() {
	d.board, _ = d.editor.Board() // the editor makes only sound drafts, and the store checks them
	d.radius = min(d.editor.Radius(), board.RadiusFor(d.board.Points))
	d.secret = d.editor.Typed && parts.Secret(d.env, d.board)
	view.AfterRender(func() { d.drawn = d.editor.SpotIDs() })
}

// Use has the screen draw and change another editor, with the whole stage in view.
func (d *Screen) Use(e *editor.Editor) {
	d.editor = e
	d.surface.ShowAll()
}

// Told hears of each change to the draft.
func (d *Screen) Told(spoken string, err error) {
	d.env.Fail(err)
	d.env.Say(spoken)
	d.amount = parts.Stepper{} // what was typed belongs to the draft as it was
	d.derive()
	if d.linked && !d.editor.Starter() {
		d.linked = false
		d.env.ShowLink(parts.EditorLink)
	}
}

// IDOf names a spot of the picture in view.
func (d *Screen) IDOf(spot graph.Spot) editor.SpotID {
	if spot == board.None || int(spot) >= len(d.drawn) {
		return editor.NoSpot
	}
	return d.drawn[spot]
}

func (d *Screen) letGo() { d.held, d.thread = nil, nil }

func (d *Screen) goTo(stage editor.Stage) {
	d.letGo()
	d.editor.GoTo(stage)
}

// AddSpot adds a spot at or near a point.
func (d *Screen) AddSpot(near graph.Point) {
	d.editor.AddSpot(near)
	if d.editor.Stage != editor.Spots {
		d.letGo()
	}
}

func (d *Screen) activate(spot graph.Spot, _ bool) {
	if d.editor.Stage != editor.Arrange || !d.dollarsOpen || !d.editor.Typed {
		d.editor.Tap(d.IDOf(spot))
		return
	}
	d.editor.Choose(d.IDOf(spot))
	d.amount = parts.Stepper{}
	parts.FocusAmount()
}

func (d *Screen) grab(spot graph.Spot, at graph.Point) bool {
	d.letGo()
	id := d.IDOf(spot)
	switch now, found := d.editor.Spot(id); {
	case spot == board.None && d.editor.Stage == editor.Spots:
		d.held = &grip{at: d.editor.Room(at, board.None)}
	case !found:
		d.editor.Choose(editor.NoSpot)
		return false
	case d.editor.Stage == editor.Lines:
		d.thread = &grip{spot: id, at: d.board.Points[now]}
	default:
		middle := d.board.Points[now]
		d.held = &grip{id, middle, graph.Point{X: middle.X - at.X, Y: middle.Y - at.Y}}
	}
	return true
}

func (d *Screen) drag(at graph.Point) {
	if d.thread != nil {
		d.thread.at = at
	} else if h := d.held; h != nil {
		spot, _ := d.editor.Spot(h.spot)
		h.at = d.editor.Room(graph.Point{X: at.X + h.offset.X, Y: at.Y + h.offset.Y}, spot)
	}
}

func (d *Screen) drop(at graph.Point, kept bool) {
	d.drag(at)
	held, thread := d.held, d.thread
	d.letGo()
	switch other, _ := d.editor.SpotAt(at); {
	case !kept:
	case thread != nil && d.IDOf(other) == thread.spot:
		d.editor.Tap(thread.spot) // a wobbly tap
	case thread != nil:
		d.editor.ToggleLine(thread.spot, d.IDOf(other))
	case held != nil && held.spot == editor.NoSpot:
		d.AddSpot(held.at)
	case held != nil:
		d.editor.MoveSpot(held.spot, held.at)
	}
}

// boardKey moves a ghost or a spot by keyboard, and deletes.
func (d *Screen) boardKey(drawn graph.Spot, e browser.Event) {
	const stride = 20
	direction, arrow := board.Arrow(e.Key())
	stepped := func(p graph.Point) graph.Point {
		return graph.Point{X: p.X + stride*direction.X, Y: p.Y + stride*direction.Y}
	}
	spot, found := d.editor.Spot(d.IDOf(drawn))
	switch placing := drawn == board.None && d.editor.Stage == editor.Spots; {
	case placing && arrow:
		d.held = &grip{at: editor.OnStage(stepped(d.ghost()))}
	case placing && (e.Key() == "Enter" || e.Key() == " "):
		d.AddSpot(d.ghost())
	case found && arrow && e.Shift():
		d.editor.MoveSpot(d.IDOf(drawn), stepped(d.board.Points[spot]))
	case found && isDelete(e):
		d.editor.RemoveSpot(d.IDOf(drawn))
		d.surface.Focus(max(0, spot-1))
	default:
		return
	}
	e.Prevent()
}

func (d *Screen) ghost() graph.Point {
	if d.held != nil {
		return d.held.at
	}
	return graph.Point{}
}

func isDelete(e browser.Event) bool { return e.Key() == "Delete" || e.Key() == "Backspace" }

// Key undoes, deletes and lets go.
func (d *Screen) Key(e browser.Event) {
	switch {
	case parts.IsUndo(e):
		e.Prevent()
		d.letGo()
		d.editor.Undo()
	case isDelete(e):
		d.letGo()
		d.editor.RemoveSpot(d.editor.Chosen())
	case e.Key() == "Escape":
		d.dollarsOpen = d.dollarsOpen && !e.Target().Closest(".panel").Exists()
		d.letGo()
		d.editor.Choose(editor.NoSpot)
	default:
		d.surface.EnterFrom(e)
	}
}

func (d *Screen) play() {
	finished, ok := d.editor.Finish(d.options.Deal(), rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())))
	if ok {
		parts.Launch(d.env, saves.Setup{Board: format.Compact(finished), Borrow: d.editor.Borrow})
	}
}
