package play

import (
	"cmp"

	"dicedollars/app/internal/text"
	"dicedollars/engine/odds"
	"dicedollars/engine/race"
)

// A Landing is a square that rolling again may end on.
type Landing struct {
	Square race.Square
	// Ways is out of the Tip's OutOf.
	Ways int
	// Worth is what being there is worth, in the Tip's Unit.
	Worth float64
}

// A Tip is the coach's view of one choice.
type Tip struct {
	odds.Advice
	Unit Unit
	// Kept is where Keep lands.
	Kept race.Square
	// Landings are where Roll Again may land, playing on in the best way.
	Landings []Landing
	// OutOf counts the ways that the dice still to come can fall.
	OutOf int
	// Sure says that Keep reaches the finish where nobody can beat it.
	Sure bool
}

// Weigh looks at the choice after one or two rolls, in a race that is not over.
func Weigh(p race.Position, rolls race.Rolls) Tip {
	return weigh(odds.For(p.Course).Outlook(p), p, rolls)
}

// Tip weighs the choice on show.
func (c *Controller) Tip() Tip { return weigh(c.Outlook(), c.Position, c.Rolls) }

func weigh(outlook *odds.Outlook, p race.Position, rolls race.Rolls) Tip {
	from := p.Mover()
	tip := Tip{Advice: outlook.Advise(rolls), Unit: Unit(p.Players), Kept: from.Moved(rolls.Move()), OutOf: race.Faces}
	tip.Sure = p.Players > 1 && tip.Kept >= p.Finish && tip.Keep > 1-exactRounding
	if rolls[1] == 0 {
		tip.OutOf *= race.Faces
	}
	for i, ways := range outlook.Plan().Again(rolls) {
		move, ways := i+odds.MinMove, ways*tip.OutOf/odds.Outcomes
		switch last := len(tip.Landings) - 1; {
		case ways == 0:
		case last >= 0 && tip.Landings[last].Square == from.Moved(move): // every long way back ends on square 1
			tip.Landings[last].Ways += ways
		default:
			tip.Landings = append(tip.Landings, Landing{from.Moved(move), ways, outlook.Worth(move)})
		}
	}
	return tip
}

// Clear reports whether the two choices differ in their figures, as written.
func (t Tip) Clear() bool { return t.Stake() > 0 && t.Unit.Worth(t.Keep) != t.Unit.Worth(t.Again) }

// Good reports whether a choice is the better one, or looks as good.
func (t Tip) Good(keep bool) bool {
	looksAsGood := !t.Clear() && !t.Sure
	return looksAsGood || t.Cost(keep) == 0
}

// Verdict names the better choice.
func (t Tip) Verdict() string {
	switch {
	case t.Sure && t.Stake() > 0:
		return text.T("Keeping wins for sure.")
	case t.Stake() == 0:
		return text.T("Both are just as good.")
	case !t.Clear():
		return text.T("It is too close to call.")
	case t.Good(true):
		return text.T("Keeping is better.")
	}
	return text.T("Rolling again is better.")
}

// Compared counts the ways that rolling again lands behind Keep, level with it and further on.
func (t Tip) Compared() (ways [3]int) {
	for _, landing := range t.Landings {
		ways[1+cmp.Compare(landing.Square, t.Kept)] += landing.Ways
	}
	return ways
}

// Reason compares where the two choices land.
func (t Tip) Reason() string {
	ways := t.Compared()
	return text.T("Rolling again beats Keep’s square {further} of the time, equals it {level}, and falls short {behind}.",
		text.Str("further", Ways(ways[2], t.OutOf)), text.Str("level", Ways(ways[1], t.OutOf)), text.Str("behind", Ways(ways[0], t.OutOf)))
}
