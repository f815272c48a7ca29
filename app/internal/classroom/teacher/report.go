package teacher

import (
	"slices"
	"strings"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/markbook"
	"dicedollars/app/internal/classroom/marking"
	"dicedollars/app/internal/classroom/ready"
	"dicedollars/app/internal/classroom/tile"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/sheet"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// These keep a very large class from stalling the page.
const (
	rowsAtOnce  = 40
	namesAtOnce = 40
)

// A report is a marked class as the page shows it. It never changes, so its
// parts are drawn once: they open an attempt through data-cell, not a handler each.
type report struct {
	Activity  activity.Activity
	Class     marking.Class
	Questions markbook.Questions
	// Hidden puts a number in place of each name.
	Hidden bool
	// Order lists the pupils as the table does, and Places gives each one's row.
	Order, Places []int
}

func newReport(a activity.Activity, class marking.Class, hidden bool) *report {
	r := &report{Activity: a, Class: class, Questions: markbook.QuestionsOf(a), Hidden: hidden, Places: make([]int, len(class.Pupils))}
	if hidden {
		r.Order = class.Shuffled()
	} else {
		r.Order = class.ByName()
	}
	for place, pupil := range r.Order {
		r.Places[pupil] = place
	}
	return r
}

func (r *report) name(pupil int) string {
	if r.Hidden {
		return text.T("Pupil {number}", text.Num("number", r.Places[pupil]+1))
	}
	return r.Class.Pupils[pupil].Name
}

// named lists, in order, the pupils whose names hold the words.
func (r *report) named(words string) []int {
	wanted := strings.ToLower(strings.TrimSpace(words))
	if wanted == "" {
		return r.Order
	}
	other := func(pupil int) bool { return !strings.Contains(strings.ToLower(r.name(pupil)), wanted) }
	return slices.DeleteFunc(slices.Clone(r.Order), other)
}

// opener is a button that opens a pupil's work on a task.
func (r *report) opener(name string, cell marking.Cell, children ...*view.Node) *view.Node {
	return view.E(name, children...).Attr("type", "button").Int("data-cell", cell.Pupil*activity.MaxTasks+cell.Task)
}

func cellOf(number int) marking.Cell {
	return marking.Cell{Pupil: number / activity.MaxTasks, Task: number % activity.MaxTasks}
}

// chips names pupils, each with a figure if detail gives one.
func (r *report) chips(cells []marking.Cell, detail func(marking.Cell) string) *view.Node {
	list := view.E("ul.pupil-chips")
	for _, cell := range cells[:min(namesAtOnce, len(cells))] {
		list.Add(view.E("li", r.opener("button", cell, view.Name(r.name(cell.Pupil)), view.E("small").Text(detail(cell)))))
	}
	more := len(cells) - namesAtOnce
	return view.AtOnce(list.Add(view.If(more > 0, view.E("li.note").Text(text.T("and {count} more", text.Num("count", more))))))
}

func (r *report) drawHead(hide func(bool), discuss *view.Node) *view.Node {
	heading := countPupils(len(r.Order))
	if r.Class.Pupils[0].Marked() {
		mean := text.Num("mean", r.Class.Mean())
		heading = text.N(len(r.Order), "{n} pupil, mean score {mean}", "{n} pupils, mean score {mean}", mean)
	}
	return view.E("div.card-head.report-head",
		view.E("p.print-title", tile.Title(r.Activity)),
		view.E("h2").Text(heading),
		view.Row(
			view.Switch(text.T("Hide names"), r.Hidden, hide),
			view.Button("download", text.T("Download CSV"), func() {
				browser.Download(fileName(r.Activity)+"-results.csv", "text/csv", sheet.CSV(r.Class.Spreadsheet(r.Activity)))
			}),
			discuss,
		).Class("no-print", true),
	)
}

func countPupils(pupils int) string { return text.N(pupils, "{n} pupil", "{n} pupils") }

// needs groups the pupils by habit.
type needs struct{ Report *report }

func (n needs) Draw() *view.Node {
	r, groups, some := n.Report, view.E("div.needs"), false
	for habit := range marking.Habits {
		var cells []marking.Cell
		for _, pupil := range r.Order {
			if finding, has := r.Class.Pupils[pupil].Finding(habit); has {
				cells = append(cells, marking.Cell{Pupil: pupil, Task: finding.Task})
			}
		}
		if len(cells) == 0 {
			continue
		}
		some = true
		groups.Add(drawNeed(habit, len(cells), r.chips(cells, func(cell marking.Cell) string {
			finding, _ := r.Class.Pupils[cell.Pupil].Finding(habit)
			return finding.Share()
		})))
	}
	if !some {
		groups = view.Note(text.T("No mistake is repeated often enough to be a habit."))
	}
	return view.If(r.Class.Pupils[0].Marked() || some, card("person", text.T("Who needs help with what"), groups))
}

// drawNeed shows the pupils who have a habit, and what to do about it.
func drawNeed(habit marking.Habit, count int, pupils *view.Node) *view.Node {
	words := habit.Words()
	return view.E("section.stack",
		view.E("div.card-head", view.E("h3").Text(text.T(words.Name)), view.Note(countPupils(count))),
		pupils,
		view.Note(text.T(words.Counted)),
		view.E("p.ask", view.E("b").Text(text.T("Ask them")), view.E("span").Text(text.T(words.Ask))),
		practiceButton(habit),
	).Attr("data-habit", words.ID)
}

// practiceButton has no handler of its own, so that it can be drawn once: see handOutPractice.
func practiceButton(habit marking.Habit) *view.Node {
	return view.E("button.button.no-print", view.Icon("share"), view.E("span").Text(text.T("Hand out practice"))).
		Attr("type", "button").Attr("data-practice", habit.Words().ID)
}

// handOutPractice handles a click anywhere around practiceButtons.
func handOutPractice(env *page.Env, e browser.Event) {
	if button := e.Target().Closest("[data-practice]"); button.Exists() {
		handOutNow(env, ready.Practice(button.Attr("data-practice")))
	}
}
