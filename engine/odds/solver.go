package odds

import (
	"math"
	"sync"

	"dicedollars/engine/race"
)

// A Solver knows best play on one course. It is safe for concurrent use.
type Solver struct {
	course race.Course
	// turns and solo give, by square, a lone player's mean turns to finish
	// and the moves of the plan that achieves it.
	turns []float64
	solo  []Spread
	chase *chase
	duel  func() *duel
}

// New solves a course, which must pass its Check. The two-player table is
// built when it is first needed.
func New(course race.Course) *Solver {
	s := &Solver{
		course: course,
		turns:  make([]float64, course.Finish+MaxMove),
		solo:   make([]Spread, course.Finish),
		chase:  newChase(chasing),
		duel:   sync.OnceValue(func() *duel { return solveDuel(course, nil) }),
	}
	solveSolo(s.turns, course.Finish, func(square race.Square, w *worths) float64 {
		plan, worth := w.best()
		s.solo[square] = plan.Spread()
		return worth
	})
	return s
}

// solvers holds at most one Solver for each of the 90 courses.
var solvers struct {
	sync.Mutex
	byCourse [race.MaxFinish + 1][2]*Solver
}

// For is New, remembered: each course is solved once.
func For(course race.Course) *Solver {
	solvers.Lock()
	defer solvers.Unlock()
	known := &solvers.byCourse[course.Finish][course.Ending]
	if *known == nil {
		*known = New(course)
	}
	return *known
}

// Turns gives a lone player's mean number of turns from a square with best play.
func (s *Solver) Turns(from race.Square) float64 { return s.turns[from] }

// Turns gives a lone player's mean number of turns from a square under the rule.
func (r Rule) Turns(finish, from race.Square) float64 {
	turns, spread := make([]float64, finish+MaxMove), r.Spread()
	solveSolo(turns, finish, func(_ race.Square, w *worths) float64 { return w.over(spread) })
	return turns[from]
}

// solveSolo fills in the mean turns from each square by value iteration. One
// sweep is not enough, since a third roll can lead backwards.
func solveSolo(turns []float64, finish race.Square, play func(race.Square, *worths) float64) {
	for change := 1.0; change > settled*turns[1]; {
		change = 0
		for square := finish - 1; square >= 1; square-- {
			w := soloWorths(turns, square)
			mean := -play(square, &w)
			change = max(change, math.Abs(mean-turns[square]))
			turns[square] = mean
		}
	}
}

// soloWorths counts turns, this one included, as a loss, so that more is
// better as it is for a chance to win.
func soloWorths(turns []float64, from race.Square) (w worths) {
	for i := range w {
		w[i] = -1 - turns[from.Moved(i+MinMove)]
	}
	return w
}

// Exact reports whether best play is known exactly for this many players.
func Exact(players int) bool { return players <= 2 }

// Shares gives each seat's share of the win when all play their best: exact
// for two players, and an estimate for more.
func (s *Solver) Shares(p race.Position) []float64 {
	if p.Over() || p.Players == 1 {
		return result(p)
	}
	return s.Outlook(p).Standing(race.Rolls{})
}

// result shares the win of a finished race. A lone player is sure of it.
func result(p race.Position) []float64 {
	if p.Players == 1 {
		return []float64{1}
	}
	shares, winners := make([]float64, p.Players), p.Winners()
	for _, seat := range winners {
		shares[seat] = 1 / float64(len(winners))
	}
	return shares
}
