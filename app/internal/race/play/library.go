package play

import (
	"cmp"
	"net/url"
	"reflect"
	"slices"
	"strings"

	"dicedollars/app/internal/race/rivals"
	"dicedollars/app/internal/race/saves"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/text"
	"dicedollars/engine/odds"
)

// spareRaces is how many races are kept that have ended or never begun. Their
// results are in the records.
const spareRaces = 20

// firstRace is the Link of the race that a first tap starts.
const firstRace = "play=1"

// A Library holds this device's own races, outside any activity, and is their Host.
type Library struct {
	Store *store.Store
	// Frame names the embed that this is, whose links are its own.
	Frame string
	Seed  func() uint64
	// Ended is told of each race as it ends.
	Ended func(*Controller)
}

// Current is the race in progress, or the one that ended last.
func (l Library) Current() (saves.Race, bool) {
	if id := saves.CurrentRace.Get(l.Store); id != "" {
		return saves.LoadRace(l.Store, id)
	}
	for _, r := range saves.AllRaces(l.Store) {
		if r.Link == firstRace && r.Frame == l.Frame {
			return r, true
		}
	}
	return saves.Race{}, false
}

// CarryOn is the race in progress, or else a new one against the next rival.
//
// The very first is stored at once, so that a reload rolls no die again. But nothing
// points at it until a person takes a step, so it never hides a race that a backup brings.
func (l Library) CarryOn() *Controller {
	current, found := l.Current()
	if found && !current.Over() {
		return l.Look(current)
	}
	rival := cmp.Or(rivals.Load(l.Store).Next(), rivals.Ladder[len(rivals.Ladder)-1])
	if saves.CurrentRace.Get(l.Store) != "" || found {
		return l.Challenge(rival)
	}
	first := rival.Race(l.Seed())
	first.Link = firstRace
	c := l.Look(first)
	saves.Races.Save(l.Store, c.saved.ID, c.saved)
	return c
}

// Restored gives what to show in place of a race once a backup has come in: its
// joined copy, or for a first race that nobody has played in, the backup's race in progress.
func (l Library) Restored(shown saves.Race) (r saves.Race, differs bool) {
	r = l.Latest(shown)
	if current, found := l.Current(); found && shown.Link == firstRace && current.ID != shown.ID {
		r = current
	}
	return r, r.ID != shown.ID || r.History != shown.History
}

// Challenge opens the unfinished race against a rival, or else a new one.
func (l Library) Challenge(rival *rivals.Rival) *Controller {
	for _, r := range saves.AllRaces(l.Store) {
		if rivals.Of(r) == rival && r.Frame == l.Frame && !r.Over() {
			return l.Open(r)
		}
	}
	return l.Open(rival.Race(l.Seed()))
}

// Unfinished lists the races that are under way, the latest first.
func (l Library) Unfinished() []saves.Race {
	return slices.DeleteFunc(saves.AllRaces(l.Store), func(r saves.Race) bool { return !r.UnderWay() })
}

// Asked finds the race that a link means, or else makes it. Back to a link
// finds the race that it started, even one that has ended, unless it asks for a fresh one.
func (l Library) Asked(query url.Values, revisited bool) (r saves.Race, asked bool, err error) {
	r, err = fromLink(query, l.Seed())
	if err != nil || r.Link == "" {
		return r, false, err
	}
	if query.Get("fresh") == "1" && r.ID == "" {
		return r, true, nil
	}
	stored, found := saves.LoadRace(l.Store, r.ID)
	sameRace := !found || reflect.DeepEqual(stored.Settings, r.Settings)
	if r.ID != "" && sameRace {
		r.Link = "" // a carried race is found by its ID
		saves.Races.SaveJoined(l.Store, r.ID, r)
		r, _ = saves.LoadRace(l.Store, r.ID)
		return r, true, nil
	}
	if current, _ := l.Current(); current.Link == r.Link {
		return current, true, nil
	}
	for _, old := range saves.AllRaces(l.Store) {
		if old.Link == r.Link && old.Frame == l.Frame && (revisited || old.UnderWay()) {
			return old, true, nil
		}
	}
	r.ID = ""
	return r, true, nil
}

