package pupil

import (
	"slices"
	"strconv"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/player"
	"dicedollars/app/internal/classroom/progress"
	"dicedollars/app/internal/classroom/tile"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// An overview asks who the pupil is, then lists the tasks.
type overview struct {
	visit
	naming  bool
	name    string
	refusal error
	// These three are as storage last had them.
	pupils     []progress.Pupil
	suggestion string
	earlier    []progress.Earlier

	result, earlierResult view.Copier
	shareRefused          bool
}

func openOverview(v visit) *overview {
	o := &overview{visit: v, naming: v.Seat == ""}
	o.refresh()
	return o
}

func (o *overview) refresh() {
	o.CatchUp()
	o.earlier = o.Earlier()
	if o.naming {
		o.pupils, o.suggestion = o.Pupils(), o.Suggestion()
	}
}

func (o *overview) Reload(page.Change) { o.refresh() }

func (o *overview) Title() string { return tile.Heading(o.Activity) }

func (o *overview) LinkWithProgress() string { return o.LinkWithWork(player.List) }

func (o *overview) Back() (label, fragment string) {
	if o.Preview == "" {
		return "", ""
	}
	return text.T("End the preview"), "#/teach/build?id=" + o.Preview
}

func (o *overview) Render() *view.Node {
	instructions := view.If(o.Activity.Instructions != "",
		view.E("p.activity-instructions", tile.Words(o.Activity.Instructions)).Attr("dir", "auto"))
	if o.naming {
		return view.Keyed("name", view.E("div.sheet.activity.narrow", o.drawNotice(), o.drawWelcome(instructions)))
	}
	var first, last *view.Node
	if o.Progress.Complete() || o.codeIsUrgent() {
		first = o.drawHandIn()
	} else {
		last = o.drawHandIn()
	}
	return view.Keyed("tasks", view.E("div.sheet.activity",
		o.drawNotice(), o.drawPupil(), first, o.drawUnseen(), instructions, o.drawTasks(), last, o.drawEarlier(), o.drawScoring()))
}

func (o *overview) drawWelcome(instructions *view.Node) *view.Node {
	pictures, names := view.E("div.task-strip"), view.Row()
	for _, task := range o.Activity.Tasks[:min(4, len(o.Activity.Tasks))] {
		pictures.Add(tile.Picture(task))
	}
	for _, pupil := range o.pupils {
		names.Add(view.E("button.button", view.Icon("person"), view.Name(pupil.Name)).Attr("type", "button").
			Label(text.T("Carry on as {name}", text.Str("name", pupil.Name))).Click(func() {
			o.CarryOn(pupil.Seat)
			o.seated()
		}))
	}
	suggested := view.Button("person", text.T("Start as {name}", text.Str("name", o.suggestion)), func() { o.begin(o.suggestion) }).
		Class("primary", o.name == "")
	beginAsTyped := func() { o.begin(o.name) }
	return view.E("div.card.stack",
		pictures,
		view.E("h2").Text(text.N(len(o.Activity.Tasks), "{n} task for you", "{n} tasks for you")),
		instructions,
		view.If(o.suggestion != "", suggested),
		view.E("div.inline-form",
			view.Field(text.T("Your name or number"), view.TextInput(o.name, func(name string) { o.name = name }).
				Int("maxlength", activity.MaxName).Attr("dir", "auto").Attr("id", "pupil-name").Enter(beginAsTyped)),
			view.Button("play", text.T("verb|Start"), beginAsTyped).Class("primary", o.suggestion == "" || o.name != ""),
		),
		view.Alert(o.refusal),
		view.Note(text.T("Your name stays on this device, and in the code that you hand in at the end.")),
		view.If(len(o.pupils) > 0, view.E("div.stack", view.Note(text.T("Started already? Tap your name.")), names)),
	)
}

func (o *overview) begin(name string) {
	if !o.naming {
		return
	}
	if o.refusal = o.Start(name); o.refusal != nil {
		o.refresh()
		return
	}
	o.seated()
}

func (o *overview) seated() {
	o.naming, o.name = false, ""
	o.refusal = nil
	o.env.ShowLink(o.Link(player.List))
	view.Focus(".activity h2")
}

func (o *overview) drawPupil() *view.Node {
	p := o.Progress
	name, begun := text.Str("name", p.Name), p.Started() || p.Tasks[p.At].UnderWay()
	greeting, action := text.T("Hello, {name}", name), text.T("Start the first task")
	if begun {
		action = text.T("Continue")
	}
	if p.Complete() {
		greeting = text.T("All done, {name}", name)
	} else if o.Presumed && (!o.InSession() || begun) {
		greeting = text.T("Welcome back, {name}", name)
	}
	next, more := p.Next(p.At)
	return view.E("section.card.activity-pupil",
		view.If(p.Marked(), scoreRing(p.Score())),
		view.E("div.activity-greeting",
			view.E("h2").Attr("tabindex", "-1").Text(greeting),
			view.Note(text.N(len(p.Tasks), "{done} of {n} task done", "{done} of {n} tasks done", text.Num("done", p.Done()))),
		),
		view.Row(
			view.If(!o.InSession(), view.Button("person", text.T("I’m someone else"), func() {
				o.naming = true
				o.refresh()
				view.Focus("#pupil-name")
			}).Class("quiet", true)),
			view.If(more, view.Button("play", action, func() { o.play(next) }).Class("primary", true)),
		),
	)
}

func scoreRing(score int) *view.Node {
	return view.E("div.score-ring", view.E("b").Text(text.Number(score)), view.E("span").Text(text.T("score|of 100"))).
		Attr("style", "--share:"+strconv.Itoa(score)+"%").
		Attr("role", "img").Label(text.T("Score: {score} of 100", text.Num("score", score)))
}

func (o *overview) drawTasks() *view.Node {
	list := view.E("ol.task-grid").Label(text.T("Tasks"))
	for i, task := range o.Activity.Tasks {
		work, state := o.Progress.Tasks[i], text.T("task|To do")
		switch {
		case work.Done() && work.Unmarked:
			state = text.T("task|Done")
		case work.Done():
			state = text.T("Score {score}", text.Num("score", work.Score))
		case work.UnderWay() || work.Tried():
			state = text.T("task|Started")
		}
		list.Add(view.E("li", view.E("button.task-card",
			tile.Picture(task),
			view.E("b", tile.Numbered(i, task)),
			view.E("span.note").Text(tile.Kind(task)),
			view.E("span.task-state", view.If(work.Done(), view.Icon("check"))).Text(state).
				Class("done", work.Done()).Class("full", work.Score == 100 && !work.Unmarked),
		).Attr("type", "button").Int("data-task", i+1).Click(func() { o.play(i) })))
	}
	return list
}

// drawScoring explains only what this activity has.
func (o *overview) drawScoring() *view.Node {
	tasks := o.Activity.Tasks
	boards := len(activity.Only[activity.Board](tasks)) > 0
	races := slices.ContainsFunc(activity.Only[activity.Race](tasks), activity.Race.Marked)
	say := func(applies bool, words string) *view.Node { return view.If(applies, view.P(words)) }
	return view.Fold(text.T("How is it scored?"),
		say(boards, text.T("A board scores 100 if you win in the fewest moves, called par. Twice as many moves scores 50.")),
		say(boards && o.Activity.Hints && !o.env.Options.NoHints,
			text.T("With a hint, the most is {cap}. With Show Solution, that try scores 0. Your result code shows which help you used.",
				text.Num("cap", activity.HintCap))),
		say(races, text.Sentences(text.T("A race scores how good your choices were, not who won."),
			text.T("One race’s score varies with the choices that the dice bring up."))),
		say(boards || races, text.T("You can play a game again, and your best score counts.")),
		say(len(activity.Only[activity.Set](tasks)) > 0, text.T("In a set of questions, your first answer to each one counts.")),
		say(slices.ContainsFunc(o.Progress.Tasks, func(w progress.Work) bool { return w.Unmarked }),
			text.T("Practice races and answers in your own words get no score, but your teacher sees them.")),
	)
}
