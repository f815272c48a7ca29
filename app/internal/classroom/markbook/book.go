package markbook

import (
	"cmp"
	"slices"

	"dicedollars/app/internal/classroom/marking"
	"dicedollars/app/internal/classroom/roster"
	"dicedollars/app/internal/sorting"
)

// A Book has a row for each pupil on a class's list, and a column for each activity that any of them has handed in.
type Book struct {
	Class roster.Class
	// Columns are in the order in which the class did them, and Rows in that of its list.
	Columns   []*Column
	Rows      []Row
	Strangers []Stranger
	Notes     []marking.Note
	// Waiting counts the hand-ins whose activity is not on this device.
	Waiting int
}

// A Row is one pupil's term.
type Row struct {
	roster.Pupil
	// Cells has one for each column, which is nil where work is missing.
	Cells   []*marking.Summary
	Missing int
	// History lists the columns that the pupil handed in, in the order in which they did.
	History []int
	Skills  [marking.Skills]marking.Tally
	Trends  []marking.Trend
}

func newBook(class roster.Class, columns []Column) *Book {
	b := &Book{Class: class}
	times := map[*Column]int64{}
	for i := range columns {
		column := &columns[i]
		b.Notes = append(b.Notes, column.Notes...)
		if len(column.Cells) > 0 {
			b.Columns, times[column] = append(b.Columns, column), column.When()
		}
		if column.Code == "" {
			b.Waiting += len(column.Cells)
		}
	}
	sorting.By(b.Columns, func(x, y *Column) int {
		return cmp.Or(cmp.Compare(times[x], times[y]), cmp.Compare(x.IDs[0], y.IDs[0]))
	})
	b.fillRows()
	b.gatherStrangers(columns)
	return b
}

func (b *Book) fillRows() {
	b.Rows = make([]Row, len(b.Class.Pupils))
	rows := map[string]*Row{}
	for i, pupil := range b.Class.Pupils {
		b.Rows[i] = Row{Pupil: pupil, Cells: make([]*marking.Summary, len(b.Columns))}
		rows[pupil.ID] = &b.Rows[i]
	}
	for place, column := range b.Columns {
		for i := range column.Cells {
			if row := rows[column.Cells[i].Seat]; row != nil {
				row.Cells[place] = &column.Cells[i]
			}
		}
	}
	for i := range b.Rows {
		b.Rows[i].sumUp()
	}
}

func (r *Row) sumUp() {
	for place, cell := range r.Cells {
		if cell == nil {
			r.Missing++
			continue
		}
		r.History = append(r.History, place)
		for skill := range marking.Skills {
			r.Skills[skill].Add(cell.Skills[skill])
		}
	}
	sorting.By(r.History, func(a, b int) int { return cmp.Compare(r.Cells[a].When, r.Cells[b].When) })
	history := make([]*marking.Summary, len(r.History))
	for i, place := range r.History {
		history[i] = r.Cells[place]
	}
	r.Trends = marking.Trends(history)
}

// gatherStrangers lists each sender once. One who has just been matched is left out, even while the columns are behind.
func (b *Book) gatherStrangers(columns []Column) {
	places := map[string]int{}
	for i := range columns {
		for _, stranger := range columns[i].Strangers {
			if _, settled := b.Class.Settled(stranger.Sender); settled {
				continue
			}
			place, seen := places[stranger.Key()]
			if !seen {
				places[stranger.Key()] = len(b.Strangers)
				b.Strangers = append(b.Strangers, stranger)
				continue
			}
			known := &b.Strangers[place]
			known.HandIns++
			if stranger.When > known.When {
				known.When, known.Title = stranger.When, stranger.Title
			}
		}
	}
	sorting.By(b.Strangers, func(x, y Stranger) int { return cmp.Compare(x.Key(), y.Key()) })
}

// Row finds a pupil's by their ID, or gives nil.
func (b *Book) Row(pupil string) *Row {
	if i := slices.IndexFunc(b.Rows, func(r Row) bool { return r.ID == pupil }); i >= 0 {
		return &b.Rows[i]
	}
	return nil
}

// Habits lists the trends that have gone, or else those that the pupil still has.
func (r *Row) Habits(gone bool) []marking.Trend {
	return slices.DeleteFunc(slices.Clone(r.Trends), func(t marking.Trend) bool { return t.Gone != gone })
}

// Mean is the mean score of those who handed a column in, or marking.Unscored.
func (c *Column) Mean() int {
	var all marking.Tally
	for i := range c.Cells {
		if c.Cells[i].Score == marking.Unscored {
			return marking.Unscored
		}
		all.Add(marking.Tally{Points: c.Cells[i].Score, OutOf: 100})
	}
	mean, _ := all.Score()
	return mean
}

// Skill pools the whole class's tallies.
func (b *Book) Skill(skill marking.Skill) (all marking.Tally) {
	for i := range b.Rows {
		all.Add(b.Rows[i].Skills[skill])
	}
	return all
}
