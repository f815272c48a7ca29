package play

import (
	"time"

	"dicedollars/engine/dollar"
	"dicedollars/engine/review"
	"dicedollars/engine/solve"
)

// hintLimit is how long a hint may keep the player waiting.
const hintLimit = 3 * time.Second

// A HintKind says what a hint tells.
type HintKind int

// A first hint gives the Idea, and a second the Spot.
const (
	NoHint HintKind = iota
	// Guide is a lesson's pointer, which is no help in the sense of a mark.
	Guide
	Idea
	Spot
	CanBeWon
	CannotBeWon
	// SlipUnknown says that the move that lost par was not found in time.
	SlipUnknown
)

// A Hint is the advice that stands until the next move.
type Hint struct {
	Kind   HintKind
	Reason Reason
	Move   dollar.Move
	// More is the moves that the best way found still needs.
	More int64
}

// Reach says whether the hint's way makes par. It follows the search for par, which may end after the hint was given.
func (c *Controller) Reach() Reach {
	if c.Hint.Kind != Idea && c.Hint.Kind != Spot {
		return Unknown
	}
	return c.way.Reach(c.Par.Result)
}

// Helping reports whether a search for the player is under way.
func (c *Controller) Helping() bool { return c.helping.Running() }

// DropHint ends any advice, and the search for it.
func (c *Controller) DropHint() {
	c.helping.Stop()
	c.Hint, c.useBest = Hint{}, nil
	if s := c.Session; c.Lesson.Guided && !s.Over() {
		c.Hint = Hint{Kind: Guide, Move: NextMove(s.Now(), solve.Par(s.Now(), solve.Options{Rule: s.Rule()}).Script)}
		c.SetBorrowing(c.Hint.Move.Times < 0)
	}
}

// StopHelping ends the search early, with the best way so far if there is one.
func (c *Controller) StopHelping() {
	if c.useBest != nil {
		c.useBest()
		return
	}
	c.DropHint()
}

// CountAsHint marks the attempt for something that the player has been told.
func (c *Controller) CountAsHint() {
	if !c.Session.Over() {
		c.Session.Hinted = true
		c.keep()
	}
}

func (c *Controller) advise(hint Hint) {
	c.Hint = hint
	c.CountAsHint()
	c.watcher.Advised()
}

// withWay calls use with what is left of a best way from here, or tells the
// player that there is none. Any move made meanwhile cancels it.
func (c *Controller) withWay(use func(left dollar.Script)) {
	if c.Session.Over() || !c.Permits().Hints {
		return
	}
	c.DropHint()
	c.ClosePlan()
	game := c.Session.Game
	if c.Session.aim.Left(game) != nil {
		c.way = c.Session.aim // so that a hint agrees with the badges
	}
	if c.Par.Script != nil {
		best := wayFromStart(c.Par.Script, c.Par.Floor)
		if best.Left(game) != nil && (c.way.Left(game) == nil || best.Moves < c.way.Moves) {
			c.way = best
		}
	}
	if left := c.way.Left(game); left != nil {
		use(left)
		return
	}
	c.helping.run = c.search.Par(ParQuestion{c.Session.Setup, game.Script(), hintLimit}, func(rest solve.Result, final bool) {
		c.useBest = func() {
			c.DropHint()
			if !rest.Winnable {
				c.advise(Hint{Kind: CannotBeWon})
				return
			}
			c.way = NewWay(game.Script(), game.Moves(), rest)
			use(rest.Script)
		}
		if final {
			c.useBest()
		}
	})
}

// AskHint gives the idea behind a good move, and when asked again, the move.
func (c *Controller) AskHint() {
	if hint := c.Hint; hint.Kind == Idea || hint.Kind == Spot {
		hint.Kind = Spot
		c.SetBorrowing(hint.Move.Times < 0)
		c.advise(hint)
		return
	}
	c.withWay(func(left dollar.Script) {
		move, reason := reasoned(c.Session.Now(), left)
		c.SetBorrowing(move.Times < 0)
		c.advise(Hint{Kind: Idea, Reason: reason, Move: move, More: left.Moves()})
	})
}

// ShowSolution plays a best way from here, and marks the attempt for good.
func (c *Controller) ShowSolution() {
	c.withWay(func(left dollar.Script) {
		c.Session.Shown = true
		c.play(left.Step(), Narrated(c.Session.Now(), left))
	})
}

// GoBack undoes moves until par is in reach, once a hint has said that it is not.
func (c *Controller) GoBack() {
	if c.Reach() != OutOfReach {
		return
	}
	c.DropHint()
	s := c.Session
	c.helping.run = c.search.Review(ReviewQuestion{s.Setup, s.Attempt().Steps, c.Par.Result, hintLimit}, func(found review.Comparison) {
		if found.Slip < 0 {
			c.advise(Hint{Kind: SlipUnknown})
			return
		}
		c.undoTo(found.Slip)
	})
}
