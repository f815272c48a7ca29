package pupil

import (
	"strconv"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/player"
	"dicedollars/app/internal/classroom/progress"
	"dicedollars/app/internal/classroom/ready"
	"dicedollars/app/internal/dollar/saves"
	dollargame "dicedollars/app/internal/dollar/screen/game"
	"dicedollars/app/internal/page"
	racescreen "dicedollars/app/internal/race/screen"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/race"
)

// A taskScreen is the frame round one task, whatever its kind.
type taskScreen struct {
	visit
	task activity.Task
	// body may also be a page.KeyHandler and a page.Closer.
	body interface{ Render() *view.Node }
	// starts counts the games opened, so that each gets fresh elements.
	starts int
	// score is that of the attempt that ended last.
	score int
	// newTab is the link for a new tab, made when the work had had newTabAt changes.
	newTab   string
	newTabAt int
}

func openTask(v visit) page.Screen {
	t := &taskScreen{visit: v, task: v.Activity.Tasks[v.Task]}
	if delivery := v.Delivery(); delivery == progress.CutOff || delivery == progress.NoCredit {
		v.env.Fail(text.Error(notices[delivery]))
	}
	t.start()
	return t
}

func (t *taskScreen) start() {
	t.starts++
	saved := t.Open(t.Task)
	if mark, err := t.task.Mark(saved); err == nil { // a reload after the end
		t.score = mark.Score
	}
	switch task := t.task.(type) {
	case activity.Board:
		t.body = t.openBoard(task, saved)
	case activity.Race:
		t.body = t.openRace(task, saved)
	case activity.KeepOrRoll:
		t.body = openSet(t, task, "race", openDilemma)
	case activity.Predict:
		t.body = openSet(t, task, "dollar", openLending)
	case activity.Question:
		t.body = openQuestion(t, task, saved)
	}
}

func (t *taskScreen) work() progress.Work { return t.Progress.Tasks[t.Task] }

func (t *taskScreen) openBoard(task activity.Board, saved activity.Attempt) page.Screen {
	attempt := func(a saves.Attempt) activity.Attempt {
		return activity.Attempt{Steps: a.Steps, Hinted: a.Hinted, Shown: a.Shown, CalledUnwinnable: a.CalledUnwinnable}
	}
	return dollargame.OpenTask(t.env, dollargame.Task{
		Title: ready.Say(task.Name), Board: task.Board, Rule: task.Rule, Par: task.Par, Proven: task.Proven,
		Hints: t.Activity.Hints, AskUnwinnable: t.Activity.MayBeUnwinnable(),
		Saved: saves.Attempt{
			Steps: saved.Steps, Hinted: saved.Hinted, Shown: saved.Shown, CalledUnwinnable: saved.CalledUnwinnable,
		},
		Changed: func(a saves.Attempt) { t.Save(t.Task, attempt(a)) },
		Finished: func(a saves.Attempt) {
			ending := t.End(attempt(a))
			finish := page.Finish{Game: "dollar", Score: &ending.Score, Moves: ending.Moves, Helped: a.Hinted || a.Shown}
			if task.Proven {
				finish.Par = task.Par
			}
			t.ended(ending, finish)
		},
		Next: t.drawNext,
	})
}

func (t *taskScreen) openRace(task activity.Race, saved activity.Attempt) page.Screen {
	attempt := func(g *race.Game) activity.Attempt {
		return activity.Attempt{Seed: saved.Seed, Steps: string(g.History())}
	}
	game, err := racescreen.Task{
		Settings: task.Settings(saved.Seed), History: race.History(saved.Steps), Coach: task.Coach,
		Changed: func(g *race.Game) { t.Save(t.Task, attempt(g)) },
		Finished: func(g *race.Game) {
			ending := t.End(attempt(g))
			t.ended(ending, page.RaceFinish(g, ending.Score))
		},
		Next: t.drawNext,
	}.Open(t.env)
	if err != nil {
		panic(err) // a Tracker opens only attempts that replay
	}
	return game
}

// ended tells the embedding page of an attempt that has been counted.
func (t *taskScreen) ended(ending player.Ending, finish page.Finish) {
	t.score = ending.Score
	if !ending.Counted {
		return
	}
	if t.Delivery() == progress.Refused {
		t.env.Fail(text.Error(notices[progress.Refused]))
	} else if risk := t.risk(); risk != "" {
		t.env.ToastAction(text.T(risk), text.T("Show my result code"), t.showList)
	}
	finish.Activity = &page.Standing{Task: t.Task + 1, Tasks: len(t.Progress.Tasks), Done: t.Progress.Done(), Score: t.Progress.Score()}
	t.env.Finished(finish)
}

// drawNext is what a game shows once it has ended.
func (t *taskScreen) drawNext() *view.Node {
	score := view.E("p.task-score", view.T(text.T("Score")), view.E("b").Text(text.Number(t.score)))
	if best := t.work().Score; best > t.score {
		score.Text(text.T("Best {score}", text.Num("score", best)))
	}
	// A board has its own Replay.
	_, isRace := t.task.(activity.Race)
	again := view.If(isRace && t.score < 100, view.Button("restart", text.T("Try again"), t.again))
	return view.E("div.task-next", view.If(t.task.Marked(), score), again, t.drawOnward())
}

func (t *taskScreen) drawOnward() *view.Node {
	if next, more := t.Progress.Next(t.Task); more {
		return view.Button("next", text.T("Next task"), func() { t.play(next) }).Class("primary", true)
	}
	return view.Button("check", text.T("verb|Finish"), t.showList).Class("primary", true)
}

func (t *taskScreen) again() {
	t.Close()
	t.Retry(t.Task)
	t.start()
	view.Focus("h1")
}

func (t *taskScreen) Title() string {
	return text.T("{number} of {count}: {name}",
		text.Num("number", t.Task+1), text.Num("count", len(t.Activity.Tasks)), text.Str("name", ready.Say(t.task.Title())))
}

func (t *taskScreen) Back() (label, fragment string) { return text.T("All tasks"), t.Link(player.List) }

// LinkWithProgress is asked for at every frame of an animation, so it remembers.
func (t *taskScreen) LinkWithProgress() string {
	if changes := t.work().Changes + t.work().Tries; t.newTab == "" || t.newTabAt != changes {
		t.newTab, t.newTabAt = t.LinkWithWork(t.Task), changes
	}
	return t.newTab
}

func (t *taskScreen) Render() *view.Node {
	return view.Keyed("attempt "+strconv.Itoa(t.starts), t.body.Render())
}

func (t *taskScreen) Key(e browser.Event) {
	if handler, is := t.body.(page.KeyHandler); is {
		handler.Key(e)
	}
}

// Reload passes on what another tab has finished, which reaches an LMS only through this one.
func (t *taskScreen) Reload(page.Change) { t.CatchUp() }

func (t *taskScreen) Close() {
	if closer, is := t.body.(page.Closer); is {
		closer.Close()
	}
}
