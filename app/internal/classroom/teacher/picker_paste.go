package teacher

import (
	"cmp"
	"strings"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/builder"
	"dicedollars/app/internal/classroom/ready"
	"dicedollars/app/internal/dollar/intake"
	"dicedollars/app/internal/dollar/jobs"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/app/internal/worker"
	"dicedollars/engine/format"
)

func addedWords(added builder.Added) string {
	if added.Already {
		return text.T("Already there as task {number}.", text.Num("number", added.Place+1))
	}
	return text.T("Added as task {number}.", text.Num("number", added.Place+1))
}

func (p *picker) drawPaste() *view.Node {
	var outcome []string
	for i, added := range p.added {
		outcome = append(outcome, addedWords(added))
		if !added.Already {
			outcome = append(outcome, p.read[i].Notice())
		}
	}
	return view.E("div.stack",
		view.Field(text.T("Game codes or links, one on each line"),
			view.TextArea(p.pasted, func(typed string) { p.pasted = typed }).Attr("rows", "5").Class("code", true).Attr("dir", "ltr")),
		view.Row(
			view.Button("plus", text.T("Add"), func() { p.addPasted(func() {}) }),
			view.FileButton("open", text.T("Open a file"), func(file browser.File) {
				file.Read(format.MaxInput>>20, func(data []byte, err error) {
					view.Do(func() {
						p.added, p.refusal = nil, err
						if err == nil {
							p.take(data, func() {})
						}
					})
				})
			}),
		),
		view.If(p.page.reading.Running(), view.Progress(text.T("Reading the boards"), -1)),
		view.P(text.Sentences(outcome...)).Attr("role", "status"),
		p.drawReadings(),
	)
}

// drawReadings offers the other boards that a text could mean, in place of the one just added.
func (p *picker) drawReadings() *view.Node {
	if len(p.read) != 1 || len(p.added) != 1 || p.read[0].Choices == nil {
		return nil
	}
	added, choices := p.added[0], p.read[0].Choices
	return view.E("section.stack", view.E("h3").Text(text.T("Read as…")), parts.ReadAs(choices, func(picked intake.Board) {
		if !added.Already {
			p.page.builder.Remove(added.ID)
		}
		picked.Choices = choices
		p.read = []intake.Board{picked}
		p.pick(taskOf(picked))
	}))
}

func taskOf(read intake.Board) activity.Board {
	board, _ := read.Open() // the intake has just written it
	return activity.Board{Name: cmp.Or(read.Name, ready.BoardName), Board: board, Rule: read.Rule()}
}

func (p *picker) addPasted(then func()) {
	p.take([]byte(p.pasted), func() {
		p.pasted = ""
		then()
	})
}

// done first adds what was pasted, and stays open if that is refused or could mean two things.
func (p *picker) done() {
	switch {
	case strings.TrimSpace(p.pasted) != "":
		p.show(fromPaste)
		p.addPasted(func() {
			if p.read[0].Choices == nil {
				p.close()
			}
		})
	case !p.page.reading.Running():
		p.close()
	}
}

// greedyJob gives each board's first figure for par, which is 0 if it cannot be
// won. For fifty large boards that would stall the page.
var greedyJob = worker.Define("teach-greedy", func(read []intake.Board, _ func([]int64)) (pars []int64) {
	for _, found := range read {
		task := taskOf(found)
		pars = append(pars, builder.NewBoard(task.Name, task.Board, task.Rule).Par)
	}
	return pars
})

// take reads boards in the worker, adds them, and calls taken if all went in.
func (p *picker) take(data []byte, taken func()) {
	p.page.reading.Stop()
	p.page.reading = jobs.ReadBoards(p.page.env.Store, data, activity.MaxTasks, func(read []intake.Board, err error) {
		p.read, p.added, p.refusal = read, nil, err
		if err == nil {
			p.page.reading = greedyJob.Start(read, func(pars []int64, _ bool) { p.addRead(pars, taken) })
		}
	})
}

func (p *picker) addRead(pars []int64, taken func()) {
	boards := make([]activity.Board, len(pars))
	for i, par := range pars {
		boards[i] = taskOf(p.read[i])
		boards[i].Par, boards[i].Proven = par, par == 0
	}
	p.pick(boards...)
	switch {
	case p.refusal == nil:
		taken()
	case len(boards) > 1:
		p.refusal = text.Error("Board {number} cannot be played. {reason}",
			text.Num("number", len(p.added)+1), text.Str("reason", p.refusal.Error()))
	}
}
