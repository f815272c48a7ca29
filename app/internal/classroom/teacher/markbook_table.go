package teacher

import (
	"net/url"
	"strings"

	"dicedollars/app/internal/classroom/markbook"
	"dicedollars/app/internal/classroom/marking"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// A bookTable is a markbook's rows and columns. A year has over a thousand cells, so each is one bare element.
type bookTable struct {
	Book    *markbook.Book
	Options page.Options
}

func (t bookTable) Draw() *view.Node {
	column := func(name string, words *view.Node) *view.Node { return view.E(name, words).Attr("scope", "col") }
	word := func(message text.Message) *view.Node { return column("th", view.T(text.T(message))) }
	head := view.E("tr", word("Pupil"), word("Missing"))
	foot := view.E("tr", view.E("th").Attr("scope", "row").Text(text.T("Mean")), view.E("td"))
	for skill := range marking.Skills {
		head.Add(word(skill.Words().Name).Attr("title", text.T(skill.Words().Counted)))
		foot.Add(view.E("td").Text(scoreOf(t.Book.Skill(skill))))
	}
	head.Add(word("Habits"))
	foot.Add(view.E("td"))
	for _, c := range t.Book.Columns {
		heading := view.E("a", view.Name(c.Heading()), view.E("small").Text(dayOf(c.When())))
		if c.Code != "" {
			heading.Attr("href", t.Options.On(resultsLink(c.IDs[0])+"&class="+url.QueryEscape(t.Book.Class.ID)))
		}
		head.Add(column("th.activity-column", heading))
		foot.Add(view.E("td").Text(markOf(c.Mean())))
	}
	body := view.E("tbody")
	for i := range t.Book.Rows {
		body.Add(t.drawRow(&t.Book.Rows[i]))
	}
	table := view.E("table", view.E("thead", head), body, view.If(len(t.Book.Columns) > 0, view.E("tfoot", foot)))
	return view.E("div.table.class-table.markbook", view.AtOnce(table)).Attr("tabindex", "0").Attr("role", "group").Label(text.T("Markbook"))
}

func (t bookTable) drawRow(r *markbook.Row) *view.Node {
	name := view.E("a", view.Name(r.Name)).Attr("href", t.Options.On(pupilLink(t.Book.Class, r.Pupil)))
	row := view.E("tr", view.E("th", name).Attr("scope", "row"), view.E("td").Class("behind", r.Missing > 0).Text(text.Number(r.Missing))).
		Attr("data-pupil", r.Name).Int("data-missing", r.Missing).
		Attr("data-habits", habitIDs(r.Habits(false))).Attr("data-habits-gone", habitIDs(r.Habits(true)))
	for skill, tally := range r.Skills {
		row.Add(withSkill(view.E("td.skill").Text(scoreOf(tally)), marking.Skill(skill), tally))
	}
	habits := view.E("td.habits")
	for _, trend := range r.Trends {
		name := text.T(trend.Habit.Words().Name)
		if trend.Gone {
			name = text.T("Gone: {habit}", text.Str("habit", name))
		}
		habits.Add(view.E("p").Class("gone", trend.Gone).Text(name))
	}
	row.Add(habits)
	for _, cell := range r.Cells {
		switch {
		case cell == nil:
			row.Add(view.E("td.missing").Text(text.T("Missing")))
		case bandOf(cell.Score) == "fair" || cell.Score == marking.Unscored:
			row.Add(view.E("td").Text(markOf(cell.Score)))
		default:
			row.Add(view.E("td." + bandOf(cell.Score)).Text(markOf(cell.Score)))
		}
	}
	return row
}

// withSkill gives an element the attributes of a skill that has been tried.
func withSkill(n *view.Node, skill marking.Skill, tally marking.Tally) *view.Node {
	if score, tried := tally.Score(); tried {
		n.Attr("data-skill", skill.Words().ID).Int("data-score", score).Class(bandOf(score), true)
	}
	return n
}

func scoreOf(tally marking.Tally) string {
	if score, tried := tally.Score(); tried {
		return text.Number(score)
	}
	return "–"
}

// markOf writes a score, or a sign for what stands in place of one.
func markOf(score int) string {
	switch score {
	case marking.NotDone:
		return "–"
	case marking.Tried:
		return "…"
	case marking.Unscored:
		return "✓"
	}
	return text.Number(score)
}

func habitIDs(trends []marking.Trend) string {
	var ids []string
	for _, trend := range trends {
		ids = append(ids, trend.Habit.Words().ID)
	}
	return strings.Join(ids, " ")
}

// bookNeeds groups a class's pupils by the habits that they still have.
type bookNeeds bookTable

func (n bookNeeds) Draw() *view.Node {
	groups, some := view.E("div.needs"), false
	for habit := range marking.Habits {
		pupils, count := view.E("ul.pupil-chips"), 0
		for i := range n.Book.Rows {
			row := &n.Book.Rows[i]
			for _, trend := range row.Habits(false) {
				if trend.Habit == habit {
					count++
					link := view.E("a", view.Name(row.Name), view.E("small").Text(trend.Share()))
					pupils.Add(view.E("li", link.Attr("href", n.Options.On(pupilLink(n.Book.Class, row.Pupil)))))
				}
			}
		}
		if count > 0 {
			some = true
			groups.Add(drawNeed(habit, count, pupils))
		}
	}
	return view.If(some, card("person", text.T("Who needs help with what"), groups))
}
