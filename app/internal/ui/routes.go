package ui

import (
	"slices"

	"dicedollars/app/internal/dollar/screens"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/race/lab"
	racescreen "dicedollars/app/internal/race/screen"
	"dicedollars/app/internal/teach"
	"dicedollars/app/internal/teach/player"
)

// A route is a link's path and the screen that it opens. Paths are permanent.
type route struct {
	path string
	// section groups the routes whose tabs share the top bar.
	section string
	// tab names the route in the top bar, or is "" for none.
	tab  string
	open func(*page.Env, page.Link) page.Screen
}

var routes = []route{
	{"/", "", "", openHome},
	{"/dollar", "Dollar Game", "Play", screens.OpenGame},
	{"/dollar/menu", "Dollar Game", "Menu", screens.OpenMenu},
	{"/dollar/course", "Dollar Game", "Course", screens.OpenCourse},
	{"/dollar/new", "Dollar Game", "Draw", screens.OpenEditor},
	{"/dollar/daily", "Dollar Game", "", screens.OpenDaily},
	{"/race", "Dice Race", "Race", racescreen.Open},
	{"/race/lab", "Dice Race", "Lab", lab.Open},
	{"/teach", "For teachers", "Activities", teach.Open},
	{"/teach/embed", "For teachers", "Embed", teach.OpenEmbedder},
	{"/teach/print", "For teachers", "Print", teach.OpenPrinter},
	{"/teach/notes", "For teachers", "Notes", teach.OpenNotes},
	{"/teach/build", "", "", teach.OpenBuilder},
	{"/teach/share", "", "", teach.OpenHandout},
	{"/teach/results", "", "", teach.OpenResults},
	{"/activity", "", "", player.Open},
}

// routeOf falls back on the home screen.
func routeOf(link page.Link) (r route, found bool) {
	i := slices.IndexFunc(routes, func(r route) bool { return r.path == link.Path })
	return routes[max(i, 0)], i >= 0
}
