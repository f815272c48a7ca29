package play

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"dicedollars/app/internal/race/saves"
	"dicedollars/app/internal/store"
	"dicedollars/engine/race"
)

// A recorder is a host that keeps the last race it was told of.
type recorder struct {
	nobody
	last saves.Race
}

func (r *recorder) Changed(m *Controller) { r.last = m.Saved() }

// One match is played calmly. Its twin is reloaded, hurried and sent stale and doubled commands.
func TestMatchWalk(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for seed := range uint64(60) {
		s := OpenSetUp(store.New(store.Config{}))
		s.Ending, s.Table = race.Ending(seed%2), seed%3 == 0
		for range random.IntN(7) {
			s.Add(race.Kind(random.IntN(3)))
		}
		saved, _ := s.Race(seed)
		steady, host := resumed(t, saved), &recorder{last: saved}
		shaken, _ := Resume(saved, host)
		shaken.Skip()
		for steady.Phase != Won {
			at, step := steady.Game.History(), race.Step("krk"[random.IntN(3)])
			if s.Table && step == race.Roll {
				step = race.Step('1' + random.IntN(6))
			}
			steady.Play(at, step)
			steady.Skip()
			shaken.Play(at, step)
			for beats := random.IntN(12); beats > 0 && shaken.Pause() > 0; beats-- {
				shaken.Advance()
				shaken.Play(at, step)
			}
			if random.IntN(2) == 0 {
				shaken, _ = Resume(host.last, host)
			}
			shaken.Skip()
			shaken.Play(at, step)
			if s.Table && shaken.Game.History() != at && random.IntN(4) == 0 {
				shaken.Undo()
				if host.last.History != at {
					t.Fatalf("seed %d: Undo went back to %q, not %q", seed, host.last.History, at)
				}
				shaken.Play(at, step)
				shaken.Skip()
			}
			if host.last.History != steady.Game.History() || shaken.Board() != steady.Game.Position() || shaken.Headline() != steady.Headline() {
				t.Fatalf("seed %d: %q became %q", seed, steady.Game.History(), host.last.History)
			}
		}
	}
}

func TestSetUpWalk(t *testing.T) {
	random, disk := rand.New(rand.NewPCG(1, 1)), store.New(store.Config{})
	s := OpenSetUp(disk)
	for range 2000 {
		before, id := slices.Clone(s.Entrants), s.Entrants[random.IntN(len(s.Entrants))].ID
		switch random.IntN(7) {
		case 0, 1:
			s.Remove(id)
			s.Remove(id) // a second click, before the page is drawn again
			s.NextPiece(id)
			if want := slices.DeleteFunc(before, func(e saves.Entrant) bool { return e.ID == id }); len(want) > 0 && !slices.Equal(s.Entrants, want) {
				t.Fatalf("removing %d left %v, not %v", id, s.Entrants, want)
			}
		case 2:
			s.NextPiece(id)
		case 3:
			s.EditPlayer(id, func(e *saves.Entrant) { e.Name = strings.Repeat("é", random.IntN(30)) })
		case 4:
			s = OpenSetUp(disk)
			if !slices.EqualFunc(s.Entrants, before, func(a, b saves.Entrant) bool { return a.Player == b.Player && a.Piece == b.Piece }) {
				t.Fatalf("a reload made %v of %v", s.Entrants, before)
			}
		default:
			s.Add(race.Kind(random.IntN(4)))
			if (s.Full != nil) != (len(before) == race.MaxPlayers) {
				t.Fatal("Add is wrong about the limit")
			}
		}
		r, ok := s.Race(1)
		if ok != (r.Check() == nil) || len(slices.Compact(slices.Sorted(slices.Values(r.Pieces)))) != len(s.Entrants) {
			t.Fatalf("%+v starts: %v, %v", r, ok, r.Check())
		}
	}
}

func TestAFaceTypedWhileAMoveIsShowingCounts(t *testing.T) {
	m := opened(t, "people=2&table=1", "6")
	m.Play("6", race.Keep)
	if m.Phase != Hopping || m.Type(4) != nil || m.Type(7) == nil || m.Game.History() != "6k4" {
		t.Errorf("got %q", m.Game.History())
	}
}
