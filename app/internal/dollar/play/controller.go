package play

import (
	"cmp"
	"slices"

	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/text/faults"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
	"dicedollars/engine/solve"
)

// Permits say what a host lets the player do.
type Permits struct {
	// Hints covers Show Solution and Review too.
	Hints bool
	// Making is dealing, drawing, loading and changing the rule.
	Making bool
	// Sharing is saving the board, its code, and challenges.
	Sharing bool
}

// A Host is what a board is played in: free play, or a teacher's task.
type Host interface {
	Permits() Permits
	Lesson(*Session) Lesson
	// Changed is told of every change, and Finished then of a win or a right
	// "This can't be won", before any coin has landed.
	Changed(*Session)
	Finished(s *Session, par solve.Result)
}

// A Motion is a change of position, for coins to show.
type Motion struct {
	From Position
	// Step is what was played, and ShownAs the same in parts that can be watched.
	Step    dollar.Step
	ShownAs []dollar.Step
	// Back says that moves were taken back. Their counts are then reversed.
	Back bool
}

// A Watcher is told what to show and say beyond the controller's state.
type Watcher interface {
	// Opened follows a change of game.
	Opened(sameBoard bool)
	Moved(Motion)
	// Advised follows a new Hint.
	Advised()
	Failed(error)
}

// A Controller plays one game at a time. Its fields are for reading; a command
// that does not apply does nothing.
type Controller struct {
	inPlay
	Par Par
	// Borrowing is the Lend/Borrow switch.
	Borrowing bool
	Hint      Hint

	library *Library
	host    Host
	search  Search
	watcher Watcher
	// helping searches for a hint, and aiming for the badges of TryFrom.
	helping, aiming job
	// useBest ends a hint's search with the best way so far.
	useBest func()
}

// inPlay is all that belongs to one game, and is replaced whole when another opens.
type inPlay struct {
	Session *Session
	Lesson  Lesson
	Record  saves.Record
	// NewRecord says that the win just made, with no help, changed the record on show.
	NewRecord bool
	recordID  string
	// firstWin says that this is the first board that the player won.
	firstWin bool
	// way serves hints for as long as it is followed.
	way *Way
	// plans are those that Undo goes back through.
	plans []*saves.Plan
}

// New gives a controller that has no game until Open succeeds.
func New(library *Library, host Host, search Search, watcher Watcher) *Controller {
	return &Controller{library: library, host: host, search: search, watcher: watcher}
}

// Permits are the host's.
func (c *Controller) Permits() Permits { return c.host.Permits() }

// Close stops all searches.
func (c *Controller) Close() {
	c.DropHint()
	c.Par.Stop()
	c.aiming.Stop()
}

// Open puts a game in play and makes it the current one. If it cannot be
// opened, nothing changes.
func (c *Controller) Open(game saves.Saved) error {
	session, err := Resume(game)
	if err != nil {
		return err
	}
	if _, found := c.library.Game(session.before); !found {
		session.before = ""
	}
	sameBoard := c.Session != nil && c.Session.Same(game.Setup)
	recordID := saves.RecordID(session.Start(), session.Rule())
	c.inPlay = inPlay{Session: session, Lesson: c.host.Lesson(session), Record: c.library.Record(recordID), recordID: recordID}
	c.firstWin = c.library.wonFirst(recordID)
	if !sameBoard {
		c.Borrowing = false
		c.Par.begin(c.search, session.Setup, c.Lesson.Par)
	}
	c.Par.offer(session)
	// Looking at a game must not make it newer than another tab's play.
	if stored, found := c.library.Game(game.ID); found && unchanged(stored, game) {
		c.library.Point(game.ID)
	} else {
		c.save()
	}
	c.DropHint()
	c.findAim()
	c.watcher.Opened(sameBoard)
	return nil
}

// unchanged reports whether opening has brought nothing new to a stored game.
func unchanged(stored, opened saves.Saved) bool {
	sameLink := stored.Beat == opened.Beat && stored.ByLink == opened.ByLink
	return sameLink && stored.Setup == opened.Setup && stored.Attempt == opened.Attempt
}

