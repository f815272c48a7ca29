// Package ready holds the activities that come with the app, and makes tasks from its boards.
package ready

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/text"
)

// An entry is a ready-made activity. Links hold its ID, which keeps its title and
// tasks for good: a test pins them. Other tasks take a new ID.
type entry struct {
	id                  string
	title, instructions text.Message
	hints               bool
	tasks               func() []activity.Task
}

func (e entry) activity() activity.Activity {
	return activity.Activity{Title: string(e.title), Instructions: string(e.instructions), Hints: e.hints, Tasks: e.tasks()}
}

// Find gives the activity with an ID, which may have been typed in capitals.
func Find(id string) (activity.Activity, bool) {
	if i := slices.IndexFunc(entries, func(e entry) bool { return strings.EqualFold(e.id, id) }); i >= 0 {
		return entries[i].activity(), true
	}
	return activity.Activity{}, false
}

// Link opens an activity for a pupil. It is short if the activity is ready-made.
func Link(a activity.Activity) string {
	for _, e := range entries {
		if string(e.title) == a.Title && e.activity().Code() == a.Code() {
			return "#/activity?ready=" + e.id
		}
	}
	return a.Link()
}

// Activities are those on offer: each lesson's, and then their homework.
func Activities() (all []activity.Activity) {
	for _, e := range offered {
		all = append(all, e.activity())
	}
	return all
}

// Practice is a few minutes' work for pupils who have the habit with this ID.
func Practice(habit string) activity.Activity {
	a, _ := Find("practice-" + habit) // a test finds one for every habit
	return a
}

// General is the activity of the SCORM zip that is built with the site.
func General() activity.Activity { return sampler.activity() }

// firstEdition has the codes of the activities that came with version 1 of the codes.
//
//go:embed first_edition.txt
var firstEdition string

var everyEdition = sync.OnceValue(func() (all []activity.Activity) {
	for _, e := range entries {
		all = append(all, e.activity())
	}
	for code := range strings.FieldsSeq(firstEdition) {
		a, _ := activity.Parse(code) // a test reads them
		all = append(all, a)
	}
	return all
})

// Marking finds the activity, of today or of an earlier edition, that results with this ID are for.
func Marking(id uint32) (a activity.Activity, earlier, found bool) {
	if i := slices.IndexFunc(everyEdition(), func(a activity.Activity) bool { return a.ID() == id }); i >= 0 {
		return everyEdition()[i], i >= len(entries)-len(replaced), true
	}
	return a, false, false
}
