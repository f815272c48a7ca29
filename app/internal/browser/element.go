package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// An Element is a node of the page. On one that was not found, methods do
// nothing and return zero values.
type Element struct{ value app.Value }

// A Rect is a box in CSS pixels from the window's top left corner.
type Rect struct{ X, Y, Width, Height float64 }

// ElementOf wraps a node that go-app has mounted.
func ElementOf(value app.Value) Element { return Element{value} }

// Find returns the page's first match for a CSS selector.
func Find(selector string) Element { return Element{document()}.Find(selector) }

// Focused returns the element that has the keyboard.
func Focused() Element { return Element{document().Get("activeElement")} }

// Exists reports whether the element was found.
func (e Element) Exists() bool { return e.value != nil && e.value.Truthy() }

// Removed reports whether the element was found, and has since left the page.
func (e Element) Removed() bool { return e.Exists() && !e.value.Get("isConnected").Truthy() }

func (e Element) call(method string, args ...any) app.Value {
	if !e.Exists() || !e.value.Get(method).Truthy() {
		return app.Null()
	}
	return e.value.Call(method, args...)
}

func (e Element) text(property string) string {
	if !e.Exists() {
		return ""
	}
	return stringOf(e.value.Get(property))
}

func stringOf(value app.Value) string {
	if value.Type() != app.TypeString {
		return ""
	}
	return value.String()
}

// Find returns the first descendant that matches.
func (e Element) Find(selector string) Element { return Element{e.call("querySelector", selector)} }

// Closest returns the element itself or its nearest ancestor that matches.
func (e Element) Closest(selector string) Element { return Element{e.call("closest", selector)} }

// Is reports whether the element matches.
func (e Element) Is(selector string) bool { return e.call("matches", selector).Truthy() }

// Attr reads an attribute, or "" where there is none.
func (e Element) Attr(name string) string { return stringOf(e.call("getAttribute", name)) }

// SetAttr writes an attribute behind go-app's back: use it only for those
// that no Render sets.
func (e Element) SetAttr(name, value string) { e.call("setAttribute", name, value) }

// Text is the text inside the element.
func (e Element) Text() string { return e.text("textContent") }

// Markup is the HTML inside the element.
func (e Element) Markup() string { return e.text("innerHTML") }

// Value is what a field holds.
func (e Element) Value() string { return e.text("value") }

// SetValue replaces what a field holds.
func (e Element) SetValue(text string) {
	if e.Exists() {
		e.value.Set("value", text)
	}
}

// Focus gives the element the keyboard, without scrolling.
func (e Element) Focus() { e.call("focus", object{"preventScroll": true}) }

// Reveal scrolls just far enough to show the element.
func (e Element) Reveal() { e.call("scrollIntoView", object{"block": "nearest"}) }

// Centre scrolls an ancestor to have the element in its middle. Unlike Reveal, it never scrolls an embedding page.
func (e Element) Centre(scroller Element) {
	if e.Exists() && scroller.Exists() {
		own, frame := e.Rect(), scroller.Rect()
		scroller.call("scrollBy", 0, own.Y+own.Height/2-frame.Y-frame.Height/2)
	}
}

// Select selects a field's text, ready to be copied.
func (e Element) Select() { e.call("select") }

// Click activates the element.
func (e Element) Click() { e.call("click") }

// ShowModal opens a dialog element above the page.
func (e Element) ShowModal() { e.call("showModal") }

// Rect is where the element is drawn.
func (e Element) Rect() Rect {
	box := e.call("getBoundingClientRect")
	if !box.Truthy() {
		return Rect{}
	}
	return Rect{box.Get("x").Float(), box.Get("y").Float(), box.Get("width").Float(), box.Get("height").Float()}
}

// Listen handles an event without drawing the page again, for events that come
// in floods. Call view.Do from the handler when something has changed.
func (e Element) Listen(event string, handle func(Event)) (stop func()) {
	return listen(e.value, event, handle)
}

// OnResize reports the element's size now and whenever it changes.
func (e Element) OnResize(resized func(Rect)) (stop func()) {
	notify := callback(func(app.Value) { resized(e.Rect()) })
	observer := app.Window().Get("ResizeObserver").New(notify)
	observer.Call("observe", e.value)
	return func() {
		observer.Call("disconnect")
		notify.Release()
	}
}

// Animate moves the element through CSS transforms, then lets go of it.
func (e Element) Animate(duration time.Duration, easing string, transforms ...string) {
	e.call("animate", object{"transform": array(transforms)}, object{"duration": duration.Milliseconds(), "easing": easing})
}

// SetMarkup fills an element that has no children in any Render. The markup
// must hold no user's text.
func (e Element) SetMarkup(html string) {
	if e.Exists() {
		e.value.Set("innerHTML", html)
	}
}
