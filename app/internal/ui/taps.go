package ui

import "dicedollars/app/internal/browser"

// ignoreStrayTaps drops the second tap of a double tap whose first has taken
// its own button away: it would land on whatever came in its place.
func ignoreStrayTaps() {
	var first browser.Element
	browser.Intercept("click", func(e browser.Event) (drop bool) {
		if e.Clicks() < 2 {
			first = e.Target().Closest("button, a")
		}
		return first.Removed()
	})
}
