package play

import (
	"cmp"
	"math"

	"dicedollars/app/internal/sorting"
	"dicedollars/app/internal/text"
	"dicedollars/engine/odds"
	"dicedollars/engine/race"
)

// A chance this near to 0 or 1 is taken for certain: what is left is the
// arithmetic's own error, or what the estimate for three or more neglects.
const (
	exactRounding    = 1e-10
	estimateRounding = 1e-6
)

// Percent writes a chance to a tenth of a percent. It never rounds a chance
// that is not certain to 0% or 100%.
func Percent(share float64) string { return Unit(race.MaxPlayers).Worth(share) }

func (u Unit) percent(share float64, tenths int) string {
	rounding := estimateRounding
	if odds.Exact(int(u)) {
		rounding = exactRounding
	}
	switch {
	case share < rounding || share > 1-rounding:
		return text.Percent(math.Round(math.Abs(share)), 0)
	case tenths == 0:
		return text.Maths("<" + text.Percent(0.001, 1))
	case tenths == 1000:
		return text.Maths(">" + text.Percent(0.999, 1))
	}
	return text.Percent(float64(tenths)/1000, 1)
}

// apportion rounds shares of one whole to parts of a total, so that the parts
// add up to it. Those nearest to their next part round up.
func apportion(shares []float64, total int) []int {
	parts, order := make([]int, len(shares)), make([]int, len(shares))
	sum := 0.0
	rest := func(i int) float64 { return shares[i]*float64(total) - float64(parts[i]) }
	for i, share := range shares {
		parts[i], order[i] = int(share*float64(total)), i
		sum += rest(i)
	}
	sorting.By(order, func(a, b int) int { return cmp.Compare(rest(b), rest(a)) })
	for _, i := range order[:max(0, int(math.Round(sum)))] {
		parts[i]++
	}
	return parts
}

// Ways writes a chance as a fraction that is not reduced, so that several add up at a glance.
func Ways(ways, outOf int) string { return text.Maths(text.Number(ways) + "/" + text.Number(outOf)) }

// A Unit writes the worth of an odds.Outlook for this many players: a chance
// to win, or for one player, turns.
type Unit int

// Name says what is being measured.
func (u Unit) Name() string {
	switch {
	case u == 1:
		return text.T("Turns to finish, on average")
	case odds.Exact(int(u)):
		return text.T("Chance to win")
	}
	return text.T("Estimated chance to win")
}

// ticks counts a worth in its last written digit. Sums and comparisons that a
// reader can check are made in ticks, so that they hold as written.
func (u Unit) ticks(worth float64) int {
	if u == 1 {
		return int(math.Round(-100 * worth))
	}
	return int(math.Round(1000 * worth))
}

func (u Unit) write(ticks int) string {
	if u == 1 {
		return text.Decimal(float64(ticks)/100, 2)
	}
	return text.Percent(float64(ticks)/1000, 1)
}

// Worth writes a worth.
func (u Unit) Worth(worth float64) string {
	if u == 1 {
		return u.write(u.ticks(worth))
	}
	return u.percent(worth, u.ticks(worth))
}

// Worths writes every seat's worth. Chances add up to 100%.
func (u Unit) Worths(worths []float64) (written []string) {
	if u == 1 {
		return []string{u.Worth(worths[0])}
	}
	for seat, tenths := range apportion(worths, 1000) {
		written = append(written, u.percent(worths[seat], tenths))
	}
	return written
}

// gap is the ticks between Keep and Roll Again.
func (u Unit) gap(advice odds.Advice) int {
	if advice.Stake() == 0 {
		return 0
	}
	gap := u.ticks(advice.Keep) - u.ticks(advice.Again)
	return max(gap, -gap)
}
