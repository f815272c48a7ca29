package saves

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"dicedollars/app/internal/store"
	"dicedollars/engine/odds"
	"dicedollars/engine/race"
)

// formatOne is storage as the first release wrote it. It must never be edited.
func formatOne() store.Memory {
	device := store.Memory{}
	for key, data := range map[string]string{
		"race/current":     `{"settings":{"finish":18,"ending":0,"players":[{"kind":2},{"name":"Ana"}],"seed":7},"history":"rrkr","pieces":[1,0],"link":"seed=7","drawn":true}`,
		"race/frame-a-0":   `{"settings":{"finish":18,"ending":1,"players":[{"name":"Sam"},{"name":"Sam"}],"seed":7,"table":true},"history":"4k"}`,
		"race-prefs/all":   `{"layout":1,"coach":true,"guessFirst":true}`,
		"race-setup/all":   `{"finish":18,"ending":1,"entrants":[{"name":"Ana","piece":3}],"order":2,"prize":"a pear","table":true,"seed":"5"}`,
		"race-records/all": `{"wins":[{"name":"You","races":2,"won":1},{"name":"Player 2","races":3,"won":0},{"name":"Ana","races":1,"won":1}],"solo":[{"finish":6,"turns":1,"seed":0,"history":"rk"}]}`,
		"race-lab/current": `{"topic":4,"setup":{"finish":18,"ending":1,"rule":{"first":4,"second":3},"rival":{"first":0,"second":0},"seat":1,"players":3,"byRule":true,"other":2,"after":1},
			"sheets":[{"guess":31,"guessed":true,"revealed":true,"peeked":0,"results":{"count":1,"moves":[1],"last":[6,6,1]}},{},{},{"peeked":6},{"results":{"count":2,"wins":[{"races":2,"wins":[1,1]}]}}]}`,
	} {
		device["dicedollars/"+key] = `{"v":1,"data":` + data + `}`
	}
	return device
}

func TestFormatOneOpensWhole(t *testing.T) {
	device := formatOne()
	backup := `{"name":"Dice & Dollars backup","version":1,"items":{`
	for key, text := range device {
		backup += `"` + strings.TrimPrefix(key, "dicedollars/") + `":"` + strings.NewReplacer(`"`, `\"`, "\n", "", "\t", "").Replace(text) + `",`
	}
	backup = strings.TrimSuffix(backup, ",") + "}}"
	updated, restored := store.New(store.Config{Device: device}), store.New(store.Config{Device: store.Memory{}})
	for _, s := range []*store.Store{updated, restored, restored} {
		if s == restored {
			count, err := s.Restore([]byte(backup))
			if err != nil || count.Unreadable > 0 {
				t.Fatal(count, err)
			}
		}
		r, _ := LoadRace(s, CurrentRace.Get(s))
		if r.History != "rrkr" || r.Name(0) != "Chip" || r.Name(1) != "Ana" || r.Link != "seed=7" || !r.Drawn || len(AllRaces(s)) != 2 {
			t.Errorf("the race is %+v", r)
		}
		records := LoadRecords(s)
		if !reflect.DeepEqual(records.Wins, map[Person]Wins{{}: {2, 1}, {Number: 2}: {3, 0}, {Name: "Ana"}: {1, 1}}) || len(records.Solo) != 1 {
			t.Errorf("the records are %+v", records)
		}
		draft, _ := Drafts.Load(s, All)
		prefs, _ := Preferences.Load(s, All)
		if draft.Prize != "a pear" || draft.Entrants[0].Piece != 3 || draft.Seed != "5" || prefs != (Prefs{1, true, true}) {
			t.Errorf("set-up is %+v, %+v", draft, prefs)
		}
		place, _ := LabPlace.LoadCurrent(s)
		sheet := func(topic Topic) Sheet {
			sheet, _ := Sheets.Load(s, place.Setup.Ask(topic).ID())
			return sheet
		}
		if turn := sheet(Turn); place.Topic != Fair || place.Setup.After != 1 || turn.Guess != 31 || !turn.Guessed || !turn.Revealed ||
			turn.Total("") != (Results{Count: 1, Moves: [odds.Moves]int{1}, Last: race.Rolls{6, 6, 1}}) || sheet(Map).Peeked != 6 || sheet(Fair).Total("").Wins[0].Races != 2 {
			t.Errorf("the lab is %+v, with %+v", place, turn)
		}
	}
	framed := store.New(store.Config{Device: device, Frame: "a-0"})
	if r, _ := LoadRace(framed, CurrentRace.Get(framed)); r.History != "4k" || r.Frame != "a-0" || r.Name(1) != "Sam 2" {
		t.Errorf("the frame's race is %+v", r)
	}
}

