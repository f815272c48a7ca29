package screen

import (
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/race/rivals"
	"dicedollars/app/internal/view"
)

// A Journey is how far the player has come, for Home's card.
type Journey struct {
	// Link carries on from where the player is.
	Link string
	// UnderWay says that Link leads to an unfinished race.
	UnderWay bool
	// Next is the rival of that race or else the next to meet. It is nil when all are passed.
	Next         *rivals.Rival
	Stars, OutOf int
	standings    rivals.Standings
}

// Prizes draws the shelf of the rivals' prizes.
func (j Journey) Prizes() *view.Node { return drawShelf(j.standings) }

// LoadJourney works the journey out from the records.
func LoadJourney(env *page.Env) Journey {
	standings := rivals.Load(env.Store)
	j := Journey{Link: ladderLink, Next: standings.Next(), standings: standings}
	j.Stars, j.OutOf = standings.Stars()
	current, raced := newLibrary(env).Current()
	switch {
	case raced && !current.Over():
		j.Link, j.UnderWay = raceLink, true
		if rival := rivals.Of(current); rival != nil {
			j.Next = rival
		}
	case !raced && j.Stars == 0:
		j.Link = PlayLink // a race teaches the rules that the questions take for granted
	case j.Next != nil:
		j.Link = rivalLink(j.Next)
	}
	return j
}
