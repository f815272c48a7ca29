package game

import (
	"dicedollars/app/internal/dollar/intake"
	"dicedollars/app/internal/dollar/jobs"
	"dicedollars/app/internal/dollar/play"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
)

// Open plays the link's board, or else the game in progress.
func Open(env *page.Env, link page.Link) page.Screen {
	read, err := jobs.ReadAddress(env.Store, link.Path, link.Query)
	if err != nil {
		env.Fail(text.Error("This link cannot be opened. {reason}", text.Str("reason", err.Error())))
	}
	library := play.NewLibrary(env.Store)
	g := newGame(env, &freePlay{env: env, library: library}, library)
	g.projector = link.Query.Get("projector") == "1"
	saved, found := library.InProgress()
	switch {
	case read != nil:
		saved = library.Linked(linked(env, *read, link))
	case !found:
		saved = library.GameOf(saves.Starter())
	}
	if err := g.play.Open(saved); err != nil {
		panic(err) // links and the store are checked
	}
	if read != nil && link.Query.Get("fresh") == "1" {
		g.play.Afresh()
	}
	env.WhenLeft(parts.AcceptAnywhere(env, g.take))
	return freeScreen{g}
}

// linked is the game that a link asks for. The player is told of whatever it could not have.
func linked(env *page.Env, read intake.Board, link page.Link) saves.Saved {
	env.Fail(read.BadBeat)
	if notice := read.Notice(); notice != "" {
		env.Toast(notice)
	}
	game := read.Game()
	// The first board is not stored until it is played, so its own address is all that a reload has.
	reloadedStarter := link.Query.Has("code") && game.Same(saves.Starter()) && game.Beat == 0
	if link.Revisited || reloadedStarter {
		game.ByLink = false
	}
	return game
}

// OpenLocked stands in for a screen that the embedding page has turned off.
func OpenLocked(env *page.Env) page.Screen {
	env.Fail(text.Error("Drawing is turned off on this page."))
	return Open(env, page.Link{})
}

// A freeScreen is a game with the page to itself, which a task never has.
type freeScreen struct{ *game }

func (s freeScreen) Reload(change page.Change) {
	if change == page.Restored {
		s.play.Restored()
	}
}

// LinkWithProgress carries the moves too.
func (s freeScreen) LinkWithProgress() string { return s.link() + s.play.Session.Progress() }

func (s freeScreen) HidesTabs() bool { return !s.host.arrival().Complete() }

// link opens the screen as it is now, on this device.
func (g *game) link() string {
	link := play.ChallengeLink(g.play.Session.Setup, g.play.Session.Beat)
	if g.projector {
		return link + "&projector=1"
	}
	return link
}

// take plays a board that was pasted, opened or dropped on the game screen.
func (g *game) take(read intake.Board) {
	g.env.CloseDialog()
	g.announce(func() { g.play.Load(read.Game()) }, "New board.")
	g.env.Toast(parts.PasteNotice(read)) // even an empty one, to clear the last board's
}
