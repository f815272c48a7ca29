package play

import (
	"math/rand/v2"
	"net/url"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dicedollars/app/internal/race/rivals"
	"dicedollars/app/internal/race/saves"
	"dicedollars/app/internal/store"
	"dicedollars/engine/race"
)

func newTab(device store.Memory, frame string) Library {
	return Library{Store: store.New(store.Config{Device: device, Frame: frame}), Frame: frame, Seed: func() uint64 { return 3 }, Ended: func(*Controller) {}}
}

// follow opens a link as the screen does.
func follow(t *testing.T, rs Library, link string, back bool) *Controller {
	t.Helper()
	query, _ := url.ParseQuery(strings.TrimPrefix(link, "#/race?"))
	r, asked, err := rs.Asked(query, back)
	if !asked {
		t.Fatal(link, err)
	}
	show := rs.Open
	if back {
		show = rs.Look
	}
	m := show(r)
	m.Skip()
	return m
}

func take(m *Controller, steps string) *Controller {
	for _, step := range []byte(steps) {
		m.Play(m.Game.History(), race.Step(step))
		m.Skip()
	}
	return m
}

func finish(m *Controller) *Controller {
	for m.Phase != Won {
		take(m, "rk")
	}
	return m
}

func TestBackToALinkReplacesNothing(t *testing.T) {
	rs := newTab(store.Memory{}, "")
	first := take(follow(t, rs, "computers=1&seed=1", false), "rk").Saved()
	second := take(follow(t, rs, "people=2", false), "rkr").Saved()
	back := follow(t, rs, "computers=1&seed=1", true)
	current, _ := rs.Current()
	if back.Game.History() != first.History || current.ID != second.ID || current.History != "rkr" || len(rs.Unfinished()) != 2 {
		t.Errorf("Back shows %q, and the current race is %+v", back.Game.History(), current)
	}
	finish(back)
	if follow(t, rs, "people=2", false).Game.History() != "rkr" || follow(t, rs, "computers=1&seed=1", true).Phase != Won {
		t.Error("a link does not lead to its race")
	}
	if follow(t, rs, "computers=1&seed=1", false).Phase == Won {
		t.Error("a link whose race ended long ago cannot be played again")
	}
}

func TestFramesWithOneLinkHaveARaceEach(t *testing.T) {
	device := store.Memory{}
	take(follow(t, newTab(device, "a"), "people=2", false), "rk")
	if got := follow(t, newTab(device, "b"), "people=2", false).Game.History(); got != "" {
		t.Errorf("the second frame starts at %q", got)
	}
}

func TestOneRaceInTwoTabsCountsOnce(t *testing.T) {
	device := store.Memory{}
	frame := newTab(device, "a")
	inFrame := take(follow(t, frame, "computers=1", false), "r")
	inTab := follow(t, newTab(device, ""), Carried(inFrame.Saved()), false)
	finish(inFrame)
	take(inTab, "r")
	if inTab.Phase != Won || inTab.CaughtUp != 1 {
		t.Errorf("the other tab is at %q", inTab.Game.History())
	}
	// A copy on another device ends in its own way, and comes back in a backup.
	elsewhere := newTab(store.Memory{}, "")
	start := inFrame.Saved()
	start.History = ""
	finish(take(follow(t, elsewhere, Carried(start), false), "rrr"))
	_, err := frame.Store.Restore(elsewhere.Store.Backup())
	if wins := saves.LoadRecords(frame.Store).Wins; err != nil || len(wins) != 1 || wins[saves.Person{}].Races != 1 {
		t.Errorf("the records are %v, %v", wins, err)
	}
}

func TestRestoreJoinsRacesAndRecords(t *testing.T) {
	home, school := newTab(store.Memory{}, ""), newTab(store.Memory{}, "")
	fewest := min(len(finish(follow(t, home, "seed=1", false)).Game.Turns()), len(finish(follow(t, school, "seed=2", false)).Game.Turns()))
	finish(follow(t, home, "computers=1", false))
	finish(follow(t, school, "computers=1", false))
	take(follow(t, home, "table=1&finish=6", false), "6k")
	take(follow(t, home, "people=2", false), "rk")
	take(follow(t, school, "people=3", false), "r")
	fresh := newTab(store.Memory{}, "")
	starter := fresh.CarryOn()
	starter.Skip()
	for _, into := range []Library{school, school, fresh} {
		_, err := into.Store.Restore(home.Store.Backup())
		if err != nil {
			t.Fatal(err)
		}
	}
	records := saves.LoadRecords(school.Store)
	if len(school.Unfinished()) != 2 || records.Wins[saves.Person{}].Races != 2 || len(records.Solo) != 1 || records.Solo[0].Turns != fewest {
		t.Errorf("%d races are unfinished, with records %+v", len(school.Unfinished()), records)
	}
	if current, differs := fresh.Restored(starter.Saved()); !differs || current.History != "rk" || len(fresh.Unfinished()) != 2 {
		t.Errorf("a starter that was only looked at hides the restored race: %+v", current)
	}
}

