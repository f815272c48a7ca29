package teacher

import (
	"html"
	"net/url"
	"strings"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/classroom/qr"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// classroomLimit is the longest link that Google Classroom takes.
const classroomLimit = 2024

// onlyHere reports whether the app's address means nothing on another device.
func onlyHere() bool {
	site, err := url.Parse(browser.Address())
	if err != nil || !strings.HasPrefix(site.Scheme, "http") {
		return true
	}
	host := site.Hostname()
	return host == "localhost" || host == "::1" || strings.HasPrefix(host, "127.")
}

func drawOnlyHere() *view.Node {
	return view.If(onlyHere(), warning(text.T(
		"This copy of the app runs on your own computer, so the link and its code work only here. Put the app on a web site first, or hand out a file.")))
}

// sharing shows a link as text, as a QR code and as an iframe.
type sharing struct{ link, snippet view.Copier }

func (s *sharing) drawLink(env *page.Env, heading, fragment string, advice *view.Node) *view.Node {
	// From this size of code on, phones at the back of a room start to fail.
	const denseVersion = 20
	link := qr.Address(fragment)
	version, err := qr.Version(link)
	project := func() {
		env.OpenDialog(func() *view.Node { return view.Dialog(scanHeading(heading), env.CloseDialog, drawLarge(link)) })
	}
	var picture *view.Node
	if err == nil {
		picture = view.E("div.stack.qr-small", qr.Picture(link), view.Button("full-screen", text.T("Show it large"), project))
	}
	return view.E("section.card.share-link",
		view.E("div.stack",
			view.E("h2.with-icon", view.Icon("share"), view.T(text.T("Link or QR code"))),
			advice,
			s.link.Render(text.T("noun|Link"), link),
			drawOnlyHere(),
			view.If(len(link) > classroomLimit, warning(text.T(
				"This link is too long for Google Classroom ({length} characters, where the limit is {limit}) and for some chat apps. Split the activity in two, or attach the HTML file instead.",
				text.Num("length", len(link)), text.Num("limit", classroomLimit)))),
			view.If(version >= denseVersion, warning(text.T("The QR code is fine-grained, so pupils will need to come near the screen."))),
			view.Alert(err),
		),
		picture,
	)
}

func scanHeading(title string) string {
	return text.T("Scan to open: {title}", text.Str("title", title))
}

// drawLarge fills a dialog with a link's code, and the link too if it is short enough to type.
func drawLarge(link string) *view.Node {
	const typeable = 120
	return view.E("div.qr-large", qr.Picture(link), view.If(len(link) <= typeable, view.E("p.code", view.Name(link))))
}

func (s *sharing) drawSnippet(heading, fragment string) *view.Node {
	snippet := `<iframe src="` + html.EscapeString(qr.Address(fragment)) + `" title="` + html.EscapeString(heading) +
		`" width="800" height="600" style="max-width:100%;border:0" allow="fullscreen; clipboard-write"></iframe>`
	// Some course pages read the text between two "$" as a formula.
	return s.snippet.Render(text.T("noun|Embed code"), strings.ReplaceAll(snippet, "$", "&#36;"))
}
