package play

import (
	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/store"
	"dicedollars/engine/dollar"
)

// A Lesson is what a host knows of a board before any search.
type Lesson struct {
	// Par is proven, or 0.
	Par int64
	// Ask hides par and offers "This can't be won".
	Ask bool
	// Guided points at the next move, free of charge. It is for tiny boards.
	Guided bool
	// Unrated says that the board's stars are for the other rule.
	Unrated bool
}

// PlaceOf finds a board in the menu or the course. It goes by the puzzle, so that
// no way of opening a board loses its lesson. Any other board has the zero Place.
func PlaceOf(board dollar.Board) catalog.Place {
	entry, _ := catalog.Recognise(board)
	place, _ := catalog.PlaceOf(entry.ID)
	return place
}

// LessonOf is what the catalog knows of a game's board.
func LessonOf(s *Session) Lesson {
	place := PlaceOf(s.Start())
	comesWithApp := place.ID != "" || s.Entry != ""
	lesson := Lesson{Ask: place.Ask, Guided: place.Guided, Unrated: comesWithApp && s.Rule() != place.Rule}
	switch s.Rule() {
	case place.Rule:
		lesson.Par = place.Par
	case dollar.WithBorrowing:
		lesson.Par = place.BorrowPar
	}
	return lesson
}

// Secret reports whether the course still asks the player if a board can be
// won, so that nothing else may say.
func Secret(s *store.Store, b dollar.Board) bool {
	entry, _ := catalog.Recognise(b)
	if !entry.Ask {
		return false
	}
	record, _ := saves.Records.Load(s, saves.RecordID(b, entry.Rule))
	best, _ := record.Best()
	return best == nil
}
