package odds

import (
	"math"

	"dicedollars/engine/race"
)

// A duel holds the first seat's share of the win in every two-player position.
type duel struct {
	// share is indexed by the seat to move, then by both squares. It includes
	// finished races, so a lookup needs no rules.
	share [2][][]float64
}

// solveDuel runs value iteration over both players' squares. Without
// strategies each seat plays its best, and the result is the game's value.
func solveDuel(course race.Course, strategies []Strategy) *duel {
	d := &duel{}
	open := make([]race.Position, 0, 2*course.Finish*(course.Finish+MaxMove))
	var spreads []Spread
	top := course.Finish + MaxMove - 1
	for seat := range d.share {
		d.share[seat] = make([][]float64, top+1)
		for a := range d.share[seat] {
			d.share[seat][a] = make([]float64, top+1)
		}
	}
	// Most moves lead forwards, so sweeping from the finish settles fastest.
	p := course.Start(2)
	for a := top; a >= 1; a-- {
		for b := top; b >= 1; b-- {
			for p.Seat = 1; p.Seat >= 0; p.Seat-- {
				p.Squares[0], p.Squares[1] = a, b
				if p.Over() {
					d.share[p.Seat][a][b] = result(p)[0]
				} else if b < course.Finish {
					open = append(open, p)
					if strategies != nil {
						spreads = append(spreads, strategies[p.Seat].Plan(p).Spread())
					}
				}
			}
		}
	}
	for change := 1.0; change > settled; {
		change = 0
		for i := range open {
			p := &open[i]
			w := d.worths(p)
			var share float64
			if strategies == nil {
				_, share = w.best()
			} else {
				share = w.over(spreads[i])
			}
			if p.Seat == 1 {
				share = 1 - share
			}
			known := &d.share[p.Seat][p.Squares[0]][p.Squares[1]]
			change = max(change, math.Abs(share-*known))
			*known = share
		}
	}
	return d
}

// worths gives the mover's share after each move.
func (d *duel) worths(p *race.Position) (w worths) {
	a, b := p.Squares[0], p.Squares[1]
	for i := range w {
		if p.Seat == 0 {
			w[i] = d.share[1][a.Moved(i+MinMove)][b]
		} else {
			w[i] = 1 - d.share[0][a][b.Moved(i+MinMove)]
		}
	}
	return w
}

// Match gives the exact shares of two players from the start, whatever their
// strategies.
func Match(course race.Course, first, second Strategy) []float64 {
	share := solveDuel(course, []Strategy{first, second}).share[0][1][1]
	return []float64{share, 1 - share}
}
