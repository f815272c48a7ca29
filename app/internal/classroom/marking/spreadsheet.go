package marking

import (
	"strings"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/progress"
	"dicedollars/app/internal/classroom/ready"
	"dicedollars/app/internal/sheet"
	"dicedollars/app/internal/text"
)

// A column says something of one task, for each pupil who has worked on it.
type column struct {
	task    int
	heading string
	cell    func(progress.Work) sheet.Cell
}

// Spreadsheet has headings, and a row for each pupil: the totals, every task's
// score, every task's details and answers, and the habits.
func (c Class) Spreadsheet(a activity.Activity) [][]sheet.Cell {
	var columns, details []column
	for i, task := range a.Tasks {
		heading := text.T("Task {number}: {name}", text.Num("number", i+1), text.Str("name", ready.Say(task.Title())))
		columns = append(columns, column{i, heading, func(w progress.Work) sheet.Cell { return mainCell(task, w) }})
		details = append(details, detailsOf(i, task)...)
	}
	columns = append(columns, details...)
	head := []sheet.Cell{words("Pupil"), words("Score"), words("Tasks done"), words("Minutes")}
	for _, column := range columns {
		head = append(head, sheet.Text(column.heading))
	}
	rows := [][]sheet.Cell{append(head, words("Habits"))}
	for _, i := range c.ByName() {
		pupil := c.Pupils[i]
		score := only(pupil.Marked(), sheet.Number(pupil.Score()))
		row := []sheet.Cell{sheet.Text(pupil.Name), score, sheet.Number(pupil.Done()), sheet.Number(pupil.Minutes())}
		for _, column := range columns {
			work := pupil.Tasks[column.task]
			row = append(row, only(work.Done() || work.Tried(), column.cell(work)))
		}
		var habits []string
		for _, finding := range pupil.Habits {
			habits = append(habits, finding.String())
		}
		rows = append(rows, append(row, sheet.Text(strings.Join(habits, "; "))))
	}
	return rows
}

func words(message text.Message) sheet.Cell { return sheet.Text(text.T(message)) }

func only(known bool, cell sheet.Cell) sheet.Cell {
	if known {
		return cell
	}
	return sheet.Cell{}
}

func mainCell(task activity.Task, w progress.Work) sheet.Cell {
	if _, asked := task.(activity.Question); asked {
		return sheet.Text(w.Best.Text)
	}
	if !task.Marked() {
		return only(w.Done(), words("practice")) // a number here would look like a mark, and be added up
	}
	return only(w.Done() || w.Score > 0, sheet.Number(w.Score))
}

// Choice names an answer to "Keep or roll?" as its button does.
func Choice(keep bool) string {
	if keep {
		return text.T("Keep")
	}
	return text.T("Roll Again")
}

// Moves counts those of a board's best attempt, or all that went into one not won.
func Moves(w progress.Work) int64 {
	if w.Done() {
		return w.Best.Size()
	}
	return w.Spent
}

func detailsOf(index int, task activity.Task) (columns []column) {
	add := func(heading text.Message, item int, cell func(progress.Work) sheet.Cell) {
		columns = append(columns, column{index, text.T(heading, text.Num("number", index+1), text.Num("item", item+1)), cell})
	}
	tries := func(w progress.Work) sheet.Cell { return sheet.Number(w.Tries) }
	switch task := task.(type) {
	case activity.Board:
		add("Task {number} tries", 0, tries)
		add("Task {number} moves", 0, func(w progress.Work) sheet.Cell { return sheet.Number(Moves(w)) })
		add("Task {number} help", 0, func(w progress.Work) sheet.Cell {
			return [...]sheet.Cell{activity.Hint: words("help used|hint"), activity.Solution: words("help used|solution")}[w.Help]
		})
	case activity.Race:
		add("Task {number} tries", 0, tries)
		add("Task {number} seed", 0, func(w progress.Work) sheet.Cell { return sheet.Number(int64(w.Attempt().Seed)) })
	case activity.KeepOrRoll:
		for i := range task.Items {
			add("Task {number}.{item}", i, answerCell(task.Answers, i, func(keep bool) sheet.Cell { return sheet.Text(Choice(keep)) }))
		}
	case activity.Predict:
		for i := range task.Items {
			add("Task {number}.{item} lender", i, answerCell(task.Answers, i, func(a activity.Amounts) sheet.Cell { return sheet.Number(a.Lender) }))
			add("Task {number}.{item} neighbour", i, answerCell(task.Answers, i, func(a activity.Amounts) sheet.Cell { return sheet.Number(a.Neighbour) }))
		}
	}
	return columns
}

func answerCell[T any](answers func(activity.Attempt) []T, item int, write func(T) sheet.Cell) func(progress.Work) sheet.Cell {
	return func(w progress.Work) sheet.Cell {
		if given := answers(w.Attempt()); item < len(given) {
			return write(given[item])
		}
		return sheet.Cell{}
	}
}
