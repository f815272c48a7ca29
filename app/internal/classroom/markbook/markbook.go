// Package markbook works out what hand-ins show: a class's term, one pupil's, and one activity's results.
// It keeps nothing of its own but the teacher's ticks and comments, and a cache.
package markbook

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"time"

	"dicedollars/app/internal/classroom/handin"
	"dicedollars/app/internal/classroom/library"
	"dicedollars/app/internal/classroom/marking"
	"dicedollars/app/internal/classroom/roster"
	"dicedollars/app/internal/sorting"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/text"
)

// edition must rise whenever a Column would be worked out or written differently, so that no cache outlives its rules.
const edition = 1

// A cache holds a class's columns, as marking a year afresh takes seconds on a slow device.
type cache struct {
	Edition int      `json:"edition"`
	Stamp   uint32   `json:"stamp"`
	Columns []Column `json:"columns"`
}

var caches = store.Define(store.Kind[cache]{Name: "markbook-cache"})

// A Marker runs Work.Mark, at once or later, and gives a way to stop it.
type Marker func(work Work, done func([]Column)) (stop func())

// A Controller keeps one class's Book up to date.
type Controller struct {
	// Book is never changed, only replaced. It may be behind while Marking is set.
	Book    *Book
	Marking bool
	// Gone says that the class is not on this device, or no longer.
	Gone bool

	id      string
	store   *store.Store
	classes roster.Classes
	files   handin.Files
	cache   cache
	marker  Marker
	stop    func()
}

// Open shows what was last worked out for a class, and starts to mark whatever has changed since.
func Open(device *store.Store, id string, marker Marker) *Controller {
	c := &Controller{id: id, store: device, marker: marker, stop: func() {}}
	c.classes, c.files = roster.Classes{Store: device}, handin.Files{Store: device}
	if kept, _ := caches.Load(device, id); kept.Edition == edition {
		c.cache = kept
	}
	c.Refresh()
	return c
}

// Close stops any marking.
func (c *Controller) Close() { c.stop() }

// Refresh takes in whatever has changed in the store.
func (c *Controller) Refresh() {
	c.stop()
	class, found := c.classes.Load(c.id)
	c.Gone, c.Marking = !found, false
	c.Book = newBook(class, c.cache.Columns)
	ids, lists := c.files.Activities(), c.classes.Stamp()
	stamp := checksum(lists, c.files.Stamp(ids...), library.Library{Store: c.store}.Stamp())
	if c.Gone || stamp == c.cache.Stamp {
		return
	}
	fresh, work := c.sortOut(ids, lists)
	finish := func(marked []Column) {
		c.cache = cache{edition, stamp, append(fresh, marked...)}
		caches.Save(c.store, c.id, c.cache)
		c.Book, c.Marking = newBook(class, c.cache.Columns), false
	}
	if len(work.Columns) == 0 {
		finish(nil)
		return
	}
	c.Marking = true
	c.stop = c.marker(work, finish)
}

func checksum(parts ...any) uint32 { return crc32.ChecksumIEEE(fmt.Appendln(nil, parts...)) }

// sortOut parts the columns that still hold from those that must be marked.
func (c *Controller) sortOut(ids []uint32, lists uint32) (fresh []Column, work Work) {
	work = Work{Class: c.id, Classes: c.classes.List()}
	own, placed := library.Library{Store: c.store}.ByID(), map[uint32]bool{}
	for _, id := range ids {
		if placed[id] {
			continue
		}
		column := Column{IDs: []uint32{id}}
		if version, found := own[id]; found {
			column = Column{IDs: version.IDs, Code: version.Code()}
		}
		for _, id := range column.IDs {
			placed[id] = true
		}
		column.Stamp = checksum(lists, c.files.Stamp(column.IDs...), column.Code)
		if i := slices.IndexFunc(c.cache.Columns, func(kept Column) bool { return kept.Stamp == column.Stamp }); i >= 0 {
			fresh = append(fresh, c.cache.Columns[i])
		} else {
			work.Columns = append(work.Columns, column)
			work.HandIns = append(work.HandIns, c.files.Of(column.IDs...))
		}
	}
	return fresh, work
}

