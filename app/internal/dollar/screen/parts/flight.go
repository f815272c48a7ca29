package parts

import (
	"slices"
	"time"

	"dicedollars/app/internal/dollar/board"
	"dicedollars/app/internal/dollar/play"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/view"
	"dicedollars/engine/dollar"
)

const (
	coinTime = 300 * time.Millisecond
	undoTime = 160 * time.Millisecond
)

// A Flight is the picture catching up with a game that has already moved on.
type Flight struct {
	env     *page.Env
	surface *board.Surface
	// Shown is the position before the coins in the air.
	Shown play.Position
	// steps has the one in the air first.
	steps []dollar.Step
	// Long says that there are several steps.
	Long   bool
	back   bool
	landed func()
	timer  view.Timer
}

// NewFlight flies coins over a surface.
func NewFlight(env *page.Env, surface *board.Surface) Flight {
	return Flight{env: env, surface: surface}
}

// Active reports whether coins are in the air.
func (f *Flight) Active() bool { return len(f.steps) > 0 }

// Start calls landed at the end, which is at once where motion is off.
func (f *Flight) Start(motion play.Motion, landed func()) {
	*f = Flight{
		env:     f.env,
		surface: f.surface,
		timer:   f.timer,
		Shown:   motion.From,
		steps:   motion.ShownAs,
		Long:    len(motion.ShownAs) > 1,
		back:    motion.Back,
		landed:  landed,
	}
	f.takeOff()
}

func (f *Flight) takeOff() {
	each := f.env.Motion(coinTime)
	if each == 0 {
		f.Finish()
		return
	}
	script := make(dollar.Script, len(f.Shown.Script))
	for _, m := range f.steps[0] {
		script[m.Spot] += m.Times
	}
	if f.back {
		each = f.env.Motion(undoTime)
	} else {
		f.Shown.Moves += script.Moves()
	}
	f.surface.Fly(script, each)
	f.timer.After(each, func() {
		if len(f.steps) == 1 {
			f.Finish()
			return
		}
		f.steps = f.steps[1:]
		f.Shown.Board = f.Shown.Board.After(script)
		f.Shown.Script = slices.Clone(f.Shown.Script)
		for spot, times := range script {
			f.Shown.Script[spot] += times
		}
		f.env.Chime(1319)
		f.takeOff()
	})
}

// Stop lands the coins at once, and tells nobody.
func (f *Flight) Stop() {
	f.timer.Stop()
	f.steps = nil
	f.surface.Land()
}

// Finish lands the coins at once, as if they had flown.
func (f *Flight) Finish() {
	f.Stop()
	f.env.Chime(1319)
	f.landed()
}

// MostCheering is the most spots that a cheap machine can bounce smoothly.
const MostCheering = 40
