package parts

import (
	"strings"

	"dicedollars/app/internal/browser"
)

// Letter names the key whether or not Caps Lock is on.
func Letter(e browser.Event) string { return strings.ToLower(e.Key()) }

// IsUndo reports whether a key is U or Ctrl+Z.
func IsUndo(e browser.Event) bool {
	return Letter(e) == "u" && !e.Ctrl() || Letter(e) == "z" && e.Ctrl() && !e.Shift()
}
