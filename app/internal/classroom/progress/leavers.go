package progress

import (
	"strings"
	"time"

	"dicedollars/app/internal/store"
)

// A Register lists all the pupils' work on a device, so that a shared one can let the old go.
type Register []registered

type registered struct {
	id, pupil string
	saved     time.Time
}

// ReadRegister reads it from the store.
func ReadRegister(s *store.Store) Register {
	var all Register
	for _, id := range records.IDs(s) {
		if r, found := records.Load(s, id); found {
			all = append(all, registered{id: id, pupil: strings.ToLower(r.Progress.Name), saved: time.UnixMilli(r.Saved)})
		}
	}
	return all
}

// Idle is the work of the pupils who have done nothing here for so many months. With 0, it is everyone's.
func (r Register) Idle(months int, now time.Time) Register {
	active := map[string]bool{}
	for _, work := range r {
		if months > 0 && work.saved.After(now.AddDate(0, -months, 0)) {
			active[work.pupil] = true
		}
	}
	var idle Register
	for _, work := range r {
		if !active[work.pupil] {
			idle = append(idle, work)
		}
	}
	return idle
}

// Pupils counts the different names.
func (r Register) Pupils() int {
	names := map[string]bool{}
	for _, work := range r {
		names[work.pupil] = true
	}
	return len(names)
}

// Discard moves the work to the bin as one thing, and gives its ID there.
func (r Register) Discard(s *store.Store) string {
	var items []store.Item
	for _, work := range r {
		items = append(items, records.Take(s, work.id))
	}
	return s.Discard(store.PupilWork, "", items...)
}
