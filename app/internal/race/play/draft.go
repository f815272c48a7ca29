package play

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dicedollars/app/internal/store"
	"dicedollars/engine/race"
)

// An Order says who goes first.
type Order int

const (
	// Usual seats computers first; among people alone it is AtRandom.
	Usual Order = iota
	// AtRandom draws the first player.
	AtRandom
	// AsListed keeps the order of set-up.
	AsListed
)

// An Entrant is one row of set-up.
type Entrant struct {
	race.Player
	Piece int `json:"piece"`
}

// A Draft is set-up as it is being filled in. Its JSON is permanent.
type Draft struct {
	race.Course
	Entrants []Entrant `json:"entrants"`
	Order    Order     `json:"order,omitempty"`
	Prize    string    `json:"prize,omitempty"`
	Table    bool      `json:"table,omitempty"`
	// Seed is as typed; "" draws a new one.
	Seed string `json:"seed,omitempty"`
}

// StoredDraft keeps set-up, under ID.
var StoredDraft = store.Define(store.Kind[Draft]{Name: "race-setup", Check: func(d Draft) error {
	for _, e := range d.Entrants {
		if noSuchPiece(e.Piece) || e.Kind < race.Person || e.Kind > race.Expert {
			return errors.New("no such player")
		}
	}
	if d.Order < Usual || d.Order > AsListed {
		return errors.New("no such order")
	}
	return errors.Join(d.Check(), race.CheckPlayers(len(d.Entrants)))
}})

// NewDraft is one person against one computer.
func NewDraft() Draft {
	return Draft{
		Course:   race.Course{Finish: race.DefaultFinish},
		Entrants: []Entrant{{}, {Player: race.Player{Kind: race.RuleOfThumb}, Piece: 1}},
	}
}

// Add seats one more player, with a piece that nobody has.
func (d *Draft) Add(kind race.Kind) error {
	if len(d.Entrants) == race.MaxPlayers {
		return fmt.Errorf("the race is full: it takes at most %d players", race.MaxPlayers)
	}
	d.Entrants = append(d.Entrants, Entrant{Player: race.Player{Kind: kind}, Piece: d.freePiece(0)})
	return nil
}

// Remove takes a player out, unless it is the last.
func (d *Draft) Remove(row int) {
	if len(d.Entrants) > 1 {
		d.Entrants = append(d.Entrants[:row:row], d.Entrants[row+1:]...)
	}
}

// NextPiece gives a player the next free piece. With none free, it swaps with
// whoever has the next one.
func (d *Draft) NextPiece(row int) {
	mine := d.Entrants[row].Piece
	next := d.freePiece(mine + 1)
	if holder := d.holder(next); holder >= 0 {
		d.Entrants[holder].Piece = mine
	}
	d.Entrants[row].Piece = next
}

func (d *Draft) freePiece(from int) int {
	for i := range race.MaxPlayers {
		if piece := (from + i) % race.MaxPlayers; d.holder(piece) < 0 {
			return piece
		}
	}
	return from % race.MaxPlayers
}

func (d *Draft) holder(piece int) int {
	for row, e := range d.Entrants {
		if e.Piece == piece {
			return row
		}
	}
	return -1
}

// Listed is the race with its players as set-up lists them.
func (d *Draft) Listed() Saved { return d.seated(d.Entrants) }

func (d *Draft) seated(entrants []Entrant) Saved {
	s := Saved{Settings: race.Settings{Course: d.Course, Prize: strings.TrimSpace(d.Prize), Table: d.Table}}
	for _, e := range entrants {
		e.Name = strings.TrimSpace(e.Name)
		s.Settings.Players, s.Pieces = append(s.Settings.Players, e.Player), append(s.Pieces, e.Piece)
	}
	return s
}

// Start makes the race. It uses the seed given unless one was typed.
func (d *Draft) Start(seed uint64) (Saved, error) {
	s := d.Listed()
	err := s.Settings.Check()
	if typed := strings.TrimSpace(d.Seed); err == nil && typed != "" && !d.Table {
		seed, err = parseSeed(typed)
	}
	if err != nil {
		return Saved{}, err
	}
	if d.Order == Usual && s.Settings.People() < len(d.Entrants) {
		var computers, people []Entrant
		for _, e := range d.Entrants {
			if e.Kind == race.Person {
				people = append(people, e)
			} else {
				computers = append(computers, e)
			}
		}
		s = d.seated(slices.Concat(computers, people))
	} else {
		s.Drawn = d.Order != AsListed
	}
	return s.Again(seed), nil
}

func parseSeed(text string) (uint64, error) {
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, fmt.Errorf("a seed is a whole number from 0 up, of at most 19 digits, not %.24q", text)
	}
	return seed, nil
}
