package play

import (
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/engine/dollar"
	"dicedollars/engine/solve"
)

// TryFrom begins a helped attempt from where a review of this board stands.
// Badges then count down a best way from there, even if par is out of reach.
func (c *Controller) TryFrom(r *Review) {
	if !r.setup.Same(c.Session.Setup) {
		return
	}
	begun := r.Before(r.From())
	aim := unfoundWay(begun)
	if r.Found != nil {
		for _, script := range []dollar.Script{r.Found.Onward, r.Found.Best} {
			if way := wayFromStart(script, c.Par.Floor); way.Left(begun) != nil {
				aim = way
			}
		}
	}
	attempt := saves.Attempt{Steps: dollar.WriteSteps(begun.Played()), Hinted: true}
	c.replace(saves.Saved{Setup: c.Session.Setup, Attempt: attempt, Aim: (*saves.Way)(aim)})
}

// unfoundWay is a way from here that is still to be searched for.
func unfoundWay(game *dollar.Game) *Way { return &Way{From: game.Script(), Moves: game.Moves()} }

// findAim searches for the attempt's aim, if it has one that is not yet found.
func (c *Controller) findAim() {
	c.aiming.Stop()
	s, aim := c.Session, c.Session.aim
	if aim == nil || aim.To != nil {
		return
	}
	c.aiming.run = c.search.Par(ParQuestion{s.Setup, aim.From, hintLimit}, func(rest solve.Result, final bool) {
		if final && rest.Winnable {
			s.aim = NewWay(aim.From, aim.Moves, rest)
			c.save()
		}
	})
}

// aimAgainIfBehind follows an Undo that has gone back beyond where the aim began.
func (c *Controller) aimAgainIfBehind() {
	if s := c.Session; s.aim != nil && s.Moves() < s.aim.From.Moves() {
		s.aim = unfoundWay(s.Game)
		c.findAim()
	}
}

// FindingAim reports whether the search for the badges of TryFrom is under way.
func (c *Controller) FindingAim() bool { return c.aiming.Running() }

// Aim is what is left of the way that TryFrom shows, or nil if the player has
// strayed from it. Aiming is false if this attempt has no such way.
func (c *Controller) Aim() (left dollar.Script, aiming bool) {
	s := c.Session
	return s.aim.Left(s.Game), s.aim != nil && s.aim.To != nil && !s.Over()
}
