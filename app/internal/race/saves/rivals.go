package saves

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"dicedollars/app/internal/store"
	"dicedollars/engine/race"
)

// A Feat is a race against a rival that earned something, as the seed and steps that replay it.
type Feat struct {
	Seed    uint64       `json:"seed"`
	History race.History `json:"history"`
}

// Done reports whether there has been such a race.
func (f Feat) Done() bool { return f.History != "" }

// join keeps either race, as one is proof enough, but always the same one.
func (f Feat) join(other Feat) Feat {
	if cmp.Or(cmp.Compare(f.History, other.History), cmp.Compare(f.Seed, other.Seed)) < 0 {
		return other
	}
	return f
}

// A RivalRecord is what has happened with one rival of the ladder. Answers to
// its questions are written as a race's steps are: "k" keeps and "r" rolls again.
type RivalRecord struct {
	// Finished holds each different way in which all the questions have been answered.
	Finished []race.History `json:"finished,omitempty"`
	// Answers are those of the latest try. Try counts the fresh starts, so that an older copy does not undo one.
	Answers race.History `json:"answers,omitempty"`
	Try     int          `json:"try,omitempty"`
	// Won is a race that the person won, and WellChosen one without a clear mistake.
	Won        Feat `json:"won,omitzero"`
	WellChosen Feat `json:"wellChosen,omitzero"`
}

// RivalRecords keeps each RivalRecord under its rival's ID.
var RivalRecords = store.Define(store.Kind[RivalRecord]{Name: "race-rival", Check: RivalRecord.check, Join: RivalRecord.join})

func (r RivalRecord) check() error {
	for _, answers := range append(slices.Clone(r.Finished), r.Answers) {
		if strings.Trim(string(answers), "kr") != "" {
			return errors.New("no such answer")
		}
	}
	return nil
}

func (r RivalRecord) join(other RivalRecord) RivalRecord {
	if cmp.Or(r.Try-other.Try, len(r.Answers)-len(other.Answers), cmp.Compare(r.Answers, other.Answers)) < 0 {
		r, other = other, r
	}
	r.Finished = slices.Concat(r.Finished, other.Finished)
	slices.Sort(r.Finished)
	r.Finished = slices.Compact(r.Finished)
	r.Won = r.Won.join(other.Won)
	r.WellChosen = r.WellChosen.join(other.WellChosen)
	return r
}
