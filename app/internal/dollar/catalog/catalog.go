// Package catalog holds the Dollar Game boards that come with the app: the
// menu's presets, the course, and the endless and daily boards.
//
// Presets and the course are shared values, which callers must not modify.
package catalog

import (
	_ "embed"
	"slices"
	"sync"

	"dicedollars/app/internal/text"
	"dicedollars/engine/dollar"
)

// An Entry is a board with what is known about it.
type Entry struct {
	// ID is permanent: links, saves and activities hold it.
	ID string
	// Name is in English, as saves and activities hold it. Title translates it.
	Name  string
	title text.Message
	Board dollar.Board
	Rule  dollar.Rule
	// Par is the fewest moves under Rule, or 0 if the board cannot be won.
	Par int64
	// BorrowPar is par with borrowing. Endless and daily boards leave it 0.
	BorrowPar  int64
	Unwinnable bool
	// Tip is one short line for a ten-year-old.
	Tip text.Message
	// Guided asks the screen to point at the next spot to click.
	Guided bool
	// Counts asks it to show how often each spot has lent.
	Counts bool
	// Ask hides par and offers "This can't be won".
	Ask bool
	// Brings is the tool that the course brings in on this board, if any.
	Brings Tool
	// Tools is the last tool that this board, or one before it, has brought in.
	Tools Tool
}

// A Chapter is a few boards of the course that teach one idea.
type Chapter struct {
	// Number counts from 1.
	Number int
	Title  text.Message
	// Idea is the line that the chapter's ending leaves with the pupil.
	Idea   text.Message
	Boards []Entry
	// AskUnwinnable shows the "This can't be won" button. Some boards can be.
	AskUnwinnable bool
}

var (
	//go:embed presets.txt
	presetsText string
	//go:embed course.txt
	courseText string

	presets = sync.OnceValue(func() []Entry { return readChapters(presetsText)[0].Boards })
	course  = sync.OnceValue(func() []Chapter { return readChapters(courseText) })
)

// First is the board that opens the chapter.
func (c Chapter) First() Entry { return c.Boards[0] }

// Last is the board that ends the chapter, and needs its idea.
func (c Chapter) Last() Entry { return c.Boards[len(c.Boards)-1] }

// Presets lists the menu's ten games, easiest first.
func Presets() []Entry { return presets() }

// Course lists the chapters in the order they are played.
func Course() []Chapter { return course() }

// A Place is where a board stands in the menu or in its chapter.
type Place struct {
	Entry
	// Chapter is nil for the menu's games.
	Chapter *Chapter
	// Number counts from 1 to Of.
	Number, Of int
	// Next is nil for the last of the menu, and of the course.
	Next *Entry
}

// EndsChapter reports whether the board is the last of a chapter of the course.
func (p Place) EndsChapter() bool { return p.Chapter != nil && p.Number == p.Of }

// EndingLink opens a chapter's ending.
func EndingLink(c *Chapter) string { return "#/dollar/ending?after=" + c.Last().ID }

var places = sync.OnceValue(func() (all []Place) {
	add := func(chapter *Chapter, boards []Entry) {
		for i, entry := range boards {
			// The menu's last game does not lead into the course.
			if last := len(all) - 1; last >= 0 && (i > 0 || all[last].Chapter != nil) {
				all[last].Next = &boards[i]
			}
			all = append(all, Place{Entry: entry, Chapter: chapter, Number: i + 1, Of: len(boards)})
		}
	}
	add(nil, Presets())
	for i, chapter := range Course() {
		add(&Course()[i], chapter.Boards)
	}
	return all
})

func findPlace(wanted func(Place) bool) (Place, bool) {
	if i := slices.IndexFunc(places(), wanted); i >= 0 {
		return places()[i], true
	}
	return Place{}, false
}

// PlaceOf finds a board of the menu or the course.
func PlaceOf(id string) (Place, bool) { return findPlace(func(p Place) bool { return p.ID == id }) }

// Recognise finds the board of the menu or the course that is the same puzzle.
func Recognise(board dollar.Board) (Entry, bool) {
	place, found := findPlace(func(p Place) bool {
		return slices.Equal(p.Board.Dollars, board.Dollars) && p.Board.Key() == board.Key()
	})
	return place.Entry, found
}

// Find returns the entry with the ID, be it a preset, a board of the course, or
// an endless or daily board.
func Find(id string) (Entry, bool) {
	if place, found := PlaceOf(id); found {
		return place.Entry, true
	}
	switch date, found := DailyDate(id); {
	case found && id == smallDailyID(date):
		return SmallDaily(date), true
	case found:
		return Today(date, false), true
	}
	return findEndless(id)
}

// Title translates the stored name of a board that came from an entry. A name
// that the player gave it stays as it is.
func Title(id, name string) string {
	if place, found := PlaceOf(id); found && name == place.Name {
		return text.T(place.title)
	}
	switch date, found := DailyDate(id); {
	case found && name == DailyName(date):
		return text.T("Daily Board, {date}", text.Str("date", text.Date(date, text.DayAndMonth)))
	case found && name == smallDailyName(date):
		return text.T("Small Daily Board, {date}", text.Str("date", text.Date(date, text.DayAndMonth)))
	}
	if kind, found := KindOf(id); found && name == string(kind.name()) {
		return text.T(kind.name())
	}
	return name
}
