package saves

import (
	"bytes"
	"cmp"
	"encoding/json"
	"hash/fnv"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"dicedollars/app/internal/sorting"
	"dicedollars/app/internal/store"
	"dicedollars/engine/race"
)

// Races keeps each race under its ID.
var Races = store.Define(store.Kind[Race]{Name: "race-game", Check: Race.Check, Join: Race.Join})

// CurrentRace points at the race in progress.
var CurrentRace = store.DefinePointer("race-current")

// Format 1 kept one race for the device, and one for each frame.
var _ = store.Retire(store.Kind[Race]{Name: "race", Check: Race.Check}, func(s *store.Store, slot string, old Race) {
	if slot != "current" {
		old.Frame = strings.TrimPrefix(slot, "frame-")
	}
	TellApart(old.Settings.Players)
	old.ID = derivedID(old)
	Races.SaveJoined(s, old.ID, old)
	CurrentRace.Adopt(s, slot, old.ID)
})

func encoded[T Race | Draft | Results | []Result](value T) []byte {
	data, _ := json.Marshal(value) // these hold nothing that JSON cannot
	return data
}

// derivedID is the same whenever the value is migrated, and sorts before any store.NewID.
func derivedID[T Race | Results](value T) string {
	hash := fnv.New64a()
	hash.Write(encoded(value))
	return "0" + strconv.FormatUint(hash.Sum64(), 36)
}

func rank(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// A Copy is how far a race has gone in one place.
type Copy struct {
	History race.History `json:"history"`
	Undos   int          `json:"undos,omitempty"`
}

// continues reports whether c is the other copy, or was played on from it.
func (c Copy) continues(other Copy) bool {
	return c.Undos >= other.Undos && strings.HasPrefix(string(c.History), string(other.History))
}

func (r Race) copies() []Copy { return append([]Copy{{r.History, r.Undos}}, r.Others...) }

func (r Race) as(c Copy) Race {
	r.History, r.Undos = c.History, c.Undos
	r.Others = nil
	return r
}

// Continues reports whether this is the other copy of the race, or was played on from it.
func (r Race) Continues(other Race) bool { return r.copies()[0].continues(other.copies()[0]) }

// Join keeps every copy that no other continues. A finished one keeps the ID,
// since the rest can still be found among the unfinished races.
func (r Race) Join(other Race) Race {
	if !reflect.DeepEqual(r.Settings, other.Settings) {
		// Only a forged link gives two races one ID, and the steps of one may not replay in the other.
		return slices.MaxFunc([]Race{r, other}, func(a, b Race) int { return bytes.Compare(encoded(a), encoded(b)) })
	}
	all := slices.Concat(r.copies(), other.copies())
	var kept []Copy
	for _, c := range all {
		outgrown := slices.ContainsFunc(all, func(later Copy) bool { return later != c && later.continues(c) })
		if !outgrown && !slices.Contains(kept, c) {
			kept = append(kept, c)
		}
	}
	sorting.By(kept, func(a, b Copy) int {
		finished := rank(r.as(b).Over()) - rank(r.as(a).Over())
		return cmp.Or(finished, b.Undos-a.Undos, len(b.History)-len(a.History), cmp.Compare(b.History, a.History))
	})
	joined := r.as(kept[0])
	joined.Link = max(r.Link, other.Link)
	joined.Frame = max(r.Frame, other.Frame)
	joined.Rival = max(r.Rival, other.Rival)
	joined.Others = append(joined.Others, kept[1:]...)
	return joined
}

// LoadRace reads one race. Its other copies become races of their own, under
// IDs that are the same each time, so that restoring twice adds nothing.
func LoadRace(s *store.Store, id string) (Race, bool) {
	r, found := Races.Load(s, id)
	r.ID = id
	for _, c := range r.Others {
		apart := r.as(c)
		apart.Link = ""
		apart.ID = derivedID(apart)
		Races.SaveJoined(s, apart.ID, apart)
	}
	if r.Others != nil {
		r.Others = nil
		Races.Save(s, id, r)
	}
	return r, found
}

// AllRaces lists the races, the latest first.
func AllRaces(s *store.Store) (races []Race) {
	ids := Races.IDs(s)
	for _, id := range slices.Backward(ids) {
		if r, found := LoadRace(s, id); found {
			races = append(races, r)
		}
	}
	if len(Races.IDs(s)) > len(ids) { // loading has set some copies apart
		return AllRaces(s)
	}
	return races
}
