package page

import (
	"strconv"
	"time"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// Settings are the player's choices for both games. The zero value is the default.
type Settings struct {
	// Speed is "", "fast" or "instant".
	Speed string `json:"speed,omitempty"`
	// Theme is "", "light" or "dark".
	Theme string `json:"theme,omitempty"`
	Sound bool   `json:"sound,omitempty"`
	// Language is a tag, or "" for the browser's. The loader reads it too.
	Language string `json:"language,omitempty"`
	// WaitForCoins ignores taps while coins fly, as the original game does.
	WaitForCoins bool `json:"waitForCoins,omitempty"`
	// NoShortcuts turns the one-letter keys off, for speech input.
	NoShortcuts bool `json:"noShortcuts,omitempty"`
}

const settingsID = "all"

var storedSettings = store.Define(store.Kind[Settings]{Name: "settings"})

const (
	prefersDark  = "(prefers-color-scheme: dark)"
	prefersStill = "(prefers-reduced-motion: reduce)"
)

// LoadSettings reads the player's choices, and from then on follows the
// device's where the player has made none.
func (e *Env) LoadSettings() {
	e.Settings, _ = storedSettings.Load(e.Store, settingsID)
	e.applySettings()
	browser.OnMediaChange(prefersDark, e.applySettings)
	browser.OnMediaChange(prefersStill, e.applySettings)
}

// ChangeSettings saves a change on top of whatever other tabs have changed.
func (e *Env) ChangeSettings(change func(*Settings)) {
	e.Settings, _ = storedSettings.Load(e.Store, settingsID)
	change(&e.Settings)
	storedSettings.Save(e.Store, settingsID, e.Settings)
	e.applySettings()
}

func (e *Env) applySettings() {
	theme := "light"
	if e.Settings.Theme == "dark" || e.Settings.Theme == "" && browser.Matches(prefersDark) {
		theme = "dark"
	}
	html := browser.Find("html")
	html.SetAttr("data-theme", theme)
	html.SetAttr("data-still", strconv.FormatBool(e.Motion(time.Second) == 0))
}

// Motion is how long something that normally takes this long should take.
// Zero means no animation at all.
func (e *Env) Motion(normal time.Duration) time.Duration {
	switch {
	case e.Settings.Speed == "instant" || browser.Matches(prefersStill):
		return 0
	case e.Settings.Speed == "fast":
		return normal / 2
	}
	return normal
}

// Chime plays notes, in hertz, if sound is on.
func (e *Env) Chime(notes ...float64) {
	if e.Settings.Sound {
		browser.Chime(notes...)
	}
}

// Fanfare is the sound of a win.
func (e *Env) Fanfare() { e.Chime(523, 659, 784, 1047) }

// SoundOffer is a button for a first win, which turns sound on and off again. A frame, which may be a lesson's, has none.
func (e *Env) SoundOffer() *view.Node {
	if browser.Framed() {
		return nil
	}
	icon := "sound-off"
	if e.Settings.Sound {
		icon = "sound-on"
	}
	return view.Button(icon, text.T("Sound"), func() {
		e.ChangeSettings(func(s *Settings) { s.Sound = !s.Sound })
		e.Fanfare()
	}).Flag("aria-pressed", e.Settings.Sound).Class("sound-offer", true)
}
