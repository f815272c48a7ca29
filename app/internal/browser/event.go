package browser

import (
	"strings"
	"time"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// An Event is something that the player or the browser did.
type Event struct{ value app.Value }

// EventOf wraps an event that go-app delivered.
func EventOf(e app.Event) Event { return Event{e.Value} }

// Target is the element that the event happened on.
func (e Event) Target() Element { return Element{e.value.Get("target")} }

// Prevent stops the browser's own response to the event.
func (e Event) Prevent() { e.value.Call("preventDefault") }

// Prevented reports whether a handler has already dealt with the event.
func (e Event) Prevented() bool { return e.value.Get("defaultPrevented").Truthy() }

// Key names the key pressed, such as "k", " " or "ArrowLeft". A letter of another
// alphabet is named as the Latin letter in its place, so that shortcuts work on
// any keyboard. A key that belongs to an input method has no name: an Enter
// that confirms a Japanese word is not one that ends the typing.
func (e Event) Key() string {
	// Safari has ended the composition by the time of its Enter, and only this code tells.
	const inputMethod = 229
	if e.value.Get("isComposing").Truthy() || e.number("keyCode") == inputMethod {
		return ""
	}
	return latinKey(stringOf(e.value.Get("key")), stringOf(e.value.Get("code")))
}

// latinKey names a key by its place on the keyboard if it types in another script.
func latinKey(key, place string) string {
	first, _ := utf8.DecodeRuneInString(key)
	const firstGreek = 0x370 // all before it is Latin, or a sign that Latin keyboards have
	if key == "" || first < firstGreek {
		return key
	}
	for _, kind := range []string{"Key", "Digit"} {
		if name, found := strings.CutPrefix(place, kind); found {
			return strings.ToLower(name)
		}
	}
	return key
}

// Ctrl reports whether Control, or Command on a Mac, is held.
func (e Event) Ctrl() bool { return e.value.Get("ctrlKey").Truthy() || e.value.Get("metaKey").Truthy() }

// Shift reports whether Shift is held.
func (e Event) Shift() bool { return e.value.Get("shiftKey").Truthy() }

// Alt reports whether Alt is held.
func (e Event) Alt() bool { return e.value.Get("altKey").Truthy() }

// Repeat reports whether a key is being held down.
func (e Event) Repeat() bool { return e.value.Get("repeat").Truthy() }

// Position is where the pointer is, in the units of Rect.
func (e Event) Position() (x, y float64) { return e.number("clientX"), e.number("clientY") }

// Time is when the event happened, from the page's start, however late it is handled.
func (e Event) Time() time.Duration {
	return time.Duration(e.number("timeStamp") * float64(time.Millisecond))
}

// Pointer tells the fingers of a pinch apart.
func (e Event) Pointer() int { return int(e.number("pointerId")) }

// Touch reports whether the pointer is a finger.
func (e Event) Touch() bool { return stringOf(e.value.Get("pointerType")) == "touch" }

// MainButton reports whether a press is a touch or the mouse's main button.
func (e Event) MainButton() bool { return e.number("button") == 0 }

// Clicks is 0 for a click that no pointer made, such as a screen reader's.
func (e Event) Clicks() int { return int(e.number("detail")) }

// Wheel is how far the wheel turned, in pixels; positive is towards the player.
func (e Event) Wheel() float64 {
	const pixelsPerLine = 30
	if e.number("deltaMode") != 0 {
		return e.number("deltaY") * pixelsPerLine
	}
	return e.number("deltaY")
}

// Capture sends the rest of this pointer's events to the element, even when
// the pointer leaves it.
func (e Event) Capture(by Element) {
	// A pointer that has already lifted cannot be captured, and need not be.
	_ = try(func() { by.call("setPointerCapture", e.Pointer()) })
}

// Pasted is the text of a paste or of a drop.
func (e Event) Pasted() string {
	if transfer := e.transfer(); transfer.Truthy() {
		return stringOf(transfer.Call("getData", "text"))
	}
	return ""
}

func (e Event) transfer() app.Value {
	if clipboard := e.value.Get("clipboardData"); clipboard.Truthy() {
		return clipboard
	}
	return e.value.Get("dataTransfer")
}

func (e Event) number(property string) float64 {
	if value := e.value.Get(property); value.Type() == app.TypeNumber {
		return value.Float()
	}
	return 0
}
