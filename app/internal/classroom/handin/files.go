package handin

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"dicedollars/app/internal/store"
)

// trays holds each activity's hand-ins under its ID, and the faulty ones under faultyTray.
var trays = store.Define(store.Kind[[]HandIn]{Name: "hand-ins", Join: Join})

const faultyTray = "faulty"

// Hex writes an activity's ID as keys and links hold it.
func Hex(activityID uint32) string { return fmt.Sprintf("%08x", activityID) }

// ParseHex reads what Hex wrote.
func ParseHex(hex string) (activityID uint32, ok bool) {
	id, err := strconv.ParseUint(hex, 16, 32)
	return uint32(id), err == nil
}

// The first two releases kept pasted text: under its activity's key, or under the ID of one that was not here.
var (
	_ = store.Retire(store.Kind[string]{Name: "activity-results"}, func(s *store.Store, key, pasted string) {
		// A key starts with the time at which its activity was made, which keeps the lessons in their order.
		made, _ := strconv.ParseInt(key[:min(len(key), 8)], 36, 64)
		Files{s}.Add(FromText(pasted), Drop{Under: key, At: time.UnixMilli(made)})
	})
	_ = store.Retire(store.Kind[string]{Name: "unfiled-results"}, func(s *store.Store, _, scanned string) {
		Files{s}.Add(FromText(scanned), Drop{At: time.Now()})
	})
)

// Files are the hand-ins on a device.
type Files struct{ Store *store.Store }

// A Drop says when hand-ins were added, and to which classes or to which activity's key.
type Drop struct {
	At      time.Time
	Classes []string
	Under   string
}

// A Receipt counts what became of added hand-ins.
type Receipt struct {
	// New codes were not here before, and Known ones were. Faulty counts the new hand-ins that have no sound code.
	New, Known, Faulty int
	// Activities lists the IDs that the sound codes name, in the order of their first codes.
	Activities []uint32
}

// Add files each hand-in, and keeps none twice.
func (f Files) Add(list []HandIn, drop Drop) (r Receipt) {
	var faulty []HandIn
	sound := map[uint32][]HandIn{}
	classes := slices.Sorted(slices.Values(drop.Classes))
	for i, h := range list {
		h.Added, h.Classes = drop.At.UnixMilli()+int64(i), classes
		if h.Fault != "" {
			h.Under = drop.Under
			faulty = append(faulty, h)
			continue
		}
		id, _ := h.Owner()
		if sound[id] == nil {
			r.Activities = append(r.Activities, id)
		}
		sound[id] = append(sound[id], h)
	}
	for _, id := range r.Activities {
		r.New += f.add(Hex(id), sound[id])
	}
	r.Known = len(list) - len(faulty) - r.New
	r.Faulty = f.add(faultyTray, faulty)
	return r
}

func (f Files) add(tray string, more []HandIn) (added int) {
	if len(more) == 0 {
		return 0
	}
	kept, _ := trays.Load(f.Store, tray)
	joined := Join(kept, more)
	trays.Save(f.Store, tray, joined)
	return len(joined) - len(kept)
}

// Activities lists the IDs that have hand-ins.
func (f Files) Activities() (ids []uint32) {
	for _, tray := range trays.IDs(f.Store) {
		if id, ok := ParseHex(tray); ok {
			ids = append(ids, id)
		}
	}
	return ids
}

// Of gives the sound hand-ins with these activity IDs.
func (f Files) Of(ids ...uint32) (list []HandIn) {
	for _, id := range distinct(ids) {
		tray, _ := trays.Load(f.Store, Hex(id))
		list = append(list, tray...)
	}
	return list
}

// Stamp changes whenever Of would.
func (f Files) Stamp(ids ...uint32) uint32 {
	var names []string
	for _, id := range ids {
		names = append(names, Hex(id))
	}
	return trays.Stamp(f.Store, names...)
}

// Faulty lists the hand-ins with no sound code that the teacher has not dismissed.
func (f Files) Faulty() []HandIn {
	list, _ := trays.Load(f.Store, faultyTray)
	return slices.DeleteFunc(list, func(h HandIn) bool { return h.Dismissed })
}

// Dismiss hides a faulty hand-in.
func (f Files) Dismiss(h HandIn) {
	h.Dismissed = true
	f.add(faultyTray, []HandIn{h})
}

// Take removes the picked hand-ins for the bin, from among the faulty ones and those with these activity IDs.
func (f Files) Take(ids []uint32, picked func(HandIn) bool) []store.Item {
	items := []store.Item{f.take(faultyTray, picked)}
	for _, id := range distinct(ids) {
		items = append(items, f.take(Hex(id), picked))
	}
	return items
}

func (f Files) take(tray string, picked func(HandIn) bool) store.Item {
	var taken, left []HandIn
	all, _ := trays.Load(f.Store, tray)
	for _, h := range all {
		if picked(h) {
			taken = append(taken, h)
		} else {
			left = append(left, h)
		}
	}
	switch {
	case len(taken) == 0:
		return store.Item{}
	case len(left) == 0:
		return trays.Take(f.Store, tray)
	}
	trays.Save(f.Store, tray, left)
	return trays.Part(tray, taken)
}

func distinct(ids []uint32) []uint32 { return slices.Compact(slices.Sorted(slices.Values(ids))) }
