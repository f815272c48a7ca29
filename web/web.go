// Package web holds the site's files that are not Go. The site builder reads
// them from disk; only the page's frame is also needed inside the app.
package web

import _ "embed"

// Page is the HTML page, with the {{places}} that the bundle package fills.
//
//go:embed page.html
var Page string
