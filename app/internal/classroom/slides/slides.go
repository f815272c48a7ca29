// Package slides is a class's results as a discussion on the projector: one
// thing at a time, with its answer and its names held back until asked for.
package slides

import (
	"cmp"
	"slices"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/marking"
	"dicedollars/engine/review"
)

// A Slide is a Mistake, Pair, Keeps, Luck or Dice.
type Slide interface {
	// Pupils are those whom the slide is about, by their places in the class.
	Pupils() []int
}

// A Mistake is one wrong answer.
type Mistake struct{ marking.Mistake }

// A Pair is the class's shortest way to win a board, beside a longer one.
type Pair struct {
	Task        int
	Short, Long marking.Way
}

// Keeps is how often the class kept each face of one roll, counted from 0.
type Keeps struct {
	Roll  int
	Rates []marking.KeepRate
}

// Luck has the races that were lost on good choices, and those won on poor ones.
type Luck struct{ Unlucky, Lucky []marking.Cell }

// Dice is all that the pupils rolled.
type Dice struct{ activity.Dice }

// Pupils gave the wrong answer.
func (m Mistake) Pupils() []int { return m.Mistake.Pupils }

// Pupils took the longer way.
func (p Pair) Pupils() []int { return p.Long.Pupils }

// Pupils chose well and lost.
func (l Luck) Pupils() (pupils []int) {
	for _, cell := range l.Unlucky {
		pupils = append(pupils, cell.Pupil)
	}
	return slices.Compact(pupils)
}

// Pupils is nil, as the slide is about the whole class.
func (Keeps) Pupils() []int { return nil }

// Pupils is nil, as the slide is about the whole class.
func (Dice) Pupils() []int { return nil }

// A Deck is the slides, and what is on show.
type Deck struct {
	Slides []Slide
	// At is the slide on show, from 0.
	At int
	// Revealed and Named are asked for on each slide afresh.
	Revealed, Named bool
}

// Of makes a class's slides, and opens the one nearest to a place.
func Of(class marking.Class, at int) Deck {
	var d Deck
	for _, mistake := range class.Mistakes {
		d.Slides = append(d.Slides, Mistake{mistake})
	}
	for task, ways := range class.Ways {
		if pair, found := pairOf(task, ways); found {
			d.Slides = append(d.Slides, pair)
		}
	}
	for roll, rates := range class.Keeps {
		if slices.ContainsFunc(rates[:], func(rate marking.KeepRate) bool { return rate.Choices > 0 }) {
			d.Slides = append(d.Slides, Keeps{roll, rates[:]})
		}
	}
	if len(class.Unlucky)+len(class.Lucky) > 0 {
		d.Slides = append(d.Slides, Luck{class.Unlucky, class.Lucky})
	}
	if class.Dice.Rolls() > 0 {
		d.Slides = append(d.Slides, Dice{class.Dice})
	}
	d.Go(at)
	return d
}

// pairOf takes ways with the shortest first. Of the longer ones it picks one with
// spare rounds, where a class can see what to leave out, and then the commonest.
func pairOf(task int, ways []marking.Way) (pair Pair, found bool) {
	from := slices.IndexFunc(ways, func(way marking.Way) bool { return way.Moves > ways[0].Moves })
	if from < 0 {
		return Pair{}, false
	}
	hasSpare := func(way marking.Way) int64 { return min(1, review.SpareRounds(way.Script)) }
	long := slices.MaxFunc(ways[from:], func(a, b marking.Way) int {
		return cmp.Or(cmp.Compare(hasSpare(a), hasSpare(b)), cmp.Compare(len(a.Pupils), len(b.Pupils)))
	})
	return Pair{task, ways[0], long}, true
}

// Go shows the slide at a place, or the nearest one. A step past either end changes nothing.
func (d *Deck) Go(place int) {
	if place = max(0, min(place, len(d.Slides)-1)); place != d.At {
		*d = Deck{Slides: d.Slides, At: place}
	}
}
