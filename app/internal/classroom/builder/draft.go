package builder

import (
	"cmp"

	"dicedollars/app/internal/classroom/activity"
)

// A Draft is the typing of one task's words. Each letter is saved, so a field
// that is emptied goes back to what it said at first, not to its last letter.
type Draft struct {
	builder *Builder
	id      string
	first   activity.Task
}

// Draft starts typing in a task. It is nil if the task has gone.
func (b *Builder) Draft(id string) *Draft {
	task, _ := b.Task(id)
	if task == nil {
		return nil
	}
	return &Draft{b, id, task}
}

// Name renames the task.
func (d *Draft) Name(typed string) {
	name := cmp.Or(activity.Line(typed, activity.MaxName), d.first.Title())
	Edit(d.builder, d.id, func(task activity.Task) activity.Task { return task.Renamed(name) })
}

// Ask rewords a question.
func (d *Draft) Ask(typed string) {
	first, _ := d.first.(activity.Question) // Edit does nothing to another kind
	asked := cmp.Or(activity.Line(typed, activity.MaxQuestion), first.Text)
	Edit(d.builder, d.id, func(q activity.Question) activity.Question { return activity.Question{Name: q.Name, Text: asked} })
}