// Add files hand-ins that were dropped on the class.
func (c *Controller) Add(list []handin.HandIn) handin.Receipt {
	receipt := add(c.store, list, c.id, "")
	c.Refresh()
	return receipt
}

// add files hand-ins that were given to a class, to an activity's key, or to both.
func add(device *store.Store, list []handin.HandIn, class, key string) handin.Receipt {
	drop := handin.Drop{At: time.Now(), Under: key}
	if class != "" {
		drop.Classes = roster.NewRegister(roster.Classes{Store: device}.List()).Sharing(list, class)
	}
	return handin.Files{Store: device}.Add(list, drop)
}

// Match settles whose a sender's hand-ins are. An empty pupil's ID says that they are from nobody in this class.
func (c *Controller) Match(sender roster.Sender, pupil string) {
	c.classes.Match(c.id, roster.Match{Sender: sender, Pupil: pupil})
	c.Refresh()
}

// Unmatch lists a sender to be matched again.
func (c *Controller) Unmatch(sender roster.Sender) {
	c.classes.Unmatch(c.id, sender)
	c.Refresh()
}

// Enrol adds a sender to the class's list.
func (c *Controller) Enrol(sender roster.Sender) {
	c.classes.Enrol(c.id, sender)
	c.Refresh()
}

// Faulty lists the hand-ins with no sound code that were dropped on the class, unless their rows are another class's.
func (c *Controller) Faulty() []handin.HandIn {
	register := roster.NewRegister(c.classes.List())
	return slices.DeleteFunc(c.files.Faulty(), func(h handin.HandIn) bool {
		whose := register.Whose(h).Class
		return whose != c.id && (whose != "" || !slices.Contains(h.Classes, c.id))
	})
}

// Attempts marks one pupil's hand-ins of a column again, with every move.
func (c *Controller) Attempts(column *Column, pupil string) marking.Class {
	register, seat := roster.NewRegister(c.classes.List()), roster.Seat{Class: c.id, Pupil: pupil}
	var papers []marking.Paper
	for _, h := range c.files.Of(column.IDs...) {
		if register.Whose(h).Seat == seat {
			papers = append(papers, marking.Paper{HandIn: h, Seat: pupil, ListName: register.Name(seat)})
		}
	}
	return marking.Mark(column.Activity(), papers)
}

// Delete moves a class to the bin with its pupils' hand-ins, and gives its ID there.
func Delete(device *store.Store, id string) string {
	classes, files := roster.Classes{Store: device}, handin.Files{Store: device}
	class, _ := classes.Load(id)
	register := roster.NewRegister(classes.List())
	items := files.Take(files.Activities(), func(h handin.HandIn) bool {
		whose := register.Whose(h).Class
		return whose == id || whose == "" && slices.Equal(h.Classes, []string{id})
	})
	caches.Delete(device, id)
	return device.Discard(store.Class, class.Name, append(items, classes.Take(id))...)
}

// WithUnlisted adds to a typed list the names that came in and are neither on it nor in any class.
func WithUnlisted(device *store.Store, list string) (longer string, added int) {
	typed, _ := roster.ParseList(list) // one that is too long is refused when it is saved
	classes, files := append(roster.Classes{Store: device}.List(), roster.Class{ID: "typed", Pupils: typed}), handin.Files{Store: device}
	pupils := roster.NewRegister(classes).Unlisted(files.Of(files.Activities()...))
	sorting.By(pupils, func(a, b roster.Pupil) int { return text.Compare(a.Name, b.Name) })
	return strings.TrimLeft(strings.TrimSpace(list)+"\n"+roster.WriteList(pupils), "\n"), len(pupils)
}
