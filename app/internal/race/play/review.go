package play

import (
	"cmp"
	"slices"

	"dicedollars/app/internal/text"
	"dicedollars/engine/odds"
	"dicedollars/engine/race"
)

// A Choice is one Keep or Roll Again, with where it was made.
type Choice struct {
	odds.Choice
	Position race.Position
}

// Choices lists the people's choices in a race, finished or not, each beside best play.
func Choices(game *race.Game) (choices []Choice) {
	turns := append(slices.Clone(game.Turns()), race.Turn{Before: game.Position(), Rolls: game.Rolls()})
	for i, turn := range turns {
		made := min(2, turn.Rolls.Count())
		if i == len(turns)-1 {
			made-- // the last roll on the table is still to be decided
		}
		if p := turn.Before; made > 0 && game.Settings().Players[p.Seat].Kind == race.Person {
			outlook, seen := odds.For(p.Course).Outlook(p), race.Rolls{}
			for _, face := range turn.Rolls[:made] {
				seen = seen.With(face)
				choices = append(choices, Choice{odds.Choice{Turn: i, Rolls: seen, Kept: seen == turn.Rolls, Advice: outlook.Advise(seen)}, p})
			}
		}
	}
	return choices
}

// Grade sorts a choice by its cost, as best, close, mistake or blunder, and words that.
func (u Unit) Grade(choice odds.Choice) (grade, words string) {
	ticks := u.gap(choice.Advice)
	words = text.T("Cost {cost}", text.Str("cost", u.write(ticks)))
	if u == 1 {
		ticks *= 2 // a tenth of a turn matters about as much as 2% does
	}
	switch {
	case choice.Lost() == 0:
		return "best", text.T("choice|Best")
	case ticks == 0:
		return "close", text.T("Very close")
	case ticks < 20:
		return "close", words
	case ticks < 100:
		return "mistake", words
	}
	return "blunder", words
}

// Scored reports whether any of a player's choices mattered.
func Scored(account odds.Account) bool {
	return slices.ContainsFunc(account.Choices, func(c odds.Choice) bool { return c.Stake() > 0 })
}

// clearMistake reports whether a choice gave up a tenth of a fair share of the win, or for a lone player, a quarter of a turn.
func (u Unit) clearMistake(choice odds.Choice) bool {
	if u == 1 {
		return choice.Lost() >= 0.25
	}
	return choice.Lost() >= 0.1/float64(u)
}

// WellChosen reports whether the people have made no clear mistake.
func (c *Controller) WellChosen() bool {
	unit := Unit(c.Position.Players)
	return !slices.ContainsFunc(Choices(c.Game), func(choice Choice) bool { return unit.clearMistake(choice.Choice) })
}

// Highlight is the choice that mattered most: the costliest clear mistake, or
// else the best choice with most at stake. It is not found where there is neither.
func (u Unit) Highlight(account odds.Account) (highlight odds.Choice, found bool) {
	erred := slices.ContainsFunc(account.Choices, u.clearMistake)
	for _, choice := range account.Choices {
		if (choice.Lost() > 0) == erred && choice.Stake() > highlight.Stake() {
			highlight, found = choice, true
		}
	}
	return highlight, found
}

// Opening is the review's first sentence. It is kind, and true.
func (u Unit) Opening(account odds.Account) string {
	mistakes := 0
	for _, choice := range account.Choices {
		if u.clearMistake(choice) {
			mistakes++
		}
	}
	switch {
	case !Scored(account):
		return text.T("There was no choice that mattered, so there is no score.")
	case mistakes == 0 && account.Luck < -u.noticeableLuck():
		return text.T("Those were good choices, and just unlucky dice.")
	case mistakes == 0:
		return text.T("Those were good choices!")
	case 2*mistakes < len(account.Choices):
		return text.T("Most choices were good, and this one is worth another look.")
	}
	return text.T("Choosing is tricky, so here is one to learn from.")
}

// noticeableLuck is a fifth of a fair share of the win, or for a lone player, part of a turn.
func (u Unit) noticeableLuck() float64 {
	if u == 1 {
		return 0.3
	}
	return 0.2 / float64(u)
}

// Summary tells luck from skill in two sentences, for a player who is Scored.
func (u Unit) Summary(account odds.Account) string {
	best := len(slices.DeleteFunc(slices.Clone(account.Choices), func(c odds.Choice) bool { return c.Lost() > 0 }))
	dice := text.T("The dice were about average.")
	if account.Luck > u.noticeableLuck() {
		dice = text.T("The dice were kind.")
	} else if account.Luck < -u.noticeableLuck() {
		dice = text.T("The dice were unkind.")
	}
	played := text.N(len(account.Choices), "Best play in {best} of {n} choice.", "Best play in {best} of {n} choices.", text.Num("best", best))
	return text.Sentences(played, dice)
}

// A Term is one line of the sum that sets luck apart from skill.
type Term struct {
	Label  text.Message
	Figure string
	// From and To are the running total before and after it, on the one scale that all share.
	From, To int
	Loss     bool
}

// Terms go from the start to the result. Luck takes up the rounding, so they add up as written.
func (u Unit) Terms(a odds.Account, over bool) []Term {
	labels := [...]text.Message{"Chance at the start", "Chance now", "Share of the win"}
	worse := -1
	if u == 1 {
		labels, worse = [...]text.Message{"Turns expected", "Turns expected now", "Turns taken"}, 1
	}
	if over {
		labels[1] = labels[2]
	}
	start, end := u.ticks(a.Start), u.ticks(a.End)
	gifts := u.ticks(a.Gifts)
	own := 0
	for _, choice := range a.Choices {
		if choice.Lost() > 0 {
			own += worse * u.gap(choice.Advice)
		}
	}
	terms := []Term{{Label: labels[0], Figure: u.write(start), To: start}}
	add := func(label text.Message, ticks int) {
		from := terms[len(terms)-1].To
		sign := [...]string{"−", "", "+"}[1+cmp.Compare(ticks, 0)]
		terms = append(terms, Term{label, text.Maths(sign + u.write(max(ticks, -ticks))), from, from + ticks, ticks*worse > 0})
	}
	add("Luck of the dice", end-start-own-gifts)
	add("Own choices", own)
	if u > 1 {
		add("Others’ choices", gifts)
	}
	return append(terms, Term{Label: labels[1], Figure: u.write(end), To: end})
}
