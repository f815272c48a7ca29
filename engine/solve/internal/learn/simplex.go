package learn

import "math"

const (
	// slack is how far a constraint may be broken and still count as met.
	slack = 1e-3
	// tiny is the least slope worth pivoting on, and noise counts as none.
	tiny, noise = 1e-7, 1e-12
	// pivotsPerReset keeps rounding errors from piling up.
	pivotsPerReset = 5000
)

// A simplex solves the problem with fractions allowed, by the dual simplex
// method. Moving a bound never spoils its prices, so it carries on from where
// it was, and wherever it stops they prove a floor.
type simplex struct {
	// slots lists the constraints that are met exactly, one for each variable.
	slots []slot
	// value holds each variable, and last the objective.
	value []float64
	// slope[v][j] is how value[v] grows as slot j is left some slack. The
	// objective's slopes are the prices.
	slope [][]float64
	// ray is the same for the constraint last traced.
	ray    []float64
	pivots int
}

// A slot holds a row, or with none a variable at its lower bound.
type slot struct {
	row int
	Bound
}

func (x *simplex) objective() float64 { return x.value[len(x.slots)] }
func (x *simplex) prices() []float64  { return x.slope[len(x.slots)] }

// reset starts again from every cost at its lower bound.
func (x *simplex) reset(n int, costs []Var) {
	cells := make([]float64, (n+3)*(n+1))
	*x = simplex{slots: make([]slot, n), slope: make([][]float64, n+1), value: cells[:n+1], ray: cells[n+1:][:n]}
	for v := range x.slope {
		x.slope[v] = cells[(v+2)*(n+1):][:n]
	}
	for v := range n {
		x.slots[v], x.slope[v][v] = slot{none, Bound{Var(2 * v), 0}}, 1
		// Slightly unequal prices keep the method from stalling on ties.
		x.prices()[v] = float64(1+v*37%101) * 1e-9
	}
	for _, cost := range costs {
		v := cost.index()
		x.slots[v].Var, x.slope[v][v] = cost, float64(cost.sign())
		x.prices()[v]++
	}
}

// slide moves the solution as the bound in a slot rises.
func (x *simplex) slide(j int, by int64) {
	x.slots[j].Min += by
	for v, slope := range x.slope {
		x.value[v] += float64(by) * slope[j]
	}
}

// followBounds brings the slots up to date with the search.
func (s *Solver) followBounds() {
	for j, at := range s.lp.slots {
		if at.row == none && at.Min != s.min[at.Var] {
			s.lp.slide(j, s.min[at.Var]-at.Min)
			s.Work += len(s.lp.slots)
		}
	}
}

// trace sets the ray for a constraint.
func (s *Solver) trace(c slot) {
	terms := []Term{{1, c.Var.Neg()}}
	if c.row != none {
		terms = s.rows[c.row].terms
	}
	clear(s.lp.ray)
	for _, t := range terms {
		addTimes(s.lp.ray, s.lp.slope[t.Var.index()], float64(t.Times*t.Var.sign()))
	}
	s.Work += len(s.lp.ray) * (2 + len(terms)) / 4
}

// A breach is a constraint that the solution breaks, and by how much.
type breach struct {
	slot
	by float64
}

// worstBreach picks, of the few largest breaches, the one that is furthest from
// being mended (steepest edge). It is by 0 if there is none.
func (s *Solver) worstBreach() (worst breach) {
	x := &s.lp
	var largest [8]breach
	note := func(c slot, by float64) {
		for i := len(largest) - 1; i >= 0 && by > largest[i].by; i-- {
			if i+1 < len(largest) {
				largest[i+1] = largest[i]
			}
			largest[i] = breach{c, by}
		}
	}
	for v := range Var(2 * len(x.slots)) {
		if by := float64(s.min[v]) - float64(v.sign())*x.value[v.index()]; by > slack {
			note(slot{none, Bound{v, s.min[v]}}, by)
		}
	}
	for i := range s.given {
		r := &s.rows[i]
		by := -float64(r.most)
		for _, t := range r.terms {
			by += float64(t.Times*t.Var.sign()) * x.value[t.Var.index()]
		}
		if by > slack {
			note(slot{row: i}, by)
		}
		s.Work += 2 + len(r.terms)
	}
	steepest := 0.0
	for _, b := range largest {
		if b.by == 0 {
			break
		}
		s.trace(b.slot)
		length := noise
		for _, slope := range x.ray {
			length += slope * slope
		}
		if steepness := b.by * b.by / length; steepness > steepest {
			worst, steepest = b, steepness
		}
	}
	return worst
}

// cheapestSlot finds the slot whose slack mends the traced breach for least.
func (x *simplex) cheapestSlot() int {
	prices := x.prices()
	cheapest, least := none, math.Inf(1)
	for j, slope := range x.ray {
		if price := prices[j] + 1e-10; slope < -tiny && price < -slope*least {
			cheapest, least = j, price/-slope
		}
	}
	return cheapest
}

// mend gives the breached constraint a slot. It reports false if the
// constraint cannot be met, and then the ray says why.
func (s *Solver) mend(b breach) bool {
	x := &s.lp
	s.trace(b.slot)
	for {
		s.Work += 2 * len(x.slots)
		j := x.cheapestSlot()
		if j == none {
			return false
		}
		at := &x.slots[j]
		width := s.width(at.Var)
		left := b.by + x.ray[j]*float64(width)
		if at.row != none || left < slack {
			s.Work += x.pivot(j, b) * len(x.slots) / 4
			return true
		}
		// The variable's whole range is too little, so it just changes ends.
		x.slide(j, width)
		at.Bound = AtMost(at.Var, at.Min)
		b.by, x.ray[j] = left, -x.ray[j]
		for _, slope := range x.slope {
			slope[j] = -slope[j]
		}
	}
}

// pivot puts the traced breach into slot j, and counts the values that move.
func (x *simplex) pivot(j int, b breach) (moved int) {
	inverse := -1 / x.ray[j]
	for v, slope := range x.slope {
		share := slope[j] * inverse
		if math.Abs(share) > noise {
			addTimes(slope, x.ray, share)
			x.value[v] += share * b.by
			moved++
		}
		slope[j] = share
	}
	x.slots[j] = b.slot
	x.pivots++
	return moved
}

// addTimes is where most of the time goes, so it is unrolled.
func addTimes(to, from []float64, times float64) {
	from = from[:len(to)]
	i := 0
	for ; i+4 <= len(to); i += 4 {
		a, b := (*[4]float64)(to[i:i+4:i+4]), (*[4]float64)(from[i:i+4:i+4])
		a[0] += times * b[0]
		a[1] += times * b[1]
		a[2] += times * b[2]
		a[3] += times * b[3]
	}
	for ; i < len(to); i++ {
		to[i] += times * from[i]
	}
}
