package screen

import (
	"strconv"
	"strings"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/race/board"
	"dicedollars/app/internal/race/play"
	"dicedollars/app/internal/race/rivals"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/race"
)

// A meeting is one rival's page: its card, or one of its questions.
type meeting struct {
	env  *page.Env
	quiz *rivals.Quiz
}

func openMeeting(env *page.Env, rival *rivals.Rival, link page.Link) *meeting {
	number, _ := strconv.Atoi(link.Query.Get("question")) // anything else shows the card
	return &meeting{env, rivals.OpenQuiz(env.Store, rival, number)}
}

func (m *meeting) Title() string { return m.quiz.Name() }

func (m *meeting) Back() (label, fragment string) { return text.T("Rivals"), ladderLink }

func (m *meeting) HidesTabs() bool { return true }

func (m *meeting) Reload(page.Change) { m.quiz.Reload() }

// Key leaves Space out: it presses Next, and a second press must not answer unseen.
func (m *meeting) Key(e browser.Event) {
	if key := strings.ToLower(e.Key()); (key == "k" || key == "r") && !e.Ctrl() && !e.Repeat() {
		m.answer(m.quiz.Number, race.Step(key[0]))
	}
}

// turned puts the question on show in the address bar, so that a reload shows it too.
func (m *meeting) turned() {
	link := rivalLink(m.quiz.Rival)
	if m.quiz.Number > 0 {
		link += "&question=" + strconv.Itoa(m.quiz.Number)
	}
	m.env.ShowLink(link)
	browser.ScrollToTop()
	view.Focus(".meeting h2")
}

func (m *meeting) begin() {
	m.quiz.Begin()
	m.turned()
}

func (m *meeting) answer(number int, step race.Step) {
	if answered, _ := m.quiz.Marked(number); answered || number == 0 {
		return
	}
	m.quiz.Answer(number, step)
	if _, right := m.quiz.Marked(number); right {
		m.env.Chime(659, 784)
	}
	m.env.Say(m.verdict())
	view.Focus(".question-panel .primary")
}

func (m *meeting) startRace() {
	newLibrary(m.env).Challenge(m.quiz.Rival)
	m.env.Go(raceLink)
}

func (m *meeting) Render() *view.Node {
	if m.quiz.Number == 0 {
		return view.Keyed("card", m.drawCard())
	}
	return view.Keyed(strconv.Itoa(m.quiz.Number), m.drawQuestion())
}

func (m *meeting) drawCard() *view.Node {
	q := m.quiz
	goals := view.E("ul.rival-goals")
	for i, goal := range [rivals.MostStars]text.Message{"Get half the questions right", "Get every question right", "Race with no big mistake"} {
		met := q.Goals()[i]
		goals.Add(drawGoal(view.Icon("star").Class("earned", met), view.P(text.T(goal)), met))
	}
	win := view.E("div", view.P(text.T("Win the race")), view.Note(prizeLine(text.T(q.Prize))))
	goals.Add(drawGoal(drawPrize(q.Standing), win, q.Won))
	ending := view.If(q.Course().Ending == race.First, view.P(play.EndingRule(q.Course())))
	var score *view.Node
	if right, finished := q.Score(); finished {
		score = view.E("p.rival-score").Text(text.N(len(q.Questions),
			"You got {right} of {n} question right.", "You got {right} of {n} questions right.", text.Num("right", right)))
	}
	return view.E("div.sheet.meeting",
		view.E("section.card.rival-card."+board.Colour(q.Piece),
			view.E("div.rival-portrait", Face(q.Rival),
				view.E("div", view.E("h2").Attr("tabindex", "-1").Text(q.Name()), view.P(text.T(q.Habit)))),
			view.E("div.stack", view.E("h3").Text(text.T(q.Idea)), ending, score, goals)),
		m.drawActions(),
	)
}

func drawGoal(picture, words *view.Node, met bool) *view.Node {
	tick := view.E("span.rival-tick", view.Icon("check")).Attr("role", "img").Label(text.T("Done"))
	return view.E("li", picture, words, view.If(met, tick))
}

