package course

import (
	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/dollar/board"
	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/dollar/course"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
)

// workedStep is the screen that opens a chapter.
type workedStep struct {
	env     *page.Env
	chapter *catalog.Chapter
	walk    *course.Walkthrough
	demo    *parts.Demo
	// phase waits for the coins to land.
	phase course.Phase
}

// OpenWorkedStep plays the step of the chapter that the link's board is in.
func OpenWorkedStep(env *page.Env, link page.Link) page.Screen {
	w := &workedStep{env: env, chapter: chapterOf(env, link.Query.Get("before"))}
	w.demo = parts.NewDemo(env, w.chapter.Step().Board)
	w.demo.Tapped, w.demo.Unnumbered = w.tap, true
	w.begin()
	return w
}

func (w *workedStep) begin() {
	w.walk = course.Begin(w.chapter.Step())
	w.demo.Reset()
	w.catchUp()
}

func (w *workedStep) Title() string { return text.T("Course") }

func (w *workedStep) Close() { w.demo.Close() }

func (w *workedStep) Key(e browser.Event) { w.demo.EnterFrom(e) }

// catchUp shows how far the pupil has come.
func (w *workedStep) catchUp() {
	w.demo.Marks = map[graph.Spot]board.Mark{}
	for _, spot := range w.walk.Rings() {
		w.demo.Marks[spot] = board.Hinted
	}
	if w.chapter.First().Counts {
		w.demo.Counts = w.walk.Played
	}
	if w.phase != w.walk.Phase() {
		w.phase = w.walk.Phase()
		_, words := w.words()
		w.env.Say(words)
		view.Focus(".panel h2")
	}
}

func (w *workedStep) tap(spot graph.Spot) {
	move, played := w.walk.Tap(spot)
	if played {
		w.demo.Play(dollar.Step{move}, w.catchUp)
	} else if w.phase == course.Predict {
		w.env.Toast(text.T("Pick an answer first."))
	}
}

func (w *workedStep) words() (heading, words string) {
	switch {
	case w.phase == course.Predict:
		return text.T("Predict"), text.T(w.walk.Question)
	case w.phase == course.Try:
		return text.T("Try it"), text.T("Tap a ringed spot, and watch the coins. Go on until no ring is left.")
	case w.walk.Guess == w.walk.Right:
		return text.T("You are right!"), text.T(w.walk.Reason)
	}
	return text.T("The answer: {answer}", text.Str("answer", w.walk.Right.Words())), text.T(w.walk.Reason)
}

func (w *workedStep) Render() *view.Node {
	first := saves.SetupOf(w.chapter.First())
	onward := func(label string) *view.Node {
		return view.Button("next", label, func() { parts.Launch(w.env, first) })
	}
	actions, skip := view.Row(), onward(text.T("Skip")).Class("quiet", true)
	switch w.phase {
	case course.Predict:
		for _, answer := range w.walk.Answers {
			actions.Add(view.Button("", answer.Words(), func() {
				w.walk.Answer(answer)
				w.catchUp()
			}).Class("answer", true))
		}
	case course.Try:
		actions = view.Note(text.T("Your guess: {answer}", text.Str("answer", w.walk.Guess.Words())))
	case course.Reveal:
		actions.Add(
			onward(text.T("Play {board}", boardArg(w.chapter.First()))).Class("primary", true),
			view.Button("restart", text.T("Replay"), w.begin),
		)
	}
	heading, words := w.words()
	phase := [...]string{"predict", "try", "reveal"}[w.phase]
	head := view.E("div.step-head", view.E("b").Text(chapterTitle(w.chapter)), view.If(w.phase != course.Reveal, skip))
	return view.E("div.fill.dollar.worked-step",
		view.E("div.table-top",
			view.E("div.play-area", head, w.demo.Render()),
			parts.Panel(heading, nil, view.P(words), view.Keyed(phase, actions)).Class("steady", true),
		),
	).Attr("data-step", phase)
}
