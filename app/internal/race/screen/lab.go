package screen

import (
	"strconv"

	"dicedollars/app/internal/page"
	"dicedollars/app/internal/race/lab"
	"dicedollars/app/internal/race/play"
	"dicedollars/app/internal/race/saves"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/app/internal/worker"
)

var (
	simulateJob = worker.Define("race-simulate", lab.Simulate)
	solveJob    = worker.Define("race-solve", lab.Solve)
)

// An experiment is what a topic puts into the lab's common frame.
type experiment struct {
	intro    string
	controls *view.Node
	question string
	guess    scale
	// try holds the second step's controls.
	try     *view.Node
	picture *view.Node
	// answer is "" until it has been worked out.
	answer  string
	numbers *view.Node
}

// A scale is the range of a guess, where its slider starts, and the way to
// write one. No setting makes the start the answer.
type scale struct {
	least, most, start int
	write              func(int) string
}

var percentScale = scale{0, 100, 0, func(n int) string { return text.Percent(float64(n)/100, 0) }}

var topics = [saves.Topics]struct {
	name text.Message
	draw func(*labScreen) experiment
}{
	{"One turn", (*labScreen).turn}, {"216 ways", (*labScreen).ways}, {"Rule race", (*labScreen).duel},
	{"Best choices", (*labScreen).bestChoices}, {"Is it fair?", (*labScreen).fair}, {"Board length", (*labScreen).length},
}

// A labScreen is #/race/lab.
type labScreen struct {
	*lab.Lab
	env *page.Env
	// count is as typed, and refusal why it was not run.
	count     string
	refusal   error
	outcomes  outcomes
	projector bool
}

// OpenLab resumes the lab, at the topic and settings of the link if it has any.
func OpenLab(env *page.Env, link page.Link) page.Screen {
	l := &labScreen{env: env, outcomes: outcomes{First: 3, Second: 4}, Lab: lab.Open(env.Store, lab.Jobs{
		Simulate: func(run lab.Run, reply func(saves.Results, bool)) func() { return simulateJob.Start(run, reply).Stop },
		Solve:    func(q saves.Question, reply func(lab.Answer, bool)) func() { return solveJob.Start(q, reply).Stop },
		Seed:     play.NewSeed,
	})}
	l.projector = onProjector(link)
	err := l.Follow(link.Query)
	if err != nil {
		env.Fail(err)
	} else if link.Query.Get("fresh") == "1" {
		env.OfferBack(l.Clear(l.Question(), true))
		dropFrom(env, link, "fresh")
	}
	return l
}

func (l *labScreen) Reload(page.Change) { l.Lab.Reload() }

func (l *labScreen) Title() string { return text.T("Dice lab") }

func (l *labScreen) LinkWithProgress() string { return projected(l.Link(), l.projector) }

func (l *labScreen) show(topic saves.Topic, setup saves.Setup) {
	l.Show(topic, setup)
	l.refusal = nil
	l.env.ShowLink(l.LinkWithProgress())
}

func (l *labScreen) change(alter func(*saves.Setup)) {
	setup := l.Setup
	alter(&setup)
	l.show(l.Topic, setup)
}

func (l *labScreen) Render() *view.Node {
	tabs := view.E("div.lab-topics").Attr("role", "group").Label(text.T("Experiments"))
	for topic := range saves.Topics {
		tabs.Add(view.Button("", text.T(topics[topic].name), func() { l.show(topic, l.Setup) }).Flag("aria-pressed", topic == l.Topic))
	}
	e := topics[l.Topic].draw(l)
	return view.E("div.sheet.lab", tabs, view.Keyed(strconv.Itoa(int(l.Topic)), view.E("div.lab-bench",
		view.E("section.card.stack", view.E("h2.unseen").Text(text.T(topics[l.Topic].name)), view.P(e.intro), e.controls, l.drawEarlier()),
		labStep(1, "Predict", view.P(e.question), l.drawGuess(e.guess)),
		labStep(2, "Try", e.try),
		view.E("section.card.stack.lab-picture", e.picture, e.numbers, l.drawClear(), l.env.RecentlyDeleted(store.LabRuns)).Label(text.T("Results")),
		l.drawReveal(e),
	))).Class("projector", l.projector)
}
