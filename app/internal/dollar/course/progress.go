package course

import (
	"slices"

	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/dollar/play"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/store"
)

// Progress is how far a player has come in the course. Nothing of it is stored:
// it is worked out from the records, so a win counts whenever it was earned.
type Progress struct {
	stars map[string]int
	// game is the game in progress, or the zero value.
	game saves.Saved
}

func boards() (all []catalog.Entry) {
	for _, chapter := range catalog.Course() {
		all = append(all, chapter.Boards...)
	}
	return all
}

// Read works out the progress of the player whose store it is.
func Read(s *store.Store) Progress {
	p := Progress{stars: map[string]int{}}
	p.game, _ = play.NewLibrary(s).InProgress()
	records := saves.Records.IDs(s)
	if len(records) == 0 {
		return p
	}
	for _, entry := range boards() {
		if id := saves.RecordID(entry.Board, entry.Rule); slices.Contains(records, id) {
			record, _ := saves.Records.Load(s, id)
			p.stars[entry.ID] = record.Stars(entry.Par)
		}
	}
	return p
}

// Stars is what a board has earned.
func (p Progress) Stars(board catalog.Entry) int { return p.stars[board.ID] }

func (p Progress) tally(entries []catalog.Entry) (earned, most int) {
	for _, entry := range entries {
		earned += p.Stars(entry)
	}
	return earned, saves.MostStars * len(entries)
}

// Total counts the stars of the whole course.
func (p Progress) Total() (earned, most int) { return p.tally(boards()) }

// InChapter counts the stars of one chapter.
func (p Progress) InChapter(c *catalog.Chapter) (earned, most int) { return p.tally(c.Boards) }

// HasBadge reports whether the chapter's last board, which needs its idea, has a star.
func (p Progress) HasBadge(c *catalog.Chapter) bool { return p.Stars(c.Last()) > 0 }

// Tools is the last tool that a board with a star has brought in.
func (p Progress) Tools() (last catalog.Tool) {
	for _, entry := range boards() {
		if p.Stars(entry) > 0 {
			last = entry.Tools
		}
	}
	return last
}

// Next is the board to play next: the first without a star. A player who has
// skipped ahead goes on from the board that they opened last. There is none
// once every board has a star.
func (p Progress) Next() (next catalog.Place, found bool) {
	all := boards()
	from := max(0, slices.IndexFunc(all, func(e catalog.Entry) bool { return e.ID == p.game.Entry }))
	for _, entry := range slices.Concat(all[from:], all[:from]) {
		if p.Stars(entry) == 0 {
			return catalog.PlaceOf(entry.ID)
		}
	}
	return next, false
}

// StepIsDue reports whether the way to a board leads through its chapter's
// worked step. The first chapter's boards guide the player by themselves.
func (p Progress) StepIsDue(board catalog.Place) bool {
	opensLaterChapter := board.Number == 1 && board.Chapter.Number > 1
	return opensLaterChapter && p.game.Entry != board.ID
}

// Onward is where a player carries on from Home. It is the zero value once the
// course is finished and no game is left unfinished.
type Onward struct {
	Board saves.Setup
	// Unfinished says that the board is that of the game in progress.
	Unfinished bool
	// Step is the board's entry, if its chapter's worked step comes first.
	Step *catalog.Entry
}

// None reports whether there is nothing to carry on with.
func (o Onward) None() bool { return o == Onward{} }

// Onward is the game in progress if that is unfinished, or else the next board of the course.
func (p Progress) Onward() Onward {
	if p.unfinished() {
		return Onward{Board: p.game.Setup, Unfinished: true}
	}
	next, found := p.Next()
	if !found {
		return Onward{}
	}
	onward := Onward{Board: saves.SetupOf(next.Entry)}
	if p.StepIsDue(next) {
		onward.Step = &next.Entry
	}
	return onward
}

func (p Progress) unfinished() bool { return p.game.Board != "" && !p.game.Over() }
