package roster

import (
	"cmp"
	"slices"
	"strconv"

	"dicedollars/app/internal/classroom/handin"
)

// A Sender is who some hand-ins say that they are from. Its JSON is permanent.
type Sender struct {
	Name    string `json:"name"`
	Address string `json:"address,omitempty"`
	// RowName is the name on the row, where that is another and there is no address to go by.
	RowName string `json:"rowName,omitempty"`
	// Number is the code's own, plus one. It is set only where nothing else tells two pupils of one name apart.
	Number int `json:"number,omitempty"`
}

// Key is the same for hand-ins that one match settles.
func (s Sender) Key() string {
	return fold(s.Name) + "|" + s.Address + "|" + fold(s.RowName) + "|" + strconv.Itoa(s.Number)
}

// A Seat is a pupil of a class, by their IDs.
type Seat struct{ Class, Pupil string }

// A Verdict is whose a hand-in is. If its Seat is empty, nobody can tell.
type Verdict struct {
	Seat
	Sender Sender
	// Maybe lists the seats that its names or its address point to.
	Maybe []Seat
}

// A Register finds the pupils of all of a teacher's classes.
type Register struct {
	classes []Class
	// seats are under folded names, and under addresses.
	seats map[string][]Seat
	// folded spares folding one name for each of its hand-ins.
	folded map[string]string
}

// NewRegister indexes the classes.
func NewRegister(classes []Class) *Register {
	r := &Register{classes: classes, seats: map[string][]Seat{}, folded: map[string]string{}}
	for _, class := range classes {
		for _, pupil := range class.Pupils {
			r.note(fold(pupil.Name), Seat{class.ID, pupil.ID})
			r.note(pupil.Address, Seat{class.ID, pupil.ID})
		}
		// A match by hand teaches the address of a pupil whose own is not on the list.
		for _, match := range class.Matches {
			if pupil, found := class.Pupil(match.Pupil); found && pupil.Address == "" {
				r.note(match.Sender.Address, Seat{class.ID, pupil.ID})
			}
		}
	}
	return r
}

func (r *Register) note(key string, seat Seat) {
	if key != "" && !slices.Contains(r.seats[key], seat) {
		r.seats[key] = append(r.seats[key], seat)
	}
}

func (r *Register) named(name string) []Seat {
	if _, done := r.folded[name]; !done {
		r.folded[name] = fold(name)
	}
	return r.seats[r.folded[name]]
}

// Whose says which pupil a hand-in is from, and never guesses.
func (r *Register) Whose(h handin.HandIn) Verdict {
	_, owner := h.Owner()
	byName := r.within(h.Classes, union(r.named(owner.Name), r.named(h.Name)))
	byAddress := r.seats[h.Address]
	if here := r.within(h.Classes, byAddress); len(here) > 0 {
		byAddress = here
	}
	v := Verdict{Sender: Sender{Name: cmp.Or(owner.Name, h.Name), Address: h.Address}, Maybe: union(byName, byAddress)}
	if h.Address == "" && r.folded[h.Name] != r.folded[v.Sender.Name] {
		v.Sender.RowName = h.Name
	}
	if h.Address == "" && len(byName) > 1 {
		v.Sender.Number = int(owner.Pupil) + 1
	}
	for _, class := range r.classes {
		if len(class.Matches) == 0 {
			continue
		}
		match, settled := class.Settled(v.Sender)
		switch {
		case settled && match.Pupil == "":
			byName, byAddress = outside(class.ID, byName), outside(class.ID, byAddress)
		case settled && r.mayBeIn(class.ID, h.Classes):
			v.Seat = Seat{class.ID, match.Pupil}
			return v
		}
	}
	v.Seat = agreed(byName, byAddress)
	return v
}

// agreed is the one seat that the names and the address point to, if there is just one.
func agreed(byName, byAddress []Seat) Seat {
	seats := byName
	if len(byAddress) > 0 {
		seats = slices.DeleteFunc(slices.Clone(byAddress), func(s Seat) bool { return !slices.Contains(byName, s) })
	}
	if len(seats) == 0 && len(byAddress) == 1 {
		// One pupil's address with a classmate's name may be a shared device, or a copied code.
		classmates := slices.ContainsFunc(byName, func(s Seat) bool { return s.Class == byAddress[0].Class })
		if !classmates {
			seats = byAddress
		}
	}
	if len(seats) != 1 {
		return Seat{}
	}
	return seats[0]
}

func union(a, b []Seat) []Seat {
	for _, seat := range b {
		if !slices.Contains(a, seat) {
			a = append(slices.Clip(a), seat)
		}
	}
	return a
}

func outside(class string, seats []Seat) []Seat {
	return slices.DeleteFunc(slices.Clone(seats), func(s Seat) bool { return s.Class == class })
}

// mayBeIn keeps a hand-in to the classes that it was dropped on, while any of them is still here.
func (r *Register) mayBeIn(class string, droppedOn []string) bool {
	return slices.Contains(droppedOn, class) || !slices.ContainsFunc(r.classes, func(c Class) bool { return slices.Contains(droppedOn, c.ID) })
}

func (r *Register) within(droppedOn []string, seats []Seat) []Seat {
	return slices.DeleteFunc(slices.Clone(seats), func(s Seat) bool { return !r.mayBeIn(s.Class, droppedOn) })
}

// Sharing lists the classes that a sheet is for: the one that it was dropped on, and any other that has two pupils
// of its own in it. One form often serves several classes, but one name in common may be chance.
func (r *Register) Sharing(sheet []handin.HandIn, droppedOn string) []string {
	if len(r.classes) < 2 {
		return []string{droppedOn}
	}
	sharing, first := []string{droppedOn}, map[string]string{}
	for _, h := range sheet {
		v := r.Whose(h)
		if v.Class == "" || slices.Contains(sharing, v.Class) {
			continue
		}
		if other, seen := first[v.Class]; seen && other != v.Pupil {
			sharing = append(sharing, v.Class)
		}
		first[v.Class] = v.Pupil
	}
	return sharing
}

// Concerns reports whether a hand-in that is nobody's should be put to a class's teacher.
// If it points to no class at all, that is left to whether the class did its activity.
func (r *Register) Concerns(class string, h handin.HandIn, v Verdict, didIt bool) bool {
	switch {
	case len(v.Maybe) > 0:
		return slices.ContainsFunc(v.Maybe, func(s Seat) bool { return s.Class == class })
	case slices.Contains(h.Classes, class):
		return true
	}
	return didIt && r.mayBeIn(class, h.Classes)
}

// Name is a seat's on its class's list.
func (r *Register) Name(seat Seat) string {
	for _, class := range r.classes {
		if class.ID == seat.Class {
			pupil, _ := class.Pupil(seat.Pupil)
			return pupil.Name
		}
	}
	return ""
}

// Unlisted makes a list of the senders who are in no class, with each name once.
func (r *Register) Unlisted(list []handin.HandIn) (pupils []Pupil) {
	seen := map[string]bool{}
	for _, h := range list {
		h.Classes = nil // a name that was dropped on one class may be on another's list
		v := r.Whose(h)
		name, address := fold(v.Sender.Name), v.Sender.Address
		if v.Class == "" && len(v.Maybe) == 0 && !seen[name] && (address == "" || !seen[address]) {
			pupils = append(pupils, Pupil{Name: v.Sender.Name, Address: address})
			seen[name], seen[address] = true, true
		}
	}
	return pupils
}