func (c *Controller) save() { c.Session.id = c.library.keep(c.recordID, c.Session.Save()) }

func (c *Controller) keep() {
	c.save()
	c.host.Changed(c.Session)
}

func (c *Controller) switchTo(game saves.Saved) {
	if err := c.Open(game); err != nil {
		c.watcher.Failed(err)
		return
	}
	c.keep()
}

// Start goes on to another board, carrying on with its game if it has one.
func (c *Controller) Start(setup saves.Setup) { c.switchTo(c.library.GameOf(setup)) }

// Load plays a board that the player brought, with whatever its link holds.
// Unless it has moves to carry on with, Undo comes back.
func (c *Controller) Load(brought saves.Saved) {
	game := c.library.GameOf(brought.Setup)
	if game.Untouched() || game.ID == c.Session.id {
		c.replace(bringing(saves.Saved{Setup: game.Setup, Beat: game.Beat}, brought))
		return
	}
	c.switchTo(bringing(game, brought))
}

// Earlier lists games to go back to.
func (c *Controller) Earlier(most int) []saves.Saved { return c.library.Earlier(most) }

// Return goes back to an earlier game.
func (c *Controller) Return(id string) {
	if game, found := c.library.Game(id); found {
		c.switchTo(game)
	}
}

// Restored looks again for a game to carry on with, if this one is untouched.
func (c *Controller) Restored() {
	c.Record = c.library.Record(c.recordID)
	if !c.Session.Save().Untouched() {
		return
	}
	if game, found := c.library.InProgress(); found && c.Session.id == "" {
		c.switchTo(game)
	} else {
		c.Start(c.Session.Setup)
	}
}

// replace begins another game, which Undo can take back.
func (c *Controller) replace(game saves.Saved) {
	if game.Same(c.Session.Setup) {
		game.Beat = cmp.Or(game.Beat, c.Session.Beat)
		game.ByLink = game.ByLink || c.Session.byLink
	}
	if c.Session.id == "" {
		c.Session.id = c.library.store(c.recordID, c.Session.Save())
	}
	game.Before = c.Session.id
	c.switchTo(game)
}

// Restart begins a new attempt, with no help marked.
func (c *Controller) Restart() {
	if !c.Session.Fresh() {
		c.replace(saves.Saved{Setup: c.Session.Setup})
	}
}

// Afresh is Restart for showing a board to a class: a plan is put aside too.
func (c *Controller) Afresh() {
	if !c.Session.Save().Blank() {
		c.replace(saves.Saved{Setup: c.Session.Setup})
	}
}

// Deal puts new dollars on the same drawing.
func (c *Controller) Deal(deal dollar.Deal) {
	if c.Permits().Making {
		dealt := c.Session.Start()
		dealt.Dollars, _ = deal.Dollars(dealt.Graph, c.library.Random) // a board in play has a line
		c.replace(saves.Saved{Setup: saves.NewSetup(dealt, c.Session.Rule())})
	}
}

// AllowBorrowing starts the board again, since each rule has its own par.
func (c *Controller) AllowBorrowing(allow bool) {
	if setup := c.Session.Setup; c.Permits().Making && setup.Borrow != allow {
		setup.Borrow = allow
		c.replace(saves.Saved{Setup: setup})
	}
}

// SaveAs names the board in play, and keeps it among the saved games.
func (c *Controller) SaveAs(name string) {
	c.Session.Name = name
	c.keep()
	kept := saves.Board{Setup: c.Session.Setup}
	kept.Entry = ""
	if c.Par.Proven {
		kept.Par, kept.Proven = c.Par.Moves, true
	}
	saves.Boards.Keep(c.library.device, kept)
}

// SetBorrowing flips the Lend/Borrow switch.
func (c *Controller) SetBorrowing(on bool) { c.Borrowing = on && c.Session.Borrow }

func (c *Controller) direction() int64 {
	if c.Borrowing {
		return -1
	}
	return 1
}

func (c *Controller) has(spot graph.Spot) bool {
	return spot >= 0 && int(spot) < len(c.Session.Start().Dollars)
}

