package rivals

import (
	"slices"

	"dicedollars/app/internal/race/saves"
	"dicedollars/app/internal/store"
)

// MostStars is how many stars each rival has to give.
const MostStars = 3

// A Standing is how far the player has got with a rival. It is worked out from the records.
type Standing struct {
	*Rival
	// Asked says that the questions have been answered to the end, and Right is the best count.
	Asked bool
	Right int
	// WellChosen says that a race has had no clear mistake, and Won that the prize is won.
	WellChosen, Won bool
}

// Standing reads the records of one rival.
func (r *Rival) Standing(s *store.Store) Standing {
	record, _ := saves.RivalRecords.Load(s, r.ID)
	standing := Standing{Rival: r, Asked: len(record.Finished) > 0, WellChosen: record.WellChosen.Done(), Won: record.Won.Done()}
	for _, answers := range record.Finished {
		standing.Right = max(standing.Right, r.right(answers))
	}
	// The first rival is also set-up's usual opponent, so a win off the ladder earns its prize too.
	if r == Ladder[0] && !standing.Won {
		standing.Won = saves.LoadRecords(s).BeatAComputer
	}
	return standing
}

// Goals says which stars are earned: for half the questions, for all of them,
// and for the choices in a race. None depends on how the dice fall.
func (s Standing) Goals() [MostStars]bool {
	return [MostStars]bool{2*s.Right >= len(s.Questions), s.Right == len(s.Questions), s.WellChosen}
}

// Stars counts the goals that are met.
func (s Standing) Stars() (stars int) {
	for _, met := range s.Goals() {
		if met {
			stars++
		}
	}
	return stars
}

// A Stage is the next thing to do with a rival.
type Stage int

// A rival is its questions, and then a race.
const (
	Asking Stage = iota
	Racing
	Passed
)

// Stage lets good choices pass a rival as a win does, so that bad dice hold nobody back.
func (s Standing) Stage() Stage {
	switch {
	case !s.Asked:
		return Asking
	case !s.Won && !s.WellChosen:
		return Racing
	}
	return Passed
}

// Standings has a Standing for each rival of the Ladder.
type Standings []Standing

// Load reads the records of every rival.
func Load(s *store.Store) (all Standings) {
	for _, r := range Ladder {
		all = append(all, r.Standing(s))
	}
	return all
}

// Next is the first rival that has not been passed, or nil.
func (all Standings) Next() *Rival {
	if i := slices.IndexFunc(all, func(s Standing) bool { return s.Stage() != Passed }); i >= 0 {
		return all[i].Rival
	}
	return nil
}

// Stars adds up the stars.
func (all Standings) Stars() (earned, outOf int) {
	for _, s := range all {
		earned += s.Stars()
	}
	return earned, MostStars * len(all)
}

// Enter records what a finished race against the rival has earned.
func (r *Rival) Enter(s *store.Store, finished saves.Race, won, wellChosen bool) {
	feat := saves.Feat{Seed: finished.Settings.Seed, History: finished.History}
	var earned saves.RivalRecord
	if won {
		earned.Won = feat
	}
	if wellChosen {
		earned.WellChosen = feat
	}
	saves.RivalRecords.SaveJoined(s, r.ID, earned)
}
