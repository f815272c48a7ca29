package screen

import (
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/race/play"
	"dicedollars/app/internal/race/saves"
	"dicedollars/app/internal/view"
	"dicedollars/engine/race"
)

// A Task is one race set by a teacher. It touches neither the store nor the
// address bar. Mark it with odds.Score. Any callback may be nil, and the first
// two may be called before Open returns.
type Task struct {
	// Settings include the attempt's seed.
	Settings race.Settings
	// History is what Changed last reported, or "" to begin.
	History race.History
	// Coach offers the coach, and starts with it on.
	Coach bool
	// Changed is called after every step, the computers' too.
	Changed func(*race.Game)
	// Finished is called when the winner's banner appears, which for a History
	// that is already complete is at once.
	Finished func(*race.Game)
	// Next draws the banner's main button.
	Next func() *view.Node
}

// Open makes the task's screen, which is also a page.KeyHandler and a
// page.Closer. It fails if the settings or the history break the rules.
func (t Task) Open(env *page.Env) (page.Screen, error) {
	controller, err := play.Resume(saves.Race{Settings: t.Settings, History: t.History}, taskHost{t})
	if err != nil {
		return nil, err
	}
	coach := t.Coach && !env.Options.NoCoach
	g := &game{env: env, race: controller, host: taskHost{t}, coachAllowed: coach, prefs: saves.Prefs{Coach: coach}}
	return g.start(), nil
}

type taskHost struct{ task Task }

func (t taskHost) Changed(m *play.Controller) {
	if t.task.Changed != nil {
		t.task.Changed(m.Game)
	}
}

func (taskHost) Latest(r saves.Race) saves.Race { return r }

func (taskHost) extras(*play.Controller) *view.Node { return nil }

func (t taskHost) finished(m *play.Controller) {
	if t.task.Finished != nil {
		t.task.Finished(m.Game)
	}
}

func (taskHost) preferred(saves.Prefs) {}

func (taskHost) newTool(*play.Controller) *view.Node { return nil }

func (t taskHost) afterword(*play.Controller) afterword {
	if t.task.Next == nil {
		return afterword{}
	}
	return afterword{next: t.task.Next()}
}
