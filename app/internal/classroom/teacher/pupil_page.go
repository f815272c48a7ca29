package teacher

import (
	"slices"
	"time"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/markbook"
	"dicedollars/app/internal/classroom/marking"
	"dicedollars/app/internal/classroom/roster"
	"dicedollars/app/internal/classroom/tile"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

func pupilLink(class roster.Class, pupil roster.Pupil) string {
	return "#/teach/pupil?class=" + class.ID + "&pupil=" + pupil.ID
}

// A pupilPage is one pupil's term, and their report on paper.
type pupilPage struct {
	env     *page.Env
	book    *markbook.Controller
	id      string
	remarks markbook.Remarks
	// answers are those of the book that was last drawn from, the latest first.
	answers []datedAnswer
}

type datedAnswer struct {
	markbook.Answer
	when int64
}

// OpenPupil shows the link's pupil.
func OpenPupil(env *page.Env, link page.Link) page.Screen {
	p := &pupilPage{env: env, id: link.Query.Get("pupil"), remarks: markbook.NewRemarks(env.Store)}
	p.book = markbook.Open(env.Store, link.Query.Get("class"), func(work markbook.Work, done func([]markbook.Column)) func() {
		return markColumns(work, func(columns []markbook.Column) {
			done(columns)
			p.readAnswers()
		})
	})
	if p.row() == nil {
		p.Close()
		return OpenMarkbook(env, link)
	}
	p.readAnswers()
	return p
}

// row is nil once the pupil is off the list.
func (p *pupilPage) row() *markbook.Row { return p.book.Book.Row(p.id) }

func (p *pupilPage) readAnswers() {
	p.answers = nil
	row := p.row()
	for _, place := range slices.Backward(row.History) {
		cell := row.Cells[place]
		if len(cell.Written) == 0 {
			continue
		}
		for _, answer := range markbook.QuestionsOf(p.book.Book.Columns[place].Activity()).In(cell) {
			if answer.Text != "" {
				p.answers = append(p.answers, datedAnswer{answer, cell.When})
			}
		}
	}
}

func (p *pupilPage) Reload(page.Change) {
	p.remarks = markbook.NewRemarks(p.env.Store)
	p.book.Refresh()
	if p.row() == nil {
		p.Close()
		p.env.Go(classesLink)
		return
	}
	p.readAnswers()
}

func (p *pupilPage) Close() { p.book.Close() }

func (p *pupilPage) Title() string {
	pupil, _ := p.book.Book.Class.Pupil(p.id)
	return pupil.Name
}

func (p *pupilPage) Back() (label, fragment string) {
	return text.T("Markbook"), markbookLink(p.book.Book.Class.ID)
}

func (p *pupilPage) Render() *view.Node {
	row := p.row()
	if row == nil {
		return view.E("div.sheet.teach")
	}
	skills := view.E("div.skills")
	for skill := range marking.Skills {
		skills.Add(drawSkill(row, skill))
	}
	return view.E("div.sheet.teach.pupil-report",
		p.drawHead(row),
		view.If(p.book.Marking, view.Progress(text.T("Marking"), -1)),
		skills, p.drawHabits(row), p.drawAttempts(row), p.drawAnswers(),
	).Attr("data-pupil", row.Name).Int("data-missing", row.Missing).
		Attr("data-habits", habitIDs(row.Habits(false))).Attr("data-habits-gone", habitIDs(row.Habits(true)))
}

func (p *pupilPage) drawHead(row *markbook.Row) *view.Node {
	class := p.book.Book.Class
	next := class.Pupils[(slices.Index(class.Pupils, row.Pupil)+1)%len(class.Pupils)]
	handedIn := text.T("Handed in {count} of {all}", text.Num("count", len(row.History)), text.Num("all", len(row.Cells)))
	return view.E("div.card-head.report-head",
		view.E("p.print-title", view.Name(row.Name), view.E("small").Text(text.Date(time.Now(), text.FullDate))),
		view.E("h2", view.Name(class.Name)).Text(" · "+handedIn),
		view.Row(
			view.If(next != row.Pupil, view.LinkButton("next", text.T("Next pupil"), p.env.Href(pupilLink(class, next)))),
			printButton(p.env),
		).Class("no-print", true),
	)
}

// drawSkill shows a skill's score over all, and a bar for each activity that asked for it.
func drawSkill(row *markbook.Row, skill marking.Skill) *view.Node {
	// Past this many bars there is no room for their figures, which stay spoken.
	const mostLabelled = 10
	bars, count := view.E("ol.skill-bars"), 0
	for _, place := range row.History {
		cell := row.Cells[place]
		if score, tried := cell.Skills[skill].Score(); tried {
			count++
			bar := view.E("li."+bandOf(score), view.E("span").Text(text.Number(score)))
			bars.Add(bar.Attr("style", "--score:"+view.Decimal(float64(score))).Attr("title", dayOf(cell.When)))
		}
	}
	words := skill.Words()
	return withSkill(view.E("section.card.stack",
		view.E("div.card-head", view.E("h3").Text(text.T(words.Name)), view.E("b.skill-score").Text(scoreOf(row.Skills[skill]))),
		view.If(count > 0, bars.Class("crowded", count > mostLabelled).Label(text.T("Each activity, the earliest first"))),
		view.Note(text.T(words.Counted)),
	), skill, row.Skills[skill])
}

func (p *pupilPage) drawHabits(row *markbook.Row) *view.Node {
	list := view.E("ul.trends").On("click", func(e browser.Event) { handOutPractice(p.env, e) })
	for _, trend := range row.Trends {
		words := trend.Habit.Words()
		name, share := text.T(words.Name), trend.Share()
		if trend.Gone {
			name = text.T("Gone: {habit}", text.Str("habit", name))
			share = text.T("{before} before, {after} since", text.Str("before", share), text.Str("after", trend.After.Share()))
		}
		list.Add(view.E("li",
			view.E("p", view.E("b").Text(name), view.E("span").Text(share), view.E("span.note").Text(text.T(words.Counted))),
			view.If(!trend.Gone, practiceButton(trend.Habit)),
		).Class("gone", trend.Gone).Attr("data-habit", words.ID))
	}
	if len(row.Trends) == 0 {
		list = view.Note(text.T("No mistake is repeated often enough to be a habit."))
	}
	return card("person", text.T("Habits"), list)
}

// drawAttempts lists the class's activities, the latest first, with a button for each task that has work in it.
func (p *pupilPage) drawAttempts(row *markbook.Row) *view.Node {
	list := view.E("ol.attempts")
	for place, column := range slices.Backward(p.book.Book.Columns) {
		title, cell := view.E("b", view.Name(column.Heading())), row.Cells[place]
		if cell == nil {
			list.Add(view.E("li", view.E("p", title, view.E("span.note").Text(dayOf(column.When()))), view.E("span.mark.missing").Text(text.T("Missing"))))
			continue
		}
		tasks := view.E("div.task-marks")
		for task, score := range cell.Tasks {
			label := text.T("Task {number}: {name}", text.Num("number", task+1), text.Str("name", markOf(score)))
			button := view.E("button").Attr("type", "button").Text(markOf(score)).Label(label).Attr("title", label)
			tasks.Add(button.Class(bandOf(score), score >= 0).Flag("disabled", score == marking.NotDone).Click(func() { p.open(column, task) }))
		}
		list.Add(view.E("li",
			view.E("p", title, view.E("span.note").Text(dayOf(cell.When))), tasks,
			view.E("span.mark").Class(bandOf(cell.Score), cell.Score >= 0).Text(markOf(cell.Score)),
		))
	}
	return view.If(len(row.Cells) > 0, card("list", text.T("Activities"), list))
}

func (p *pupilPage) open(column *markbook.Column, task int) {
	for _, pupil := range p.book.Attempts(column, p.id).Pupils {
		openAttempt(p.env, column.Activity(), pupil.Name, task, pupil.Tasks[task])
	}
}

func (p *pupilPage) drawAnswers() *view.Node {
	list := view.E("ul.written")
	for _, answer := range p.answers {
		list.Add(drawAnswer(p.remarks, answer.Answer, drawAsked(answer.Question, answer.when)))
	}
	return view.If(len(p.answers) > 0, card("edit", text.T("Written answers"), list))
}

func drawAsked(question activity.Question, when int64) *view.Node {
	return view.E("p.note").Text(dayOf(when) + " · ").Add(tile.Words(question.Text))
}
