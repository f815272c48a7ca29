package teacher

import (
	"fmt"
	"strings"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/lesson"
	"dicedollars/app/internal/classroom/tile"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// A lessonChoice is a game and one of its lessons, both from 0.
type lessonChoice struct{ game, number int }

// lessonOf reads a plan's own link, or the way back to it from a game.
func lessonOf(link page.Link) (choice lessonChoice) {
	game, number := link.Query.Get("game"), link.Query.Get("lesson")
	if plan := link.Options().Plan; plan != "" {
		game, number, _ = strings.Cut(plan, "-")
	}
	if game == lesson.Games[1].ID {
		choice.game = 1
	}
	if number == "2" {
		choice.number = 1
	}
	return choice
}

// plan is the choice as page.Options carries it through the games.
func (c lessonChoice) plan() string { return fmt.Sprintf("%s-%d", lesson.Games[c.game].ID, c.number+1) }

func (c lessonChoice) query() string {
	return fmt.Sprintf("game=%s&lesson=%d", lesson.Games[c.game].ID, c.number+1)
}

func (c lessonChoice) link() string { return "#/teach/notes?" + c.query() }

// A lessonPage shows a plan with a button for each step.
type lessonPage struct {
	env *page.Env
	lessonChoice
	// minutes has each step's time.
	minutes []int
	exit    activity.Question
}

// OpenLessons shows the link's lesson.
func OpenLessons(env *page.Env, link page.Link) page.Screen {
	env.Options.Plan = "" // the way back has been taken
	p := &lessonPage{env: env}
	p.show(lessonOf(link))
	return p
}

func (p *lessonPage) Title() string { return text.T(title) }

func (p *lessonPage) lesson() lesson.Lesson { return lesson.Games[p.game].Lessons[p.number] }

func (p *lessonPage) show(choice lessonChoice) {
	p.lessonChoice, p.minutes = choice, nil
	for _, step := range p.lesson().Steps {
		p.minutes = append(p.minutes, step.Minutes())
	}
	p.exit = p.lesson().ExitQuestion()
	p.env.ShowLink(p.link())
}

func (p *lessonPage) Render() *view.Node {
	game, plan := lesson.Games[p.game], p.lesson()
	steps, questions, total := view.E("ol.lesson-steps"), view.E("ul"), 0
	for i, step := range plan.Steps {
		steps.Add(p.drawStep(step, p.minutes[i]))
		if step.Action != lesson.Homework {
			total += p.minutes[i]
		}
	}
	for _, question := range plan.Questions {
		questions.Add(view.E("li").Text(text.T(question)))
	}
	heading := func(words text.Message) *view.Node { return view.E("h3").Text(text.T(words)) }
	return view.E("div.sheet.teach",
		view.E("section.card.print-controls.no-print",
			view.Choice(text.T("Game"), translated(lesson.Games[0].Name, lesson.Games[1].Name), p.game,
				func(game int) { p.show(lessonChoice{game, 0}) }),
			view.Choice(text.T("Lesson"), translated(game.Lessons[0].Title, game.Lessons[1].Title), p.number,
				func(number int) { p.show(lessonChoice{p.game, number}) }),
			view.E("div", printButton(p.env))),
		view.E("div.papers", view.E("section.paper.lesson-plan",
			view.E("div.paper-head", view.E("h2").Text(text.T(plan.Title)), view.P(text.N(total, "About {n} minute", "About {n} minutes"))),
			view.P(text.Sentences(text.T(plan.Aim), text.T("For ages 10 and up, with a device for each pupil or pair."))),
			steps,
			heading("Exit question"), view.E("p.asked", tile.Words(p.exit.Text)), view.P(text.T(plan.LookFor)),
			heading("Key questions"), questions,
			heading("Extension"), view.P(text.T(plan.Extension)),
			heading("Curriculum links"), view.P(text.T(game.Curriculum)),
		)),
	)
}

var stepNames = [...]text.Message{
	lesson.Show: "lesson step|Show", lesson.Discuss: "lesson step|Discuss", lesson.HandOut: "lesson step|Work", lesson.Homework: "Homework",
}

func (p *lessonPage) drawStep(part lesson.Step, minutes int) *view.Node {
	open := func(s step) func() {
		return func() { p.env.Go(s.link(adopt(p.env, part.Activity()).Key) + "&" + p.query() + "&names=0") } // the class may be watching
	}
	var buttons *view.Node
	switch part.Action {
	case lesson.Show:
		options := p.env.Options
		options.Plan = p.plan()
		buttons = view.E("div", view.LinkButton("full-screen", text.T("Show this"), options.On(part.Target+"&fresh=1")))
	case lesson.Discuss:
		buttons = view.E("div", view.Button("full-screen", text.T("Discuss these results"), open(discussStep)))
	default:
		buttons = view.E("div",
			view.Button("share", text.T("Hand out this"), func() { showToClass(p.env, part.Activity(), "&"+p.query()) }),
			view.Button("chart", text.T("Results"), open(resultsStep)).Class("quiet", true))
	}
	return view.E("li",
		view.E("span.lesson-time").Text(text.T("{minutes} min", text.Num("minutes", minutes))),
		view.E("div", view.E("h3").Text(text.T(stepNames[part.Action])), view.P(text.T(part.Words))),
		buttons.Class("no-print", true),
	)
}
