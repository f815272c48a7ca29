package main

import (
	"fmt"
	"math"
	"slices"

	"dicedollars/engine/odds"
	"dicedollars/engine/race"
)

// A trio is best play for three, found by value iteration over every position.
// It is too slow for the app, and serves to measure the estimate. With three
// players, best play is not always unique: here an indifferent player keeps.
type trio struct {
	open   []race.Position
	shares [3][side][side][side][3]float64
}

const side = race.DefaultFinish + odds.MaxMove

func (t *trio) at(p race.Position) *[3]float64 {
	return &t.shares[p.Seat][p.Squares[0]][p.Squares[1]][p.Squares[2]]
}

func solveTrio(course race.Course) *trio {
	t, p := &trio{}, course.Start(3)
	const squares = side - 1
	for n := 3*squares*squares*squares - 1; n >= 0; n-- {
		p.Seat = int(n % 3)
		p.Squares[0], p.Squares[1], p.Squares[2] = n/3/squares/squares+1, n/3/squares%squares+1, n/3%squares+1
		if p.Over() {
			copy(t.at(p)[:], odds.For(course).Shares(p))
		} else if slices.Max(p.Squares[p.Seat:]) < course.Finish {
			t.open = append(t.open, p)
		}
	}
	for sweep, change := 0, 1.0; sweep < 40 && change > 1e-7; sweep++ {
		change = 0
		for _, p := range t.open {
			shares := t.turn(p, nil)
			for seat, share := range shares {
				change = max(change, math.Abs(share-t.at(p)[seat]))
			}
			*t.at(p) = shares
		}
	}
	return t
}

// turn gives the shares when this turn follows a plan, or the best one if nil.
func (t *trio) turn(p race.Position, plan *odds.Plan) [3]float64 {
	var after [odds.Moves][3]float64
	for i := range after {
		after[i] = *t.at(p.After(i + odds.MinMove))
	}
	var roll func(race.Rolls) [3]float64
	roll = func(rolls race.Rolls) (mean [3]float64) {
		for face := 1; face <= race.Faces; face++ {
			next := rolls.With(face)
			shares := after[next.Move()-odds.MinMove]
			if next.Count() < 3 {
				again := roll(next)
				if plan == nil && again[p.Seat] > shares[p.Seat]+1e-12 || plan != nil && !plan.Keeps(next) {
					shares = again
				}
			}
			for seat := range mean {
				mean[seat] += shares[seat] / race.Faces
			}
		}
		return mean
	}
	return roll(race.Rolls{})
}

func printErrors(races int) {
	fmt.Println("\nThe estimate against full value iteration for 3 players, over every position, in percentage points")
	fmt.Printf("%-9s %12s %12s %18s %18s\n", "ending", "mean error", "worst error", "mean cost a turn", "worst cost a turn")
	for _, course := range courses {
		t := solveTrio(course)
		var errors, costs []float64
		for _, p := range t.open {
			outlook := odds.For(course).Outlook(p)
			errors = append(errors, widestGap(outlook.Standing(race.Rolls{}), t.at(p)[:]))
			costs = append(costs, t.turn(p, nil)[p.Seat]-t.turn(p, new(outlook.Plan()))[p.Seat])
		}
		fmt.Printf("%-9v %12.2f %12.2f %18.3f %18.2f\n", course.Ending,
			100*mean(errors), 100*slices.Max(errors), 100*mean(costs), 100*slices.Max(costs))
	}
	fmt.Printf("\nThe estimate at the start against %d races of experts: the worst seat's gap, in percentage points\n", races)
	for _, course := range courses {
		for _, players := range []int{4, 8} {
			tally := simulate(course, slices.Repeat([]odds.Strategy{odds.Best{}}, players), races)
			simulated, widest := make([]float64, players), 0.0
			for seat := range simulated {
				share, margin := tally.Share(seat)
				simulated[seat], widest = share, max(widest, margin)
			}
			gap := widestGap(odds.For(course).Shares(course.Start(players)), simulated)
			fmt.Printf("%-9v %d players: %.2f (the simulation is good to ± %.2f)\n", course.Ending, players, 100*gap, 100*widest)
		}
	}
}

func widestGap(a, b []float64) (gap float64) {
	for i := range a {
		gap = max(gap, math.Abs(a[i]-b[i]))
	}
	return gap
}

func mean(values []float64) (sum float64) {
	for _, value := range values {
		sum += value
	}
	return sum / float64(len(values))
}
