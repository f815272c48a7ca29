package teacher

import (
	"cmp"
	"strings"
	"unicode"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/bundle"
	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/builder"
	"dicedollars/app/internal/classroom/library"
	"dicedollars/app/internal/classroom/progress"
	"dicedollars/app/internal/classroom/ready"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// A handout gets an activity to a class: by its link, or else in one of the other ways.
type handout struct {
	activityPage
	sharing
	builder  *builder.Builder
	handIn   formCard
	platform int
	making   bool
}

// OpenHandout hands out the link's activity, once every board has had its search.
func OpenHandout(env *page.Env, link page.Link) page.Screen {
	l := library.Library{Store: env.Store}
	b := builder.Open(l, link.Query.Get("id"), searchPar)
	if !b.Stored {
		return notHere(env, link)
	}
	b.HandOut()
	// Each look keeps a version, so it must not follow another tab's typing letter by letter.
	env.WhenLeft(browser.Listen("focus", func(browser.Event) { view.Do(b.Reload) }))
	h := &handout{activityPage: newActivityPage(env, link, &b.Entry), builder: b, handIn: formCard{library: l}}
	h.handIn.load()
	return h
}

func (h *handout) Reload(page.Change) { h.handIn.load() }

func (h *handout) Close() { h.builder.Close() }

func (h *handout) Render() *view.Node {
	switch {
	case len(h.builder.Tasks) == 0:
		return h.drawEmpty(shareStep)
	case h.builder.Waiting():
		return h.sheet(shareStep, false, view.E("div.card", drawSearching()))
	}
	plain := ready.Link(h.builder.Activity)
	fragment := h.handIn.form.On(plain)
	return h.sheet(shareStep, false,
		h.drawLink(h.env, h.Title(), fragment, view.P(text.T("Pupils open it, give a name, do the tasks, and press Hand in."))),
		h.handIn.render(),
		view.Fold(text.T("Other ways"),
			view.If(browser.Framed(), view.E("p.notice").Text(
				text.T("If a download does not start, this frame forbids it: use “Open in a new tab” at the top."))),
			view.E("div.teach-columns", h.drawSCORM(plain), h.drawEmbed(fragment), h.drawFile(fragment), h.drawPaper()),
			drawPlatforms(h.platform, func(i int) { h.platform = i }),
		).Class("other-ways", true),
	)
}

// drawSCORM takes a link with no form, as the LMS collects the work.
func (h *handout) drawSCORM(fragment string) *view.Node {
	a := h.builder.Activity
	pageBytes, fileBytes := page.OwnSize()
	download := view.Row(h.fileButton(text.T("Download SCORM zip"), ".zip", "application/zip", func(app bundle.App) ([]byte, error) {
		return app.SCORM(a.ID(), h.Title(), fragment+"&nav=0")
	}), size(fileBytes+pageBytes/4))
	if err := progress.CheckResume(a); err != nil {
		download = view.Alert(err)
	}
	return card("teach", text.T("Grades in your LMS"), view.P(text.T(
		"Upload this as a SCORM 1.2 package to Moodle, Canvas or the like. Scores go to the gradebook, and pupils resume where they stopped.",
	)), download)
}

func (h *handout) drawEmbed(fragment string) *view.Node {
	return card("grid", text.T("On a course page"),
		view.P(text.T("Paste this into the page’s HTML. Pupils hand in result codes.")),
		h.drawSnippet(h.Title(), fragment+"&nav=0"))
}

func (h *handout) drawFile(fragment string) *view.Node {
	pageBytes, fileBytes := page.OwnSize()
	return card("save", text.T("One file, no internet"),
		view.P(text.T("It opens in a browser from a memory stick or a shared drive. Pupils hand in result codes.")),
		view.Row(h.fileButton(text.T("Download HTML file"), ".html", "text/html", func(app bundle.App) ([]byte, error) {
			return app.Page(bundle.PageOptions{Title: h.Title(), Start: fragment, Whole: true}), nil
		}), size(fileBytes*4/3+pageBytes)))
}

func (h *handout) drawPaper() *view.Node {
	return card("print", text.T("On paper"),
		view.P(text.T("A worksheet with an answer key, or a race to play at a table.")),
		view.Row(view.LinkButton("print", text.T("verb|Print"), h.env.Href("#/teach/print?id="+h.builder.Key))))
}

func size(bytes int) *view.Node {
	return view.Note(text.T("About {size} MB", text.Str("size", text.Decimal(float64(bytes)/1e6, 1))))
}

// fileButton makes a copy of the app, and hands it over.
func (h *handout) fileButton(label, extension, mimeType string, pack func(bundle.App) ([]byte, error)) *view.Node {
	return view.Button("download", label, func() {
		if h.making {
			return
		}
		h.making = true
		page.OwnCopy(func(app bundle.App, missingLanguages int, err error) {
			h.making = false
			var file []byte
			if err == nil {
				file, err = pack(app)
			}
			if err != nil {
				h.env.Fail(text.Error("The file could not be made. {cause}", text.Str("cause", err.Error())))
				browser.ScrollToTop()
				return
			}
			name := fileName(h.builder.Activity) + extension
			browser.Download(name, mimeType, file)
			h.env.Toast(text.T("Made {file}.", text.Str("file", name)))
			if missingLanguages > 0 {
				h.env.Warn(text.Error("Some languages could not be fetched, so this copy lacks them. Make it again online to have them all."))
			}
		})
	}).Flag("aria-disabled", h.making)
}

// fileName is an activity's title in a form that every system takes.
func fileName(a activity.Activity) string {
	words := strings.FieldsFunc(strings.ToLower(activity.Line(ready.Say(a.Title), 50)), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
	})
	return cmp.Or(strings.Join(words, "-"), "activity")
}
