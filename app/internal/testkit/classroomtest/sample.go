// Package classroomtest holds what the classroom's tests share.
package classroomtest

import (
	"math/rand/v2"
	"slices"
	"strings"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/engine/dollar"
	"dicedollars/engine/format"
	"dicedollars/engine/odds"
	"dicedollars/engine/race"
)

// Two boards, and two ways to win the first.
const (
	originalCode = "6$-4$-177$77$4$-84$97$-3$2$71$3$-133$-83$-4$-32$-84$7$-85$40$8$1$2$2$3$3$5$5$4$4$1$2$6$1$5$4$3$3$"
	triangleCode = "3$1$0$90$-1$-90$-60$0$90$-60$3$1$2$2$3$3$1$1$"
	AtPar        = "1 2x7 3x2 4x2 6x14"
	// OverPar lends once more from every spot, for 32 moves.
	OverPar = "1+2+3+4+5+6 " + AtPar
)

// Must panics on an error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Sample has the original board, the same with borrowing, a board that cannot
// be won, and a race.
func Sample() activity.Activity {
	original := Must(format.Parse([]byte(originalCode))).Board
	return activity.Activity{Title: `Year 7 </script> & "Ζάρια"`, Instructions: "Try for par.\n=SUM(A1) 骰子", Hints: true, Tasks: []activity.Task{
		activity.Board{Name: "Original", Board: original, Par: 26, Proven: true},
		activity.Board{Name: "Borrowing", Board: original, Rule: dollar.WithBorrowing, Par: 20},
		activity.Board{Name: "Triangle", Board: Must(format.Parse([]byte(triangleCode))).Board, Proven: true},
		activity.Race{Name: "Race", Course: race.Course{Finish: 18, Ending: race.First}, Computers: 2, Level: race.Expert, Coach: true},
	}}
}

// Raced plays a whole race, with every seat on one strategy.
func Raced(task activity.Task, seed uint64, strategy odds.Strategy) activity.Attempt {
	game := Must(task.(activity.Race).Replay(activity.Attempt{Seed: seed}))
	for !game.Over() {
		if err := game.Play(strategy.Plan(game.Position()).Step(game.Rolls())); err != nil {
			panic(err)
		}
	}
	return activity.Attempt{Seed: seed, Steps: string(game.History())}
}

// Mangled is a text as chat, email and handwriting deliver it.
func Mangled(text string) map[string]string {
	wrap := func(width int, glue string) string {
		var lines []string
		for line := range slices.Chunk([]byte(text), width) {
			lines = append(lines, string(line))
		}
		return strings.Join(lines, glue)
	}
	return map[string]string{
		"in prose":         "My result 1st time: (" + text + "). Thanks",
		"glued to words":   "code" + text + "thanks",
		"wrapped":          wrap(30, "\r\n"),
		"quoted":           "> > " + wrap(25, "\n> > "),
		"quoted-printable": wrap(31, "=\r\n"),
		"HTML":             "<p>" + wrap(7, "<wbr>") + "<br>",
		"percent-encoded":  wrap(40, "%0D%0A"),
		"hyphenated":       wrap(4, "–\u00ad\u200b"),
		"Markdown":         "**`" + text + "`**",
		"lower case":       strings.ToLower(text),
		"handwritten":      strings.ReplaceAll(text, "0", "O"),
		"UTF-16":           wrap(1, "\x00"),
	}
}

// EveryKind is the Sample with a task of each later kind after its four.
func EveryKind() activity.Activity {
	a := Sample()
	a.Tasks = append(a.Tasks,
		activity.DealKeepOrRoll("Keep or roll?", 4, activity.Medium, 1),
		activity.DealPredict("What will it have?", 3, activity.Medium, 1),
		activity.Question{Name: "Exit", Text: "Why does the <order> not matter?"},
		activity.Race{Name: "Practice", Course: race.Course{Finish: 8}, Computers: 1, Level: race.Careless, Practice: true},
	)
	return a
}

// Play takes an attempt at a task of EveryKind further, well or badly: to its
// end, or some of the way.
func Play(task activity.Task, from activity.Attempt, random *rand.Rand) activity.Attempt {
	switch task := task.(type) {
	case activity.Board:
		if task.Par == 0 {
			return activity.Attempt{Steps: "1 2", CalledUnwinnable: random.IntN(2) == 0}
		}
		steps := []string{AtPar, OverPar, "1+2+3+4+5+6 " + OverPar, "1 2", "6x40", ""}
		return activity.Attempt{Steps: steps[random.IntN(len(steps))], Hinted: random.IntN(4) == 0}
	case activity.Race:
		attempt := Raced(task, random.Uint64N(1000), odds.Rule{First: 1 + random.IntN(6), Second: 3})
		attempt.Steps = attempt.Steps[:min(len(attempt.Steps), random.IntN(3*len(attempt.Steps)))]
		return attempt
	case activity.KeepOrRoll:
		for range min(task.Len()-int(from.Size()), 1+random.IntN(4)) {
			from = task.Answered(from, random.IntN(2) == 0)
		}
	case activity.Predict:
		for range min(task.Len()-int(from.Size()), 1+random.IntN(3)) {
			answer := task.Items[from.Size()].Right()
			answer.Lender *= 1 - 2*random.Int64N(2)
			from = task.Answered(from, answer)
		}
	case activity.Question:
		from = task.Answered(from, []string{"It all adds up", "=1+1 骰子", "<b>"}[random.IntN(3)])
	}
	return from
}
