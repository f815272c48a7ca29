package teacher

import (
	"strings"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/marking"
	"dicedollars/app/internal/classroom/progress"
	"dicedollars/app/internal/classroom/tile"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// A classTable shows some pupils' work, task by task.
type classTable struct {
	Report *report
	Pupils []int
}

func (t classTable) Draw() *view.Node {
	r := t.Report
	heading := func(scope string, words *view.Node) *view.Node { return view.E("th", words).Attr("scope", scope) }
	column := func(words text.Message) *view.Node { return heading("col", view.T(text.T(words))) }
	marked := r.Class.Pupils[0].Marked()
	head := view.E("tr", column("Pupil"), view.If(marked, column("Score")), column("Habits"))
	mean := view.If(marked, view.E("td").Text(text.Number(r.Class.Mean())))
	foot := view.E("tr", heading("row", view.T(text.T("Mean"))), mean, view.E("td"))
	for i, task := range r.Activity.Tasks {
		score, finished := r.Class.TaskMean(i)
		head.Add(heading("col", tile.Numbered(i, task)))
		foot.Add(view.E("td", view.If(finished > 0 && task.Marked(), view.E("b").Text(text.Number(score))),
			view.E("small").Text(text.T("{count} finished", text.Num("count", finished)))))
	}
	table := view.E("table", view.E("thead", head.Add(column("Minutes"))), t.drawRows(), view.E("tfoot", foot.Add(view.E("td"))))
	return view.E("div.table.class-table", view.AtOnce(table)).
		Attr("tabindex", "0").Attr("role", "group").Label(text.T("Scores by pupil and task"))
}

func (t classTable) drawRows() *view.Node {
	r, body := t.Report, view.E("tbody")
	for _, i := range t.Pupils {
		pupil, habits := r.Class.Pupils[i], view.E("td.habits")
		var ids []string
		for _, finding := range pupil.Habits {
			ids = append(ids, finding.Habit.Words().ID)
			habits.Add(view.E("p").Text(text.T(finding.Habit.Words().Name) + " ").Add(view.E("span.note").Text(finding.Share())))
		}
		total := view.If(pupil.Marked(), view.E("td.total").Text(text.Number(pupil.Score())))
		row := view.E("tr", view.E("th", view.Name(r.name(i))).Attr("scope", "row"), total, habits).
			Attr("data-pupil", r.name(i)).Attr("data-habits", strings.Join(ids, " "))
		for task := range pupil.Tasks {
			row.Add(r.drawCell(marking.Cell{Pupil: i, Task: task}))
		}
		body.Add(row.Add(view.E("td").Text(text.Number(pupil.Minutes()))))
	}
	return body
}

func (r *report) drawCell(cell marking.Cell) *view.Node {
	task, work := r.Activity.Tasks[cell.Task], r.Class.Pupils[cell.Pupil].Tasks[cell.Task]
	if !work.Done() && !work.Tried() {
		return view.E("td.note").Text(text.T("not done"))
	}
	// A practice race has a score too, but in this table it would pass for a mark.
	graded := task.Marked() && (work.Done() || work.Score > 0)
	score := view.If(graded, view.E("b").Text(text.Number(work.Score)))
	return view.E("td", r.opener("button", cell, score, view.E("small").Text(howDone(task, work)))).
		Class(bandOf(work.Score), graded).Class("helped", work.Help != activity.NoHelp).Class("tried", !work.Done())
}

// bandOf is the class that colours a score.
func bandOf(score int) string {
	const weak = 50
	switch {
	case score == 100:
		return "full"
	case score < weak:
		return "weak"
	}
	return "fair"
}

// howDone describes a pupil's work on a task that they have at least tried.
func howDone(task activity.Task, work progress.Work) string {
	switch task := task.(type) {
	case activity.Board:
		return howPlayed(work)
	case activity.Set:
		answers := len(task.Results(work.Attempt()))
		if !work.Done() {
			return text.T("tried, {count} of {all} answered", text.Num("count", answers), text.Num("all", task.Len()))
		}
		if set, predicts := task.(activity.Predict); predicts && !set.ByQuestion {
			answers *= 2 // each amount is marked
		}
		return text.T("{count} of {all} right", text.Num("count", (work.Score*answers+50)/100), text.Num("all", answers))
	case activity.Question:
		return text.T("answered")
	}
	switch {
	case !work.Done():
		return text.T("tried")
	case !task.Marked():
		return text.T("practice")
	}
	return text.N(work.Tries, "{n} try", "{n} tries")
}

// howPlayed describes a board's best attempt, and any more help that another one had.
func howPlayed(work progress.Work) string {
	moves := marking.Moves(work)
	parts := []string{text.N(moves, "{n} move", "{n} moves")}
	switch {
	case !work.Done():
		parts[0] = text.N(moves, "tried, {n} move", "tried, {n} moves")
	case work.Best.CalledUnwinnable:
		parts[0] = text.T("saw that it cannot be won")
	}
	used := work.Best.Help()
	if !work.Done() {
		used = work.Help
	}
	if used != activity.NoHelp {
		parts = append(parts, text.T([...]text.Message{activity.Hint: "help used|hint", activity.Solution: "saw solution"}[used]))
	}
	if work.Help > used {
		elsewhere := [...]text.Message{activity.Hint: "hint on another try", activity.Solution: "solution on another try"}
		parts = append(parts, text.T(elsewhere[work.Help]))
	}
	return strings.Join(parts, " · ")
}
