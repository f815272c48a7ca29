// Odds measures the Dice Race engine: its speed, the error of its estimate for
// three or more players, and the strength of the computers' levels. It exits
// with 1 if a level fails to beat the one before.
package main

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"time"

	"dicedollars/engine/odds"
	"dicedollars/engine/race"
)

var courses = []race.Course{
	{Finish: race.DefaultFinish, Ending: race.First},
	{Finish: race.DefaultFinish, Ending: race.Furthest},
}

func main() {
	races := flag.Int("races", 10000, "races for each simulation; the levels play more with fewer players")
	flag.Parse()
	printSpeeds()
	printErrors(*races)
	if !printLevels(*races) {
		os.Exit(1)
	}
}

// timed gives the median time of a few runs.
func timed(work func()) time.Duration {
	times := make([]time.Duration, 5)
	for i := range times {
		start := time.Now()
		work()
		times[i] = time.Since(start)
	}
	slices.Sort(times)
	return times[len(times)/2].Round(time.Microsecond)
}

func printSpeeds() {
	fmt.Println("Dice Race speed (targets: table under 20 ms, choice under 5 ms)")
	fmt.Printf("%-8s %-9s %16s %24s\n", "finish", "ending", "two-player table", "slowest choice among 8")
	for _, finish := range []race.Square{race.DefaultFinish, race.MaxFinish} {
		for _, course := range courses {
			course.Finish = finish
			table := timed(func() { odds.New(course).Shares(course.Start(2)) })
			var slowest time.Duration
			dice := odds.Dice{Seed: 1}
			for p := course.Start(race.MaxPlayers); !p.Over(); {
				var plan odds.Plan
				slowest = max(slowest, timed(func() { plan = odds.Best{}.Plan(p) }))
				p = p.After(dice.Turn(plan).Move())
			}
			fmt.Printf("%-8d %-9v %16v %24v\n", finish, course.Ending, table, slowest)
		}
	}
	var moved int
	fmt.Printf("100,000 simulated turns: %v\n", timed(func() {
		dice, plan := odds.Dice{Seed: 1}, odds.GreatestMean()
		for range 100000 {
			moved += dice.Turn(plan).Move()
		}
	}))
}

func simulate(course race.Course, strategies []odds.Strategy, races int) *odds.Tally {
	dice, tally := odds.Dice{Seed: 1}, &odds.Tally{}
	for range races {
		tally.Add(dice.Race(course, strategies))
	}
	return tally
}

// printLevels reports whether each level's interval lies above the last one's.
func printLevels(races int) bool {
	fmt.Printf("\nLevels: %% of wins against rule-of-thumb rivals, from seed 1, with 95%% intervals\n")
	fmt.Printf("%-9s %-8s %-7s %-5s %14s %14s %14s\n", "ending", "players", "races", "seat", "careless", "rule of thumb", "expert")
	rising := true
	for _, course := range courses {
		for _, players := range []int{2, 4, 8} {
			races := races * map[int]int{2: 10, 4: 2, 8: 1}[players]
			for _, seat := range []int{0, players - 1} {
				fmt.Printf("%-9v %-8d %-7d %-5d", course.Ending, players, races, seat+1)
				strategies := slices.Repeat([]odds.Strategy{odds.Computer(race.RuleOfThumb)}, players)
				before, note := 0.0, ""
				for level := race.Careless; level <= race.Expert; level++ {
					strategies[seat] = odds.Computer(level)
					share, margin := simulate(course, strategies, races).Share(seat)
					fmt.Printf(" %7.2f ± %.2f", 100*share, 100*margin)
					if share-margin <= before {
						rising, note = false, "  intervals overlap"
					}
					before = share + margin
				}
				fmt.Println(note)
			}
		}
	}
	return rising
}
