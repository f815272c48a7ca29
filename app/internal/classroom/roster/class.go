// Package roster is who is who: a teacher's classes, and which pupil each hand-in is from.
package roster

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"dicedollars/app/internal/store"
	"dicedollars/app/internal/text"
)

// A Class is a list of pupils. Its JSON is permanent.
type Class struct {
	ID     string  `json:"id"`
	Name   string  `json:"name"`
	Pupils []Pupil `json:"pupils"`
	// Matches holds what the teacher has settled by hand, under each Sender's key.
	Matches map[string]Match `json:"matches,omitempty"`
	Changed int64            `json:"changed"`
}

// A Pupil is a line of a class's list.
type Pupil struct {
	// ID comes from the name, so that two copies of a list agree on it.
	ID      string `json:"id"`
	Name    string `json:"name"`
	Address string `json:"address,omitempty"`
}

// A Match says whose a sender's hand-ins are. With no Pupil, they are from nobody in this class.
type Match struct {
	Sender Sender `json:"sender"`
	Pupil  string `json:"pupil,omitempty"`
}

// Pupil finds one by ID.
func (c Class) Pupil(id string) (Pupil, bool) {
	if i := slices.IndexFunc(c.Pupils, func(p Pupil) bool { return p.ID == id }); i >= 0 {
		return c.Pupils[i], true
	}
	return Pupil{}, false
}

// Settled gives the teacher's match for a sender, unless its pupil has left the list.
func (c Class) Settled(s Sender) (Match, bool) {
	match, found := c.Matches[s.Key()]
	if found && match.Pupil != "" {
		_, found = c.Pupil(match.Pupil)
	}
	return match, found
}

var classes = store.Define(store.Kind[Class]{Name: "class", Join: join})

// join goes on from the later copy, and adds the pupils and matches that only the other has.
func join(later, other Class) Class {
	if cmp.Or(cmp.Compare(later.Changed, other.Changed), cmp.Compare(len(later.Pupils), len(other.Pupils)),
		cmp.Compare(len(later.Matches), len(other.Matches)), cmp.Compare(fmt.Sprint(later), fmt.Sprint(other))) < 0 {
		later, other = other, later
	}
	for _, pupil := range other.Pupils {
		if _, found := later.Pupil(pupil.ID); !found {
			later.Pupils = append(slices.Clip(later.Pupils), pupil)
		}
	}
	if len(other.Matches) > 0 {
		matches := maps.Clone(other.Matches)
		maps.Copy(matches, later.Matches)
		later.Matches = matches
	}
	return later
}

// Classes are those on a device.
type Classes struct{ Store *store.Store }

// Load reads a class, and reports whether it is there.
func (c Classes) Load(id string) (Class, bool) { return classes.Load(c.Store, id) }

// List gives every class, in the order in which they were made.
func (c Classes) List() (list []Class) {
	for _, id := range classes.IDs(c.Store) {
		if class, found := c.Load(id); found {
			list = append(list, class)
		}
	}
	return list
}

// Stamp changes whenever List would.
func (c Classes) Stamp() uint32 { return classes.Stamp(c.Store, classes.IDs(c.Store)...) }

// Save stores a class's name and its typed list under an ID from store.NewID. It keeps the matches of a class that is there.
func (c Classes) Save(id, name, list string) error {
	class, _ := c.Load(id)
	pupils, err := ParseList(list)
	if class.Name = tidy(name); class.Name == "" {
		return text.Error("Give the class a name.")
	}
	if err != nil {
		return err
	}
	class.ID, class.Pupils = id, pupils
	c.save(class)
	return nil
}

func (c Classes) save(class Class) {
	class.Changed = max(class.Changed+1, time.Now().UnixMilli())
	classes.Save(c.Store, class.ID, class)
}

// change edits the stored class, so that it builds on what other tabs have done.
func (c Classes) change(id string, edit func(*Class)) {
	if class, found := c.Load(id); found {
		if class.Matches == nil {
			class.Matches = map[string]Match{}
		}
		edit(&class)
		c.save(class)
	}
}

// Match settles whose a sender's hand-ins are, now and later.
func (c Classes) Match(id string, match Match) {
	c.change(id, func(class *Class) { class.Matches[match.Sender.Key()] = match })
}

// Unmatch takes a Match back.
func (c Classes) Unmatch(id string, sender Sender) {
	c.change(id, func(class *Class) { delete(class.Matches, sender.Key()) })
}

// Enrol adds a sender to the list as a pupil of their own.
func (c Classes) Enrol(id string, sender Sender) {
	c.change(id, func(class *Class) {
		if _, settled := class.Settled(sender); !settled {
			class.Pupils = withPupil(class.Pupils, sender.Name, sender.Address)
			class.Matches[sender.Key()] = Match{sender, class.Pupils[len(class.Pupils)-1].ID}
		}
	})
}

// Take removes a class, for the bin.
func (c Classes) Take(id string) store.Item { return classes.Take(c.Store, id) }
