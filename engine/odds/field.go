package odds

import "dicedollars/engine/race"

// Pieces never meet, so players who do not watch each other are independent.
// All that matters about each is then its arrival: in which round it reaches
// the finish, and how far past it lands. Shares follow from the arrivals
// without ever listing the positions, of which eight players have billions.

// An arrival gives the chance of finishing in each round, counted from the
// current one, by each overshoot.
type arrival [][MaxMove]float64

// A field is the arrival of every seat.
type field struct {
	ending   race.Ending
	arrivals []arrival
}

// arrive follows one piece until less than rest of its chance is still on the
// board. Its first turn is in round first; spread gives each turn's moves.
func arrive(finish, from race.Square, first int, rest float64, spread func(round int, on race.Square) Spread) arrival {
	a := make(arrival, 1, 16)
	if from >= finish {
		a[0][from-finish] = 1
		return a
	}
	a = a[:first]
	var on [race.MaxFinish + MaxMove]float64
	on[from] = 1
	for left := 1.0; left > rest; {
		var next [len(on)]float64
		for square := race.Square(1); square < finish; square++ {
			if on[square] == 0 {
				continue
			}
			each := on[square] / Outcomes
			for i, ways := range spread(len(a), square) {
				next[square.Moved(i+MinMove)] += each * float64(ways)
			}
		}
		a = append(a, [MaxMove]float64(next[finish:]))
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

// prizes gives the share that a seat can expect if it finishes in each round
// by each overshoot. It stops once some rival is all but sure to be home.
func (f field) prizes(seat int, rest float64) arrival {
	prizes := make(arrival, 0, 16)
	var later [race.MaxPlayers]float64 // each rival's chance of not being home yet
	for rival := range f.arrivals {
		later[rival] = 1
	}
	for round, open := 0, 1.0; open > rest; round++ {
		var now [race.MaxPlayers][MaxMove]float64
		before := later
		open = 1
		for rival, a := range f.arrivals {
			if rival == seat {
				continue
			}
			if round < len(a) {
				now[rival] = a[round]
			}
			for _, chance := range now[rival] {
				later[rival] -= chance
			}
			if round >= len(a)-1 || later[rival] < 0 {
				later[rival] = 0
			}
			open *= later[rival]
		}
		if f.ending == race.First {
			prizes = append(prizes, f.firstPrize(seat, &before, &later))
		} else {
			prizes = append(prizes, f.furthestPrize(seat, &now, later))
		}
	}
	return prizes
}

// firstPrize needs earlier seats to miss this round, and later seats only to
// have missed the ones before it.
func (f field) firstPrize(seat int, before, later *[race.MaxPlayers]float64) (prize [MaxMove]float64) {
	chance := 1.0
	for rival := range f.arrivals {
		if rival < seat {
			chance *= later[rival]
		} else {
			chance *= before[rival]
		}
	}
	for over := range prize {
		prize[over] = chance
	}
	return prize
}

// furthestPrize needs each rival to be behind or level, and divides the win
// among those who are level.
func (f field) furthestPrize(seat int, now *[race.MaxPlayers][MaxMove]float64, behind [race.MaxPlayers]float64) (prize [MaxMove]float64) {
	for over := range prize {
		level := [race.MaxPlayers]float64{1} // the chance that k rivals are level and none ahead
		most := 0
		for rival := range f.arrivals {
			if rival == seat {
				continue
			}
			tied := now[rival][over]
			if tied > 0 {
				most++
			}
			for k := most; k > 0; k-- {
				level[k] = level[k]*behind[rival] + level[k-1]*tied
			}
			level[0] *= behind[rival]
			behind[rival] += tied
		}
		for k := 0; k <= most; k++ {
			prize[over] += level[k] / float64(k+1)
		}
	}
	return prize
}

func (f field) shares(rest float64) []float64 {
	shares := make([]float64, len(f.arrivals))
	for seat, a := range f.arrivals {
		prizes := f.prizes(seat, rest)
		for round := range min(len(a), len(prizes)) {
			for over, chance := range a[round] {
				shares[seat] += chance * prizes[round][over]
			}
		}
	}
	return shares
}

// RuleShares gives each seat's exact share of the win when it follows its own
// rule. There must be one rule for each seat.
func RuleShares(p race.Position, rules []Rule) []float64 {
	if p.Over() || p.Players == 1 {
		return result(p)
	}
	const rest = 1e-16
	f := field{ending: p.Ending}
	for seat, rule := range rules {
		spread := rule.Spread()
		f.arrivals = append(f.arrivals, arrive(p.Finish, p.Squares[seat], firstRound(p, seat), rest,
			func(int, race.Square) Spread { return spread }))
	}
	return f.shares(rest)
}
