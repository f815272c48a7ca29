// Package play is what the race screens do, without a browser: set-up, links,
// the pace of a race, the coach, and the words that describe them.
package play

import (
	"slices"
	"time"

	"dicedollars/app/internal/race/rivals"
	"dicedollars/app/internal/race/saves"
	"dicedollars/app/internal/text"
	"dicedollars/engine/odds"
	"dicedollars/engine/race"
)

// A Phase is what a race is showing.
type Phase int

// A race waits in Choosing and ends in Won. Each other phase lasts its Pause.
const (
	Choosing Phase = iota
	// Thinking comes before each step of a computer.
	Thinking
	Tumbling
	// Summing spells out a third roll.
	Summing
	Hopping
	Won
)

// How long, at normal speed, the die tumbles and a piece takes over one square.
const (
	TumbleTime = 500 * time.Millisecond
	hopTime    = 140 * time.Millisecond
)

// A Host is whatever a race is part of: the Library, or a teacher's task.
type Host interface {
	// Changed is called after every step, the computers' too.
	Changed(*Controller)
	// Latest gives the race as it is kept, where another tab may have taken it further.
	Latest(saves.Race) saves.Race
}

// A Controller shows a game at a readable pace. The game takes each step at once;
// Position and Rolls follow behind, so no animation ever decides a value.
type Controller struct {
	Game  *race.Game
	Phase Phase
	// Position and Rolls are the turn on show.
	Position race.Position
	Rolls    race.Rolls
	// CaughtUp counts the commands that found the race further on in another tab.
	CaughtUp int

	host  Host
	saved saves.Race
	// claimed says that a person has made this the race in progress.
	claimed bool
	// guessed is the game as it was at the last guess, which lapses with the next step.
	guessed     race.History
	guessedKeep bool
	outlook     *odds.Outlook
	weighed     race.Position
}

// Resume picks a race up where it was left.
func Resume(saved saves.Race, host Host) (*Controller, error) {
	game, err := saved.Game()
	if err != nil {
		return nil, err
	}
	c := &Controller{Game: game, saved: saved, host: host}
	c.settle()
	return c, nil
}

// Saved is the race as it should be stored now.
func (c *Controller) Saved() saves.Race { return c.saved }

// Rival is the ladder's rival that the race is against, or nil.
func (c *Controller) Rival() *rivals.Rival { return rivals.Of(c.saved) }

func (c *Controller) changed() {
	c.saved.History = c.Game.History()
	c.host.Changed(c)
}

func (c *Controller) settle() {
	c.Position, c.Rolls = c.Game.Position(), c.Game.Rolls()
	switch {
	case c.Game.Over():
		c.Phase = Won
	case !c.saved.Computer(c.Position.Seat), c.saved.Settings.Table && c.computerStep() == race.Roll:
		c.Phase = Choosing // at a table, somebody has to roll for a computer
	default:
		c.Phase = Thinking
	}
}

func (c *Controller) computerStep() race.Step {
	if c.Rolls.Count() == 0 {
		return race.Roll
	}
	if rival := c.Rival(); rival != nil {
		return rival.Strategy.Plan(c.Position).Step(c.Rolls)
	}
	return odds.Computer(c.saved.Settings.Players[c.Position.Seat].Kind).Plan(c.Position).Step(c.Rolls)
}

// PersonWon reports whether the race has ended with a person among its winners.
func (c *Controller) PersonWon() bool {
	return c.Game.Over() && slices.ContainsFunc(c.Game.Position().Winners(), func(seat int) bool { return !c.saved.Computer(seat) })
}

// CanKeep reports whether a person has a choice to make.
func (c *Controller) CanKeep() bool {
	return c.Phase == Choosing && c.Rolls.Count() > 0 && !c.saved.Computer(c.Position.Seat)
}

// Play takes a person's step, if the game still stands where it was chosen.
func (c *Controller) Play(at race.History, step race.Step) {
	waiting := at == c.saved.History && c.Phase == Choosing
	allowed := step != race.Keep || c.CanKeep()
	if waiting && allowed && !c.catchUp() {
		c.claimed = true
		c.take(step)
	}
}

// catchUp shows the race as another tab has left it, and reports whether that is news.
func (c *Controller) catchUp() bool {
	latest := c.host.Latest(c.saved)
	moved := latest.History != c.saved.History
	c.saved = latest
	if moved {
		c.CaughtUp++
		c.Game, _ = latest.Game() // a host keeps only races that replay
		c.settle()
	}
	return moved
}

// Type enters a real die's roll. It has been rolled, so it does not wait for a piece to land.
func (c *Controller) Type(face int) error {
	step, err := race.Typed(face)
	if err != nil {
		return text.Error("A roll must be from 1 to 6.")
	}
	c.Skip()
	c.Play(c.saved.History, step)
	return nil
}

