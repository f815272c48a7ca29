package page

import (
	"time"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/view"
)

// Messages is what the app tells the player outside any one screen.
type Messages struct {
	spoken  string
	toast   string
	undo    func()
	fade    view.Timer
	failure error
	trouble error
}

// Say tells a screen reader what happened.
func (m *Messages) Say(text string) {
	if text == m.spoken {
		text += "\u00a0" // a live region speaks only when it changes
	}
	m.spoken = text
}

// Toast shows a short notice for a while.
func (m *Messages) Toast(text string) { m.ToastUndo(text, nil) }

// ToastUndo shows a notice with an Undo button.
func (m *Messages) ToastUndo(text string, undo func()) {
	m.toast, m.undo = text, undo
	stay := 4*time.Second + time.Duration(len(text))*50*time.Millisecond
	if undo != nil {
		stay *= 2
	}
	m.fade.After(stay, m.dropToast)
}

func (m *Messages) dropToast() { m.toast, m.undo = "", nil }

// Fail shows an error until it is dismissed or another screen opens. Inside a
// dialog, which covers it, use view.Alert.
func (m *Messages) Fail(err error) { m.failure = err }

// Warn shows trouble with storage until it is dismissed, on whichever screen.
func (m *Messages) Warn(err error) { m.trouble = err }

// Clear drops what belongs to the screen that is being left. A plain toast
// stays, as it may be about the screen that is coming.
func (m *Messages) Clear() {
	m.failure, m.spoken = nil, ""
	if m.undo != nil {
		m.dropToast()
	}
}

// Banners draws what stays until it is dismissed. It sits above the screen, so
// that it never covers a spot or a button.
func (m *Messages) Banners() *view.Node {
	banners := view.E("div.banners")
	var failure, trouble *view.Node
	if m.failure != nil {
		failure = view.E("div.banner.failure", view.Alert(m.failure), view.IconButton("close", "Dismiss", func() { m.failure = nil }))
	}
	if m.trouble != nil {
		trouble = view.E("div.banner", view.P(view.Sentence(m.trouble.Error())), view.IconButton("close", "Dismiss", func() { m.trouble = nil }))
	}
	return banners.Add(failure, view.E("div", trouble).Attr("role", "status"))
}

// Notices draws the toast and the live region.
func (m *Messages) Notices() *view.Node {
	var toast *view.Node
	if undo := m.undo; m.toast != "" {
		toast = view.E("div.toast", view.E("span").Text(m.toast), view.If(undo != nil, view.Button("", "Undo", func() {
			m.dropToast()
			undo()
			view.AfterRender(func() {
				if browser.Focused().Is("body") { // the button took the keyboard with it
					browser.Find("h1").Focus()
				}
			})
		}).Label("Undo: "+m.toast)))
	}
	return view.E("div",
		view.E("div.toasts", toast).Attr("role", "status"),
		view.E("div.unseen").Attr("id", "spoken").Attr("aria-live", "polite").Text(m.spoken),
	)
}
