package parts

import (
	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/dollar"
	"dicedollars/engine/format"
)

// files are the formats that a board can be saved in, by their writers' names.
var files = map[string]struct {
	label               text.Message
	extension, mimeType string
}{
	"code": {"Game code", ".code.txt", "text/plain"},
	"json": {"JSON", ".json", "application/json"},
	"txt":  {"TXT", ".txt", "text/plain"},
	"dot":  {"DOT", ".dot", "text/vnd.graphviz"},
	"svg":  {"Picture (SVG)", ".svg", "image/svg+xml"},
	"tikz": {"LaTeX (TikZ)", ".tex", "text/x-tex"},
}

// FileButtons offers a board in each format that it can be saved in.
func FileButtons(b dollar.Board, rule dollar.Rule) *view.Node {
	again, pictures := view.Row(), view.Row()
	for _, writer := range format.Writers() {
		file, offered := files[writer.Name]
		button := view.Button("download", text.T(file.label), func() {
			browser.Download("dollar-game"+file.extension, file.mimeType, []byte(writer.Write(b, rule)))
		})
		if offered && writer.Loads {
			again.Add(button)
		} else if offered {
			pictures.Add(button)
		}
	}
	return view.E("div.stack",
		view.P(text.T("These can be opened here again:")), again, NoRule(rule),
		view.P(text.T("These are only to look at:")), pictures,
	)
}

// NoRule warns that a game code leaves the borrowing rule out.
func NoRule(rule dollar.Rule) *view.Node {
	if rule != dollar.WithBorrowing {
		return nil
	}
	return view.Note(text.T("A game code has no room to say that borrowing is allowed. The link, JSON, TXT and DOT do say so."))
}
