package lms

import (
	"math"

	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
	"dicedollars/engine/race"
)

// pack writes an attempt that replays. A board's moves keep their order only
// if asked: a score needs just how often each spot lent and borrowed.
func (t Task) pack(p *packer, a Attempt, inOrder bool) {
	if t.Race != nil {
		p.field(a.Seed, seedBits)
		p.count(len(a.Steps))
		var turn turnWatcher
		for _, step := range []byte(a.Steps) {
			if turn.choosing() {
				p.flag(race.Step(step) == race.Keep)
			}
			turn.take(race.Step(step))
		}
		return
	}
	p.flag(a.Hinted)
	p.flag(a.Shown)
	p.flag(a.CalledUnwinnable)
	game, _ := t.replayBoard(a) // on an error, the legal steps are written
	if inOrder {
		packSteps(p, game.Played())
		return
	}
	lent, borrowed := make([]int64, len(t.Board.Dollars)), make([]int64, len(t.Board.Dollars))
	for _, step := range game.Played() {
		for _, move := range step {
			lent[move.Spot] += max(move.Times, 0)
			borrowed[move.Spot] += max(-move.Times, 0)
		}
	}
	for spot := range lent {
		if p.number(lent[spot]); t.Rule == dollar.WithBorrowing {
			p.number(borrowed[spot])
		}
	}
}

func packSteps(p *packer, steps []dollar.Step) {
	p.count(len(steps))
	for _, step := range steps {
		p.count(len(step) - 1)
		for _, move := range step {
			p.count(int(move.Spot))
			p.flag(move.Times < 0)
			p.number(max(move.Times, -move.Times) - 1)
		}
	}
}

func (t Task) unpack(u *unpacker, inOrder bool) Attempt {
	if t.Race != nil {
		seed := u.field(seedBits)
		steps := make([]byte, u.count(2*u.left()+1))
		var turn turnWatcher
		for i := range steps {
			step := race.Roll
			if turn.choosing() && u.flag() {
				step = race.Keep
			}
			steps[i] = byte(step)
			turn.take(step)
		}
		return Attempt{Seed: seed, Steps: string(steps)}
	}
	a := Attempt{Hinted: u.flag(), Shown: u.flag(), CalledUnwinnable: u.flag()}
	if inOrder {
		a.Steps = dollar.WriteSteps(unpackSteps(u))
		return a
	}
	var all dollar.Step
	for spot := range graph.Spot(len(t.Board.Dollars)) {
		if lent := u.number(); lent > 0 {
			all = append(all, dollar.Move{Spot: spot, Times: lent})
		}
		if t.Rule == dollar.LendOnly {
			continue
		}
		if borrowed := u.number(); borrowed > 0 {
			all = append(all, dollar.Move{Spot: spot, Times: -borrowed})
		}
	}
	a.Steps = dollar.WriteSteps([]dollar.Step{all})
	return a
}

func unpackSteps(u *unpacker) []dollar.Step {
	steps := make([]dollar.Step, u.count(u.left()))
	for i := range steps {
		for range u.count(u.left()) + 1 {
			spot, borrows, times := u.count(graph.MaxSpots), u.flag(), u.number()+1
			if borrows {
				times = -times
			}
			steps[i] = append(steps[i], dollar.Move{Spot: graph.Spot(spot), Times: times})
		}
	}
	return steps
}

// A turnWatcher counts a turn's rolls. The first is no choice, and needs no bit.
type turnWatcher int

func (w turnWatcher) choosing() bool { return w > 0 }

func (w *turnWatcher) take(step race.Step) {
	if *w++; step == race.Keep || int(*w) == len(race.Rolls{}) {
		*w = 0
	}
}

// roomFor is the most bits that pack needs for a poor attempt: a board won in
// ten times par and 100 moves more, or a race that crawls two squares a turn.
func (t Task) roomFor() int {
	if t.Race != nil {
		const lengthBits = 23
		return seedBits + lengthBits + (t.Race.Computers+1)*int(t.Race.Finish)
	}
	counts := float64(len(t.Board.Dollars))
	if t.Rule == dollar.WithBorrowing {
		counts *= 2
	}
	// Gamma codes are longest when the moves are spread evenly.
	return 3 + int(math.Ceil(counts*(1+2*math.Log2(1+float64(10*t.Par+100)/counts))))
}
