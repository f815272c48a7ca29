package parts

import (
	"strings"

	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// BoardTitle is a board's name: translated, unless the player gave it.
func BoardTitle(setup saves.Setup) string { return catalog.Title(setup.Entry, setup.Name) }

// BoardName draws a board's title, and keeps a translator off one that the player gave.
func BoardName(setup saves.Setup) *view.Node {
	if title := BoardTitle(setup); title != setup.Name {
		return view.T(title)
	}
	return view.Name(setup.Name)
}

// ToastKept says that a board is kept, unless the device could not save it.
func ToastKept(env *page.Env, saved text.Message) {
	if !env.Store.Saving() {
		saved = "This device could not save it. It is in the Menu only until you close this page."
	}
	env.Toast(text.T(saved))
}

// A NameBox asks for a board's name.
type NameBox struct {
	Name    string
	failure error
}

// Render draws the field, and a button that gives the name to use.
func (n *NameBox) Render(action string, use func(name string) error) *view.Node {
	submit := func() {
		if name := strings.TrimSpace(n.Name); name == "" {
			n.failure = text.Error("Give the board a name first.")
		} else {
			n.failure = use(name)
		}
	}
	return view.E("div.stack",
		view.Field(text.T("of a board or task|Name"), view.TextInput(n.Name, func(typed string) { n.Name, n.failure = typed, nil }).
			Attr("maxlength", "60").Attr("data-first", "true").Enter(submit)),
		view.Alert(n.failure),
		view.Button("", action, submit).Class("primary", true),
	)
}
