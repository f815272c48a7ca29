package store

import (
	"slices"
	"time"
)

// BinDays is for how many days of use a deleted thing can be brought back.
const BinDays = 30

// A Sort is what kind of thing was deleted. Its values are permanent.
type Sort string

// The sorts of thing that can be deleted.
const (
	Board    Sort = "board"
	Drawing  Sort = "drawing"
	Activity Sort = "activity"
	Results  Sort = "results"
	Class    Sort = "class"
	Race     Sort = "race"
	LabRuns  Sort = "lab-runs"
	// PupilWork is that of the pupils who have shared this device.
	PupilWork Sort = "pupil-work"
)

// A Deleted is one thing in the bin, with every value that it was made of.
type Deleted struct {
	ID   string `json:"-"`
	Sort Sort   `json:"sort"`
	// Name is the user's own, and may be empty.
	Name  string            `json:"name,omitempty"`
	At    int64             `json:"at"`
	Items map[string]string `json:"items"`
}

var bin = Define(Kind[Deleted]{Name: "deleted"})

// An Item is a value on its way to the bin.
type Item struct {
	key, text string
	// taken says that it is the whole of the key's value, which Discard removes.
	taken bool
}

// Take names a value for Discard to remove. One that is not there gives an empty Item.
func (k *Kind[T]) Take(s *Store, id string) Item {
	text, found := s.get(k.key(id))
	if !found {
		return Item{}
	}
	return Item{key: k.key(id), text: text, taken: !s.newer(k.key(id))}
}

// Part is a piece that the caller has cut from the value under id, for Discard.
// The kind's Join puts it back.
func (k *Kind[T]) Part(id string, piece T) Item { return Item{key: k.key(id), text: k.encode(piece)} }

// Discard puts items in the bin as one thing, and gives its ID. It gives "" if
// there was nothing to discard, as after a second click.
func (s *Store) Discard(sort Sort, name string, items ...Item) string {
	thing := Deleted{Sort: sort, Name: name, At: time.Now().UnixMilli(), Items: map[string]string{}}
	for _, item := range items {
		if item.key != "" {
			thing.Items[item.key] = item.text
		}
	}
	if len(thing.Items) == 0 {
		return ""
	}
	id := bin.NextID(s)
	bin.Save(s, id, thing)
	// On a full device a value stays where it is until the bin has room for it.
	for _, item := range items {
		if item.taken {
			s.deleteAfter(item.key, bin.key(id))
		}
	}
	return id
}

// Binned reports whether a thing in the bin is saved there, and not only in memory.
func (s *Store) Binned(id string) bool {
	value, held := s.held[bin.key(id)]
	return !held || !value.refused
}

// binAges counts, for each thing in the bin, the different days on which the app
// has been opened since. A wrong clock adds one day, however wrong it is.
type binAges struct {
	Today string         `json:"today"`
	Days  map[string]int `json:"days"`
}

const agesID = "all"

var ages = Define(Kind[binAges]{Name: "deleted-ages"})

// ageBin counts today, and lets go of what has been in the bin for long enough.
func (s *Store) ageBin() {
	ids := bin.IDs(s)
	if len(ids) == 0 {
		return
	}
	before, _ := ages.Load(s, agesID)
	now := binAges{Today: time.Now().Format(time.DateOnly), Days: map[string]int{}}
	if before.Today == now.Today {
		return
	}
	for _, id := range ids {
		if days := before.Days[id] + 1; days > BinDays {
			s.Purge(id)
		} else {
			now.Days[id] = days
		}
	}
	ages.Save(s, agesID, now)
}

// Bin lists what was deleted, the latest first: of these sorts, or else of all.
func (s *Store) Bin(sorts ...Sort) []Deleted {
	var things []Deleted
	for _, id := range slices.Backward(bin.IDs(s)) {
		thing, found := s.binned[id]
		if !found {
			thing, found = bin.Load(s, id)
		}
		if !found {
			continue
		}
		thing.ID = id
		s.binned[id] = thing
		if len(sorts) == 0 || slices.Contains(sorts, thing.Sort) {
			things = append(things, thing)
		}
	}
	return things
}

// Recover brings a thing back from the bin, joined with whatever has taken its place.
func (s *Store) Recover(id string) {
	thing, found := bin.Load(s, id)
	if !found {
		return
	}
	s.absorb(thing.Items)
	var keys []string
	for key := range thing.Items {
		keys = append(keys, key)
	}
	s.deleteAfter(bin.key(id), keys...)
}

// Purge deletes a thing in the bin for good.
func (s *Store) Purge(id string) {
	delete(s.binned, id)
	bin.Delete(s, id)
}
