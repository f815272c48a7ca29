package view

import (
	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/text"
)

// Dialog is open for as long as a Render includes it. Escape, the cross and a
// click outside call dismiss. Focus starts on the child marked data-first, if
// there is one, and goes back afterwards.
func Dialog(title string, dismiss func(), children ...*Node) *Node {
	dialog := E("dialog",
		E("div.dialog-head", E("h2").Text(title), IconButton("close", text.T("verb|Close"), dismiss)),
		E("div.dialog-body.stack", children...).Attr("tabindex", "0"),
	).Label(title).
		On("close", func(browser.Event) { dismiss() }).
		On("mousedown", func(e browser.Event) {
			// Not the second half of the double click that opened it.
			if e.Target().Is("dialog") && e.Clicks() < 2 {
				dismiss()
			}
		})
	mounted := Mounted("dialog "+title, dialog, func(element browser.Element) func() {
		opener := browser.Focused()
		element.ShowModal()
		element.Find("[data-first]").Focus()
		return func() {
			if browser.Focused().Is("body") {
				opener.Focus()
			}
		}
	})
	mounted.dialog = dialog
	return mounted
}

// AddToDialog puts a foot under the body of what Dialog gave. It reports false for any other node.
func (n *Node) AddToDialog(foot *Node) bool {
	if n == nil || n.dialog == nil {
		return false
	}
	n.dialog.Add(foot)
	return true
}

// A Copier shows text to be copied. Where the clipboard is blocked, as in some
// frames, it selects the text and says so. Its zero value is ready to use.
type Copier struct {
	// outcome is about the words last copied.
	copied  string
	outcome text.Message
}

// Render draws the words and their button, which is named after the label.
func (c *Copier) Render(label, words string) *Node {
	const columns = 28 // as in pupil.css, where the whole of a code shows
	field := E("textarea.code").Flag("readonly", true).Int("rows", 1+len(words)/columns).Attr("dir", "auto").Value(words).
		On("focus", func(e browser.Event) { e.Target().Select() })
	button := labelled("button.button", "copy", text.T("verb|Copy")).Attr("type", "button").Label(text.T("Copy {label}", text.Str("label", label))).
		On("click", func(e browser.Event) { c.copy(words, e.Target().Closest(".copier").Find("textarea")) })
	return E("div.copier", Field(label, field), button, E("p.note", If(c.copied == words, T(text.T(c.outcome)))).Attr("role", "status"))
}

func (c *Copier) copy(words string, field browser.Element) {
	browser.Copy(words, func(err error) {
		Do(func() {
			c.copied, c.outcome = words, "Copied."
			if err != nil {
				field.Focus()
				field.Select()
				c.outcome = "This page may not copy for you. The text is selected: press Ctrl+C, or hold it and choose Copy."
			}
		})
	})
}