func (c *Controller) take(step race.Step) {
	if c.Game.Play(step) != nil {
		return
	}
	c.Rolls, c.Phase = c.Game.Rolls(), Tumbling
	if c.Rolls.Count() == 0 {
		c.Rolls = c.Game.Turns()[len(c.Game.Turns())-1].Rolls
	}
	if step == race.Keep {
		c.Phase = Hopping
	}
	c.changed()
}

// Guess answers "which is better?" before the coach does.
func (c *Controller) Guess(at race.History, keep bool) {
	if at == c.saved.History && at != c.guessed {
		c.guessed, c.guessedKeep = at, keep
	}
}

// Guessed gives the guess about the choice on show, if there has been one.
func (c *Controller) Guessed() (keep, guessed bool) {
	return c.guessedKeep, c.guessed == c.saved.History
}

// Skip goes through every pause, to a person's go or the end.
func (c *Controller) Skip() {
	for c.Pause() > 0 {
		c.Advance()
	}
}

// Pause is how long the phase lasts at normal speed, or 0 if it waits.
func (c *Controller) Pause() time.Duration {
	switch {
	case c.Phase == Thinking && c.Rolls.Count() == 0:
		return 200 * time.Millisecond
	case c.Phase == Thinking:
		return 600 * time.Millisecond
	case c.Phase == Tumbling && c.saved.Settings.Table:
		return time.Millisecond // the real die has done its tumbling
	case c.Phase == Tumbling:
		return TumbleTime
	case c.Phase == Summing:
		return 1400 * time.Millisecond
	case c.Phase == Hopping:
		return time.Duration(len(c.Path())) * hopTime
	}
	return 0
}

// Advance ends a phase that has a Pause.
func (c *Controller) Advance() {
	switch {
	case c.Phase == Thinking:
		c.take(c.computerStep())
	case c.Phase == Tumbling && c.Rolls[2] != 0:
		c.Phase = Summing
	case c.Phase == Summing:
		c.Phase = Hopping
	default:
		c.settle()
	}
}

// Path lists the squares of the mover's hops, from the one that it leaves. It
// stops at the finish, as no piece is drawn beyond it.
func (c *Controller) Path() []race.Square {
	from := c.Position.Mover()
	to := min(c.Position.Finish, from.Moved(c.Rolls.Move()))
	path := []race.Square{from}
	for from != to {
		from += min(1, max(-1, to-from))
		path = append(path, from)
	}
	return path
}

// Board is where the pieces stand, or are hopping to.
func (c *Controller) Board() race.Position {
	if c.Phase == Hopping {
		return c.Game.Position()
	}
	return c.Position
}

// Landed are the rolls on show, without a die that is still tumbling.
func (c *Controller) Landed() race.Rolls {
	rolls := c.Rolls
	if c.Phase == Tumbling {
		rolls[rolls.Count()-1] = 0
	}
	return rolls
}

// Shown lists the turns whose moves have been seen.
func (c *Controller) Shown() []race.Turn {
	turns := c.Game.Turns()
	thirdInTheAir := c.Phase == Tumbling && c.Rolls[2] != 0
	if thirdInTheAir || c.Phase == Summing {
		return turns[:len(turns)-1]
	}
	return turns
}

// CanUndo reports whether there is something typed at a table to take back.
func (c *Controller) CanUndo() bool { return c.saved.Settings.Table && c.Game.History() != "" }

// Undo takes back the last roll typed or the last Keep of a person.
func (c *Controller) Undo() {
	if !c.CanUndo() || c.catchUp() {
		return
	}
	c.saved.Undos++
	c.claimed = true
	for c.CanUndo() {
		history := c.Game.History()
		c.Game, _ = race.Replay(c.saved.Settings, history[:len(history)-1]) // the start of a legal history is legal
		c.settle()
		if c.Phase == Choosing {
			c.changed()
			return
		}
	}
}

// Outlook weighs up the turn on show, which must not be the end.
func (c *Controller) Outlook() *odds.Outlook {
	if c.outlook == nil || c.weighed != c.Position {
		c.outlook = odds.For(c.Position.Course).Outlook(c.Position)
		c.weighed = c.Position
	}
	return c.outlook
}

// Chances gives each seat's share of the win, going only by what is on show.
func (c *Controller) Chances() []float64 {
	switch c.Phase {
	case Won:
		return odds.For(c.Position.Course).Shares(c.Position)
	case Hopping:
		return c.Outlook().Chosen(c.Rolls, true)
	}
	return c.Outlook().Standing(c.Landed())
}
