package play_test

import (
	"slices"
	"testing"

	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/dollar/course"
	"dicedollars/app/internal/dollar/play"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/engine/dollar"
	"dicedollars/engine/solve"
)

// arrival is what the screen asks as a board opens.
func (p *player) arrival() play.Arrival {
	return p.library.Arrival(p.Session, course.Read(p.store).Tools)
}

// winAtPar tells the library of the change, as the screen's host does.
func (p *player) winAtPar() {
	p.library.NoteChange(p.arrival())
	for _, m := range solve.Par(p.Session.Now(), solve.Options{}).Script.Step() {
		p.tap(slices.Repeat([]int{m.Spot.Number()}, int(m.Times))...)
	}
}

func TestANewcomersControlsArriveOneAtATimeAndNeverLeave(t *testing.T) {
	p := newDevice().open(t)
	last := catalog.NoTool
	for _, chapter := range catalog.Course() {
		for _, entry := range chapter.Boards {
			p.Start(saves.SetupOf(entry))
			p.reload()
			arrival := p.arrival()
			if arrival.New != catalog.NoTool {
				last++
			}
			if arrival.Last != last || arrival.New != entry.Brings {
				t.Fatalf("%s has %+v, after tool %d", entry.ID, arrival, last)
			}
			if entry.Rule == dollar.LendOnly && !entry.Unwinnable {
				p.winAtPar()
			}
		}
	}
	p.Start(saves.Starter())
	if !p.arrival().Complete() {
		t.Errorf("a replay of the first board has %+v", p.arrival())
	}
}

func TestOthersHaveEveryControl(t *testing.T) {
	for who, arrive := range map[string]func(p *player){
		"who has won before":   func(p *player) { p.tap(1); p.Start(setup("bow-tie")) },
		"who has only played":  func(p *player) { p.Start(setup("kite")); p.tap(1); p.Start(setup("cherries")) },
		"on a menu board":      func(p *player) { p.winAtPar(); p.Start(setup("kite")) },
		"under the other rule": func(p *player) { p.AllowBorrowing(true) },
		"after a link": func(p *player) {
			p.winAtPar()
			p.follow(saves.Saved{Setup: setup("house"), ByLink: true})
			p.tap(1)
			p.Restart()
		},
		"after a link to the first board": func(p *player) { p.follow(saves.Saved{Setup: setup("cherries"), ByLink: true}) },
	} {
		p := newDevice().open(t)
		arrive(p)
		p.reload()
		if p.arrival() != play.Everything {
			t.Errorf("a player %s has %+v", who, p.arrival())
		}
	}
}

func TestOnlyTheFirstWinIsTheFirst(t *testing.T) {
	p := newDevice().open(t)
	before := p.FirstWin()
	p.winAtPar()
	p.reload()
	first := p.FirstWin()
	p.Start(setup("bow-tie"))
	p.winAtPar()
	if before || !first || p.FirstWin() {
		t.Errorf("before a win: %v; at the first: %v; at the second: %v", before, first, p.FirstWin())
	}
}

func TestTheLabGetsThePositionUnlessThatWouldTellASecret(t *testing.T) {
	p := newDevice().open(t)
	p.Start(setup("original"))
	p.tap(2)
	if got := p.ForTheLab().Dollars; !slices.Equal(got, []int64{-3, 1, -2, 3, -4, 8}) {
		t.Errorf("the lab gets %v", got)
	}
	p.lesson.Ask = true
	p.Start(setup("flag"))
	p.tap(3)
	if !play.Secret(p.store, p.ForTheLab()) {
		t.Error("the lab would give the answer away")
	}
}
