// Package lab is the graph lab's screen.
package lab

import (
	"maps"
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
	"dicedollars/app/internal/text/faults"
	"dicedollars/app/internal/view"
	"dicedollars/engine/dollar"
	"dicedollars/engine/family"
	"dicedollars/engine/format"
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
	// origin is the part of the link that names a starter, until that is changed.
	origin url.Values
	// linked is what the address bar holds. Safari throws if that is set too often.
	linked string

	hand       hand
	takingBack bool
	amount     parts.Stepper
	dialog     func() *view.Node
	flight     parts.Flight
	stop       func()
}

// Open opens the link's board or named graph, or else resumes the lab's work.
func Open(env *page.Env, link page.Link) page.Screen {
	s := &graphLab{env: env, drawing: editorscreen.New(env)}
	s.surface = board.Surface{Activate: s.activate}
	s.flight = parts.NewFlight(env, &s.surface)
	s.config = lab.Config{Config: editor.Config{Store: env.Store, Folder: saves.Graphs, Now: time.Now, Tell: s.told}, Ask: jobs.AskLab}
	starter, origin, err := linkedStarter(env, link.Query)
	tool := lab.Tool(link.Query.Get("tool"))
	if starter.Graph != nil {
		s.begin(lab.Start(s.config, starter), origin, tool)
	} else {
		s.begin(lab.Resume(s.config, link.Query.Get("drawing")), url.Values{}, tool)
	}
	env.Fail(faults.Error(err))
	s.stop = parts.AcceptAnywhere(env, s.take)
	return s
}

func (s *graphLab) begin(l *lab.Lab, origin url.Values, tool lab.Tool) {
	s.lab, s.origin, s.dialog = l, origin, nil
	s.surface.ShowAll()
	s.drawing.Use(l.Editor)
	s.open(tool)
}

// linkedStarter is the board that a link asks for, and the part of the link
// that does so. It has no Graph if there is none.
func linkedStarter(env *page.Env, query url.Values) (b dollar.Board, origin url.Values, err error) {
	switch {
	case query.Has("code"):
		b, err = linkedBoard(env, query.Get("code"))
		origin = url.Values{"code": {query.Get("code")}}
	case query.Has("graph"):
		b, err = family.Named(query.Get("graph"))
		origin = url.Values{"graph": {query.Get("graph")}}
	}
	return b, origin, err
}

func linkedBoard(env *page.Env, code string) (dollar.Board, error) {
	// The lab's own links may hold a graph with no lines, which no game can.
	b, err := format.ParseCompact(code)
	if err == nil && b.Dollars != nil {
		return b, nil
	}
	read, err := jobs.ReadLink(env.Store, code, false)
	if err != nil {
		return dollar.Board{}, err
	}
	return undealt(env, read), nil
}

// undealt is a board as it came, with $0 where the game would have dealt.
func undealt(env *page.Env, read intake.Board) dollar.Board {
	b := read.Setup.Parsed()
	if read.Dealt {
		clear(b.Dollars)
	}
	read.Dealt = false
	env.Toast(read.Notice())
	return b
}

func (s *graphLab) take(read intake.Board) {
	b := undealt(s.env, read)
	s.switchTo(b, codeQuery(b))
}

func codeQuery(b dollar.Board) url.Values { return url.Values{"code": {format.Compact(b)}} }

// switchTo opens another graph. The one before stays stored, and Undo leads back to it.
func (s *graphLab) switchTo(b dollar.Board, origin url.Values) {
	s.lab.Close()
	s.begin(lab.Start(s.config, b), origin, s.lab.Tool())
}

func (s *graphLab) link(query url.Values) string {
	query = maps.Clone(query)
	if s.lab.Tool() != lab.FreePlay {
		query.Set("tool", string(s.lab.Tool()))
	}
	return page.Link{Path: parts.LabPath, Query: query}.String()
}

// LinkWithProgress carries the graph and its dollars.
func (s *graphLab) LinkWithProgress() string {
	if s.lab.Now().Graph == nil {
		return s.link(url.Values{})
	}
	return s.link(codeQuery(s.lab.Now()))
}

func (s *graphLab) Title() string { return text.T("Graph lab") }

func (s *graphLab) Back() (label, fragment string) { return text.T("Menu"), "#/dollar/menu" }

func (s *graphLab) Close() {
	s.lab.Close()
	s.flight.Stop()
	s.stop()
}

func (s *graphLab) closeDialog() { s.dialog = nil }

func (s *graphLab) told(spoken string, err error) {
	s.flight.Stop()
	s.drawing.Told(spoken, err)
	s.radius, s.amount = board.RadiusFor(s.lab.Points), parts.Stepper{}
	if !s.lab.Starter() {
		clear(s.origin)
	}
	link := s.link(s.origin)
	if link != s.linked {
		s.linked = link
		s.env.ShowLink(link)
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
		s.flight.Start(play.Motion{From: play.Position{Board: before, Script: script}, ShownAs: []dollar.Step{script.Step()}}, func() {})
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
