// Package builder is what happens while a teacher edits an activity. Every
// change is saved at once, on top of what other tabs have saved.
package builder

import (
	"slices"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/library"
	"dicedollars/app/internal/store"
)

// A Builder is an activity being edited. Its commands name tasks by ID, and do
// nothing to one that has gone.
type Builder struct {
	library.Entry
	// Stored is false for a new activity until its first change.
	Stored bool

	library library.Library
	search  Search
	// searching is the puzzle whose search stop would end.
	searching string
	stop      func()
	// handingOut keeps the activity as a version whenever it is ready.
	handingOut bool
	// dealings has each set that was dealt here, by its ID.
	dealings map[string]dealing
}

// New starts an activity.
func New(l library.Library, search Search) *Builder {
	entry := library.Entry{Key: store.NewID(), Activity: activity.Activity{Hints: true}}
	return &Builder{Entry: entry, library: l, search: search, dealings: map[string]dealing{}}
}

// Open edits a stored activity, and takes up any search that was cut short.
func Open(l library.Library, key string, search Search) *Builder {
	b := &Builder{Entry: library.Entry{Key: key}, library: l, search: search, dealings: map[string]dealing{}}
	b.Reload()
	return b
}

// Reload takes in what other tabs have saved. An activity that one has deleted
// stays on show, and a change to it saves it again.
func (b *Builder) Reload() {
	b.load()
	b.searchNext()
	if b.handingOut && !b.Waiting() {
		b.library.KeepVersion(b.Key)
	}
}

func (b *Builder) load() {
	if entry, found := b.library.Load(b.Key); found {
		b.Entry, b.Stored = entry, true
	}
}

// change saves what edit does, if it reports having done anything.
func (b *Builder) change(edit func() bool) bool {
	b.load()
	changed := edit()
	if changed {
		b.library.Save(b.Entry)
	}
	b.Reload()
	return changed
}

// HandOut notes that pupils may get the activity, once every board has had its search.
func (b *Builder) HandOut() {
	b.handingOut = true
	b.Reload()
}

// Set changes the title, the instructions or the choice about hints.
func (b *Builder) Set(edit func(*activity.Activity)) {
	b.change(func() bool {
		edit(&b.Activity)
		return true
	})
}

// Task finds a task and its place, from 0, which is −1 if it has gone.
func (b *Builder) Task(id string) (task activity.Task, place int) {
	place = slices.Index(b.TaskIDs, id)
	if place >= 0 {
		task = b.Tasks[place]
	}
	return task, place
}

// Add puts a task at the end, and gives its ID.
func (b *Builder) Add(task activity.Task) (id string, err error) {
	id = store.NewID()
	b.change(func() bool {
		err = b.insert(id, task, activity.MaxTasks)
		return err == nil
	})
	return id, err
}

func (b *Builder) insert(id string, task activity.Task, place int) error {
	if err := b.Activity.Add(task); err != nil {
		return err
	}
	last := len(b.Tasks) - 1
	place = min(place, last)
	b.Tasks = slices.Insert(b.Tasks[:last], place, b.Tasks[last])
	b.TaskIDs = slices.Insert(b.TaskIDs, place, id)
	return nil
}

// Edit replaces a task by what edit makes of it, if that is a task that can be set.
func Edit[T activity.Task](b *Builder, id string, edit func(T) T) {
	b.change(func() bool {
		found, place := b.Task(id)
		task, ok := found.(T)
		if !ok {
			return false
		}
		edited := edit(task)
		if edited.Check() != nil {
			return false
		}
		b.Tasks[place] = edited
		return true
	})
}

// Move takes a task one place up (−1) or down (1), and reports whether it could.
func (b *Builder) Move(id string, way int) bool {
	return b.change(func() bool {
		_, from := b.Task(id)
		to := from + way
		if from < 0 || to < 0 || to >= len(b.Tasks) {
			return false
		}
		b.Tasks[from], b.Tasks[to] = b.Tasks[to], b.Tasks[from]
		b.TaskIDs[from], b.TaskIDs[to] = b.TaskIDs[to], b.TaskIDs[from]
		return true
	})
}

// Remove takes a task out, and gives the way to put it back, or nil if it had gone.
func (b *Builder) Remove(id string) (putBack func() error) {
	b.change(func() bool {
		task, place := b.Task(id)
		if place < 0 {
			return false
		}
		b.Tasks = slices.Delete(b.Tasks, place, place+1)
		b.TaskIDs = slices.Delete(b.TaskIDs, place, place+1)
		putBack = func() (err error) {
			b.change(func() bool {
				if slices.Contains(b.TaskIDs, id) {
					return false
				}
				err = b.insert(id, task, place)
				return err == nil
			})
			return err
		}
		return true
	})
	return putBack
}

// Revert goes back to the earlier version with this ID, and keeps today's as another.
func (b *Builder) Revert(version uint32) {
	b.change(func() bool {
		i := slices.IndexFunc(b.Earlier, func(a activity.Activity) bool { return a.ID() == version })
		if i >= 0 {
			b.library.KeepVersion(b.Key)
			b.Activity, b.TaskIDs = b.Earlier[i], nil
		}
		return i >= 0
	})
}
