package activity

import (
	"cmp"
	"math/rand/v2"
	"strconv"
	"strings"

	"dicedollars/app/internal/text"
)

// An Attempt is one try at a task, finished or not. Its JSON is permanent.
type Attempt struct {
	// Steps is a board's dollar.WriteSteps, a race's History, or a set's answers.
	Steps string `json:"steps,omitempty"`
	// Seed gives a race's dice.
	Seed uint64 `json:"seed,omitempty"`
	// Hinted, Shown (Show Solution) and CalledUnwinnable are for a board.
	Hinted           bool `json:"hinted,omitempty"`
	Shown            bool `json:"shown,omitempty"`
	CalledUnwinnable bool `json:"calledUnwinnable,omitempty"`
	// Text answers a question. Revision counts how often an answer has been
	// given, and is 0 for a draft.
	Text     string `json:"text,omitempty"`
	Revision int    `json:"revision,omitempty"`
}

// NewAttempt starts a task afresh; a race gets dice of its own.
func NewAttempt(task Task) Attempt {
	if _, is := task.(Race); is {
		return Attempt{Seed: rand.Uint64N(1 << seedBits)}
	}
	return Attempt{}
}

// Size counts a board's moves, a race's steps or a set's answers.
func (a Attempt) Size() (size int64) {
	for step := range strings.FieldsFuncSeq(a.Steps, func(r rune) bool { return r == ' ' || r == '+' }) {
		_, repeats, repeated := strings.Cut(step, "x")
		switch {
		case repeated:
			times, _ := strconv.ParseInt(repeats, 10, 64) // a step that cannot be read is no move
			size += max(times, -times)
		case step[0] >= 'a':
			size += int64(len(step))
		default:
			size++
		}
	}
	return size
}

// Compare orders any two attempts, so that a choice between them does not
// depend on which came first. Moves in their order come after the same as counts.
func (a Attempt) Compare(b Attempt) int {
	return cmp.Or(
		cmp.Compare(a.Revision, b.Revision),
		cmp.Compare(b.Help(), a.Help()),
		cmp.Compare(len(a.Steps), len(b.Steps)),
		cmp.Compare(b.Steps, a.Steps),
		cmp.Compare(a.Seed, b.Seed),
		cmp.Compare(a.Text, b.Text),
		falseFirst(a.CalledUnwinnable, b.CalledUnwinnable),
		falseFirst(a.Hinted, b.Hinted),
	)
}

func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}

// Help is how much a pupil was told about a board. Its values are permanent.
type Help int

// The kinds of help, from least to most.
const (
	NoHelp Help = iota
	Hint
	Solution
)

func (h Help) String() string { return [...]string{"", "hint", "solution"}[h] }

// Help is the most that the attempt used.
func (a Attempt) Help() Help {
	switch {
	case a.Shown:
		return Solution
	case a.Hinted:
		return Hint
	}
	return NoHelp
}

// A Mark is what a finished attempt earned.
type Mark struct {
	Score int
	// Moves are a board's.
	Moves int64
}

var errUnfinished = text.Error("The attempt does not finish the task.")

// Percent rounds a share of full marks, but never up to 100.
func Percent[N int | int64](part, whole N) int {
	if part >= whole {
		return 100
	}
	return min(99, int((200*part+whole)/(2*whole)))
}
