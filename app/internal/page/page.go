// Package page is the contract between the shell and its screens: what a
// screen must do, and what it is given.
package page

import (
	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/view"
)

// A Screen fills the page below the top bar. Each link that is followed makes
// a new one.
type Screen interface {
	// Title is the page's heading, and the tab's name.
	Title() string
	// Render draws the screen from its state and changes nothing. Its root has
	// class "fill" to fit the window exactly, or "sheet" to scroll.
	Render() *view.Node
}

// A KeyHandler is a Screen with shortcuts. It is not called for typing in a
// field, while a dialog is open, or for Space and Enter on a button or link.
type KeyHandler interface{ Key(browser.Event) }

// A Nested screen has a way back, which the top bar shows in place of Home
// unless the label is "".
type Nested interface {
	Back() (label, fragment string)
}

// Env is what all screens share.
type Env struct {
	Store    *store.Store
	Settings Settings
	Options  Options
	// FirstLink is the fragment that the page was opened with.
	FirstLink string
	Messages
	lifetime
	// retry waits to try saving again.
	retry view.Timer
}

// Href is a fragment with the embedding page's options on it, for an anchor.
func (e *Env) Href(fragment string) string { return e.Options.On(fragment) }

// Go opens another screen.
func (e *Env) Go(fragment string) { browser.Go(e.Href(fragment)) }

// ShowLink puts the link of the game in progress in the address bar, without
// leaving the screen.
func (e *Env) ShowLink(fragment string) { browser.ReplaceFragment(e.Href(fragment)) }

// A Traveller is a Screen that can carry its state into a new tab, where a
// frame's storage is out of reach. Others go by the link in the address bar.
type Traveller interface{ LinkWithProgress() string }