// drawActions makes the next thing to do the main button, and leaves the rest open.
func (m *meeting) drawActions() *view.Node {
	q := m.quiz
	questions := view.Button("help", text.T("Questions"), m.begin)
	racing := view.Button("flag", text.T("verb|Race"), m.startRace)
	var main *view.Node
	switch q.Stage() {
	case rivals.Asking:
		main, questions = view.Button("play", text.T("verb|Start"), m.begin), nil
	case rivals.Racing:
		main, racing = racing, nil
	case rivals.Passed:
		main = onward(m.env, q.Rival)
	}
	return view.E("div.rival-actions",
		view.E("div", main.Class("big primary", true)),
		view.Row(quiet(questions), quiet(racing), view.If(q.Stage() == rivals.Asking, quiet(m.rulesButton()))))
}

func quiet(button *view.Node) *view.Node {
	if button == nil {
		return nil
	}
	return button.Class("quiet", true)
}

func (m *meeting) rulesButton() *view.Node {
	return view.Button("", text.T("How to play"), func() {
		m.env.OpenDialog(func() *view.Node { return rulesDialog(m.quiz.Course(), m.env.CloseDialog) })
	})
}

// onward leads to the rival after this one, or from the last, to the ladder and its prizes.
func onward(env *page.Env, from *rivals.Rival) *view.Node {
	if next := from.Above(); next != nil {
		return view.LinkButton("next", text.T("Next rival"), env.Href(rivalLink(next)))
	}
	return view.LinkButton("star", text.T("Rivals"), env.Href(ladderLink))
}

func (m *meeting) asked() (race.Position, race.Rolls) {
	question := m.quiz.Questions[m.quiz.Number-1]
	return m.quiz.Position(question), question.Rolls
}

func (m *meeting) verdict() string {
	_, right := m.quiz.Marked(m.quiz.Number)
	return judged(right, play.Weigh(m.asked()))
}

func (m *meeting) drawQuestion() *view.Node {
	q := m.quiz
	p, rolls := m.asked()
	answered, right := q.Marked(q.Number)
	tip := play.Weigh(p, rolls)
	panel := view.Keyed("ask", m.drawAsk(p))
	if answered {
		panel = view.Keyed("answer", m.drawAnswer(tip).Class("wrong", !right))
	}
	// A third roll has six ways to land, which a child can count. The 36 of a second would only crowd the board.
	tagged := answered && rolls.Count() == 2
	return view.E("div.sheet.meeting.question",
		view.E("div.question-board", m.drawDots(), drawMoment(runnersOf(q.Race(0), p), p, tip, tagged)),
		view.E("div.question-side", drawRolled(p, rolls, tip), panel),
	)
}

func (m *meeting) drawDots() *view.Node {
	q := m.quiz
	place := text.T("Question {number} of {count}", text.Num("number", q.Number), text.Num("count", len(q.Questions)))
	dots := view.E("div.question-dots", Face(q.Rival)).Attr("role", "img").Label(place)
	for number := 1; number <= len(q.Questions); number++ {
		switch answered, right := q.Marked(number); {
		case right:
			dots.Add(view.E("i.right", view.Icon("check")))
		case answered:
			dots.Add(view.E("i.wrong", view.Icon("close")))
		default:
			dots.Add(view.E("i").Class("current", number == q.Number))
		}
	}
	return dots
}

// drawAsk gives both answers the same weight, so that neither looks like the one to press.
func (m *meeting) drawAsk(p race.Position) *view.Node {
	number := m.quiz.Number
	choice := func(label text.Message, step race.Step) *view.Node {
		return view.Button("", text.T(label), func() { m.answer(number, step) }).Class("big", true).Final()
	}
	return view.E("div.card.question-panel",
		view.If(p.Lead()+race.Faces >= p.Finish, view.P(play.AtStake(p))),
		view.E("h2").Attr("tabindex", "-1").Text(text.T("Which gives you the better chance to win?")),
		view.E("div.race-buttons", choice("Keep", race.Keep), choice("Roll Again", race.Roll)),
	)
}

func (m *meeting) drawAnswer(tip play.Tip) *view.Node {
	number := m.quiz.Number
	return view.E("div.card.question-panel.answered",
		drawWeighing(tip, m.verdict()),
		view.P(text.T(m.quiz.Lesson)),
		view.Button("next", text.T("Next"), func() {
			m.quiz.Next(number)
			m.turned()
		}).Class("big primary", true),
	)
}
