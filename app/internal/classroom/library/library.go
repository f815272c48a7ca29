// Package library is what a teacher keeps on this device: activities, the
// versions of each that were handed out, and the results that came back.
package library

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"time"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/sorting"
	"dicedollars/app/internal/store"
)

// A record is an activity as the device stores it. Its JSON is permanent.
type record struct {
	Code    string `json:"code"`
	Changed int64  `json:"changed"`
	// HandedOut holds each version that pupils may have, oldest first, so that
	// their results can still be marked after an edit.
	HandedOut []string `json:"handedOut,omitempty"`
	// Kept says when each of those was first kept, by the checksum of its code.
	Kept     map[string]int64 `json:"kept,omitempty"`
	TaskIDs  []string         `json:"taskIds,omitempty"`
	Searched []string         `json:"searched,omitempty"`
}

var records = store.Define(store.Kind[record]{
	Name: "activity",
	Check: func(r record) error {
		_, err := activity.Parse(r.Code)
		return err
	},
	Join: joinRecords,
})

// joinRecords goes on from the later copy, and keeps the other as a version.
func joinRecords(later, other record) record {
	order := cmp.Or(
		cmp.Compare(later.Changed, other.Changed),
		cmp.Compare(later.Code, other.Code),
		cmp.Compare(len(later.HandedOut), len(other.HandedOut)),
		slices.Compare(later.HandedOut, other.HandedOut),
		slices.Compare(later.TaskIDs, other.TaskIDs),
		slices.Compare(later.Searched, other.Searched),
	)
	if order < 0 {
		later, other = other, later
	}
	for _, code := range other.HandedOut {
		later.remember(code)
	}
	if other.Code != later.Code {
		later.remember(other.Code)
	}
	for sum, at := range other.Kept {
		later.date(sum, at)
	}
	return later
}

func (r *record) remember(code string) {
	if a, err := activity.Parse(code); err == nil && len(a.Tasks) > 0 && !slices.Contains(r.HandedOut, code) {
		r.HandedOut = append(slices.Clip(r.HandedOut), code)
	}
}

// date notes when a version was kept, unless an earlier time is known.
func (r *record) date(sum string, at int64) {
	if known, found := r.Kept[sum]; !found || at < known {
		kept := map[string]int64{}
		maps.Copy(kept, r.Kept) // a join must leave both its copies as they were
		kept[sum], r.Kept = at, kept
	}
}

func checksum(code string) string { return fmt.Sprintf("%x", crc32.ChecksumIEEE([]byte(code))) }

// A Library holds activities, each under a key.
type Library struct{ Store *store.Store }

// An Entry is an activity in the Library.
type Entry struct {
	Key string
	activity.Activity
	// TaskIDs names each task for as long as it is in the activity.
	TaskIDs []string
	// Searched lists the puzzles whose search for par has run to its end.
	Searched []string
	Changed  time.Time
	// Earlier lists the versions handed out that are marked differently, the
	// latest first.
	Earlier []activity.Activity
	// Titles are those that it was handed out under.
	Titles []string
	// history has the ID of each version kept and its time, which may be zero, the latest first.
	history []keptVersion
}

type keptVersion struct {
	id uint32
	at time.Time
}

// A Stamp tells one of an activity's versions from the others.
type Stamp struct {
	// Number counts from 1, in the order of first handing out, so going back changes none.
	Number int
	// Date is zero for a version that an earlier release kept.
	Date time.Time
}

// Stamps has one for each of Versions.
func (e Entry) Stamps() []Stamp {
	stamps, count := make([]Stamp, len(e.Versions())), 0
	for _, kept := range slices.Backward(e.history) {
		if i := e.VersionOf(kept.id); i >= 0 && stamps[i].Number == 0 {
			count++
			stamps[i] = Stamp{count, kept.at}
		}
	}
	if len(stamps) > 0 && stamps[0].Number == 0 {
		stamps[0] = Stamp{count + 1, e.Changed}
	}
	return stamps
}

// Versions lists what results can be marked against, the latest first.
func (e Entry) Versions() []activity.Activity {
	if len(e.Tasks) == 0 {
		return e.Earlier
	}
	return append([]activity.Activity{e.Activity}, e.Earlier...)
}

// VersionOf finds among Versions the one that an ID is for, or gives −1.
func (e Entry) VersionOf(id uint32) int {
	return slices.IndexFunc(e.Versions(), func(version activity.Activity) bool { return slices.Contains(version.IDs(e.Titles), id) })
}

