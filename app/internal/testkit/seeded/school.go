package seeded

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/progress"
	"dicedollars/app/internal/classroom/ready"
	"dicedollars/app/internal/store"
)

// A Member is a pupil on a class's list, with what is planted in their term.
type Member struct {
	Pupil
	Address string
	// Typed is the name that they give. If Misspelt, only their address or their teacher can match it.
	Typed    string
	Misspelt bool
	// Improves drops their habits after the first activity that could show them.
	Improves bool
	// Absent is the place in the Term of the activity that they miss, or −1.
	Absent int
}

// Term is the four lessons, each followed by its homework.
func Term() (term []activity.Activity) {
	all := ready.Activities()
	for lesson := range len(all) / 2 {
		term = append(term, all[lesson], all[lesson+len(all)/2])
	}
	return term
}

// firstShown gives, for each habit that is planted, the place in the Term of the lesson that is about it.
var firstShown = map[string]int{"drops-minus": 0, "takes-one": 0, "spare-rounds": 0, "keeps-low": 4, "rolls-high": 4}

// List has 30 pupils, and no name in common with another number's up to 5. Of the
// first fifteen, three have each habit, and one of those three improves.
func List(number int) []Member {
	given := strings.Fields("Ada Ángel Ben Chloé Dev Eli Fatima Gus Hana Ivan Jo Kofi Lena Mei Nia " +
		"Omar Pia Quinn Ravi Sam Tess Uma Vik Wen Xena Yusuf Zoë Łucja Noor Ömer")
	family := strings.Fields("Adeyemi Baker Chen Díaz Evans Haddad O’Neill")
	habits := []string{"drops-minus", "takes-one", "spare-rounds", "keeps-low", "rolls-high"}
	list := make([]Member, len(given))
	for i := range list {
		place := 7 * i % len(given) // so that the habits are spread over the list
		name := given[place] + " " + family[(place+number)%len(family)]
		m := Member{Pupil: Pupil{Name: name, Seed: uint64(100*number + i)}, Typed: name, Absent: -1}
		m.Address = fmt.Sprintf("pupil%d.%d@school.example", number, place)
		if i < 3*len(habits) {
			m.Habits, m.Improves = habits[i/3:i/3+1], i%3 == 2
		}
		switch i % 10 {
		case 1:
			m.Typed = strings.ToUpper(strings.ReplaceAll(name, " ", "  "))
		case 4:
			m.Typed = strings.NewReplacer("Á", "A", "é", "e", "ë", "e", "í", "i", "Ł", "L", "Ö", "O", "’", "'", " ", "").Replace(name)
		case 7:
			m.Typed, m.Misspelt = name[:len(name)-1], true
		}
		if i >= 20 && i%2 == 0 {
			m.Absent = i % 8
		}
		list[place] = m
	}
	return list
}

// At is the pupil as they are at a place in the Term.
func (m Member) At(place int) Pupil {
	p := m.Pupil
	p.Name, p.Seed = m.Typed, p.Seed+uint64(1000*place)
	p.Habits = slices.DeleteFunc(slices.Clone(p.Habits), func(habit string) bool { return m.Improves && place > firstShown[habit] })
	return p
}

// Code is what the pupil hands in after doing an activity by its link.
func (p Pupil) Code(a activity.Activity) string {
	tracker := progress.Track(a, store.New(store.Config{}), time.Now)
	if err := tracker.Begin(p.Name); err != nil {
		panic(err)
	}
	p.Play(tracker, 0, len(a.Tasks))
	return progress.ResultCode(a, tracker.Progress)
}

// Sheet is the responses of one form, headings first, with a day for each activity.
func Sheet(term []activity.Activity, members []Member) [][]string {
	rows := [][]string{{"Timestamp", "Email Address", "Your code"}}
	for place, a := range term {
		for i, m := range members {
			if m.Absent != place {
				at := time.Date(2026, time.September, 7+place, 9, i, 0, 0, time.UTC)
				rows = append(rows, []string{at.Format("2006/01/02 3:04:05 PM GMT"), m.Address, m.At(place).Code(a)})
			}
		}
	}
	return rows
}

// Names is the list as a teacher pastes it.
func Names(members []Member, withAddresses bool) string {
	var lines []string
	for _, m := range members {
		if withAddresses {
			m.Name += "\t" + m.Address
		}
		lines = append(lines, m.Name)
	}
	return strings.Join(lines, "\n")
}
