package game

import (
	"slices"
	"strconv"
	"time"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/dollar/board"
	"dicedollars/app/internal/dollar/jobs"
	"dicedollars/app/internal/dollar/play"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
	"dicedollars/engine/review"
	"dicedollars/engine/solve"
)

// Reviewed is somebody's attempt, won or not.
type Reviewed struct {
	// Board must be one that saves.Playable accepts.
	Board dollar.Board
	Rule  dollar.Rule
	// Steps are as dollar.WriteSteps has them.
	Steps string
}

// A Review draws a play.Review: the counts beside a best way's, and a strip of the moves.
type Review struct {
	env *page.Env
	// model is nil if the steps do not fit the board, which failure then says.
	model   *play.Review
	failure error
	surface board.Surface
	radius  float64
	// cancelling is set while round after round is taken away.
	cancelling bool
	timer      view.Timer
	// try and dismiss are nil in a review that is only looked at.
	try, dismiss func()
}

// NewReview opens an attempt to be looked at.
func NewReview(env *page.Env, attempt Reviewed) *Review {
	model, err := play.NewReview(jobs.Search{}, saves.NewSetup(attempt.Board, attempt.Rule), attempt.Steps, solve.Result{})
	return &Review{env: env, model: model, failure: err, radius: board.RadiusFor(attempt.Board.Points)}
}

func (g *game) reviewWin() { g.openReview(g.play.Review) }

// reviewRecord asks first, if the review would mark the attempt.
func (g *game) reviewRecord() {
	if !g.play.ReviewCosts() {
		g.openReview(g.play.ReviewRecord)
		return
	}
	g.env.Ask("Review your record", func(done func()) *view.Node {
		return view.E("div.stack",
			view.P(text.T("The review shows a best way. This try will then count as helped, and can earn two stars at most.")),
			view.Row(
				view.Button("", text.T("Cancel"), done).Class("primary", true).Attr("data-first", "true"),
				view.Button("chart", text.T("verb|Review"), func() {
					done()
					g.openReview(g.play.ReviewRecord)
				}),
			),
		)
	})
}

func (g *game) openReview(open func() *play.Review) {
	g.settle()
	model := open()
	if model == nil {
		return
	}
	g.review = &Review{env: g.env, model: model, radius: g.radius, dismiss: g.closeReview, try: func() {
		g.announce(func() { g.play.TryFrom(model) }, "This try counts as helped.")
	}}
	view.Focus(".panel h2")
}

func (g *game) closeReview() {
	if g.review != nil {
		g.review.Close()
		g.review = nil
	}
}

// Close stops the review's search.
func (r *Review) Close() {
	r.timer.Stop()
	if r.model != nil {
		r.model.Stop()
	}
}

// cancel takes away the pairs and the rounds, one after another.
func (r *Review) cancel() {
	const pace = 900 * time.Millisecond
	for r.env.Motion(pace) == 0 && !r.model.Cancelled() {
		r.model.Cancel()
	}
	r.cancelling = !r.model.Cancelled()
	if !r.cancelling {
		r.model.Show(play.AllSteps)
		return
	}
	r.model.Cancel()
	r.env.Chime(1319)
	r.timer.After(r.env.Motion(pace), r.cancel)
}

func (r *Review) show(step int) {
	r.timer.Stop()
	r.cancelling = false
	r.model.Show(step)
	view.AfterRender(func() { browser.Find(".strip [aria-current]").Reveal() })
}

func (r *Review) key(e browser.Event) {
	if direction, ok := board.Arrow(e.Key()); ok && direction.X != 0 {
		e.Prevent()
		r.show(r.model.At + int(direction.X))
	}
}

// Render draws the review for a dialog or a page, with a height of its own.
func (r *Review) Render() *view.Node {
	if r.model == nil {
		return view.Alert(r.failure)
	}
	return view.E("div.dollar.inset", r.table(func(svg *view.Node) { svg.Label(text.T("Board")) }))
}

