package solve

import (
	"math"
	"time"

	"dicedollars/engine/dollar"
	"dicedollars/engine/solve/internal/chips"
)

// Rank is the most dollars that can be taken away, from whichever spots, with
// the board still winnable. It is −1 for a board that cannot be won. If the
// deadline passes first, exact is false and the true rank is at least the one
// given. A zero deadline is no deadline.
func Rank(board dollar.Board, deadline time.Time) (rank int64, exact bool) {
	parts := chips.Split(board)
	searches := make([]rankSearch, len(parts))
	for i, part := range parts {
		if !part.Win() {
			return -1, true
		}
		searches[i] = newRankSearch(part)
	}
	// A thief takes everything from the weakest part, so only it needs work.
	timer := &clock{deadline: deadline, credit: workPerReading}
	for {
		var weakest *rankSearch
		rank = math.MaxInt64
		for i := range searches {
			if s := &searches[i]; s.atLeast() < rank || s.atLeast() == rank && s.exact {
				weakest, rank = s, s.atLeast()
			}
		}
		if weakest.exact || timer.expired {
			return rank, weakest.exact
		}
		if weakest.survives(weakest.safe+1, 0, timer) {
			weakest.safe++
		} else {
			weakest.exact = !timer.expired
		}
	}
}

// A rankSearch finds a part's rank as bonus plus the rank of a won position.
type rankSearch struct {
	position *chips.Position
	bonus    int64
	// safe is how many dollars the position is known to be able to lose.
	safe  int64
	exact bool
}

// newRankSearch swaps a rich position D for the poorer K − D, where K gives
// each spot its degree less 2. By Riemann–Roch for graphs (Baker and Norine),
// rank(D) = rank(K − D) + total(D) + 1 − genus.
func newRankSearch(won *chips.Position) rankSearch {
	mirror := won.Clone()
	for v, d := range won.Dollars {
		mirror.Dollars[v] = won.Degree(v) - 2 - d
	}
	bonus := (won.Total() - mirror.Total()) / 2
	switch {
	case bonus <= 0:
		return rankSearch{position: won}
	case mirror.Win():
		return rankSearch{position: mirror, bonus: bonus}
	}
	return rankSearch{bonus: bonus, safe: -1, exact: true}
}

func (s *rankSearch) atLeast() int64 { return s.bonus + s.safe }

// survives reports whether the position can be won after every way of taking
// so many dollars from the spots first and up. It is false when out of time.
func (s *rankSearch) survives(taken int64, first int, timer *clock) bool {
	p := s.position
	for v := first; v < len(p.Dollars) && taken > 0; v++ {
		p.Dollars[v]--
		if !timer.spend(16*len(p.Dollars)) || !p.Rescue(v) || !s.survives(taken-1, v, timer) {
			return false
		}
		p.Dollars[v]++
	}
	return true
}
