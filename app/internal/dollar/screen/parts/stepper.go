package parts

import (
	"strconv"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/dollar/board"
	"dicedollars/app/internal/dollar/play"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
)

// A Stepper is a field for a whole number, between a minus and a plus button.
type Stepper struct {
	// typed is the field's text while it is being typed in.
	typed *string
	// before is the number from before the typing began.
	before  int64
	Failure error
}

// Render shows the caption, and speaks the label.
func (s *Stepper) Render(label, caption string, value int64, set func(int64) error) *view.Node {
	shown := strconv.FormatInt(value, 10)
	if s.typed != nil {
		shown = *s.typed
	}
	by := func(icon string, name text.Message, change int64) *view.Node {
		return view.IconButton(icon, text.T(name), func() { s.typed, s.Failure = nil, set(value+change) }).Repeats()
	}
	field := view.TextInput(shown, func(typed string) {
		before := value
		if s.typed != nil {
			before = s.before
		}
		number, err := play.ParseWhole(typed)
		if err == nil {
			err = set(number)
		}
		if err != nil {
			// Each keystroke is taken at once, so a refused 12345 would leave 1234 behind.
			_ = set(before) // It was accepted once.
		}
		*s = Stepper{typed: &typed, before: before, Failure: err}
	}).Label(label).Attr("dir", "ltr")
	return view.E("div.stack",
		view.E("div.stepper",
			view.E("span").Attr("aria-hidden", "true").Text(caption),
			by("minus", "One less", -1), field, by("plus", "One more", 1),
		),
		view.Alert(s.Failure),
	)
}

// ForSpot is the field for a spot's dollars. Enter leads back to the spot.
func (s *Stepper) ForSpot(surface *board.Surface, b dollar.Board, spot graph.Spot, set func(int64) error) *view.Node {
	name := SpotArg(b, spot)
	field := s.Render(text.T("Dollars on spot {spot}", name), text.T("Spot {spot}", name), b.Dollars[spot], set)
	// Each spot has a field of its own, so that none shows what was typed for another.
	return view.Keyed(strconv.Itoa(int(spot)), field.On("keydown", func(e browser.Event) {
		if e.Key() == "Enter" && e.Target().Is("input") {
			e.Prevent()
			surface.Focus(spot)
		}
	}))
}

// FocusAmount lets the player type at once, except where that would bring up
// an on-screen keyboard over the board.
func FocusAmount() {
	if browser.Matches("(pointer: coarse)") {
		return
	}
	view.AfterRender(func() {
		field := browser.Find(".stepper input")
		field.Focus()
		field.Select()
	})
}
