package library

import (
	"slices"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/handin"
	"dicedollars/app/internal/classroom/ready"
	"dicedollars/app/internal/store"
)

// A Version is one that marks results.
type Version struct {
	// Key is its entry's.
	Key string
	activity.Activity
	// IDs are those that its results may have, one for each title. The first is its own.
	IDs []uint32
}

// ByID finds every version in the library under each of its IDs. Where two entries share an ID, the last changed has it.
func (l Library) ByID() map[uint32]Version {
	versions := map[uint32]Version{}
	for _, entry := range slices.Backward(l.List()) {
		for _, version := range entry.Versions() {
			ids := version.IDs(entry.Titles)
			for _, id := range ids {
				versions[id] = Version{entry.Key, version, ids}
			}
		}
	}
	return versions
}

// Stamp changes whenever any activity does.
func (l Library) Stamp() uint32 { return records.Stamp(l.Store, records.IDs(l.Store)...) }

// MarkingOrReady is Marking, but it first adopts the activity if that comes with the app and is not here.
func (l Library) MarkingOrReady(id uint32) (Entry, bool) {
	if entry, here := l.Marking(id); here {
		return entry, true
	}
	if a, _, known := ready.Marking(id); known {
		return l.Load(l.Adopt(a))
	}
	return Entry{}, false
}

// Unfiled gives the hand-ins that are waiting for an activity that is not here.
func (l Library) Unfiled() (waiting []handin.HandIn) {
	files, own := handin.Files{Store: l.Store}, l.ByID()
	for _, id := range files.Activities() {
		if _, here := own[id]; here {
			continue
		}
		if _, _, known := ready.Marking(id); !known {
			waiting = append(waiting, files.Of(id)...)
		}
	}
	return waiting
}

// takeResults takes an entry's hand-ins for the bin, but for those that another entry marks too.
func (l Library) takeResults(entry Entry) []store.Item {
	var ids []uint32
	for _, version := range entry.Versions() {
		ids = append(ids, version.IDs(entry.Titles)...)
	}
	for _, other := range l.List() {
		if other.Key != entry.Key {
			ids = slices.DeleteFunc(ids, func(id uint32) bool { return other.VersionOf(id) >= 0 })
		}
	}
	return handin.Files{Store: l.Store}.Take(ids, func(h handin.HandIn) bool { return h.Fault == "" || h.Under == entry.Key })
}
