// Package bundle puts the app's files together. The site builder uses it, and
// so does the running app, to hand out copies of itself.
package bundle

import (
	"encoding/base64"
	"html"
	"maps"
	"slices"
	"strings"

	"dicedollars/web"
)

// Name is the app's name.
const Name = "Dice & Dollars"

// App is everything that a copy of the app is made from. The running app finds
// Early, Style and Parts in its own page, under those IDs in lower case.
type App struct {
	// Early is the script that starts the program's download.
	Early string
	// Program is the name of the program among the Files.
	Program string
	// Style is the CSS.
	Style string
	// Parts is the markup of the icons, the scripts and the licence notices.
	Parts string
	// Files are the gzipped program and languages, by the names that Parts fetches.
	Files map[string][]byte
}

// PageOptions say what kind of page to write.
type PageOptions struct {
	// Title names the tab until the app has started. It defaults to Name.
	Title string
	// Start is the link to open when the page's address has none.
	Start string
	// Installable adds the manifest, and with it the service worker.
	Installable bool
	// Whole puts the files inside the page, which then needs no other.
	Whole bool
}

// Page writes an index.html.
func (a App) Page(options PageOptions) []byte {
	if options.Title == "" {
		options.Title = Name
	}
	head := `<link rel="icon" href="data:,">`
	if options.Installable {
		head = `<link rel="manifest" href="manifest.json"><link rel="icon" href="icon-192.png"><link rel="apple-touch-icon" href="icon-192.png">`
	}
	if options.Start != "" {
		head += `<meta name="start" content="` + html.EscapeString(options.Start) + `">`
	}
	// A whole page has nothing to download, but keeps the script for the copies that it hands out.
	early := `<script id="early" data-program="` + a.Program + `">`
	var files strings.Builder
	if options.Whole {
		early = `<script id="early" type="text/plain">`
		for _, name := range slices.Sorted(maps.Keys(a.Files)) {
			files.WriteString(`<script type="text/plain" id="` + name + `">` + base64.StdEncoding.EncodeToString(a.Files[name]) + `</script>`)
		}
	}
	return []byte(strings.NewReplacer(
		"{{title}}", html.EscapeString(options.Title), "{{early}}", early+a.Early+"</script>", "{{head}}", head,
		"{{style}}", a.Style, "{{parts}}", a.Parts, "{{files}}", files.String(),
	).Replace(web.Page))
}
