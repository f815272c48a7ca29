package markbook

import (
	"strings"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/marking"
	"dicedollars/app/internal/classroom/ready"
	"dicedollars/app/internal/sheet"
	"dicedollars/app/internal/text"
)

// Heading is the activity's title in the reader's language, or words to stand in for it.
func (c *Column) Heading() string {
	if c.Code == "" {
		return text.T("Unknown activity")
	}
	return ready.Say(activity.Activity{Title: c.Title}.Heading())
}

func words(message text.Message) sheet.Cell { return sheet.Text(text.T(message)) }

// Spreadsheet has headings and a row for each pupil: their skills and habits, each activity's score, and the written answers.
func (b *Book) Spreadsheet(remarks Remarks) [][]sheet.Cell {
	head := []sheet.Cell{words("Pupil"), words("Email address"), words("Missing")}
	for skill := range marking.Skills {
		head = append(head, words(skill.Words().Name))
	}
	head = append(head, words("Habits"), words("Habits that have gone"))
	for _, column := range b.Columns {
		head = append(head, sheet.Text(column.Heading()))
	}
	rows := [][]sheet.Cell{head}
	for i := range b.Rows {
		rows = append(rows, b.Rows[i].cells())
	}
	for place, column := range b.Columns {
		questions := QuestionsOf(column.Activity())
		for _, task := range questions.Tasks {
			for _, part := range []text.Message{"Answer", "noun|Tick", "noun|Comment"} {
				rows[0] = append(rows[0], sheet.Text(column.Heading()+" · "+text.Number(task+1)+" · "+text.T(part)))
			}
		}
		for i := range b.Rows {
			for _, answer := range questions.In(b.Rows[i].Cells[place]) {
				rows[i+1] = append(rows[i+1], answerCells(answer, remarks)...)
			}
		}
	}
	return rows
}

func (r *Row) cells() []sheet.Cell {
	cells := []sheet.Cell{sheet.Text(r.Name), sheet.Text(r.Address), sheet.Number(r.Missing)}
	for _, tally := range r.Skills {
		var cell sheet.Cell
		if score, tried := tally.Score(); tried {
			cell = sheet.Number(score)
		}
		cells = append(cells, cell)
	}
	for _, gone := range []bool{false, true} {
		var habits []string
		for _, trend := range r.Habits(gone) {
			habits = append(habits, trend.String())
		}
		cells = append(cells, sheet.Text(strings.Join(habits, "; ")))
	}
	for _, cell := range r.Cells {
		switch {
		case cell == nil:
			cells = append(cells, words("Missing"))
		case cell.Score == marking.Unscored:
			cells = append(cells, words("Not marked"))
		default:
			cells = append(cells, sheet.Number(cell.Score))
		}
	}
	return cells
}

func answerCells(answer Answer, remarks Remarks) []sheet.Cell {
	cells := make([]sheet.Cell, 3)
	if answer.Text != "" {
		ticked, comment := remarks.On(answer)
		cells[0], cells[2] = sheet.Text(answer.Text), sheet.Text(comment)
		if ticked {
			cells[1] = sheet.Text("✓")
		}
	}
	return cells
}
