// Package view is the small vocabulary that screens are written in, on top of
// go-app. It uses go-app's generic element only: each typed one (Div, Button…)
// brings about a hundred methods into the download.
package view

import (
	"math"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dicedollars/app/internal/browser"
)

// A Node is an element, a text or a part, built afresh by every Render. A nil
// Node draws nothing but holds its place: go-app matches children by position,
// so one that comes and goes would otherwise shift focus among its siblings.
type Node struct {
	// tag is empty for a text, and for a part, which is the leaf.
	tag        string
	attributes []attribute
	handlers   []handler
	children   []*Node
	text       string
	leaf       app.UI
	// dialog is the element inside what Dialog gives.
	dialog *Node
}

type attribute struct{ name, value string }

type handler struct {
	event  string
	handle func(browser.Event)
}

// E is an HTML or SVG element. The name may carry classes: "button.big.primary".
func E(name string, children ...*Node) *Node {
	tag, classes, _ := strings.Cut(name, ".")
	n := &Node{tag: tag}
	if classes != "" {
		n.Attr("class", strings.ReplaceAll(classes, ".", " "))
	}
	return n.Add(children...)
}

// T is text. It is never read as markup.
func T(text string) *Node { return &Node{text: text} }

// Name is a user's own words, such as a name or a title. They are in no
// catalogue, and keep their own direction.
func Name(words string) *Node { return E("bdi").Attr("translate", "no").Text(words) }

// If is the node when show holds, and nil otherwise.
func If(show bool, n *Node) *Node {
	if show {
		return n
	}
	return nil
}

// Add appends children.
func (n *Node) Add(children ...*Node) *Node {
	n.children = append(n.children, children...)
	return n
}

// Text appends text.
func (n *Node) Text(text string) *Node { return n.Add(T(text)) }

// Attr sets an attribute. An empty value leaves it out.
func (n *Node) Attr(name, value string) *Node {
	n.attributes = append(n.attributes, attribute{name, value})
	return n
}

// Num sets an attribute to a number, rounded to hundredths.
func (n *Node) Num(name string, value float64) *Node { return n.Attr(name, Decimal(value)) }

// Int sets an attribute to a whole number.
func (n *Node) Int(name string, value int) *Node { return n.Attr(name, strconv.Itoa(value)) }

// Flag sets "true" or "false", as ARIA states want and as go-app wants for
// checked, disabled, hidden, open, readonly and selected.
func (n *Node) Flag(name string, on bool) *Node { return n.Attr(name, strconv.FormatBool(on)) }

// Class adds a class when on holds.
func (n *Node) Class(name string, on bool) *Node {
	if on {
		n.Attr("class", name)
	}
	return n
}

// Label gives the element its spoken name.
func (n *Node) Label(name string) *Node { return n.Attr("aria-label", name) }

// Value sets what a field holds, whenever that differs from the last Render.
func (n *Node) Value(text string) *Node {
	if text == "" {
		// go-app drops an empty value, so clearFields does it.
		return n.Attr("data-empty", "due")
	}
	return n.Attr("value", text)
}

// On handles an event, after which the page is drawn again.
func (n *Node) On(event string, handle func(browser.Event)) *Node {
	n.handlers = append(n.handlers, handler{event, handle})
	return n
}

// Click handles a click, a tap, or Enter on a button.
func (n *Node) Click(do func()) *Node { return n.On("click", func(browser.Event) { do() }) }

// Repeats marks a control that is meant to be tapped quickly again and again,
// such as Undo. Any other does one thing for a double tap.
func (n *Node) Repeats() *Node { return n.Attr("data-repeats", "true") }

// Final marks a control whose answer cannot be taken back. Even a slow double tap does not reach it.
func (n *Node) Final() *Node { return n.Attr("data-final", "true") }

// Input reports a field's text as it is typed.
func (n *Node) Input(changed func(string)) *Node {
	return n.On("input", func(e browser.Event) { changed(e.Target().Value()) })
}

// Enter handles the Enter key in a field. Forms are no use for that: a frame's
// sandbox may forbid them.
func (n *Node) Enter(do func()) *Node {
	return n.On("keydown", func(e browser.Event) {
		if e.Key() == "Enter" && !e.Shift() {
			e.Prevent()
			do()
		}
	})
}

// HTML is the node as markup, for tests that need no browser.
func (n *Node) HTML() string { return app.HTMLString(n.ui()) }

func (n *Node) ui() app.UI {
	switch {
	case n == nil:
		return app.Text("")
	case n.leaf != nil:
		return n.leaf
	case n.tag == "":
		return app.Text(n.text)
	}
	element := app.Elem(n.tag)
	switch n.tag {
	case "svg", "g", "path", "circle", "ellipse", "rect", "line", "polygon", "polyline", "text", "tspan", "use", "title":
		element.XMLNS("http://www.w3.org/2000/svg")
	}
	for _, a := range n.attributes {
		element.Attr(a.name, a.value)
	}
	for _, h := range n.handlers {
		// go-app keeps the first closure it saw unless the scope changes.
		element.On(h.event, func(_ app.Context, e app.Event) {
			root.setStale(true)
			h.handle(browser.EventOf(e))
		}, root.scope)
	}
	children := make([]app.UI, len(n.children))
	for i, child := range n.children {
		children[i] = child.ui()
	}
	return element.Body(children...)
}

// Point writes a pair of coordinates for an SVG path.
func Point(x, y float64) string { return Decimal(x) + " " + Decimal(y) }

// Decimal writes a coordinate, rounded to hundredths.
func Decimal(value float64) string {
	return strconv.FormatFloat(math.Round(value*100)/100, 'f', -1, 64)
}
