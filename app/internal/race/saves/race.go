// Package saves is what Dice Race and its lab store. All its JSON is permanent.
package saves

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"dicedollars/app/internal/text"
	"dicedollars/engine/race"
)

// A Race is a game with what the screen adds to it.
type Race struct {
	// ID is "" until the race has been shown.
	ID       string        `json:"id,omitempty"`
	Settings race.Settings `json:"settings"`
	History  race.History  `json:"history"`
	// Pieces gives each seat's piece. Without it, seat n has piece n.
	Pieces []int `json:"pieces,omitempty"`
	// Link is the link that started the race, so that it can resume it too.
	Link string `json:"link,omitempty"`
	// Frame names the embed that it was started in.
	Frame string `json:"frame,omitempty"`
	// Undos counts the steps taken back, so that an older copy does not bring them back.
	Undos int `json:"undos,omitempty"`
	// Drawn says that the first player was drawn at random.
	Drawn bool `json:"drawn,omitempty"`
	// Rival is the ID of the ladder's rival that the race is against, if any.
	Rival string `json:"rival,omitempty"`
	// Others are copies that went another way. Join leaves them here, and LoadRace makes each a race of its own.
	Others []Copy `json:"others,omitempty"`
}

// Game replays the race.
func (r Race) Game() (*race.Game, error) {
	miscounted := r.Pieces != nil && len(r.Pieces) != len(r.Settings.Players)
	if miscounted || slices.ContainsFunc(r.Pieces, noSuchPiece) {
		return nil, errors.New("each player needs one of the eight pieces")
	}
	return race.Replay(r.Settings, r.History)
}

// Check reports a race that does not replay.
func (r Race) Check() error {
	for _, c := range r.copies() {
		if _, err := r.as(c).Game(); err != nil {
			return err
		}
	}
	return nil
}

func noSuchPiece(piece int) bool { return piece < 0 || piece >= race.MaxPlayers }

// Over reports whether the race has ended.
func (r Race) Over() bool {
	game, err := r.Game()
	return err == nil && game.Over()
}

// UnderWay reports whether the race has begun and has not ended.
func (r Race) UnderWay() bool { return r.History != "" && !r.Over() }

// TellApart numbers players who have the same name, "Sam" and "Sam 2", so that
// each has a record of their own.
func TellApart(players []race.Player) {
	for i, player := range players {
		taken := func(p race.Player) bool { return p.Name == players[i].Name }
		if player.Name == "" || !slices.ContainsFunc(players[:i], taken) {
			continue
		}
		for n := 2; slices.ContainsFunc(players[:i], taken) || slices.ContainsFunc(players[i+1:], taken); n++ {
			players[i].Name = fmt.Sprintf("%.*s %d", race.MaxName-2, player.Name, n)
		}
	}
}

// Piece gives a seat's piece.
func (r Race) Piece(seat int) int {
	if r.Pieces == nil {
		return seat
	}
	return r.Pieces[seat]
}

// Computer reports whether a computer makes a seat's choices.
func (r Race) Computer(seat int) bool { return r.Settings.Players[seat].Kind != race.Person }

// A Person is who a seat is, in any language: a name, or else a number, or
// else, as the zero Person, the only one at the screen.
type Person struct {
	Name   string `json:"name,omitempty"`
	Number int    `json:"number,omitempty"`
}

// Person numbers an unnamed seat by its piece, which is the same whoever goes first.
func (r Race) Person(seat int) Person {
	onlyPerson := !r.Computer(seat) && r.Settings.People() == 1
	if name := r.Settings.Players[seat].Name; name != "" || onlyPerson {
		return Person{Name: name}
	}
	return Person{Number: r.Piece(seat) + 1}
}

func (p Person) String() string {
	switch {
	case p.Name != "":
		return p.Name
	case p.Number == 0:
		return text.T("You")
	}
	return text.T("Player {number}", text.Num("number", p.Number))
}

var computerNames = [race.MaxPlayers]text.Message{
	"robot’s name|Bolt", "robot’s name|Chip", "robot’s name|Dot", "robot’s name|Gizmo",
	"robot’s name|Pixel", "robot’s name|Rusty", "robot’s name|Wiz", "robot’s name|Zip",
}

// ComputerName is the name that goes with a piece.
func ComputerName(piece int) string { return text.T(computerNames[piece]) }

// Name is what a seat is called on screen. A computer whose name someone has
// typed gives way, as "Chip 2". That is decided here because its name depends on the language.
func (r Race) Name(seat int) string {
	if !r.Computer(seat) || r.Settings.Players[seat].Name != "" {
		return r.Person(seat).String()
	}
	own := ComputerName(r.Piece(seat))
	name := own
	taken := func(p race.Player) bool { return strings.EqualFold(p.Name, name) }
	for n := 2; slices.ContainsFunc(r.Settings.Players, taken); n++ {
		name = own + " " + text.Number(n)
	}
	return name
}

// Again is a new race for the same players, with new dice. A first player who
// was drawn at random is drawn again, from the seed, so that a seed repeats the whole game.
func (r Race) Again(seed uint64) Race {
	next := Race{Settings: r.Settings, Link: r.Link, Drawn: r.Drawn, Rival: r.Rival}
	next.Settings.Seed = seed
	next.Settings.Players = nil
	first, count := 0, len(r.Settings.Players)
	if r.Drawn {
		first = rand.New(rand.NewPCG(seed, 1)).IntN(count)
	}
	for i := range count {
		seat := (first + i) % count
		next.Settings.Players = append(next.Settings.Players, r.Settings.Players[seat])
		next.Pieces = append(next.Pieces, r.Piece(seat))
	}
	return next
}
