package odds

import "dicedollars/engine/race"

// An Outlook holds the odds at every point of one turn.
//
// Its unit is worth: a share of the win from 0 to 1, or for a lone player,
// minus the mean number of turns left, this one included. More is better.
type Outlook struct {
	position race.Position
	worths   worths
	plan     Plan
	// after gives every seat's worth after a move; standings remembers it.
	after     func(move int) []float64
	standings [Moves][]float64
}

// Outlook weighs up the next turn of a race that is not over.
func (s *Solver) Outlook(p race.Position) *Outlook {
	o := &Outlook{position: p}
	hurry := soloWorths(s.turns, p.Mover())
	switch p.Players {
	case 1:
		o.worths = hurry
		o.after = func(move int) []float64 { return []float64{o.worths[move-MinMove]} }
	case 2:
		o.worths = s.duel().worths(&p)
		o.after = func(move int) []float64 {
			shares := make([]float64, 2)
			shares[p.Seat], shares[1-p.Seat] = o.worths[move-MinMove], 1-o.worths[move-MinMove]
			return shares
		}
	default:
		f, r := s.estimate(p)
		o.worths = r.worths(p.Mover())
		o.after = func(move int) []float64 {
			f.arrivals[p.Seat] = r.arrive(p.Mover().Moved(move), 1)
			return f.shares(neglected)
		}
	}
	o.plan = sensiblePlan(&o.worths, &hurry)
	return o
}

// sensiblePlan is the best plan. Where a choice cannot change the odds, as in
// a race already lost, it hurries to the finish so as not to look foolish.
func sensiblePlan(w, hurry *worths) Plan {
	// The nudge moves a choice by less than 1e-9, even at the longest finish.
	const nudge = 2e-10
	nudged := *w
	for i := range nudged {
		nudged[i] += nudge * hurry[i]
	}
	plan, _ := nudged.best()
	return plan
}

// Plan gives the best plan for the turn.
func (o *Outlook) Plan() Plan { return o.plan }

// Worth gives what the turn is worth to the mover if it ends in this move.
func (o *Outlook) Worth(move int) float64 { return o.worths[move-MinMove] }

// Advice weighs Keep against Roll Again, in worth to the mover.
type Advice struct{ Keep, Again float64 }

// negligible is the gap below which a choice is not marked as a mistake.
const negligible = 1e-9

// Stake is the gap between the better choice and the worse.
func (a Advice) Stake() float64 { return a.Cost(true) + a.Cost(false) }

// Cost is what a choice gives up; it is 0 for a best one.
func (a Advice) Cost(keep bool) float64 {
	cost := a.Keep - a.Again
	if keep {
		cost = -cost
	}
	if cost < negligible {
		return 0
	}
	return cost
}

// Advise weighs the choice after one or two rolls.
func (o *Outlook) Advise(rolls race.Rolls) Advice {
	keep, again := o.worths.options(rolls)
	return Advice{Keep: keep, Again: again}
}

// Standing gives every seat's worth after these rolls, if the turn is played
// on in the best way.
func (o *Outlook) Standing(rolls race.Rolls) []float64 {
	return o.Chosen(rolls, rolls[2] != 0 || rolls[0] != 0 && o.plan.Keeps(rolls))
}

// Chosen gives every seat's worth once the mover has chosen.
func (o *Outlook) Chosen(rolls race.Rolls, keep bool) []float64 {
	var spread Spread
	if keep {
		spread[rolls.Move()-MinMove] = Outcomes
	} else {
		spread = o.plan.Again(rolls)
	}
	standing := make([]float64, o.position.Players)
	for i, ways := range spread {
		if ways == 0 {
			continue
		}
		if o.standings[i] == nil {
			o.standings[i] = o.after(i + MinMove)
		}
		for seat, worth := range o.standings[i] {
			standing[seat] += worth * float64(ways) / Outcomes
		}
	}
	return standing
}
