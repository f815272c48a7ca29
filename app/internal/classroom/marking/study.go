package marking

import (
	"cmp"
	"slices"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/progress"
	"dicedollars/app/internal/race/play"
	"dicedollars/app/internal/sorting"
	"dicedollars/engine/dollar"
	"dicedollars/engine/race"
	"dicedollars/engine/review"
)

// A race's choices are good from GoodChoices on, and poor below PoorChoices.
const (
	GoodChoices = 90
	PoorChoices = 60
)

// mostMistakes is as many wrong answers as a class can discuss.
const mostMistakes = 6

// KeepRates counts choices by the roll (first or second) and then its face, from 0.
type KeepRates [2][race.Faces]KeepRate

// A KeepRate sets the class beside best play, in the very same positions.
type KeepRate struct{ Choices, Kept, Best int }

// An Answer is a wrong answer to one question of a set.
type Answer struct {
	Task, Item int
	// Typed is the amount given for the lender, or else for its Neighbour. Keep
	// or roll has one wrong answer only, and needs neither.
	Typed     int64
	Neighbour bool
}

// A Mistake is a wrong answer that Pupils gave, out of Answered who got that far.
type Mistake struct {
	Answer
	Pupils   []int
	Answered int
}

// A Way is how often each spot lent in some pupils' wins.
type Way struct {
	Script dollar.Script
	Moves  int64
	Pupils []int
}

// A study reads a class's attempts, one pupil after another.
type study struct {
	*Class
	// at is the work being read, and evidence is its pupil's.
	at       Cell
	evidence *Evidence
	mistakes map[Answer]int
	answered map[[2]int]int
	ways     map[wayKey]int
}

type wayKey struct {
	task  int
	steps string
}

func (c *Class) study(a activity.Activity) {
	s := study{Class: c, mistakes: map[Answer]int{}, answered: map[[2]int]int{}, ways: map[wayKey]int{}}
	c.Ways = make([][]Way, len(a.Tasks))
	for i := range c.Pupils {
		s.evidence = &c.Pupils[i].evidence
		for t, work := range c.Pupils[i].Tasks {
			s.at = Cell{i, t}
			if work.Done() || work.Tried() {
				s.read(a.Tasks[t], work)
			}
		}
		// Where hints are off, taking none says nothing about leaning on them.
		if hints := &s.evidence.counts[LeansOnHints]; !a.Hints && hints.seen == 0 {
			*hints = count{}
		}
		c.Pupils[i].Habits = s.evidence.findings()
	}
	for _, ways := range c.Ways {
		sorting.By(ways, func(a, b Way) int { return cmp.Or(cmp.Compare(a.Moves, b.Moves), len(b.Pupils)-len(a.Pupils)) })
	}
	sorting.By(c.Mistakes, func(a, b Mistake) int { return len(b.Pupils) - len(a.Pupils) })
	all := c.Mistakes
	c.Mistakes = nil
	for _, mistake := range all {
		shown := slices.ContainsFunc(c.Mistakes, func(m Mistake) bool { return m.Task == mistake.Task && m.Item == mistake.Item })
		if !shown && len(c.Mistakes) < mostMistakes {
			mistake.Answered = s.answered[[2]int{mistake.Task, mistake.Item}]
			c.Mistakes = append(c.Mistakes, mistake)
		}
	}
}

func (s *study) read(task activity.Task, work progress.Work) {
	switch task := task.(type) {
	case activity.Board:
		s.readBoard(task, work)
	case activity.Race:
		s.readRace(task, work)
	case activity.KeepOrRoll:
		for i, kept := range task.Answers(work.Attempt()) {
			item := task.Items[i]
			s.Keeps.count(item.Rolls, kept, item.Keep)
			s.readChoice(item.Rolls, kept, item.Keep)
			s.answered[[2]int{s.at.Task, i}]++
			s.note(kept != item.Keep, Answer{Task: s.at.Task, Item: i})
		}
	case activity.Predict:
		for i, typed := range task.Answers(work.Attempt()) {
			right := task.Items[i].Right()
			s.readAmounts(task.Items[i], typed)
			s.answered[[2]int{s.at.Task, i}]++
			s.note(typed.Lender != right.Lender, Answer{s.at.Task, i, typed.Lender, false})
			s.note(typed.Neighbour != right.Neighbour, Answer{s.at.Task, i, typed.Neighbour, true})
		}
	}
}

