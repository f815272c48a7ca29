package page

import (
	"time"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// Messages is what the app tells the player outside any one screen.
type Messages struct {
	spoken string
	toast  string
	// action is the label of the toast's button, which calls act.
	action  string
	act     func()
	fade    view.Timer
	failure error
	trouble error
	dialog  func() *view.Node
	// purging is the thing in the bin that the player is being asked about.
	purging string
}

// Say tells a screen reader what happened.
func (m *Messages) Say(words string) {
	if words == m.spoken {
		words += "\u00a0" // a live region speaks only when it changes
	}
	m.spoken = words
}

// Toast shows a short notice for a while.
func (m *Messages) Toast(notice string) { m.ToastAction(notice, "", nil) }

// ToastUndo offers to take back what a notice tells of. Its button is not named
// Undo, which a screen's own tool may be.
func (m *Messages) ToastUndo(notice string, undo func()) {
	m.ToastAction(notice, text.T("Bring back"), undo)
}

// ToastAction shows a notice with a button.
func (m *Messages) ToastAction(notice, action string, act func()) {
	m.toast, m.action, m.act = notice, action, act
	stay := 4*time.Second + time.Duration(len(notice))*50*time.Millisecond
	if act != nil {
		stay *= 2
	}
	m.fade.After(stay, m.dropToast)
}

func (m *Messages) dropToast() { m.toast, m.act = "", nil }

// OpenDialog shows what draw gives, a view.Dialog, in place of any open one. It
// stays until CloseDialog, or until the screen is left.
func (m *Messages) OpenDialog(draw func() *view.Node) {
	// An old notice would only take room from the dialog. One with a button may still be wanted.
	if m.act == nil {
		m.dropToast()
	}
	m.dialog = draw
}

// CloseDialog closes the dialog, if one is open.
func (m *Messages) CloseDialog() { m.dialog = nil }

// Ask opens a dialog with this title. Its body calls done to close it.
func (m *Messages) Ask(title text.Message, body func(done func()) *view.Node) {
	m.OpenDialog(func() *view.Node { return view.Dialog(text.T(title), m.CloseDialog, body(m.CloseDialog)) })
}

// Fail shows an error until it is dismissed or another screen opens. Inside a
// dialog, which covers it, use view.Alert.
func (m *Messages) Fail(err error) { m.failure = err }

// Warn shows trouble with storage until it is dismissed, on whichever screen.
func (m *Messages) Warn(err error) { m.trouble = err }

// Clear drops what belongs to the screen that is being left. A plain toast
// stays, as it may be about the screen that is coming.
func (m *Messages) Clear() {
	m.failure, m.spoken, m.dialog = nil, "", nil
	m.purging = ""
	m.DropOffer()
}

// DropOffer takes away a toast that has a button, once the player has gone on without it.
func (m *Messages) DropOffer() {
	if m.act != nil {
		m.dropToast()
	}
}

// Banners draws what stays until it is dismissed. It sits above the screen, so
// that it never covers a spot or a button.
func (m *Messages) Banners() *view.Node {
	banners := view.E("div.banners")
	var failure, trouble *view.Node
	if m.failure != nil {
		failure = view.E("div.banner.failure", view.Alert(m.failure), view.IconButton("close", text.T("Dismiss"), func() { m.failure = nil }))
	}
	if m.trouble != nil {
		trouble = view.E("div.banner", view.P(m.trouble.Error()), view.IconButton("close", text.T("Dismiss"), func() { m.trouble = nil }))
	}
	return banners.Add(failure, view.E("div", trouble).Attr("role", "status"))
}

// Notices draws the toast, the live region and the open dialog.
func (m *Messages) Notices() *view.Node {
	var toast, dialog *view.Node
	if m.dialog != nil {
		dialog = m.dialog()
	}
	if m.toast != "" {
		toast = m.drawToast()
	}
	// Nothing behind a dialog can be pressed or heard.
	if dialog.AddToDialog(view.E("div.dialog-toasts", toast).Attr("role", "status")) {
		toast = nil
	}
	return view.E("div",
		view.E("div.toasts", toast).Attr("role", "status"),
		view.E("div.unseen").Attr("id", "spoken").Attr("aria-live", "polite").Text(m.spoken),
		dialog,
	)
}

func (m *Messages) drawToast() *view.Node {
	closeAnd := func(act func()) func() {
		return func() {
			m.dropToast()
			act()
			view.AfterRender(func() {
				if browser.Focused().Is("body") { // the button took the keyboard with it
					browser.Find("h1").Focus()
				}
			})
		}
	}
	return view.E("div.toast",
		view.E("span").Text(m.toast),
		view.If(m.act != nil, view.Button("", m.action, closeAnd(m.act))),
		view.IconButton("close", text.T("Dismiss"), closeAnd(func() {})),
	)
}
