package markbook

import (
	"slices"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/handin"
	"dicedollars/app/internal/classroom/library"
	"dicedollars/app/internal/classroom/marking"
	"dicedollars/app/internal/classroom/roster"
	"dicedollars/app/internal/store"
)

// Everyone is chosen in place of a class's ID to see all hand-ins together.
const Everyone = "all"

// A Pile is one activity's hand-ins, to be marked. It holds all that the worker needs.
type Pile struct {
	Activity string
	HandIns  []handin.HandIn
	Classes  []roster.Class
	// Class is an ID or Everyone. If it is neither, and several classes have handed in, the one that did so last is marked.
	Class string
}

// Marked is a Pile's outcome.
type Marked struct {
	Class marking.Class
	// Shown is the ID of the class that was marked, or Everyone. Others counts the hand-ins that this left out.
	Shown  string
	Others int
}

// Mark marks the pile.
func (p Pile) Mark() Marked {
	register := roster.NewRegister(p.Classes)
	seats := make([]roster.Seat, len(p.HandIns))
	for i, h := range p.HandIns {
		if len(p.Classes) > 0 {
			seats[i] = register.Whose(h).Seat
		}
	}
	marked := Marked{Shown: p.choose(seats)}
	var papers []marking.Paper
	for i, seat := range seats {
		switch {
		case marked.Shown != Everyone && seat.Class != marked.Shown:
			marked.Others++
		case seat.Class == "":
			papers = append(papers, marking.Paper{HandIn: p.HandIns[i]})
		default:
			papers = append(papers, marking.Paper{HandIn: p.HandIns[i], Seat: seat.Class + "/" + seat.Pupil, ListName: register.Name(seat)})
		}
	}
	a, _ := activity.Parse(p.Activity) // Results has just written it
	marked.Class = marking.Mark(a, papers)
	return marked
}

func (p Pile) choose(seats []roster.Seat) string {
	if p.Class == Everyone || hasClass(p.Classes, p.Class) {
		return p.Class
	}
	last, when := "", int64(0)
	for i, h := range p.HandIns {
		if h.When() >= when {
			last, when = seats[i].Class, h.When()
		}
	}
	if last != "" && slices.ContainsFunc(seats, func(s roster.Seat) bool { return s.Class != "" && s.Class != last }) {
		return last
	}
	return Everyone
}

func hasClass(classes []roster.Class, id string) bool {
	return slices.ContainsFunc(classes, func(c roster.Class) bool { return c.ID == id })
}

// A PileMarker runs Pile.Mark, at once or later, and gives a way to stop it.
type PileMarker func(pile Pile, done func(Marked)) (stop func())

// Results keeps one activity's marks up to date.
type Results struct {
	Entry   library.Entry
	Classes []roster.Class
	// Version is a place in the entry's Versions. Elsewhere says that another has hand-ins.
	Version   int
	Elsewhere bool
	// Marked is nil until there is something to show. It may be behind while Marking is set.
	Marked  *Marked
	Marking bool
	// Faulty lists the hand-ins with no sound code that were given to this activity.
	Faulty []handin.HandIn

	// class and activity are what the teacher chose, and may be empty.
	class, activity string
	store           *store.Store
	files           handin.Files
	marker          PileMarker
	stop            func()
}

// OpenResults starts to mark an entry. The class is as in a Pile. The version is an activity's ID in hex,
// or else the latest that has hand-ins is marked.
func OpenResults(device *store.Store, entry library.Entry, class, version string, marker PileMarker) *Results {
	r := &Results{Entry: entry, class: class, activity: version, store: device, marker: marker, stop: func() {}}
	r.files = handin.Files{Store: device}
	r.Refresh()
	return r
}

// Close stops any marking.
func (r *Results) Close() { r.stop() }

// Activity is the version that is marked. The entry must have one.
func (r *Results) Activity() activity.Activity { return r.Entry.Versions()[r.Version] }

func (r *Results) ids() []uint32 { return r.Activity().IDs(r.Entry.Titles) }

// Choices are those that OpenResults would need to show the same again.
func (r *Results) Choices() (class, version string) { return r.class, r.activity }

// Refresh takes in whatever has changed in the store.
func (r *Results) Refresh() {
	r.stop()
	r.Marking = false
	r.Classes = roster.Classes{Store: r.store}.List()
	r.Faulty = slices.DeleteFunc(r.files.Faulty(), func(h handin.HandIn) bool { return h.Under != r.Entry.Key })
	if len(r.Entry.Versions()) == 0 {
		return
	}
	r.findVersion()
	list := r.files.Of(r.ids()...)
	if len(list) == 0 {
		r.Marked = nil
		return
	}
	r.Marking = true
	r.stop = r.marker(Pile{r.Activity().Code(), list, r.Classes, r.class}, func(marked Marked) { r.Marked, r.Marking = &marked, false })
}

func (r *Results) findVersion() {
	filed := r.files.Activities()
	var withWork []int
	for place, version := range r.Entry.Versions() {
		if slices.ContainsFunc(version.IDs(r.Entry.Titles), func(id uint32) bool { return slices.Contains(filed, id) }) {
			withWork = append(withWork, place)
		}
	}
	place := -1
	if id, chosen := handin.ParseHex(r.activity); chosen {
		place = r.Entry.VersionOf(id)
	}
	if place < 0 && len(withWork) > 0 {
		place = withWork[0]
	}
	if place = max(0, place); place != r.Version {
		r.Version, r.Marked = place, nil
	}
	r.Elsewhere = slices.ContainsFunc(withWork, func(other int) bool { return other != place })
}

// ChooseVersion marks against the one at this place among the entry's Versions.
func (r *Results) ChooseVersion(place int) {
	r.activity = handin.Hex(r.Entry.Versions()[place].ID())
	r.Refresh()
}

// ChooseClass takes an ID or Everyone.
func (r *Results) ChooseClass(id string) {
	r.class = id
	r.Refresh()
}

// Add files hand-ins, whatever activities they are for.
func (r *Results) Add(list []handin.HandIn) handin.Receipt {
	class := ""
	if hasClass(r.Classes, r.class) {
		class = r.class
	}
	receipt := add(r.store, list, class, r.Entry.Key)
	r.Refresh()
	return receipt
}

// Delete moves the hand-ins on show to the bin, and gives their ID there.
func (r *Results) Delete() string {
	register, shown := roster.NewRegister(r.Classes), Everyone
	if r.Marked != nil {
		shown = r.Marked.Shown
	}
	items := r.files.Take(r.ids(), func(h handin.HandIn) bool {
		if h.Fault != "" {
			return h.Under == r.Entry.Key
		}
		return shown == Everyone || register.Whose(h).Class == shown
	})
	binned := r.store.Discard(store.Results, r.Entry.Title, items...)
	// The next class must not take the place of this one, under a finger that taps twice.
	if shown != Everyone {
		r.class = shown
	}
	r.Refresh()
	return binned
}
