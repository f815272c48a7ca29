package saves

import (
	"bytes"
	"cmp"
	"errors"
	"maps"
	"slices"
	"strconv"

	"dicedollars/app/internal/sorting"
	"dicedollars/app/internal/store"
	"dicedollars/engine/race"
)

// A Run is a race alone, with the seed and steps that earned it.
type Run struct {
	Finish  race.Square  `json:"finish"`
	Turns   int          `json:"turns"`
	Seed    uint64       `json:"seed"`
	History race.History `json:"history"`
}

// A book holds the best run alone for each length of board, and the wins that
// format 1 counted, which are no longer added to.
type book struct {
	Wins []oldWins `json:"wins,omitempty"`
	Solo []Run     `json:"solo,omitempty"`
}

type oldWins struct {
	Name  string `json:"name"`
	Races int    `json:"races"`
	Won   int    `json:"won"`
}

// person reads the English that format 1 wrote for someone who gave no name.
func (w oldWins) person() Person {
	if w.Name == "You" {
		return Person{}
	}
	for seat := range race.MaxPlayers {
		if w.Name == "Player "+strconv.Itoa(seat+1) {
			return Person{Number: seat + 1}
		}
	}
	return Person{Name: w.Name}
}

var books = store.Define(store.Kind[book]{Name: "race-records", Check: book.check, Join: book.join})

func (b book) check() error {
	for _, run := range b.Solo {
		game, err := race.Replay(race.Settings{Course: race.Course{Finish: run.Finish}, Players: []race.Player{{}}, Seed: run.Seed}, run.History)
		if err != nil || !game.Over() || len(game.Turns()) != run.Turns {
			return errors.New("a best run does not replay")
		}
	}
	return nil
}

// join keeps the longer count for each name and the shorter run for each board.
func (b book) join(other book) book {
	wins, solo := slices.Concat(b.Wins, other.Wins), slices.Concat(b.Solo, other.Solo)
	sorting.By(wins, func(a, b oldWins) int { return cmp.Or(cmp.Compare(a.Name, b.Name), b.Races-a.Races, b.Won-a.Won) })
	sorting.By(solo, func(a, b Run) int {
		return cmp.Or(int(a.Finish-b.Finish), a.Turns-b.Turns, cmp.Compare(a.Seed, b.Seed), cmp.Compare(a.History, b.History))
	})
	return book{
		Wins: slices.CompactFunc(wins, func(a, b oldWins) bool { return a.Name == b.Name }),
		Solo: slices.CompactFunc(solo, func(a, b Run) bool { return a.Finish == b.Finish }),
	}
}

// A Result is how one person did in one race. A shared win counts.
type Result struct {
	Person
	Won bool `json:"won,omitempty"`
	// Rival is the ladder's rival, if the race was against one.
	Rival string `json:"rival,omitempty"`
}

// byRace holds results under their race's ID, so that none counts twice.
type byRace map[string][]Result

var results = store.Define(store.Kind[byRace]{Name: "race-results", Join: func(mine, theirs byRace) byRace {
	all := maps.Collect(maps.All(mine))
	for id, result := range theirs {
		if known, found := all[id]; !found || bytes.Compare(encoded(result), encoded(known)) > 0 {
			all[id] = result
		}
	}
	return all
}})

// Record enters a race that has ended. A race at a table is left out, as its
// rolls are typed and can be taken back.
func Record(s *store.Store, r Race, game *race.Game) {
	switch {
	case r.Settings.Table:
	case len(r.Settings.Players) == 1:
		books.SaveJoined(s, All, book{Solo: []Run{{r.Settings.Finish, len(game.Turns()), r.Settings.Seed, r.History}}})
	default:
		var people []Result
		for seat := range r.Settings.Players {
			if !r.Computer(seat) {
				people = append(people, Result{r.Person(seat), slices.Contains(game.Position().Winners(), seat), r.Rival})
			}
		}
		results.SaveJoined(s, All, byRace{r.ID: people})
	}
}

// Wins counts one person's races against others.
type Wins struct{ Races, Won int }

// Records are this device's results, added up.
type Records struct {
	Wins map[Person]Wins
	Solo []Run
	// BeatAComputer says that someone alone at the screen has won a race off the ladder.
	BeatAComputer bool
}

// LoadRecords adds up the results.
func LoadRecords(s *store.Store) Records {
	old, _ := books.Load(s, All)
	records := Records{Wins: map[Person]Wins{}, Solo: old.Solo}
	add := func(who Person, races, won int, rival string) {
		if who == (Person{}) && won > 0 && rival == "" {
			records.BeatAComputer = true
		}
		records.Wins[who] = Wins{records.Wins[who].Races + races, records.Wins[who].Won + won}
	}
	for _, wins := range old.Wins {
		add(wins.person(), wins.Races, wins.Won, "")
	}
	all, _ := results.Load(s, All)
	for _, people := range all {
		for _, result := range people {
			add(result.Person, 1, rank(result.Won), result.Rival)
		}
	}
	return records
}