func (r *Review) table(describe func(svg *view.Node)) *view.Node {
	m := r.model
	var cancel, try *view.Node
	if !m.Cancelled() {
		cancel = parts.Transient("cancel", view.Button("", text.T("Cancel them out"), r.cancel).Class("primary", true))
	}
	if r.try != nil {
		try = view.Button("play", text.T("Try from here"), r.try).Class("primary", m.Cancelled())
	}
	return view.E("div.table-top.review",
		view.E("div.play-area", r.legend(), r.surface.Render(r.scene(), describe).Class("cancelling", r.cancelling)),
		parts.Panel(text.T("noun|Review"), r.dismiss,
			view.P(r.words()).Attr("role", "status").Class("finding", true),
			r.strip(),
			view.Row(view.If(m.At == play.AllSteps, cancel), try),
		).Class("steady", true),
	).Attr("data-spare-rounds", strconv.FormatInt(review.SpareRounds(m.Game.Script()), 10))
}

// best is nil until it is found, and for a board that cannot be won.
func (r *Review) best() dollar.Script {
	if r.model.Found == nil {
		return nil
	}
	return r.model.Found.Best
}

func (r *Review) legend() *view.Node {
	key := func(class, sign string, name text.Message, moves int64) *view.Node {
		return view.E("span.key", view.E("i."+class).Attr("aria-hidden", "true").Text(sign), parts.Stat(text.T(name), text.Number(moves)))
	}
	var best *view.Node
	switch {
	case r.model.Running():
		best = view.E("span.searching", view.Progress(text.T("Looking for the best way…"), -1))
	case r.best() == nil:
	case r.model.Found.Proven:
		best = key("best", "★", "Best way", r.best().Moves())
	default:
		best = key("best", "★", "Best found", r.best().Moves())
	}
	moves := r.model.Counts().Moves()
	if r.model.At != play.AllSteps {
		moves = r.model.Before(r.model.At).Moves()
	}
	borrowed := borrows(r.best()) || borrows(r.model.Game.Script()) || slices.Max(r.model.Tally.Pairs) > 0
	return view.E("div.counters",
		view.E("div.stats", best, key("count", "×", "Moves", moves)),
		view.If(borrowed, view.Note(text.T(minusMeans)).Class("minus-means", true)),
	)
}

func (r *Review) scene() board.Scene {
	m := r.model
	scene := board.Scene{Board: m.Game.Start(), Radius: r.radius, Marks: map[graph.Spot]board.Mark{}}
	if m.At != play.AllSteps {
		before := m.Before(m.At)
		scene.Board, scene.Counts, scene.Numbered = before.Now(), before.Script(), true
		for _, move := range m.Game.Played()[m.At] {
			scene.Marks[move.Spot] = board.Chosen
		}
		return scene
	}
	scene.Counts, scene.Pairs, scene.Best = m.Counts().Script, m.Counts().Pairs, r.best()
	if m.Cancelled() && !r.cancelling {
		for _, spot := range m.Spare() {
			scene.Marks[spot] = board.Spare
		}
	}
	return scene
}

// strip lists the steps near the one on show, each by its spot's number.
func (r *Review) strip() *view.Node {
	const reach = 40
	m, steps := r.model, r.model.Game.Played()
	if !m.Ordered() {
		return nil
	}
	slip, slipped := m.Slip()
	chip := func(step int, figures string) *view.Node {
		button := view.E("button").Attr("type", "button").Text(figures).Click(func() { r.show(step) })
		if step == m.At {
			button.Attr("aria-current", "step")
		}
		return button
	}
	chips := view.E("div.chips", chip(play.AllSteps, text.T("moves|All")))
	for i := max(0, m.From()-reach); i < min(len(steps), m.From()+reach); i++ {
		figures := moveFigures(steps[i][0])
		if len(steps[i]) > 1 {
			figures += "…"
		}
		label := text.Sentences(text.T("Step {number}.", text.Num("number", i+1)), r.stepWords(i))
		chips.Add(chip(i, figures).Attr("title", label).Class("slip", slipped && i == slip).Class("late", slipped && i > slip))
	}
	// Drawn anew once the slip is known, to bring it into sight.
	return view.E("div.strip",
		view.IconButton("back", text.T("Step back"), func() { r.show(m.At - 1) }).Repeats(),
		view.Mounted(strconv.FormatBool(slipped), chips, func(element browser.Element) func() {
			view.AfterRender(func() { element.Find(".slip").Reveal() })
			return nil
		}),
		view.IconButton("next", text.T("Step on"), func() { r.show(m.At + 1) }).Repeats(),
	).Attr("role", "group").Label(text.T("Moves"))
}
