package marking

import (
	"slices"

	"dicedollars/app/internal/text"
)

// A Habit is a mistake that a pupil makes again and again.
type Habit int

// The habits, and how many there are.
const (
	Stuck Habit = iota
	DropsMinus
	TakesOne
	SpareRounds
	LeansOnHints
	KeepsLow
	RollsHigh
	Habits
)

// HabitWords explain a habit to a teacher.
type HabitWords struct {
	// ID is permanent: the results page gives it in data-habits.
	ID string
	// Counted says what a Finding counts, and Ask is a question for the pupil.
	Name, Counted, Ask text.Message
}

var habitWords = [Habits]HabitWords{
	Stuck: {"stuck", "Is stuck", "Boards not solved after a long try or with help, out of those tried.",
		"Pick one spot in debt. Which spots can pay it? What do they need first?"},
	DropsMinus: {"drops-minus", "Drops the minus sign", "Answers that left out a minus sign, out of those with one in the question or the answer.",
		"You have $1 and must pay $3. Is what you have now the same as having $2?"},
	TakesOne: {"takes-one", "Takes off 1, not one for each line", "Answers in which the lender lost just $1, out of those where it loses more.",
		"How many neighbours get a dollar? Where does each of those dollars come from?"},
	SpareRounds: {"spare-rounds", "Plays spare rounds", "Wins in which every spot lent, out of all wins.",
		"What changes when every spot lends once? So which moves could you leave out?"},
	LeansOnHints: {"leans-on-hints", "Leans on hints", "Boards with a hint or the solution, out of those tried.",
		"Before you take a hint: which spot do you think it will point to, and why?"},
	KeepsLow: {"keeps-low", "Keeps low rolls", "Rolls of 1 to 3 that were kept, out of those better rolled again.",
		"You rolled a 2. How many faces of the die would be better, and how many worse?"},
	RollsHigh: {"rolls-high", "Rolls again on high ones", "Rolls of 4 to 6 that were given up, out of those better kept.",
		"You rolled a 5. How many faces of the die would be better, and how many worse?"},
}

// Words explains the habit.
func (h Habit) Words() HabitWords { return habitWords[h] }

// A Finding is the evidence for one pupil's habit.
type Finding struct {
	Habit Habit
	// The pupil showed it Seen times out of Chances, first in Task.
	Seen, Chances, Task int
}

// Share writes the count, such as "7 of 8".
func (f Finding) Share() string {
	return text.T("{count} of {all}", text.Num("count", f.Seen), text.Num("all", f.Chances))
}

// String names the habit, with its Share.
func (f Finding) String() string { return text.T(f.Habit.Words().Name) + " (" + f.Share() + ")" }

// Finding gives the evidence for a habit, if the pupil has it.
func (p Pupil) Finding(habit Habit) (Finding, bool) {
	if i := slices.IndexFunc(p.Habits, func(f Finding) bool { return f.Habit == habit }); i >= 0 {
		return p.Habits[i], true
	}
	return Finding{}, false
}

// Evidence counts, for one pupil, the chances to show each habit.
type Evidence struct {
	counts [Habits]count
	// bogged says that the last board tried took very many moves, and is still not won.
	bogged bool
}

type count struct {
	seen, chances int
	// plain counts sixes kept and ones given up. Even a pupil with the habit may get those right.
	plain int
	// task is the first in which the habit was seen.
	task int
}

func (c count) plus(d count) count {
	return count{seen: c.seen + d.seen, chances: c.chances + d.chances, plain: c.plain + d.plain}
}

func (c count) finding(habit Habit) Finding { return Finding{habit, c.seen, c.chances, c.task} }

func (e *Evidence) findings() (found []Finding) {
	for habit := range Habits {
		if e.shows(habit) {
			found = append(found, e.counts[habit].finding(habit))
		}
	}
	return found
}

// shows reports whether one activity is enough to name the habit.
func (e *Evidence) shows(habit Habit) bool {
	if habit == Stuck {
		return e.counts[Stuck].seen >= 2 || e.bogged
	}
	return habit.shownBy(e.counts[habit])
}

func (h Habit) ofBoards() bool { return h == Stuck || h == SpareRounds || h == LeansOnHints }

// shownBy tells a habit from slips. A pupil who slips on one answer in ten reaches
// 3 of 5, 4 of 8 or 5 of 11 less than once in a hundred times. Boards are few
// and each takes many moves, so two will do.
func (h Habit) shownBy(c count) bool {
	if h.ofBoards() {
		return c.seen >= 2 && 2*c.seen >= c.chances
	}
	return c.seen >= 3 && 3*c.seen >= c.chances-c.plain/2+4
}

// goneBy reports whether there were enough real chances to show the habit, and no more than slips.
func (h Habit) goneBy(c count) bool {
	enough, chances := 4, c.chances-c.plain
	if h.ofBoards() {
		enough = 3
	}
	return chances >= enough && 5*c.seen <= chances
}
