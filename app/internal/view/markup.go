package view

import (
	"html"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// AtOnce puts a large element in the page with one call, where go-app would make
// several for each part of it. Any change replaces it whole, so it may hold no handlers and no parts.
func AtOnce(n *Node) *Node {
	var markup strings.Builder
	n.write(&markup)
	return &Node{leaf: app.Raw(markup.String())}
}

// write is here because go-app's own HTMLString does not escape attributes, which may hold a pupil's name.
func (n *Node) write(markup *strings.Builder) {
	switch {
	case n == nil:
		return
	case n.leaf != nil || n.handlers != nil:
		panic("view.AtOnce was given a part or a handler")
	case n.tag == "":
		markup.WriteString(html.EscapeString(n.text))
		return
	}
	markup.WriteString("<" + n.tag)
	var classes []string
	for _, a := range n.attributes {
		if a.name == "class" {
			classes = append(classes, a.value)
		} else {
			a.write(markup)
		}
	}
	attribute{"class", strings.Join(classes, " ")}.write(markup)
	markup.WriteString(">")
	for _, child := range n.children {
		child.write(markup)
	}
	markup.WriteString("</" + n.tag + ">")
}

func (a attribute) write(markup *strings.Builder) {
	if a.value != "" {
		markup.WriteString(" " + a.name + `="` + html.EscapeString(a.value) + `"`)
	}
}
