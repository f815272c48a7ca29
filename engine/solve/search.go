package solve

import (
	"slices"

	"dicedollars/engine/dollar"
	"dicedollars/engine/solve/internal/chips"
)

// A search closes the gap between the best script and the floor of one part.
type search struct {
	start, won *chips.Position
	rule       dollar.Rule
	timer      *clock
	report     func()
	best       dollar.Script
	floor      int64
	// reach[q][v] is the greatest x[v] − x[q] of any winning script x.
	reach [][]int64
}

func newSearch(start, won *chips.Position, rule dollar.Rule, timer *clock, report func()) *search {
	s := &search{start: start, won: won, rule: rule, timer: timer, report: report}
	if rule == dollar.LendOnly {
		won.Shift(-slices.Min(won.Script))
	}
	s.best = slices.Clone(won.Script)
	return s
}

func (s *search) proven() bool { return s.floor == s.best.Moves() }

func (s *search) advance() {
	n := len(s.best)
	for q := range n {
		if !s.timer.spend(workPerReading) {
			return
		}
		s.won.Reduce(q)
		s.won.Shift(-s.won.Script[q])
		s.reach = append(s.reach, slices.Clone(s.won.Script))
	}
	for q := range n {
		lo := make([]int64, n)
		for v := range lo {
			lo[v] = -s.reach[v][q]
		}
		if s.rule == dollar.LendOnly {
			for v := range lo {
				s.raise(lo, v, 0)
			}
		}
		s.branch(lo, slices.Clone(s.reach[q]))
	}
	if !s.timer.expired {
		s.floor = s.best.Moves()
		s.report()
	}
}

func (s *search) raise(lo []int64, v int, to int64) {
	for u := range lo {
		lo[u] = max(lo[u], to-s.reach[u][v])
	}
}

func (s *search) branch(lo, hi []int64) {
	for s.timer.spend(8 * len(lo)) {
		for changed := true; changed && s.timer.spend(len(lo)); {
			changed = false
			for v := range hi {
				if d := s.dollarsAt(hi, v); d < 0 {
					hi[v] += (d+1)/s.start.Degree(v) - 1
					changed = true
				}
				if hi[v] < lo[v] {
					return
				}
			}
		}
		cheapest := make(dollar.Script, len(lo))
		for v := range lo {
			cheapest[v] = min(max(0, lo[v]), hi[v])
		}
		if s.timer.expired || cheapest.Moves() >= s.best.Moves() {
			return
		}
		debtor, debt := -1, int64(0)
		for v := range lo {
			if d := s.dollarsAt(cheapest, v); d < debt {
				debtor, debt = v, d
			}
		}
		if debtor < 0 {
			s.best = cheapest
			s.report()
			return
		}
		v, split := debtor, cheapest[debtor]-1
		for _, u := range s.start.Near[debtor] {
			if cheapest[u] < hi[u] {
				v, split = u, cheapest[u]
			}
		}
		lower := slices.Clone(hi)
		lower[v] = split
		s.branch(slices.Clone(lo), lower)
		s.raise(lo, v, split+1)
	}
}

func (s *search) dollarsAt(script []int64, v int) int64 {
	dollars := s.start.Dollars[v]
	for _, u := range s.start.Near[v] {
		dollars += script[u] - script[v]
	}
	return dollars
}