func TestTwoSamsHaveARecordEach(t *testing.T) {
	rs := newTab(store.Memory{}, "")
	s := OpenSetUp(rs.Store)
	s.Ending, s.Entrants = race.First, []saves.Entrant{{Player: race.Player{Name: "Sam"}}, {Player: race.Player{Name: " Sam"}, Piece: 1}}
	want := map[saves.Person]saves.Wins{}
	for seed := range uint64(6) {
		r, _ := s.Race(seed)
		winner := r.Piece(finish(rs.Open(r)).Position.Winners()[0])
		for piece, name := range []string{"Sam", "Sam 2"} {
			wins := want[saves.Person{Name: name}]
			wins.Races++
			if piece == winner {
				wins.Won++
			}
			want[saves.Person{Name: name}] = wins
		}
	}
	if got := saves.LoadRecords(rs.Store).Wins; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSomeoneNamedYouIsNotSpokenTo(t *testing.T) {
	m := resumed(t, saves.Race{Settings: race.Settings{Course: race.Course{Finish: 6}, Players: []race.Player{{Name: "You"}, {}}}})
	if m.Headline() != "You’s turn." {
		t.Errorf("got %q", m.Headline())
	}
}

func TestATypedSeedIsForOneRace(t *testing.T) {
	disk := store.New(store.Config{})
	s := OpenSetUp(disk)
	s.Edit(func(d *saves.Draft) { d.Seed = "٥" })
	first, _ := s.Race(1)
	second, _ := OpenSetUp(disk).Race(2)
	if first.Settings.Seed != 5 || second.Settings.Seed != 2 {
		t.Errorf("the seeds are %d and %d", first.Settings.Seed, second.Settings.Seed)
	}
}

func TestARacePassedOnHasTheSameDiceAndNoNames(t *testing.T) {
	for _, players := range [][]race.Player{{{Name: "Ana"}}, {{Kind: race.Careless}, {Name: "Ana"}, {}}, {{Name: "Ana"}, {Kind: race.Expert}, {Kind: race.Careless}}} {
		mine := finish(resumed(t, saves.Race{ID: "a", Settings: race.Settings{Course: race.Course{Finish: 9, Ending: race.First}, Players: players, Seed: 77, Prize: "tea"}}))
		friend := follow(t, newTab(store.Memory{}, ""), SameDice(mine.Saved()), false)
		if friend.Phase == Won || finish(friend).Game.History() != mine.Game.History() || friend.Position != mine.Position ||
			friend.Saved().Settings.Prize != "" || strings.Contains(string(friend.host.(Library).Store.Backup()), "Ana") {
			t.Errorf("%s gives %+v", SameDice(mine.Saved()), friend.Saved())
		}
	}
}

// Two tabs follow links, play, undo, delete and restore. No step that a person took is lost.
func TestRacesWalk(t *testing.T) {
	random, device := rand.New(rand.NewPCG(9, 9)), store.Memory{}
	tabs := [2]Library{newTab(device, ""), newTab(device, "")}
	shown := [2]*Controller{follow(t, tabs[0], "people=2", false), follow(t, tabs[1], "people=2", false)}
	played, counted, backup := map[string]race.History{}, map[string]bool{}, tabs[0].Store.Backup()
	for range 500 {
		i := random.IntN(2)
		rs, m := tabs[i], shown[i]
		switch before := m.Saved(); random.IntN(14) {
		case 0:
			shown[i] = follow(t, rs, "people=2&finish=8&table="+strconv.Itoa(random.IntN(2))+"&seed="+strconv.Itoa(random.IntN(3)), random.IntN(2) == 0)
		case 1:
			_, _ = rs.Store.Restore(backup) // it is this store's own
			backup = rs.Store.Backup()
		case 2:
			rs.Store.Recover(rs.Discard(before.ID))
		case 3:
			m.Undo()
			if m.Game.History() != before.History {
				played[before.ID] = m.Game.History()
			}
		default:
			caughtUp := m.CaughtUp
			take(m, string("rk4"[random.IntN(3)]))
			if now := m.Game.History(); now != before.History && m.CaughtUp == caughtUp {
				if before.History != played[before.ID] {
					t.Fatalf("a step from %q was taken in a race at %q", before.History, played[before.ID])
				}
				played[before.ID] = now
			}
			if m.Phase == Won && !before.Settings.Table {
				counted[before.ID] = true
			}
		}
		for id, history := range played {
			stored, found := saves.LoadRace(rs.Store, id)
			// Restoring a finished copy gives it the ID, and sets the undone one beside it.
			if found && stored.History != history && stored.Over() && slices.Contains(histories(rs), history) {
				played[id] = stored.History
			} else if found && stored.History != history {
				t.Fatalf("a race at %q is stored at %q", history, stored.History)
			}
			if !found && history != "" && !counted[id] && len(saves.AllRaces(rs.Store)) < spareRaces {
				t.Fatalf("a race at %q is gone", history)
			}
		}
	}
	if got := saves.LoadRecords(tabs[0].Store).Wins[saves.Person{Number: 1}].Races; got != len(counted) || got < 3 {
		t.Errorf("%d races count as %d", len(counted), got)
	}
}

func TestOnlyEndedRacesAreDropped(t *testing.T) {
	rs := newTab(store.Memory{}, "")
	take(follow(t, rs, "people=3", false), "r")
	for seed := range 2 * spareRaces {
		finish(follow(t, rs, "people=2&finish=6&seed="+strconv.Itoa(seed), false))
	}
	if len(rs.Unfinished()) != 1 || len(saves.AllRaces(rs.Store)) != spareRaces+2 || saves.LoadRecords(rs.Store).Wins[saves.Person{Number: 2}].Races != 2*spareRaces {
		t.Errorf("%d races are kept", len(saves.AllRaces(rs.Store)))
	}
}

func histories(l Library) (all []race.History) {
	for _, r := range saves.AllRaces(l.Store) {
		all = append(all, r.History)
	}
	slices.Sort(all)
	return all
}

func TestRestoreKeepsBothCopiesOfARace(t *testing.T) {
	for name, c := range map[string]struct {
		here, there string
		undo        bool
		want        []race.History
	}{
		"played on differently": {"1k", "2k3", false, []race.History{"4k1k", "4k2k3"}},
		"finished and undone":   {"6k", "", true, []race.History{"4", "4k6k"}},
		"merely behind":         {"", "2k", false, []race.History{"4k2k"}},
	} {
		home, school := newTab(store.Memory{}, ""), newTab(store.Memory{}, "")
		here := take(follow(t, home, "table=1&finish=9", false), "4k")
		there := take(follow(t, school, Carried(here.Saved()), false), c.there)
		take(here, c.here)
		if c.undo {
			there.Undo()
		}
		fromHome, fromSchool := home.Store.Backup(), school.Store.Backup()
		for _, l := range []Library{home, school, home, school} {
			for _, backup := range [][]byte{fromHome, fromSchool} {
				if _, err := l.Store.Restore(backup); err != nil {
					t.Fatal(err)
				}
			}
			if got := histories(l); !slices.Equal(got, c.want) {
				t.Errorf("%s: the races are %q, want %q", name, got, c.want)
			}
		}
	}
}

func TestTheFirstRaceIsKeptBeforeAnyoneRolls(t *testing.T) {
	device := store.Memory{}
	first := newTab(device, "").CarryOn()
	first.Skip()
	reloaded := newTab(device, "")
	reloaded.Seed = func() uint64 { return 99 }
	if again := reloaded.CarryOn(); !reflect.DeepEqual(again.Saved(), first.Saved()) || first.Rival() != rivals.Ladder[0] {
		t.Errorf("%+v became %+v", first.Saved(), again.Saved())
	}
	finish(first)
	if next := reloaded.CarryOn(); next.Phase == Won {
		t.Error("carrying on shows the old result")
	}
}

func TestAFreshLinkStartsAgainAndKeepsTheOldRace(t *testing.T) {
	l := newTab(store.Memory{}, "")
	take(follow(t, l, "people=2", false), "rk")
	take(follow(t, l, "people=2&fresh=1", false), "r")
	if got := follow(t, l, "people=2", false).Game.History(); got != "r" || len(l.Unfinished()) != 2 {
		t.Errorf("the link resumes %q, among %q", got, histories(l))
	}
}
