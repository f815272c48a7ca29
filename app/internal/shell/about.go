package shell

import (
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// credits are shown under About, and in Settings for a page that hides Home.
func credits() *view.Node {
	video := view.E("a").Text(text.T("Watch the video")).
		Attr("href", "https://www.youtube.com/watch?v=U33dsEcKgeQ").Attr("target", "_blank").Attr("rel", "noopener noreferrer")
	return view.E("div.stack",
		view.P(text.T("The Dollar Game follows gregatku’s Scratch project, made for Kids Unlimited coding classes after the Numberphile video.")),
		view.E("p", video),
		view.P(text.T("Dice Race follows a Scratch member’s maths-class board game, with the “furthest” ending suggested by kudeta.")),
	)
}