// Load reads an activity, and reports whether it is there.
func (l Library) Load(key string) (Entry, bool) {
	r, found := records.Load(l.Store, key)
	a, _ := activity.Parse(r.Code) // the kind's Check has read it
	entry := Entry{Key: key, Activity: a, TaskIDs: r.TaskIDs, Searched: r.Searched, Changed: time.UnixMilli(r.Changed)}
	if len(r.TaskIDs) != len(a.Tasks) {
		// Every tab must come to the same IDs for tasks that were stored without.
		entry.TaskIDs = nil
		for i := range a.Tasks {
			entry.TaskIDs = append(entry.TaskIDs, fmt.Sprintf("%s-%d", checksum(r.Code), i))
		}
	}
	for _, code := range slices.Backward(r.HandedOut) {
		version, err := activity.Parse(code)
		if err != nil || len(version.Tasks) == 0 {
			continue
		}
		kept := keptVersion{id: version.ID()}
		if at, dated := r.Kept[checksum(code)]; dated {
			kept.at = time.UnixMilli(at)
		}
		entry.history = append(entry.history, kept)
		if !slices.Contains(entry.Titles, version.Title) {
			entry.Titles = append(entry.Titles, version.Title)
		}
		if entry.VersionOf(kept.id) < 0 {
			entry.Earlier = append(entry.Earlier, version)
		}
	}
	return entry, found
}

// List gives every activity, the last changed first.
func (l Library) List() []Entry {
	var entries []Entry
	for _, key := range slices.Backward(records.IDs(l.Store)) {
		if entry, found := l.Load(key); found {
			entries = append(entries, entry)
		}
	}
	sorting.By(entries, func(a, b Entry) int { return b.Changed.Compare(a.Changed) })
	return entries
}

// Save stores an entry's activity, beside the versions that were handed out.
// To build on what other tabs have done, Load it just before.
func (l Library) Save(e Entry) {
	r, _ := records.Load(l.Store, e.Key)
	r.Code = e.Code()
	r.TaskIDs = e.TaskIDs
	r.Searched = e.Searched
	r.Changed = max(r.Changed+1, time.Now().UnixMilli())
	records.Save(l.Store, e.Key, r)
}

// Add stores a new activity, and gives its key.
func (l Library) Add(a activity.Activity) string {
	key := store.NewID()
	l.Save(Entry{Key: key, Activity: a})
	return key
}

// KeepVersion notes that pupils may have the activity as it now stands.
func (l Library) KeepVersion(key string) {
	r, _ := records.Load(l.Store, key)
	before := len(r.HandedOut)
	r.remember(r.Code)
	if len(r.HandedOut) > before {
		r.date(checksum(r.Code), time.Now().UnixMilli())
		records.Save(l.Store, key, r)
	}
}

// Adopt finds an activity that is in use elsewhere, or else adds it, and gives its key.
// One that differs only in its instructions or its tasks' names is the same activity, and keeps the words that it has here.
func (l Library) Adopt(a activity.Activity) string {
	entries, id := l.List(), a.ID()
	var key string
	if i := slices.IndexFunc(entries, func(e Entry) bool { return e.ID() == id }); i >= 0 {
		key = entries[i].Key
	} else {
		key = l.Add(a)
	}
	l.KeepVersion(key)
	return key
}

// Marking finds the activity that marks results with this ID. Of several, it is the
// last changed that is still that version, or else the last changed.
func (l Library) Marking(id uint32) (Entry, bool) {
	entries := slices.DeleteFunc(l.List(), func(e Entry) bool { return e.VersionOf(id) < 0 })
	if len(entries) == 0 {
		return Entry{}, false
	}
	return entries[max(0, slices.IndexFunc(entries, func(e Entry) bool { return e.ID() == id }))], true
}

// Open takes in the activity of a link, and gives its key. A link to an earlier
// version leads to today's, and gives back its tasks if today's has none.
func (l Library) Open(a activity.Activity) (key string, earlier bool) {
	entry, found := l.Marking(a.ID())
	switch {
	case !found || entry.ID() == a.ID():
		return l.Adopt(a), false
	case len(entry.Tasks) == 0:
		l.Save(Entry{Key: entry.Key, Activity: a, Searched: entry.Searched})
		return entry.Key, false
	}
	return entry.Key, true
}

// Delete moves an activity and its results to the bin, and gives its ID there.
func (l Library) Delete(key string) string {
	entry, _ := l.Load(key)
	return l.Store.Discard(store.Activity, entry.Title, append(l.takeResults(entry), records.Take(l.Store, key))...)
}
