package shell

import (
	"slices"

	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
)

// A route is a link's path and the screen that it opens. Paths are permanent.
type route struct {
	path string
	// section groups the routes whose tabs share the top bar.
	section text.Message
	// tab names the route in the top bar, or is "" for none.
	tab  text.Message
	open func(*page.Env, page.Link) page.Screen
}

// The home screen comes first.
var routes = slices.Concat([]route{{"/", "", "", openHome}}, dollarRoutes, raceRoutes, classroomRoutes)

// routeOf falls back on the home screen.
func routeOf(link page.Link) (r route, found bool) {
	i := slices.IndexFunc(routes, func(r route) bool { return r.path == link.Path })
	return routes[max(i, 0)], i >= 0
}
