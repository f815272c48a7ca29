package markbook

import (
	"slices"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/handin"
	"dicedollars/app/internal/classroom/marking"
	"dicedollars/app/internal/classroom/ready"
	"dicedollars/app/internal/classroom/roster"
)

// A Column is one class's work on one activity.
type Column struct {
	// IDs are those of the activity's hand-ins, and Stamp sums up all that the column was worked out from.
	IDs   []uint32
	Stamp uint32
	// Code is the activity's. Without one it is not on this device, and its cells say only who handed in.
	Code  string `json:",omitempty"`
	Title string `json:",omitempty"`
	// Cells have a pupil's ID as their Seat.
	Cells     []marking.Summary `json:",omitempty"`
	Strangers []Stranger        `json:",omitempty"`
	Notes     []marking.Note    `json:",omitempty"`
}

// A Stranger is a sender that the teacher has yet to match.
type Stranger struct {
	roster.Sender
	// HandIns counts theirs, and When and Title are of the latest.
	HandIns int
	When    int64
	Title   string
}

// When is the time by which half of those who handed in had.
func (c *Column) When() int64 {
	times := make([]int64, len(c.Cells))
	for i := range c.Cells {
		times[i] = c.Cells[i].When
	}
	slices.Sort(times)
	return times[(len(times)-1)/2]
}

// Work is columns to be marked for a class. It holds all that the worker needs.
type Work struct {
	Class   string
	Classes []roster.Class
	Columns []Column
	// HandIns has each column's, from every class.
	HandIns [][]handin.HandIn
}

// Mark fills the columns in.
func (w Work) Mark() []Column {
	register, columns := roster.NewRegister(w.Classes), slices.Clone(w.Columns)
	for i := range columns {
		columns[i].mark(register, w.Class, w.HandIns[i])
	}
	return columns
}

func (c *Column) mark(register *roster.Register, class string, list []handin.HandIn) {
	var papers []marking.Paper
	var unmatched []handin.HandIn
	for _, h := range list {
		if v := register.Whose(h); v.Class == class {
			papers = append(papers, marking.Paper{HandIn: h, Seat: v.Pupil, ListName: register.Name(v.Seat)})
		} else if v.Class == "" {
			unmatched = append(unmatched, h)
		}
	}
	if a, known := c.find(); known {
		marked := marking.Mark(a, papers)
		c.Code, c.Title, c.Notes = a.Code(), a.Title, marked.Notes
		for _, pupil := range marked.Pupils {
			c.Cells = append(c.Cells, pupil.Summary(a))
		}
	} else {
		for _, paper := range papers {
			c.Cells = append(c.Cells, marking.Summary{Seat: paper.Seat, When: paper.When(), Score: marking.Unscored})
		}
	}
	for _, h := range unmatched {
		if v := register.Whose(h); register.Concerns(class, h, v, len(papers) > 0) {
			c.Strangers = append(c.Strangers, Stranger{v.Sender, 1, h.When(), c.Title})
		}
	}
}

// find gives the teacher's own activity, or else one that comes with the app.
func (c *Column) find() (a activity.Activity, known bool) {
	if c.Code != "" {
		return c.Activity(), true
	}
	a, _, known = ready.Marking(c.IDs[0])
	return a, known
}

// Activity has no tasks if it is not on this device.
func (c *Column) Activity() activity.Activity {
	a, _ := activity.Parse(c.Code) // an empty code gives an empty activity
	return a
}
