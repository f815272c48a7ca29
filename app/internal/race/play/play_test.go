package play

import (
	"encoding/json"
	"math/rand/v2"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"testing"

	"dicedollars/app/internal/store"
	"dicedollars/engine/odds"
	"dicedollars/engine/race"
)

func linked(query string) (Saved, error) {
	values, _ := url.ParseQuery(query)
	return FromLink(values, 1)
}

// opened starts a link's race and plays these steps for its people.
func opened(t *testing.T, query, steps string) *Match {
	t.Helper()
	saved, err := linked(query)
	if err != nil {
		t.Fatal(err)
	}
	m := resumed(t, saved)
	for _, step := range []byte(steps) {
		if err := m.Play(race.Step(step)); err != nil {
			t.Fatal(err)
		}
		catchUp(m)
	}
	return m
}

func resumed(t *testing.T, saved Saved) *Match {
	t.Helper()
	m, err := Resume(saved)
	if err != nil {
		t.Fatal(err)
	}
	catchUp(m)
	return m
}

func catchUp(m *Match) {
	for m.Pause() > 0 {
		m.Advance()
	}
}

func TestReloadsAtAnyMomentChangeNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for seed := range uint64(60) {
		d := NewDraft()
		d.Ending, d.Table = race.Ending(seed%2), seed%3 == 0
		for range random.IntN(7) {
			_ = d.Add(race.Kind(random.IntN(4))) // there is room for six more
		}
		saved, err := d.Start(seed)
		if err != nil {
			t.Fatal(err)
		}
		steady, disk := resumed(t, saved), store.New(store.Config{})
		shaken := resumed(t, saved)
		for steady.Phase != Won {
			step := race.Step("krk"[random.IntN(3)])
			if d.Table && step == race.Roll {
				step = race.Step('1' + random.IntN(6))
			}
			if (steady.Play(step) == nil) != (shaken.Play(step) == nil) {
				t.Fatalf("seed %d: only one match took %c", seed, step)
			}
			catchUp(steady)
			for beats := random.IntN(12); beats > 0 && shaken.Pause() > 0; beats-- {
				shaken.Advance()
			}
			StoredRace.SaveCurrent(disk, shaken.Saved())
			saved, _ = StoredRace.LoadCurrent(disk)
			shaken = resumed(t, saved)
			if shaken.Position != steady.Position || shaken.Rolls != steady.Rolls || shaken.Board() != steady.Game.Position() {
				t.Fatalf("seed %d: %q became %q", seed, steady.Game.History(), shaken.Game.History())
			}
		}
	}
}

func TestThirdRollIsShownBeforeItMoves(t *testing.T) {
	m := opened(t, "people=2&table=1", "6k1k45")
	before := m.Chances()
	if err := m.Play('2'); err != nil {
		t.Fatal(err)
	}
	if m.Play('3') == nil || !slices.Equal(m.Chances(), before) || m.Headline() != "Player 1’s turn" || len(m.Shown()) != 2 {
		t.Error("a tumbling die takes another step, or gives its roll away")
	}
	if m.Advance(); m.Headline() != "2 − 4 = −2, back 2" || m.Board().Squares[0] != 7 || m.Round() != 2 {
		t.Errorf("%q on %v in round %d", m.Headline(), m.Board().Squares, m.Round())
	}
	if m.Advance(); !slices.Equal(m.Path(), []race.Square{7, 6, 5}) || m.Board().Squares[0] != 5 {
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
	if m.Undo(); m.Game.History() != "1" {
		t.Errorf("undo left %q", m.Game.History())
	}
}

func TestVerdicts(t *testing.T) {
	for want, c := range map[string][2]string{
		"Player 1 and Player 2 share the win!": {"people=2", "6k6k"},
		"Player 2 wins!":                       {"people=2", "5k6k"},
		"You win!":                             {"computers=1&level=careless", "1116k"},
		"Finished in 1 turn!":                  {"people=1", "6k"},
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
			ways, worth = ways+landing.Ways, worth+landing.Worth*float64(landing.Ways)/odds.Outcomes
		}
		if ways != odds.Outcomes || Fixed(worth-tip.Again, 8) != "0.00000000" {
			t.Errorf("%s: %d ways are worth %v, not %v", steps, ways, worth, tip.Again)
		}
	}
}

