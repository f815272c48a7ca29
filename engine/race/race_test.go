package race_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"dicedollars/engine/race"
)

func table(players int, ending race.Ending, finish race.Square) race.Settings {
	return race.Settings{Course: race.Course{Finish: finish, Ending: ending}, Players: make([]race.Player, players), Table: true}
}

func ExampleReplay() {
	game, _ := race.Replay(table(1, race.First, 18), "6k"+"452")
	fmt.Println(game.Turns()[1].Rolls.Move(), game.Position().Squares[0])
	// Output: -2 5
}

func TestDieNeverChanges(t *testing.T) {
	// SplitMix64's published first outputs for seed 0 begin e220, 6e78, 06c4.
	for seed, want := range map[uint64]string{0: "631612252635", 7: "316432321316"} {
		got := ""
		for n := range len(want) {
			got += fmt.Sprint(race.Die(seed, n))
		}
		if got != want {
			t.Errorf("seed %d rolls %s, want %s", seed, got, want)
		}
	}
}

func TestDiceAreFair(t *testing.T) {
	const pairs = 72000
	for name, pair := range map[string]func(int) (int, int){
		"rolls in a row":     func(i int) (int, int) { return race.Die(1, 2*i), race.Die(1, 2*i+1) },
		"neighbouring seeds": func(i int) (int, int) { return race.Die(uint64(2*i), 0), race.Die(uint64(2*i+1), 0) },
	} {
		var counts [36]float64
		for i := range pairs {
			a, b := pair(i)
			counts[(a-1)*6+b-1]++
		}
		chiSquared := 0.0
		for _, count := range counts {
			chiSquared += (count - pairs/36) * (count - pairs/36) / (pairs / 36)
		}
		if chiSquared > 66.6 { // p = 0.001 with 35 degrees of freedom
			t.Errorf("%s: chi-squared is %.1f", name, chiSquared)
		}
	}
}

func TestRules(t *testing.T) {
	for _, c := range []struct {
		name     string
		settings race.Settings
		history  race.History
		squares  []race.Square
		winners  []int
	}{
		{"keep a second roll", table(1, race.First, 18), "62k", []race.Square{3}, nil},
		{"a third roll loses the lower die", table(1, race.First, 18), "526", []race.Square{5}, nil},
		{"never below square 1", table(1, race.First, 18), "2k661", []race.Square{1}, nil},
		{"first wins at once", table(2, race.First, 6), "5k", []race.Square{6, 1}, []int{0}},
		{"furthest waits for the round", table(2, race.Furthest, 6), "5k", []race.Square{6, 1}, nil},
		{"furthest can be overtaken", table(2, race.Furthest, 6), "5k6k", []race.Square{6, 7}, []int{1}},
		{"a tie is shared", table(3, race.Furthest, 6), "6k5k6k", []race.Square{7, 6, 7}, []int{0, 2}},
	} {
		game, err := race.Replay(c.settings, c.history)
		if err != nil {
			t.Fatalf("%s: %v", c.name, err)
		}
		p := game.Position()
		if !slices.Equal(p.Squares[:p.Players], c.squares) || !slices.Equal(p.Winners(), c.winners) {
			t.Errorf("%s: squares %v, winners %v", c.name, p.Squares, p.Winners())
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	replay := func(s race.Settings, h race.History) error { _, err := race.Replay(s, h); return err }
	seat := func(people, computers int) error { _, err := race.Seat(people, computers, race.Expert); return err }
	with := func(players ...race.Player) race.Settings {
		return race.Settings{Course: race.Course{Finish: 18}, Players: players}
	}
	_, typed := race.Typed(7)
	_, at := race.Course{Finish: 18}.At(1, 18)
	for i, c := range []struct {
		err  error
		want string
	}{
		{replay(table(9, race.First, 18), ""), "1 to 8 players, not 9"},
		{replay(table(1, race.First, 51), ""), "6 to 50, not 51"},
		{replay(table(1, 2, 18), ""), "first or furthest"},
		{replay(table(1, race.First, 6), "6k1"), "step 3 of the race: the race is over"},
		{replay(table(1, race.First, 6), "k"), "no roll to keep"},
		{replay(table(1, race.First, 6), "r"), "1 to 6"},
		{replay(with(race.Player{}), "6"), "r (roll) or k (keep)"},
		{replay(with(race.Player{Kind: race.Expert}), ""), "at least one person"},
		{replay(with(race.Player{Kind: 9}), ""), "player 1 must be a person or"},
		{replay(with(race.Player{Name: strings.Repeat("é", 21)}), ""), "up to 20 letters"},
		{seat(2, 7), "1 to 8 players, not 9"},
		{seat(0, 2), "1 to 8 people"},
		{seat(1, -1), "0 to 7 computers"},
		{typed, "1 to 6, not 7"},
		{at, "player 2 must be on a square from 1 to 17"},
	} {
		if c.err == nil || !strings.Contains(c.err.Error(), c.want) {
			t.Errorf("case %d: got %v, want %q", i, c.err, c.want)
		}
	}
}

func TestReplayRestoresEveryMoment(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for seed := range uint64(40) {
		settings := table(1+random.IntN(8), race.Ending(seed%2), 18)
		settings.Table, settings.Seed = false, seed
		game, _ := race.Replay(settings, "")
		for !game.Over() {
			_ = game.Play([]race.Step{race.Roll, race.Keep}[random.IntN(2)]) // a refused Keep must change nothing
			if again, err := race.Replay(settings, game.History()); err != nil || !reflect.DeepEqual(again, game) {
				t.Fatalf("seed %d, history %q: %v", seed, game.History(), err)
			}
		}
		var want [race.Faces]int
		for n := range strings.Count(string(game.History()), "r") {
			want[race.Die(seed, n)-1]++
		}
		var got [race.Faces]int
		for _, turn := range game.Turns() {
			for _, face := range turn.Rolls[:turn.Rolls.Count()] {
				got[face-1]++
			}
		}
		if got != want {
			t.Fatalf("seed %d: faces %v, want %v", seed, got, want)
		}
	}
}

func TestStoredSettingsStillRead(t *testing.T) {
	const stored = `{"finish":18,"ending":1,"players":[{"kind":3},{"name":"Ana"}],"prize":"a pear","seed":7,"table":true}`
	want := race.Settings{Course: race.Course{Finish: 18, Ending: race.First},
		Players: []race.Player{{Kind: race.Expert}, {Name: "Ana"}}, Prize: "a pear", Seed: 7, Table: true}
	var got race.Settings
	if err := json.Unmarshal([]byte(stored), &got); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}
