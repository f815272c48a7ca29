package play

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"dicedollars/engine/odds"
	"dicedollars/engine/race"
)

func TestReasonAccountsForEveryWay(t *testing.T) {
	got := Weigh(race.Course{Finish: 18}.Start(1), race.Rolls{1, 3}).Reason()
	if want := "Rolling again beats Keep’s square 2/6 of the time, equals it 1/6, and falls short 3/6."; got != want {
		t.Errorf("got %q", got)
	}
}

func TestNoChoiceIsCalledBetterOverEqualFigures(t *testing.T) {
	tooClose := 0
	for square := range race.Square(17 * 17) {
		p, _ := race.Course{Finish: 18}.At(1+square/17, 1+square%17)
		for n := range 42 {
			tip := Weigh(p, race.Rolls{n / 6}.With(n%6+1))
			same := tip.Unit.Worth(tip.Keep) == tip.Unit.Worth(tip.Again)
			if same && strings.Contains(tip.Verdict(), "better") {
				t.Fatalf("%v: %q over %s twice", p.Squares, tip.Verdict(), tip.Unit.Worth(tip.Keep))
			}
			if same && tip.Stake() > 0 {
				tooClose++
			}
		}
	}
	if tooClose == 0 {
		t.Error("no close call was met")
	}
}

func TestAThirdRollSaysWhereThePieceReallyGoes(t *testing.T) {
	for from, want := range map[race.Square]string{0: "back 2", 1: "stay on square 1", 2: "back to square 1", 3: "back 2"} {
		if got := Sum(race.Rolls{4, 5, 2}, from); got != "2 − 4 = −2, "+want {
			t.Errorf("from %d: %q", from, got)
		}
	}
}

// figure reads a figure as a pupil would, to add it up.
func figure(t *testing.T, written string) float64 {
	t.Helper()
	value, err := strconv.ParseFloat(strings.NewReplacer("−", "-", "%", "", "Cost ", "", "<0.1", "0", ">99.9", "100").Replace(written), 64)
	if err != nil {
		t.Fatal(err)
	}
	return value
}

func TestTheReviewAddsUpAsWritten(t *testing.T) {
	for seed := range 45 {
		players := 1 + seed%3
		m := opened(t, "people="+strconv.Itoa(players)+"&seed="+strconv.Itoa(seed), strings.Repeat("rrkrkrrr", 1+seed%9))
		unit := Unit(players)
		for _, account := range odds.Reviewed(m.Game).Accounts {
			terms, sum, costs := unit.Terms(account, m.Game.Over()), 0.0, 0.0
			for _, term := range terms[:len(terms)-1] {
				sum += figure(t, term.Figure)
			}
			for _, choice := range account.Choices {
				if _, words := unit.Grade(choice); strings.HasPrefix(words, "Cost") {
					costs += figure(t, words)
				}
			}
			if math.Abs(sum-figure(t, terms[len(terms)-1].Figure)) > 1e-6 || math.Abs(costs-math.Abs(figure(t, terms[2].Figure))) > 1e-6 {
				t.Errorf("seed %d: %+v, with costs of %v", seed, terms, costs)
			}
		}
	}
}

func TestSharesAddUpTo100(t *testing.T) {
	for seed := range 30 {
		players := 2 + seed%7
		m, sum := opened(t, "people="+strconv.Itoa(players)+"&seed="+strconv.Itoa(seed), strings.Repeat("rk", seed)), 0.0
		written := Unit(players).Worths(m.Chances())
		for seat, share := range written {
			sum += figure(t, share)
			if math.Abs(figure(t, share)-100*m.Chances()[seat]) >= 0.1 {
				t.Errorf("%v is written %s", m.Chances()[seat], share)
			}
		}
		if math.Abs(sum-100) > 1e-6 {
			t.Errorf("%v add up to %v", written, sum)
		}
	}
}

func TestChoicesAreThePeoplesInAnUnfinishedRaceToo(t *testing.T) {
	m := opened(t, "computers=1&table=1&finish=30", "612365k624")
	reviewed, choices := odds.Reviewed(m.Game).Accounts[1].Choices, Choices(m.Game)
	if len(choices) != 4 || len(reviewed) != 3 {
		t.Fatalf("%q has the choices %+v", m.Game.History(), choices)
	}
	for i, want := range reviewed {
		if choices[i].Choice != want {
			t.Errorf("got %+v, want %+v", choices[i], want)
		}
	}
	if last := choices[3]; last.Rolls != (race.Rolls{2}) || last.Kept || last.Position != m.Position {
		t.Errorf("the turn under way gives %+v", last)
	}
}

func TestNoChoiceNoScore(t *testing.T) {
	accounts := odds.Reviewed(opened(t, "people=2&table=1&finish=6&ending=first", "5k").Game).Accounts
	if Scored(accounts[1]) || !strings.Contains(Unit(2).Opening(accounts[1]), "no score") || !Scored(accounts[0]) {
		t.Errorf("got %+v", accounts)
	}
}

func TestACertainWinIsNeverTooCloseToCall(t *testing.T) {
	certain := 0
	for square := range race.Square(17 * 17) {
		p, _ := race.Course{Finish: 18, Ending: race.First}.At(1+square/17, 1+square%17)
		for n := range 42 {
			rolls := race.Rolls{n / 6}.With(n%6 + 1)
			if tip := Weigh(p, rolls); p.After(rolls.Move()).Over() && tip.Stake() > 0 {
				certain++
				if tip.Verdict() != "Keeping wins for sure." || tip.Good(false) || tip.Unit.Worth(tip.Again) == "100%" {
					t.Fatalf("%v, %v: %q over %s", p.Squares, rolls, tip.Verdict(), tip.Unit.Worth(tip.Again))
				}
			}
		}
	}
	if certain == 0 {
		t.Error("no certain win was met")
	}
}

func TestTheReviewOpensOnTheChoiceThatMatteredMost(t *testing.T) {
	choice := func(turn int, kept bool, keep float64) odds.Choice {
		return odds.Choice{Turn: turn, Kept: kept, Advice: odds.Advice{Keep: keep, Again: 0.5}}
	}
	good, better := choice(1, true, 0.6), choice(2, true, 0.9)
	slight, bad, worse := choice(3, true, 0.49), choice(4, true, 0.4), choice(5, false, 0.7)
	for opening, c := range map[string]struct {
		account odds.Account
		turn    int
	}{
		"good choices!": {odds.Account{Choices: []odds.Choice{good, better, slight}}, 2},
		"unlucky dice":  {odds.Account{Luck: -0.5, Choices: []odds.Choice{good}}, 1},
		"another look":  {odds.Account{Choices: []odds.Choice{good, bad, better}}, 4},
		"to learn from": {odds.Account{Choices: []odds.Choice{bad, worse, better}}, 5},
	} {
		if got, _ := Unit(2).Highlight(c.account); got.Turn != c.turn || !strings.Contains(Unit(2).Opening(c.account), opening) {
			t.Errorf("%q shows turn %d, want %q and turn %d", Unit(2).Opening(c.account), got.Turn, opening, c.turn)
		}
	}
}
