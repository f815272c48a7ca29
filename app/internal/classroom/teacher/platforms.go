package teacher

import (
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// A platform is a place where a class gets its work, with the way there and back.
type platform struct {
	name  string
	steps []text.Message
}

const (
	addForm text.Message = "Add your form above, so that Hand in fills in each pupil’s code."
	dropIt  text.Message = "Drop that file on Results here, as it is."
)

var platforms = []platform{
	{"Moodle", []text.Message{
		"Download the SCORM zip above. In your course, turn on Edit mode, and choose Add an activity or resource, then SCORM package.",
		"Drop the zip on Package file. Under Appearance, set Disable preview mode to Yes: a pupil who chooses Preview earns no grade.",
		"Leave Grading method at Highest grade, and both Force completed and Force new attempt at No, so that pupils can come back to their work.",
		"Scores go to the gradebook. For habits too, choose Reports, then Interactions report, and download it.",
		dropIt,
	}},
	{"Canvas", []text.Message{
		"Download the SCORM zip above. In your course, choose SCORM, then Upload. If there is no SCORM, enable it under Settings, Navigation, or ask your administrator.",
		"Choose Import as graded assignment, then Go, and publish the assignment.",
		"Scores go to the gradebook. To see habits too, have pupils hand in their result codes, and paste those under Results here.",
	}},
	{"Google Classroom", []text.Message{
		addForm,
		"Copy the link above. In Classwork, choose Create, then Assignment, and attach it with Link.",
		"Later, in the form, choose Responses, the three dots, then Download responses (.csv).",
		dropIt,
	}},
	{"Microsoft Teams", []text.Message{
		addForm,
		"Copy the link above. In your class’s Assignments, choose Create, then New assignment, and attach it with Link.",
		"Later, in Forms, choose Responses, then Open results in Excel, and download a copy.",
		dropIt,
	}},
}

func drawPlatforms(chosen int, choose func(int)) *view.Node {
	var names []string
	for _, p := range platforms {
		names = append(names, p.name)
	}
	steps := view.E("ol.platform-steps")
	for _, step := range translated(platforms[chosen].steps...) {
		steps.Add(view.E("li").Text(step))
	}
	choice := view.Choice(text.T("Your class uses"), names, chosen, choose).Attr("translate", "no").Class("platforms", true)
	return card("list", text.T("Step by step"), choice, steps)
}
