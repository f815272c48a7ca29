package parts

import (
	"math/rand/v2"
	"strings"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/dollar/editor"
	"dicedollars/app/internal/dollar/play"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/format"
)

// The paths of the screens that others link to.
const (
	EditorLink = "#/dollar/new"
	LabPath    = "/dollar/lab"
)

// Launch plays a board from another screen, carrying on with its game if it has one.
func Launch(env *page.Env, setup saves.Setup) {
	play.NewLibrary(env.Store).Start(setup)
	env.Go(setup.Link())
}

// OpenDrawing goes to the editor with a starter, which travels in the link
// because it is not stored until it is changed.
func OpenDrawing(env *page.Env, draft editor.Draft) {
	link := EditorLink + "?blank=1"
	if b, _ := draft.Board(); b.Graph != nil {
		link = EditorLink + "?code=" + format.Compact(b)
	}
	if draft.Borrow {
		link += "&borrow=1"
	}
	env.Go(link)
}

// CalendarButton leads to the daily boards.
func CalendarButton(env *page.Env) *view.Node {
	return view.LinkButton("calendar", text.T("Calendar"), env.Href("#/dollar/calendar"))
}

// EndlessSetup makes a new board of a kind.
func EndlessSetup(kind catalog.Kind) saves.Setup {
	setup := saves.SetupOf(catalog.Endless(kind.Size, kind.Level, rand.Uint64()))
	setup.Entry = kind.Entry()
	return setup
}

// ShareStars sends a daily board's stars, and nothing of its moves.
func ShareStars(sharer *view.Sharer, daily saves.Setup, earned int) *view.Node {
	line := BoardTitle(daily) + " " + strings.Repeat("★", earned) + strings.Repeat("☆", saves.MostStars-earned)
	return sharer.Render(text.T("Share my stars"), line, browser.Address()+"#/dollar?board="+daily.Entry)
}
