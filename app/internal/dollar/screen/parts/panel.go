// Package parts holds what the Dollar Game's screens share: panels, tiles, fields, flying coins and ways to open a board.
package parts

import (
	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// Panel stands beside the board, or under it on a phone.
func Panel(title string, dismiss func(), children ...*view.Node) *view.Node {
	cross := view.IconButton("close", text.T("Close"), func() {
		browser.Find(".toolbar [aria-expanded=true]").Focus()
		dismiss()
	})
	return view.E("section.panel",
		view.E("div.panel-head", view.E("h2").Attr("tabindex", "-1").Text(title), view.If(dismiss != nil, cross)),
		view.E("div.panel-body.stack", children...).Attr("tabindex", "0"),
	).Label(title)
}

// Transient draws a part of the screen that comes and goes. If it takes the
// keyboard with it, the open panel gets it, or else the board.
func Transient(key string, part *view.Node) *view.Node {
	if part == nil {
		return nil
	}
	return view.Mounted(key, part, func(element browser.Element) func() {
		visited := element.Find(":focus").Exists()
		stop := element.Listen("focusin", func(browser.Event) { visited = true })
		return func() {
			stop()
			if !visited {
				return
			}
			view.AfterRender(func() {
				for _, heir := range []string{".panel h2", `[data-spot][tabindex="0"]`} {
					if browser.Focused().Is("body") {
						browser.Find(heir).Focus()
					}
				}
			})
		}
	})
}

// Stat is a counter with its name.
func Stat(name, value string) *view.Node {
	return view.E("span.stat", view.T(name+" "), view.E("b").Text(value))
}

// Fact is a figure with what it means.
func Fact(name text.Message, value, meaning string) *view.Node {
	return view.E("div.fact", view.E("h3", view.T(text.T(name)+" "), view.E("b").Text(value)), view.P(meaning))
}

// Stars draws how many of a board's stars are earned.
func Stars(count int) *view.Node {
	row := view.E("span.stars").Attr("role", "img").Label(text.N(count, "{n} of 3 stars", "{n} of 3 stars"))
	for i := range saves.MostStars {
		row.Add(view.Icon("star").Class("earned", i < count))
	}
	return row
}
