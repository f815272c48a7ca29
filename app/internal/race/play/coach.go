package play

import (
	"fmt"

	"dicedollars/app/internal/view"
	"dicedollars/engine/odds"
	"dicedollars/engine/race"
)

// A Landing is a square that rolling again may end on.
type Landing struct {
	Square race.Square
	// Ways is out of odds.Outcomes.
	Ways int
	// Worth is what being there is worth, in the units of an odds.Outlook.
	Worth float64
}

// A Tip is the coach's view of one choice.
type Tip struct {
	odds.Advice
	// Kept is where Keep lands.
	Kept race.Square
	// Landings are where Roll Again may land, playing on in the best way.
	Landings []Landing
}

// Tip weighs the choice on show.
func (m *Match) Tip() Tip {
	outlook, from := m.Outlook(), m.Position.Mover()
	tip := Tip{Advice: outlook.Advise(m.Rolls), Kept: from.Moved(m.Rolls.Move())}
	for i, ways := range outlook.Plan().Again(m.Rolls) {
		move := i + odds.MinMove
		switch last := len(tip.Landings) - 1; {
		case ways == 0:
		case last >= 0 && tip.Landings[last].Square == from.Moved(move): // every long way back ends on square 1
			tip.Landings[last].Ways += ways
		default:
			tip.Landings = append(tip.Landings, Landing{from.Moved(move), ways, outlook.Worth(move)})
		}
	}
	return tip
}

// Verdict names the better choice.
func (t Tip) Verdict() string {
	switch {
	case t.Stake() == 0:
		return "Both are just as good."
	case t.Cost(true) == 0:
		return "Keeping is better."
	}
	return "Rolling again is better."
}

// Reason compares where the two choices land.
func (t Tip) Reason() string {
	var further, behind int
	for _, landing := range t.Landings {
		if landing.Square > t.Kept {
			further += landing.Ways
		} else if landing.Square < t.Kept {
			behind += landing.Ways
		}
	}
	percent := func(ways int) string { return fmt.Sprintf("%.0f%%", 100*float64(ways)/odds.Outcomes) }
	switch {
	case behind == odds.Outcomes:
		return "Rolling again always falls short of Keep’s square."
	case further == 0:
		return "Rolling again never passes Keep’s square, and falls short " + percent(behind) + " of the time."
	case behind == 0:
		return "Rolling again passes Keep’s square " + percent(further) + " of the time, and never falls short."
	}
	return "Rolling again passes Keep’s square " + percent(further) + " of the time, and falls short " + percent(behind) + "."
}

// A Unit writes the worth of an odds.Outlook for this many players: a chance
// to win, or for one player, turns.
type Unit int

// Name says what is being measured.
func (u Unit) Name() string {
	switch {
	case u == 1:
		return "Turns to finish, on average"
	case odds.Exact(int(u)):
		return "Chance to win"
	}
	return "Estimated chance to win"
}

// Worth writes a worth.
func (u Unit) Worth(worth float64) string {
	if u == 1 {
		return Fixed(-worth, 2)
	}
	return Percent(worth)
}

// Change writes a gain or loss of worth.
func (u Unit) Change(gain float64) string {
	size, unit := Fixed(100*gain, 1), " points"
	if u == 1 {
		size, unit = Fixed(-gain, 2), " turns"
	}
	if size[0] >= '0' && size[0] <= '9' && size != "0.0" && size != "0.00" {
		size = "+" + size
	}
	return size + unit
}

// Cost writes what a mistake cost, which is never nothing.
func (u Unit) Cost(cost float64) string {
	switch {
	case u == 1 && cost < 0.01:
		return "under 0.01 turns"
	case u == 1:
		return Fixed(cost, 2) + " turns"
	case cost < 0.001:
		return "under 0.1 points"
	}
	return Fixed(100*cost, 1) + " points"
}

// Grade sorts a choice by its cost: best, close, mistake or blunder.
func (u Unit) Grade(cost float64) string {
	if u == 1 {
		cost /= 5 // a tenth of a turn matters about as much as two points do
	}
	switch {
	case cost == 0:
		return "best"
	case cost < 0.02:
		return "close"
	case cost < 0.1:
		return "mistake"
	}
	return "blunder"
}

// Summary tells luck from skill in one or two sentences.
func (u Unit) Summary(account odds.Account) string {
	best := 0
	for _, choice := range account.Choices {
		if choice.Lost() == 0 {
			best++
		}
	}
	noticeable := 0.2 / float64(u) // a fifth of a fair share
	if u == 1 {
		noticeable = 0.3
	}
	dice := "The dice were about average."
	if account.Luck > noticeable {
		dice = "The dice were kind."
	} else if account.Luck < -noticeable {
		dice = "The dice were unkind."
	}
	if len(account.Choices) == 0 {
		return "The race ended before there was any choice to make."
	}
	return fmt.Sprintf("Best play in %d of %s. %s", best, view.Count(len(account.Choices), "choice"), dice)
}
