package shell

import (
	"cmp"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/bundle"
	"dicedollars/app/internal/classroom/pupil"
	"dicedollars/app/internal/dollar/screen/course"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/page"
	racescreen "dicedollars/app/internal/race/screen"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

type home struct {
	env    *page.Env
	dollar course.Standing
	streak *course.Streak
	race   racescreen.Journey
}

func openHome(env *page.Env, _ page.Link) page.Screen {
	h := &home{env: env, streak: course.NewStreak(env)}
	h.Reload(page.Restored)
	env.WhenLeft(parts.AcceptBoards(env))
	return h
}

func (h *home) Reload(page.Change) {
	h.dollar = course.ReadStanding(h.env)
	h.race = racescreen.LoadJourney(h.env)
	h.streak.Refresh()
}

func (h *home) Title() string { return bundle.Name }

func (h *home) Render() *view.Node {
	place := func(icon, label, fragment string) *view.Node {
		return view.LinkButton(icon, label, h.env.Href(fragment))
	}
	// A copy of the app that a teacher made starts at an activity.
	activity := cmp.Or(pupil.LastLink(), browser.Find("meta[name=start]").Attr("content"))
	about := func() { h.env.Ask("About", func(func()) *view.Node { return credits() }) }
	stars, _ := h.dollar.Stars()
	greeting := cmp.Or(h.streak.Render(), view.P(text.T("Two games of luck, debt and clever thinking")))
	return view.E("div.sheet.home",
		view.E("div.masthead", view.E("h1").Attr("tabindex", "-1").Add(view.Name(bundle.Name)), greeting),
		view.If(activity != "", view.Row(place("list", text.T("Your activity"), activity).Class("primary", true))),
		view.E("div.game-cards", h.dollarCard(), h.raceCard()),
		view.E("div.places",
			place("flag", text.T("Course"), "#/dollar/course"),
			place("calendar", text.T("Daily board"), h.dollar.DailyLink()),
			place("grid", text.T("Menu"), "#/dollar/menu"),
		),
		view.Row(
			place("", text.T("For teachers"), "#/teach").Class("quiet", true),
			view.Button("", text.T("About"), about).Class("quiet", true),
			view.If(browser.CanInstall(), view.Button("", text.T("Install"), browser.Install).Class("quiet", true)),
		),
	).Int("data-stars", stars)
}

// A card is a game on the home screen, one tap from where the player left off.
type card struct {
	name, href    string
	picture, line *view.Node
	begun         bool
}

func (c card) render() *view.Node {
	action := text.T("Play")
	if c.begun {
		action = text.T("Continue")
	}
	return view.E("a.game-card",
		c.picture,
		view.E("div", view.E("h2").Text(c.name), c.line, view.E("span.button.primary").Text(action)),
	).Attr("href", c.href)
}

func art(game string) *view.Node {
	return view.E("svg", view.E("use").Attr("href", "#art-"+game)).Attr("viewBox", "0 0 320 180").Attr("aria-hidden", "true")
}

// standing takes the place of a game's art once it is begun: what comes next, and what has been won.
func standing(next, stars, shelf *view.Node) *view.Node {
	return view.E("div.standing", view.E("span.stop-mark", next), view.E("div", stars, shelf.Attr("aria-hidden", "true")))
}

func (h *home) dollarCard() *view.Node {
	c := card{name: text.T("The Dollar Game"), href: h.env.Href(h.dollar.Link()), begun: h.dollar.Begun()}
	if c.begun {
		c.picture = standing(h.dollar.Picture(), course.StarTally(h.dollar.Stars()), h.dollar.Badges())
		c.line = h.dollar.Line()
	} else {
		c.picture, c.line = art("dollar"), view.P(text.T("Lend coins until nobody is in debt."))
	}
	return c.render().On("click", func(e browser.Event) {
		e.Prevent()
		h.dollar.CarryOn()
	})
}

func (h *home) raceCard() *view.Node {
	c := card{name: text.T("Dice Race"), href: h.env.Href(h.race.Link), begun: h.race.UnderWay}
	c.picture, c.line = art("race"), view.P(text.T("Keep your roll, or risk it?"))
	if h.race.Link == racescreen.PlayLink {
		return c.render()
	}
	next := view.Icon("check")
	if rival := h.race.Next; rival != nil {
		next = racescreen.Face(rival)
		c.line = view.P(text.T("Next rival: {name}", text.Str("name", rival.Name())))
	}
	c.picture = standing(next, course.StarTally(h.race.Stars, h.race.OutOf), h.race.Prizes())
	return c.render()
}