// Look shows a race, which must pass its Check. It becomes the current one only
// when a person takes a step in it.
func (l Library) Look(r saves.Race) *Controller {
	if r.ID == "" {
		r.ID, r.Frame = saves.Races.NextID(l.Store), l.Frame
	}
	c, err := Resume(l.Latest(r), l)
	if err != nil {
		panic(err)
	}
	return c
}

// Open is Look, and makes the race the current one at once.
func (l Library) Open(r saves.Race) *Controller {
	if r.ID == "" {
		spare := slices.DeleteFunc(saves.AllRaces(l.Store), saves.Race.UnderWay)
		for _, old := range spare[min(len(spare), spareRaces):] {
			saves.Races.Delete(l.Store, old.ID)
		}
	}
	c := l.Look(r)
	c.claimed = true
	l.save(c)
	return c
}

// Again is the next race for the same players.
func (l Library) Again(c *Controller) saves.Race {
	next := c.saved.Again(l.Seed())
	if asked, _ := url.ParseQuery(next.Link); asked.Has("seed") || asked.Has("race") || next.Link == firstRace {
		next.Link = "" // that link means those dice, and these are new
	}
	return next
}

// Discard moves a race to the bin, and gives its ID there.
func (l Library) Discard(id string) string {
	r, _ := saves.LoadRace(l.Store, id)
	var names []string
	for _, player := range r.Settings.Players {
		if player.Name != "" {
			names = append(names, player.Name)
		}
	}
	return l.Store.Discard(store.Race, strings.Join(names, " · "), saves.Races.Take(l.Store, id))
}

// Latest is the stored copy of a race, unless this one has been played on from it.
func (l Library) Latest(r saves.Race) saves.Race {
	if stored, found := saves.LoadRace(l.Store, r.ID); found && !r.Continues(stored) {
		return stored
	}
	return r
}

// save never goes back on another tab, whose steps a computer's turn here may be behind.
func (l Library) save(c *Controller) {
	stored, found := saves.LoadRace(l.Store, c.saved.ID)
	worthKeeping := found || c.claimed || c.Game.Over()
	undone := c.saved.Undos > stored.Undos
	if worthKeeping && (undone || c.saved.Continues(stored)) {
		saves.Races.Save(l.Store, c.saved.ID, c.saved)
	}
	if c.claimed {
		saves.CurrentRace.Set(l.Store, c.saved.ID)
	}
}

// Changed saves a step, and enters a race that it ends in the records.
func (l Library) Changed(c *Controller) {
	l.save(c)
	if !c.Game.Over() {
		return
	}
	saves.Record(l.Store, c.saved, c.Game)
	if rival := c.Rival(); rival != nil {
		rival.Enter(l.Store, c.saved, c.PersonWon(), c.WellChosen())
	}
	l.Ended(c)
}

// Standing sets a finished race beside the records.
func (c *Controller) Standing(records saves.Records) string {
	end, winners := c.Position, c.Position.Winners()
	if end.Players == 1 {
		said := BestTurns(odds.For(end.Course).Turns(1))
		for _, run := range records.Solo {
			if run.Finish == end.Finish {
				said = text.Sentences(said, text.N(run.Turns, "Your record is {n} turn.", "Your record is {n} turns."))
			}
		}
		return said
	}
	wins := records.Wins[c.saved.Person(winners[0])]
	personAlone := len(winners) == 1 && !c.saved.Computer(winners[0])
	if !personAlone || c.saved.Settings.Table || wins.Won == 0 {
		return ""
	}
	return text.N(wins.Races, "Won so far: {won} of {n} race.", "Won so far: {won} of {n} races.", text.Num("won", wins.Won))
}
