package teacher

import (
	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/builder"
	"dicedollars/app/internal/classroom/ready"
	"dicedollars/app/internal/classroom/tile"
	"dicedollars/app/internal/dollar/board"
	"dicedollars/app/internal/race/play"
	"dicedollars/app/internal/race/screen"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/dollar"
	"dicedollars/engine/race"
)

// A taskDialog edits one task.
type taskDialog struct {
	*buildPage
	id    string
	draft *builder.Draft
	// The texts as typed: the task holds them tidied.
	name, asked string
}

// edit opens the dialog of one task.
func (p *buildPage) edit(id string) {
	task, _ := p.builder.Task(id)
	if task == nil {
		return
	}
	d := &taskDialog{buildPage: p, id: id, draft: p.builder.Draft(id), name: ready.Say(task.Title())}
	if question, is := task.(activity.Question); is {
		d.asked = ready.Say(question.Text)
	}
	p.env.OpenDialog(d.render)
}

func (d *taskDialog) render() *view.Node {
	task, place := d.builder.Task(d.id)
	if task == nil {
		return nil
	}
	done := d.env.CloseDialog
	return view.Dialog(text.T("Task {number}", text.Num("number", place+1)), done,
		view.Field(text.T("of a board or task|Name"), view.TextInput(d.name, func(typed string) {
			d.name = typed
			d.draft.Name(typed)
		}).Int("maxlength", activity.MaxName).Attr("dir", "auto").Enter(done)),
		d.drawSettings(task),
		view.E("div.dialog-foot", view.Row(view.Button("check", text.T("Done"), done).Class("primary", true)).Class("onward", true)),
	)
}

func (d *taskDialog) drawSettings(task activity.Task) *view.Node {
	switch task := task.(type) {
	case activity.Board:
		return view.E("div.stack",
			view.E("div.task-preview", board.Picture(task.Board)),
			view.Switch(text.T("Allow borrowing"), task.Rule == dollar.WithBorrowing, func(on bool) {
				rule := dollar.LendOnly
				if on {
					rule = dollar.WithBorrowing
				}
				builder.Edit(d.builder, d.id, func(t activity.Board) activity.Board { return builder.NewBoard(t.Name, t.Board, rule) })
			}),
			view.Note(tile.Par(task)).Attr("role", "status"),
		)
	case activity.Race:
		change := func(edit func(*activity.Race)) {
			builder.Edit(d.builder, d.id, func(r activity.Race) activity.Race {
				edit(&r)
				return r
			})
		}
		return view.E("div.stack",
			raceSettings(task, change),
			view.Switch(text.T("For practice, not marked"), task.Practice, func(on bool) { change(func(r *activity.Race) { r.Practice = on }) }),
			view.Note(text.T("A race is scored on its choices, but the dice decide which choices come up. "+
				"So the same way of playing can score high or low, and a pupil can try again until lucky. “Keep or roll?” gives a fair mark.")),
		)
	case activity.Set:
		return d.drawSetSettings(d.id, task)
	}
	return view.E("div.stack",
		view.Field(text.T("Your question"), view.TextArea(d.asked, func(typed string) {
			d.asked = typed
			d.draft.Ask(typed)
		}).Int("maxlength", activity.MaxQuestion).Attr("dir", "auto").Attr("rows", "3").Attr("data-first", "true")),
		view.Alert(activity.Question{Text: d.asked}.Check()),
		view.Note(text.T("You see each pupil’s answer under Results. It is not marked.")),
	)
}

// raceSettings are the controls of a race for one pupil.
func raceSettings(r activity.Race, change func(edit func(*activity.Race))) *view.Node {
	counts := []string{text.T("None: race alone")}
	for n := 1; n < race.MaxPlayers; n++ {
		counts = append(counts, text.Number(n))
	}
	levels := []string{play.KindName(race.Careless), play.KindName(race.RuleOfThumb), play.KindName(race.Expert)}
	rivals := r.Computers > 0
	return view.E("div.stack",
		view.E("div.field-pair",
			view.Field(text.T("Computers"), view.Select(counts, r.Computers, func(n int) { change(func(r *activity.Race) { r.Computers = n }) })),
			view.If(rivals, view.Field(text.T("Their level"), view.Select(levels, int(r.Level-race.Careless),
				func(n int) { change(func(r *activity.Race) { r.Level = race.Careless + race.Kind(n) }) }))),
		),
		view.If(rivals, screen.EndingChoice(r.Ending, func(ending race.Ending) { change(func(r *activity.Race) { r.Ending = ending }) })),
		screen.FinishSlider(r.Finish, func(finish race.Square) { change(func(r *activity.Race) { r.Finish = finish }) }),
		view.Switch(text.T("Allow the coach"), r.Coach, func(on bool) { change(func(r *activity.Race) { r.Coach = on }) }),
	)
}
