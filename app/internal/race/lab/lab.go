// Package lab draws the probability lab: six experiments, each to be
// predicted, tried and then revealed.
package lab

import (
	"strconv"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/race/play"
	"dicedollars/app/internal/race/trial"
	"dicedollars/app/internal/view"
	"dicedollars/app/internal/worker"
)

var (
	simulateJob = worker.Define("race-simulate", trial.Simulate)
	solveJob    = worker.Define("race-solve", trial.Solve)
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

// A scale is the range of a guess, and the way to write one.
type scale struct {
	least, most int
	write       func(int) string
}

var percentScale = scale{0, 100, func(n int) string { return strconv.Itoa(n) + "%" }}

var topics = [trial.Topics]struct {
	name string
	draw func(*lab) experiment
}{
	{"One turn", (*lab).turn}, {"216 ways", (*lab).ways}, {"Rule race", (*lab).duel},
	{"Best choices", (*lab).bestChoices}, {"Is it fair?", (*lab).fair}, {"Board length", (*lab).length},
}

type lab struct {
	env *page.Env
	trial.Notebook

	simulating *worker.Run
	// from and to are the counts at which the run began and will end.
	from, to int
	count    string
	refusal  error

	solving *worker.Run
	answer  *trial.Answer

	outcomes outcomes
}

// Open resumes the lab, at the topic and settings of the link if it has any.
func Open(env *page.Env, link page.Link) page.Screen {
	l := &lab{env: env, outcomes: outcomes{First: 3, Second: 4}}
	var found bool
	if l.Notebook, found = trial.Stored.LoadCurrent(env.Store); !found {
		l.Setup = trial.Usual
	}
	if err := l.Follow(link.Query); err != nil {
		env.Fail(err)
	}
	l.solve()
	return l
}

func (l *lab) Title() string { return "Dice lab" }

func (l *lab) Close() {
	l.simulating.Stop()
	l.solving.Stop()
}

func (l *lab) LinkWithProgress() string { return l.Link() }

func (l *lab) save() { trial.Stored.SaveCurrent(l.env.Store, l.Notebook) }

// change alters the settings or the topic, which ends any run under way.
func (l *lab) change(alter func(*trial.Setup)) {
	l.simulating.Stop()
	setup := l.Setup
	alter(&setup)
	l.Change(setup)
	l.refusal = nil
	l.save()
	l.env.ShowLink(l.Link())
	l.solve()
}

// needed is the question for the worker. Length's curves cover every finish.
func (l *lab) needed() trial.Question {
	if l.Topic == trial.Length {
		return trial.Question{Topic: l.Topic, Setup: trial.Usual}
	}
	return l.Question()
}

// exact is the worker's answer, once it is revealed and up to date.
func (l *lab) exact() *trial.Answer {
	if l.answer == nil || l.answer.Question != l.needed() || !l.Sheet().Revealed {
		return nil
	}
	return l.answer
}

// solve lets a question under way finish first, as a slider asks many in a row.
func (l *lab) solve() {
	slow := l.Topic == trial.Duel || l.Topic == trial.Fair || l.Topic == trial.Length
	if slow && l.Sheet().Revealed && l.exact() == nil && !l.solving.Running() {
		l.solving = solveJob.Start(l.needed(), func(answer trial.Answer, _ bool) {
			l.answer = &answer
			l.solve()
		})
	}
}

func (l *lab) simulate(count int) {
	if l.simulating.Running() {
		return
	}
	sheet := l.Sheet()
	l.from, l.to, l.refusal = sheet.Results.Count, sheet.Results.Count+count, nil
	view.AfterRender(func() { browser.Find(".lab-picture .chart").Reveal() }) // on a phone it is below the buttons
	run := trial.Run{Question: l.Question(), SoFar: sheet.Results, Count: count, Seed: play.NewSeed()}
	l.simulating = simulateJob.Start(run, func(results trial.Results, _ bool) {
		sheet.Results = results
		l.save()
	})
}

func (l *lab) Render() *view.Node {
	tabs := view.E("div.lab-topics").Attr("role", "group").Label("Experiments")
	for topic := range trial.Topics {
		tabs.Add(view.Button("", topics[topic].name, func() {
			l.Topic = topic
			l.change(func(*trial.Setup) {})
		}).Flag("aria-pressed", topic == l.Topic))
	}
	e := topics[l.Topic].draw(l)
	return view.E("div.sheet.lab", tabs, view.Keyed(topics[l.Topic].name, view.E("div.lab-bench",
		view.E("section.card.stack", view.E("h2.unseen").Text(topics[l.Topic].name), view.P(e.intro), e.controls),
		step("1", "Predict", view.P(e.question), l.drawGuess(e.guess)),
		step("2", "Try", e.try),
		view.E("section.card.stack.lab-picture", e.picture, e.numbers).Label("Results"),
		l.drawReveal(e),
	)))
}
