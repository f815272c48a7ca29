package game

import (
	"dicedollars/app/internal/dollar/play"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/dollar"
	"dicedollars/engine/solve"
)

// A Task is a board set by a teacher. Its screen touches neither the game in
// progress, the records nor the address bar. Its functions must all be set.
type Task struct {
	Title string
	// Board must be one that saves.Playable accepts.
	Board dollar.Board
	Rule  dollar.Rule
	// Par is the best known. Unless it is Proven, the screen searches too.
	Par    int64
	Proven bool
	Hints  bool
	// AskUnwinnable hides par and offers "This can't be won".
	AskUnwinnable bool
	Saved         saves.Attempt
	// Changed is told of every change, and Finished then of a win or a right
	// "This can't be won", while the coins are still in the air.
	Changed, Finished func(saves.Attempt)
	// Next draws what leads on from a finished board, with the main button. It is always in view.
	Next func() *view.Node
}

// taskHost tells an activity of the play.
type taskHost struct {
	Task
	env *page.Env
}

func (t *taskHost) Permits() play.Permits {
	return play.Permits{Hints: t.Hints && !t.env.Options.NoHints}
}

func (t *taskHost) Lesson(*play.Session) play.Lesson {
	if t.Proven {
		return play.Lesson{Par: t.Par, Ask: t.AskUnwinnable}
	}
	return play.Lesson{Ask: t.AskUnwinnable}
}

func (t *taskHost) Changed(s *play.Session)                  { t.Task.Changed(s.Attempt()) }
func (t *taskHost) Finished(s *play.Session, _ solve.Result) { t.Task.Finished(s.Attempt()) }
func (t *taskHost) opened(*game)                             {}
func (t *taskHost) tip(*game) text.Message                   { return "" }
func (t *taskHost) caption(*game) *view.Node                 { return nil }
func (t *taskHost) offer(*game) *view.Node                   { return nil }
func (t *taskHost) arrival() play.Arrival                    { return play.Everything }
func (t *taskHost) ending(*game) ending                      { return ending{onward: t.Next(), leads: true} }

// OpenTask plays a task. The screen is a page.KeyHandler and a page.Closer.
func OpenTask(env *page.Env, task Task) page.Screen {
	// The activity saves the work. This library is only for Undo after a restart.
	g := newGame(env, &taskHost{task, env}, play.NewLibrary(store.New(store.Config{Device: store.Memory{}})))
	saved := saves.Saved{Setup: saves.NewSetup(task.Board, task.Rule), Attempt: task.Saved}
	saved.Name = task.Title
	if err := g.play.Open(saved); err != nil {
		env.Fail(err)
		g.play.Start(saved.Setup)
	}
	return g
}
