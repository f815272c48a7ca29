package page

import (
	"strconv"
	"sync"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/bundle"
	"dicedollars/app/internal/view"
)

// OwnSize is the bytes of the running app's page, and of its packed files.
var OwnSize = sync.OnceValues(func() (page, files int) {
	files, _ = strconv.Atoi(browser.Find("#loader").Attr("data-total")) // the site builder wrote it
	return len(browser.Find("#style").Text()) + len(browser.Find("#parts").Markup()), files
})

// OwnCopy gathers the running app, to be handed out. Offline, it lacks the
// languages that this device has never fetched, and says how many. The answer
// is handled as a view.Do.
func OwnCopy(done func(app bundle.App, missingLanguages int, err error)) {
	app := bundle.App{
		Early:   browser.Find("#early").Text(),
		Program: browser.Find("#loader").Attr("data-program"),
		Style:   browser.Find("#style").Text(),
		Parts:   browser.Find("#parts").Markup(),
		Files:   map[string][]byte{},
	}
	names := []string{app.Program}
	for _, language := range browser.Languages()[1:] {
		names = append(names, language.File)
	}
	var failure error
	answers := 0
	for _, name := range names {
		browser.OwnFile(name, func(content []byte, err error) {
			if err == nil {
				app.Files[name] = content
			} else if name == app.Program {
				failure = err
			}
			answers++
			if answers == len(names) {
				view.Do(func() { done(app, len(names)-len(app.Files), failure) })
			}
		})
	}
}
