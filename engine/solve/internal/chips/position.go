// Package chips moves dollars about one connected part of a board, in bulk and
// exactly: the chip-firing algorithms that need no search.
package chips

import (
	"slices"

	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
)

// A Position is a connected part of a board, with its spots counted from 0.
type Position struct {
	// Spots gives each spot's number on the whole board.
	Spots []graph.Spot
	// Near lists the far end of each of a spot's lines.
	Near    [][]int
	Dollars []int64
	// Script is what has been played since the start.
	Script dollar.Script

	fire fire
}

// Split gives the start position of each part of the board.
func Split(board dollar.Board) []*Position {
	var parts []*Position
	place := make([]int, len(board.Dollars))
	for _, spots := range board.Graph.Parts() {
		for v, s := range spots {
			place[s] = v
		}
		n := len(spots)
		p := &Position{Spots: spots, Near: make([][]int, n), Dollars: make([]int64, n), Script: make(dollar.Script, n)}
		for v, s := range spots {
			p.Dollars[v] = board.Dollars[s]
			p.Near[v] = make([]int, len(board.Graph.Neighbours(s)))
			for i, next := range board.Graph.Neighbours(s) {
				p.Near[v][i] = place[next]
			}
		}
		parts = append(parts, p)
	}
	return parts
}

// Clone returns a copy to play on.
func (p *Position) Clone() *Position {
	return &Position{Spots: p.Spots, Near: p.Near, Dollars: slices.Clone(p.Dollars), Script: slices.Clone(p.Script)}
}

// Total is the sum of the part's dollars.
func (p *Position) Total() int64 { return dollar.Board{Dollars: p.Dollars}.Total() }

// Won reports whether nobody in the part is in debt.
func (p *Position) Won() bool { return dollar.Board{Dollars: p.Dollars}.Won() }

// Place copies values for the part's spots into a list for the whole board.
func (p *Position) Place(whole, values []int64) {
	for v, s := range p.Spots {
		whole[s] = values[v]
	}
}

// Degree counts the spot's lines.
func (p *Position) Degree(v int) int64 { return int64(len(p.Near[v])) }

// Lend has the spot lend, or borrow if times is negative.
func (p *Position) Lend(v int, times int64) {
	p.Script[v] += times
	p.Dollars[v] -= times * p.Degree(v)
	for _, u := range p.Near[v] {
		p.Dollars[u] += times
	}
}

// Shift adds to every spot's count, which moves no dollar.
func (p *Position) Shift(by int64) {
	for v := range p.Script {
		p.Script[v] += by
	}
}

// Reduce reaches the reduced form at q: no other spot is in debt, and q is as
// rich as it can be.
func (p *Position) Reduce(q int) {
	var fewDollars int64
	for v := range p.Near {
		fewDollars += p.Degree(v)
	}
	if !p.Won() || p.Total() > fewDollars {
		p.level(q)
	}
	for more := true; more; {
		more = p.lendTowards(q)
	}
}

// Win plays to the greatest winning script in which nobody lends, and reports
// whether there is one. It is where debtors end up by borrowing one at a time.
func (p *Position) Win() bool {
	if p.Won() {
		return true
	}
	if p.Total() < 0 || !p.Rescue(p.level(anySpot)) {
		return false
	}
	p.Shift(-slices.Max(p.Script))
	p.Raise(make([]int64, len(p.Script)))
	return true
}
