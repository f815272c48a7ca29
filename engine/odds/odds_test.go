package odds

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"dicedollars/engine/race"
)

var endings = []race.Ending{race.Furthest, race.First}

func ExampleRule_Spread() {
	spread := Rule{First: 4, Second: 3}.Spread()
	fmt.Println(spread.Chance(5), spread.Mean())
	// Output: 29/108 157/36
}

func ExampleSolver_Shares() {
	course := race.Course{Finish: 18, Ending: race.First}
	fmt.Printf("%.4f\n", For(course).Shares(course.Start(2)))
	// Output: [0.7237 0.2763]
}

func ExampleOutlook_Advise() {
	course := race.Course{Finish: 18, Ending: race.First}
	advice := For(course).Outlook(course.Start(2)).Advise(race.Rolls{2})
	fmt.Println(advice.Again > advice.Keep)
	// Output: true
}

func TestSpreadsMatchAll216Outcomes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		var plan Plan
		for i := range plan {
			plan[i] = uint8(random.IntN(64)) << 1
		}
		var want Spread
		for n := range Outcomes {
			want[plan.Used(Outcome(n)).Move()-MinMove]++
		}
		if plan.Spread() != want || plan.Again(race.Rolls{}) != want {
			t.Fatalf("plan %v: spread %v, want %v", plan, plan.Spread(), want)
		}
	}
}

// search is a plain expectimax over the rules, sharing no code with the
// solver. It gives the first seat's share, or minus a lone player's turns,
// looking a fixed number of turns ahead.
type search map[searched]float64

type searched struct {
	position race.Position
	depth    int
}

func (s search) value(p race.Position, depth int) float64 {
	if p.Over() || depth == 0 {
		if winners := p.Winners(); p.Players > 1 && slices.Contains(winners, 0) {
			return 1 / float64(len(winners))
		}
		return 0
	}
	value, known := s[searched{p, depth}]
	if !known {
		_, value = s.options(p, race.Rolls{}, depth)
		s[searched{p, depth}] = value
	}
	return value
}

func (s search) options(p race.Position, rolls race.Rolls, depth int) (keep, again float64) {
	if rolls.Count() > 0 {
		if keep = s.value(p.After(rolls.Move()), depth-1); p.Players == 1 {
			keep--
		}
	}
	if rolls.Count() == 3 {
		return keep, keep
	}
	for face := 1; face <= 6; face++ {
		if a, b := s.options(p, rolls.With(face), depth); p.Seat == 0 {
			again += max(a, b) / 6
		} else {
			again += min(a, b) / 6
		}
	}
	return keep, again
}

func TestAdviceMatchesSearchAtEveryPointOfATurn(t *testing.T) {
	for _, ending := range endings {
		for players := 1; players <= 2; players++ {
			course, s := race.Course{Finish: 8, Ending: ending}, search{}
			dice := Dice{Seed: 3}
			for range 10 {
				for p := course.Start(players); !p.Over(); p = p.After(dice.Turn(Rule{5, 5}.plan()).Move()) {
					o := For(course).Outlook(p)
					for n := range 42 {
						rolls := race.Rolls{n%6 + 1, n / 6}
						keep, again := s.options(p, rolls, 24)
						if p.Seat == 1 {
							keep, again = 1-keep, 1-again
						}
						near(t, "keep", o.Advise(rolls).Keep, keep, 1e-9)
						near(t, "again", o.Advise(rolls).Again, again, 1e-9)
						near(t, "standing", o.Standing(rolls)[p.Seat], max(keep, again), 1e-8)
					}
				}
			}
		}
	}
}

func TestEveryCourse(t *testing.T) {
	rules := []Rule{{4, 3}, {5, 1}}
	for finish := race.MinFinish; finish <= race.MaxFinish; finish++ {
		course := race.Course{Finish: finish, Ending: race.Ending(finish % 2)}
		start, solver := course.Start(2), For(course)
		near(t, "two methods", Match(course, rules[0], rules[1])[0], RuleShares(start, rules)[0], 1e-11)
		best := solver.Shares(start)[0]
		near(t, "best against best", Match(course, Best{}, Best{})[0], best, 1e-8)
		if Match(course, rules[0], Best{})[0] > best || Match(course, Best{}, rules[0])[0] < best {
			t.Errorf("%v: a rule beats best play", course)
		}
		if rules[0].Turns(finish, 1) < solver.Turns(1) {
			t.Errorf("%v: a rule is quicker than best play", course)
		}
	}
}

