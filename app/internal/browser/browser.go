// Package browser is the one place that touches JavaScript. It compiles
// natively too, so that the packages above it can be vetted and tested.
package browser

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// object is a JavaScript object literal, which go-app takes only in this type.
type object = map[string]any

func array(items []string) []any {
	values := make([]any, len(items))
	for i, item := range items {
		values[i] = item
	}
	return values
}

func document() app.Value { return app.Window().Get("document") }

// host is what the loader hands over: see Host in web/js/types.d.ts.
func host() app.Value { return app.Window().Get("diceDollars") }

// try turns a JavaScript exception, which reaches Go as a panic, into an error.
func try(call func()) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("%v", thrown)
		}
	}()
	call()
	return nil
}

// callback wraps a function for JavaScript. The caller releases it.
func callback(f func(argument app.Value)) app.Func {
	return app.FuncOf(func(_ app.Value, args []app.Value) any {
		if len(args) == 0 {
			f(app.Undefined())
		} else {
			f(args[0])
		}
		return nil
	})
}

// await calls done once the promise that start returns has settled.
func await(start func() app.Value, done func(app.Value, error)) {
	var fulfilled, rejected app.Func
	settle := func(value app.Value, err error) {
		fulfilled.Release()
		rejected.Release()
		done(value, err)
	}
	fulfilled = callback(func(value app.Value) { settle(value, nil) })
	rejected = callback(func(reason app.Value) {
		settle(nil, fmt.Errorf("%s", app.Window().Call("String", reason).String()))
	})
	if err := try(func() { start().Call("then", fulfilled, rejected) }); err != nil {
		settle(nil, err)
	}
}

func listen(target app.Value, event string, handle func(Event)) (stop func()) {
	listener := callback(func(e app.Value) { handle(Event{e}) })
	target.Call("addEventListener", event, listener, object{"passive": false})
	return func() {
		target.Call("removeEventListener", event, listener)
		listener.Release()
	}
}

func bytesToGo(buffer app.Value) []byte {
	array := app.Window().Get("Uint8Array").New(buffer)
	data := make([]byte, array.Length())
	app.CopyBytesToGo(data, array)
	return data
}

// Listen handles an event of the window, or one that bubbles up to it, until
// stop is called. The handler runs outside rendering: see view.Do.
func Listen(event string, handle func(Event)) (stop func()) {
	return listen(app.Window(), event, handle)
}

// Intercept sees an event before anything on the page does, and may drop it.
func Intercept(event string, inspect func(Event) (drop bool)) {
	app.Window().Call("addEventListener", event, callback(func(e app.Value) {
		if inspect(Event{e}) {
			e.Call("preventDefault")
			e.Call("stopImmediatePropagation")
		}
	}), true)
}

// Hidden reports whether the page is out of sight, as in a background tab.
func Hidden() bool { return document().Get("hidden").Truthy() }

// Matches reports whether a media query holds.
func Matches(query string) bool {
	return app.IsClient && app.Window().Call("matchMedia", query).Get("matches").Truthy()
}

// OnMediaChange calls back whenever a media query starts or stops holding.
func OnMediaChange(query string, changed func()) {
	listen(app.Window().Call("matchMedia", query), "change", func(Event) { changed() })
}

// SetStale says whether a change is waiting to be drawn, which gives tests and
// benchmarks a state to wait on.
func SetStale(stale bool) { host().Set("stale", stale) }

// Drawn tells the loader that the page's latest changes are the app's own: see web/js/translator.js.
func Drawn() { host().Call("drawn") }

// SetTitle names the tab.
func SetTitle(title string) { document().Set("title", title) }

// Print opens the print dialog. It reports false where a frame forbids that,
// which shows only in that the dialog never announces itself.
func Print() bool {
	opened := false
	defer Listen("beforeprint", func(Event) { opened = true })()
	_ = try(func() { app.Window().Call("print") }) // opened tells the outcome
	return opened || !Framed()
}

// CanFullScreen reports whether this page may fill the screen.
func CanFullScreen() bool { return document().Get("fullscreenEnabled").Truthy() }

// FullScreen reports whether the page fills the screen now.
func FullScreen() bool { return document().Get("fullscreenElement").Truthy() }

// ToggleFullScreen enters or leaves full screen.
func ToggleFullScreen(done func(error)) {
	await(func() app.Value {
		if FullScreen() {
			return document().Call("exitFullscreen")
		}
		return document().Get("documentElement").Call("requestFullscreen")
	}, func(_ app.Value, err error) { done(err) })
}

// Copy writes to the clipboard, which a frame may forbid.
func Copy(text string, done func(error)) {
	await(func() app.Value {
		return app.Window().Get("navigator").Get("clipboard").Call("writeText", text)
	}, func(_ app.Value, err error) { done(err) })
}
