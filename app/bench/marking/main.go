// Command bench shows that marking pasted results takes time in proportion to
// their number.
package main

import (
	"fmt"
	"log"
	"runtime"
	"slices"
	"strings"
	"time"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/marking"
	"dicedollars/app/internal/classroom/progress"
	"dicedollars/app/internal/store"
	"dicedollars/engine/format"
	"dicedollars/engine/odds"
	"dicedollars/engine/race"
)

const original = "6$-4$-177$77$4$-84$97$-3$2$71$3$-133$-83$-4$-32$-84$7$-85$40$8$1$2$2$3$3$5$5$4$4$1$2$6$1$5$4$3$3$"

func main() {
	loaded, err := format.Parse([]byte(original))
	check(err)
	duel := activity.Race{Course: race.Course{Finish: race.DefaultFinish}, Computers: 1, Level: race.Expert}
	set := activity.Activity{Tasks: append(slices.Repeat([]activity.Task{activity.Board{Board: loaded.Board, Par: 26}}, 8), duel, duel)}
	var messages []string
	for pupil := range 1000 {
		messages = append(messages, message(set, pupil))
	}
	// Ten classes of 100 against one of 1,000, in turns, so that both meet the
	// same noise and the same number of garbage collections.
	hundred, thousand := time.Hour, time.Hour
	for range 15 {
		hundred, thousand = min(hundred, mark(set, messages, 100)), min(thousand, mark(set, messages, 1000))
	}
	fmt.Println("Marking pasted results (8 boards and 2 races each, in emails; best of 15)")
	fmt.Printf("  100: %v   1,000: %v   ratio %.1f (target: about 10)\n",
		hundred.Round(10*time.Microsecond), thousand.Round(10*time.Microsecond), float64(thousand)/float64(hundred))
}

// mark is the mean time to mark a class of this size.
func mark(set activity.Activity, messages []string, size int) time.Duration {
	runtime.GC()
	start := time.Now()
	for class := range slices.Chunk(messages, size) {
		if marked := len(marking.Collect(set, strings.Join(class, "")).Pupils); marked != size {
			log.Fatalf("%d of %d results were marked", marked, size)
		}
	}
	return time.Since(start) / time.Duration(len(messages)/size)
}

// message is an email from a pupil who has done every task.
func message(set activity.Activity, pupil int) string {
	tracker := progress.Track(set, store.New(store.Config{}), time.Now)
	check(tracker.Begin(fmt.Sprint("Pupil ", pupil*7%1000)))
	for i, task := range set.Tasks {
		attempt := activity.Attempt{Steps: "1 2x7 3x2 4x2 6x14"}
		if _, is := task.(activity.Race); is {
			attempt.Seed = uint64(pupil*len(set.Tasks) + i)
			game, err := race.Replay(task.(activity.Race).Settings(attempt.Seed), "")
			check(err)
			for !game.Over() {
				check(game.Play(odds.Computer(race.RuleOfThumb).Plan(game.Position()).Step(game.Rolls())))
			}
			attempt.Steps = string(game.History())
		}
		tracker.Finish(i, attempt)
	}
	code := progress.ResultCode(set, tracker.Progress)
	return "Subject: homework\nHere is my code: " + code[:50] + "\n" + code[50:] + "\nSent from my phone\n\n"
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
