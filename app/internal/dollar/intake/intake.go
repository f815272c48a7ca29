// Package intake turns whatever a person pastes or opens into boards that are
// ready to play, for the game and for the teacher's builder alike.
package intake

import (
	"math/rand/v2"
	"time"

	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/text/faults"
	"dicedollars/engine/dollar"
	"dicedollars/engine/fault"
	"dicedollars/engine/format"
	"dicedollars/engine/graph"
	"dicedollars/engine/layout"
)

// A Board is ready to play. One of the menu or the course has its name and entry.
type Board struct {
	saves.Setup
	Warnings      []*fault.Fault
	Dealt, Spread bool
	// Attempt and Beat are what the board's link holds, and BadBeat says why a score to beat was left out.
	Attempt saves.Attempt `json:"-"`
	Beat    int64         `json:"-"`
	BadBeat error         `json:"-"`
	// Choices is nil, unless the text gives different boards when read in
	// different ways. Then this board's own reading comes first.
	Choices []Choice
}

// A Choice is the board that one reading of a text gives.
type Choice struct {
	Reading format.Reading
	Board   Board
}

// Notice says what had to be assumed or repaired, if anything.
func (b Board) Notice() string {
	notice := faults.Notices(b.Warnings)
	if b.Dealt {
		notice = text.Sentences(notice, text.T("The board came without dollars, so they have been dealt."))
	}
	if b.Spread {
		notice = text.Sentences(notice, text.T("Some spots were on top of each other, so they have been spread out."))
	}
	return notice
}

// A Request holds the boards that Count found, and travels to the worker.
type Request struct {
	Inputs [][]byte
	// Deal and Seed are for boards that come without dollars.
	Deal dollar.Deal
	Seed uint64
	// Bare asks for graphs, not games: they need no lines, and get $0 in place of a deal.
	Bare bool
	// link is that of a single board. It stays on the page, for Outcome.
	link link
}

// Count finds the boards in a text, one in all or one on each row. It lays
// nothing out, so it refuses more than most at once. The time is as for Linked.
func Count(data []byte, most int, now time.Time) (Request, error) {
	if most > 1 && len(data) <= format.MaxInput {
		data = spellOut(data, most, now)
	}
	if most > 1 {
		inputs, err := format.Split(data, most)
		return Request{Inputs: inputs}, faults.Error(err)
	}
	l, err := pastedLink(data, now)
	if l.entry != nil {
		data = l.code()
	}
	return Request{Inputs: [][]byte{data}, link: l}, err
}

// A Reply has every board of a request, or none.
type Reply struct {
	Boards []Board
	// Refusal is why the board at Refused, counted from 0, cannot be played.
	Refusal *fault.Fault
	Refused int
}

// Read does the slow part, and words nothing: the worker has no language.
func (r Request) Read() Reply {
	var reply Reply
	for i, input := range r.Inputs {
		board, err := r.readInput(input, uint64(i))
		if err != nil {
			return Reply{Refusal: fault.Of(err), Refused: i}
		}
		reply.Boards = append(reply.Boards, board)
	}
	return reply
}

func (r Request) readInput(input []byte, stream uint64) (Board, error) {
	random := rand.New(rand.NewPCG(r.Seed, stream))
	loaded, err := format.Parse(input)
	if err != nil {
		return Board{}, err
	}
	board, err := r.prepare(loaded, random)
	if err != nil || loaded.Readings == nil {
		return board, err
	}
	choices := []Choice{{loaded.Readings[0], board}}
	for _, reading := range loaded.Readings[1:] {
		other, _ := format.ParseAs(input, reading) // Parse has found that it fits
		ready, err := r.prepare(other, random)
		if err == nil {
			choices = append(choices, Choice{reading, ready})
		}
	}
	if len(choices) > 1 {
		board.Choices = choices
	}
	return board, nil
}

// Outcome words the reply to this request.
func (r Request) Outcome(reply Reply) ([]Board, error) {
	switch {
	case len(reply.Boards) == 1:
		board, err := r.link.onto(reply.Boards[0])
		if err != nil {
			return nil, err
		}
		return []Board{board}, nil
	case reply.Refusal == nil:
		return reply.Boards, nil
	case len(r.Inputs) > 1:
		reason := text.Str("reason", faults.Say(reply.Refusal))
		return nil, text.Error("Board {number} cannot be played. {reason}", text.Num("number", reply.Refused+1), reason)
	}
	return nil, faults.Error(reply.Refusal)
}

func (r Request) prepare(loaded format.Loaded, random *rand.Rand) (Board, error) {
	board := loaded.Board
	ready := Board{Warnings: loaded.Warnings, Dealt: board.Dollars == nil && !r.Bare, Spread: layout.Closest(board.Points) < 1}
	dollars, err := r.dollarsFor(board.Graph, random)
	if err != nil {
		return ready, err
	}
	if board.Dollars == nil {
		board.Dollars = dollars
	}
	if ready.Spread {
		board.Points = layout.Place(board.Graph)
	}
	if err := board.Check(); err != nil {
		return ready, err
	}
	entry, _ := catalog.Recognise(board)
	ready.Setup = saves.Setup{Board: format.Compact(board), Borrow: loaded.Borrow, Name: entry.Name, Entry: entry.ID}
	return ready, nil
}

// dollarsFor gives what a graph gets if it has no dollars. A deal refuses one with no lines.
func (r Request) dollarsFor(g *graph.Graph, random *rand.Rand) ([]int64, error) {
	if r.Bare {
		return make([]int64, g.Spots()), nil
	}
	return r.Deal.Dollars(g, random)
}