func TestRuleTurnsWhenEveryRollIsKept(t *testing.T) {
	// Passing n more squares, for n up to 6, takes (7/6)^(n−1) rolls on average.
	near(t, "turns", Rule{1, 1}.Turns(6, 1), 7*7*7*7/1296.0, 1e-12)
}

func TestRuleSharesMatchSimulation(t *testing.T) {
	rules := []Rule{{7, 7}, {1, 1}, {4, 3}, {5, 4}, {6, 2}}
	var strategies []Strategy
	for _, rule := range rules {
		strategies = append(strategies, rule)
	}
	for _, ending := range endings {
		course, dice, tally := race.Course{Finish: 11, Ending: ending}, Dice{Seed: 1}, Tally{}
		for range 40000 {
			tally.Add(dice.Race(course, strategies))
		}
		for seat, exact := range RuleShares(course.Start(len(rules)), rules) {
			share, margin := tally.Share(seat)
			near(t, "simulated share", share, exact, 1.7*margin)
		}
	}
}

func TestSharesInMidRoundAddUp(t *testing.T) {
	for _, ending := range endings {
		for players := 3; players <= race.MaxPlayers; players++ {
			course, dice := race.Course{Finish: 14, Ending: ending}, Dice{Seed: uint64(players)}
			rule := Rule{5, 4}
			rules := slices.Repeat([]Rule{rule}, players)
			for p := course.Start(players); !p.Over(); p = p.After(dice.Turn(rule.plan()).Move()) {
				ahead := 0.0
				for i, ways := range rule.Spread() {
					ahead += RuleShares(p.After(i+MinMove), rules)[0] * float64(ways) / Outcomes
				}
				near(t, "share one turn on", ahead, RuleShares(p, rules)[0], 1e-12)

				o, total := For(course).Outlook(p), 0.0
				for _, share := range o.Standing(race.Rolls{}) {
					total += share
				}
				near(t, "estimated total", total, 1, 1e-5)
				advice := o.Advise(race.Rolls{3})
				near(t, "coach's two views", o.Standing(race.Rolls{3})[p.Seat], max(advice.Keep, advice.Again), 1e-5)
			}
		}
	}
}

func TestEstimateStaysNearTheExactDuel(t *testing.T) {
	for ending, within := range map[race.Ending]float64{race.First: 0.01, race.Furthest: 0.01} {
		solver := For(race.Course{Finish: 18, Ending: ending})
		for n := range race.Square(17 * 17) {
			p, _ := solver.course.At(n/17+1, n%17+1)
			_, r := solver.estimate(p)
			w := r.worths(p.Mover())
			_, estimate := w.best()
			near(t, "estimate", estimate, solver.Shares(p)[0], within)
		}
	}
}

func TestExpertRepliesToTheOthers(t *testing.T) {
	last := func(squares ...race.Square) Plan {
		p := race.Course{Finish: 18}.Start(len(squares))
		copy(p.Squares[:], squares)
		p.Seat = len(squares) - 1
		return Best{}.Plan(p)
	}
	if last(3, 22, 17).Keeps(race.Rolls{4}) {
		t.Error("kept a 4 that loses for certain")
	}
	if !last(3, 3, 17).Keeps(race.Rolls{1}) {
		t.Error("passed up a 1 that wins for certain")
	}
	if hopeless := last(3, 23, 2); hopeless.Keeps(race.Rolls{1}) || !hopeless.Keeps(race.Rolls{6}) {
		t.Error("plays foolishly in a lost race")
	}
}

func TestEachLevelBeatsTheOneBefore(t *testing.T) {
	for _, ending := range endings {
		course, before := race.Course{Finish: 18, Ending: ending}, 0.0
		for level := race.Careless; level <= race.Expert; level++ {
			share := Match(course, Computer(level), Computer(race.RuleOfThumb))[0]
			if share < before+0.005 {
				t.Errorf("%v, %v: share %.4f after %.4f", ending, level, share, before)
			}
			before = share
		}
	}
}

func TestParseRule(t *testing.T) {
	if rule, err := ParseRule("4, 1"); err != nil || rule != (Rule{4, 1}) {
		t.Errorf("got %v, %v", rule, err)
	}
	for _, text := range []string{"", "4", "0,1", "4,8", "4,1,2", "a,b", "99999999999999999999,1"} {
		if _, err := ParseRule(text); err == nil || !strings.Contains(err.Error(), "from 1 to 7") {
			t.Errorf("%q: %v", text, err)
		}
	}
}
