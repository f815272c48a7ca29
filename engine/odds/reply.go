package odds

import "dicedollars/engine/race"

// Best play among three or more is estimated. Everyone starts out racing for
// the fewest turns. Then each seat in turn, the mover last, switches to its
// best reply to the others' arrivals. Once someone is home, those still to
// move in that round chase the lead. What this leaves out is that players look
// at the board again in the rounds between.

// neglected is the chance below which the estimate stops following a piece.
const neglected = 1e-7

// chasing plays to beat the lead, or failing that to tie; and other things
// being equal, to land further on.
func chasing(lead, distance int) Spread {
	var w worths
	for over := lead - 1; over+distance <= MaxMove; over++ {
		w[over+distance-MinMove] = 1 + 0.05*float64(over)
		if over == lead-1 {
			w[over+distance-MinMove] /= 2
		}
	}
	plan, _ := w.best()
	return plan.Spread()
}

// A reply is one seat's best way to play against fixed arrivals.
type reply struct {
	solver *Solver
	// plans holds a plan for each round and square, while there is any hope.
	plans [][]Plan
	// next is the worth of each square once the seat's next turn is done.
	next []float64
}

// reply works backwards from the last round in which the seat can still win.
func (s *Solver) reply(f field, seat int, from race.Square, first int) reply {
	finish, prizes := s.course.Finish, f.prizes(seat, neglected)
	r := reply{solver: s, plans: make([][]Plan, len(prizes)), next: make([]float64, finish+MaxMove)}
	plans := make([]Plan, len(prizes)*int(finish))
	earlier := make([]float64, len(r.next))
	for round := len(prizes) - 1; round >= first; round-- {
		copy(r.next[finish:], prizes[round][0][:])
		r.plans[round] = plans[round*int(finish):][:finish]
		turns := round - first
		for square := from.Moved(turns * MinMove); square < finish && square <= from.Moved(turns*MaxMove); square++ {
			w := r.worths(square)
			r.plans[round][square], earlier[square] = w.best()
			if finish-square <= MaxMove {
				earlier[square] += s.chase[finish-square].dot(&prizes[round])
			}
		}
		if round > first {
			r.next, earlier = earlier, r.next
		}
	}
	return r
}

func (r reply) worths(from race.Square) (w worths) {
	for i := range w {
		w[i] = r.next[from.Moved(i+MinMove)]
	}
	return w
}

// arrive follows the reply from a square. With no hope left, or no reply
// worked out yet, it plays for the fewest turns.
func (r reply) arrive(from race.Square, first int) arrival {
	spread := func(round int, on race.Square) Spread {
		if round < len(r.plans) {
			return r.plans[round][on].Spread()
		}
		return r.solver.solo[on]
	}
	return runner{r.solver.course, spread, r.solver.chase}.arrive(from, first, neglected)
}

// estimate gives the rivals' arrivals and the mover's best reply to them.
func (s *Solver) estimate(p race.Position) (field, reply) {
	f := field{ending: p.Ending, arrivals: make([]arrival, p.Players)}
	for seat := range f.arrivals {
		f.arrivals[seat] = reply{solver: s}.arrive(p.Squares[seat], firstRound(p, seat))
	}
	for back := p.Players - 1; back > 0; back-- {
		seat := (p.Seat + back) % p.Players
		if from, first := p.Squares[seat], firstRound(p, seat); from < p.Finish {
			f.arrivals[seat] = s.reply(f, seat, from, first).arrive(from, first)
		}
	}
	if lead := p.Lead() - p.Finish; lead >= 0 { // the last round, with nothing after it to plan
		r := reply{solver: s, next: make([]float64, p.Finish+MaxMove)}
		copy(r.next[p.Finish:], f.prizes(p.Seat, neglected)[0][lead+1][:])
		return f, r
	}
	return f, s.reply(f, p.Seat, p.Mover(), 0)
}
