package lab

import (
	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/dollar/play"
)

// A Fact is an answer that can be held back. Its value is a page attribute.
type Fact string

// The facts.
const (
	EquivalentFact  Fact = "equivalent"
	RankFact        Fact = "rank"
	RiemannRochFact Fact = "riemann-roch"
	CanonicalFact   Fact = "canonical"
	GenusFact       Fact = "genus"
	GonalityFact    Fact = "gonality"
	TreesFact       Fact = "trees"
	JacobianFact    Fact = "jacobian"
)

// topic is the one whose question holds all that the fact depends on.
func (f Fact) topic() Topic {
	switch f {
	case EquivalentFact:
		return Equivalence
	case RankFact, RiemannRochFact:
		return Ranks
	case GonalityFact:
		return Gonality
	}
	return Group
}

// Hidden reports whether a fact waits to be revealed. It is hidden again when
// what it depends on has changed, so that the room can guess afresh.
func (l *Lab) Hidden(fact Fact) bool {
	spoilsCourse := l.secret && fact.topic() == Ranks
	if !l.Projector && !spoilsCourse {
		return false
	}
	question, _ := l.question(fact.topic())
	return !question.same(l.revealed[fact])
}

// Reveal shows a fact.
func (l *Lab) Reveal(fact Fact) { l.revealed[fact], _ = l.question(fact.topic()) }

// holdsSecret reports whether the position may be one that the course still asks
// "Can it be won?" of. It goes by graph and total, which moves do not change.
func (l *Lab) holdsSecret() bool {
	for _, chapter := range catalog.Course() {
		for _, entry := range chapter.Boards {
			if !entry.Ask || len(entry.Board.Dollars) != len(l.Points) || entry.Board.Total() != l.now.Total() {
				continue
			}
			start := l.now
			start.Dollars = entry.Board.Dollars
			if start.Key() == entry.Board.Key() && play.Secret(l.config.Store, entry.Board) {
				return true
			}
		}
	}
	return false
}