func (s *study) chance(habit Habit, seen bool) {
	count := &s.evidence.counts[habit]
	count.chances++
	if seen {
		if count.seen == 0 {
			count.task = s.at.Task
		}
		count.seen++
	}
}

func (s *study) note(wrong bool, answer Answer) {
	if !wrong {
		return
	}
	if _, seen := s.mistakes[answer]; !seen {
		s.mistakes[answer] = len(s.Mistakes)
		s.Mistakes = append(s.Mistakes, Mistake{Answer: answer})
	}
	mistake := &s.Mistakes[s.mistakes[answer]]
	mistake.Pupils = append(mistake.Pupils, s.at.Pupil)
}

func (s *study) readBoard(task activity.Board, work progress.Work) {
	const longTry, veryLongTry = 10, 30
	unsolved := !work.Done() || work.Best.Shown
	s.chance(LeansOnHints, work.Help != activity.NoHelp || work.Attempt().Help() != activity.NoHelp)
	s.chance(Stuck, unsolved && (work.Spent >= max(longTry, 2*task.Par) || work.Help != activity.NoHelp))
	s.evidence.bogged = !work.Done() && work.Spent >= max(veryLongTry, 4*task.Par)
	if unsolved {
		return
	}
	key := wayKey{s.at.Task, work.Best.Steps} // a code holds counts, in the order of the spots
	if _, seen := s.ways[key]; !seen {
		game, _ := task.Replay(work.Best) // it has been marked
		if !game.Won() {
			return
		}
		s.ways[key] = len(s.Ways[s.at.Task])
		s.Ways[s.at.Task] = append(s.Ways[s.at.Task], Way{Script: game.Script(), Moves: game.Moves()})
	}
	way := &s.Ways[s.at.Task][s.ways[key]]
	s.chance(SpareRounds, review.SpareRounds(way.Script) > 0)
	way.Pupils = append(way.Pupils, s.at.Pupil)
}

func (s *study) readRace(task activity.Race, work progress.Work) {
	// Less than a hundredth of the win, or of a turn, is too close to count against anyone.
	const leastStake = 0.01
	game, _ := task.Replay(work.Attempt()) // reading the code has replayed it
	for _, choice := range play.Choices(game) {
		if choice.Stake() > 0 {
			s.Keeps.count(choice.Rolls, choice.Kept, choice.Cost(true) == 0)
		}
		if choice.Stake() >= leastStake {
			s.readChoice(choice.Rolls, choice.Kept, choice.Cost(true) == 0)
		}
	}
	s.Dice.Add(activity.DiceOf(game))
	if !work.Done() || task.Computers == 0 {
		return
	}
	switch won := slices.Contains(game.Position().Winners(), task.Computers); {
	case !won && work.Score >= GoodChoices:
		s.Unlucky = append(s.Unlucky, s.at)
	case won && work.Score < PoorChoices:
		s.Lucky = append(s.Lucky, s.at)
	}
}

func (k *KeepRates) count(rolls race.Rolls, kept, keepIsBest bool) {
	rate := &k[rolls.Count()-1][rolls.Move()-1]
	rate.Choices++
	if kept {
		rate.Kept++
	}
	if keepIsBest {
		rate.Best++
	}
}

func (s *study) readChoice(rolls race.Rolls, kept, keepIsBest bool) {
	const high = 4
	switch face := rolls.Move(); {
	case face < high && !keepIsBest:
		s.chance(KeepsLow, kept)
		if face == 1 && !kept {
			s.evidence.counts[KeepsLow].plain++
		}
	case face >= high && keepIsBest:
		s.chance(RollsHigh, !kept)
		if face == race.Faces && kept {
			s.evidence.counts[RollsHigh].plain++
		}
	}
}

func (s *study) readAmounts(item activity.Lending, typed activity.Amounts) {
	for _, sum := range []Sum{SumOf(item, false), SumOf(item, true)} {
		amount := typed.Lender
		if sum.Change > 0 {
			amount = typed.Neighbour
		}
		for _, habit := range []Habit{DropsMinus, TakesOne} {
			if wrong := sum.answersOf(habit); len(wrong) > 0 {
				s.chance(habit, slices.Contains(wrong, amount))
			}
		}
	}
}
