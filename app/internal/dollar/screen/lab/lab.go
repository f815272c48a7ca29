// Package lab is the graph lab's screen.
package lab

import (
	"net/url"
	"time"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/dollar/board"
	"dicedollars/app/internal/dollar/editor"
	"dicedollars/app/internal/dollar/intake"
	"dicedollars/app/internal/dollar/jobs"
	"dicedollars/app/internal/dollar/lab"
	"dicedollars/app/internal/dollar/play"
	"dicedollars/app/internal/dollar/saves"
	editorscreen "dicedollars/app/internal/dollar/screen/editor"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
)

// A hand is what a tap on a spot does in free play.
type hand int

const (
	lending hand = iota
	borrowing
	picking
	typing
)

// graphLab is the lab's screen.
type graphLab struct {
	env     *page.Env
	config  lab.Config
	lab     *lab.Lab
	surface board.Surface
	radius  float64
	// drawing is the editor's screen, whose board and gestures serve the Draw tool.
	drawing *editorscreen.Screen
	// earlier is the list in the Graphs dialog, once that has been opened.
	earlier *parts.DrawingList
	// linked is what the address bar holds. Safari throws if that is set too often.
	linked string

	hand       hand
	takingBack bool
	amount     parts.Stepper
	flight     parts.Flight
}

// Open opens the link's board or named graph, or else resumes the lab's work.
func Open(env *page.Env, link page.Link) page.Screen {
	s := &graphLab{env: env, drawing: editorscreen.New(env)}
	s.surface = board.Surface{Activate: s.activate}
	s.flight = parts.NewFlight(env, &s.surface)
	s.config = lab.Config{Config: editor.Config{Store: env.Store, Folder: saves.Graphs, Now: time.Now, Tell: s.told}, Ask: jobs.AskLab}
	opened, notice, err := lab.Follow(s.config, link.Query)
	s.begin(opened)
	env.Toast(notice)
	env.Fail(err)
	env.WhenLeft(parts.AcceptGraphs(env, s.take))
	return s
}

func (s *graphLab) begin(l *lab.Lab) {
	s.lab = l
	s.surface.ShowAll()
	s.drawing.Use(l.Editor)
	s.told("", nil)
}

// switchTo opens another graph. The one before stays under "Your graphs".
func (s *graphLab) switchTo(starter lab.Starter) {
	s.env.CloseDialog()
	s.begin(s.lab.SwitchTo(starter))
}

func (s *graphLab) take(read intake.Board) {
	s.switchTo(lab.Starter{Board: read.Parsed(), Borrow: read.Borrow})
	s.env.Toast(read.Notice())
}

// Reload lists what has come or gone. Work that has come back replaces only the lab's own first graph.
func (s *graphLab) Reload(change page.Change) {
	if s.earlier != nil {
		s.earlier.Load()
	}
	if change == page.Restored && s.lab.Idle() {
		s.lab.Close()
		resumed, _, _ := lab.Follow(s.config, s.lab.Address()) // The address names no graph, so it cannot fail.
		s.begin(resumed)
	}
}

func linkTo(query url.Values) string { return page.Link{Path: parts.LabPath, Query: query}.String() }

// LinkWithProgress carries the graph and its dollars.
func (s *graphLab) LinkWithProgress() string { return linkTo(s.lab.Portable()) }

func (s *graphLab) Title() string { return text.T("Graph lab") }

func (s *graphLab) Back() (label, fragment string) { return text.T("Menu"), "#/dollar/menu" }

func (s *graphLab) Close() {
	s.lab.Close()
	s.flight.Stop()
}

func (s *graphLab) told(spoken string, err error) {
	s.flight.Stop()
	s.drawing.Told(spoken, err)
	s.radius, s.amount = board.RadiusFor(s.lab.Points), parts.Stepper{}
	if link := linkTo(s.lab.Address()); link != s.linked {
		s.linked = link
		s.env.ShowLink(link)
	}
}

// launch leaves for the game, which stays on the projector.
func (s *graphLab) launch(setup saves.Setup) {
	link := setup.Link()
	if s.lab.Projector {
		link += "&projector=1"
	}
	play.NewLibrary(s.env.Store).Start(setup)
	s.env.Go(link)
}

func (s *graphLab) addToActivity(setup saves.Setup) {
	query := url.Values{"add": {setup.Board}}
	if setup.Borrow {
		query.Set("borrow", "1")
	}
	s.env.Go(page.Link{Path: "/teach/build", Query: query}.String())
}

// sendTo makes a button's action, which hands the position on if it is one to play.
func (s *graphLab) sendTo(take func(saves.Setup)) func() {
	return func() {
		setup, err := s.lab.Game()
		s.env.Fail(err)
		if err == nil {
			take(setup)
		}
	}
}

func (s *graphLab) open(tool lab.Tool) {
	s.lab.Choose(editor.NoSpot)
	s.lab.Open(tool)
	s.told("", nil)
}

// toggle opens a tool, or closes it if it is open.
func (s *graphLab) toggle(tool lab.Tool) {
	if s.lab.Tool() == tool {
		tool = lab.FreePlay
	}
	s.open(tool)
	if tool != lab.FreePlay {
		view.Focus(".panel h2")
	}
}

// move runs a command, and flies the coins of the script that it gives.
func (s *graphLab) move(command func() dollar.Script) {
	before, _ := s.lab.Shown()
	script := command()
	if script.Moves() > 0 {
		motion := play.Motion{From: play.Position{Board: before, Script: script}, ShownAs: []dollar.Step{script.Step()}}
		s.flight.Start(motion, func() {})
	}
}

func (s *graphLab) activate(spot graph.Spot, shift bool) {
	l, id := s.lab, s.drawing.IDOf(spot)
	_, picture := l.Shown()
	switch {
	case l.Tool() == lab.Steps && l.Trace().Method == lab.Burning && l.Trace().At == 0:
		l.Light(id)
	case picture:
		// A picture is only to look at.
	case l.Tool() == lab.Thief:
		l.Guard(id, s.takingBack != shift)
	case s.hand == picking || shift:
		s.hand = picking
		l.Pick(id)
	case s.hand == typing:
		l.Choose(id)
		s.amount = parts.Stepper{}
		parts.FocusAmount()
	default:
		s.move(func() dollar.Script { return l.Lend(s.hand == borrowing, id) })
	}
}

func (s *graphLab) Key(e browser.Event) {
	switch {
	case s.lab.Tool() == lab.Draw:
		s.drawing.Key(e)
	case parts.IsUndo(e):
		e.Prevent()
		s.lab.Undo()
	case parts.Letter(e) == "b" && !e.Ctrl() && s.hand == borrowing:
		s.hand = lending
	case parts.Letter(e) == "b" && !e.Ctrl():
		s.hand = borrowing
	case e.Key() == "Escape" && s.lab.Preview() != nil:
		s.lab.Hide()
	case e.Key() == "Escape":
		s.toggle(lab.FreePlay)
	default:
		s.surface.EnterFrom(e)
	}
}
