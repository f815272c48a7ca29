package view

import "dicedollars/app/internal/browser"

// FilesButton asks for any number of files.
func FilesButton(icon, label string, chosen func([]browser.File)) *Node {
	field := E("input.unseen").Attr("type", "file").Flag("multiple", true).On("change", func(e browser.Event) {
		if files := e.Files(); len(files) > 0 {
			chosen(files)
		}
		e.Target().SetValue("") // so that the same files can be chosen again
	})
	return labelled("label.button", icon, label).Add(field)
}
