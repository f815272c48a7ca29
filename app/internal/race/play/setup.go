package play

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"dicedollars/app/internal/race/saves"
	"dicedollars/app/internal/sorting"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/text"
	"dicedollars/engine/race"
)

var errFull = text.Error("A race has 1 to 8 players.")

// A SetUp fills in the next race. It saves as it goes, so that a reload or the
// race after starts from it.
type SetUp struct {
	saves.Draft
	// Full and Refusal are why a player was not added, and why the race did not start.
	Full, Refusal error
	store         *store.Store
	lastID        int
}

// OpenSetUp starts from the last set-up, or else one person against one computer.
func OpenSetUp(s *store.Store) *SetUp {
	draft, found := saves.Drafts.Load(s, saves.All)
	if !found {
		draft.Finish = race.DefaultFinish
		draft.Entrants = []saves.Entrant{{}, {Player: race.Player{Kind: race.RuleOfThumb}, Piece: 1}}
	}
	for row := range draft.Entrants {
		draft.Entrants[row].ID = row + 1
	}
	return &SetUp{Draft: draft, store: s, lastID: len(draft.Entrants)}
}

// Edit makes any change but to the players.
func (s *SetUp) Edit(change func(*saves.Draft)) {
	change(&s.Draft)
	s.Full, s.Refusal = nil, nil
	saves.Drafts.Save(s.store, saves.All, s.Draft)
}

// EditPlayer changes a player's name or kind.
func (s *SetUp) EditPlayer(id int, change func(*saves.Entrant)) {
	if row := slices.IndexFunc(s.Entrants, func(e saves.Entrant) bool { return e.ID == id }); row >= 0 {
		s.Edit(func(d *saves.Draft) { change(&d.Entrants[row]) })
	}
}

// Add seats one more player, with a piece that nobody has.
func (s *SetUp) Add(kind race.Kind) {
	if len(s.Entrants) == race.MaxPlayers {
		s.Full = errFull
		return
	}
	s.lastID++
	added := saves.Entrant{Player: race.Player{Kind: kind}, Piece: s.freePiece(0), ID: s.lastID}
	s.Edit(func(d *saves.Draft) { d.Entrants = append(d.Entrants, added) })
}

// Remove takes a player out, unless it is the last.
func (s *SetUp) Remove(id int) {
	if len(s.Entrants) > 1 {
		s.Edit(func(d *saves.Draft) {
			d.Entrants = slices.DeleteFunc(d.Entrants, func(e saves.Entrant) bool { return e.ID == id })
		})
	}
}

// NextPiece gives a player the next free piece. With none free, it swaps with
// whoever has the next one.
func (s *SetUp) NextPiece(id int) {
	s.EditPlayer(id, func(e *saves.Entrant) {
		next := s.freePiece(e.Piece + 1)
		if holder := s.holder(next); holder >= 0 {
			s.Entrants[holder].Piece = e.Piece
		}
		e.Piece = next
	})
}

func (s *SetUp) freePiece(from int) int {
	for i := range race.MaxPlayers {
		if piece := (from + i) % race.MaxPlayers; s.holder(piece) < 0 {
			return piece
		}
	}
	return from % race.MaxPlayers
}

func (s *SetUp) holder(piece int) int {
	return slices.IndexFunc(s.Entrants, func(e saves.Entrant) bool { return e.Piece == piece })
}

// Listed is the race with its players as set-up lists them.
func (s *SetUp) Listed() saves.Race { return s.seated(s.Entrants) }

func (s *SetUp) seated(entrants []saves.Entrant) saves.Race {
	prize := fmt.Sprintf("%.*s", race.MaxPrize, strings.TrimSpace(s.Prize))
	r := saves.Race{Settings: race.Settings{Course: s.Course, Prize: prize, Table: s.Table}}
	for _, e := range entrants {
		e.Name = fmt.Sprintf("%.*s", race.MaxName, strings.TrimSpace(e.Name))
		r.Settings.Players = append(r.Settings.Players, e.Player)
		r.Pieces = append(r.Pieces, e.Piece)
	}
	return r
}

// Seeded reports whether a typed seed will fix the dice.
func (s *SetUp) Seeded() bool { return strings.TrimSpace(s.Seed) != "" && !s.Table }

// Race makes the race, or sets Refusal. It uses the seed given unless one was
// typed, which then has had its one race.
func (s *SetUp) Race(seed uint64) (r saves.Race, ok bool) {
	r, s.Refusal = s.Listed(), nil
	saves.TellApart(r.Settings.Players)
	if s.Seeded() {
		seed, s.Refusal = parseSeed(s.Seed)
	}
	switch people := r.Settings.People(); {
	case people == 0:
		s.Refusal = text.Error("A race needs at least one person.")
	case s.Order == saves.Usual && people < len(s.Entrants):
		computersFirst := slices.Clone(s.Entrants)
		for row := range computersFirst {
			computersFirst[row].Player = r.Settings.Players[row]
		}
		sorting.By(computersFirst, func(a, b saves.Entrant) int { return int(min(b.Kind, 1) - min(a.Kind, 1)) })
		r = s.seated(computersFirst)
	default:
		r.Drawn = s.Order != saves.AsListed
	}
	if s.Refusal == nil && s.Seed != "" {
		s.Edit(func(d *saves.Draft) { d.Seed = "" })
	}
	return r.Again(seed), s.Refusal == nil
}

// NewSeed draws a seed that is short enough to copy from a whiteboard.
func NewSeed() uint64 { return rand.Uint64N(1e9) }

func parseSeed(typed string) (uint64, error) {
	if n, ok := text.ParseWhole(typed); ok && n >= 0 {
		return uint64(n), nil
	}
	seed, err := strconv.ParseUint(strings.TrimSpace(typed), 10, 64) // the upper half of the range
	if err != nil {
		return 0, text.Error("A seed is a whole number from 0 up, of at most 19 digits.")
	}
	return seed, nil
}
