package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Storage is the browser's local or session storage.
type Storage struct{ value app.Value }

// LocalStorage is shared by all tabs. It reports false where it is blocked.
func LocalStorage() (Storage, bool) { return storage("local") }

// SessionStorage belongs to this tab. It reports false where it is blocked.
func SessionStorage() (Storage, bool) { return storage("session") }

func storage(name string) (Storage, bool) {
	value := host().Get(name)
	return Storage{value}, value.Truthy()
}

// Get reads a key, and reports whether it is there.
func (s Storage) Get(key string) (text string, found bool) {
	_ = try(func() { // storage that has stopped working holds nothing
		value := s.value.Call("getItem", key)
		text, found = stringOf(value), !value.IsNull()
	})
	return text, found
}

// Set writes a key. It fails when storage is full.
func (s Storage) Set(key, text string) error {
	return try(func() { s.value.Call("setItem", key, text) })
}

// Delete removes a key.
func (s Storage) Delete(key string) {
	_ = try(func() { s.value.Call("removeItem", key) }) // as in Get
}

// Keys lists the keys that start with the prefix, in no particular order.
func (s Storage) Keys(prefix string) []string {
	// One string crosses into Go far faster than a thousand.
	return strings.FieldsFunc(host().Call("keys", s.value, prefix).String(), func(r rune) bool { return r == '\n' })
}

// Persist asks the browser not to clear the site's storage when it tidies up.
// It may say no, so nothing is promised on the strength of it.
func Persist() {
	await(func() app.Value { return app.Window().Get("navigator").Get("storage").Call("persist") }, func(app.Value, error) {})
}

// StorageMayNotLast reports whether this is Safari's engine in another site's
// frame, where writes succeed but are gone when the browser quits.
func StorageMayNotLast() bool {
	apple := strings.HasPrefix(stringOf(app.Window().Get("navigator").Get("vendor")), "Apple")
	return apple && Framed() && guarded(guarded(app.Window().Get("top"), "location"), "href").IsNull()
}
