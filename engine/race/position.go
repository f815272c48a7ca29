// Package race holds the rules of Dice Race. A game is its Settings plus its
// History, so saving those two and replaying them restores it exactly.
package race

import (
	"fmt"

	"dicedollars/engine/fault"
)

// The limits of a race, and the board's usual length.
const (
	MaxPlayers           = 8
	MinFinish     Square = 6
	MaxFinish     Square = 50
	DefaultFinish Square = 18
)

// A Square is a place on the board, counted from 1. It may pass the finish.
type Square int

// Moved gives the square that a move leads to, which is never below 1.
func (s Square) Moved(move int) Square { return max(1, s+Square(move)) }

// An Ending says when a race stops and who has won it.
type Ending int

const (
	// Furthest plays out the round in which someone finishes. Whoever is then
	// furthest along wins, and a tie is shared.
	Furthest Ending = iota
	// First stops as soon as someone reaches the finish.
	First
)

// String gives the name that links and the command use.
func (e Ending) String() string {
	if e == First {
		return "first"
	}
	return "furthest"
}

// ParseEnding is the inverse of Ending.String.
func ParseEnding(name string) (Ending, error) {
	for _, e := range []Ending{Furthest, First} {
		if name == e.String() {
			return e, nil
		}
	}
	return 0, fault.New("bad-ending", "the ending must be first or furthest, not {text}", fmt.Sprintf("%.20q", name))
}

// A Course is a board's length and its ending.
type Course struct {
	Finish Square `json:"finish"`
	Ending Ending `json:"ending"`
}

// Check reports a finish or an ending that is not allowed.
func (c Course) Check() error {
	if c.Finish < MinFinish || c.Finish > MaxFinish {
		return fault.New("bad-finish", "the finish must be a square from {least} to {most}, not {square}",
			int(MinFinish), int(MaxFinish), int(c.Finish))
	}
	if c.Ending != Furthest && c.Ending != First {
		return fault.New("bad-ending", "the ending must be first or furthest, not number {number}", int(c.Ending))
	}
	return nil
}

// CheckPlayers reports a number of players that is not allowed.
func CheckPlayers(players int) error {
	if players < 1 || players > MaxPlayers {
		return fault.New("bad-players", "a race has 1 to {most} players, not {count}", MaxPlayers, players)
	}
	return nil
}

// Start puts 1 to MaxPlayers players on square 1.
func (c Course) Start(players int) Position {
	p := Position{Course: c, Players: players}
	for seat := range players {
		p.Squares[seat] = 1
	}
	return p
}

// At gives the start of a round with the players on these squares.
func (c Course) At(squares ...Square) (Position, error) {
	if err := c.Check(); err != nil {
		return Position{}, err
	}
	if err := CheckPlayers(len(squares)); err != nil {
		return Position{}, err
	}
	p := c.Start(len(squares))
	for seat, square := range squares {
		if square < 1 || square >= c.Finish {
			return Position{}, fault.New("bad-square", "player {player} must be on a square from 1 to {most}, not {square}",
				seat+1, int(c.Finish-1), int(square))
		}
		p.Squares[seat] = square
	}
	return p, nil
}

// A Position is a race between two turns. Seats count from 0, in turn order.
type Position struct {
	Course
	Players int
	Squares [MaxPlayers]Square
	// Seat is whose turn comes next.
	Seat int
}

// Mover gives the square of the player whose turn it is.
func (p Position) Mover() Square { return p.Squares[p.Seat] }

// After gives the position once the turn has ended in this move.
func (p Position) After(move int) Position {
	p.Squares[p.Seat] = p.Mover().Moved(move)
	p.Seat = (p.Seat + 1) % p.Players
	return p
}

// Lead gives the furthest square that anyone is on.
func (p Position) Lead() Square {
	var lead Square
	for _, square := range p.Squares {
		lead = max(lead, square)
	}
	return lead
}

// Over reports whether the race has ended.
func (p Position) Over() bool {
	return (p.Ending == First || p.Seat == 0) && p.Lead() >= p.Finish
}

// Winners lists the winning seats, and none while the race goes on.
func (p Position) Winners() []int {
	if !p.Over() {
		return nil
	}
	var winners []int
	for seat, square := range p.Squares {
		if square == p.Lead() {
			winners = append(winners, seat)
		}
	}
	return winners
}
