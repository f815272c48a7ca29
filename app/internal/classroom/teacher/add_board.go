package teacher

import (
	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/library"
	"dicedollars/app/internal/classroom/tile"
	"dicedollars/app/internal/dollar/jobs"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// addLinked takes in the board that a link from the graph lab carries. If the
// link names no activity and the teacher has some, it asks which.
func (p *buildPage) addLinked(link page.Link) {
	read, err := jobs.ReadLink(p.env.Store, link.Query.Get("add"), link.Query.Get("borrow") == "1")
	if err == nil {
		err = taskOf(read).Check()
	}
	if err != nil {
		p.env.Fail(err)
		return
	}
	add := func() {
		p.env.CloseDialog()
		added, err := p.builder.AddBoards([]activity.Board{taskOf(read)})
		if err != nil {
			p.env.Fail(err)
			return
		}
		p.linked = false // so that a reload cannot add the board again after it is removed
		p.stored()
		p.env.Toast(addedWords(added[0]))
	}
	entries := library.Library{Store: p.env.Store}.List()
	if p.builder.Stored || len(entries) == 0 {
		add()
		return
	}
	p.env.Ask("Add the board to which activity?", func(func()) *view.Node {
		choices := view.E("div.stack.add-choices", view.Button("plus", text.T("New activity"), add).Class("primary", true))
		for _, entry := range entries {
			choices.Add(view.E("button.button", tile.Title(entry.Activity), view.E("span.note").Text(countTasks(len(entry.Tasks)))).
				Attr("type", "button").Click(func() {
				link.Query.Set("id", entry.Key)
				p.env.ShowLink("#" + buildStep.path) // Back must not ask again
				p.env.Go(link.String())
			}))
		}
		return choices
	})
}