func TestWhoGoesFirst(t *testing.T) {
	firsts := func(d Draft) (names []string) {
		for seed := range uint64(30) {
			saved, err := d.Start(seed)
			if err != nil {
				t.Fatal(err)
			}
			names = append(names, saved.Name(0))
		}
		slices.Sort(names)
		return slices.Compact(names)
	}
	for _, c := range []struct {
		rival race.Kind
		order Order
		want  []string
	}{
		{race.Expert, Usual, []string{"Chip"}},
		{race.Expert, AtRandom, []string{"Chip", "You"}},
		{race.Expert, AsListed, []string{"You"}},
		{race.Person, Usual, []string{"Player 1", "Player 2"}},
		{race.Person, AsListed, []string{"Player 1"}},
	} {
		d := NewDraft()
		d.Entrants[1].Kind, d.Order = c.rival, c.order
		if got := firsts(d); !slices.Equal(got, c.want) {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestPiecesStayDifferent(t *testing.T) {
	random, d := rand.New(rand.NewPCG(1, 1)), NewDraft()
	for range 500 {
		switch row := random.IntN(len(d.Entrants)); random.IntN(4) {
		case 0:
			d.Remove(row)
		case 1:
			d.NextPiece(row)
		default:
			if full := len(d.Entrants) == race.MaxPlayers; (d.Add(race.Person) != nil) != full {
				t.Fatal("Add is wrong about the limit")
			}
		}
		if pieces := slices.Compact(slices.Sorted(slices.Values(d.Listed().Pieces))); len(pieces) != len(d.Entrants) {
			t.Fatalf("pieces %v", d.Listed().Pieces)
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
	_, query, _ := strings.Cut(want.Carried(), "?")
	got, err := linked(query)
	if got.Link = want.Link; err != nil || !reflect.DeepEqual(got, want) || strings.Contains(query, "$") {
		t.Errorf("carried %+v as %+v, %v", want, got, err)
	}
	for query, cause := range map[string]string{
		"people=0": "from 1 to 8", "people=x": "from 1 to 8", "people=1&computers=8": "1 to 8 players, not 9",
		"computers=-1": "computers must be", "seed=-1": "whole number from 0", "level=god": "careless, thumb or expert",
		"table=2": "from 0 to 1", "prize=" + strings.Repeat("x", 61): "60 letters", "race=2abc": "newer version",
		query[:len(query)-9]: "cut short", "race=1e30": "finish must be",
	} {
		if _, err := linked(query); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", query, err, cause)
		}
	}
}

func TestRecords(t *testing.T) {
	disk := store.New(store.Config{})
	finish := func(query string) int {
		m := opened(t, query, "")
		for m.Phase != Won {
			_ = m.Play(race.Step("rk"[m.Rolls.Count()])) // always legal
			catchUp(m)
		}
		Record(disk, m)
		return len(m.Game.Turns())
	}
	fewest := min(finish("seed=1"), finish("seed=2"), finish("seed=3"))
	finish("people=2&ending=first")
	Record(disk, opened(t, "table=1&finish=6", "6k"))
	records, _ := StoredRecords.Load(disk, ID)
	if len(records.Solo) != 1 || records.Solo[0].Turns != fewest || records.Wins[0].Won+records.Wins[1].Won != 1 {
		t.Errorf("got %+v", records)
	}
	merged := Records{Wins: []Wins{{"Player 1", 9, 4}}}.merge(records).merge(records)
	if !slices.Equal(merged.Wins, []Wins{{"Player 1", 9, 4}, records.Wins[1]}) || !slices.Equal(merged.Solo, records.Solo) {
		t.Errorf("merged into %+v", merged)
	}
	if records.Solo[0].Turns--; records.check() == nil {
		t.Error("a run that its steps do not earn is accepted")
	}
}

func TestStoredFormsStillRead(t *testing.T) {
	same := func(stored string, into any) {
		t.Helper()
		err := json.Unmarshal([]byte(stored), into)
		if again, _ := json.Marshal(into); err != nil || string(again) != stored {
			t.Errorf("%s reads as %s, %v", stored, again, err)
		}
	}
	var saved Saved
	same(`{"settings":{"finish":18,"ending":0,"players":[{"kind":2},{"name":"Ana"}],"seed":7},"history":"rrkr","pieces":[1,0],"link":"seed=7","drawn":true}`, &saved)
	if m := resumed(t, saved); m.Headline() != "Ana rolled 6" {
		t.Errorf("resumed at %q", m.Headline())
	}
	same(`{"layout":1,"coach":true,"guessFirst":true}`, &Prefs{})
	same(`{"finish":18,"ending":1,"entrants":[{"name":"Ana","piece":3}],"order":2,"prize":"a pear","table":true,"seed":"5"}`, &Draft{})
	same(`{"wins":[{"name":"You","races":2,"won":1}],"solo":[{"finish":6,"turns":1,"seed":0,"history":"rk"}]}`, &Records{})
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
	account := odds.Account{Luck: -0.06, Choices: make([]odds.Choice, 1)}
	for players, want := range map[Unit]string{2: "about average", 8: "unkind"} {
		if got := players.Summary(account); !strings.Contains(got, want) {
			t.Errorf("among %d: %q", players, got)
		}
	}
}
