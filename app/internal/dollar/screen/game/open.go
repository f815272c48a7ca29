package game

import (
	"net/url"
	"strconv"
	"strings"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/dollar/intake"
	"dicedollars/app/internal/dollar/jobs"
	"dicedollars/app/internal/dollar/play"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// UnderWay reports whether there is a game to continue.
func UnderWay(s *store.Store) bool {
	saved, _ := play.NewLibrary(s).InProgress()
	return saved.Steps != "" && !saved.Over()
}

// Open plays the link's board, or else the game in progress.
func Open(env *page.Env, link page.Link) page.Screen {
	wanted, err := linked(env, link.Query)
	if err != nil {
		env.Fail(text.Error("This link cannot be opened. {reason}", text.Str("reason", err.Error())))
	}
	return openFree(env, wanted, link.Query.Get("projector") == "1")
}

// openFree carries on with the game wanted, or for nil with the one in progress.
func openFree(env *page.Env, wanted *play.Saved, projector bool) page.Screen {
	library := play.NewLibrary(env.Store)
	g := newGame(env, &freePlay{env: env}, library)
	g.projector = projector
	saved, found := library.InProgress()
	switch {
	case wanted != nil:
		saved = library.Linked(*wanted)
	case !found:
		saved = library.GameOf(saves.Starter())
	}
	if err := g.play.Open(saved); err != nil {
		panic(err) // links and the store are checked
	}
	restores := env.Restores
	g.stops = append(g.stops, parts.AcceptAnywhere(env, g.take), browser.Listen("storage", func(browser.Event) {
		if restores != env.Restores {
			restores = env.Restores
			view.Do(g.play.Restored)
		}
	}))
	return g
}

// linked is the game that a link asks for, or nil if it asks for none.
func linked(env *page.Env, query url.Values) (*play.Saved, error) {
	quoted := func(name string) text.Arg {
		const most = 40
		value := []rune(query.Get(name))
		return text.Str("value", string(value[:min(len(value), most)]))
	}
	borrow := query.Get("borrow")
	if borrow != "" && borrow != "0" && borrow != "1" {
		return nil, text.Error("Its “borrow” is “{value}”, but must be 0 or 1.", quoted("borrow"))
	}
	var saved play.Saved
	switch {
	case query.Has("code"):
		read, err := jobs.ReadLink(env.Store, query.Get("code"), borrow == "1")
		if err != nil {
			return nil, err
		}
		saved.Setup = read.Setup
		if notice := read.Notice(); notice != "" {
			env.Toast(notice)
		}
	case query.Has("board"):
		entry, found := catalog.Find(query.Get("board"))
		if !found {
			return nil, text.Error("There is no board called “{value}”.", quoted("board"))
		}
		saved.Setup = saves.SetupOf(entry)
		saved.Borrow = saved.Borrow || borrow == "1"
	default:
		return nil, nil
	}
	if beat, ok := text.ParseWhole(query.Get("beat")); ok && beat > 0 {
		saved.Beat = beat
	} else if query.Has("beat") {
		env.Fail(text.Error("The score to beat is “{value}”, which is not a number of moves. The board opens without it.", quoted("beat")))
	}
	help := query.Get("help")
	saved.Attempt = play.Attempt{Steps: query.Get("steps"), Hinted: strings.Contains(help, "h"), Shown: strings.Contains(help, "s")}
	if _, err := play.Resume(saved); err != nil {
		return nil, err
	}
	return &saved, nil
}

func withBeat(link string, moves int64) string {
	if moves == 0 {
		return link
	}
	return link + "&beat=" + strconv.FormatInt(moves, 10)
}

// link opens the screen as it is now, on this device.
func (g *game) link() string {
	link := withBeat(g.play.Session.Link(), g.play.Session.Beat)
	if g.projector {
		return link + "&projector=1"
	}
	return link
}

// LinkWithProgress carries the moves too.
func (g *game) LinkWithProgress() string {
	attempt, link := g.play.Session.Attempt(), g.link()
	if attempt.Steps != "" {
		link += "&steps=" + url.QueryEscape(attempt.Steps)
	}
	switch {
	case attempt.Shown:
		return link + "&help=s"
	case attempt.Hinted:
		return link + "&help=h"
	}
	return link
}

// OpenLocked stands in for a screen that the embedding page has turned off.
func OpenLocked(env *page.Env) page.Screen {
	env.Fail(text.Error("Drawing is turned off on this page."))
	return openFree(env, nil, false)
}

// take plays a board that was pasted, opened or dropped on the game screen.
func (g *game) take(read intake.Board) {
	g.announce(func() { g.play.Load(play.Saved{Setup: read.Setup}) }, "New board.")
	g.env.Toast(read.Notice()) // even an empty one, to clear the last board's
}
