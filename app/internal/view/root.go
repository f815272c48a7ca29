package view

import (
	"strconv"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dicedollars/app/internal/browser"
)

// root is the one go-app component that holds state. Every event draws the
// whole page from it; Pure keeps that cheap.
var root = &rootComponent{}

type rootComponent struct {
	app.Compo
	start   func()
	render  func() *Node
	after   func()
	context app.Context
	started bool
	stale   bool
	renders int
	scope   app.EventOption
	drawn   []func()
}

// Run calls start, then draws the page with render for as long as it is open,
// and calls after whenever it has.
func Run(start func(), render func() *Node, after func()) {
	root.start, root.render, root.after = start, render, after
	// Whatever the path is, it is the only one. A pattern would link the regexp compiler.
	app.Route("/"+strings.TrimPrefix(app.Window().URL().Path, "/"), func() app.Composer { return root })
	app.RunWhenOnBrowser()
}

func (r *rootComponent) OnMount(ctx app.Context) {
	r.context, r.started = ctx, true
	browser.TakeOverLinks()
	r.start()
}

func (r *rootComponent) Render() app.UI {
	if !r.started {
		return E("div").ui()
	}
	r.renders++
	r.scope = app.EventScope(strconv.Itoa(r.renders))
	page := r.render().ui()
	r.context.Defer(func(app.Context) {
		r.setStale(false)
		clearFields()
		r.after()
		due := r.drawn
		r.drawn = nil
		for _, do := range due {
			do()
		}
		browser.Drawn()
	})
	return page
}

func (r *rootComponent) setStale(stale bool) {
	if r.stale != stale {
		r.stale = stale
		browser.SetStale(stale)
	}
}

func clearFields() {
	for field := browser.Find("[data-empty=due]"); field.Exists(); field = browser.Find("[data-empty=due]") {
		field.SetValue("")
		field.SetAttr("data-empty", "done")
	}
}

// Do makes a change from outside an On handler, and draws the page again.
// In a test without a browser it only makes the change.
func Do(change func()) {
	if !root.started {
		change()
		return
	}
	root.context.Dispatch(func(app.Context) {
		root.setStale(true)
		change()
	})
}

// Refresh draws the page again.
func Refresh() { Do(func() {}) }

// AfterRender runs once the page shows the changes made so far: the time to
// move focus or start an animation.
func AfterRender(do func()) {
	if root.started {
		root.drawn = append(root.drawn, do)
		Refresh()
	}
}

// Focus gives the keyboard to the selector's match after the next render.
func Focus(selector string) { AfterRender(func() { browser.Find(selector).Focus() }) }

// A Timer makes one change later. Its zero value is ready to use.
type Timer struct{ pending *time.Timer }

// After replaces whatever the timer was waiting to do.
func (t *Timer) After(wait time.Duration, change func()) {
	t.Stop()
	var mine *time.Timer
	mine = time.AfterFunc(wait, func() {
		Do(func() {
			if t.pending == mine {
				t.pending = nil
				change()
			}
		})
	})
	t.pending = mine
}

// Stop cancels the change, even one that is already queued.
func (t *Timer) Stop() {
	if t.pending != nil {
		t.pending.Stop()
		t.pending = nil
	}
}
