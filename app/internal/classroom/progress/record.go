package progress

import (
	"fmt"
	"slices"
	"strings"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/sorting"
	"dicedollars/app/internal/store"
)

// A record is one pupil's progress on this device, under "ACTIVITY-SEAT".
type record struct {
	Progress Progress `json:"progress"`
	Saved    int64    `json:"saved"`
	Receipt  receipt  `json:"receipt,omitempty"`
	// Sent is the resume code that an LMS accepted from the first release.
	Sent string `json:"sent,omitempty"`
	// Typed says that the name was typed on this device, and not given by an LMS or a link.
	Typed bool `json:"typed,omitempty"`
	// HandedIn says that the pupil has ended this attempt in an LMS.
	HandedIn bool `json:"handedIn,omitempty"`
}

// A receipt is the most that is known of an LMS having an attempt's ID.
type receipt int

const (
	// refused: the LMS has turned down every report.
	refused receipt = iota
	// accepted: it has answered "true", which is no proof.
	accepted
	// readBack: it has given the ID back at a launch.
	readBack
)

func (r record) join(other record) record {
	return record{
		Progress: r.Progress.Join(other.Progress),
		Saved:    max(r.Saved, other.Saved),
		Receipt:  max(r.Receipt, other.Receipt),
		Sent:     max(r.Sent, other.Sent),
		Typed:    r.Typed || other.Typed,
		HandedIn: r.HandedIn || other.HandedIn,
	}
}

var records = store.Define(store.Kind[record]{
	Name: "pupil-work",
	Check: func(r record) error {
		p := r.Progress
		bad := func(w Work) bool {
			return min(w.Tries, w.Score, w.Changes, int(w.Help), int(w.Spent)) < 0 || w.Score > 100 || w.Help > activity.Solution
		}
		if p.At < 0 || p.At >= len(p.Tasks) || p.Seconds < 0 || slices.ContainsFunc(p.Tasks, bad) {
			return store.ErrDamaged
		}
		return nil
	},
	Join: record.join,
})

func keyPrefix(a activity.Activity) string { return fmt.Sprintf("%08x-", a.ID()) }

// seats lists those on this device that start in a certain way.
func (t *Tracker) seats(start string) (seats []string) {
	for _, id := range records.IDs(t.store) {
		if strings.HasPrefix(id, t.prefix+start) {
			seats = append(seats, id[len(t.prefix):])
		}
	}
	return seats
}

func (t *Tracker) load(seat string) (record, bool) {
	r, found := records.Load(t.store, t.prefix+seat)
	if !found || len(r.Progress.Tasks) != len(t.Activity.Tasks) {
		return record{}, false
	}
	if r.Sent != "" {
		r.Receipt = max(r.Receipt, accepted)
	}
	t.lastSaved = max(t.lastSaved, r.Saved)
	r.Progress.settle(t.Activity)
	return r, true
}

// take joins a copy to the pupil's work. The pupil stays who they are, so that
// the codes which they hand in make one row.
func (t *Tracker) take(r record) {
	name, pupil := t.Progress.Name, t.Progress.Pupil
	t.Progress, t.receipt = t.Progress.Join(r.Progress), max(t.receipt, r.Receipt)
	t.typed = t.typed || r.Typed
	// Handing one attempt in does not end another that takes its work over.
	t.handedIn = t.handedIn || r.HandedIn && r.Progress.Pupil == pupil
	t.Progress.Name, t.Progress.Pupil = name, pupil
	t.Progress.settle(t.Activity)
}

// pull takes in what other tabs have saved.
func (t *Tracker) pull() {
	if r, found := t.load(t.Seat); found {
		t.take(r)
	}
}

func (t *Tracker) save() {
	// The last pupil to work stays the latest, even after a clock has been put back.
	t.lastSaved = max(t.now().UnixMilli(), t.lastSaved+1)
	records.Save(t.store, t.prefix+t.Seat, record{
		Progress: t.Progress, Saved: t.lastSaved, Receipt: t.receipt, Typed: t.typed, HandedIn: t.handedIn,
	})
}

// LastName is the name last typed on this device for any activity, or "". It is
// read from the pupils' work, so it goes when that work is dropped.
func (t *Tracker) LastName() string {
	seatOf := func(id string) string {
		_, seat, _ := strings.Cut(id, "-")
		return seat
	}
	// A seat that began with a typed name sorts after those made earlier.
	ids := records.IDs(t.store)
	sorting.By(ids, func(a, b string) int { return strings.Compare(seatOf(b), seatOf(a)) })
	for _, id := range ids {
		if isOfLMS(seatOf(id)) {
			continue
		}
		if r, _ := records.Load(t.store, id); r.Typed {
			return r.Progress.Name
		}
	}
	return ""
}