func TestDamageIsRefused(t *testing.T) {
	for name, err := range map[string]error{
		"a run that its steps do not earn": book{Solo: []Run{{Finish: 6, Turns: 2, History: "rk"}}}.check(),
		"a sheet with no board":            Sheets.Check(Sheet{Question: Question{Topic: Duel}}),
		"a sheet with no such rule":        Sheets.Check(Sheet{Question: Question{Setup: Setup{Rule: odds.Rule{First: 9, Second: 1}}}}),
		"a roll of 7":                      Sheets.Check(Sheet{Question: UsualSetup.Ask(Turn), Runs: map[string]Results{"a": {Last: race.Rolls{7}}}}),
	} {
		if err == nil {
			t.Errorf("%s is accepted", name)
		}
	}
}

func checkJoin[T any](t *testing.T, join func(T, T) T, draw func() T) {
	t.Helper()
	for range 200 {
		a, b, c := draw(), draw(), draw()
		ab := join(a, b)
		if !reflect.DeepEqual(ab, join(b, a)) || !reflect.DeepEqual(ab, join(ab, b)) || !reflect.DeepEqual(join(ab, c), join(a, join(b, c))) {
			t.Fatalf("the order matters for %+v, %+v and %+v", a, b, c)
		}
	}
}

func TestJoinsAreTheSameInAnyOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	few, word := func() int { return random.IntN(3) }, func() string { return []string{"", "a", "b"}[random.IntN(3)] }
	checkJoin(t, Races.Join, func() Race {
		history := []race.History{"", "1", "12", "1k", "6k", "1k123"}[random.IntN(6)]
		return Race{Settings: race.Settings{Course: race.Course{Finish: 6}, Players: []race.Player{{}}, Table: true}, History: history, Link: word(), Undos: few() / 2}
	})
	checkJoin(t, RivalRecords.Join, func() RivalRecord {
		answers := func() race.History { return []race.History{"", "k", "r", "kr"}[random.IntN(4)] }
		feat := func() Feat { return Feat{uint64(few()), answers()} }
		return RivalRecord{Finished: []race.History{answers()}, Answers: answers(), Try: few(), Won: feat(), WellChosen: feat()}
	})
	checkJoin(t, Drafts.Join, func() Draft { return Draft{Prize: word(), Seed: word()} })
	checkJoin(t, books.Join, func() book {
		return book{Wins: []oldWins{{word(), few(), few()}}, Solo: []Run{{race.Square(few()), few(), uint64(few()), ""}}}
	})
	checkJoin(t, results.Join, func() byRace { return byRace{word(): {{Person{Name: word()}, few() == 0, word()}}} })
	checkJoin(t, Sheets.Join, func() Sheet {
		return Sheet{Guess: few(), Guessed: few() > 0, Locked: few() > 1, Revealed: few() > 1, Peeked: uint64(few()),
			Runs: map[string]Results{word(): {Count: 1 + few(), Last: race.Rolls{few()}}}}
	})
}

func TestNamesAreToldApart(t *testing.T) {
	long := strings.Repeat("é", race.MaxName)
	players := []race.Player{{Name: "Sam"}, {Name: "Sam"}, {Name: "Sam 2"}, {}, {}, {Name: long}, {Name: long}}
	TellApart(players)
	want := []race.Player{{Name: "Sam"}, {Name: "Sam 3"}, {Name: "Sam 2"}, {}, {}, {Name: long}, {Name: long[4:] + " 2"}}
	if !reflect.DeepEqual(players, want) {
		t.Errorf("got %v", players)
	}
}

func TestAComputerGivesUpANameThatWasTyped(t *testing.T) {
	r := Race{Settings: race.Settings{Players: []race.Player{{Name: "chip"}, {Kind: race.Expert}, {Name: "Chip 2"}, {Kind: race.Expert}}}}
	if r.Name(0) != "chip" || r.Name(1) != "Chip 3" || r.Name(3) != "Gizmo" {
		t.Errorf("the players are %s, %s and %s", r.Name(0), r.Name(1), r.Name(3))
	}
}
