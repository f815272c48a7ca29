package play

import (
	"slices"

	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/dollar/saves"
)

// An Arrival says how far the course has brought in its controls.
type Arrival struct {
	// Last is the last tool in view. Those after it wait under More.
	Last catalog.Tool
	// New is the tool that this board introduces, if any.
	New catalog.Tool
}

// Everything is the Arrival of all who have played before, and of every board outside the course.
var Everything = Arrival{Last: catalog.ExplainTool}

// Has reports whether a tool is in view.
func (a Arrival) Has(tool catalog.Tool) bool { return tool <= a.Last }

// Complete reports whether every control is in view.
func (a Arrival) Complete() bool { return a.Last == Everything.Last }

// Arrival is that of a game that has just been opened. What the player's wins
// have reached stays in view, so that replaying an early board takes nothing away.
func (l *Library) Arrival(s *Session, reached func() catalog.Tool) Arrival {
	place := PlaceOf(s.Start())
	inCourse := place.Chapter != nil && s.Rule() == place.Rule && !s.byLink
	if !inCourse || !saves.LoadOptions(l.device).Newcomer && l.hasPlayed() {
		return Everything
	}
	return Arrival{Last: max(place.Tools, reached()), New: place.Brings}
}

func (l *Library) hasPlayed() bool {
	if len(saves.Records.IDs(l.device)) > 0 {
		return true
	}
	return slices.ContainsFunc(l.IDs(), func(id string) bool {
		game, found := l.Game(id)
		return found && !game.Blank()
	})
}

// NoteChange remembers that a player began with few controls. From now on they
// have played, and could not be told from one who has always had them all.
func (l *Library) NoteChange(arrival Arrival) {
	if options := saves.LoadOptions(l.device); !arrival.Complete() && !options.Newcomer {
		options.Change(l.device, func(o *saves.Options) { o.Newcomer = true })
	}
}

// FirstWin reports whether the board in play is won, and is the first that was.
func (c *Controller) FirstWin() bool { return c.Session.Won() && c.firstWin }

func (l *Library) noteWin(recordID string) {
	if options := saves.LoadOptions(l.device); options.FirstWin == "" {
		options.Change(l.device, func(o *saves.Options) { o.FirstWin = recordID })
	}
}

func (l *Library) wonFirst(recordID string) bool {
	return saves.LoadOptions(l.device).FirstWin == recordID
}
