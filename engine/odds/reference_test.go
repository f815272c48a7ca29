package odds

import (
	"math"
	"slices"
	"strconv"
	"testing"

	"dicedollars/engine/internal/reference"
	"dicedollars/engine/race"
)

type referenceOdds struct {
	Finish   race.Square
	BestMean string `json:"best_mean_move"`
	Moves    []struct {
		Keep  [2]int
		Moves map[string]string
	} `json:"move_distribution"`
	Solo  []float64 `json:"solo_expected_turns"`
	Duel  map[string][][]float64
	Seats []struct {
		Keep    [2]int
		Players int
		Ending  string
		Share   []float64
	}
}

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Fatalf("%s = %.12f, want %.12f within %g", what, got, want, within)
	}
}

func TestAgreesWithReference(t *testing.T) {
	want := reference.Rows[referenceOdds](t, "race/odds.json")[0]
	course := func(name string) race.Course {
		ending, err := race.ParseEnding(name)
		if err != nil {
			t.Fatal(err)
		}
		return race.Course{Finish: want.Finish, Ending: ending}
	}
	if got := GreatestMean().Spread().Mean().String(); got != want.BestMean {
		t.Errorf("greatest mean = %s, want %s", got, want.BestMean)
	}
	for _, row := range want.Moves {
		spread := Rule{row.Keep[0], row.Keep[1]}.Spread()
		for move := MinMove; move <= MaxMove; move++ {
			chance, listed := row.Moves[strconv.Itoa(move)]
			if !listed {
				chance = "0"
			}
			if got := spread.Chance(move).String(); got != chance {
				t.Errorf("rule %v, move %d: %s, want %s", row.Keep, move, got, chance)
			}
		}
	}
	for i, turns := range want.Solo {
		near(t, "turns", For(course("first")).Turns(race.Square(i+1)), turns, 1e-9)
	}
	for name, table := range want.Duel {
		for a, row := range table {
			for b, share := range row {
				p, err := course(name).At(race.Square(a+1), race.Square(b+1))
				if err != nil {
					t.Fatal(err)
				}
				near(t, name+" duel", For(p.Course).Shares(p)[0], share, 1e-9)
			}
		}
	}
	for _, row := range want.Seats {
		rules := slices.Repeat([]Rule{{row.Keep[0], row.Keep[1]}}, row.Players)
		for seat, share := range RuleShares(course(row.Ending).Start(row.Players), rules) {
			near(t, row.Ending+" seat", share, row.Share[seat], 1e-9)
		}
	}
}
