package teacher

import (
	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/tile"
	"dicedollars/app/internal/view"
)

// written shows the first Rows answers to each question.
type written struct {
	Report *report
	Rows   int
}

func (w written) Draw() *view.Node {
	r, cards := w.Report, view.E("div.report-cards")
	for i, task := range r.Activity.Tasks {
		question, asked := task.(activity.Question)
		if !asked {
			continue
		}
		list := view.E("ul.written")
		for _, pupil := range r.Order[:min(w.Rows, len(r.Order))] {
			if work := r.Class.Pupils[pupil].Tasks[i]; work.Done() {
				list.Add(view.E("li", view.E("p", view.Name(work.Best.Text)), view.E("p.note", view.Name(r.name(pupil)))))
			}
		}
		cards.Add(view.E("section.card.stack", view.E("h2.with-icon", view.Icon("edit"), tile.Numbered(i, task)), view.E("p.asked", tile.Words(question.Text)), list))
	}
	return cards
}
