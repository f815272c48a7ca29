package shell

import (
	"dicedollars/app/internal/dollar/screen/course"
	"dicedollars/app/internal/dollar/screen/editor"
	"dicedollars/app/internal/dollar/screen/game"
	"dicedollars/app/internal/dollar/screen/lab"
	"dicedollars/app/internal/dollar/screen/menu"
	"dicedollars/app/internal/page"
)

var dollarRoutes = []route{
	{"/dollar", "The Dollar Game", "Game", game.Open},
	{"/dollar/menu", "The Dollar Game", "Menu", menu.Open},
	{"/dollar/course", "The Dollar Game", "Course", course.Open},
	{"/dollar/new", "The Dollar Game", "verb|Draw", unlessLocked(editor.Open)},
	{"/dollar/daily", "The Dollar Game", "", game.Open},
	{"/dollar/calendar", "The Dollar Game", "", course.OpenCalendar},
	{"/dollar/learn", "The Dollar Game", "", course.OpenWorkedStep},
	{"/dollar/ending", "The Dollar Game", "", course.OpenEnding},
	{"/dollar/lab", "", "", unlessLocked(lab.Open)},
}

// unlessLocked guards a screen on which boards are drawn, which an embedding page may turn off.
func unlessLocked(open func(*page.Env, page.Link) page.Screen) func(*page.Env, page.Link) page.Screen {
	return func(env *page.Env, link page.Link) page.Screen {
		if env.Options.LockEditor {
			return game.OpenLocked(env)
		}
		return open(env, link)
	}
}
