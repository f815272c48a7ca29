package play

import (
	"math"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"testing"

	"dicedollars/app/internal/race/saves"
	"dicedollars/app/internal/store"
	"dicedollars/engine/odds"
	"dicedollars/engine/race"
)

func linked(query string) (saves.Race, error) {
	values, _ := url.ParseQuery(query)
	return fromLink(values, 1)
}

// opened starts a link's race and plays these steps for its people.
func opened(t *testing.T, query, steps string) *Controller {
	t.Helper()
	saved, err := linked(query)
	if err != nil {
		t.Fatal(err)
	}
	m := resumed(t, saved)
	for _, step := range []byte(steps) {
		m.Play(m.Game.History(), race.Step(step))
		m.Skip()
	}
	return m
}

func resumed(t *testing.T, saved saves.Race) *Controller {
	t.Helper()
	m, err := Resume(saved, nobody{})
	if err != nil {
		t.Fatal(err)
	}
	m.Skip()
	return m
}

// nobody hosts a match that is kept nowhere.
type nobody struct{}

func (nobody) Changed(*Controller) {}

func (nobody) Latest(r saves.Race) saves.Race { return r }

func TestThirdRollIsShownBeforeItMoves(t *testing.T) {
	m := opened(t, "people=2&table=1", "6k1k45")
	before := m.Chances()
	m.Play(m.Game.History(), '2')
	m.Play(m.Game.History(), '3')
	if m.Game.History() != "6k1k452" || !slices.Equal(m.Chances(), before) || m.Headline() != "Player 1’s turn." || len(m.Shown()) != 2 {
		t.Error("a tumbling die takes another step, or gives its roll away")
	}
	m.Advance()
	if m.Headline() != "2 − 4 = −2, back 2" || m.Board().Squares[0] != 7 || m.Round() != 2 {
		t.Errorf("%q on %v in round %d", m.Headline(), m.Board().Squares, m.Round())
	}
	m.Advance()
	if !slices.Equal(m.Path(), []race.Square{7, 6, 5}) || m.Board().Squares[0] != 5 {
		t.Errorf("hops along %v", m.Path())
	}
}

func TestComputerAtATable(t *testing.T) {
	if first := opened(t, "people=1&computers=1&table=1", "").Detail(); first != "Roll the die for Bolt." {
		t.Errorf("before a computer's roll: %q", first)
	}
	m := opened(t, "people=1&computers=1&table=1", "1")
	if m.CanKeep() || m.Detail() != "Bolt will not keep that. Roll the die again." {
		t.Errorf("after a computer's 1: %q", m.Detail())
	}
	m = opened(t, "people=1&computers=1&table=1", "16")
	if m.Game.History() != "16k" {
		t.Errorf("the computer played %q", m.Game.History())
	}
	m.Undo()
	if m.Game.History() != "1" {
		t.Errorf("undo left %q", m.Game.History())
	}
}

func TestVerdicts(t *testing.T) {
	for want, c := range map[string][2]string{
		"Shared win: Player 1 and Player 2!": {"people=2", "6k6k"},
		"Player 2 wins!":                     {"people=2", "5k6k"},
		"You win!":                           {"computers=1&level=careless", "1116k"},
		"Finished in 1 turn!":                {"people=1", "6k"},
	} {
		if got := opened(t, c[0]+"&table=1&finish=6", c[1]).Headline(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTipAddsUp(t *testing.T) {
	for _, steps := range []string{"1", "45", "6k6k62"} {
		tip := opened(t, "people=2&table=1", steps).Tip()
		ways, worth := 0, 0.0
		for _, landing := range tip.Landings {
			ways, worth = ways+landing.Ways, worth+landing.Worth*float64(landing.Ways)/float64(tip.OutOf)
		}
		if ways != tip.OutOf || math.Abs(worth-tip.Again) > 1e-8 {
			t.Errorf("%s: %d ways are worth %v, not %v", steps, ways, worth, tip.Again)
		}
	}
}

func TestWhoGoesFirst(t *testing.T) {
	firsts := func(d *SetUp) (names []string) {
		for seed := range uint64(30) {
			saved, ok := d.Race(seed)
			if !ok {
				t.Fatal(d.Refusal)
			}
			names = append(names, saved.Name(0))
		}
		slices.Sort(names)
		return slices.Compact(names)
	}
	for _, c := range []struct {
		rival race.Kind
		order saves.Order
		want  []string
	}{
		{race.Expert, saves.Usual, []string{"Chip"}},
		{race.Expert, saves.AtRandom, []string{"Chip", "You"}},
		{race.Expert, saves.AsListed, []string{"You"}},
		{race.Person, saves.Usual, []string{"Player 1", "Player 2"}},
		{race.Person, saves.AsListed, []string{"Player 1"}},
	} {
		d := OpenSetUp(store.New(store.Config{}))
		d.Entrants[1].Kind, d.Order = c.rival, c.order
		if got := firsts(d); !slices.Equal(got, c.want) {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestLinks(t *testing.T) {
	a, _ := linked("people=1&computers=3&ending=first&seed=7")
	b, _ := linked("seed=7&nav=0&ending=first&computers=3&people=1")
	if !reflect.DeepEqual(a, b) || !a.Computer(2) || a.Computer(3) || a.Settings.Ending != race.First || a.Settings.Seed != 7 {
		t.Errorf("got %+v and %+v", a, b)
	}
	if none, err := linked("coach=0"); none.Link != "" || err != nil {
		t.Errorf("a link without a race gives %+v, %v", none, err)
	}
	want := opened(t, "computers=2&prize=%24%26é", "rkr").Saved()
	_, query, _ := strings.Cut(Carried(want), "?")
	got, err := linked(query)
	got.Link = want.Link
	if err != nil || !reflect.DeepEqual(got, want) || strings.Contains(query, "$") {
		t.Errorf("carried %+v as %+v, %v", want, got, err)
	}
	for query, cause := range map[string]string{
		"people=0": "from 1 to 8", "people=x": "from 1 to 8", "people=1&computers=8": "1 to 8 players",
		"computers=-1": "computers must be", "seed=-1": "whole number from 0", "level=god": "careless, thumb, expert",
		"table=2": "from 0 to 1", "prize=" + strings.Repeat("x", 61): "60 letters", "race=2abc": "newer version",
		query[:len(query)-9]: "cut short", "race=1e30": "damaged",
	} {
		if _, err := linked(query); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", query, err, cause)
		}
	}
}

func TestPercentNeverClaimsCertainty(t *testing.T) {
	for share, want := range map[float64]string{0: "0%", 0.0002: "<0.1%", 0.72374: "72.4%", 0.9998: ">99.9%", 1: "100%"} {
		if got := Percent(share); got != want {
			t.Errorf("%v is %q, want %q", share, got, want)
		}
	}
}

// Among eight, a player starts with too small a chance to lose ten points of it.
func TestLuckIsJudgedAgainstAFairShare(t *testing.T) {
	account := odds.Account{Luck: -0.06, Choices: []odds.Choice{{Kept: true, Advice: odds.Advice{Keep: 1}}}}
	for players, want := range map[Unit]string{2: "about average", 8: "unkind"} {
		if got := players.Summary(account); !strings.Contains(got, want) {
			t.Errorf("among %d: %q", players, got)
		}
	}
}
