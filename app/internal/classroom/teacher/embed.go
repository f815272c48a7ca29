package teacher

import (
	"fmt"
	"slices"
	"strconv"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/ready"
	"dicedollars/app/internal/dollar/board"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/race"
)

const (
	embedBoard = iota
	embedRace
	embedLab
)

var gameNames = []text.Message{"Dollar Game", "Dice Race", "Lab"}

// An embedder writes the link and the iframe of one game, with no marks.
type embedder struct {
	sharing
	env     *page.Env
	game    int
	boards  []activity.Board
	chosen  int
	race    activity.Race
	options page.Options
}

// OpenEmbedder shares a game by itself.
func OpenEmbedder(env *page.Env, _ page.Link) page.Screen {
	e := &embedder{
		env:     env,
		boards:  slices.Concat(menuGroup().boards, ownGroup(env.Store).boards),
		race:    ready.Race("", 1, race.RuleOfThumb, race.Furthest),
		options: page.Options{HideNav: true, LockEditor: true},
	}
	e.race.Coach = true
	return e
}

func (e *embedder) Title() string { return text.T(title) }

func (e *embedder) fragment() string {
	options := page.Options{HideNav: e.options.HideNav}
	switch e.game {
	case embedBoard:
		return e.options.On(saves.NewSetup(e.boards[e.chosen].Board, e.boards[e.chosen].Rule).Link())
	case embedRace:
		options.NoCoach = !e.race.Coach
		return options.On(fmt.Sprintf("#/race?people=1&computers=%d&level=%s&ending=%s&finish=%d",
			e.race.Computers, e.race.Level, e.race.Ending, e.race.Finish))
	}
	return options.On("#/race/lab")
}

func (e *embedder) Render() *view.Node {
	allow := func(label text.Message, off *bool) *view.Node {
		return view.Switch(text.T(label), !*off, func(on bool) { *off = !on })
	}
	var settings *view.Node
	switch e.game {
	case embedBoard:
		var names []string
		for _, board := range e.boards {
			names = append(names, ready.Say(board.Name))
		}
		settings = view.E("div.stack",
			view.Field(text.T("Board"), view.Select(names, e.chosen, func(i int) { e.chosen = i }).Attr("translate", "no")),
			view.E("div.task-preview", board.Picture(e.boards[e.chosen].Board)),
			view.E("div.switches", allow("Allow hints", &e.options.NoHints), allow("Allow the editor", &e.options.LockEditor)),
		)
	case embedRace:
		settings = raceSettings(e.race, func(edit func(*activity.Race)) { edit(&e.race) })
	}
	name, fragment := text.T(gameNames[e.game]), e.fragment()
	return view.E("div.sheet.teach", view.E("div.builder",
		view.E("section.card.stack",
			view.Choice(text.T("Game"), translated(gameNames...), e.game, func(game int) { e.game = game }),
			view.Keyed(strconv.Itoa(e.game), view.E("div", settings)),
			allow("Show links to the rest of the app", &e.options.HideNav),
		),
		view.E("div.stack",
			card("grid", text.T("On a course page"),
				view.P(text.T("Paste this into the page’s HTML. In Google Sites, choose Insert, Embed. "+
					"It is for play only: to collect scores, build an activity.")),
				e.drawSnippet(name, fragment)),
			e.drawLink(e.env, name, fragment, nil),
		),
	))
}
