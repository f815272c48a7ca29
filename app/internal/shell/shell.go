// Package shell is what surrounds the screens: routing, the top bar, the home
// screen and the settings.
package shell

import (
	"fmt"
	"strconv"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/bundle"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

type shell struct {
	env    page.Env
	route  route
	screen page.Screen
	// visits counts the links followed, so that each gets fresh elements.
	visits        int
	frame         string
	updateIgnored bool
	language      languageState
	height        frameHeight
}

// Run shows the app.
func Run() {
	s := &shell{}
	view.Run(s.start, s.render, func() {
		if s.screen != nil {
			s.nameTab()
			s.height.report()
		}
	})
}

func (s *shell) start() {
	s.useLanguage()
	browser.OnLanguage(func() { view.Do(s.useLanguage) })
	s.frame, s.env.FirstLink = browser.FrameName(), browser.Fragment()
	s.env.OpenStore(s.frame)
	s.env.WhenStoreReady(s.begin)
}

// begin opens the first screen.
func (s *shell) begin() {
	s.env.LoadSettings()
	ignoreStrayTaps()
	browser.OnOffer(view.Refresh)
	browser.Listen("hashchange", func(browser.Event) { view.Do(func() { s.env.WhenStoreReady(s.follow) }) })
	browser.Listen("fullscreenchange", func(browser.Event) { view.Refresh() })
	browser.Listen("keydown", func(e browser.Event) { view.Do(func() { s.key(e) }) })
	s.follow()
}

// follow opens the screen that the address bar names.
func (s *shell) follow() {
	s.env.Leave()
	link := page.ParseLink(browser.Fragment())
	link.Revisited = browser.Revisit(s.frame) && s.visits > 0
	s.env.Clear()
	s.env.Options = link.Options()
	s.followLanguage(link)
	wanted, found := routeOf(link)
	if !found {
		s.env.Fail(text.Error("There is no page called “{page}” here, so this is the home screen.", text.Str("page", fmt.Sprintf("%.60s", link.Path))))
	}
	s.visits++
	if s.visits > 1 {
		browser.ScrollToTop()
	}
	// A frame that has only just loaded must not take the keyboard from its page.
	if s.visits > 1 || s.frame == "" {
		view.Focus("h1")
	}
	s.screen = wanted.open(&s.env, link)
	s.env.Enter(s.screen)
	// Orca takes Alt+Left for a move of its own caret, and then ignores the heading's focus.
	if link.Revisited {
		s.env.Say(s.screen.Title())
	}
	// The screen may have rewritten its link, as the daily board does.
	s.route, _ = routeOf(page.ParseLink(browser.Fragment()))
}

func (s *shell) key(e browser.Event) {
	handler, ok := s.screen.(page.KeyHandler)
	if !ok || belongsToThePage(e) {
		return
	}
	oneLetter := len(e.Key()) == 1 && e.Key() != " " && !e.Ctrl()
	if !oneLetter || !s.env.Settings.NoShortcuts {
		handler.Key(e)
	}
}

// belongsToThePage reports whether a key already has a job: in the browser, a dialog, a field or a button.
func belongsToThePage(e browser.Event) bool {
	if e.Key() == "" || e.Prevented() || e.Alt() || browser.Find("dialog[open]").Exists() {
		return true
	}
	presses := e.Key() == " " || e.Key() == "Enter"
	return e.Target().Is("input, textarea, select") || presses && e.Target().Is("button, a, summary, [role=button]")
}

func (s *shell) render() *view.Node {
	if s.screen == nil {
		return view.E("div") // the store is not ready
	}
	app := view.E("div.app",
		s.bar(),
		view.E("aside", s.updateBanner(), s.languageBanner(), s.env.Banners(), s.env.Notices()).Label(text.T("Messages")),
		view.E("main", view.Keyed(strconv.Itoa(s.visits), s.screen.Render())),
		s.languageDialog(),
	).Class("framed", s.frame != "")
	return view.Mounted("app", app, s.height.watch)
}

func (s *shell) nameTab() {
	title := s.screen.Title()
	if title != bundle.Name {
		title += " · " + bundle.Name
	}
	browser.SetTitle(title)
}

func (s *shell) bar() *view.Node {
	home := s.route.path == "/"
	tabs := s.tabs()
	var back, newTab *view.Node
	if !home && !s.env.Options.HideNav {
		back = view.E("a.icon-button", view.Icon("home")).Attr("href", s.env.Href("#/")).Label(text.T("Home")).Attr("title", text.T("Home"))
	}
	if nested, ok := s.screen.(page.Nested); ok {
		if label, fragment := nested.Back(); label != "" {
			back = view.E("a.icon-button", view.Icon("back")).Attr("href", s.env.Href(fragment)).Label(label).Attr("title", label)
		}
	}
	if s.env.Options.Plan != "" {
		label := text.T("Back to the lesson")
		back = view.E("a.icon-button", view.Icon("back")).Attr("href", s.env.Href("#/teach/notes")).Label(label).Attr("title", label)
	}
	if browser.Framed() {
		newTab = s.newTabLink()
	}
	return view.E("header.bar",
		back,
		view.If(!home, s.heading()),
		tabs,
		view.E("div.bar-end", newTab, s.languageButton(), view.IconButton("settings", text.T("Settings"), s.openSettings)),
	).Class("tabbed", tabs != nil)
}

// heading is a new element for each screen. One that already had the keyboard
// could not be given it again, and a screen reader would say nothing.
func (s *shell) heading() *view.Node {
	return view.Keyed(strconv.Itoa(s.visits), view.E("h1", view.E("bdi").Text(s.screen.Title())).Attr("tabindex", "-1"))
}

func (s *shell) tabs() *view.Node {
	if s.env.Options.HideNav || s.route.section == "" {
		return nil
	}
	if spare, ok := s.screen.(page.Spare); ok && spare.HidesTabs() {
		return nil
	}
	nav := view.E("nav").Label(text.T(s.route.section))
	for _, r := range routes {
		if r.section != s.route.section || r.tab == "" || r.path == "/dollar/new" && s.env.Options.LockEditor {
			continue
		}
		tab := view.E("a").Attr("href", s.env.Href("#"+r.path)).Text(text.T(r.tab))
		if r.path == s.route.path {
			tab.Attr("aria-current", "page").On("click", browser.Event.Prevent)
		}
		nav.Add(tab)
	}
	return nav
}

// updateBanner never covers or reloads a game: the player picks the moment.
func (s *shell) updateBanner() *view.Node {
	if s.updateIgnored || !browser.UpdateWaiting() {
		return nil
	}
	return view.E("div.banner",
		view.P(text.T("A new version is ready. Your games and records are kept.")),
		view.Button("", text.T("verb|Update"), browser.AcceptUpdate).Class("quiet", true),
		view.IconButton("close", text.T("Later"), func() { s.updateIgnored = true }),
	)
}
