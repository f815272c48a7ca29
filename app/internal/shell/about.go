package shell

import (
	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

func about(func()) *view.Node {
	return view.E("div.stack", credits(), view.Fold(text.T("Licences"), licences()))
}

func credits() *view.Node {
	video := view.E("a").Text(text.T("Watch the video")).
		Attr("href", "https://www.youtube.com/watch?v=U33dsEcKgeQ").Attr("target", "_blank").Attr("rel", "noopener noreferrer")
	return view.E("div.stack",
		view.P(text.T("The Dollar Game follows gregatku’s Scratch project, made for Kids Unlimited coding classes after the Numberphile video.")),
		view.E("p", video),
		view.P(text.T("Dice Race follows a Scratch member’s maths-class board game, with the “furthest” ending suggested by kudeta.")),
	)
}

func licences() *view.Node {
	return view.E("p.licences").Attr("translate", "no").Attr("lang", "en").Attr("dir", "ltr").Text(browser.Find("#licences").Text())
}
