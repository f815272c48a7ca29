package odds

import (
	"math"

	"dicedollars/engine/race"
)

// Dice are the rolls of one seed, taken in order.
type Dice struct {
	Seed   uint64
	thrown int
}

// Turn plays one turn by a plan.
func (d *Dice) Turn(plan Plan) race.Rolls {
	var rolls race.Rolls
	for rolls[2] == 0 && plan.Step(rolls) == race.Roll {
		rolls = rolls.With(race.Die(d.Seed, d.thrown))
		d.thrown++
	}
	return rolls
}

// Race plays a whole race with one strategy for each seat, and gives its end.
func (d *Dice) Race(course race.Course, strategies []Strategy) race.Position {
	p := course.Start(len(strategies))
	for !p.Over() {
		p = p.After(d.Turn(strategies[p.Seat].Plan(p)).Move())
	}
	return p
}

// A Tally adds up the wins of many races in a fixed amount of memory.
type Tally struct {
	Races int `json:"races"`
	// Wins counts a win shared by k players as 1/k.
	Wins [race.MaxPlayers]float64 `json:"wins"`
}

// Add counts a finished race.
func (t *Tally) Add(end race.Position) {
	t.Races++
	for seat, share := range result(end) {
		t.Wins[seat] += share
	}
}

// Share gives a seat's share of the wins, and the half-width of a 95%
// confidence interval round it. The interval is Agresti and Coull's, widened
// to be centred on the share, so it is not zero for a seat that never won.
// Shared wins vary less than whole ones, which only makes it safer.
func (t *Tally) Share(seat int) (share, margin float64) {
	if t.Races == 0 {
		return 0, 1
	}
	const z = 1.96
	races := float64(t.Races) + z*z
	middle := (t.Wins[seat] + z*z/2) / races
	share = t.Wins[seat] / float64(t.Races)
	return share, z*math.Sqrt(middle*(1-middle)/races) + math.Abs(middle-share)
}
