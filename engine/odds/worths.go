package odds

import "dicedollars/engine/race"

// tie is the gap below which two choices count as equally good. It is far
// above rounding error, so that every machine makes the same choices.
const tie = 1e-11

// settled is the change below which value iteration stops.
const settled = 1e-14

// worths says what each move, from MinMove up, is worth to the mover.
type worths [Moves]float64

// best works one turn backwards: a third roll is worth the mean of its six
// moves, and each earlier roll the better of keeping it and rolling again.
// It gives the best plan and what the turn is worth with it.
func (w *worths) best() (Plan, float64) {
	var third [race.Faces + 1]float64
	for lower := 1; lower <= race.Faces; lower++ {
		from := 1 - lower - MinMove
		third[lower] = (w[from] + w[from+1] + w[from+2] + w[from+3] + w[from+4] + w[from+5]) / race.Faces
	}
	var plan Plan
	turn := 0.0
	for first := 1; first <= race.Faces; first++ {
		again := 0.0
		for second := 1; second <= race.Faces; second++ {
			again += plan.choose(first, second, w[second-MinMove], third[min(first, second)])
		}
		turn += plan.choose(0, first, w[first-MinMove], again/race.Faces)
	}
	return plan, turn / race.Faces
}

// choose notes in the plan whether to keep a face, and gives the better worth.
func (p *Plan) choose(entry, face int, keep, again float64) float64 {
	if keep >= again-tie {
		p[entry] |= 1 << face
	}
	if keep > again {
		return keep
	}
	return again
}

// over gives the mean worth of a spread of moves.
func (w *worths) over(s Spread) float64 {
	sum := 0.0
	for i, ways := range s {
		sum += float64(ways) * w[i]
	}
	return sum / Outcomes
}

// options gives the worth of keeping one or two rolls, and of rolling again
// and playing on in the best way.
func (w *worths) options(rolls race.Rolls) (keep, again float64) {
	for face := 1; face <= race.Faces; face++ {
		if next := rolls.With(face); next[2] != 0 {
			again += w[next.Move()-MinMove]
		} else {
			again += max(w.options(next))
		}
	}
	return w[rolls.Move()-MinMove], again / race.Faces
}
