package odds

import "dicedollars/engine/race"

// Pieces never meet, so until someone finishes, players who do not watch each
// other are independent. All that matters about each is then its arrival: in
// which round it reaches the finish, and how far past it lands. Shares follow
// from the arrivals without ever listing the positions, of which eight players
// have billions.

// finishes holds a number for each way to finish in one round: first by the
// lead that the player faces, then by its own overshoot. Lead 0 means that
// nobody is home yet, and lead n that the best overshoot so far is n−1.
type finishes [1 + MaxMove][MaxMove]float64

func (f *finishes) dot(other *finishes) (sum float64) {
	for lead := range f {
		for over, chance := range f[lead] {
			sum += chance * other[lead][over]
		}
	}
	return sum
}

// An arrival gives the chance of finishing in each round, counted from the
// current one.
type arrival []finishes

// A chase says how a player finishes against a lead, by its distance from the
// finish. Its lead 0 is empty.
type chase [1 + MaxMove]finishes

func newChase(spread func(lead, distance int) Spread) *chase {
	var c chase
	for distance := 1; distance <= MaxMove; distance++ {
		for lead := 1; lead <= MaxMove; lead++ {
			moves := spread(lead, distance)
			for over, ways := range moves[distance-MinMove:] {
				c[distance][lead][over] = float64(ways) / Outcomes
			}
		}
	}
	return &c
}

// A runner is a way to play without watching the others.
type runner struct {
	course race.Course
	spread func(round int, on race.Square) Spread
	chase  *chase
}

// arrive follows one piece, whose next turn is in round first, until less than
// rest of its chance is still on the board.
func (r runner) arrive(from race.Square, first int, rest float64) arrival {
	finish, a := r.course.Finish, make(arrival, 1, 10)
	if from >= finish {
		for lead := range a[0] {
			a[0][lead][from-finish] = 1
		}
		return a
	}
	a = a[:first]
	var on [race.MaxFinish + MaxMove]float64
	on[from] = 1
	for left := 1.0; left > rest; {
		var next [len(on)]float64
		var now finishes
		for square := race.Square(1); square < finish; square++ {
			if on[square] == 0 {
				continue
			}
			each := on[square] / Outcomes
			for i, ways := range r.spread(len(a), square) {
				next[square.Moved(i+MinMove)] += each * float64(ways)
			}
			if distance := int(finish - square); distance <= MaxMove && r.course.Ending == race.Furthest {
				for lead := 1; lead <= MaxMove; lead++ {
					for over := range MaxMove + 1 - distance {
						now[lead][over] += on[square] * r.chase[distance][lead][over]
					}
				}
			}
		}
		copy(now[0][:], next[finish:])
		a = append(a, now)
		on, left = next, 0
		for _, chance := range on[:finish] {
			left += chance
		}
	}
	return a
}

// firstRound says in which round a seat next moves: this one, or the next.
func firstRound(p race.Position, seat int) int {
	if seat < p.Seat {
		return 1
	}
	return 0
}
