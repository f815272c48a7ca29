package activity

import (
	"math/rand/v2"
	"slices"

	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
	"dicedollars/engine/odds"
	"dicedollars/engine/race"
)

// Ready-made activities are dealt from seeds, and their links must keep their
// tasks. So nothing in this file may change what a seed deals.

// DealKeepOrRoll deals 1 to MaxItems positions, in half of which Keep is best.
// Easy ones are first rolls, and Medium ones second rolls too. In half of the
// Hard ones, the position overturns the rule of thumb.
func DealKeepOrRoll(name string, count int, difficulty Difficulty, seed uint64) KeepOrRoll {
	// The least share of the win that hangs on a choice.
	least := [...]float64{0.08, 0.06, 0.04}[difficulty]
	random, set := rand.New(rand.NewPCG(seed, keepOrRollKind)), KeepOrRoll{Name: name}
	course := race.Course{Finish: race.DefaultFinish, Ending: race.First}
	odd := random.IntN(2)
	for _, slot := range random.Perm(min(count, MaxItems)) {
		keep, second := slot%2 == odd, difficulty == Medium && slot/2%2 == 1
		surprise := difficulty == Hard && slot/2%2 == 0
		for {
			if difficulty == Hard {
				second = random.IntN(2) == 0
			}
			item := randomDilemma(random, course, second)
			advice := odds.For(course).Outlook(item.Position).Advise(item.Rolls)
			item.Keep = advice.Cost(true) == 0
			seen := slices.ContainsFunc(set.Items, func(d Dilemma) bool { return d.Position == item.Position })
			if item.Keep == keep && item.overturnsTheRule() == surprise && advice.Stake() >= least && !seen {
				set.Items = append(set.Items, item)
				break
			}
		}
	}
	return set
}

// overturnsTheRule reports whether the best choice is not the rule of thumb's.
func (d Dilemma) overturnsTheRule() bool {
	return odds.Rule{First: 4, Second: 3}.Plan(d.Position).Keeps(d.Rolls) != d.Keep
}

// Difficulty is that of the hardest position.
func (k KeepOrRoll) Difficulty() Difficulty {
	switch {
	case slices.ContainsFunc(k.Items, Dilemma.overturnsTheRule):
		return Hard
	case slices.ContainsFunc(k.Items, func(d Dilemma) bool { return d.Rolls.Count() > 1 }):
		return Medium
	}
	return Easy
}

// Difficulty is that of the hardest board.
func (p Predict) Difficulty() Difficulty {
	switch {
	case slices.ContainsFunc(p.Items, func(l Lending) bool { return l.Before().Lender < 0 }):
		return Hard
	case slices.ContainsFunc(p.Items, func(l Lending) bool { return l.Right().Lender < 0 }):
		return Medium
	}
	return Easy
}

// randomDilemma keeps the rival within a roll or so, as in a race worth thinking about.
func randomDilemma(random *rand.Rand, course race.Course, second bool) Dilemma {
	const gap = 6
	mine := 1 + race.Square(random.IntN(int(course.Finish)-1))
	rival := min(mine.Moved(random.IntN(2*gap+1)-gap), course.Finish-1)
	item := Dilemma{Position: race.Position{Course: course, Players: 2, Seat: 1}, Rolls: race.Rolls{1 + random.IntN(race.Faces)}}
	item.Position.Squares[0], item.Position.Squares[1] = rival, mine
	if second {
		// Nobody would have rolled again on a first roll that was high, or that won.
		item.Rolls = race.Rolls{1 + random.IntN(3), item.Rolls[0]}
		if mine.Moved(item.Rolls[0]) >= course.Finish {
			return randomDilemma(random, course, second)
		}
	}
	return item
}

// DealPredict deals 1 to MaxItems boards. In Easy ones nobody is in debt. In
// Medium ones the lender goes into debt. In Hard ones most start in debt.
func DealPredict(name string, count int, difficulty Difficulty, seed uint64) Predict {
	random, set := rand.New(rand.NewPCG(seed, predictKind)), Predict{Name: name}
	least, most := [...]int64{0, -3, -12}[difficulty], [...]int64{9, 5, 6}[difficulty]
	order := random.Perm(len(shapes))
	// A sum comes up again only once a new one has been looked for in vain.
	const patience = 200
	repeats := 0
	for len(set.Items) < min(count, MaxItems) {
		turn := len(set.Items)
		item := Lending{Shape: order[turn%len(order)]}
		board := shapes[item.Shape]
		for range board.Points {
			item.Dollars = append(item.Dollars, least+random.Int64N(most-least+1))
		}
		item.Spot = graph.Spot(random.IntN(len(board.Points)))
		neighbours := slices.Sorted(slices.Values(board.Graph.Neighbours(item.Spot)))
		item.Neighbour = neighbours[random.IntN(len(neighbours))]
		before, after := item.Before(), item.Right()
		fits := [...]bool{
			after.Lender >= 0,
			before.Lender >= 0 && after.Lender < 0 && (before.Neighbour < 0) == (turn%2 == 1),
			before.Lender < 0 && (after.Neighbour < 0) == (turn%3 != 2),
		}[difficulty]
		// Each usual slip must give an answer of its own: taking off 1, and dropping the minus sign.
		if !fits || item.Lines() < 2 || before.Lender-1 == max(after.Lender, -after.Lender) {
			continue
		}
		repeats++
		if set.sumsAsked(item) <= repeats/patience {
			set.Items, repeats = append(set.Items, item), 0
		}
	}
	return set
}

// sumsAsked counts how often the set has either of an item's two sums already.
func (p Predict) sumsAsked(item Lending) (count int) {
	for _, other := range p.Items {
		if other.Before().Lender == item.Before().Lender && other.Lines() == item.Lines() {
			count++
		}
		if other.Before().Neighbour == item.Before().Neighbour {
			count++
		}
	}
	return count
}

// shapes are the boards of a Lending. Codes hold their places in this table.
var shapes = []dollar.Board{
	shape("12 23 13", 0, -110, 130, 100, -130, 100),
	shape("12 13 14", 0, 20, 0, -130, 150, 110, -150, 110),
	shape("12 23 34 14 13", 0, -125, 170, 0, 0, 125, -170, 0),
	shape("12 13 14 15 23", 0, 0, -160, -115, -160, 115, 160, -115, 160, 115),
	shape("12 23 13 34", -170, -110, -170, 110, 0, 0, 180, 0),
	shape("12 13 23 24 35 45", 0, -135, -135, -15, 135, -15, -135, 135, 135, 135),
}

// shape reads lines as pairs of digits, and then each spot's x and y.
func shape(pairs string, places ...float64) dollar.Board {
	var board dollar.Board
	for place := range slices.Chunk(places, 2) {
		board.Points = append(board.Points, graph.Point{X: place[0], Y: place[1]})
	}
	var lines []graph.Line
	for pair := range slices.Chunk([]byte(pairs), 3) {
		lines = append(lines, graph.Line{A: graph.Spot(pair[0] - '1'), B: graph.Spot(pair[1] - '1')})
	}
	board.Graph, _ = graph.New(len(board.Points), lines) // a test deals every shape
	return board
}