// Move has a spot lend, or borrow if the switch says so.
func (c *Controller) Move(spot graph.Spot) {
	if c.has(spot) {
		step := dollar.Step{{Spot: spot, Times: c.direction()}}
		c.play(step, []dollar.Step{step})
	}
}

func (c *Controller) play(step dollar.Step, shownAs []dollar.Step) {
	if c.Session.Over() || len(step) == 0 {
		return
	}
	from := PositionOf(c.Session.Game)
	if err := c.Session.Play(step); err != nil {
		c.watcher.Failed(faults.Error(err))
		return
	}
	c.moved(Motion{From: from, Step: step, ShownAs: shownAs})
}

func (c *Controller) moved(motion Motion) {
	c.NewRecord, c.plans = false, nil
	c.DropHint()
	c.keep()
	if c.Session.Won() {
		c.finish()
	}
	c.watcher.Moved(motion)
}

// CanUndo reports whether Undo has anything to take back.
func (c *Controller) CanUndo() bool {
	return c.canUndoPlan() || len(c.Session.Played()) > 0 || c.Session.before != ""
}

// Undo takes back a plan's count, or else a step, or else the start of this game.
func (c *Controller) Undo() {
	switch s := c.Session; {
	case c.canUndoPlan():
		c.undoPlan()
	case len(s.Played()) > 0:
		c.undoTo(len(s.Played()) - 1)
	case s.before != "":
		before, found := c.library.Game(s.before)
		if !found { // another tab has played on with it
			s.before = ""
			return
		}
		c.switchTo(before)
		if s.Save().Blank() {
			c.library.Drop(s.id)
		}
	}
}

// undoTo takes steps back until so many are left.
func (c *Controller) undoTo(steps int) {
	from, back := PositionOf(c.Session.Game), dollar.Step{}
	for len(c.Session.Played()) > steps {
		back = slices.Concat(back, c.Session.Undo())
	}
	for i := range back {
		back[i].Times = -back[i].Times
	}
	c.Session.Hinted = c.Session.Hinted || c.Session.reviewed
	c.Session.CalledUnwinnable = false
	from.Moves = c.Session.Moves()
	c.aimAgainIfBehind()
	c.moved(Motion{From: from, Step: back, ShownAs: []dollar.Step{back}, Back: true})
}

// CanRedo reports whether Redo has a step to play.
func (c *Controller) CanRedo() bool { return len(c.Session.Undone()) > 0 && !c.Session.Over() }

// Redo plays the last undone step again.
func (c *Controller) Redo() {
	if c.CanRedo() {
		from := PositionOf(c.Session.Game)
		step := c.Session.Redo()
		c.moved(Motion{From: from, Step: step, ShownAs: []dollar.Step{step}})
	}
}

// Asking reports whether it is still for the player to say if the board can be won.
func (c *Controller) Asking() bool { return c.Lesson.Ask && !c.Session.Over() }

// CallUnwinnable is the answer "This can't be won". A wrong one counts as a hint.
func (c *Controller) CallUnwinnable() {
	if !c.Asking() {
		return
	}
	c.DropHint()
	if solve.Winnable(c.Session.Start()) {
		c.advise(Hint{Kind: CanBeWon})
		return
	}
	c.Session.CalledUnwinnable = true
	c.keep()
	c.finish()
}

func (c *Controller) finish() {
	c.Par.offer(c.Session)
	old, _ := c.library.Record(c.recordID).Best()
	c.Record = saves.Records.SaveJoined(c.library.device, c.recordID, c.Session.Record())
	c.NewRecord = old != nil && !c.Session.Helped() && c.Session.Won() && c.Session.Moves() < old.Moves
	if c.Session.Won() {
		c.library.noteWin(c.recordID)
		c.firstWin = c.library.wonFirst(c.recordID)
	}
	c.host.Finished(c.Session, c.Par.Result)
}

// Stars is what the finished game has earned, and whether it is rated at all.
func (c *Controller) Stars() (stars int, rated bool) {
	s := c.Session
	earned := s.CalledUnwinnable || s.Won() && s.Moves() > 0
	rateable := c.Par.Known && !c.Lesson.Unrated
	if !earned || !rateable || s.Shown {
		return 0, false
	}
	return s.Record().Stars(c.Par.Moves), true
}
