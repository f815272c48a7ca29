package odds

import (
	"math"

	"dicedollars/engine/race"
)

// A Choice is one Keep or Roll Again of a game, with what each was worth.
type Choice struct {
	// Turn is an index into the game's Turns.
	Turn  int
	Rolls race.Rolls
	Kept  bool
	Advice
}

// Lost is what the choice cost; it is 0 for a best one.
func (c Choice) Lost() float64 { return c.Cost(c.Kept) }

func (o *Outlook) choices(index int, rolls race.Rolls) []Choice {
	var choices []Choice
	var seen race.Rolls
	for _, face := range rolls[:min(2, rolls.Count())] {
		seen = seen.With(face)
		choices = append(choices, Choice{Turn: index, Rolls: seen, Kept: seen == rolls, Advice: o.Advise(seen)})
	}
	return choices
}

// quality is the percentage of all that was at stake which the choices secured.
func quality(choices []Choice) int {
	var lost, stake float64
	for _, choice := range choices {
		lost += choice.Lost()
		stake += choice.Stake()
	}
	if lost == 0 {
		return 100
	}
	return min(99, int(math.Round(100*(1-lost/stake))))
}

// Score marks the people's choices in the finished turns of a game, from 0 to
// 100. Each choice is judged on what was known when it was made, so best play
// scores 100 and worst play 0 whatever the dice did and whoever won.
func Score(g *race.Game) int {
	settings := g.Settings()
	solver := For(settings.Course)
	var choices []Choice
	for i, turn := range g.Turns() {
		if settings.Players[turn.Before.Seat].Kind == race.Person {
			choices = append(choices, solver.Outlook(turn.Before).choices(i, turn.Rolls)...)
		}
	}
	return quality(choices)
}

// An Account explains one seat's result, in the worth of an Outlook:
// Start + Luck − Lost + Gifts = End.
type Account struct {
	Start, End float64
	// Luck is what all the dice did, the rivals' too.
	Luck float64
	// Lost is what the seat's own choices cost.
	Lost float64
	// Gifts is what the rivals' mistakes were worth to it.
	Gifts   float64
	Choices []Choice
	// Score is as in the function Score, for this seat alone.
	Score int
}

// A Review tells luck from skill in a game.
type Review struct {
	// Standings gives every seat's worth at the start and after each turn.
	// A lone player's counts the turns already taken too.
	Standings [][]float64
	Accounts  []Account
}

// Reviewed goes over the finished turns of a game.
func Reviewed(g *race.Game) Review {
	settings := g.Settings()
	solver, players := For(settings.Course), len(settings.Players)
	start := solver.Outlook(settings.Start(players)).Standing(race.Rolls{})
	r := Review{Standings: [][]float64{start}, Accounts: make([]Account, players)}
	for i, turn := range g.Turns() {
		o := solver.Outlook(turn.Before)
		for _, choice := range o.choices(i, turn.Rolls) {
			r.book(o, choice)
		}
		standing := o.Chosen(turn.Rolls, true)
		if players == 1 {
			standing[0] -= float64(i)
		}
		r.Standings = append(r.Standings, standing)
	}
	for seat := range r.Accounts {
		a := &r.Accounts[seat]
		a.Start, a.End = start[seat], r.Standings[len(r.Standings)-1][seat]
		a.Luck = a.End - a.Start + a.Lost - a.Gifts
		a.Score = quality(a.Choices)
	}
	return r
}

// book enters a choice in the mover's account, and its effect in the others'.
func (r Review) book(o *Outlook, choice Choice) {
	mover := &r.Accounts[o.position.Seat]
	mover.Choices = append(mover.Choices, choice)
	mover.Lost += choice.Lost()
	if choice.Lost() == 0 {
		return
	}
	made, best := o.Chosen(choice.Rolls, choice.Kept), o.Chosen(choice.Rolls, !choice.Kept)
	for seat := range r.Accounts {
		if seat != o.position.Seat {
			r.Accounts[seat].Gifts += made[seat] - best[seat]
		}
	}
}
