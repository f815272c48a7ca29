// Package play is the state of the race screens, without a browser: set-up,
// links, what is stored, the pace of a match, and the words that describe it.
package play

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"

	"dicedollars/app/internal/store"
	"dicedollars/engine/race"
)

// Saved is a race as it is stored. Its JSON is permanent.
type Saved struct {
	Settings race.Settings `json:"settings"`
	History  race.History  `json:"history"`
	// Pieces gives each seat's piece. Without it, seat n has piece n.
	Pieces []int `json:"pieces,omitempty"`
	// Link is the link that started the race, so that it can resume it too.
	Link string `json:"link,omitempty"`
	// Drawn says that the first player was drawn at random.
	Drawn bool `json:"drawn,omitempty"`
}

// StoredRace keeps the race in progress.
var StoredRace = store.Define(store.Kind[Saved]{Name: "race", Check: func(s Saved) error {
	_, err := s.Game()
	return err
}})

// Game replays the race.
func (s Saved) Game() (*race.Game, error) {
	if s.Pieces != nil && len(s.Pieces) != len(s.Settings.Players) || slices.ContainsFunc(s.Pieces, noSuchPiece) {
		return nil, errors.New("each player needs one of the eight pieces")
	}
	return race.Replay(s.Settings, s.History)
}

func noSuchPiece(piece int) bool { return piece < 0 || piece >= race.MaxPlayers }

// UnderWay reports whether the race has begun and has not ended.
func (s Saved) UnderWay() bool {
	game, err := s.Game()
	return err == nil && s.History != "" && !game.Over()
}

// Piece gives a seat's piece.
func (s Saved) Piece(seat int) int {
	if s.Pieces == nil {
		return seat
	}
	return s.Pieces[seat]
}

var computerNames = [race.MaxPlayers]string{"Bolt", "Chip", "Dot", "Gizmo", "Pixel", "Rusty", "Wiz", "Zip"}

// you is the name of a lone person who has given none.
const you = "You"

// Name gives a seat's name. An unnamed player is named after its piece, so
// that the name stays the same whoever goes first.
func (s Saved) Name(seat int) string {
	switch player := s.Settings.Players[seat]; {
	case player.Name != "":
		return player.Name
	case player.Kind != race.Person:
		return computerNames[s.Piece(seat)]
	case s.Settings.People() == 1:
		return you
	}
	return "Player " + strconv.Itoa(s.Piece(seat)+1)
}

// Computer reports whether a computer makes a seat's choices.
func (s Saved) Computer(seat int) bool { return s.Settings.Players[seat].Kind != race.Person }

// NewSeed draws a seed that is short enough to copy from a whiteboard.
func NewSeed() uint64 { return rand.Uint64N(1e9) }

// Again is a new race for the same players, with new dice. A first player who
// was drawn at random is drawn again.
func (s Saved) Again(seed uint64) Saved {
	s.History, s.Settings.Seed = "", seed
	if s.Drawn {
		return s.from(drawFirst(seed, len(s.Settings.Players)))
	}
	return s
}

// drawFirst follows from the seed, so that a seed repeats the whole game.
func drawFirst(seed uint64, players int) int { return rand.New(rand.NewPCG(seed, 1)).IntN(players) }

// from reseats the players, as round a table, so that this seat goes first.
func (s Saved) from(first int) Saved {
	var players []race.Player
	var pieces []int
	for i := range s.Settings.Players {
		seat := (first + i) % len(s.Settings.Players)
		players, pieces = append(players, s.Settings.Players[seat]), append(pieces, s.Piece(seat))
	}
	s.Settings.Players, s.Pieces = players, pieces
	return s
}

// Prefs are how this device likes its races shown. The zero value is the default.
type Prefs struct {
	// Layout is an index into Rows.
	Layout     int  `json:"layout,omitempty"`
	Coach      bool `json:"coach,omitempty"`
	GuessFirst bool `json:"guessFirst,omitempty"`
}

// Rows gives the number of rows of each layout.
var Rows = [...]int{3, 2, 1}

// StoredPrefs keeps Prefs, under ID.
var StoredPrefs = store.Define(store.Kind[Prefs]{Name: "race-prefs", Check: func(p Prefs) error {
	if p.Layout < 0 || p.Layout >= len(Rows) {
		return errors.New("no such layout")
	}
	return nil
}})

// ID is the ID of the kinds that have a single value.
const ID = "all"
